"""MkDocs' events.

MkDocs builds the source language into a staging directory. Its last event runs MkDocs again for
each translation, then checks the whole site, and only then changes the site directory.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort, PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from bayes_site.errors import BuildError
from bayes_site.i18n import Language
from bayes_site.plugin import dev_server
from bayes_site.plugin.build_session import BuildSession
from bayes_site.plugin.language_build import LanguageBuild
from bayes_site.plugin.settings import BayesConfig

log = logging.getLogger("mkdocs.plugins.bayes")

TRANSLATION_KEY = "translation"  # in `extra`: the language of a nested run of MkDocs


@contextmanager
def abort_on_build_error() -> Iterator[None]:
    """Stop MkDocs with the error's message and no traceback, at any log level."""
    try:
        yield
    except BuildError as error:
        raise PluginError(str(error)) from None


class BayesPlugin(BasePlugin[BayesConfig]):
    """Because it defines `on_startup`, MkDocs keeps one instance for all its runs."""

    def __init__(self) -> None:
        self._is_serving = False
        self._session: BuildSession | None = None  # the current one, or else the last
        self._build: LanguageBuild  # of the language that MkDocs is building

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._is_serving = command == "serve"

    @event_priority(-100)  # after markdown-exec, so that this plugin's fences take precedence
    def on_config(self, config: MkDocsConfig) -> None:
        language = config.extra.get(TRANSLATION_KEY)
        if not isinstance(language, Language):
            if self._is_serving:
                config.site_url = dev_server.bracket_ipv6_host(config)
            with abort_on_build_error():
                self._session = BuildSession(
                    config, self.config, self._session, is_serving=self._is_serving
                )
            language = self._session.languages[0]
            config.site_dir = str(self._session.staging_directory)
        assert self._session is not None
        self._build = LanguageBuild(self._session, language, config)

    @event_priority(50)  # before mkdocs-jupyter looks for notebooks
    def on_files(self, files: Files, *, config: MkDocsConfig) -> None:
        self._build.prepare_files(files)

    def on_nav(self, nav: Navigation, *, config: MkDocsConfig, files: Files) -> None:
        self._build.prepare_navigation(nav, files)

    @event_priority(-50)  # after mkdocs-jupyter has installed its own `render`
    def on_pre_page(self, page: Page, *, config: MkDocsConfig, files: Files) -> None:
        self._build.prepare_page(page)

    def on_env(self, env: Environment, *, config: MkDocsConfig, files: Files) -> None:
        self._build.write_site_data(env, files)

    def on_page_context(
        self, context: Any, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        context.update(self._build.get_template_variables(page))

    @event_priority(100)
    def on_post_page(self, output: str, *, page: Page, config: MkDocsConfig) -> str:
        return self._build.cache_output(page, output)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        Path(config.site_dir, "sitemap.xml.gz").unlink(missing_ok=True)  # it holds the date
        if TRANSLATION_KEY in config.extra:
            return
        session = self._session
        assert session is not None
        for language in session.languages[1:]:
            _build_translation(session, language, config)
        with abort_on_build_error():
            session.finish()
        session.close()
        log.info("The site is in %s", session.site_directory)
        config.site_dir = str(session.site_directory)

    def on_build_error(self, *, error: Exception) -> None:
        if self._session:
            self._session.close()
        if isinstance(error, OSError):  # such as a full disk
            log.error(error)
            raise Abort("Aborted!")

    def on_serve(
        self, server: LiveReloadServer, *, config: MkDocsConfig, builder: Callable[[], None]
    ) -> None:
        assert self._session is not None
        dev_server.install_error_overlay(server, builder)
        # MkDocs watches the source language itself.
        translations = [f"docs/{language.code}" for language in self._session.languages[1:]]
        for directory in [*translations, "docs/theme", "snippets"]:
            server.watch(str(self._session.project.root / directory))


def _build_translation(session: BuildSession, language: Language, source: MkDocsConfig) -> None:
    config = load_config(
        source.config_file_path,
        docs_dir=str(session.project.root / "docs" / language.code),
        site_dir=str(session.staging_directory / language.code),
        site_url=source.site_url and source.site_url + language.url_prefix,
        use_directory_urls=source.use_directory_urls,
        strict=source.strict,
    )
    config.extra[TRANSLATION_KEY] = language
    build(config)
