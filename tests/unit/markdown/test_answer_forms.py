"""The markup of an answer box: its precision and its unit."""

import pytest
from bs4 import BeautifulSoup

from bayes_site.errors import BuildError
from bayes_site.markdown.exercises import render_answer_form, split_unit
from bayes_site.project import Project
from tests.running import ROOT
from tests.support.pages import load_project_languages


def render_form(value, spec, unit=None):
    messages = load_project_languages(Project(ROOT))[0].messages
    return render_answer_form("a.b", value, spec, [], messages, unit=unit)


@pytest.mark.parametrize(
    ("value", "spec", "label"),
    [
        (7, ".0f", "as a whole number"),
        (0.5, ".3f", "to 3 decimal places"),
        (0.5, ".0%", "to the nearest 1%"),
        (0.5, ".1%", "in %, to 1 decimal place<"),
        (0.0003, ".1%", "in %, to 2 decimal places"),
    ],
)
def test_a_box_states_its_precision(value, spec, label):
    assert label in render_form(value, spec)


@pytest.mark.parametrize(("value", "spec"), [("seven", ".0f"), (0.5, ""), (0.5, ".1e")])
def test_an_answer_needs_a_number_and_a_precision(value, spec):
    with pytest.raises(BuildError, match="precision"):
        render_form(value, spec)


@pytest.mark.parametrize(
    ("spec", "expected"),
    [
        (".1f", (".1f", None)),
        ('.1f unit=""', (".1f", "")),
        ('.0f unit="per 10,000 players"', (".0f", "per 10,000 players")),
    ],
)
def test_a_unit_follows_the_format(spec, expected):
    assert split_unit(spec) == expected


@pytest.mark.parametrize("spec", [".1f cm", ".1f unit=cm", '.1f units="cm"', '.1f unit="cm" x'])
def test_a_malformed_unit_option_is_an_error(spec):
    with pytest.raises(BuildError, match="expected unit="):
        split_unit(spec)


def test_a_percentage_cannot_have_another_unit():
    with pytest.raises(BuildError, match='remove unit="cm"'):
        render_form(0.5, ".1%", "cm")


def test_a_unit_is_text_and_does_not_change_the_stored_name_or_the_shown_answer():
    form = BeautifulSoup(render_form(2.5, ".1f", "<b>&"), "html.parser").form
    assert form["data-unit"] == form.select_one(".unit").text == "<b>&"
    assert form.label.text.strip() == "Your answer, to 1 decimal place (<b>&)"
    assert (form["data-solves"], form["data-shown"]) == ("a.b", "2.5")


def test_an_empty_unit_is_declared_but_not_shown():
    assert 'data-unit=""' in render_form(0.5, ".1f", "")
    assert 'class="unit"' not in render_form(0.5, ".1f", "")
    assert "unit" not in render_form(0.5, ".1f")
