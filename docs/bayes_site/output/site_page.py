"""A rendered page, with its position in the site."""

from dataclasses import dataclass
from typing import Any

from bayes_site.course import CoursePage
from bayes_site.models import PageRecord


@dataclass(frozen=True)
class SitePage:
    url: str  # relative to its language's home page
    output_path: str  # of its HTML file, relative to the site's root
    title: str
    part_title: str  # of its section in `nav`, or empty
    front_matter: dict[str, Any]
    record: PageRecord
    course_page: CoursePage | None  # None for a draft, which only `serve` shows
