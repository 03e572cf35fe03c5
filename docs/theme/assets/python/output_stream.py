"""A replacement for standard output, with a limit on its length."""

import io
from collections.abc import Callable

MAX_OUTPUT_LENGTH = 20_000  # characters


class OutputLimitExceeded(BaseException):
    """Not an `Exception`, so that a reader's `except Exception` does not catch it."""


class OutputStream(io.TextIOBase):
    """Passes text to `send`. Beyond the limit it raises, or discards the text if `truncate`."""

    def __init__(self, send: Callable[[str], None] | None = None, *, truncate: bool) -> None:
        self.text = ""
        self.is_truncated = False
        self._send = send
        self._truncate = truncate

    def write(self, text: str) -> int:
        accepted = text[: MAX_OUTPUT_LENGTH - len(self.text)]
        self.text += accepted
        if accepted and self._send:
            self._send(accepted)
        if accepted != text:
            if not self._truncate:
                raise OutputLimitExceeded
            self.is_truncated = True
        return len(text)
