"""Rates, means and ratings, against published answers, statsmodels and SciPy."""

from collections import Counter

import numpy as np
import pandas as pd
import pytest
from pytest import approx
from scipy import stats
from statsmodels.stats.rates import confint_poisson
from statsmodels.stats.weightstats import DescrStatsW

from snippets.methods.conjugate import (
    mean_posterior,
    mean_posterior_known_sd,
    rate_posterior,
    rating_posterior,
)

# Cushny and Peebles (1905), in Student (1908), Biometrika 6:1: extra hours of sleep.
SLEEP = np.array([1.2, 2.4, 1.3, 1.3, 0.0, 1.0, 1.8, 0.8, 4.6, 1.4])
# Newcomb's passage times of light, in Stigler (1977), Annals of Statistics 5:1055.
LIGHT = [28, 26, 33, 24, 34, -44, 27, 16, 40, -2, 29, 22, 24, 21, 25, 30, 23, 29, 31, 19, 24, 20]
LIGHT += [36, 32, 36, 28, 25, 21, 28, 29, 37, 25, 28, 26, 30, 32, 36, 26, 30, 22, 36, 23, 27, 27]
LIGHT += [28, 27, 31, 27, 26, 33, 26, 32, 32, 24, 39, 28, 24, 25, 32, 25, 29, 27, 28, 29, 16, 23]


def test_deaths_by_horse_kick():
    """Von Bortkiewicz (1898) found 0.61 a corps a year. The interval is Gamma(123, 201)'s."""
    deaths = np.repeat([0, 1, 2, 3, 4], [109, 65, 22, 3, 1])
    assert rate_posterior(deaths, np.ones(200), shape=0).mean() == approx(0.61)
    assert rate_posterior(deaths.sum(), 200, 1, 1).interval(0.95) == approx((0.508582, 0.724717))


def test_fatal_airline_accidents():
    """Gelman and others, Bayesian Data Analysis, table 2.2: the years 1976 to 1985."""
    belief = rate_posterior([24, 25, 31, 31, 22, 21, 26, 20, 16, 22], [1] * 10, shape=0)
    assert (belief.mean(), belief.std()) == approx((23.8, 1.54), abs=0.005)


@pytest.mark.parametrize(("events", "exposure"), [(14, 12), (1, 1e-9), (10**9, 3), (3, 1e12)])
def test_the_default_prior_gives_statsmodels_jeffreys_interval(events, exposure):
    peer = confint_poisson(events, exposure, method="jeff")
    assert rate_posterior(events, exposure).interval(0.95) == approx(peer, rel=1e-9, abs=0)


def test_no_events_is_not_a_rate_of_zero():
    assert rate_posterior(0, 12).mean() == approx(1 / 24)
    assert rate_posterior([0, 0], [0, 12]).mean() == approx(1 / 24)


def test_no_data_leaves_the_prior():
    assert rate_posterior([], [], shape=2, rate=4).stats() == approx((1 / 2, 1 / 8))
    assert mean_posterior_known_sd([], 1, 5, 3).stats() == approx((5, 9))
    assert rating_posterior([0] * 5) == approx((3, np.sqrt(2 / 6)))


def test_students_sleep_data():
    assert mean_posterior(SLEEP).interval(0.95) == approx((0.7001142, 2.4598858))


def test_newcombs_speed_of_light():
    """Bayesian Data Analysis, section 3.2, prints the interval to one decimal place."""
    assert mean_posterior(LIGHT).interval(0.95) == approx((23.6, 28.8), abs=0.06)


@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1e-30, 0), (1e30, 0), (1, 1.7e9)])
@pytest.mark.parametrize("n", [2, 10])
def test_the_mean_has_statsmodels_interval_in_any_units(unit, offset, n):
    ends = np.array(mean_posterior(SLEEP[:n] * unit + offset).interval(0.95))
    assert (ends - offset) / unit == approx(DescrStatsW(SLEEP[:n]).tconfint_mean(), abs=1e-5)


def test_a_known_sd_matches_a_grid():
    mu = np.linspace(-5, 5, 2001)
    weights = stats.norm.pdf(mu, -1, 0.7) * stats.norm.pdf(SLEEP[:, None], mu, 1.5).prod(axis=0)
    mean = np.average(mu, weights=weights)
    variance = np.average((mu - mean) ** 2, weights=weights)
    assert mean_posterior_known_sd(SLEEP, 1.5, -1, 0.7).stats() == approx((mean, variance))


def test_the_poll_of_1988():
    """CBS News, in Bayesian Data Analysis, section 3.4. Bush's lead is the score minus 2."""
    score = rating_posterior([583, 137, 727])
    assert (score.mean - 2, score.sd) == approx(((728 - 584) / 1450, 0.0248353), rel=1e-5)


@pytest.mark.parametrize("alpha", [1, 0.01, [1, 1, 2, 5, 9]])
def test_ratings_match_scipys_dirichlet(alpha):
    counts = np.random.default_rng(0).poisson([[0.3], [3], [3e6]], (3, 5))
    scores = np.arange(1, 6)
    for row, *found in zip(counts, *rating_posterior(counts, alpha), strict=True):
        peer = stats.dirichlet(row + alpha)
        assert found == approx([peer.mean() @ scores, np.sqrt(scores @ peer.cov() @ scores)])
        assert found == approx(rating_posterior(row, alpha))


@pytest.mark.parametrize(
    "labels", [None, [1, 2, 3], [1.0, 2.0, 3.0], ["1*", "2*", "3*"], ["１星", "２星", "３星"]]
)
def test_scores_labelled_in_order_are_accepted(labels):
    assert rating_posterior(pd.Series([0, 1, 4], labels)).mean == approx(20 / 8)
    assert rating_posterior(pd.DataFrame([[0, 1, 4]], columns=labels)).mean == approx([20 / 8])


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        (pd.Series([100] * 11), 5),
        (pd.Series([0, 0, 0, 0, 0, 6]), 45 / 12),
        (pd.Series([0, 1, 4], ["star-1", "star-2", "star-3"]), 20 / 8),
        (pd.Series([1] * 7, range(1, 8)), 4),
        ([[0, 0, 0, 1, 1], [0, 0, 0, 3, 3]], [24 / 7, 42 / 11]),
        (pd.Series([4, 0, 1], [3, 1, 2]), 20 / 8),
        (pd.Series([4, 1, 0], ["3 stars", "2", "1 star"]), 20 / 8),
        (pd.Series([5, 5, 5, 4, 4, 3, 2, 1]).value_counts(), 44 / 13),
        ({0.5: 0, 1: 0, 1.5: 0, 2: 4}, 13 / 8),
        ({-1: 0, 0: 0, 1: 3}, 3 / 6),
        (dict.fromkeys(range(101), 1), 50),
    ],
)
def test_labels_are_the_scores(counts, expected):
    assert rating_posterior(counts).mean == approx(expected)


STARS = pd.DataFrame([[0, 1, 2, 3, 40], [5, 0, 0, 20, 9]], columns=[1, 2, 3, 4, 5])


@pytest.mark.parametrize(
    ("counts", "message"),
    [
        (pd.Series([50, 0, 0], ["excellent", "fair", "terrible"]), "scores, not 'excellent'"),
        (pd.Series([50, 3, 1], ["五星", "四星", "三星"]), "scores, not '五星'"),
        (pd.Series([4, 1, 1], [1, 2, 5]), "a whole scale"),
        ([pd.Series([4, 1, 1], [3, 4, 5])], "a whole scale"),
        (pd.Series([1, 2, 2, 3, 4]).value_counts(), "a whole scale"),
        ([5] * 80, "looks like 80 single ratings"),
        (pd.Series([5, 4, 5, 3, 5, 4, 4]), "looks like 7 single ratings"),
        ([0, 5, 4] * 9, "no labels must have a length in"),
        (pd.Series([0, 5, 4] * 9), "labelled by row numbers"),
        (pd.Series([90, 50, 10, 5, 1]).sort_values(), "labelled by row numbers"),
        (pd.Series([1, 5, 10, 50, 90], [0, 1, 2, 3, 4]), "labelled by row numbers"),
        (pd.Series([5, 4] * 3), "looks like 6 single ratings"),
        (pd.Series([5, 4] * 9, range(1, 19)), "looks like 18 single ratings"),
        (pd.Series([1, 3, 5, 5]).value_counts(), "a whole scale"),
        (Counter([1, 2, 2]), "a whole scale"),
        (pd.crosstab(np.array(list("aabb")), np.array([1, 5, 5, 5])), "a whole scale"),
        (STARS.assign(id=[7, 8]), "scores, not 'id'"),
        (STARS.assign(total=[46, 34]), "scores, not 'total'"),
        (STARS.assign(total=[46, 34]).to_numpy(), "a total in its last column"),
        (STARS.assign(total=[46, 34]).reset_index().to_numpy(), "a total in its last column"),
    ],
)
def test_counts_whose_scores_are_unclear_are_refused(counts, message):
    with pytest.raises(ValueError, match=f"counts .*{message}"):
        rating_posterior(counts)


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (rate_posterior, (3, 0, 1, 1), "so exposure must be above 0"),
        (rate_posterior, ([3, 1], [0, 5]), "so exposure must be above 0"),
        (rate_posterior, ([3, 1, 4, 2], 1), "give an exposure for each count, or the two totals"),
        (rate_posterior, (3, [1, 1]), "give an exposure for each count, or the two totals"),
        (rate_posterior, (0, 0), "no exposure, rate must be above 0"),
        (rate_posterior, (0, 5, 0), "no events, shape must be above 0"),
        (rate_posterior, (1.5, 2), "events must hold whole numbers"),
        (rate_posterior, ([1, 2], [3]), "events and exposure must have equal lengths"),
        (mean_posterior, ([],), "values must have two or more"),
        (mean_posterior, ([3],), "values must have two or more"),
        (mean_posterior, ([3, 3, 3],), "values must have a spread"),
        (mean_posterior, ([0, 0],), "values must have a spread"),
        (mean_posterior, ([0.3, 0.1 + 0.2],), "values must have a spread"),
        (mean_posterior, (17 * 10**17 + 1000 * np.arange(5),), "if that is an offset"),
        (mean_posterior_known_sd, ([1], 0, 0, 1), "sd must be a number from"),
        (mean_posterior_known_sd, ([1], 1, 0, 0), "prior_sd must be a number from"),
        (rating_posterior, ({2: 5, 1: 1}, pd.Series({1: 1, 2: 9})), "alpha must be labelled"),
        (rating_posterior, ([],), "counts with no labels must have a length"),
        (rating_posterior, ([0.2, 0.8],), "counts must hold whole numbers"),
        (rating_posterior, ([[1, 2], [0, 0]], 0), "no counts, alpha must be above 0"),
        (rating_posterior, ([1, 2, 3], [1, 1]), "alpha must be one number, or one for each"),
    ],
)
def test_nonsense_is_refused_with_its_cause(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
