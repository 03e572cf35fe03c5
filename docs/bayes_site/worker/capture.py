"""Capture a task's output, and convert its failures into errors that name a source line."""

import io
import traceback
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, redirect_stderr, redirect_stdout

from bayes_site.errors import BuildError
from bayes_site.models import Script, Task


def check_output_length(length: int, max_length: int) -> None:
    if length > max_length:
        raise OverflowError(f"printed more than the limit of {max_length:,} characters")


class BoundedStream(io.StringIO):
    def __init__(self, max_length: int) -> None:
        super().__init__()
        self._max_length = max_length

    def write(self, text: str) -> int:
        check_output_length(self.tell() + len(text), self._max_length)
        return super().write(text)


def _locate_error(error: BaseException, scripts: Mapping[str, Script]) -> str:
    """Return the outermost and innermost lines of `scripts` that led to `error`."""
    frames = [
        (frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)
    ]
    if isinstance(error, SyntaxError) and error.filename in scripts:
        frames = [(error.filename or "", error.lineno or 1)]
    locations = [
        scripts[filename].locations[:line][-1]
        for filename, line in frames
        if filename in scripts and scripts[filename].locations
    ]
    return ": ".join(dict.fromkeys(locations[:1] + locations[-1:]))


@contextmanager
def capture_output(task: Task, scripts: Mapping[str, Script]) -> Iterator[io.StringIO]:
    """Yield the captured stdout. An exception, exit, warning or use of stderr is a `BuildError`.

    `scripts` maps the file names in tracebacks to their scripts.
    """
    stdout, stderr = BoundedStream(task.max_output_length), BoundedStream(task.max_output_length)
    try:
        with (
            warnings.catch_warnings(action="error"),
            redirect_stdout(stdout),
            redirect_stderr(stderr),
        ):
            yield stdout
    except BaseException as error:
        # A private class, such as the parser's _IncompleteInputError, is named by its base class.
        class_names = (cls.__name__ for cls in type(error).__mro__)
        error_name = next(name for name in class_names if not name.startswith("_"))
        location = _locate_error(error, scripts) or task.name
        raise BuildError(f"{location}: {error_name}: {error}") from None
    if stderr.getvalue():
        raise BuildError(f"{task.name}: this wrote a warning: {stderr.getvalue().strip()}")
