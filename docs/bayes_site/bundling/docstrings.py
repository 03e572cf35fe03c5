"""Read the parts of a numpydoc docstring: its description, its sections and their entries."""

import re
from collections.abc import Iterator
from typing import NamedTuple

SECTION_HEADER = re.compile(r"\n\n *(\w[\w ]*)\n *-{3,}\n")
ENTRY_SECTIONS = ("Parameters", "Returns", "Attributes", "Raises")


class Span(NamedTuple):
    """A paragraph of a docstring. `indent` opens each of its lines but the first."""

    start: int
    end: int
    indent: str


class Entry(NamedTuple):
    """One parameter, return value, attribute or exception."""

    section: str
    heading: str  # such as "prior : float"
    description: Span


def _find_sections(docstring: str) -> Iterator[tuple[str, int, int]]:
    """Yield the title, start and end of each section. The description has an empty title."""
    title, start = "", 0
    for header in SECTION_HEADER.finditer(docstring):
        yield title, start, header.start()
        title, start = header[1], header.end()
    yield title, start, len(docstring)


def find_entries(docstring: str, indent: str = "") -> Iterator[Entry]:
    """Yield the entries of `docstring`, whose lines after the first open with `indent`."""
    deeper = indent + "    "
    entry = re.compile(rf"^{indent}(\S.*)\n{deeper}(\S.*(?:\n{deeper}\S.*)*)", re.MULTILINE)
    for title, start, end in _find_sections(docstring):
        if title in ENTRY_SECTIONS:
            for match in entry.finditer(docstring, start, end):
                yield Entry(title, match[1], Span(*match.span(2), deeper))


def find_paragraphs(docstring: str, indent: str) -> list[Span]:
    """Return the prose of `docstring`: no title, entry heading, doctest or literal block."""
    paragraph = re.compile(
        rf"(?:\A|(?<=\n\n){indent}|(?<=-\n){indent})([^ >\n].*(?:\n{indent}[^ >\n].*)*)"
    )
    spans = [entry.description for entry in find_entries(docstring, indent)]
    for title, start, end in _find_sections(docstring):
        if title not in (*ENTRY_SECTIONS, "Examples"):
            matches = paragraph.finditer(docstring, start, end)
            spans += [Span(*match.span(1), indent) for match in matches]
    return sorted(spans)


def get_text(docstring: str, span: Span) -> str:
    """Return the paragraph at `span` as one line."""
    return " ".join(docstring[span.start : span.end].split())


def remove_sections(literal: str) -> str:
    """Return the source of a docstring, quotes included, with only its description."""
    if not (header := SECTION_HEADER.search(literal)):
        return literal
    description = literal[: header.start()]
    closing_line = literal[literal.rindex("\n") :]
    return description + (closing_line if "\n" in description else closing_line.lstrip())
