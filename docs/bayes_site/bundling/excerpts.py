"""Cut named parts out of a snippet."""

import ast
import textwrap
from itertools import takewhile
from typing import NamedTuple

from bayes_site.bundling.statements import Statement, get_start_line, parse_statements
from bayes_site.errors import BuildError, UnknownNameError


class LineRange(NamedTuple):
    first: int
    last: int

    def overlaps(self, other: LineRange) -> bool:
        return self.first <= other.last and other.first <= self.last


def _find_calculation(statements: tuple[Statement, ...]) -> list[Statement]:
    """Return what follows the docstring and imports, up to the drawing or the main guard."""
    body = (item for item in statements if not item.is_import and not item.is_docstring)
    return list(takewhile(lambda statement: not {"plt", "__name__"} & statement.used_names, body))


def _index_line_ranges(statements: tuple[Statement, ...]) -> dict[str, LineRange]:
    """Return the lines of each top-level `name` and each `Class.method`."""
    ranges: dict[str, LineRange] = {}
    for statement in statements:
        if statement.is_import:
            continue
        for name in statement.bound_names:
            ranges.setdefault(name, LineRange(statement.first_line, statement.last_line))
        if isinstance(statement.node, ast.ClassDef):
            for method in statement.node.body:
                if isinstance(method, ast.FunctionDef):
                    name = f"{statement.node.name}.{method.name}"
                    ranges[name] = LineRange(get_start_line(method), method.end_lineno or 0)
    return ranges


def _resolve_selector(selector: str, statements: tuple[Statement, ...]) -> LineRange:
    """Return the lines of `name`, `Class.method`, `first..last` or `first..`."""
    ranges = _index_line_ranges(statements)
    first_name, is_range, last_name = selector.partition("..")
    for name in (first_name, last_name or first_name):
        if name not in ranges:
            raise UnknownNameError("excerpt", name, ranges, near=selector)
    first, last = ranges[first_name].first, ranges[last_name or first_name].last
    if is_range and not last_name:
        last = max((statement.last_line for statement in _find_calculation(statements)), default=0)
    if last < first:
        raise BuildError(f"the excerpt '{selector}' ends before it starts", near=selector)
    return LineRange(first, last)


def find_line_ranges(text: str, file: str, selectors: str) -> list[LineRange]:
    """Return the lines that the space-separated `selectors` name: by default, the calculation."""
    statements = parse_statements(text, file)
    if selectors.split():
        return [_resolve_selector(selector, statements) for selector in selectors.split()]
    if not (body := _find_calculation(statements)):
        raise BuildError(f'{file} has no calculation to show: name its lines with excerpt="..."')
    return [LineRange(body[0].first_line, body[-1].last_line)]


def extract_lines(text: str, file: str, ranges: list[LineRange]) -> str:
    """Return the `ranges` of `text`, with each docstring shortened to its first line."""
    lines = dict(enumerate(text.split("\n"), 1))
    for statement in parse_statements(text, file):
        for node, docstring in statement.docstrings:
            lines[node.lineno] = f'{" " * node.col_offset}"""{docstring.splitlines()[0]}"""'
            for number in range(node.lineno, node.end_lineno or 0):
                del lines[number + 1]
    blocks = (
        "\n".join(lines[number] for number in range(first, last + 1) if number in lines)
        for first, last in ranges
    )
    return "\n\n".join(map(textwrap.dedent, blocks))


def extract_excerpt(text: str, file: str, selectors: str) -> str:
    return extract_lines(text, file, find_line_ranges(text, file, selectors))
