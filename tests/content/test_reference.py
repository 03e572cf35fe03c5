"""The reference pages cover the course, and send a reader to the very section."""

import re
from urllib.parse import urljoin

import pytest

from tests.running import ROOT
from tests.support.pages import LESSONS, SLUGS, get_page_url, read_article

TAUGHT = LESSONS + [slug for slug in SLUGS if slug.startswith("labs/")]
each_language = pytest.mark.parametrize("language", ["en", "zh"])


def sections(site, name, language):
    """The lesson or lab, and the anchor, of each link to one from a reference page."""
    slugs = {f"/{get_page_url(slug, language)}": slug for slug in TAUGHT}
    here = f"/{get_page_url(f'reference/{name}', language)}"
    links = read_article(site, f"reference/{name}", language).select("a[href]")
    targets = (urljoin(here, link["href"]).partition("#") for link in links)
    found = ((path.removesuffix("index.html"), anchor) for path, _, anchor in targets)
    return [(slugs[path], anchor) for path, anchor in found if path in slugs]


@each_language
@pytest.mark.parametrize("name", ["cheat-sheet", "snippets", "sources"])
def test_each_link_to_a_lesson_goes_to_a_section(site, name, language):
    links = sections(site, name, language)
    headings = {
        (slug, heading["id"])
        for slug in dict(links)
        for heading in read_article(site, slug, language).select("h2, h3")
    }
    assert len(links) > 30
    assert set(links) - headings == set()


@each_language
def test_the_snippet_reference_offers_every_method(site, language):
    methods = {path.stem for path in ROOT.glob("snippets/methods/[!_]*.py")} - {"checks"}
    fences = read_article(site, "reference/snippets", language).select("[data-snippet]")
    assert {fence["data-snippet"] for fence in fences} == methods


@each_language
def test_the_cheat_sheet_prints_on_two_sides_of_a4(visit, language):
    page = visit(get_page_url("reference/cheat-sheet", language), width=1280)
    page.evaluate("""async () => {
        const fonts = [...document.fonts].filter((font) => font.family.includes("Bayes Math"));
        await Promise.allSettled(fonts.map((font) => font.load()));
    }""")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == 2
