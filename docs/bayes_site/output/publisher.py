"""Move a finished build into the site directory, without touching anyone else's files."""

import os
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from bayes_site.errors import BuildError
from bayes_site.models import compute_hash

MANIFEST = ".bayes-by-example"  # lists what a build wrote, which is all that one may delete
PENDING_DIRECTORY = f"{MANIFEST}.new"  # holds the changed files until all of them are written
IGNORED_NAMES = {".DS_Store", "Thumbs.db", "desktop.ini"}  # written by file managers


def _list_files(directory: Path) -> set[str]:
    paths = set()
    for parent, children, names in directory.walk():  # a link to a directory counts as a file
        children[:] = [name for name in children if name != PENDING_DIRECTORY]
        prefix = parent.relative_to(directory).as_posix()
        paths |= {f"{prefix}/{name}".removeprefix("./") for name in set(names) - IGNORED_NAMES}
    return paths - {MANIFEST}


def read_directory(directory: Path) -> dict[str, bytes]:
    return {path: (directory / path).read_bytes() for path in _list_files(directory)}


def create_lock(site_directory: Path) -> FileLock:
    """Return the lock that serializes access to `site_directory`. It is not published."""
    name = f"bayes-{compute_hash(os.path.normcase(site_directory.resolve()))[:16]}.lock"
    return FileLock(Path(tempfile.gettempdir(), name), mode=0o666)


def _list_owned_files(site_directory: Path) -> set[str]:
    if site_directory.exists() and not site_directory.is_dir():
        raise BuildError(f"will not build into {site_directory}: it is a file")
    manifest, present = site_directory / MANIFEST, _list_files(site_directory)
    owned = manifest.read_text(encoding="utf-8").split("\n") if manifest.is_file() else []
    if foreign := present.difference(owned):
        raise BuildError(
            f"will not build into {site_directory}: building empties the directory, and it holds "
            f"files that no build wrote, such as {min(foreign)}. Move them, or choose another"
        )
    return present


def validate_site_directory(site_directory: Path) -> None:
    """Raise `BuildError` if `site_directory` holds a file that no build wrote."""
    with create_lock(site_directory):
        _list_owned_files(site_directory)


def _format_manifest(paths: set[str]) -> bytes:
    return "\n".join(sorted(paths)).encode()


def _replace_files(files: dict[str, bytes], site_directory: Path) -> None:
    """Write every new file before replacing any old one, so that a full disk changes nothing."""
    old_paths = _list_owned_files(site_directory)
    changed = [
        (path, content)
        for path, content in files.items()
        if path not in old_paths or (site_directory / path).read_bytes() != content
    ]
    # A build that is killed between the two manifests leaves no file unlisted.
    updates = [
        (MANIFEST, _format_manifest(old_paths | set(files))),
        *changed,
        (MANIFEST, _format_manifest(set(files))),
    ]
    pending = site_directory / PENDING_DIRECTORY
    try:
        pending.mkdir(parents=True, exist_ok=True)
        for index, (_, content) in enumerate(updates):
            (pending / str(index)).write_bytes(content)
        for path in old_paths.difference(files):
            (site_directory / path).unlink()
            with suppress(OSError):  # the directory is not empty
                os.removedirs((site_directory / path).parent)
        for index, (path, _) in enumerate(updates):
            (site_directory / path).parent.mkdir(parents=True, exist_ok=True)
            (pending / str(index)).replace(site_directory / path)
    finally:
        shutil.rmtree(pending, ignore_errors=True)


def publish_site(files: dict[str, bytes], site_directory: Path) -> None:
    """Make `site_directory` hold exactly `files`. A concurrent build waits for its turn."""
    try:
        with create_lock(site_directory):
            _replace_files(files, site_directory)
    except OSError as error:
        message = f"cannot write the site into {site_directory}: {error.strerror}"
        raise BuildError(message) from None
