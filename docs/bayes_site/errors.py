"""The errors that a build reports to an author."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

MAX_LISTED_NAMES = 12


class BuildError(Exception):
    """A mistake in the content or the settings. Its message is shown without a traceback.

    Its location in a page is `line`, or else the first occurrence of the text `near`.
    """

    def __init__(self, message: str, *, near: str = "", line: int = 0) -> None:
        super().__init__(message)
        self.near = near
        self.line = line

    def format_with_location(self, file: str, source: str) -> str:
        """Return the message, prefixed with `file` and the line in its text `source`."""
        if not file or str(self).startswith(f"{file}:"):
            return str(self)
        line = self.line
        if not line and self.near and self.near in source:
            line = source.count("\n", 0, source.index(self.near)) + 1
        return f"{file}:{line}: {self}" if line else f"{file}: {self}"


class JobError(BuildError):
    """The failure of a snippet or lab. It is reported once, however many pages use the job."""


class UnknownNameError(BuildError):
    """A name that does not exist. The message suggests a similar one, or lists a short choice."""

    def __init__(self, kind: str, name: str, known_names: Iterable[str], near: str = "") -> None:
        choices = sorted(known_names)
        message = f"unknown {kind} '{name}'"
        if similar := difflib.get_close_matches(name, choices, n=1):
            message += f"; did you mean '{similar[0]}'?"
        elif 0 < len(choices) <= MAX_LISTED_NAMES:
            message += f"; expected one of: {', '.join(choices)}"
        super().__init__(message, near=near or name)


class ErrorLog:
    """Collects errors, so that one build can report all of them."""

    def __init__(self) -> None:
        self._messages: dict[str, str] = {}  # keyed by what makes two reports duplicates

    @property
    def messages(self) -> list[str]:
        return list(self._messages.values())

    def add(self, error: BuildError, file: str = "", source: str = "") -> None:
        """Record `error`, which was found in `file`, whose text is `source`."""
        message = error.format_with_location(file, source)
        self._messages.setdefault(str(error) if isinstance(error, JobError) else message, message)

    @contextmanager
    def collect(self, file: str = "", source: str = "") -> Iterator[None]:
        """Record a `BuildError` from the block, and continue after the block."""
        try:
            yield
        except BuildError as error:
            self.add(error, file, source)

    def raise_if_any(self) -> None:
        """Raise one `BuildError` that has a line for each recorded error."""
        if self._messages:
            raise BuildError("\n".join(self.messages))
