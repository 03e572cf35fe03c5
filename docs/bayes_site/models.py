"""The data that passes between the build's layers, and to and from worker processes."""

import hashlib
from dataclasses import dataclass, field
from itertools import dropwhile
from pathlib import Path
from typing import Any, Literal, NamedTuple

from bayes_site.translation import Translator

type TaskKind = Literal["snippet", "listing", "cell", "fence"]

DATA_DIRECTORY = "snippets/data/"


def compute_hash(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


class SourceLine(NamedTuple):
    text: str
    location: str  # "file:line"


class Script(NamedTuple):
    text: str
    locations: tuple[str, ...] = ()  # the "file:line" that each line came from
    imports: tuple[str, ...] = ()  # the modules of `snippets` that it imports when it runs

    @classmethod
    def from_lines(cls, lines: list[SourceLine], imports: tuple[str, ...] = ()) -> Script:
        lines = list(dropwhile(lambda line: not line.text.strip(), lines))
        text = "\n".join(line.text for line in lines).rstrip("\n") + "\n"
        return cls(text, tuple(line.location for line in lines), imports)


class CodeUnit(NamedTuple):
    """A snippet, a notebook cell or a plain fence."""

    name: str  # as error messages show it; for a snippet, its file
    bundled: Script  # as a reader gets it, with the source of what it imports
    original: Script  # as it is written
    imported_sources: tuple[str, ...] = ()  # the text of each file that its imports execute

    @property
    def stem(self) -> str:
        """The name that pages use for a snippet."""
        return Path(self.name).stem


class Task(NamedTuple):
    """One request to a worker process."""

    kind: TaskKind
    name: str
    script: Script
    max_output_length: int
    project_root: str
    # Figures are rendered once for each key, a language code. The source language has None.
    label_translators: dict[str, Translator | None] = {}
    working_directory: str = "."
    environment: dict[str, str] = {}


@dataclass
class ExplorerStates:
    """Every state of a figure with sliders. The last slider varies fastest."""

    stops: dict[str, list[float]]  # by slider
    initial_indices: list[int]  # into each slider's stops
    values: list[dict[str, float]]  # for each state
    marks: dict[str, list[list[str]]] = field(default_factory=dict)  # SVG, by language and state


@dataclass
class ExecutionResult:
    values: dict[str, Any]
    stdout: str
    outputs: list[dict[str, Any]]  # of a notebook cell, as Jupyter stores them
    fingerprint: dict[str, str]  # a hash of each thing that another run must reproduce
    # By language, each figure label with the translation that was used.
    labels: dict[str, dict[str, str | None]] = field(default_factory=dict)
    figures: dict[str, list[str]] = field(default_factory=dict)  # SVG, by language
    explorer: ExplorerStates | None = None


class Section(NamedTuple):
    """The searchable text under one heading."""

    anchor: str
    title: str
    text: str


class GlossaryEntry(NamedTuple):
    names: str
    definition: str
    url: str  # of the section that defines the term


class PracticeGroup(NamedTuple):
    """The kinds of practice problem under one heading."""

    anchor: str
    title: str
    kinds: list[str]


class Link(NamedTuple):
    url: str
    source_hint: str  # text by which to find the link in the page's source


@dataclass
class PageRecord:
    """A rendered page. Templates, search, the book and the link checker read only this."""

    source_file: str
    source_text: str
    is_translated: bool
    is_complete: bool = True  # false if an error prevented rendering
    html: str = ""
    features: set[str] = field(default_factory=set)
    exercise_keys: list[str] = field(default_factory=list)  # under which progress is stored
    practice_groups: list[PracticeGroup] = field(default_factory=list)
    sections: list[Section] = field(default_factory=list)
    glossary_entries: list[GlossaryEntry] = field(default_factory=list)
    anchors: set[str] = field(default_factory=set)
    links: list[Link] = field(default_factory=list)
    online_only_html: list[str] = field(default_factory=list)  # left out of the zip's copy
    files: dict[str, bytes] = field(default_factory=dict)  # to publish, by path in the site
