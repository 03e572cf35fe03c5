"""Estimates, intervals and predictions for one rate."""

import math
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx
from scipy import stats

from snippets.methods.grid import grid_posterior
from snippets.methods.intervals import coverage, wald_interval, wilson_interval
from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import credible_interval, log_bayes_factor, map_beta, map_normal


@pytest.mark.parametrize(
    ("arguments", "mode"),
    [
        ((0, 5, 0.5, 0.5), 0),
        ((5, 5, 0.5, 0.5), 1),
        ((0, 0, 0.5, 1), 0),
        ((0, 0, 1, 0.5), 1),
        ((0, 0, 1, 3), 0),
        ((1, 1, 1e-20, 1), 1),
        ((0, 0, 2, 4), 0.25),
    ],
)
def test_beta_mode_stays_in_range(arguments, mode):
    assert map_beta(*arguments) == mode


@pytest.mark.parametrize(("k", "n"), [(0, 0), (0, 1), (0, 50), (7, 10), (50, 50), (700, 1000)])
@pytest.mark.parametrize("mean", [0, 0.3, 1])
@pytest.mark.parametrize("sd", [0.01, 0.1, 5])
def test_normal_mode_matches_a_search(k, n, mean, sd):
    grid = np.linspace(0, 1, 20_001)
    log_posterior = stats.binom.logpmf(k, n, grid) + stats.norm.logpdf(grid, mean, sd)
    assert map_normal(k, n, mean, sd) == approx(grid[log_posterior.argmax()], abs=1e-4)


def test_normal_mode_at_the_extremes():
    assert map_normal(7, 10, 0.2, 1e-50) == approx(0.2)
    assert map_normal(7, 10, 0.2, 1e50) == approx(0.7)
    for sd in [1e-200, 1e308]:
        with pytest.raises(ValueError, match="sd must be a number from"):
            map_normal(7, 10, 0.2, sd)
    assert map_normal(1, 10**15, 0.5, 1) == approx(1e-15, rel=1e-9, abs=0)
    assert (map_normal(0, 100, 0.5, 0.1), map_normal(100, 100, 0.5, 0.1)) == (0, 1)


def test_credible_interval_has_a_closed_form_with_no_successes():
    assert credible_interval(0, 9, level=0.8) == approx((1 - 0.9**0.1, 1 - 0.1**0.1))


@pytest.mark.parametrize("trials", [10**9, 10**12])
def test_credible_interval_of_a_rare_event_is_a_gamma_interval(trials):
    ends = stats.gamma.ppf([0.025, 0.975], 1000) / trials
    assert_allclose(credible_interval(999, trials), ends, rtol=1e-6)


def test_bayes_factor_matches_exact_integers():
    k, n = 1400, 2500
    exact = Fraction(2**n, (n + 1) * math.comb(n, k))
    assert log_bayes_factor(k, n) == approx(math.log(exact))


def test_bayes_factor_against_a_certain_null():
    assert log_bayes_factor(0, 4, null=0) == approx(math.log(1 / 5))
    assert log_bayes_factor(4, 4, null=1) == approx(math.log(1 / 5))
    assert log_bayes_factor(1, 4, null=0) == math.inf


def test_grid_survives_an_underflowing_likelihood():
    grid = np.linspace(0, 1, 101)
    shares = grid_posterior(1400, 2500, grid)
    assert grid[shares.argmax()] == approx(0.56)
    assert grid @ shares == approx(1401 / 2502)


def test_grid_weighs_by_the_prior():
    assert_allclose(grid_posterior(0, 1, [0, 0.5, 1], [1e100] * 3), [2 / 3, 1 / 3, 0])
    with pytest.raises(ValueError, match="prior must hold numbers from"):
        grid_posterior(0, 1, [0, 0.5, 1], [1e308] * 3)
    assert_allclose(grid_posterior(1, 1, [0.2, 0.4, 0.9], [2, 1, 0]), [0.5, 0.5, 0])


@pytest.mark.parametrize("future", [0, 1, 7, 2000])
@pytest.mark.parametrize(("k", "n", "a", "b"), [(0, 0, 1, 1), (7, 10, 2, 5), (0, 3, 0.1, 0.1)])
def test_predictive_is_beta_binomial(k, n, a, b, future):
    expected = stats.betabinom.pmf(range(future + 1), future, a + k, b + n - k)
    assert_allclose(posterior_predictive(k, n, future, a, b), expected, rtol=1e-8)


def test_predictive_is_binomial_once_the_rate_is_known():
    expected = stats.binom.pmf(range(6), 5, 0.3)
    assert_allclose(posterior_predictive(3 * 10**13, 10**14, 5), expected, rtol=1e-9)


@pytest.mark.parametrize("k", range(8))
def test_wilson_matches_scipy(k):
    expected = stats.binomtest(k, 7).proportion_ci(0.9, "wilson")
    assert wilson_interval(k, 7, 0.9) == approx(tuple(expected))


def test_coverage_takes_an_array_of_rates():
    # With one trial Wald's interval is a single point, right only at the ends.
    assert list(coverage(wald_interval, 1, [0, 0.5, 1])) == [1, 0, 1]
    assert list(coverage(wilson_interval, 13, [0, 1e-308, 1])) == approx([1, 1, 1])


def test_credible_intervals_cover_their_level_on_average():
    rates = (np.arange(1000) + 0.5) / 1000
    assert coverage(credible_interval, 10, rates).mean() == approx(0.95, abs=1e-3)
