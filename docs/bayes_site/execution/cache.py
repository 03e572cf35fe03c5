"""A disposable store of results on disk, with one file for each name."""

import functools
import hashlib
import importlib.metadata
import logging
import pickle
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from bayes_site.models import compute_hash
from bayes_site.project import PACKAGE_DIRECTORY

log = logging.getLogger("mkdocs.plugins.bayes")

LIBRARIES = (
    "numpy", "scipy", "matplotlib", "pandas", "ipython", "mkdocs-jupyter", "nbconvert", "pygments",
)  # fmt: skip


def hash_toolchain(package_directory: Path) -> str:
    """Hash all that can change a result besides the content: Python, libraries, the build code."""
    versions = [importlib.metadata.version(name) for name in LIBRARIES]
    sources = [
        path.read_bytes()
        for path in sorted(package_directory.rglob("*.py"))
        if package_directory / "content" not in path.parents
    ]
    return compute_hash(sys.version, versions, sources)


@functools.cache
def _get_toolchain_hash() -> str:
    """Hash once, since a process keeps running the code that it started with."""
    return hash_toolchain(PACKAGE_DIRECTORY)


def _compute_checksum(key: str, payload: bytes) -> bytes:
    checksum = hashlib.sha256(compute_hash(_get_toolchain_hash(), key).encode())
    checksum.update(payload)
    return checksum.hexdigest().encode()


class DiskCache:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._has_reported_failure = False

    def load(self, name: str, key: str) -> Any:
        """Return the entry `name`, or None if it is missing, damaged or has another `key`."""
        try:
            checksum, _, payload = (self.directory / name).read_bytes().partition(b"\n")
        except OSError:
            return None
        return pickle.loads(payload) if checksum == _compute_checksum(key, payload) else None

    def store(self, name: str, key: str, value: object) -> None:
        """Replace the entry `name` atomically. A failure only makes the next build slower."""
        path, payload = self.directory / name, pickle.dumps(value)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.NamedTemporaryFile(dir=path.parent, delete=False) as temporary_file:
                temporary_file.write(_compute_checksum(key, payload) + b"\n" + payload)
            Path(temporary_file.name).replace(path)
        except OSError as error:
            if not self._has_reported_failure:
                self._has_reported_failure = True
                log.info(
                    "Results are not cached, because %s is not writable (%s): set BAYES_CACHE_DIR",
                    self.directory,
                    error.strerror,
                )

    def get_or_compute[T](self, name: str, key: str, compute: Callable[[], T]) -> T:
        if (value := self.load(name, key)) is None:
            value = compute()
            self.store(name, key, value)
        return value
