"""Find Node.js, and install the npm dependencies that package-lock.json pins."""

import json
import re
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

from bayes_site.errors import BuildError
from bayes_site.models import compute_hash
from bayes_site.project import find_content_root

MIN_NODE_VERSION = 26
MANIFEST_FILES = ("package.json", "package-lock.json")
NPM_CI_ARGUMENTS = ("ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund")
NPM_NETWORK_ARGUMENTS = ("--prefer-offline", "--fetch-retries=1", "--fetch-timeout=60000")


def run_command(command: list[str], description: str, directory: Path | None = None) -> str:
    """Return the stdout of `command`. If it fails, raise a `BuildError` with its own output."""
    result = subprocess.run(
        command, cwd=directory, capture_output=True, encoding="utf-8", errors="replace"
    )
    if result.returncode:
        output = (result.stderr or result.stdout).strip()
        raise BuildError(f"{description} failed with exit code {result.returncode}:\n{output}")
    return result.stdout


def find_node() -> str:
    """Return the path of Node.js. Raise `BuildError` if it is missing or too old."""
    problem = "`node` is not on PATH"
    if node := shutil.which("node"):
        version = run_command([node, "--version"], f"`{node} --version`").strip()
        if (match := re.match(r"v(\d+)", version)) and int(match[1]) >= MIN_NODE_VERSION:
            return node
        problem = f"{node} is {version}"
    raise BuildError(
        f"Node.js {MIN_NODE_VERSION} or later is required to build the site, but {problem}. "
        "Install it, with npm, from https://nodejs.org/en/download, and run this command again."
    )


def read_locked_packages() -> dict[str, dict[str, object]]:
    """Return the lock file's entries for the packages that every build needs, by their paths."""
    lock = json.loads((find_content_root() / "package-lock.json").read_bytes())
    return {
        path: package
        for path, package in lock["packages"].items()
        if path and not package.keys() & {"dev", "optional", "devOptional"}
    }


def _has_locked_packages(directory: Path) -> bool:
    with suppress(OSError, ValueError, KeyError):
        return all(
            json.loads((directory / path / "package.json").read_bytes())["version"]
            == package["version"]
            for path, package in read_locked_packages().items()
        )
    return False


def install_packages(cache_directory: Path) -> Path:
    """Return a node_modules directory with the locked dependencies, installing them if needed.

    A checkout's own node_modules is used if it is current, and is never modified.
    Raises `OSError` if an installation is needed and `cache_directory` is not writable.
    """
    content_root = find_content_root()
    lock_hash = compute_hash((content_root / "package-lock.json").read_bytes())
    directory = cache_directory / "npm" / lock_hash[:16]
    for candidate in (content_root, directory):
        if _has_locked_packages(candidate):
            return candidate / "node_modules"
    if not (npm := shutil.which("npm")):
        raise BuildError("npm is required to build the site, but `npm` is not on PATH")

    directory.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=directory.parent) as temporary_directory:
        staging_directory = Path(temporary_directory, "packages")
        staging_directory.mkdir()
        for name in MANIFEST_FILES:
            shutil.copyfile(content_root / name, staging_directory / name)
        command = [npm, *NPM_CI_ARGUMENTS, *NPM_NETWORK_ARGUMENTS]
        run_command(command, "Installing the browser libraries with `npm ci`", staging_directory)
        if not _has_locked_packages(directory):  # a concurrent build may have finished first
            shutil.rmtree(directory, ignore_errors=True)
            try:
                staging_directory.rename(directory)
            except OSError:
                if not _has_locked_packages(directory):
                    raise
    return directory / "node_modules"
