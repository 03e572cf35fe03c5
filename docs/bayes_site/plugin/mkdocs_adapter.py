"""Every use of a part of MkDocs, or of its plugins, that is not a public interface.

Check each function here when upgrading MkDocs or mkdocs-jupyter.
"""

import functools
import json
import logging
from collections.abc import Callable
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file

from bayes_site.environment import override_environment
from bayes_site.errors import BuildError
from bayes_site.notebooks.exporter import create_notebook

type Render = Callable[[MkDocsConfig, Files], None]


def replace_render(page: Page, render: Callable[[Page, Render, Files], None]) -> None:
    """Have MkDocs call `render`, with the method that it replaces. No event can skip parsing."""
    original = page.render
    page.render = lambda config, files: render(page, original, files)  # type: ignore[method-assign]


def convert_markdown(page: Page, config: MkDocsConfig, files: Files, markdown: str) -> str:
    """Convert `markdown` as MkDocs does, which resolves links and sets `toc` and `title`."""
    page.markdown = markdown
    Page.render(page, config, files)
    return page.content or ""


def restore_page(page: Page, content: str, toc: Any, title: str | None) -> None:
    page.content, page.toc, page.title = content, toc, title


def use_template_environment(config: MkDocsConfig, environment: Environment) -> None:
    """Replace the environment before MkDocs lists its templates. `on_env` comes too late."""
    config.theme.get_env = lambda: environment  # type: ignore[method-assign]


def limit_template_listing(environment: Environment, names: list[str]) -> None:
    assert environment.loader is not None
    environment.loader.list_templates = names.copy  # type: ignore[method-assign]


def disable_mathjax_loader(config: MkDocsConfig) -> None:
    """With any version but 2, mkdocs-jupyter adds a script from a CDN to every page."""
    if plugin := config.plugins.get("mkdocs-jupyter"):
        plugin.config["mathjax_version"] = 2


def redirect_notebook_file(file: File, header: str, notebook_path: Path) -> None:
    """Have MkDocs read the front matter in `header`, and mkdocs-jupyter read `notebook_path`."""
    file.content_string = header
    file.abs_src_path = str(notebook_path)
    # mkdocs-jupyter reads metadata from this path before the executed notebook is written to it.
    write_file(json.dumps(create_notebook([])).encode(), file.abs_src_path)


def render_notebook(
    page: Page, jupyter_render: Render, config: MkDocsConfig, files: Files, notebook: str
) -> str:
    """Convert the JSON `notebook` to HTML, with the `page.render` that mkdocs-jupyter installs."""
    write_file(notebook.encode(), page.file.abs_src_path or "")
    with override_environment({"JUPYTER_NO_CONFIG": "1"}):  # ignore the author's own settings
        jupyter_render(config, files)
    if "jupyter-wrapper" not in (page.content or ""):
        raise BuildError("a lab needs the mkdocs-jupyter plugin, in mkdocs.yml")
    return page.content or ""


def replace_builder(server: LiveReloadServer, builder: Callable[[], None]) -> None:
    @functools.wraps(builder)
    def rebuild() -> None:
        # MkDocs logs each distinct message only once, which would hide a repeated error.
        logging.getLogger("mkdocs.commands.build").filters.clear()
        builder()

    server.builder = rebuild
