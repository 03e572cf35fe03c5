"""Describe a finished document, so that no later step needs to read its HTML."""

import re
from collections.abc import Iterator

from bayes_site.course import GLOSSARY_PATH
from bayes_site.markdown import search_text
from bayes_site.markdown.context import PageContext
from bayes_site.markdown.document import Element
from bayes_site.markdown.optional_content import get_requirement
from bayes_site.models import Link, PageRecord, PracticeGroup

# An element with one of these tags or classes gives the page a feature of the same name.
FEATURE_TAGS = {"figure", "form"}
FEATURE_CLASSES = {
    "answer", "calculator", "copy", "explorer", "record", "review", "runnable", "solution",
    "worksheet",
}  # fmt: skip
FIRST_SCREEN_LENGTH = 4000  # characters of HTML
URL_ATTRIBUTES = ("href", "src", "poster", "data")


def get_anchors(element: Element) -> Iterator[str]:
    return (element.attributes[name] for name in ("id", "name") if name in element.attributes)


def _get_links(element: Element) -> Iterator[Link]:
    attributes = element.attributes
    urls = [attributes[name] for name in URL_ATTRIBUTES if name in attributes]
    urls += [source.split()[0] for source in attributes.get("srcset", "").split(", ") if source]
    urls += re.findall(r"""url\(["']?([^"')]+)""", attributes.get("style", ""))
    for url in urls:
        # MkDocs rewrites a link's directories and suffix, so only its last name is in the source.
        yield Link(url, re.split(r"[/\\]", url.partition("#")[0].rstrip("/"))[-1])


def create_record(document: Element, page: PageContext) -> PageRecord:
    record = PageRecord(page.source_file, page.source_text, page.is_translated)
    record.html = str(document)
    record.files = page.files
    record.sections = search_text.extract_sections(document)
    if page.path == GLOSSARY_PATH:
        record.glossary_entries = search_text.extract_glossary_entries(document)
    if "<math" in record.html[:FIRST_SCREEN_LENGTH]:
        record.features.add("math_on_first_screen")

    groups = [PracticeGroup("", "", [])]
    for element in document.walk():
        if element.tag in FEATURE_TAGS:
            record.features.add(element.tag)
        if not (attributes := element.attributes):
            continue
        record.features |= FEATURE_CLASSES.intersection(element.classes)
        record.anchors.update(get_anchors(element))
        record.links += _get_links(element)
        if element.tag == "h2" and "id" in attributes:
            title = search_text.extract_sections(Element("", children=[element]))[0].title
            groups.append(PracticeGroup(attributes["id"], title, []))
        if "data-kind" in attributes:
            groups[-1].kinds.append(attributes["data-kind"])
        if "data-solves" in attributes:
            record.exercise_keys.append(attributes["data-solves"])
        if get_requirement(element) == "zip":
            record.online_only_html.append(str(element))
    if any(group.kinds for group in groups):
        record.exercise_keys = []  # a practice problem is never finished, so it is not counted
    record.practice_groups = [group for group in groups[1:] if group.kinds]
    return record
