"""Partial pooling, against the eight schools, adaptive quadrature and statsmodels."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.integrate import quad_vec
from statsmodels.stats.meta_analysis import combine_effects

from snippets.methods.pooling import partial_pooling

# Rubin (1981), Journal of Educational Statistics 6:377: the effects of coaching.
EFFECTS = np.array([28, 8, -3, 7, -1, 1, 18, 12])
ERRORS = np.array([15, 10, 16, 11, 9, 11, 10, 18])
# Their posterior, by quadrature.
MEANS = [11.4003, 7.89455, 6.13075, 7.64468, 5.12642, 6.13854, 10.667, 8.45682]
SDS = [8.34142, 6.27484, 7.76517, 6.54626, 6.35742, 6.71029, 6.78559, 7.8882]


def by_quadrature(y, sigma):
    """Given tau, the true values are jointly Normal: work with their precision matrix."""
    y, precision = np.array(y), np.array(sigma) ** -2.0
    centring = np.eye(len(y)) - 1 / len(y)

    def moments(log_tau):
        joint = np.diag(precision) + centring * np.exp(-2 * log_tau)
        covariance = np.linalg.inv(joint)
        mean = covariance @ (precision * y)
        misfit = (precision * y) @ (y - mean)
        weight = np.exp((2 - len(y)) * log_tau - (np.linalg.slogdet(joint)[1] + misfit) / 2)
        return weight * np.array([np.ones(len(y)), mean, covariance.diagonal() + mean**2])

    lowest = np.log(1e-5 * min(sigma))
    (total, first, second), _ = quad_vec(moments, lowest, 25, epsrel=1e-6)
    return first / total, np.sqrt(second / total - (first / total) ** 2)


def test_the_eight_schools_match_stans_published_means():
    published = [11.42, 7.96, 6.16, 7.71, 5.15, 6.22, 10.72, 8.48]  # each give or take 0.07
    assert_allclose(partial_pooling(EFFECTS, ERRORS).means, published, atol=0.1)


@pytest.mark.parametrize(("unit", "offset"), [(1, 0), (1e-30, 0), (1e30, 0), (1, 1.7e9)])
def test_the_eight_schools_in_any_units(unit, offset):
    means, sds = partial_pooling(EFFECTS * unit + offset, ERRORS * unit)
    assert_allclose([(means - offset) / unit, sds / unit], [MEANS, SDS], rtol=1e-5)


@pytest.mark.parametrize(
    ("y", "sigma"),
    [
        (EFFECTS[:3], ERRORS[:3]),
        ([1, 1, 1], [1, 2, 3]),
        ([-100, 0, 300], [1, 1, 1]),
        ([0, 0.01, 5, -300], [0.01, 0.01, 1, 1000]),
        ([0, 0.01, 0, -0.01, 40, -40], [0.01, 0.01, 0.01, 0.01, 8, 8]),
    ],
    ids=["three groups", "all equal", "far apart", "mixed errors", "two peaks in tau"],
)
def test_few_groups_match_adaptive_quadrature(y, sigma):
    assert_allclose(partial_pooling(y, sigma), by_quadrature(y, sigma), rtol=1e-3, atol=1e-5)


@pytest.mark.parametrize("tau", [0, 0.3, 2, 1000])
def test_a_thousand_equal_errors_match_a_fine_grid(tau):
    """With every error 1, each mean moves to the grand mean by the same share."""
    y = np.random.default_rng(0).normal(0, np.hypot(1, tau), 1000)
    taus = (np.arange(20_000) + 0.5) * (tau + 1) / 10_000
    share = 1 / (1 + taus**2)
    logs = 999 / 2 * np.log(share) - 1000 * y.var() * share / 2
    weights = np.exp(logs - logs.max())
    mean, square = (np.average(share**power, weights=weights) for power in (1, 2))
    variances = 1 - 0.999 * mean + (square - mean**2) * (y - y.mean()) ** 2
    expected = y + mean * (y.mean() - y), np.sqrt(variances)
    assert_allclose(partial_pooling(y, np.ones(1000)), expected, atol=1e-7)


def test_many_groups_approach_statsmodels_random_effects():
    rng = np.random.default_rng(0)
    sigma = rng.uniform(0.5, 2, 5000)
    y = rng.normal(3, np.hypot(2, sigma))
    peer = combine_effects(y, sigma**2)
    kept = peer.tau2 / (peer.tau2 + sigma**2)
    means, sds = partial_pooling(y, sigma)
    assert_allclose(means, kept * y + (1 - kept) * peer.mean_effect_re, atol=0.06)
    assert_allclose(sds, np.sqrt(kept) * sigma, rtol=0.01)


def test_groups_far_apart_keep_their_own_estimates():
    y, sigma = [0, 1e9, -1e9], [1, 2, 3]
    assert_allclose(partial_pooling(y, sigma), [y, sigma], atol=1e-6, rtol=1e-12)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([], []), "improper"),
        (([1, 2], [1, 1]), "improper"),
        (([1, 2, 3], [1, 1]), "estimates and standard_errors must have equal lengths"),
        (([1, 2, 3], [1, 1, 0]), "standard_errors must hold"),
        (([1, 2, 3], [1, 1, 1e-20]), "standard_errors has .* which rounding hides"),
        ((1.7e18 + EFFECTS, ERRORS), "standard_errors has .* which rounding hides"),
    ],
)
def test_nonsense_is_refused_with_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        partial_pooling(*arguments)


def test_one_standard_error_applies_to_every_group():
    expected = by_quadrature([1, 2, 3, 4], [0.5] * 4)
    assert_allclose(partial_pooling([1, 2, 3, 4], 0.5), expected, rtol=1e-3)
