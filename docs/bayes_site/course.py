"""The course model: which pages are lessons, with their numbers, titles and prerequisites."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from bayes_site.errors import BuildError, ErrorLog, UnknownNameError
from bayes_site.project import FRONT_MATTER, Project

type PageKind = Literal["home", "lesson", "lab", "reference", "manual", "other"]

GLOSSARY_PATH = "reference/glossary.md"
KIND_BY_DIRECTORY: dict[str, PageKind] = {
    "labs": "lab",
    "reference": "reference",
    "contributing": "manual",
}
REFERENCE_PAGES_IN_BOOK = ("reference/cheat-sheet.md", GLOSSARY_PATH, "reference/sources.md")
TITLE_HEADING = re.compile(r"^# +(.+?)(?: +\{[^{}]*\})? *$", re.MULTILINE)


class NavEntry(NamedTuple):
    """A page, with its position in `nav`. A page that `nav` omits is in no section."""

    path: str  # relative to a language's directory, such as "rule/odds.md"
    is_in_section: bool


@dataclass(frozen=True)
class CoursePage:
    path: str
    kind: PageKind
    number: int | None  # only a lesson has one
    titles: dict[str, str]  # by language code
    prerequisites: tuple[str, ...]  # paths

    def get_short_name(self, language_code: str) -> str:
        """Return the lesson's number, or the title of a page that has none."""
        return str(self.number or self.titles[language_code])

    @property
    def is_taught(self) -> bool:
        return self.kind in ("lesson", "lab")

    @property
    def is_in_book(self) -> bool:
        return self.is_taught or self.kind == "home" or self.path in REFERENCE_PAGES_IN_BOOK


@dataclass(frozen=True)
class Course:
    pages: dict[str, CoursePage]  # by path: those in `nav` in its order, then the others

    @property
    def lessons(self) -> list[CoursePage]:
        return [page for page in self.pages.values() if page.kind == "lesson"]

    def get_page(self, path: str) -> CoursePage:
        if path not in self.pages:
            raise UnknownNameError("page", path, self.pages)
        return self.pages[path]


def _classify_page(entry: NavEntry) -> PageKind:
    if entry.path == "index.md":
        return "home"
    default: PageKind = "lesson" if entry.is_in_section else "other"
    return KIND_BY_DIRECTORY.get(entry.path.partition("/")[0], default)


def _read_title(project: Project, path: Path) -> str:
    if title := project.read_front_matter(path).get("title"):
        return str(title)
    with suppress(BuildError):  # rendering reports an unreadable page
        if heading := TITLE_HEADING.search(FRONT_MATTER.sub("", project.read_header(path))):
            return heading[1]
    return path.stem


def _read_prerequisites(
    project: Project, path: Path, known_paths: list[str], errors: ErrorLog
) -> tuple[str, ...]:
    declared = project.read_front_matter(path).get("prerequisites", [])
    if not isinstance(declared, list):
        problems = [f"prerequisites is {declared!r}; expected a list, such as [rule/odds.md]"]
        declared = []
    else:
        problems = [
            f"the prerequisite '{name}' is not a page; expected a path such as rule/odds.md"
            for name in declared
            if name not in known_paths
        ]
    for problem in problems:
        error = BuildError(problem, near="prerequisites:")
        errors.add(error, project.get_relative_path(path), project.read_text(path))
    return tuple(known for known in known_paths if known in declared)


def load_course(project: Project, entries: Iterable[NavEntry], errors: ErrorLog) -> Course:
    """Build the course from the `entries` of `nav` and the front matter of their pages."""
    pages: dict[str, CoursePage] = {}
    entries = list(entries)
    known_paths = list(dict.fromkeys(entry.path for entry in entries))
    lesson_count = 0
    for entry in entries:
        if entry.path in pages:
            continue
        source = project.root / "docs" / project.source_language / entry.path
        titles = {}
        for code in project.language_codes:
            translation = (project.root / "docs" / code / entry.path).with_suffix(".md")
            titles[code] = _read_title(project, translation if translation.is_file() else source)
        prerequisites = _read_prerequisites(project, source, known_paths, errors)
        kind, number = _classify_page(entry), None
        if kind == "lesson":
            lesson_count += 1
            number = lesson_count
        pages[entry.path] = CoursePage(entry.path, kind, number, titles, prerequisites)
    return Course(pages)
