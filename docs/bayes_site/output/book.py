"""Lay out the course as one HTML document for print, with the theme's partials/book.html."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin

from bs4 import BeautifulSoup, Tag
from jinja2 import Template

from bayes_site.output.site_page import SitePage

SCREEN_ONLY_SELECTOR = (
    "form, button, input, output, script, [hidden], .headerlink, .script, .progress, "
    ".needs-book, .needs-zip, p:has(> .start)"
)
MAX_UNBROKEN_LISTING_LINES = 20
SITE_ROOT = "/site/"  # an arbitrary base, against which relative links are resolved


class AppendixEntry(NamedTuple):
    """A hint or a solution, which is printed at the back."""

    kind: str
    id: str
    exercise_title: Tag
    body: str


@dataclass
class Chapter:
    page: SitePage
    key: str  # the prefix of all its ids
    body: BeautifulSoup
    appendix: list[AppendixEntry] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.body.h1.text if self.body.h1 else self.page.title

    @property
    def number(self) -> int | None:
        return self.page.course_page.number if self.page.course_page else None


def _rewrite_links(chapter: Chapter, keys: dict[str, str], site_url: str) -> None:
    """Point links into the book, or else at `site_url`. Without that, they become plain text."""
    page_url = chapter.page.url
    for link in chapter.body.find_all(href=True):
        url = urljoin(SITE_ROOT + page_url, str(link["href"]))
        path, _, anchor = url.removeprefix(SITE_ROOT).partition("#")
        # Of the home page, only the preface is in the book.
        if path in keys and (path or not anchor or chapter.body.find(id=f"index.{anchor}")):
            link["href"] = f"#{keys[path]}.{anchor}" if anchor else f"#{keys[path]}"
        elif site_url or not url.startswith("/"):
            link["href"] = urljoin(site_url + page_url, str(link["href"]))
        else:
            link.unwrap()


def _expand_details(chapter: Chapter) -> None:
    """Open each fold, and move hints and solutions to the appendix."""
    for index, details in enumerate(chapter.body("details")):
        details["open"] = ""
        kind, summary = " ".join(details.get_attribute_list("class")), details("summary")[0]
        exercise = details.find_parent(class_="exercise")
        if kind in ("hint", "solution") and exercise and (title := exercise.p):
            anchor = f"{chapter.key}-{index}"
            pointer = chapter.body.new_tag(
                "a", href=f"#{anchor}", string=summary.extract().text, attrs={"class": "pointer"}
            )
            title["id"] = title.get("id") or f"{anchor}-exercise"
            body = details.replace_with(pointer).decode_contents()
            chapter.appendix.append(AppendixEntry(kind, anchor, title, body))
        elif details.text.split() == summary.text.split():
            details.extract()  # it held only complete scripts


def _create_chapter(page: SitePage, keys: dict[str, str], root_url: str, site_url: str) -> Chapter:
    key = keys[page.url]
    content = page.record.html if page.url else page.record.html.partition("<h2")[0]
    body = BeautifulSoup(re.sub(r"(<[^<>]*url\(#)", rf"\1{key}.", content), "html.parser")
    for control in body.select(SCREEN_ONLY_SELECTOR):
        control.extract()
    for tag in body.find_all(id=True):
        tag["id"] = f"{key}.{tag['id']}"
    for tag in body.find_all(src=True):
        tag["src"] = urljoin(f"{root_url}/{page.url}", str(tag["src"]))
    for listing in body("pre"):
        is_long = listing.text.count("\n") > MAX_UNBROKEN_LISTING_LINES
        listing["class"] = "long" if is_long else "short"
    chapter = Chapter(page, key, body)
    _rewrite_links(chapter, keys, site_url)
    _expand_details(chapter)
    return chapter


def render_book(pages: list[SitePage], template: Template, config: Any) -> str:
    """Render one language's book. `pages` are in the order of `nav`; `config` is MkDocs'."""
    pages = [page for page in pages if page.course_page and page.course_page.is_in_book]
    keys = {page.url: page.url.strip("/").replace("/", ".") or "index" for page in pages}
    root_url = Path(config.site_dir).as_uri()
    chapters = [_create_chapter(page, keys, root_url, config.site_url or "") for page in pages]
    return template.render(chapters=chapters, config=config, root=root_url)
