"""Render one page. Its Markdown is parsed once, and its HTML once."""

from collections.abc import Callable

from bayes_site.errors import BuildError
from bayes_site.markdown import lint
from bayes_site.markdown.context import PageContext
from bayes_site.markdown.document import Element, parse_html
from bayes_site.markdown.extension import SiteExtension
from bayes_site.markdown.glossary import mark_terms
from bayes_site.markdown.interpolation import interpolate_document
from bayes_site.markdown.optional_content import resolve_optional_content
from bayes_site.markdown.record import create_record
from bayes_site.markdown.scanner import scan_markdown
from bayes_site.models import PageRecord


class PageSource:
    """The Markdown of an ordinary page. A lab overrides both methods."""

    def __init__(self, markdown: str) -> None:
        self._markdown = markdown  # the end of the page's file, after its front matter

    def scan(self, page: PageContext) -> str:
        """Return the text for Python-Markdown."""
        first_line = page.source_text.count("\n") - self._markdown.count("\n") + 1
        return scan_markdown(self._markdown, page, max(first_line, 1))

    def insert_cells(self, document: Element) -> Element:
        """Return `document` with the content that must not pass through the page's syntax."""
        return document


def _validate_styles(page: PageContext) -> None:
    styles = page.front_matter.get("styles", [])
    if styles == []:
        return
    names = sorted(path.stem for path in page.project.root.glob("docs/theme/styles/*.css"))
    if not isinstance(styles, list) or any(style not in names for style in styles):
        del page.front_matter["styles"]  # or the template would fail before the report
        message = f"styles is a list, from [{', '.join(names)}]; got {styles!r}"
        page.report(BuildError(message, near="styles:"))


def render_page(
    source: PageSource,
    page: PageContext,
    extension: SiteExtension,
    convert: Callable[[str], str] | None = None,
) -> PageRecord:
    """Render `source`, adding each error to the site's log.

    `convert` runs Python-Markdown with `extension`. MkDocs supplies one that also resolves links.
    """
    convert = convert or extension.create_parser().convert
    with page.collect_errors(), page.cleanup, extension.activate(page):
        for error in lint.check_front_matter(page):
            page.report(error)
        _validate_styles(page)
        document = parse_html(convert(source.scan(page)))
        for error in lint.check_document(document, page):
            page.report(error)
        interpolate_document(document, page)
        resolve_optional_content(document, page)
        if page.front_matter.get("terms", True) and page.is_translated:
            mark_terms(document, page.site.glossary)
        return create_record(source.insert_cells(document), page)
    return PageRecord(page.source_file, page.source_text, page.is_translated, is_complete=False)
