"""The A/B integrals, against exact sums and limits."""

from fractions import Fraction
from math import ceil, comb, sqrt

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats
from statsmodels.stats.proportion import samplesize_proportions_2indep_onetail

from snippets.methods.ab_test import (
    chance_b_beats_a,
    compare_arms,
    compute_sample_size,
    expected_loss,
)

SMALL = [(0, 0), (0, 1), (3, 10), (40, 40), (55, 300)]
LARGE = [(0, 10**7), (10**7, 10**7), (999, 10**9), (5 * 10**8, 10**9), (10**9 - 2, 10**9)]


def exact_chance(k_a, n_a, k_b, n_b):
    """With flat priors each rate is an order statistic of uniform draws: count the orders."""
    orders = sum(
        comb(k_b + below, k_b) * comb(n_b - k_b + n_a + 1 - below, n_b - k_b)
        for below in range(k_a + 1, n_a + 2)
    )
    return Fraction(orders, comb(n_a + n_b + 2, n_a + 1))


def exact_loss(k_a, n_a, k_b, n_b):
    """E[A; A > B] - E[B; A > B]. Weighting by a rate is the same as one more success."""
    from_a = Fraction(k_a + 1, n_a + 2) * exact_chance(k_b, n_b, k_a + 1, n_a + 1)
    from_b = Fraction(k_b + 1, n_b + 2) * exact_chance(k_b + 1, n_b + 1, k_a, n_a)
    return from_a - from_b


@pytest.mark.parametrize("first", SMALL)
@pytest.mark.parametrize("second", SMALL)
def test_matches_exact_fractions(first, second):
    assert chance_b_beats_a(*first, *second) == approx(exact_chance(*first, *second), abs=1e-11)
    assert expected_loss(*first, *second) == approx(exact_loss(*first, *second), abs=1e-11)


@pytest.mark.parametrize("large", LARGE)
def test_an_untried_arm_against_a_huge_one(large):
    rate = stats.beta(large[0] + 1.0, large[1] - large[0] + 1.0)
    assert chance_b_beats_a(0, 0, *large) == approx(rate.mean(), abs=1e-8)
    assert chance_b_beats_a(*large, 0, 0) == approx(1 - rate.mean(), abs=1e-8)
    assert expected_loss(*large, 0, 0) == approx((rate.var() + rate.mean() ** 2) / 2, abs=1e-8)


@pytest.mark.parametrize("arm", [*SMALL, *LARGE, (5 * 10**9, 10**10)])
@pytest.mark.parametrize("prior", [(0.5, 0.5), (0.1, 0.1), (0.1, 30)])
def test_equal_arms_are_even_under_spiked_priors(arm, prior):
    assert chance_b_beats_a(*arm, *arm, *prior) == approx(0.5, abs=1e-9)


@pytest.mark.parametrize("prior", [(0.001, 0.001), (1e-6, 30), (0.01, 1)])
def test_a_sharper_spike_needs_data_to_blunt_it(prior):
    assert chance_b_beats_a(3, 10, 3, 10, *prior) == approx(0.5, abs=1e-9)
    for arm in [(0, 0), (0, 1), (0, 10**7)]:
        with pytest.raises(ValueError, match="a and b must be at least 0.1"):
            chance_b_beats_a(3, 3, *arm, *prior)


def test_unequal_power_law_posteriors():
    """Beta(p, 1) beats Beta(q, 1) with probability p / (p + q), and so for more arms."""
    assert chance_b_beats_a(3, 3, 0, 0, a=0.1) == approx(0.1 / 3.2, abs=1e-10)
    wins = np.array([0, 3, 50, 4000])
    assert compare_arms(wins, wins).chance_best == approx((wins + 1) / 4057, abs=1e-10)


def test_an_exactly_even_huge_arm():
    n = 10**10
    found = chance_b_beats_a(n // 2, n, n // 2 + 50_000, n)
    assert found == approx(stats.norm.cdf(sqrt(0.5)), abs=1e-6)


@pytest.mark.parametrize("n", [10**12, 10**15])
def test_more_than_ten_billion_trials_are_refused(n):
    with pytest.raises(ValueError, match="trials_a must be a number from 0 to 1e.10"):
        chance_b_beats_a(n // 2, n, 1, 2)
    with pytest.raises(ValueError, match="trials must hold numbers from"):
        compare_arms([1, 1], [n, 2])


def test_huge_samples_reach_the_normal_limit():
    n, gap = 10**9, 20_000
    sd = sqrt(0.5 / n)
    z = gap / n / sd
    arms = (n - gap) // 2, n, (n + gap) // 2, n
    assert chance_b_beats_a(*arms) == approx(stats.norm.cdf(z), rel=1e-7)
    loss = sd * (stats.norm.pdf(z) - z * stats.norm.sf(z))
    assert expected_loss(*arms) == approx(loss, rel=1e-6)


def test_the_esett_trial():
    """Kapur and others (2019), NEJM 381:2103, give each drug's chance of being the best."""
    arms = compare_arms([68, 53, 56], [145, 118, 121])
    assert list(arms.chance_best.round(2)) == [0.41, 0.24, 0.35]
    assert arms.expected_loss == approx([0.0294396, 0.0488273, 0.0354127], rel=1e-5)  # quadrature


def test_the_cookie_cats_gates():
    """Tactile Entertainment's counts of players after a week. The answers are by quadrature."""
    arms = compare_arms([8502, 8279], [44700, 45489])
    assert arms.chance_best == approx([0.999223, 0.000777339], rel=1e-5)
    assert arms.expected_loss == approx([5.47813e-07, 0.00820173], rel=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_arms_of_very_different_sizes_match_adaptive_quadrature(seed):
    rng = np.random.default_rng(seed)
    n = np.array([3, 40, 2000, 100_000])
    k = rng.binomial(n, 0.3)
    belief = stats.beta(k + 2, n - k + 3)

    def parts(rate):
        below = belief.cdf(rate)
        others = np.array([np.delete(below, arm).prod() for arm in range(4)])
        return np.array([belief.pdf(rate) * others, below * (1 - others)])

    expected, _ = integrate.quad_vec(parts, 0, 1, points=[0.29, 0.3, 0.31])
    assert np.array(compare_arms(k, n, 2, 3)) == approx(expected, abs=1e-8)


@pytest.mark.parametrize("arms", [1, 2, 300])
def test_untried_arms_share_the_chance(arms):
    """The largest of m uniform rates has mean m / (m + 1)."""
    found = compare_arms([0] * arms, [0] * arms)
    assert found.chance_best == approx([1 / arms] * arms)
    assert found.expected_loss == approx([arms / (arms + 1) - 1 / 2] * arms, abs=1e-9)


@pytest.mark.parametrize("prior", [(1, 1), (0.5, 0.5), (3, 40)])
def test_six_arms_match_a_simulation(prior):
    k, n = np.array([0, 1, 9, 70, 800, 0]), np.array([4, 12, 100, 1000, 10_000, 60])
    rates = np.random.default_rng(0).beta(prior[0] + k, prior[1] + n - k, (200_000, 6))
    best = rates.max(axis=1, keepdims=True)
    arms = compare_arms(k, n, *prior)
    assert arms.chance_best == approx((rates == best).mean(axis=0), abs=0.004)
    assert arms.expected_loss == approx((best - rates).mean(axis=0), rel=0.015)


def test_one_number_of_trials_applies_to_every_arm():
    found = compare_arms([4, 5], 1000).chance_best[1]
    assert found == approx(exact_chance(4, 1000, 5, 1000), abs=1e-11)


@pytest.mark.parametrize("arms", [(60, 100, 20, 100), (900, 1000, 600, 1000), (30, 30, 0, 30)])
def test_a_tiny_chance_keeps_its_digits(arms):
    assert chance_b_beats_a(*arms) == approx(float(exact_chance(*arms)), rel=1e-3, abs=0)


@pytest.mark.parametrize(("baseline", "target"), [(0.02, 0.022), (0.5, 0.4), (0.001, 0.9)])
@pytest.mark.parametrize(("power", "level"), [(0.8, 0.05), (0.95, 0.001)])
def test_the_sample_size_matches_statsmodels(baseline, target, power, level):
    peer = samplesize_proportions_2indep_onetail(target - baseline, baseline, power, alpha=level)
    found = compute_sample_size(baseline, target, power=power, significance_level=level)
    assert found == ceil(peer)


@pytest.mark.parametrize(
    ("rates", "options", "message"),
    [
        ((0.02, 0.02), {}, "target_rate must differ from baseline_rate"),
        ((2, 2.2), {}, "baseline_rate must be a number from 0 to 1"),
        ((0.02, 0.03), {"power": 80}, "power must be a number from 0 to 1"),
        ((0.02, 0.03), {"significance_level": 0.95}, "must exceed significance_level"),
    ],
)
def test_a_test_that_cannot_be_planned_is_refused(rates, options, message):
    with pytest.raises(ValueError, match=message):
        compute_sample_size(*rates, **options)
