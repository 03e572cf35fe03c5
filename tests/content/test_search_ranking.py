"""On the built index, queries find the right lesson, and glossary names their definitions."""

import functools
import json
import re
import subprocess

import pytest
import yaml

from tests.running import ROOT
from tests.support.pages import get_page_url, read_article, read_data_script, read_source

SEARCHES = yaml.safe_load((ROOT / "tests/fixtures/searches.yml").read_text(encoding="utf-8"))
RANKING_URL = (ROOT / "docs/theme/src/search/ranking.ts").as_uri()
RUN_QUERIES = f"""
import {{ json }} from "node:stream/consumers";
import {{ createSearcher }} from {json.dumps(RANKING_URL)};
const {{ index, queries }} = await json(process.stdin);
console.log(JSON.stringify(queries.map(createSearcher(index))));
"""
ENTRY = re.compile(r"^(.+)\n:   .+\n.*\]\(\.\./(.+)\.md#?(.*)\)", re.MULTILINE)
NOT_IN_BOLD = {  # their sections explain these, or work them out, with the name plain or absent
    "false positive", "derivative",
    "likelihood equation", "frequentist", "Bayesian",
}  # fmt: skip

pytestmark = pytest.mark.parametrize("language", ["en", "zh"])


def run_queries(site, language, queries):
    """Return the ranking's response to each query, computed under Node."""
    index = read_data_script(site / get_page_url("index", language) / "search/search_index.js")
    process = subprocess.run(
        ["node", "--input-type=module", "--eval", RUN_QUERIES],
        input=json.dumps({"index": index, "queries": list(queries)}),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=True,
    )
    return dict(zip(queries, json.loads(process.stdout), strict=True))


def list_urls(response):
    return [result["sections"][0]["url"] for result in response["results"]]


def find_misses(site, language, expected_slugs):
    """Return the first three results of each query whose expected page is not among them."""
    misses = {}
    for query, response in run_queries(site, language, expected_slugs).items():
        for result in response["results"]:
            headings = [run for section in result["sections"] for run in section["heading"]]
            text = "".join(run["text"] for run in headings + result["excerpt"])
            assert not re.search(r"[\\{}]|var\(--|</?(svg|m\w+)\b|&\w+;", text), query
        slugs = [f"/{url}".split("/")[-2] for url in list_urls(response)[:3]]
        if not set(slugs) & set(expected_slugs[query].split()):
            misses[query] = slugs
    return misses


def test_the_tuned_searches_all_find_their_lesson(site, language):
    assert find_misses(site, language, SEARCHES["tuned"][language]) == {}


@pytest.mark.parametrize(("group", "floor"), [("seen", 0.9), ("untuned", 0.8)])
def test_most_other_searches_find_their_lesson(site, language, group, floor):
    """Run with -s for the scores."""
    searches = SEARCHES[group][language]
    misses = find_misses(site, language, searches)
    print(f"{len(searches) - len(misses)} of {len(searches)}; missed: {misses}")
    assert len(searches) - len(misses) >= floor * len(searches), misses


@functools.cache
def read_glossary(language):
    """Each entry's own names, and the page and section that it links to."""
    text = read_source("reference/glossary", language)
    entries = ENTRY.findall(text)
    assert len(entries) == text.count("\n:   ") > 0
    return [
        (re.split(", |、", line.split(" · ")[0].replace("*", "")), slug, anchor)
        for line, slug, anchor in entries
    ]


def test_the_glossary_links_to_the_section_that_sets_each_term_in_bold(site, language):
    def normalize_term(text):
        return re.sub(r"\W", "", text.lower()).removesuffix("s")

    @functools.cache
    def find_bold_terms(slug):
        found = {}
        for tag in read_article(site, slug, language).select("h1, h2, h3, strong"):
            if tag.name == "strong":
                found[next(reversed(found))].add(normalize_term(tag.text))
            else:
                found[tag.get("id")] = set()
        return found

    for (names, slug, anchor), (english, *position) in zip(
        read_glossary(language), read_glossary("en"), strict=True
    ):
        assert [slug, anchor] == position and anchor in find_bold_terms(slug), names
        assert english[0] in NOT_IN_BOLD or find_bold_terms(slug)[anchor] & set(
            map(normalize_term, names)
        ), names


def test_each_name_in_the_glossary_leads_first_to_its_definition(site, language):
    expected = {
        name: [f"{slug}/#{anchor}".removesuffix("#top")]
        for names, slug, anchor in read_glossary(language)
        for name in names
    }
    responses = run_queries(site, language, expected)
    assert {name: list_urls(response)[:1] for name, response in responses.items()} == expected
    assert [name for name, response in responses.items() if response["isPartial"]] == []
