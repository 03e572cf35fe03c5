"""Refuse to read files that the cache does not track, since a change to one would go unseen."""

import functools
import os
import site
import sys
import zoneinfo
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np

from bayes_site.models import DATA_DIRECTORY

DATA_FILE_ADVICE = (
    f"only files in {DATA_DIRECTORY} can be read, and the path must be one string literal, "
    f'such as "{DATA_DIRECTORY}penguins.csv" in a snippet'
)
# Modules and fonts, which libraries load on demand from anywhere.
LIBRARY_SUFFIXES = (".py", ".pyc", ".ttf", ".ttc", ".otf")
SYSTEM_DIRECTORIES = ("/proc", "/sys", "/etc", "/usr/share")  # processors, time zones, media types
WRITE_FLAGS = os.O_CREAT | os.O_TRUNC | os.O_WRONLY


class UntrackedFileError(Exception):
    """Not an `OSError`, so that a script's fallback for a missing file cannot hide it."""


@functools.cache
def _get_library_directories() -> list[Path]:
    directories: list[str | Path] = [
        Path(os.__file__).parent,
        *site.getsitepackages(),
        site.getusersitepackages(),
        Path(np.__file__).parents[1],
        Path(sys.prefix, "share"),
        Path(sys.base_prefix, "share"),
        *zoneinfo.TZPATH,
        matplotlib.get_data_path(),
        matplotlib.get_cachedir(),
        matplotlib.get_configdir(),
        *SYSTEM_DIRECTORIES,
    ]
    return [Path(directory).resolve() for directory in directories]


class _ReadMonitor:
    """An audit hook. Python cannot remove one, so a process has one, which is switched on."""

    def __init__(self) -> None:
        self.home: Path | None = None
        self._written_paths: set[Path] = set()
        sys.addaudithook(self._check_event)

    def _check_event(self, event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or not self.home or isinstance(arguments[0], int):
            return
        name, _, flags = arguments
        if os.fsdecode(name).endswith(LIBRARY_SUFFIXES):
            return
        path = Path(os.fsdecode(name)).resolve()
        if flags & WRITE_FLAGS:
            self._written_paths.add(path)
        elif path.is_file() and path not in self._written_paths:
            allowed = [self.home, *_get_library_directories()]
            if not any(map(path.is_relative_to, allowed)):
                raise UntrackedFileError(f"cannot read '{os.fsdecode(name)}': {DATA_FILE_ADVICE}")


_get_monitor = functools.cache(_ReadMonitor)


@contextmanager
def refuse_untracked_reads() -> Iterator[None]:
    """Allow the block to read only its worker's directory, libraries, and files that it wrote."""
    _get_library_directories()
    monitor = _get_monitor()
    monitor.home = Path.cwd().resolve().parent
    try:
        yield
    except FileNotFoundError as error:
        # The file may well exist in the project: it is absent only from the worker's directory.
        name = error.filename or str(error).removesuffix(" not found.")
        refusal = UntrackedFileError(f"cannot read '{name}': {DATA_FILE_ADVICE}")
        raise refusal.with_traceback(error.__traceback__) from None
    finally:
        monitor.home = None
