"""Read the glossary, and attach a definition to the first use of each term on a page."""

import html
import re

from bayes_site.errors import BuildError, ErrorLog
from bayes_site.markdown.document import OPAQUE_TAGS, Element, Node, parse_html
from bayes_site.markdown.scanner import blank_comments

# An entry is a line with its terms in bold, then a definition whose first line is plain text.
ENTRY = re.compile(r"^(\*\*.+)\n([:：]) *(.+)", re.MULTILINE)
UNMARKED_TAGS = frozenset(
    [*OPAQUE_TAGS, "a", "b", "strong", "code", "figure", "table", "form", "details", "dl"]
    + ["h1", "h2", "h3", "h4", "h5", "h6"]
)


def parse_glossary(source: str, file: str, errors: ErrorLog) -> dict[str, str]:
    """Return each definition, keyed by its lower-case term as a page's HTML spells it."""
    definitions: dict[str, str] = {}
    for names, marker, definition in ENTRY.findall(blank_comments(source)):
        with errors.collect(file, source):
            if marker != ":" or re.search(r"\$|@\{|\*\*|\]\(", definition):
                message = "a definition opens with ':' and then a line of plain text"
                raise BuildError(message, near=definition)
            for term in re.findall(r"\*\*(.+?)\*\*", names):
                key = term.lower().replace("'", "&rsquo;")
                if definitions.setdefault(key, definition) != definition:
                    raise BuildError(f"'{term}' is defined twice", near=definition)
    return definitions


def _is_unmarked(element: Element) -> bool:
    is_title_or_link = element.attributes.get("class") in ("admonition-title", "script")
    return element.tag in UNMARKED_TAGS or is_title_or_link


def mark_terms(document: Element, definitions: dict[str, str]) -> None:
    if not definitions:
        return
    longest_first = "|".join(map(re.escape, sorted(definitions, key=len, reverse=True)))
    pattern = re.compile(rf"(?<![a-z-])({longest_first})s?(?![a-z-])", re.IGNORECASE)
    used_definitions: set[str] = set()

    def mark_term(match: re.Match[str]) -> str:
        definition = definitions[match[1].lower()]
        if definition in used_definitions:
            return match[0]
        used_definitions.add(definition)
        attributes = f'class="term" tabindex="0" data-meaning="{html.escape(definition)}"'
        return f"<span {attributes}>{match[0]}</span>"

    def mark_children(parent: Element) -> None:
        children: list[Node] = []
        for child in parent.children:
            if isinstance(child, str):
                marked = pattern.sub(mark_term, child)
                children += [child] if marked == child else parse_html(marked).children
            else:
                if not _is_unmarked(child):
                    mark_children(child)
                children.append(child)
        parent.children = children

    mark_children(document)
