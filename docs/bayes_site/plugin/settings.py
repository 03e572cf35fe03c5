"""The plugin's settings, and its requirements of the rest of mkdocs.yml."""

from collections.abc import Iterator
from pathlib import Path

from mkdocs.config import Config, config_options
from mkdocs.config.defaults import MkDocsConfig

from bayes_site.errors import BuildError
from bayes_site.execution.scheduler import Limits
from bayes_site.project import DEFAULT_LANGUAGES, Project

CHROMIUM_KEY = "book_chromium"  # in `extra`; the `book` command sets it


class BayesConfig(Config):
    languages = config_options.ListOfItems(
        config_options.Type(str), default=list(DEFAULT_LANGUAGES)
    )
    snippet_seconds = config_options.Type((int, float), default=Limits.snippet_seconds)
    lab_seconds = config_options.Type((int, float), default=Limits.lab_seconds)
    printed_characters = config_options.Type(int, default=Limits.printed_characters)


def get_limits(settings: BayesConfig) -> Limits:
    return Limits(
        settings["snippet_seconds"], settings["lab_seconds"], settings.printed_characters
    )


def check_settings(config: MkDocsConfig, project: Project) -> Iterator[BuildError]:
    """Yield an error for each setting that the build cannot work with."""
    if "markdown-exec" not in config.plugins:
        yield BuildError("plugins must include markdown-exec", near="plugins:")
    if not config.mdx_configs.get("pymdownx.arithmatex", {}).get("generic"):
        message = "markdown_extensions must include pymdownx.arithmatex, with generic: true"
        yield BuildError(message, near="markdown_extensions:")
    codes = list(project.language_codes)
    source_directory = Path(config.docs_dir).resolve()
    if not codes or len(set(codes)) < len(codes) or codes[0] != source_directory.name:
        yield BuildError(
            f"languages is {codes}; expected distinct codes, of which the first names docs_dir, "
            f"'{source_directory.name}'",
            near="languages:",
        )
    for code in codes:
        if not (project.root / "docs" / code).is_dir():
            message = f"the language '{code}' needs the directory docs/{code}/"
            yield BuildError(message, near="languages:")
        translations = (
            Path(path, f"partials/languages/{code}.html") for path in config.theme.dirs
        )
        if not any(path.is_file() for path in translations):
            message = f"Material has no language '{code}'; expected a code such as de or zh-TW"
            yield BuildError(message, near="languages:")
