"""Write the search index: each section's text, and the glossary. search-rank.js reads it."""

import json
from collections.abc import Iterable
from typing import Any
from urllib.parse import urljoin

from bayes_site.models import GlossaryEntry
from bayes_site.output.site_page import SitePage

INDEX_PATH = "search/search_index.js"


def _is_indexed(page: SitePage) -> bool:
    settings: Any = page.front_matter.get("search")
    is_excluded = isinstance(settings, dict) and settings.get("exclude")
    return page.record.is_translated and not is_excluded


def _get_glossary_entries(pages: Iterable[SitePage]) -> list[GlossaryEntry]:
    return [
        entry._replace(url=urljoin(page.url, entry.url))
        for page in pages
        for entry in page.record.glossary_entries
    ]


def create_search_index(pages: list[SitePage], source_pages: list[SitePage]) -> bytes:
    """Return the index as a script, because a page that is opened from disk cannot fetch JSON.

    For a translation, `source_pages` are the source language's, whose terms it also finds.
    """
    terms = [entry._replace(definition="") for entry in _get_glossary_entries(source_pages)]
    terms += _get_glossary_entries(pages)
    entries = [
        (
            page.url,
            page.title,
            page.front_matter.get("description"),
            page.front_matter.get("tags"),
            page.record.sections,
        )
        for page in filter(_is_indexed, pages)
    ]
    data = json.dumps([entries, terms], ensure_ascii=False, separators=(",", ":"), default=str)
    return f"window.searchIndex = {data};\n".encode()
