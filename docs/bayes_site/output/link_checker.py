"""Check that each link and embedded file of each page exists in the site."""

import posixpath
from collections.abc import Mapping
from urllib.parse import unquote, urlsplit

from bayes_site.errors import BuildError, ErrorLog
from bayes_site.markdown.document import parse_html
from bayes_site.markdown.record import get_anchors
from bayes_site.models import Link
from bayes_site.output.site_page import SitePage


class LinkChecker:
    def __init__(self, pages: list[SitePage], files: Mapping[str, bytes]) -> None:
        """`files` holds every file of the site, by path."""
        self._pages = pages
        self._records = {page.output_path: page.record for page in pages}
        self._files = files

    def check_pages(self, errors: ErrorLog) -> None:
        for page in self._pages:
            for link in dict.fromkeys(page.record.links):
                try:
                    self._check_link(link, page.output_path)
                except BuildError as error:
                    errors.add(error, page.record.source_file, page.record.source_text)

    def _has_anchor(self, path: str, anchor: str) -> bool:
        record = self._records.get(path)
        if record and (anchor in record.anchors or not record.is_complete):
            return True
        # The anchor may be in the theme's part of the page, or in a static HTML file.
        document = parse_html(self._files[path].decode(errors="replace"))
        return any(anchor in get_anchors(element) for element in document.walk())

    def _find_target(self, page_path: str, url_path: str) -> str | None:
        if not url_path:
            return page_path
        path = posixpath.join(posixpath.dirname(page_path), unquote(url_path))
        candidates = map(posixpath.normpath, [path, posixpath.join(path, "index.html")])
        return next((candidate for candidate in candidates if candidate in self._files), None)

    def _check_link(self, link: Link, page_path: str) -> None:
        try:
            url = urlsplit(link.url)
        except ValueError as error:
            raise BuildError(f"invalid link '{link.url}': {error}", near=link.url) from None
        has_drive_letter = len(url.scheme) == 1
        if has_drive_letter or url.scheme in ("file", "attachment") or link.url.startswith("\\"):
            message = f"'{link.url}' is on one computer only: put the file beside the pages"
            raise BuildError(message, near=link.source_hint)
        if url.scheme or url.netloc:
            return
        if url.path.startswith("/"):
            message = f"the link '{link.url}' breaks under a sub-path: make it relative"
            raise BuildError(message, near=link.url)
        if not (target := self._find_target(page_path, url.path)):
            raise BuildError(f"broken link '{link.url}'", near=link.source_hint)
        anchor = unquote(url.fragment)
        if anchor and target.endswith(".html") and not self._has_anchor(target, anchor):
            name = target.removesuffix("index.html") or "the home page"
            raise BuildError(f"broken anchor: {name} has no '#{anchor}'", near=f"#{anchor}")
