"""Find the data files that a snippet names, so that they can be tracked and published."""

import ast
import re

from bayes_site.bundling.statements import parse_statements
from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.models import DATA_DIRECTORY, CodeUnit, Script
from bayes_site.project import Project

DATA_PATH = re.compile(rf"{DATA_DIRECTORY}[^/\n]+\.\w+")


def create_unknown_data_file_error(project: Project, name: str, location: str) -> BuildError:
    known_names = (path.name for path in (project.root / DATA_DIRECTORY).glob("*.*"))
    return BuildError(f"{location}: {UnknownNameError('data file', name, known_names)}")


def _shorten_paths(script: Script, names: list[str]) -> Script:
    text = script.text
    for name in names:
        for quote in "\"'":
            text = text.replace(f"{quote}{DATA_DIRECTORY}{name}{quote}", f"{quote}{name}{quote}")
    return script._replace(text=text)


def extract_data_files(project: Project, unit: CodeUnit) -> tuple[CodeUnit, dict[str, bytes]]:
    """Return `unit` with each "snippets/data/NAME" shortened to "NAME", and those files by name.

    A reader saves the files beside the downloaded script.
    """
    files: dict[str, bytes] = {}
    if DATA_DIRECTORY not in unit.bundled.text:
        return unit, files
    for statement in parse_statements(unit.bundled.text, unit.name):
        for node in ast.walk(statement.node):
            if isinstance(node, ast.Constant) and DATA_PATH.fullmatch(str(node.value)):
                path = project.root / str(node.value)
                if not path.is_file():
                    location = unit.bundled.locations[node.lineno - 1]
                    raise create_unknown_data_file_error(project, path.name, location)
                files[path.name] = project.read_data_file(path)
    bundled = _shorten_paths(unit.bundled, list(files))
    original = _shorten_paths(unit.original, list(files))
    return unit._replace(bundled=bundled, original=original), files
