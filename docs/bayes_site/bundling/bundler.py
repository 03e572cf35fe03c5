"""Bundle a snippet into one standalone script.

Each `from snippets.x.y import f` is replaced by the source of `f` and of its dependencies.
The script's order is: docstring, imports, inputs, imported definitions, calculation, drawing.
"""

import re
from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from itertools import dropwhile, groupby, takewhile, zip_longest

from bayes_site.bundling import docstrings
from bayes_site.bundling.dependencies import METHODS_DIRECTORY, DependencyGraph, ImportedName
from bayes_site.bundling.statements import Statement, collect_bound_names, parse_statements
from bayes_site.errors import BuildError
from bayes_site.models import CodeUnit, Script, SourceLine
from bayes_site.project import Project

MAX_LINE_WIDTH = 79
INTERNAL_IMPORT = re.compile(r"^from (snippets[\w.]*) import", re.MULTILINE)
BLANK_LINE = SourceLine("", "")


def _format_import(module: str, names: list[str], *, is_from_import: bool) -> list[str]:
    if not is_from_import:
        return [f"import {name}" for name in names]
    if len(line := f"from {module} import {', '.join(names)}") <= MAX_LINE_WIDTH:
        return [line]
    return [f"from {module} import (", *(f"    {name}," for name in names), ")"]


def _format_imports(imports: dict[ImportedName, str]) -> list[SourceLine]:
    lines = []
    for _, section in groupby(sorted(imports), key=lambda entry: entry.section):
        by_module = groupby(section, key=lambda entry: (entry.is_from_import, entry.module))
        for (is_from_import, module), group in by_module:
            entries = list(group)
            names = [entry.name for entry in entries]
            texts = _format_import(module, names, is_from_import=is_from_import)
            lines += [SourceLine(text, imports[entries[0]]) for text in texts]
        lines.append(BLANK_LINE)
    return lines


def _take_inputs(statements: Iterable[Statement], later_names: set[str]) -> list[Statement]:
    """Return the opening assignments, up to the first that uses one of `later_names`."""
    return list(
        takewhile(
            lambda statement: statement.is_assignment and not statement.used_names & later_names,
            statements,
        )
    )


def _partition_definitions(graph: DependencyGraph) -> tuple[list[Statement], list[Statement]]:
    """Return the inputs imported from examples, and all other definitions, in dependency order."""
    try:
        files = list(TopologicalSorter(graph.file_imports).static_order())
    except CycleError as error:
        raise BuildError(f"these import each other: {', '.join(error.args[1])}") from None
    inputs: list[Statement] = []
    others: list[Statement] = []
    for file in files:
        definitions = [definition for definition in graph.definitions if definition.file == file]
        definitions.sort(key=lambda definition: definition.first_line)
        is_method = file.startswith(METHODS_DIRECTORY)
        file_inputs = [] if is_method else _take_inputs(definitions, collect_bound_names(others))
        inputs += file_inputs
        others += definitions[len(file_inputs) :]
    return inputs, others


def _shorten_docstrings(definition: Statement) -> dict[int, str]:
    """Return its lines by number, without the numpydoc sections of its docstrings."""
    lines = dict(enumerate(definition.lines, definition.first_line))
    for node, _ in definition.docstrings:
        numbers = range(node.lineno, (node.end_lineno or node.lineno) + 1)
        literal = docstrings.remove_sections("\n".join(map(lines.pop, numbers)))
        lines.update(zip(numbers, literal.split("\n"), strict=False))
    return dict(sorted(lines.items()))


def _copy_definitions(definitions: list[Statement]) -> list[SourceLine]:
    """Return their lines, with blank lines where their own files have them."""
    lines = []
    for definition, following in zip_longest(definitions, definitions[1:]):
        definition.validate_imports()
        for number, text in _shorten_docstrings(definition).items():
            lines.append(SourceLine(text, f"{definition.file}:{number}"))
        if following and (following.is_definition or definition.is_definition):
            lines += [BLANK_LINE, BLANK_LINE]
        elif following and (following.file != definition.file or following.starts_paragraph):
            lines.append(BLANK_LINE)
    return lines


def _join_blocks(*blocks: list[SourceLine]) -> list[SourceLine]:
    """Join `blocks` with one blank line, or with two beside a function or class."""
    lines: list[SourceLine] = []
    for block in blocks:
        block = list(dropwhile(lambda line: not line.text, block))
        while block and not block[-1].text:
            block.pop()
        if lines and block:
            first_code = next((line.text for line in block if not line.text.startswith("#")), "")
            lines.append(BLANK_LINE)
            if first_code.startswith(("def ", "class ", "@")) or lines[-2].text.startswith(" "):
                lines.append(BLANK_LINE)
        lines += block
    return lines


def _split_lines(text: str, file: str) -> list[SourceLine]:
    return [SourceLine(line, f"{file}:{index}") for index, line in enumerate(text.split("\n"), 1)]


def _find_last_input(body: list[Statement], later_names: set[str]) -> Statement | None:
    """Return the statement after which imported definitions go: preferably, a paragraph's last."""
    input_count = len(_take_inputs(body, later_names))
    paragraph_ends = [
        count
        for count in range(1, input_count + 1)
        if count == len(body) or body[count].starts_paragraph
    ]
    input_count = max(paragraph_ends, default=input_count)
    return body[input_count - 1] if input_count else None


def bundle_script(project: Project, text: str, file: str) -> Script:
    """Return `text` with no import from `snippets`. `file` is its name in error messages."""
    statements = parse_statements(text, file)
    lines = _split_lines(text, file)
    graph = DependencyGraph(project)
    graph.add_script(statements)
    if not graph.definitions:
        return Script.from_lines(lines)

    import_line_numbers = {
        number
        for statement in statements
        if statement.is_import
        for number in range(statement.node.lineno, statement.last_line + 1)
    }
    header_end = min(import_line_numbers) - 1
    body = [
        statement
        for statement in statements
        if statement.first_line > header_end and not statement.is_import
    ]
    imported_inputs, definitions = _partition_definitions(graph)
    last_input = _find_last_input(body, collect_bound_names(definitions) | {"plt"})
    inputs_end = last_input.last_line if last_input else header_end

    def select_lines(after: int, through: int) -> list[SourceLine]:
        numbers = range(after + 1, through + 1)
        return [lines[number - 1] for number in numbers if number not in import_line_numbers]

    return Script.from_lines(
        _join_blocks(
            lines[:header_end] + _format_imports(graph.imports),
            _copy_definitions(imported_inputs),
            select_lines(header_end, inputs_end),
            _copy_definitions(definitions),
            select_lines(inputs_end, len(lines)),
        )
    )


def create_unbundled_script(text: str, file: str) -> Script:
    return Script.from_lines(_split_lines(text, file), tuple(INTERNAL_IMPORT.findall(text)))


def create_code_unit(project: Project, text: str, file: str) -> CodeUnit:
    """Return both forms of `text`, with the source of every file that its imports execute."""
    bundled = bundle_script(project, text, file)
    original = create_unbundled_script(text, file)
    modules = list(original.imports)
    sources: dict[str, str] = {}
    for module in modules:
        path = project.get_module_path(module)
        if module not in sources and path.is_file():
            sources[module] = project.read_text(path)
            modules += INTERNAL_IMPORT.findall(sources[module])
    return CodeUnit(file, bundled, original, tuple(sources.values()))
