"""The sampler on posteriors known exactly, and its diagnostics against ArviZ."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
from arviz_stats.base import array_stats
from numpy.testing import assert_allclose, assert_array_equal
from scipy import signal, stats

from snippets.methods.sampling import effective_size, metropolis, r_hat

each_diagnostic = pytest.mark.parametrize(
    "diagnostic", [r_hat, effective_size, partial(effective_size, method="tail")]
)


def bell(point):
    return -point @ point / 2


def seven_heads_in_ten(point):
    (theta,) = point
    return 7 * np.log(theta) + 3 * np.log(1 - theta) if 0 < theta < 1 else -np.inf


def autoregression(rho, shape=(4, 1000, 2)):
    return signal.lfilter([1], [1, -rho], np.random.default_rng(0).normal(size=shape), axis=1)


@pytest.mark.parametrize(
    ("log_density", "step", "exact"),
    [
        (seven_heads_in_ten, 0.3, stats.beta(8, 4)),
        (lambda x: -((x - 1) ** 2) / 8 - 1e6, 5, stats.norm(1, 2)),
        (lambda x: -x[0] if x[0] > 0 else -np.inf, 2, stats.expon()),
        (lambda x: 0 if 0 < x[0] < 1 else -np.inf, 0.5, stats.uniform()),
    ],
    ids=["beta", "normal", "exponential", "uniform"],
)
def test_draws_follow_a_known_posterior(log_density, step, exact):
    draws = metropolis(log_density, [[0.1], [0.9]], 8000, step, seed=0)[:, 500:]
    assert stats.kstest(draws.ravel(), exact.cdf).statistic < 0.03
    assert abs(draws.mean() - exact.mean()) < 4 * exact.std() / np.sqrt(effective_size(draws))
    assert r_hat(draws) < 1.01


def test_correlated_parameters_in_different_units():
    units, correlation = np.array([1e-6, 1e6]), np.array([[1, 0.7], [0.7, 1]])
    inverse = np.linalg.inv(correlation) / np.outer(units, units)
    draws = metropolis(lambda x: -x @ inverse @ x / 2, [[0, 0]], 20_000, 1.3 * units, seed=0)
    assert_allclose(np.cov((draws[0] / units).T), correlation, atol=0.08)


def test_the_bioassay():
    """Racine and others (1986), Applied Statistics 35:93. The moments are by quadrature."""
    dose, deaths = np.array([-0.86, -0.3, -0.05, 0.73]), np.array([0, 1, 3, 5])

    def log_density(point):
        log_odds = point[0] + point[1] * dose
        return deaths @ log_odds - 5 * np.logaddexp(0, log_odds).sum()

    draws = metropolis(log_density, [[0, 5], [2, 20]], 12_000, [1.3, 7], seed=0)[:, 500:]
    assert_allclose(draws.mean(axis=(0, 1)), [1.31471, 11.6356], rtol=0.06)
    assert_allclose(draws.std(axis=(0, 1)), [1.10208, 5.7731], rtol=0.08)


def test_the_share_of_moves_on_a_normal_is_the_exact_one():
    moved = np.diff(metropolis(bell, [[0]], 10_000, 2.4, seed=0).ravel()) != 0
    assert_allclose(moved.mean(), 2 / np.pi * np.arctan(2 / 2.4), atol=0.015)


def test_the_seed_settles_the_draws_and_no_warm_up_is_dropped():
    first, again, other = (metropolis(bell, [[50], [50]], 20, 1, seed) for seed in [1, 1, 2])
    assert first.shape == (2, 20, 1) and first[:, 0].min() > 45
    assert_array_equal(first, again)
    assert (first != other).any() and (first[0] != first[1]).any()


def test_a_density_that_overwrites_its_point_does_no_harm():
    def careless(point):
        point *= point
        return -point[0] / 2

    assert_array_equal(metropolis(careless, [[3]], 50, 1, 0), metropolis(bell, [[3]], 50, 1, 0))


@pytest.mark.parametrize("bad", [np.nan, np.inf, None, 1j, np.zeros(2)], ids=str)
@pytest.mark.parametrize("start", [0, 2], ids=["in mid-chain", "at the start"])
def test_a_height_that_is_not_a_number_is_refused(bad, start):
    with pytest.raises(ValueError, match=r"log_density\(\[.*\]\) is .* not a number or -inf"):
        metropolis(lambda x: bell(x) if x[0] < 1 else bad, [[start]], 500, 1, seed=0)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((seven_heads_in_ten, [[0.5], [2]], 10, 1), "-inf at one of starts"),
        ((bell, [0, 1], 10, 1), "starts must be a 2-D array"),
        ((bell, [[0]], 10, 1, -1), "seed must be a whole number from 0, not -1"),
        ((bell, [[]], 10, 1), "starts must hold a number"),
        ((bell, [[0]], 0, 1), "draws must be a number"),
        ((bell, [[0]], 2.5, 1), "draws must be a whole number"),
        ((bell, [[0]], 10, 0), "step must hold"),
        ((bell, [[0]], 10, [1, 1]), "step must be one number, or one for each"),
        ((bell, [[1.7e18]], 10, 1), "step 1.0 is too small for starts"),
        ((bell, pd.DataFrame({"a": [0], "b": [0]}), 10, pd.Series({"b": 1, "a": 2})), "labels"),
    ],
)
def test_nonsense_is_refused_with_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        metropolis(*arguments)


def test_calls_without_a_seed_share_no_random_numbers():
    first, second = (metropolis(lambda x: 0, [[0]], 20, 1) for _ in range(2))
    assert not np.isin(first, second).any()


MARGINALS = {
    "normal": stats.norm(),
    "heavy-tailed": stats.cauchy(),
    "skewed": stats.lognorm(2),
    "counts": stats.poisson(2),
    "indicator": stats.bernoulli(0.3),
}


@pytest.mark.parametrize("rho", [-0.9, 0, 0.5, 0.95])
@pytest.mark.parametrize("shape", [(4, 1000, 2), (2, 1501, 3)])
@pytest.mark.parametrize("marginal", MARGINALS.values(), ids=MARGINALS)
def test_the_diagnostics_match_arviz(marginal, rho, shape):
    draws = marginal.ppf(stats.norm.cdf(autoregression(rho, shape) * np.sqrt(1 - rho**2)))
    assert_allclose(r_hat(draws), array_stats.rhat(draws, 0, 1), rtol=1e-9)
    for method, prob in [("bulk", None), ("mean", None), ("tail", (0.05, 0.95))]:
        expected = array_stats.ess(draws, 0, 1, method=method, prob=prob)
        assert_allclose(effective_size(draws, method=method), expected, rtol=1e-6)


def test_heavy_tails_do_not_hide_a_chain_that_is_elsewhere():
    draws = np.random.default_rng(0).standard_cauchy((4, 1000, 1))
    draws[0] += 3
    assert_allclose(r_hat(draws), 1.105, atol=0.001)
    assert_allclose(effective_size(draws), array_stats.ess(draws, 0, 1), rtol=1e-6)
    assert effective_size(draws) < 30


@pytest.mark.parametrize(("common", "rare"), [(0, 1), (1, 0), (2, 7)])
def test_a_rare_value_is_no_stuck_chain(common, rare):
    draws = np.full((4, 1000, 1), float(common))
    draws.flat[np.random.default_rng(0).choice(4000, 6)] = rare
    assert_allclose(r_hat(draws), 1, atol=0.002)
    assert_allclose(effective_size(draws), 4000, rtol=0.05)


@each_diagnostic
def test_chains_that_hardly_leave_a_shared_start_are_stuck(diagnostic):
    draws = np.zeros((4, 1000, 1))
    draws[0, 995:] = 0.37
    with pytest.raises(ValueError, match="draws has a chain that is stuck at 0"):
        diagnostic(draws)


def test_an_unknown_method_is_refused():
    with pytest.raises(ValueError, match="method must be .* not 'median'"):
        effective_size(autoregression(0), method="median")


@pytest.mark.parametrize("rho", [0, 0.5, 0.8])
def test_the_effective_size_of_an_autoregression_is_the_exact_one(rho):
    found = effective_size(autoregression(rho, (4, 20_000, 1)))
    assert_allclose(found, 80_000 * (1 - rho) / (1 + rho), rtol=0.08)


@each_diagnostic
@pytest.mark.parametrize(("unit", "offset"), [(1e-30, 0), (1e30, 0), (1, 1.7e9)])
def test_units_and_offsets_do_not_matter(diagnostic, unit, offset):
    draws = autoregression(0.5)
    assert_allclose(diagnostic(draws * unit + offset), diagnostic(draws), rtol=1e-5)


@pytest.mark.parametrize(
    "spoil",
    [lambda x: x + 3, lambda x: x + np.linspace(-4, 4, 1000), lambda x: x / 1000],
    ids=["elsewhere", "drifting", "barely moving"],
)
def test_one_bad_chain_raises_r_hat_for_its_parameter(spoil):
    draws = autoregression(0)
    draws[0, :, 1] = spoil(draws[0, :, 1])
    sound, spoilt = r_hat(draws)
    assert sound < 1.01 and spoilt > 1.1


@each_diagnostic
@pytest.mark.parametrize("where", [np.s_[:], np.s_[2], np.s_[2, :, 1], np.s_[2, 400:]], ids=str)
@pytest.mark.parametrize("value", [0, 0.1])
def test_a_stuck_chain_is_refused(diagnostic, where, value):
    draws = autoregression(0)
    draws[where] = value
    with pytest.raises(ValueError, match="draws has a chain that is stuck"):
        diagnostic(draws)


@each_diagnostic
@pytest.mark.parametrize(
    "shape", [(4, 3, 1), (0, 10, 1), (100, 2), (100,), (1000, 4, 2), (2, 4, 1000), (4, 10, 1000)]
)
def test_draws_of_the_wrong_shape_are_refused(diagnostic, shape):
    with pytest.raises(ValueError, match="draws must have shape .chains, draws, parameters."):
        diagnostic(np.random.default_rng(0).normal(size=shape))


@each_diagnostic
@pytest.mark.parametrize("length", range(4, 9))
def test_a_short_chain_between_two_values_gives_a_number(diagnostic, length):
    assert 0 < diagnostic(np.arange(length).reshape(1, -1, 1) % 2) < 10
