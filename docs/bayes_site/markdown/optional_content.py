"""Paragraphs that need what a build may lack: the book, the zip, or Python in the page."""

import posixpath
import re

from bayes_site.errors import BuildError
from bayes_site.markdown.context import PageContext
from bayes_site.markdown.document import Element

ARCHIVE_NAME = "bayes-by-example"
BOOK_PATH = f"downloads/{ARCHIVE_NAME}.pdf"  # in each language's directory
ZIP_PATH = f"downloads/{ARCHIVE_NAME}.zip"  # in the site's root
DOWNLOAD_URL = re.compile(rf"(?:\.\./|[\w-]+/)*downloads/{ARCHIVE_NAME}\.(pdf|zip)")
REQUIREMENTS = ("book", "zip", "python")


def get_requirement(element: Element) -> str | None:
    """Return NAME, if `element` is a paragraph or list item with the class `needs-NAME`."""
    if element.tag not in ("p", "li"):
        return None
    return next((name for name in REQUIREMENTS if f"needs-{name}" in element.classes), None)


def _is_available(requirement: str | None, page: PageContext) -> bool:
    if requirement == "python":
        return bool(page.site.get_runtime_files())
    return requirement is None or requirement in page.site.optional_outputs


def _resolve_link(link: Element, download: re.Match[str], page: PageContext) -> None:
    """MkDocs does not know the book or the zip, so it leaves their links as they are written."""
    if download[1] == "zip":
        path = page.language.site_root + ZIP_PATH
    else:
        path = posixpath.normpath(posixpath.join(page.path, "..", download[0]))
    url = page.root_url + path + download.string[download.end() :]
    link.start_tag = link.start_tag.replace(download.string, url, 1)
    link.attributes["href"] = url


def resolve_optional_content(parent: Element, page: PageContext, is_marked: bool = False) -> None:
    """Remove the paragraphs that this build cannot support, and resolve the others' links."""
    for element in parent.child_elements:
        requirement = get_requirement(element)
        if not _is_available(requirement, page):
            parent.children.remove(element)
            continue
        if download := DOWNLOAD_URL.match(element.attributes.get("href", "")):
            if is_marked:
                _resolve_link(element, download, page)
            else:
                message = "mark this link's paragraph { .needs-book } or { .needs-zip }"
                page.report(BuildError(message, near=download[0]))
                del element.attributes["href"]  # or the link checker would report it again
        resolve_optional_content(element, page, is_marked or requirement is not None)
