"""Find the labs, read their cells, and make a job of their code."""

import posixpath
import re
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import jupytext

from bayes_site.bundling.bundler import create_code_unit, create_unbundled_script
from bayes_site.bundling.data_files import create_unknown_data_file_error
from bayes_site.bundling.dependencies import DependencyGraph
from bayes_site.bundling.statements import Statement, parse_statements
from bayes_site.errors import BuildError
from bayes_site.execution.scheduler import Job
from bayes_site.markdown.scanner import FENCE, blank_comments
from bayes_site.models import DATA_DIRECTORY, CodeUnit
from bayes_site.project import FRONT_MATTER, Project

CELL_SEPARATOR = "<!-- cell -->"
INTERNAL_IMPORT = re.compile(r"^\s*(?:from|import) snippets\b", re.MULTILINE)
# A path that finds a file when the lab is open in Jupyter. The build keeps only its name.
FILE_PATH = re.compile(r"""(?<=["'])[\w ./-]{1,200}\.\w+(?=["'])""")
MAGIC = re.compile(r"^( *)(?=[%!][a-zA-Z])", re.MULTILINE)
MAGIC_MASK = "pass  # magic "
INERT_FENCE = re.compile(r"^(?: +```python|.*```(?:py|Python))\b", re.MULTILINE)


class Cell(NamedTuple):
    kind: str  # code, markdown or raw
    text: str
    file: str  # with the cell's number, if the notebook is an .ipynb file
    line: int
    attachments: dict[str, Any] = {}


def _get_line_number(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def is_jupytext(text: str) -> bool:
    header = FRONT_MATTER.match(text)
    return bool(header and re.search(r"^jupyter:\n(?: .*\n)*? +jupytext:", header[0], re.M))


def get_lab_name(path: Path) -> str:
    """Return the name by which pages refer to the lab's values."""
    return re.sub(r"\W", "_", path.stem)


def find_labs(project: Project) -> list[Path]:
    paths = sorted(project.root.glob(f"{project.labs_directory}/[!.~]*.*"))
    labs = [
        path for path in paths if path.suffix == ".md" and is_jupytext(project.read_text(path))
    ]
    labs += [path for path in paths if path.suffix == ".ipynb"]
    paths_by_name = dict(project.snippets)
    for path in labs:
        project.register_unique_name(paths_by_name, get_lab_name(path), path)
    return labs


def _validate_fences(text: str, file: str) -> None:
    for fence in FENCE.finditer(text):
        if re.search(r"\b(exec|snippet)=", fence["header"]):
            line = _get_line_number(text, fence.start())
            raise BuildError(f"{file}:{line}: in a lab, write a plain python fence: they all run")
    if inert_fence := INERT_FENCE.search(text):
        line = _get_line_number(text, inert_fence.start())
        raise BuildError(
            f"{file}:{line}: this would not run: open a cell with ```python, unindented"
        )


def read_cells(project: Project, path: Path) -> list[Cell]:
    """Return the non-empty cells, as Jupyter sees them."""
    file, text = project.get_relative_path(path), project.read_text(path)
    is_ipynb = path.suffix == ".ipynb"
    if not is_ipynb:
        text = blank_comments(text)
        _validate_fences(text, file)
    try:
        notebook = jupytext.reads(text, path.suffix[1:])
    except Exception as error:
        reason = " ".join(str(error).split())[:200]
        raise BuildError(f"{file}:1: this is not a notebook: {reason}") from None
    cells, offset = [], 0
    for number, cell in enumerate(notebook.cells, 1):
        if not (source := cell.source.strip()):
            continue
        if is_ipynb:
            name, attachments = f"{file}:cell {number}", cell.get("attachments", {})
            cells.append(Cell(cell.cell_type, cell.source.rstrip(), name, 1, attachments))
            continue
        opening = r"^```.*\n\s*" if cell.cell_type == "code" else ""
        match = re.compile(f"{opening}({re.escape(source)})", re.M).search(text, offset)
        start, offset = match.span(1) if match else (offset, offset)
        cells.append(Cell(cell.cell_type, source, file, _get_line_number(text, start)))
    return cells


def translate_cells(cells: list[Cell], translation: str, file: str) -> list[Cell]:
    """Return `cells` with their prose taken from `translation`, the text of `file`."""
    translation = blank_comments(translation)
    header = FRONT_MATTER.match(translation)
    offset = header.end() if header else 0
    parts = translation[offset:].split(CELL_SEPARATOR)
    prose_indices = [index for index, cell in enumerate(cells) if cell.kind == "markdown"]
    if len(parts) != len(prose_indices):
        raise BuildError(
            f"this has {len(parts)} prose cells and the original lab has {len(prose_indices)}: "
            f"put a line {CELL_SEPARATOR} between each and the next"
        )
    translated = list(cells)
    for index, part in zip(prose_indices, parts, strict=True):
        line = _get_line_number(translation, offset + len(part) - len(part.lstrip()))
        translated[index] = cells[index]._replace(text=part.strip(), file=file, line=line)
        offset += len(part) + len(CELL_SEPARATOR)
    return translated


def _extract_data_files(project: Project, cell: Cell, data_files: dict[str, bytes]) -> str:
    """Add the files that `cell` names to `data_files`. Return its code, with only their names."""

    def shorten_path(match: re.Match[str]) -> str:
        file = posixpath.normpath(f"{project.labs_directory}/{match[0]}")
        path = project.root / file
        if file.startswith((DATA_DIRECTORY, f"{project.labs_directory}/")) and path.is_file():
            data_files[path.name] = project.read_data_file(path)
            return path.name
        if file.startswith(DATA_DIRECTORY):
            line = cell.line + cell.text.count("\n", 0, match.start())
            raise create_unknown_data_file_error(project, path.name, f"{cell.file}:{line}")
        return match[0]

    return FILE_PATH.sub(shorten_path, cell.text)


def create_lab_job(project: Project, path: Path) -> Job:
    file = project.get_relative_path(path)
    units: list[CodeUnit] = []
    statements: list[Statement] = []
    data_files: dict[str, bytes] = {}
    for cell in read_cells(project, path):
        if cell.kind != "code":
            continue
        # The padding gives each line its number in the file.
        text = "\n" * (cell.line - 1) + _extract_data_files(project, cell, data_files)
        plain_python = MAGIC.sub(rf"\1{MAGIC_MASK}", text)
        original = create_unbundled_script(text, cell.file)
        unit = CodeUnit(f"{cell.file}:{cell.line}", original, original)
        if INTERNAL_IMPORT.search(text):
            _, bundled, _, sources = create_code_unit(project, plain_python, cell.file)
            bundled = bundled._replace(text=bundled.text.replace(MAGIC_MASK, ""))
            unit = unit._replace(bundled=bundled, imported_sources=sources)
        units.append(unit)
        with suppress(BuildError):  # IPython knows more syntax, and reports what is invalid
            statements += parse_statements(plain_python, cell.file)
    if not units:
        raise BuildError(f"{file}:1: a lab needs a code cell")
    if any(unit.imported_sources for unit in units):
        DependencyGraph(project).add_script(statements)  # refuses a name clash between cells
    return Job(file, "cell", units, data_files)
