"""Nothing is missing from the course, and its two languages agree."""

import re
import unicodedata

import pytest
from fontTools.ttLib import TTFont

from bayes_site.execution.scheduler import JobScheduler, Limits
from bayes_site.project import Project
from tests.running import ROOT
from tests.support.pages import (
    COURSE,
    LESSONS,
    SLUGS,
    TRANSLATED,
    load_project_languages,
    read_article,
    read_source,
    strip_comments,
)

SNIPPETS = Project(ROOT).snippets
CONTENT_SLUGS = [slug for slug in SLUGS if not slug.startswith("contributing/")]


def test_each_snippet_is_shown_on_a_page(site):
    fences = (
        fence
        for slug in CONTENT_SLUGS
        for fence in read_article(site, slug).select("[data-snippet]")
    )
    assert SNIPPETS.keys() - {fence["data-snippet"] for fence in fences} == {
        "checks",
        "labelled_csv",
    }


def test_each_page_is_in_the_navigation():
    notebooks = [f"labs/{path.name}" for path in ROOT.glob("docs/en/labs/*.ipynb")]
    assert sorted(path.removesuffix(".md") for path in COURSE.pages) == sorted(SLUGS + notebooks)


@pytest.mark.parametrize("slug", LESSONS)
def test_each_exercise_has_a_solution_and_each_guess_a_field(site, slug):
    page = read_article(site, slug)
    assert len(page.select(".exercise")) == len(page.select(".exercise > .solution"))
    guess_count = len(page.select(".guess"))
    assert guess_count == len(page.select(".guess form")) == len(page.select(".guessed"))


@pytest.mark.parametrize("slug", TRANSLATED)
def test_a_translation_has_the_same_structure_and_values(site, slug):
    def outline(language):
        page = read_article(site, slug, language)
        return {
            "headings": [heading["id"] for heading in page.select("h1, h2, h3")],
            "snippets": [snippet["data-snippet"] for snippet in page.select(".snippet")],
            "code": [
                strip_comments(code.text) for code in page.select(".snippet .highlight code")
            ],
            "output": [code.text for code in page.select(".output code")],
            "boxes": [box["class"] for box in page.select(".admonition, .hint")],
            # A unit is translated, so only its presence is compared.
            "answers": [
                form.attrs | {"data-unit": bool(form.get("data-unit"))}
                for form in page.select(".answer")
            ],
            "figures": len(page.select("figure")),
            "values": set(re.findall(r"@\w*\{.*?(?: unit=|\})", read_source(slug, language))),
            "links": set(re.findall(r"\]\(([^\s)]+\.md\S*?)\)", read_source(slug, language))),
        }

    assert outline("zh") == outline("en")


@pytest.mark.parametrize("slug", TRANSLATED)
def test_a_chinese_figure_has_chinese_alt_text_and_caption(site, slug):
    for figure in read_article(site, slug, "zh").select("figure"):
        for text in (figure.svg["aria-label"], figure.figcaption.text):
            assert re.search(r"[\u4e00-\u9fff]", text), text


def test_each_figure_label_on_a_chinese_page_has_a_translation(site):
    fences = (
        f for slug in TRANSLATED for f in read_article(site, slug, "zh").select("[data-snippet]")
    )
    names = sorted({fence["data-snippet"] for fence in fences} & SNIPPETS.keys())
    project = Project(ROOT)
    scheduler = JobScheduler(project, load_project_languages(project), Limits())
    labels = {}
    for name in names:
        labels |= scheduler.get_job(name).final_result.labels["zh"]
    assert len(labels) > 100
    assert [key for key, text in labels.items() if text is None] == []


def test_figures_use_only_the_themes_colours(site):
    for slug in SLUGS:
        for image in read_article(site, slug).select("figure svg"):
            assert not re.search(r"(fill|stroke): ?#(?!1a1a1a|fafafa)", str(image)), image[
                "aria-label"
            ]


def test_the_map_lesson_computes_its_headline_numbers(site):
    for language in ("en", "zh"):
        text = read_article(site, "estimation/map", language).text
        for number in ("0.558", "0.696", "0.700"):
            assert number in text and number not in read_source("estimation/map", language)


def test_the_maths_font_has_every_symbol_that_formulas_use(site):
    used = {
        character
        for language, slugs in [("en", SLUGS), ("zh", TRANSLATED)]
        for slug in slugs
        for token in read_article(site, slug, language).select("mi, mo, mn")
        for character in token.text
    }
    font = TTFont(ROOT / "docs/theme/assets/fonts/maths.woff2")
    code_points = (
        font.getBestCmap()
        | TTFont(ROOT / "docs/theme/assets/fonts/maths-rare.woff2").getBestCmap()
    )
    # A browser shows a lone Greek letter from the font's italic range.
    letters = {unicodedata.normalize("NFKC", chr(code)) for code in code_points}
    missing = used - letters - set(map(chr, code_points))
    assert "MATH" in font and {c for c in missing if c.isprintable() and c != "\ufe00"} == set()
