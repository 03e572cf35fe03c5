"""One run of MkDocs, which builds one language of a session."""

import functools
import posixpath
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.utils import get_relative_url, write_file

from bayes_site.course import GLOSSARY_PATH, NavEntry, load_course
from bayes_site.errors import BuildError, UnknownNameError
from bayes_site.i18n import MESSAGES_FILE, Language
from bayes_site.markdown.context import PageContext, SiteContext
from bayes_site.markdown.extension import SiteExtension
from bayes_site.markdown.glossary import parse_glossary
from bayes_site.markdown.renderer import PageSource, render_page
from bayes_site.models import compute_hash
from bayes_site.notebooks import reader
from bayes_site.notebooks.renderer import LabSource
from bayes_site.output import book, search_index
from bayes_site.output.site_page import SitePage
from bayes_site.plugin import mkdocs_adapter, site_files
from bayes_site.plugin.build_session import BuildSession
from bayes_site.plugin.page_cache import EMPTY_TEMPLATE, CachedPage, create_template_environment

COURSE_SCRIPT_PATH = "assets/course.js"


class LanguageBuild:
    """MkDocs' events call the public methods, in the order in which they are defined."""

    def __init__(self, session: BuildSession, language: Language, config: MkDocsConfig) -> None:
        self._session = session
        self._project = session.project
        self._language = language
        self._config = config
        self._site = SiteContext(
            session.scheduler,
            language,
            session.errors,
            optional_outputs=session.optional_outputs,
            get_runtime_files=session.get_runtime_files,
        )
        self._extension = SiteExtension(config.markdown_extensions, config.mdx_configs)
        self._lab_prose_paths: dict[str, Path] = {}
        self._nav_pages: list[Page] = []
        self._shared_input_hash = ""
        self._configure_theme()

    def _configure_theme(self) -> None:
        config, messages = self._config, self._language.messages
        config.site_name = messages["site_name"]
        config.site_description = messages["site_description"]
        config.extra.update(
            language=self._language.code,
            words=messages,
            current_language=self._language,
            languages=self._session.languages,
        )
        environment = self._session.page_cache.get_or_compute(
            "templates",
            (config.theme.dirs, str(config.theme.locale), self._session.theme_hash),
            lambda: create_template_environment(config.theme),
        )
        mkdocs_adapter.use_template_environment(config, environment)
        mkdocs_adapter.disable_mathjax_loader(config)
        config.theme["language"] = self._language.code
        palette = config.theme.get("palette") or []
        for option in palette if isinstance(palette, list) else [palette]:
            if (toggle := option.get("toggle")) and "name" in toggle:
                toggle["name"] = messages.get(toggle["name"], toggle["name"])

    def prepare_files(self, files: Files) -> None:
        session, config = self._session, self._config
        if self._language.is_source:
            session.source_files = site_files.get_content_files(files, config)
        site_files.prepare_theme_files(files, config, session.page_cache, session.theme_hash)
        if not self._language.is_source:
            site_files.add_untranslated_files(
                files, config, session.source_files, self._project, session.errors
            )
        self._lab_prose_paths = site_files.take_lab_prose(files, session.labs)
        if glossary := files.get_file_from_path(GLOSSARY_PATH):
            path = Path(glossary.abs_src_path or "")
            with session.errors.collect():
                source, file = self._project.read_text(path), self._project.get_relative_path(path)
                self._site.glossary = parse_glossary(source, file, session.errors)

    def prepare_navigation(self, nav: Navigation, files: Files) -> None:
        session = self._session
        self._nav_pages = nav.pages
        self._translate_sections(nav.items, files)
        if self._language.is_source:
            entries = [NavEntry(page.file.src_uri, bool(page.parent)) for page in nav.pages]
            entries += [NavEntry(file.src_uri, False) for file in files.documentation_pages()]
            session.course = load_course(self._project, entries, session.errors)
        self._site.course = session.course
        for lab_path, prose_path in self._lab_prose_paths.items():
            header = ""
            with session.errors.collect():
                header = self._project.read_header(prose_path)
            notebook_path = session.notebook_directory / f"{prose_path.stem}.ipynb"
            mkdocs_adapter.redirect_notebook_file(files.src_uris[lab_path], header, notebook_path)
        self._shared_input_hash = compute_hash(
            sorted(files.src_uris),
            self._site.glossary,
            self._language.messages,
            self._language.code_catalogue,
            session.course,
            sorted(session.optional_outputs),
            session.runtime_mode,
            session.config_text,
            self._config.use_directory_urls,
        )

    def _translate_sections(self, items: Iterable[StructureItem], files: Files) -> None:
        session, messages = self._session, self._language.messages
        for item in items:
            with session.errors.collect(session.config_file, session.config_text):
                if isinstance(item, Section):
                    self._translate_sections(item.children, files)
                    if item.title.startswith("part_") and item.title not in messages:
                        raise BuildError(f"add {item.title} to {MESSAGES_FILE}", near=item.title)
                    item.title = messages.get(item.title, item.title)
                elif isinstance(item, Link) and "://" not in item.url:
                    raise UnknownNameError("page", item.url, files.src_uris)

    def _get_source_path(self, page: Page) -> Path:
        return self._lab_prose_paths.get(page.file.src_uri) or Path(page.file.abs_src_path or "")

    def prepare_page(self, page: Page) -> None:
        source_file, source_text = "", ""
        if page.file.abs_src_path:
            path = self._get_source_path(page)
            source_file = self._project.get_relative_path(path)
            try:
                source_text = self._project.read_text(path)
            except BuildError as error:
                self._session.errors.add(error)
                page.file.content_string = ""  # or MkDocs would stop at the same error
        else:  # another plugin generated it
            source_file = f"docs/{self._language.code}/{page.file.src_uri}"
            source_text = page.file.content_string
        root_url = get_relative_url(".", page.file.url).rstrip("/") + "/"
        context = PageContext(self._site, page.file.src_uri, source_file, source_text, root_url)
        mkdocs_adapter.replace_render(page, functools.partial(self._render_page, context))

    def _render_page(
        self, context: PageContext, page: Page, default_render: mkdocs_adapter.Render, files: Files
    ) -> None:
        session = self._session
        lab = next((path for path in session.labs if f"labs/{path.name}" == context.path), None)
        input_hash = compute_hash(
            self._shared_input_hash,
            context.source_file,
            context.source_text,
            lab and self._project.read_text(lab),
        )
        key = self._language.code, context.path
        cached = session.page_cache.pages.get(key)
        if not (cached and cached.is_current(input_hash, session.scheduler)):
            context.front_matter = page.meta  # type: ignore[assignment]
            source = PageSource(page.markdown or "")
            if lab:
                source = self._create_lab_source(lab, page, default_render, files)
            elif reader.is_jupytext(context.source_text):
                message = f"a notebook runs only in {self._project.labs_directory}/"
                context.report(BuildError(message, near="jupyter:"))
            convert = functools.partial(mkdocs_adapter.convert_markdown, page, self._config, files)
            record = render_page(source, context, self._extension, convert)
            valid_hash = input_hash if context.is_cacheable else None
            cached = CachedPage(valid_hash, context.job_hashes, record, page.toc, page.title)
            session.page_cache.pages[key] = cached
        mkdocs_adapter.restore_page(page, cached.record.html, cached.toc, cached.title)

    def _create_lab_source(
        self, lab: Path, page: Page, jupyter_render: mkdocs_adapter.Render, files: Files
    ) -> LabSource:
        def resolve_url(url: str) -> str:
            path, separator, anchor = url.partition("#")
            target = files.get_file_from_path(posixpath.normpath(f"labs/{unquote(path)}"))
            resolved = target.url_relative_to(page.file) if target else path
            return resolved + separator + (anchor if path else anchor.lower())

        render_notebook = functools.partial(
            mkdocs_adapter.render_notebook, page, jupyter_render, self._config, files
        )
        lab_names = list(map(reader.get_lab_name, self._session.labs))
        return LabSource(lab, lab_names, render_notebook, resolve_url)

    def _get_cached_page(self, page: Page) -> CachedPage:
        return self._session.page_cache.pages[self._language.code, page.file.src_uri]

    def _create_site_page(self, page: Page) -> SitePage:
        return SitePage(
            url=page.url,
            output_path=self._language.url_prefix + page.file.dest_uri,
            title=page.title or "",
            part_title=page.parent.title if page.parent else "",
            front_matter=dict(page.meta),
            record=self._get_cached_page(page).record,
            course_page=self._session.course.pages.get(page.file.src_uri),
        )

    def write_site_data(self, environment: Environment, files: Files) -> None:
        """Write what depends on all the pages, and mark the pages whose output is cached."""
        session, config = self._session, self._config
        pages = [file.page for file in files if file.page and file.page.content is not None]
        site_pages = {page.file.src_uri: self._create_site_page(page) for page in pages}
        nav_paths = dict.fromkeys(page.file.src_uri for page in self._nav_pages)
        nav_pages = [site_pages[path] for path in nav_paths if path in site_pages]
        session.pages[self._language.code] = list(site_pages.values())

        navigation = [(page.url, page.title, page.meta) for page in self._nav_pages]
        layout_hash = compute_hash(navigation, config.site_url, session.theme_hash)
        for page in pages:
            cached = self._get_cached_page(page)
            if cached.layout_hash != layout_hash:
                cached.layout_hash, cached.output = layout_hash, ""
            if cached.output:
                page.meta["template"] = EMPTY_TEMPLATE

        source_pages = session.pages[self._project.source_language]
        index = search_index.create_search_index(
            list(site_pages.values()), [] if self._language.is_source else source_pages
        )
        write_file(index, f"{config.site_dir}/{search_index.INDEX_PATH}")
        script = environment.get_template("partials/course.js.jinja").render(pages=nav_pages)
        write_file(script.encode(), f"{config.site_dir}/{COURSE_SCRIPT_PATH}")
        if session.chromium:
            template = environment.get_template("partials/book.html")
            html = book.render_book(nav_pages, template, config)
            session.book_sources[self._language.url_prefix] = config.site_name, html

    def get_template_variables(self, page: Page) -> dict[str, Any]:
        course = self._session.course
        return {
            "record": self._get_cached_page(page).record,
            "course": course,
            "course_page": course.pages.get(page.file.src_uri),
        }

    def cache_output(self, page: Page, output: str) -> str:
        """Store a page's templated `output`. If that is empty, return the stored output."""
        cached = self._get_cached_page(page)
        cached.output = output or cached.output
        return cached.output
