"""Find the hidden statements of a listing's program that an earlier listing shows.

When a reader has edited that earlier listing, the browser runs it first, and imports its
variables in place of these statements.
"""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypedDict

from bayes_site.bundling.excerpts import LineRange, find_line_ranges
from bayes_site.bundling.slicing import DISCARD_OUTPUT, Program
from bayes_site.bundling.statements import Statement, parse_statements
from bayes_site.models import CodeUnit


class EditableListing(NamedTuple):
    key: str
    snippet: CodeUnit
    selectors: str
    program: Program


class SharedStatement(TypedDict):
    key: str  # of the earlier listing
    section: str  # "before" or "after"
    line: int  # in that section
    names: list[str]
    isSameScript: bool


def _index_by_location(snippet: CodeUnit) -> dict[str, Statement]:
    """Return the bundled statements by "file:line", which is the same in every bundle."""
    statements = parse_statements(snippet.bundled.text, snippet.name)
    return {
        snippet.bundled.locations[statement.node.lineno - 1]: statement
        for statement in statements
        if not statement.is_import and not statement.is_docstring
    }


def _find_editable_locations(listing: EditableListing) -> set[str]:
    """Return the excerpt's statements, and those that slicing added between its parts."""
    original, name = listing.snippet.original, listing.snippet.name
    ranges = find_line_ranges(original.text, name, listing.selectors)
    sources = {item.normalized_source for item in parse_statements(listing.program.code, name)}
    return {
        original.locations[statement.node.lineno - 1]
        for statement in parse_statements(original.text, name)
        if statement.normalized_source in sources
        or any(map(LineRange(statement.first_line, statement.last_line).overlaps, ranges))
    }


def _list_hidden_statements(program: Program) -> Iterator[tuple[str, int, str]]:
    """Yield the section, line and normalized source of each hidden statement."""
    for section, text in (("before", program.before), ("after", program.after)):
        for node in ast.parse(text).body:
            source = ast.unparse(node)
            if isinstance(node, ast.With) and text.split("\n")[node.lineno - 1] == DISCARD_OUTPUT:
                source = ast.unparse(node.body[0])
            yield section, node.lineno, source


def find_shared_statements(
    listing: EditableListing, earlier_listings: Sequence[EditableListing]
) -> list[SharedStatement]:
    """Return the shared statements of `listing`, in the order of `earlier_listings`."""
    statements = _index_by_location(listing.snippet)
    # A statement that draws from a generator changes its state, so the generator is imported too.
    generator_names = {
        name
        for statement in statements.values()
        if statement.is_assignment and "random" in statement.normalized_source
        for name in statement.bound_names
    }
    hidden_statements = list(_list_hidden_statements(listing.program))
    shared = []
    for earlier in earlier_listings:
        if earlier.key == listing.key:
            continue
        statement_by_source = {
            statements[location].normalized_source: statements[location]
            for location in _find_editable_locations(earlier) & statements.keys()
        }
        for section, line, source in hidden_statements:
            if statement := statement_by_source.get(source):
                names = sorted(statement.modified_names | (statement.used_names & generator_names))
                shared.append(
                    SharedStatement(
                        key=earlier.key,
                        section=section,
                        line=line,
                        names=names,
                        isSameScript=earlier.snippet.name == listing.snippet.name,
                    )
                )
    return shared
