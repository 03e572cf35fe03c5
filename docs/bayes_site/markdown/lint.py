"""Find Markdown that the parser would misread, or leave unparsed, without an error of its own."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from xml.etree import ElementTree

from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.markdown.context import PLACEHOLDER, PageContext
from bayes_site.markdown.document import VOID_TAGS, Element, is_formula, is_literal
from bayes_site.markdown.interpolation import get_tex
from bayes_site.markdown.scanner import CODE_SPAN

SITE_KEYS = ("title", "description", "tags", "styles", "terms", "snippet", "prerequisites")
OTHER_KEYS = (  # jupytext's and Material's
    "jupyter", "search", "hide", "template", "icon", "status", "subtitle", "author", "comments",
)  # fmt: skip
LIST_ITEM = re.compile(r"^( *)(?:[-*+]|\d+\.) +\S.*", re.MULTILINE)
RUN_ON_LIST_ITEM = re.compile(r"\n *((?:[-*+]|1\.|2\)) +\S.*)")
TABLE = re.compile(r".*\|.*\n[ |:-]*-[ |:-]*(?:\n|$)")
TABLE_ADVICE = r"in a table, write \mid for | in a formula, and \| outside one"
BLOCK_ADVICE = "check its spelling and indentation, and leave an empty line above and below it"
# Patterns in a page's text, where a NUL stands for each directive. The first that matches wins.
ADVICE_BY_PATTERN = {
    r"@guess(?:ed)?\{.{0,30}": "give it its own paragraph, and a name of one word",
    r"@slip\{[-\d].{0,30}": "a slip is a snippet's variable, and not a typed number",
    r"@(?:slip|variants)\{.{0,30}": "write @slip{file.name} or @variants{file}",
    r"@\w*[{｛].{0,30}|(?<!\w)\{[a-z]\w+\.\w+(?::[^{}\s]*)?\}": "write @{file.name:format}",
    r"\$(?![\d\0])[^\n\0]{0,12}": (
        r"a formula has no space just inside its $ signs, and $$ stands on a line of its own; "
        r"in a table, write \mid for |; for a dollar sign, write \$"
    ),
    r"\\[a-zA-Z]{2,}": "put TeX between $ signs, and a path between backticks",
    r"```\w*|\A(?:!!!|\?\?\?|===) ?\w*|\| ?:?-{3}": BLOCK_ADVICE,
    r"\{ ?[#.][\w-]+ ?\}": "a heading's id follows a space; a class follows its text with none",
    r"\]\[[a-zA-Z][\w -]+\]|\]（[^）]*\.md": "write a link as [text](page.md)",
    r"\[\^[\w-]+\]": "give this footnote its text, on a line that opens with [^name]:",
    r"(?<=[a-zA-Z])(?:~[a-zA-Z\d]{1,3}~|\^[a-zA-Z\d]{1,3}\^)": (
        "write a subscript or a power as a formula"
    ),
    r"&lt;!--": "close this comment with -->",
}
UNPARSED_SYNTAX = re.compile("|".join(f"({pattern})" for pattern in ADVICE_BY_PATTERN))
TEXT_ATTRIBUTES = ("alt", "aria-label", "title")
PROSE_WORD = re.compile(r"\s(?:or|and|to|per|for|the|in|is|not|vs)\s")
OPTIONAL_END_TAGS = ("<p>", "<li>", "<td>", "<th>", "<tr>", "<dd>", "<dt>")
HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BOX_KINDS = {
    "guess", "mistake", "summary", "exercise", "hint", "solution", "script",
    "note", "abstract", "info", "tip", "success", "question", "warning", "failure", "danger",
    "bug", "example", "quote",
}  # fmt: skip


def check_front_matter(page: PageContext) -> Iterator[BuildError]:
    """MkDocs takes any opening `key: text` for front matter, and invalid YAML for prose."""
    front_matter, text = page.front_matter, page.source_text
    if not front_matter and re.match(r"---\n\w+[:：]", text):
        yield BuildError(
            "the front matter is not YAML: quote any value that holds a colon", line=1
        )
    if front_matter and (heading := re.match(r"---\n(?:(?!---).*\n)*?\n(# .*)\n\n", text)):
        message = "this heading would be lost, as a comment in the front matter"
        yield BuildError(message, near=heading[1])
    for key in map(str, front_matter):
        if key not in SITE_KEYS + OTHER_KEYS:
            yield BuildError(
                f"'{key}:' would be lost, as front matter: open the page with a heading, "
                f"or use only {', '.join(SITE_KEYS)}",
                near=f"{key}:" if f"{key}:" in text else text.strip(),
            )


def _report_first_line(lines: Iterable[str], problem: str) -> Iterator[BuildError]:
    for line in lines:
        excerpt = re.sub("\ufdd1\\d*$", "", line.strip()[:40])
        yield BuildError(f"'{excerpt}' {problem}", near=line.strip())
        return


def _count_cells(row: str) -> int:
    return len(re.sub(rf"{CODE_SPAN}|\\\|", "x", row).strip().strip("|").split("|"))


def check_block(parent: ElementTree.Element, block: str) -> Iterator[BuildError]:
    """Check a `block` of Markdown that the parser is about to add to `parent`."""
    lines = block.strip("\n").split("\n")
    if lines[0].startswith("    "):
        if parent.tag in ("div", "details") or PLACEHOLDER.search(block):
            problem = "is indented too far, and would show as code: for code, use a fence"
            yield from _report_first_line(lines, problem)
    elif TABLE.match(block):
        with_bars = (row for row in lines if r"\|" in "".join(row.split("$")[1::2]))
        yield from _report_first_line(with_bars, f"would show a double bar: {TABLE_ADVICE}")
        too_long = (row for row in lines if _count_cells(row) > _count_cells(lines[1]))
        yield from _report_first_line(too_long, f"has more cells than its table: {TABLE_ADVICE}")
    else:
        preceding = [child.get("class", child.tag) for child in parent[-2:]]
        if preceding == ["ol", "arithmatex"] and lines[0].startswith("1. "):
            problem = "starts the list again: indent the formula above by four spaces"
            yield from _report_first_line(lines, problem)
        items = list(LIST_ITEM.finditer(block)) if LIST_ITEM.match(block) else []
        misaligned = [item[0] for item in items if (len(item[1]) - len(items[0][1])) % 4]
        if lines[0].startswith("  ") and preceding[-1:] in (["ol"], ["ul"]):
            misaligned = lines
        problem = "would not be inside the item above: indent it by four spaces"
        yield from _report_first_line(misaligned, problem)


def check_paragraph(_: ElementTree.Element, block: str) -> Iterator[BuildError]:
    problem = "would run on: leave an empty line above a list, and number it 1. 2. 3."
    yield from _report_first_line(RUN_ON_LIST_ITEM.findall(block), problem)


def _check_text(text: str, source: str) -> Iterator[BuildError]:
    """Report the first unparsed syntax in `text`. Later matches tend to have the same cause."""
    for match in UNPARSED_SYNTAX.finditer(PLACEHOLDER.sub("\0", text)):
        syntax = html.unescape(match[0]).partition("\0")[0].strip()
        if syntax.startswith("$") and "\\" + syntax[:2] in source:
            continue  # an escaped dollar sign
        advice = list(ADVICE_BY_PATTERN.values())[(match.lastindex or 1) - 1]
        yield BuildError(f"'{syntax}' would show as it is typed: {advice}", near=syntax)
        return


def _check_inline_formula(formula: Element, before: str, after: str) -> Iterator[BuildError]:
    """Two dollar signs in prose, as in two prices, look like a formula."""
    tex = get_tex(formula)
    opens_price = after[:1].isdigit()
    closes_price = before[-1:].isdigit() and tex[-1:].isdigit() and tex[0] not in "^_\\"
    has_prose = PROSE_WORD.search(re.sub(r"(?s)\{.*\}", "", tex))
    if opens_price or closes_price or has_prose:
        message = rf"'${tex}$' would become a formula: for a dollar sign, write \$"
        yield BuildError(message, near=tex)


def _check_children(element: Element, source: str) -> Iterator[BuildError]:
    texts = ["", *(child if isinstance(child, str) else "" for child in element.children), ""]
    for index, child in enumerate(element.children, 1):
        if isinstance(child, str):
            if not child.isspace():
                # A box's marker is unparsed syntax only at the start of a paragraph.
                starts_paragraph = element.tag == "p" and index == 1
                yield from _check_text(child if starts_paragraph else f" {child}", source)
        elif child.tag == "span" and is_formula(child):
            yield from _check_inline_formula(child, texts[index - 1], texts[index + 1])
        else:
            for name in TEXT_ATTRIBUTES:
                if name in child.attributes:
                    yield from _check_text(child.attributes[name], source)


def _check_box(box: Element) -> Iterator[BuildError]:
    kind = box.attributes["class"].removeprefix("admonition ")
    if kind not in BOX_KINDS:
        message = f'{UnknownNameError("box", kind, BOX_KINDS)} (write !!! kind "Title")'
        yield BuildError(message, near=f" {kind.split()[0]} ")
    content = [child for child in box.children if not isinstance(child, str) or child.strip()]
    if len(content) == 1 and isinstance(title := content[0], Element):
        is_title = title.tag == "summary" or "admonition-title" in title.classes
        if is_title:
            message = "this box is empty: indent its text four spaces more"
            yield BuildError(message, near=f'"{title.inner_html}"')


def _check_tags(elements: list[Element], source: str) -> Iterator[BuildError]:
    """Text such as `p<q and p>3` is parsed as a tag that is never closed."""
    unclosed_tags = {element.tag for element in elements if element.tag and not element.end_tag}
    for element in elements:
        start_tag = element.start_tag
        is_void = element.tag in VOID_TAGS and (not element.attributes or "=" in start_tag)
        needs_end_tag = not (is_void or start_tag.endswith("/>") or start_tag in OPTIONAL_END_TAGS)
        if element.tag in unclosed_tags and needs_end_tag and start_tag and start_tag in source:
            advice = "close it, or put a formula between $ signs, or write &lt; for <"
            message = f"'{start_tag}' would vanish, as an HTML tag: {advice}"
            yield BuildError(message, near=start_tag)


def _check_headings(headings: list[Element], page: PageContext) -> Iterator[BuildError]:
    message = "a heading can hold no value or formula: write θ, not TeX"
    for heading in headings:
        if placeholder := PLACEHOLDER.search(heading.inner_html):
            yield BuildError(message, line=page.get_directive(placeholder).line)
        elif heading.tag in ("h1", "h2"):  # the table of contents would show their TeX
            for formula in filter(is_formula, heading.walk()):
                yield BuildError(message, near=f"${get_tex(formula)}$")
    for name, count in Counter(heading.attributes.get("id") for heading in headings).items():
        if name and count > 1:
            yield BuildError(f"two headings have the id '{name}'", near=f"{{#{name}}}")


def check_document(document: Element, page: PageContext) -> Iterator[BuildError]:
    """Check a parsed page whose directives and formulas have not been replaced yet."""
    elements = list(document.walk(skip=lambda item: is_literal(item) or is_formula(item)))
    for element in elements:
        yield from _check_children(element, page.source_text)
        classes = element.classes
        if (element.tag == "details" and classes) or (classes[1:] and classes[0] == "admonition"):
            yield from _check_box(element)
        if element.tag == "img" and not element.attributes.get("alt"):
            url = element.attributes.get("src", "")[:100]
            yield BuildError(f"the image {url} has no alt text", near=url.rpartition("/")[2])
    yield from _check_tags(elements, page.source_text)
    yield from _check_headings([item for item in elements if item.tag in HEADING_TAGS], page)
