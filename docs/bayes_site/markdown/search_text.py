"""Extract from a finished document the text that search reads."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise

from bayes_site.markdown.document import Element, Node
from bayes_site.models import GlossaryEntry, Section

SECTION_TAGS = ("h1", "h2", "h3")
EXCLUDED_TAGS = ("svg", "pre", "form", "dd", "script", "style", "noscript")
EXCLUDED_CLASSES = {
    "details": {"script", "solution"},
    "div": {"formula", "plan"},
    "p": {"script", "gloss", "wrong"},
    "a": {"headerlink"},
}
# A formula on one line reads well as text. Fractions, powers and sets would not.
COMPLEX_MATH = re.compile(r"<m(frac|sup|sub|under|over|sqrt|table)|[{}]")


def _is_excluded(element: Element) -> bool:
    """Exclude drawings, code, tables of numbers or lessons, and wrong claims."""
    if element.tag == "table":
        return any("right;" in str(head) for head in element.child_elements if head.tag == "thead")
    if element.tag == "dt":  # a glossary's names are indexed separately
        return not element.inner_html.startswith("<code")
    excluded_classes = EXCLUDED_CLASSES.get(element.tag, set())
    return element.tag in EXCLUDED_TAGS or not excluded_classes.isdisjoint(element.classes)


def _select_children(element: Element) -> list[Node]:
    classes = element.classes
    if element.tag == "figure":
        return [" ", *(child for child in element.child_elements if child.tag == "figcaption")]
    if "admonition" in classes and "exercise" in classes:
        return ["\n", *element.child_elements[:1], " "]  # only its title
    if "admonition" in classes and "guess" in classes:
        title = element.child_elements[:1]
        return [child for child in element.children if child not in title]
    if element.tag == "summary":
        return [*element.children, "\n"]
    return element.children


def _is_math(node: Node) -> bool:
    return isinstance(node, Element) and node.tag == "math"


def _flatten_nodes(nodes: list[Node]) -> Iterator[Node]:
    """Yield the searchable text of `nodes`, still escaped, and their section headings."""
    for is_math, group in groupby(filter(None, nodes), key=_is_math):
        if is_math:
            formula = "".join(map(str, group))
            yield "…" if COMPLEX_MATH.search(formula) else formula
            continue
        for node in group:
            if isinstance(node, str) or (node.tag in SECTION_TAGS and "id" in node.attributes):
                yield node
            elif _is_excluded(node):
                yield " "
            else:
                yield from _flatten_nodes(_select_children(node))


def _join_text(nodes: list[Node]) -> str:
    text = Element("", children=nodes).text.replace("\u2061", " ")  # function application
    return re.sub(r"\s*\n\s*", "\n", text).strip()


def _extract_text(nodes: list[Node]) -> str:
    return _join_text(list(_flatten_nodes(nodes)))


def extract_sections(document: Element) -> list[Section]:
    parts: list[tuple[Element, list[Node]]] = []
    preamble: list[Node] = []
    for node in _flatten_nodes(document.children):
        if isinstance(node, Element):
            parts.append((node, []))
        else:
            (parts[-1][1] if parts else preamble).append(node)
    sections = [
        Section(heading.attributes["id"], _extract_text(heading.children), _join_text(body))
        for heading, body in parts
    ]
    return sections or [Section("", "", _join_text(preamble))]


def extract_glossary_entries(document: Element) -> list[GlossaryEntry]:
    entries = []
    for definition_list in (element for element in document.walk() if element.tag == "dl"):
        for term, description in pairwise(definition_list.child_elements):
            urls = [item.attributes["href"] for item in description.walk() if item.tag == "a"]
            if (term.tag, description.tag) == ("dt", "dd") and urls:
                definition = _extract_text(description.children).partition("\n")[0]
                entries.append(GlossaryEntry(_extract_text(term.children), definition, urls[0]))
    return entries
