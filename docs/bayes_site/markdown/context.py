"""The inputs that a page is rendered from, and the state of its rendering."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple
from urllib.parse import quote

from bayes_site.course import Course
from bayes_site.errors import BuildError, ErrorLog
from bayes_site.execution.scheduler import CompletedJob, JobScheduler
from bayes_site.execution.worker_process import WorkerProcess
from bayes_site.i18n import Language
from bayes_site.project import Project

# Stands for a directive while Python-Markdown runs. Its delimiters are Unicode noncharacters.
PLACEHOLDER = re.compile("\ufdd1(\\d+)\ufdd2")
VARIANT_PREFIX = "variant."


class Directive(NamedTuple):
    """One `@kind{argument}` of a page. A value, `@{argument}`, has the kind "value"."""

    kind: str
    argument: str
    source: str  # as it is written
    line: int


class Fence(NamedTuple):
    """One executed fence of a page."""

    options: dict[str, str]
    line: int


@dataclass
class SiteContext:
    """What all the pages of one language share."""

    scheduler: JobScheduler
    language: Language
    errors: ErrorLog
    course: Course = field(default_factory=lambda: Course({}))
    glossary: dict[str, str] = field(default_factory=dict)  # definitions, by lower-case term
    optional_outputs: frozenset[str] = frozenset()  # which of "book" and "zip" the build makes
    get_runtime_files: Callable[[], dict[str, bytes]] = dict  # of the in-page Python


@dataclass
class PageContext:
    site: SiteContext
    path: str  # relative to the language's directory, as in `nav`
    source_file: str  # relative to the project
    source_text: str
    root_url: str  # the relative URL of the language's home page
    front_matter: dict[str, Any] = field(default_factory=dict)
    directives: list[Directive] = field(default_factory=list)
    fences: list[Fence] = field(default_factory=list)
    job_hashes: dict[str, str] = field(default_factory=dict)  # of the jobs that it used
    files: dict[str, bytes] = field(default_factory=dict)  # to publish, by path in the site
    is_cacheable: bool = True  # false after an error, or once it uses input that no hash covers
    sessions: dict[str, tuple[WorkerProcess, WorkerProcess]] = field(default_factory=dict)
    cleanup: ExitStack = field(default_factory=ExitStack)
    error_count: int = 0
    _id_count: int = 0
    _variant_prefix: str = ""

    @property
    def project(self) -> Project:
        return self.site.scheduler.project

    @property
    def language(self) -> Language:
        return self.site.language

    @property
    def messages(self) -> dict[str, str]:
        return self.language.messages

    @property
    def is_translated(self) -> bool:
        return self.source_file.startswith(f"docs/{self.language.code}/")

    def report(self, error: BuildError) -> None:
        """Record `error` at its location in this page. Rendering continues."""
        self.is_cacheable = False
        self.error_count += 1
        near = self.restore_directives(error.near)
        error.args, error.near = (self.restore_directives(str(error)),), near
        self.site.errors.add(error, self.source_file, self.source_text)

    @contextmanager
    def collect_errors(self, line: int = 0) -> Iterator[None]:
        """Report a `BuildError` from the block, by default at `line`, and continue after it."""
        try:
            yield
        except BuildError as error:
            error.line = error.line or line
            self.report(error)

    def add_directive(self, directive: Directive) -> str:
        """Store `directive`, and return its placeholder."""
        self.directives.append(directive)
        return f"\ufdd1{len(self.directives) - 1}\ufdd2"

    def get_directive(self, placeholder: re.Match[str]) -> Directive:
        directive = self.directives[int(placeholder[1])]
        if self._variant_prefix and directive.argument.startswith(VARIANT_PREFIX):
            return directive._replace(
                argument=directive.argument.replace(VARIANT_PREFIX, self._variant_prefix, 1),
                source=directive.source.replace(VARIANT_PREFIX, self._variant_prefix, 1),
            )
        return directive

    @contextmanager
    def bind_variant(self, snippet: str, index: int) -> Iterator[None]:
        """Make `variant.x` mean `snippet.variants[index].x` within the block."""
        self._variant_prefix = f"{snippet}.variants[{index}]."
        try:
            yield
        finally:
            self._variant_prefix = ""

    def restore_directives(self, text: str) -> str:
        return PLACEHOLDER.sub(lambda match: self.get_directive(match).source, text)

    def get_job(self, name: str) -> CompletedJob:
        completed = self.site.scheduler.get_job(name)
        self.job_hashes[name] = completed.content_hash
        return completed

    def publish_file(self, path: str, content: str | bytes, *, is_shared: bool = False) -> str:
        """Add a file to this language, or to the site's root, and return its relative URL."""
        site_path = path if is_shared else self.language.url_prefix + path
        self.files[site_path] = content.encode() if isinstance(content, str) else content
        return self.root_url + (self.language.site_root if is_shared else "") + quote(path)

    def publish_data(self, path: str, data: object) -> str:
        """Publish `data` as a script, because a page that is opened from disk cannot fetch."""
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        return self.publish_file(path, f"document.currentScript.data = {text}")

    def create_id(self) -> str:
        self._id_count += 1
        return f"_{self._id_count}"
