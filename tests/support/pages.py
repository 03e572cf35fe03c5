"""The site's pages, found on disk so that none is forgotten."""

import ast
import functools
import io
import json
import re
from contextlib import redirect_stdout

import yaml
from bs4 import BeautifulSoup

from bayes_site.course import NavEntry, load_course
from bayes_site.errors import ErrorLog
from bayes_site.i18n import load_languages, read_messages
from bayes_site.project import Project
from tests.running import ROOT

SLUGS = sorted(
    path.relative_to(ROOT / "docs/en").with_suffix("").as_posix()
    for path in ROOT.glob("docs/en/**/*.md")
    if ".ipynb_checkpoints" not in path.parts
)


def _list_nav_entries(item, is_in_section=False):
    if isinstance(item, str):
        yield NavEntry(item, is_in_section)
    for child in item if isinstance(item, list) else []:
        (child,) = child.values() if isinstance(child, dict) else [child]
        yield from _list_nav_entries(child, is_in_section or isinstance(child, list))


SETTINGS = yaml.load((ROOT / "mkdocs.yml").read_text(encoding="utf-8"), yaml.BaseLoader)
COURSE = load_course(Project(ROOT), _list_nav_entries(SETTINGS["nav"]), ErrorLog())
LESSONS = sorted(lesson.path.removesuffix(".md") for lesson in COURSE.lessons)
TRANSLATED = [slug for slug in SLUGS if (ROOT / f"docs/zh/{slug}.md").exists()]
EXPLORER = re.compile(r'snippet="(\w+)" show="explorer".*?\nresult: (.*?)\n(?! )', re.DOTALL)
PROGRESS_STORE = 'window[Symbol.for("bayes-by-example.progress")]'  # a JavaScript expression
LAYOUT_ERRORS = (ROOT / "tests/support/layout_errors.js").read_text(encoding="utf-8")


def load_project_languages(project):
    errors = ErrorLog()
    languages = load_languages(project, read_messages(project, errors), errors)
    errors.raise_if_any()
    return languages


def read_source(slug, language="en"):
    return (ROOT / f"docs/{language}/{slug}.md").read_text(encoding="utf-8-sig")


def get_page_url(slug, language="en"):
    return ("zh/" if language == "zh" else "") + f"{slug}/".removesuffix("index/")


@functools.cache
def read_article(site, slug, language="en"):
    text = (site / get_page_url(slug, language) / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(text[text.index("<article") : text.index("</article>")], "html.parser")


def read_data_script(file):
    """What a data script, such as an explorer's states, gives to its page."""
    return json.loads(file.read_text(encoding="utf-8").partition("=")[2].rstrip(";\n"))


def read_programs(site, slug, language="en"):
    for box in read_article(site, slug, language).select(".runnable"):
        file = site / get_page_url(slug, language) / box["data-program"]
        yield box, json.loads(file.read_text(encoding="utf-8"))


def run_in_cpython(program):
    source = "\n".join(program[part] for part in ("before", "code", "after"))
    with redirect_stdout(io.StringIO()) as printed:
        exec(source, {"__name__": "__main__"})
    return printed.getvalue()


def strip_comments(code):
    """Python without its comments and docstrings, which are all that a translation may change."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = ""
    return ast.unparse(tree)


ADDRESSES = [get_page_url(slug) for slug in SLUGS] + [
    get_page_url(slug, "zh") for slug in TRANSLATED
]
