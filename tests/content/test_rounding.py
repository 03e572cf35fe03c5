"""A reader never meets two roundings of one number."""

import itertools
import re
from decimal import Decimal

import pytest

from bayes_site.markdown.formatting import format_value, resolve_path
from bayes_site.worker.variables import serialize_variables
from tests.running import run
from tests.support.pages import (
    EXPLORER,
    LESSONS,
    get_page_url,
    read_article,
    read_data_script,
    read_source,
)

NUMBER = re.compile(r"\d[\d,]*(?:\.\d+)?%?")
FIELD = re.compile(r"(?<!@)\{(\w+)(?::[^{}]*)?\}")


def numbers(text):
    return {number.rstrip(",") for number in NUMBER.findall(text)}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("slug", [slug for slug in LESSONS if EXPLORER.search(read_source(slug))])
def test_an_explorers_labels_agree_with_its_sentence_in_every_state(site, slug, language):
    name, template = EXPLORER.search(read_source(slug, language)).groups()
    script = run(name)
    _, marks = script.state(**{key: slider.start for key, slider in script.sliders.items()})
    labels = [set(FIELD.findall(mark.text)) for mark in marks if hasattr(mark, "text")]
    in_sentence = [bool(fields) and fields <= set(FIELD.findall(template)) for fields in labels]

    link = read_article(site, slug, language).select_one(".sliders")["data-states"]
    table = read_data_script(site / get_page_url(slug, language) / link)
    for state, which in enumerate(table["sentence"]["index"]):
        sentence = table["sentence"]["texts"][which]
        drawing = "".join(column["texts"][column["index"][state]] for column in table["marks"])
        drawn = re.findall(r">([^<]*)</text>", drawing)
        assert not re.search(r"[{}]|(?<![\d.,])1 (alarms|heads|tosses)", f"{sentence} {drawn}")
        for label in itertools.compress(drawn, in_sentence):
            assert numbers(label) <= numbers(sentence), (label, sentence)


@pytest.mark.parametrize("slug", LESSONS)
def test_figures_and_prints_round_as_the_prose_does(site, slug):
    """Python rounds a half to even, and a page rounds it up."""
    text, page = read_source(slug), read_article(site, slug)
    default = re.search(r"^snippet: (\w+)", text, re.MULTILINE)
    drawn = numbers(" ".join(part.text for part in page.select("figure text, .output code")))
    for name, path, spec in set(re.findall(r"@\{(\w*)\.([^{}:]+):(\.\d[f%])\}", text)):
        value = abs(float(resolve_path(serialize_variables(vars(run(name or default[1]))), path)))
        ours, pythons = format_value(value, spec), format(value, "," + spec)
        if ours != pythons and Decimal(pythons.strip("%").replace(",", "")) not in (0, 100):
            assert pythons not in drawn, (name, path, ours)
