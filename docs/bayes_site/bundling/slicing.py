"""Slice a script around one of its listings, for a reader to edit and run in the browser.

Syntax cannot show every dependency: any call may mutate its arguments. So this module only
proposes programs, each with a reference script, and `execution.listings` runs and compares them.
"""

import ast
import doctest
import re
import textwrap
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from bayes_site.bundling.dependencies import METHODS_DIRECTORY
from bayes_site.bundling.excerpts import LineRange, extract_lines, find_line_ranges
from bayes_site.bundling.statements import (
    Statement,
    collect_bound_names,
    get_imported_packages,
    parse_statements,
)
from bayes_site.models import CodeUnit

UNAVAILABLE_PACKAGES = {"scipy", "matplotlib", "pandas"}  # these have no WebAssembly build
VALIDATOR_NAME = re.compile(r"_?(validate|check|ensure)_\w+|require")
DISCARD_OUTPUT = 'with __import__("contextlib").redirect_stdout(__import__("io").StringIO()):'


class Program(NamedTuple):
    before: str
    code: str  # the part that the reader edits
    after: str


class Candidate(NamedTuple):
    """A program that is correct if it agrees with `reference` in its output and in `variables`."""

    program: Program
    reference: str
    variables: tuple[str, ...] = ()


def _find_affected(statements: Sequence[Statement], sources: list[Statement]) -> list[Statement]:
    """Return the `sources`, and each statement that depends on one of them."""
    affected = []
    names = {name for source in sources for name in source.modified_names}
    for statement in statements:
        if statement in sources or statement.used_names & names:
            affected.append(statement)
            names |= statement.modified_names
    return affected


def _find_required(statements: Sequence[Statement], goals: list[Statement]) -> list[Statement]:
    """Return the `goals` and their dependencies. A random draw depends on each earlier draw."""
    generators = [item for item in statements if "random" in item.normalized_source]
    random_statements = _find_affected(statements, generators)
    names = {name for item in statements if item.is_definition for name in item.used_names}
    required: list[Statement] = []
    has_later_draw = False
    for statement in reversed(statements):
        is_random = statement in random_statements
        if (
            statement in goals
            or statement.is_definition
            or statement.is_import
            or statement.modified_names & names
            or (is_random and has_later_draw and not _is_print(statement))
        ):
            required.insert(0, statement)
            names |= statement.used_names | statement.bound_names
            has_later_draw |= is_random
    return required


def _is_print(statement: Statement) -> bool:
    return "print" in statement.used_names


def _is_validation(statement: Statement) -> bool:
    for node in ast.walk(statement.node):
        match node:
            case ast.Assert() | ast.Raise():
                return True
            case ast.Expr(ast.Call(ast.Name(name))) if VALIDATOR_NAME.fullmatch(name):
                return True
    return False


def _is_unavailable(statement: Statement, data_files: Collection[str]) -> bool:
    """Return whether `statement` imports a package, or names a file, that a browser lacks."""
    if any(get_imported_packages(node) & UNAVAILABLE_PACKAGES for node in statement.import_nodes):
        return True
    return any(repr(name) in statement.normalized_source for name in data_files)


def _convert_doctest(statement: Statement) -> str:
    """Return the doctest of a definition as code that prints, if it can run in a browser."""
    if not isinstance(statement.node, ast.FunctionDef | ast.ClassDef):
        return ""
    docstring = re.sub(r"  # .*", "", ast.get_docstring(statement.node) or "")
    lines = []
    for example in doctest.DocTestParser().get_examples(docstring):
        if example.exc_msg:
            continue
        is_echoed = example.want and not example.source.startswith(("print(", "for "))
        lines.append(f"print({example.source.strip()})\n" if is_echoed else example.source)
    calls = "".join(lines)
    parsed_calls = parse_statements(calls, statement.file)
    return "" if any(_is_unavailable(call, ()) for call in parsed_calls) else calls


def _join_statements(statements: Iterable[Statement]) -> str:
    return "\n".join(line for statement in statements for line in statement.lines)


def _join_silently(statements: Iterable[Statement], printing: Collection[Statement]) -> str:
    """Join `statements`, discarding the output of all but those in `printing`."""
    parts = []
    for statement in statements:
        source = statement.normalized_source
        is_silent = statement.is_definition or statement.is_docstring or statement.is_import
        if not is_silent and statement not in printing:
            source = f"{DISCARD_OUTPUT}\n{textwrap.indent(source, '    ')}"
        parts.append(source)
    return "\n".join(parts)


class Slicer:
    """Proposes programs for the listing that `selectors` name in `snippet`."""

    def __init__(self, snippet: CodeUnit, selectors: str, data_files: Collection[str]) -> None:
        self._snippet = snippet
        self._selectors = selectors
        self._ranges = find_line_ranges(snippet.original.text, snippet.name, selectors)
        self._original_lines = {
            location: number for number, location in enumerate(snippet.original.locations, 1)
        }
        self._statements = parse_statements(snippet.bundled.text, snippet.name)
        self._listed = [
            statement
            for statement in self._statements
            if any(map(self._get_original_range(statement).overlaps, self._ranges))
        ]
        sources = [item for item in self._statements if _is_unavailable(item, data_files)]
        unavailable = _find_affected(self._statements, sources)
        self._available = [item for item in self._statements if item not in unavailable]

    def propose_programs(self, *, include_all_prints: bool) -> Iterator[Candidate]:
        """Yield candidates, smallest first. There are none if the listing needs SciPy."""
        if not self._listed or not set(self._listed) <= set(self._available):
            return
        if self._snippet.name.startswith(METHODS_DIRECTORY):
            yield self._slice_method()
            return
        affected = _find_affected(self._available, self._listed)
        affected = [statement for statement in affected if not statement.is_definition]
        prints = list(filter(_is_print, self._available if include_all_prints else affected))
        goals = self._listed + prints + list(filter(_is_validation, affected))
        yield self._slice_by_dependencies(goals, affected)
        yield self._slice_by_position(goals)

    def _get_original_range(self, statement: Statement) -> LineRange:
        """Return the lines in the snippet's own file; (0, 0) for an imported statement."""
        locations = self._snippet.bundled.locations
        return LineRange(
            self._original_lines.get(locations[statement.first_line - 1], 0),
            self._original_lines.get(locations[statement.last_line - 1], 0),
        )

    def _extract_code(self, ranges: list[LineRange]) -> str:
        return extract_lines(self._snippet.original.text, self._snippet.name, ranges)

    def _extract_listing(self, extra_statements: list[Statement]) -> str:
        extra_ranges = list(map(self._get_original_range, extra_statements))
        return self._extract_code(sorted(self._ranges + extra_ranges))

    def _create_candidate(self, program: Program, printing: list[Statement]) -> Candidate:
        """Pair `program` with the whole script, as far as the last statement of `printing`."""
        end = max(statement.last_line for statement in printing)
        executed = [statement for statement in self._statements if statement.first_line <= end]
        variables = tuple(sorted(collect_bound_names(self._listed)))
        return Candidate(program, _join_silently(executed, printing), variables)

    def _slice_by_dependencies(
        self, goals: list[Statement], affected: list[Statement]
    ) -> Candidate:
        """Keep only what the `goals` visibly depend on, which runs fastest."""
        intermediate = [
            statement
            for statement in _find_required(self._available, self._listed)
            if statement in affected and statement not in self._listed
        ]
        required = _find_required(self._available, goals)
        before, after = [], []
        for statement in required:
            if statement in self._listed or statement in intermediate:
                continue
            is_later = statement.first_line > self._listed[-1].first_line
            if not statement.is_definition and (is_later or statement in affected):
                after.append(statement)
            else:
                before.append(statement)
        code = self._extract_listing(intermediate)
        program = Program(_join_statements(before), code, _join_statements(after))
        return self._create_candidate(program, goals)

    def _slice_by_position(self, goals: list[Statement]) -> Candidate:
        """Keep every statement up to the last goal, in its order."""
        start, end = self._listed[0].first_line, self._listed[-1].first_line
        last_goal = max(goal.first_line for goal in goals)
        before, intermediate, after = [], [], []
        for statement in self._available:
            if statement in self._listed or statement.first_line > last_goal:
                continue
            is_imported = not self._get_original_range(statement).first
            if statement.first_line < start or (is_imported and statement.first_line < end):
                before.append(statement)
            elif statement.first_line < end:
                intermediate.append(statement)
            else:
                after.append(statement)
        code = self._extract_listing(intermediate)
        program = Program(_join_silently(before, goals), code, _join_silently(after, goals))
        return self._create_candidate(program, goals + intermediate)

    def _slice_method(self) -> Candidate:
        """Follow the listing with its doctest, or with that of a function which uses it."""
        statements = [item for item in self._available if not item.is_main_guard]
        affected = _find_affected(statements, self._listed)
        calls = "".join(map(_convert_doctest, self._listed))
        calls = calls or next(filter(None, map(_convert_doctest, affected)), "")
        class_members = re.findall(r"\b(\w+)\.(\w+)", self._selectors)
        if class_members:  # the class stays, and the reader's versions are attached to it
            before = statements
            setup = "".join(f"{owner}.{name} = {name}\n" for owner, name in class_members)
        else:
            dependents = [
                statement
                for statement in affected
                if not statement.is_definition and statement not in self._listed
            ]
            before = [item for item in statements if item not in self._listed + dependents]
            setup = f"{_join_statements(dependents)}\n" if dependents else ""
        code = f"{self._extract_code(self._ranges)}\n\n\n{setup}{calls}".rstrip()
        program = Program(_join_statements(before), code, "")
        return Candidate(program, f"{_join_statements(statements)}\n{calls}")
