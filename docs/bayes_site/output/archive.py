"""Pack the site as a zip file that works from disk."""

import io
import posixpath
import zipfile

from bayes_site.markdown.optional_content import ARCHIVE_NAME, ZIP_PATH
from bayes_site.output.site_page import SitePage

COMPRESSED_SUFFIXES = (".bin", ".woff2", ".png", ".jpg")
UNIX_SYSTEM = 3
UNIX_FILE_MODE = 0o100644


def is_archive_linked(pages: list[SitePage]) -> bool:
    return any(link.url.endswith(ZIP_PATH) for page in pages for link in page.record.links)


def create_archive(files: dict[str, bytes], pages: list[SitePage]) -> bytes:
    """Return `files` in one directory, without the 404 pages and the links to the zip itself.

    Dates and modes are fixed, so that every system produces the same bytes.
    """
    files = dict(files)
    for page in pages:
        for paragraph in page.record.online_only_html:
            files[page.output_path] = files[page.output_path].replace(paragraph.encode(), b"")
    output = io.BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for path, content in sorted(files.items()):
            if posixpath.basename(path) == "404.html":
                continue
            entry = zipfile.ZipInfo(f"{ARCHIVE_NAME}/{path}")
            entry.create_system = UNIX_SYSTEM
            entry.external_attr = UNIX_FILE_MODE << 16
            is_compressed = path.endswith(COMPRESSED_SUFFIXES)
            method = zipfile.ZIP_STORED if is_compressed else zipfile.ZIP_DEFLATED
            archive.writestr(entry, content, method)
    return output.getvalue()
