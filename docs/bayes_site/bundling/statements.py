"""A Python file as a list of top-level statements, with the names that each binds and uses."""

import ast
import functools
import symtable
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bayes_site.errors import BuildError


@dataclass(frozen=True, eq=False)
class Statement:
    file: str
    node: ast.stmt
    first_line: int  # of the comments directly above it, if there are any
    lines: tuple[str, ...]
    starts_paragraph: bool

    @property
    def last_line(self) -> int:
        return self.first_line + len(self.lines) - 1

    @property
    def location(self) -> str:
        return f"{self.file}:{self.node.lineno}"

    @functools.cached_property
    def normalized_source(self) -> str:
        """The statement alone, without comments or other statements on its lines."""
        return ast.unparse(self.node)

    @functools.cached_property
    def bound_names(self) -> frozenset[str]:
        return frozenset(_find_bound_names(self.node))

    @functools.cached_property
    def used_names(self) -> frozenset[str]:
        """The global names that it reads, including those read by the functions it defines."""
        if isinstance(self.node, ast.Import | ast.ImportFrom):
            return frozenset()
        # Inside a function, or symtable would report a comprehension's variable as global.
        wrapped = f"def _():\n{textwrap.indent(self.normalized_source, ' ')}"
        try:
            scopes = [symtable.symtable(wrapped, self.file, "exec")]
        except SyntaxError as error:
            raise BuildError(f"{self.location}: SyntaxError: {error.msg}") from None
        for scope in scopes:
            scopes += scope.get_children()
        symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
        return frozenset(
            symbol.get_name()
            for symbol in symbols
            if symbol.is_referenced() and symbol.is_global()
        )

    @functools.cached_property
    def modified_names(self) -> frozenset[str]:
        """The names that it binds, or visibly mutates: `x[0] = 1`, `del x.y`, `x.append(1)`."""
        names = set(self.bound_names)
        for node in [] if self.is_definition else ast.walk(self.node):
            match node:
                case (
                    ast.Subscript(target, ctx=ast.Store() | ast.Del())
                    | ast.Attribute(target, ctx=ast.Store() | ast.Del())
                    | ast.Expr(ast.Call(ast.Attribute(target)))
                ):
                    while isinstance(target, ast.Subscript | ast.Attribute):
                        target = target.value
                    if isinstance(target, ast.Name):
                        names.add(target.id)
        return frozenset(names)

    def _is_movable(self, *node_types: type) -> bool:
        """Return whether it has one of `node_types`, and shares its lines with no other."""
        if not isinstance(self.node, node_types):
            return False
        return all(";" not in line.partition("#")[0] for line in self.lines)

    @property
    def is_import(self) -> bool:
        return self._is_movable(ast.Import, ast.ImportFrom)

    @property
    def is_assignment(self) -> bool:
        return self._is_movable(ast.Assign, ast.AnnAssign)

    @property
    def is_definition(self) -> bool:
        return isinstance(self.node, ast.FunctionDef | ast.ClassDef)

    @property
    def is_docstring(self) -> bool:
        return isinstance(self.node, ast.Expr) and isinstance(self.node.value, ast.Constant)

    @property
    def is_main_guard(self) -> bool:
        return isinstance(self.node, ast.If) and "__name__" in self.used_names

    @functools.cached_property
    def docstrings(self) -> list[tuple[ast.stmt, str]]:
        """The node and the text of the docstring of each function and class in it."""
        return [
            (node.body[0], text)
            for node in _walk_statements(self.node)
            if isinstance(node, ast.FunctionDef | ast.ClassDef)
            and (text := ast.get_docstring(node))
        ]

    @functools.cached_property
    def import_nodes(self) -> list[ast.Import | ast.ImportFrom]:
        """Its imports, at any depth."""
        nodes = _walk_statements(self.node)
        return [node for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)]

    def validate_imports(self) -> None:
        """Refuse an import that cannot be replaced by a copy of its source."""
        for node in self.import_nodes:
            is_internal = "snippets" in get_imported_packages(node)
            if isinstance(node, ast.Import):
                is_supported = not is_internal
            elif node.level or node.names[0].name == "*":
                is_supported = False
            else:
                has_alias = any(alias.asname for alias in node.names)
                is_supported = not is_internal or (self.is_import and not has_alias)
            if not is_supported:
                raise BuildError(
                    f"{self.file}:{node.lineno}: write 'from snippets.DIRECTORY.FILE import NAME' "
                    "on its own line at the top level: no alias, star or relative import"
                )


def _walk_statements(node: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but without entering expressions, which hold no statements."""
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            yield from _walk_statements(child)


def _find_bound_names(node: ast.AST) -> set[str]:
    match node:
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
            return {node.name}
        case ast.alias():
            return {node.asname or node.name.partition(".")[0]}
        case ast.Name(ctx=ast.Store()):
            return {node.id}
        case ast.comprehension() | ast.Lambda():
            return set()
    return set().union(*map(_find_bound_names, ast.iter_child_nodes(node)))


def get_imported_packages(node: ast.Import | ast.ImportFrom) -> set[str]:
    if isinstance(node, ast.ImportFrom):
        return {(node.module or "").partition(".")[0]}
    return {alias.name.partition(".")[0] for alias in node.names}


def collect_bound_names(statements: Iterable[Statement]) -> set[str]:
    return {name for statement in statements for name in statement.bound_names}


def get_start_line(node: ast.stmt) -> int:
    """Return the line of `node`, or of its first decorator."""
    return min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])


@functools.lru_cache(maxsize=4096)
def parse_statements(text: str, file: str) -> tuple[Statement, ...]:
    """Parse `text`. `file` is its name in error messages."""
    try:
        module = ast.parse(text, file)
    except SyntaxError as error:
        raise BuildError(f"{file}:{error.lineno}: SyntaxError: {error.msg}") from None
    lines = text.split("\n")
    statements = []
    previous_end = 0
    for node in module.body:
        first_line = get_start_line(node)
        while first_line - 1 > previous_end and lines[first_line - 2].startswith("#"):
            first_line -= 1
        starts_paragraph = first_line > previous_end + 1
        previous_end = node.end_lineno or first_line
        own_lines = tuple(lines[first_line - 1 : previous_end])
        statements.append(Statement(file, node, first_line, own_lines, starts_paragraph))
    return tuple(statements)
