"""The state of one build of the whole site, from its first job to its published files."""

import os
import re
import tempfile
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File

from bayes_site.course import Course
from bayes_site.errors import BuildError, ErrorLog
from bayes_site.execution import browser_runtime
from bayes_site.execution.scheduler import JobScheduler
from bayes_site.i18n import load_languages, read_messages
from bayes_site.markdown.optional_content import BOOK_PATH, ZIP_PATH
from bayes_site.models import compute_hash
from bayes_site.notebooks import reader
from bayes_site.output import archive, pdf, publisher
from bayes_site.output.link_checker import LinkChecker
from bayes_site.output.site_page import SitePage
from bayes_site.plugin.page_cache import PageCache
from bayes_site.plugin.settings import CHROMIUM_KEY, BayesConfig, check_settings, get_limits
from bayes_site.project import Project

# Only a hint for starting jobs early. A job that it misses starts when a page asks for it.
SNIPPET_NAME = re.compile(r"""(?:snippet=["']|snippet: |@\w*\{)(\w+)""")


class BuildSession:
    """MkDocs builds each language into `staging_directory`. `finish` checks and publishes them."""

    def __init__(
        self,
        config: MkDocsConfig,
        settings: BayesConfig,
        previous: BuildSession | None,
        *,
        is_serving: bool,
    ) -> None:
        """Validate the settings, and reuse what is still valid of the `previous` session."""
        config_path = Path(config.config_file_path).resolve()
        self.project = Project(config_path.parent, settings.languages)
        self.errors = ErrorLog()
        self.config_file = config_path.name
        self.config_text = self.project.read_text(config_path)
        self.site_directory = Path(config.site_dir)
        for error in check_settings(config, self.project):
            self.errors.add(error, self.config_file, self.config_text)
        with self.errors.collect():
            publisher.validate_site_directory(self.site_directory)
        with self.errors.collect():
            self.labs = reader.find_labs(self.project)
        messages = read_messages(self.project, self.errors)
        self.errors.raise_if_any()  # no page can be rendered after one of the errors above
        self.languages = load_languages(self.project, messages, self.errors)

        if previous and previous.project.root != self.project.root:
            previous = None
        self.page_cache: PageCache = previous.page_cache if previous else PageCache()
        self.scheduler: JobScheduler = JobScheduler(
            self.project,
            self.languages,
            get_limits(settings),
            previous.scheduler if previous else None,
        )
        self.theme_hash = compute_hash(self.project.take_snapshot("docs/theme"))
        self.chromium: str = config.extra.get(CHROMIUM_KEY, "")
        enabled = {"book": bool(self.chromium), "zip": not is_serving}
        self.optional_outputs = frozenset(name for name in enabled if enabled[name])
        self.runtime_mode = os.environ.get("BAYES_RUNTIME", "")
        self._temporary_directory = tempfile.TemporaryDirectory(prefix="bayes-")
        self.notebook_directory = Path(self._temporary_directory.name, "labs")
        self.staging_directory = Path(self._temporary_directory.name, "site")

        # The source language's build sets these two, and each language adds to the others.
        self.source_files: dict[str, File] = {}
        self.course = Course({})
        self.pages: dict[str, list[SitePage]] = {}  # by language code
        self.book_sources: dict[str, tuple[str, str]] = {}  # title and HTML, by URL prefix

        self._runtime = self.page_cache.get_or_compute(
            "runtime", (self.runtime_mode, self.project.cache_directory), self._fetch_runtime
        )
        self._submit_jobs()

    def _fetch_runtime(self) -> Future[dict[str, bytes]]:
        pool = ThreadPoolExecutor(1)
        load = browser_runtime.load_runtime_files
        future = pool.submit(load, self.scheduler.cache, self.runtime_mode)
        pool.shutdown(wait=False)
        return future

    def get_runtime_files(self) -> dict[str, bytes]:
        """Wait for the in-page Python. If it is required and missing, `finish` reports that."""
        return {} if isinstance(self._runtime.exception(), BuildError) else self._runtime.result()

    def _submit_jobs(self) -> None:
        for path in self.labs:
            create_job = partial(reader.create_lab_job, self.project, path)
            self.scheduler.submit(reader.get_lab_name(path), create_job)
        for language in self.languages:
            for path in sorted(self.project.root.glob(f"docs/{language.code}/**/[!.~]*.md")):
                with suppress(BuildError):  # rendering reports an unreadable page
                    for name in dict.fromkeys(SNIPPET_NAME.findall(self.project.read_text(path))):
                        if name in self.project.snippets:
                            self.scheduler.submit_snippet(name)

    def _print_books(self) -> dict[str, bytes]:
        with ThreadPoolExecutor() as pool:
            futures = {
                prefix + BOOK_PATH: pool.submit(pdf.create_pdf, html, title, self.chromium)
                for prefix, (title, html) in self.book_sources.items()
            }
        return {path: future.result() for path, future in futures.items()}

    def finish(self) -> None:
        """Raise one `BuildError` for all the errors of the build, or else publish the site."""
        with self.errors.collect():
            self._runtime.result()
        pages = [page for language_pages in self.pages.values() for page in language_pages]
        files = publisher.read_directory(self.staging_directory)
        for page in pages:
            files |= page.record.files
        later_paths = [ZIP_PATH, *(prefix + BOOK_PATH for prefix in self.book_sources)]
        LinkChecker(pages, files | dict.fromkeys(later_paths, b"")).check_pages(self.errors)
        self.errors.raise_if_any()
        files |= self._print_books()
        if archive.is_archive_linked(pages):
            files[ZIP_PATH] = archive.create_archive(files, pages)
        publisher.publish_site(files, self.site_directory)

    def close(self) -> None:
        self.scheduler.close()
        self._temporary_directory.cleanup()
