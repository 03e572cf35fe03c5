"""An edit reaches the listings below it, but stored code runs only when the reader asks."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy import special, stats

from tests.support.browser_python import create_source, run_source
from tests.support.editor import PYTHON_TIMEOUT, find_editor
from tests.support.pages import LESSONS, read_programs

pytestmark = pytest.mark.usefixtures("runtime")


def integrate_median_ld50(deaths):
    """Return the posterior median on a grid, which is independent of the page's sampler."""
    dose = np.array([-0.86, -0.30, -0.05, 0.73])
    intercept, slope = np.meshgrid(np.linspace(-5, 25, 400), np.linspace(0.01, 60, 400))
    chance = special.expit(intercept[..., None] + slope[..., None] * dose)
    weights = stats.binom.pmf(deaths, 5, chance).prod(axis=-1)
    return np.quantile(-intercept / slope, 0.5, weights=weights, method="inverted_cdf")


def test_editing_the_deaths_updates_the_ld50_below_until_reset(visit):
    page = visit("models/sampling/")
    model, fit = find_editor(page, "bioassay"), find_editor(page, "bioassay_fit")
    model.run()
    model.run(model.read_code().replace("[0, 1, 3, 5]", "[1, 3, 4, 5]"))
    expect(fit.output).to_contain_text(re.compile(r"LD50: \S+ \("), timeout=PYTHON_TIMEOUT)
    ld50 = float(re.search(r"LD50: (\S+)", fit.output.inner_text())[1])
    assert ld50 == pytest.approx(integrate_median_ld50([1, 3, 4, 5]), abs=0.03)
    expect(fit.static_output).to_be_hidden()
    expect(fit.run_button).to_be_enabled()

    model.click_button("Reset")
    expect(fit.output).to_be_empty()
    expect(fit.static_output).to_be_visible()


def test_code_stored_by_version_1_opens_but_runs_only_on_a_press_of_run(visit):
    page = visit("rule/trust/")
    method, screening = find_editor(page, "evidence"), find_editor(page, "screening_test")
    code = "def probability_after(*args, **kwargs):\n    raise ValueError('stored code ran')"
    entry = ["bayes-by-example/1/code/evidence:probability_after"]
    entry.append(json.dumps({"value": code, "at": 1}))
    page.evaluate("([key, value]) => localStorage.setItem(key, value)", entry)
    page.reload()

    expect(method.run_button).to_have_text("Open your code")
    assert screening.run() == ""
    expect(screening.element).to_contain_text("Uses your edits to the code above")
    assert method.run() == ""
    assert method.read_code() == code
    output = screening.run()
    assert "In the code that you edited above" in output and "stored code ran" in output


def test_an_edit_that_changes_nothing_changes_no_output_below_it(site):
    checked_count = 0
    for slug in LESSONS:
        earlier = []
        for box, program in read_programs(site, slug):
            if "cases" in program:
                continue
            listing = create_source(box["data-key"], program)
            if program["shared"]:
                checked_count += 1
                assert run_source(listing, earlier) == run_source(listing), listing["key"]
            earlier.append(listing)
    assert checked_count >= 15
