"""Choose and minify the theme's scripts, stylesheets and other static files."""

import re
from pathlib import Path

from jinja2.ext import Extension

from bayes_site.project import PACKAGE_DIRECTORY

# Unused files, and those that templates inline.
UNPUBLISHED_THEME_FILE = re.compile(
    r"^(assets/javascripts/\w+/|assets/stylesheets/palette\.|styles/|partials/)|\.(yml|map)$"
)
THEME_SCRIPT = re.compile(r"assets/[\w-]+\.js")
MATERIAL_STYLESHEET_PREFIX = "assets/stylesheets/main."
CSS_RULE = re.compile(r"([^{}]+)(\{[^{}]*\})")
CSS_ICON = re.compile(r'(--[\w-]+):url\("data:[^"]*"\);?')
INDENT_OR_COMMENT = re.compile(r"^[ \t]*(/\*\*?[^*]*\*/$|// .*)?", re.MULTILINE)


def remove_unused_css(css: str, unused_fragments: list[str]) -> str:
    """Remove each selector that contains one of `unused_fragments`, and then unused icons."""

    def filter_rule(rule: re.Match[str]) -> str:
        selectors = [
            selector
            for selector in re.split(r",(?![^(]*\))", rule[1])
            if not any(fragment in selector for fragment in unused_fragments)
        ]
        return ",".join(selectors) + rule[2] if selectors else ""

    css = CSS_RULE.sub(filter_rule, css)
    return CSS_ICON.sub(lambda icon: icon[0] if f"var({icon[1]})" in css else "", css)


def minify_source(source: str) -> str:
    """Remove indentation and whole-line comments from a script, stylesheet or template."""
    return INDENT_OR_COMMENT.sub("", source)


class MinifyTemplates(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return minify_source(source)


def is_published(theme_path: str) -> bool:
    return not UNPUBLISHED_THEME_FILE.search(theme_path)


def process_theme_file(theme_path: str, source: Path, unused_css: list[str]) -> str | None:
    """Return the text to publish at `theme_path`, or None to copy `source` unchanged."""
    if theme_path.startswith(MATERIAL_STYLESHEET_PREFIX):
        return remove_unused_css(source.read_text(encoding="utf-8-sig"), unused_css)
    if THEME_SCRIPT.fullmatch(theme_path):
        return minify_source(source.read_text(encoding="utf-8-sig"))
    return None


def find_extra_assets(theme_directory: Path) -> dict[str, Path]:
    """Return the in-page Python's modules by path in the site. MkDocs omits a theme's Python."""
    paths = [*theme_directory.glob("assets/python/*.py"), PACKAGE_DIRECTORY / "translation.py"]
    return {f"assets/python/{path.name}": path for path in paths}
