"""One changed input changes every mention of it, on the real site."""

import re
import shutil

from scipy.optimize import minimize_scalar
from scipy.stats import binom, norm

from tests.running import ROOT
from tests.support.pages import read_article


def test_the_priors_standard_deviation(project, site):
    for name in ("docs", "snippets"):
        shutil.rmtree(project.root / name)
    for name in ("docs", "snippets", ".cache"):
        if (ROOT / name).exists():
            shutil.copytree(
                ROOT / name, project.root / name, ignore=shutil.ignore_patterns("tools")
            )
    project.edit("snippets/examples/coin_map.py", "prior_sd = 0.1 ", "prior_sd = 0.07 ")
    project.build()

    def loss(theta):
        return -binom.logpmf(7, 10, theta) - norm.logpdf(theta, 0.5, 0.07)

    expected = f"{minimize_scalar(loss, bounds=(0.01, 0.99)).x:.3f}"
    for language in ("en", "zh"):
        assert "0.558" in read_article(site, "estimation/map", language).text
        page = read_article(project.site, "estimation/map", language)
        assert not re.search(r"0\.558|0\.5577|τ ?= ?0\.1\b", page.text)
        for part, number in [("p", expected), (".formula", "0.07"), ("figure svg", expected)]:
            assert any(number in element.text for element in page.select(part)), part
