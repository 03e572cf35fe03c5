"""Fetch the Python that runs in a reader's browser: Pyodide from npm, and NumPy through pip."""

import gzip
import hashlib
import io
import logging
import re
import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from bayes_site.errors import BuildError
from bayes_site.execution.cache import DiskCache

log = logging.getLogger("mkdocs.plugins.bayes")

PYODIDE_VERSION = "314.0.8"
NUMPY_VERSION = "2.6.0"
PLATFORM = "pyemscripten_2026_0_wasm32"
SITE_DIRECTORY = f"python/{PYODIDE_VERSION}-{NUMPY_VERSION}"
PYODIDE_FILES = (
    "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip",
)  # fmt: skip
UNUSED_NUMPY_FILE = re.compile(r"/(tests|include|f2py|_examples)/|\.(pyi|pxd|a)$")


class Archive(NamedTuple):
    name: str
    sha256: str
    download_command: list[str]


PYODIDE_ARCHIVE = Archive(
    f"pyodide-{PYODIDE_VERSION}.tgz",
    "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb",
    ["npm", "pack", f"pyodide@{PYODIDE_VERSION}", "--fetch-retries=0", "--fetch-timeout=20000"],
)
NUMPY_ARCHIVE = Archive(
    f"numpy-{NUMPY_VERSION}-cp314-cp314-{PLATFORM}.whl",
    "25d2d483a1f15de63ea4a840f2ba0995bcf6e752a51394d67d3460632022a7fc",
    [sys.executable, "-m", "pip", "download", f"numpy=={NUMPY_VERSION}", f"--platform={PLATFORM}"]
    + ["--python-version=3.14", "--no-deps", "--retries=0"],
)


def _fetch_archive(archive: Archive, directory: Path) -> io.BytesIO:
    path = directory / archive.name

    def is_intact() -> bool:
        return path.is_file() and hashlib.sha256(path.read_bytes()).hexdigest() == archive.sha256

    if not is_intact():
        command, *arguments = archive.download_command
        if not (program := shutil.which(command)):
            raise BuildError(f"{command} is not installed")
        directory.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        if subprocess.run([program, *arguments], cwd=directory, capture_output=True).returncode:
            raise BuildError(f"{archive.name} could not be downloaded")
        if not is_intact():
            raise BuildError(f"{archive.name} has the wrong checksum")
    return io.BytesIO(path.read_bytes())


def _pack_runtime(download_directory: Path) -> dict[str, bytes]:
    """Compress the files here, so that the size which a page states is true on every host."""
    files = {}
    with tarfile.open(fileobj=_fetch_archive(PYODIDE_ARCHIVE, download_directory)) as package:
        for name in PYODIDE_FILES:
            member = package.extractfile(f"package/{name}")
            assert member is not None
            files[name] = member.read()
    numpy_zip = io.BytesIO()
    with (
        zipfile.ZipFile(_fetch_archive(NUMPY_ARCHIVE, download_directory)) as wheel,
        zipfile.ZipFile(numpy_zip, "w") as output,
    ):
        for name in wheel.namelist():
            if not UNUSED_NUMPY_FILE.search(name):
                output.writestr(zipfile.ZipInfo(name), wheel.read(name))
    files["numpy.zip"] = numpy_zip.getvalue()
    return {name: gzip.compress(content, 6, mtime=0) for name, content in files.items()}


def load_runtime_files(cache: DiskCache, mode: str) -> dict[str, bytes]:
    """Return the runtime's files by name. `mode` is the value of BAYES_RUNTIME.

    If they cannot be fetched, return none, unless `mode` is "required".
    """

    def pack_runtime() -> dict[str, bytes]:
        try:
            return _pack_runtime(cache.directory / "runtime")
        except OSError:  # the cache is not writable
            with tempfile.TemporaryDirectory(prefix="bayes-") as directory:
                return _pack_runtime(Path(directory))

    if mode == "off":
        return {}
    try:
        return cache.get_or_compute("runtime/packed", "", pack_runtime)
    except BuildError as error:
        if mode == "required":
            raise BuildError(f"BAYES_RUNTIME is 'required', but {error}") from None
        log.info("Building without the Edit and run buttons, because %s", error)
        return {}
