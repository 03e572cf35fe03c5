"""Execute the sections of a listing's program, and locate errors in them."""

import ast
import io
import sys
from contextlib import redirect_stderr, redirect_stdout, suppress
from traceback import TracebackException, walk_tb
from types import FunctionType
from typing import Any, Literal, NamedTuple, TypedDict

from source_parser import parse_source

type Section = Literal["before", "code", "after"]
type Namespace = dict[str, Any]

MAX_MESSAGE_LENGTH = 1000
MAX_SOURCE_LENGTH = 200


class SharedStatement(TypedDict):
    """A hidden statement that is visible in the earlier listing `key`, and sets `names`."""

    key: str
    section: Section
    line: int
    names: list[str]
    isSameScript: bool


class Listing(TypedDict):
    key: str
    before: str
    code: str  # the reader's text
    after: str
    shared: list[SharedStatement]


class Exports(NamedTuple):
    """The variables of an edited listing, just after the reader's code ran."""

    variables: Namespace
    assigned_names: list[str]  # by the reader's code


class FirstOutput(BaseException):
    """Raised by the first write to a `ValidationStream`."""


class ValidationStream(io.TextIOBase):
    """Ends a section at its first output. A script validates its inputs before it prints."""

    def write(self, text: str) -> int:
        raise FirstOutput


class NullStream(io.TextIOBase):
    def write(self, text: str) -> int:
        return len(text)


def _display_last_expression(tree: ast.Module) -> None:
    """Make `tree` print the value of a final expression, as a notebook does."""
    if tree.body and isinstance(statement := tree.body[-1], ast.Expr):
        call = ast.Call(ast.Name("_display_", ast.Load()), [statement.value], [])
        statement.value = ast.copy_location(call, statement)


def _replace_globals(value: Any, namespace: Namespace) -> Any:
    """If `value` is a listing's function, return a copy whose globals are `namespace`."""
    if not isinstance(value, FunctionType) or value.__module__ != "__main__":
        return value
    return FunctionType(
        value.__code__,
        namespace,
        None,
        value.__defaults__,
        value.__closure__,
        value.__kwdefaults__,
    )


def _import_names(
    exports: Exports, names: list[str], namespace: Namespace, *, is_same_script: bool
) -> None:
    variables = exports.variables
    if is_same_script:  # its listings share their globals, like the cells of a notebook
        names = names + exports.assigned_names + [*variables.keys() - namespace.keys()]
        variables = {name: _replace_globals(value, namespace) for name, value in variables.items()}
    namespace.update({name: variables[name] for name in names if name in variables})


class Session:
    """Runs listings, each in its own namespace, like modules that import from one another."""

    def __init__(self, listings: list[Listing]) -> None:
        self._sources: dict[str, tuple[Listing, Section]] = {}  # by filename
        self._exports: dict[str, Exports] = {}  # by key
        self._uses_numpy = any(
            "numpy" in listing["before"] + listing["code"] + listing["after"]
            for listing in listings
        )

    def create_namespace(self) -> Namespace:
        namespace: Namespace = {"__name__": "__main__", "_display_": sys.displayhook}

        def import_names(key: str, names: list[str], is_same_script: bool) -> None:
            _import_names(self._exports[key], names, namespace, is_same_script=is_same_script)

        namespace["_import_names_"] = import_names
        return namespace

    def execute_section(self, listing: Listing, section: Section, namespace: Namespace) -> None:
        filename = f"<{listing['key']} {section}>"
        self._sources[filename] = listing, section
        tree = parse_source(listing[section], filename)
        if section == "code":
            _display_last_expression(tree)
        self._replace_shared_statements(tree, listing, section)
        if self._uses_numpy:
            import integer_overflow  # imported late, because NumPy takes a second to load

            tree = integer_overflow.OverflowCheckTransformer().visit(tree)
            namespace |= integer_overflow.HELPER_GLOBALS
        exec(compile(ast.fix_missing_locations(tree), filename, "exec"), namespace)

    def execute_code(self, listing: Listing, namespace: Namespace) -> list[str]:
        """Execute the reader's code, and return the names that it assigned."""
        initial = dict(namespace)
        self.execute_section(listing, "code", namespace)
        return [
            name
            for name, value in namespace.items()
            if name not in initial or initial[name] is not value
        ]

    def execute_dependency(self, listing: Listing) -> None:
        """Run an edited earlier listing and its validation silently, and keep its variables."""
        namespace = self.create_namespace()
        null_stream: Any = NullStream()
        validation_stream: Any = ValidationStream()
        with redirect_stdout(null_stream), redirect_stderr(null_stream):
            self.execute_section(listing, "before", namespace)
            assigned_names = self.execute_code(listing, namespace)
            self._exports[listing["key"]] = Exports(dict(namespace), assigned_names)
            with redirect_stdout(validation_stream), suppress(FirstOutput):
                self.execute_section(listing, "after", namespace)

    def _replace_shared_statements(
        self, tree: ast.Module, listing: Listing, section: Section
    ) -> None:
        """Replace each statement of an edited listing with an import of its results."""
        replacements = {
            shared["line"]: shared
            for shared in listing["shared"]
            if shared["section"] == section and shared["key"] in self._exports
        }
        for index, node in enumerate(tree.body):
            if shared := replacements.get(node.lineno):
                arguments = shared["key"], shared["names"], shared["isSameScript"]
                source = f"_import_names_{arguments!r}"
                replacement = ast.increment_lineno(ast.parse(source), node.lineno - 1)
                tree.body[index] = replacement.body[0]

    def describe_error(self, error: BaseException) -> dict[str, Any]:
        """Return `error` with its innermost line in a reader's code, or else in hidden code."""
        frames = [(frame.f_code.co_filename, line) for frame, line in walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            frames.append((error.filename or "", error.lineno or 1))
        locations = [
            (*self._sources[filename], line)
            for filename, line in frames
            if filename in self._sources
        ]
        reader_locations = [location for location in locations if location[1] == "code"]
        error.__notes__ = []
        *_, message = TracebackException.from_exception(error).format_exception_only()
        description: dict[str, Any] = {
            "type": type(error).__name__,
            "message": message.strip()[:MAX_MESSAGE_LENGTH],
        }
        if locations:
            listing, section, line = reader_locations[-1] if reader_locations else locations[0]
            source = "".join(listing[section].split("\n")[line - 1 : line]).strip()
            description["location"] = {
                "key": listing["key"],
                "section": section,
                "line": line,
                "source": source[:MAX_SOURCE_LENGTH],
            }
        return description
