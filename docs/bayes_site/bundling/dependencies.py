"""Find the imports and definitions that a script needs from other files."""

import ast
import sys
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from bayes_site.bundling.statements import Statement, collect_bound_names, parse_statements
from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.project import Project

METHODS_DIRECTORY = "snippets/methods/"


class ImportedName(NamedTuple):
    """A name imported from outside `snippets`. Instances sort into the order of PEP 8."""

    section: int  # 0 for __future__, 1 for the standard library, 2 for all else
    is_from_import: bool
    module: str
    name: str


def _get_import_section(package: str) -> int:
    if package == "__future__":
        return 0
    return 1 if package in sys.stdlib_module_names else 2


def _find_defining_statements(name: str, statements: tuple[Statement, ...]) -> list[Statement]:
    """Return the statements that give `name` its value.

    A method may fill a table in several steps. From an example, only the first assignment is
    taken, because its later statements are that example's own calculation.
    """
    binders = [statement for statement in statements if name in statement.bound_names]
    if not binders or binders[0].is_import:
        return binders
    if not binders[0].file.startswith(METHODS_DIRECTORY):
        return binders[:1]
    return [
        statement
        for statement in statements
        if name in statement.modified_names
        and (statement is binders[0] or not statement.is_main_guard)
    ]


@dataclass
class DependencyGraph:
    project: Project
    imports: dict[ImportedName, str] = field(default_factory=dict)  # with the location of each
    definitions: list[Statement] = field(default_factory=list)
    file_imports: dict[str, list[str]] = field(default_factory=dict)
    _owners: dict[str, tuple[str, str]] = field(default_factory=dict)  # name: owner, location
    _visited: set[tuple[str, str]] = field(default_factory=set)  # file, name

    def add_script(self, statements: Iterable[Statement]) -> None:
        """Add what `statements` import, and refuse a name that would then have two meanings."""
        own_statements = []
        for statement in statements:
            statement.validate_imports()
            if statement.is_import:
                self._add_import(statement)
            else:
                own_statements.append(statement)
        if self.definitions:
            for statement in own_statements:
                self._claim_bound_names(statement, "the script")

    def _claim_name(self, name: str, owner: str, location: str) -> None:
        first_owner, first_location = self._owners.setdefault(name, (owner, location))
        if first_owner != owner:
            raise BuildError(
                f"{location}: '{name}' means something else at {first_location}; rename one"
            )

    def _claim_bound_names(self, statement: Statement, owner: str) -> None:
        for name in sorted(statement.bound_names):
            self._claim_name(name, owner, statement.location)

    def _add_import(self, statement: Statement, only_name: str | None = None) -> None:
        (node,) = statement.import_nodes
        is_from_import = isinstance(node, ast.ImportFrom)
        for alias in node.names:
            bound_name = alias.asname or alias.name.partition(".")[0]
            if only_name not in (None, bound_name):
                continue
            module = getattr(node, "module", None) or alias.name
            package = module.partition(".")[0]
            if package == "snippets":
                self._add_internal_import(module, alias.name, statement)
                continue
            section = _get_import_section(package)
            imported = ImportedName(section, is_from_import, module, ast.unparse(alias))
            self.imports.setdefault(imported, statement.location)
            owner = module if is_from_import or alias.asname else package
            self._claim_name(bound_name, owner, statement.location)

    def _add_internal_import(self, module: str, name: str, importer: Statement) -> None:
        path = self.project.get_module_path(module)
        if not path.is_file():
            paths = self.project.root.glob("snippets/*/*.py")
            modules = (f"snippets.{known.parent.name}.{known.stem}" for known in paths)
            raise BuildError(f"{importer.location}: {UnknownNameError('module', module, modules)}")
        file = self.project.get_relative_path(path)
        statements = parse_statements(self.project.read_text(path), file)
        if name not in (names := collect_bound_names(statements)):
            raise BuildError(f"{importer.location}: {UnknownNameError('name', name, names)}")
        self.file_imports.setdefault(importer.file, []).append(file)
        self._add_name(name, statements, importer.location)

    def _add_name(self, name: str, statements: tuple[Statement, ...], location: str) -> None:
        """Add the definition of `name` among one file's `statements`. `location` uses the name."""
        if (statements[0].file, name) in self._visited:
            return
        self._visited.add((statements[0].file, name))
        definitions = _find_defining_statements(name, statements)
        if not definitions:
            self._claim_name(name, "builtins", location)
        for definition in definitions:
            if definition.is_import:
                self._add_import(definition, only_name=name)
                continue
            for used_name in sorted(definition.used_names):
                self._add_name(used_name, statements, definition.location)
            if definition not in self.definitions:
                self.definitions.append(definition)
            self._claim_bound_names(definition, definition.file)
