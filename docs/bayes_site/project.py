"""Locate and read the project's content."""

import json
import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

import platformdirs
import yaml

from bayes_site.errors import BuildError, ErrorLog, UnknownNameError

DEFAULT_LANGUAGES = ("en", "zh")
PACKAGE_DIRECTORY = Path(__file__).resolve().parent
INSTALLED_CONTENT = PACKAGE_DIRECTORY / "content"
FRONT_MATTER = re.compile(r"\A---[ \t]*\n(.*?)^---[ \t]*(?:\n|\Z)", re.MULTILINE | re.DOTALL)
TEXT_DATA_SUFFIXES = (".csv", ".tsv", ".txt", ".json")


def find_content_root() -> Path:
    """Return the directory of mkdocs.yml: inside the installed package, or else the checkout."""
    is_installed = (INSTALLED_CONTENT / "mkdocs.yml").is_file()
    return INSTALLED_CONTENT if is_installed else PACKAGE_DIRECTORY.parents[1]


@dataclass
class Project:
    """The content under `root`. Each text file is read once, so an instance lasts one build."""

    root: Path
    language_codes: Sequence[str] = DEFAULT_LANGUAGES
    _texts: dict[Path, str] = field(default_factory=dict, repr=False)

    @property
    def source_language(self) -> str:
        return self.language_codes[0]

    @property
    def labs_directory(self) -> str:
        return f"docs/{self.source_language}/labs"

    @property
    def cache_directory(self) -> Path:
        if configured := os.environ.get("BAYES_CACHE_DIR"):
            return Path(configured).resolve()
        if self.root == INSTALLED_CONTENT:
            return platformdirs.user_cache_path("bayes-by-example")
        return self.root / ".cache"

    @cached_property
    def snippets(self) -> dict[str, Path]:
        """Every snippet's path, keyed by the name that pages use: the file's stem."""
        paths: dict[str, Path] = {}
        for path in sorted(self.root.glob("snippets/[!_.]*/[!_.]*.py")):
            self.register_unique_name(paths, path.stem, path)
        return paths

    def register_unique_name(self, paths: dict[str, Path], name: str, path: Path) -> None:
        """Add `path` to `paths`, unless another file has the same `name`."""
        if (other := paths.setdefault(name, path)) != path:
            first, second = self.get_relative_path(other), self.get_relative_path(path)
            raise BuildError(f"{first} and {second} need different names")

    def get_snippet_path(self, name: str) -> Path:
        if name not in self.snippets:
            raise UnknownNameError("snippet", name, self.snippets)
        return self.snippets[name]

    def get_module_path(self, module: str) -> Path:
        return self.root / f"{module.replace('.', '/')}.py"

    def get_relative_path(self, path: Path) -> str:
        """Return `path` as error messages show it."""
        return Path(os.path.relpath(path, self.root)).as_posix()

    def take_snapshot(self, *directories: str) -> dict[str, bytes]:
        """Return the content of `directories`, for comparison with another build's."""
        snapshot = {}
        for directory in directories:
            for parent, children, names in (self.root / directory).walk(follow_symlinks=True):
                children[:] = sorted(name for name in children if name != "__pycache__")
                for name in sorted(names):
                    with suppress(OSError):  # an editor's temporary file, or a broken link
                        snapshot[f"{parent}/{name}"] = (parent / name).read_bytes()
        return snapshot

    def read_text(self, path: Path) -> str:
        if path not in self._texts:
            try:
                self._texts[path] = path.read_text(encoding="utf-8-sig")
            except OSError as error:
                raise BuildError(f"{self.get_relative_path(path)}: {error.strerror}") from None
            except UnicodeDecodeError:
                file = self.get_relative_path(path)
                raise BuildError(f"{file}: the file is not UTF-8; save it as UTF-8") from None
        return self._texts[path]

    def read_data_file(self, path: Path) -> bytes:
        """Return a data file's bytes. Text is normalised, so that every system gets the same."""
        is_text = path.suffix in TEXT_DATA_SUFFIXES
        return self.read_text(path).encode() if is_text else path.read_bytes()

    def read_header(self, path: Path) -> str:
        """Return the text that holds a page's front matter: for a notebook, its first raw cell."""
        text = self.read_text(path)
        if path.suffix != ".ipynb":
            return text
        with suppress(ValueError, LookupError, TypeError):  # the notebook reader reports these
            cell = json.loads(text)["cells"][0]
            if cell["cell_type"] == "raw":
                return "".join(cell["source"]).rstrip() + "\n"
        return ""

    def read_front_matter(self, path: Path) -> dict[str, Any]:
        """Return a page's front matter, or nothing if it is invalid, which rendering reports."""
        with suppress(BuildError, yaml.YAMLError):
            if match := FRONT_MATTER.match(self.read_header(path)):
                front_matter = yaml.load(match[1], yaml.CSafeLoader)
                return front_matter if isinstance(front_matter, dict) else {}
        return {}

    def read_mapping(
        self, file: str, is_valid: Callable[[Any], bool], expected_form: str, errors: ErrorLog
    ) -> dict[str, Any]:
        """Read a YAML mapping whose leaves stay strings, even `no` and `1`.

        An entry that is repeated or fails `is_valid` is added to `errors`, and left out.
        """
        entries: dict[str, Any] = {}
        with errors.collect():
            loader = yaml.CBaseLoader(self.read_text(self.root / file))
            try:
                document = loader.get_single_node() or yaml.MappingNode("", [])
            except yaml.MarkedYAMLError as error:
                line = getattr(error.problem_mark, "line", 0) + 1
                raise BuildError(f"{file}:{line}: {error.problem}") from None
            if not isinstance(document, yaml.MappingNode):
                raise BuildError(f"{file}:1: write {expected_form}")
            for key_node, value_node in document.value:
                key, line = str(key_node.value), key_node.start_mark.line + 1
                value = loader.construct_object(value_node, deep=True)
                if not is_valid(value):
                    errors.add(BuildError(f"for '{key}', write {expected_form}", line=line), file)
                elif entries.setdefault(key, value) != value:
                    message = f"'{key}' is given twice, with different values"
                    errors.add(BuildError(message, line=line), file)
        return entries
