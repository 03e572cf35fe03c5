"""Logistic fits, against published answers, statsmodels and scikit-learn."""

import tracemalloc

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import brentq, linprog
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

from snippets.methods.logistic import fit_logistic

RNG = np.random.default_rng(0)
X = RNG.integers(-20, 20, (200, 3))
Y = RNG.random(200) < expit(0.5 + X @ [0.1, -0.2, 0])
SEPARATED = {
    "wholly": ([1, 2, 3, 4], [0, 0, 1, 1]),
    "but for a tie": ([1, 2, 2, 3], [0, 0, 1, 1]),
    "in years": ([2019, 2020, 2020, 2020, 2021], [0, 0, 1, 1, 1]),
    "by a sum of columns": (X, X[:, 0] + X[:, 1] > 0),
    "by a rare category": (np.column_stack([X, np.arange(200) == 7]), Y),
    "with ties on a slant": (X, np.where(X[:, 0] == X[:, 1], Y, X[:, 0] > X[:, 1])),
}


def with_ones(x):
    return np.column_stack([np.ones(len(x)), x])


def scikit_learn_fit(x, y, prior_sd, solver="newton-cholesky"):
    peer = LogisticRegression(alpha=1 / prior_sd**2, solver=solver, tol=1e-11)
    peer.fit(np.reshape(x, (len(y), -1)), y)
    return np.append(peer.intercept_, peer.coef_)


def test_the_challenger_o_rings():
    """The Rogers Commission's flights, as in Dalal, Fowlkes and Hoadley (1989), JASA 84:945."""
    failed = [53, 57, 58, 63, 70, 70, 75]
    held = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81]
    intercept, (slope,) = fit_logistic(failed + held, [1] * 7 + [0] * 16)
    assert_allclose([intercept, slope], [15.0429, -0.2322], atol=5e-5)
    assert_allclose(expit(intercept + 31 * slope), 0.9996088)


def test_the_bioassay():
    """Racine and others (1986), Applied Statistics 35:93, as in Bayesian Data Analysis."""
    doses = np.repeat([-0.86, -0.3, -0.05, 0.73], 5)
    died = np.ravel([np.arange(5) < deaths for deaths in [0, 1, 3, 5]])
    assert_allclose(np.append(*fit_logistic(doses, died)), [0.8, 7.7], atol=0.05)


def test_the_mle_matches_statsmodels():
    assert_allclose(np.append(*fit_logistic(X, Y)), Logit(Y, with_ones(X)).fit(disp=0).params)


@pytest.mark.parametrize("prior_sd", [0.01, 1, 100])
def test_the_map_matches_scikit_learn(prior_sd):
    assert_allclose(np.append(*fit_logistic(X, Y, prior_sd)), scikit_learn_fit(X, Y, prior_sd))


@pytest.mark.parametrize(
    ("units", "offsets"), [([1e-12, 1, 1e12], 0), (1, [2020, 1.7e9, 0]), (6e10, [1.7e18, 0, 0])]
)
def test_units_and_offsets_do_not_matter(units, offsets):
    x, peer = X * units + offsets, Logit(Y, with_ones(X)).fit(disp=0)
    intercept, slopes = fit_logistic(x, Y)
    assert_allclose(slopes * units, peer.params[1:], rtol=1e-6)
    assert_allclose(expit(intercept + x @ slopes), peer.predict(), atol=1e-6)


def test_a_rare_class_gives_the_log_odds_of_its_table():
    x, y = np.repeat([0, 0, 1, 1], [50_000, 1, 2, 3]), np.repeat([0, 1, 0, 1], [50_000, 1, 2, 3])
    assert_allclose(np.append(*fit_logistic(x, y)), np.log([1 / 50_000, 75_000]))


def test_a_tight_prior_leaves_the_base_rate():
    expected = [np.log(Y.sum() / (~Y).sum()), 0, 0, 0]
    assert_allclose(np.append(*fit_logistic(X, Y, 1e-20)), expected, atol=1e-12)


@pytest.mark.parametrize(("x", "y"), SEPARATED.values(), ids=SEPARATED)
def test_separated_classes_need_a_prior(x, y):
    with pytest.raises(ValueError, match="x separates the classes.*prior_sd"):
        fit_logistic(x, y)
    assert_allclose(np.append(*fit_logistic(x, y, 1)), scikit_learn_fit(x, y, 1), rtol=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_a_fit_is_refused_just_when_a_linear_program_separates_the_classes(seed):
    rng = np.random.default_rng(seed)
    for _ in range(40):
        x, y = rng.standard_cauchy((10, 3)).round(), np.arange(10) < rng.integers(2, 6)
        signed = with_ones(x) * (2 * y[:, None] - 1)
        margin = -linprog(-signed.sum(axis=0), -signed, np.zeros(10), bounds=(-1, 1)).fun
        if margin > 1e-7:
            with pytest.raises(ValueError, match="prior_sd"):
                fit_logistic(x, y)
        else:
            intercept, slopes = fit_logistic(x, y)
            assert_allclose((y - expit(intercept + x @ slopes)) @ with_ones(x), 0, atol=1e-8)


@pytest.mark.parametrize(
    "twin", [X[:, 0], np.float32(0.18 * X[:, 0] + 98.6), np.full(200, 0.1), np.zeros(200)]
)
def test_collinear_columns_need_a_prior(twin):
    x = np.column_stack([X, twin])
    with pytest.raises(ValueError, match="x has constant or collinear columns"):
        fit_logistic(x, Y)
    assert_allclose(np.append(*fit_logistic(x, Y, 1)), scikit_learn_fit(x, Y, 1), atol=1e-6)


def test_more_features_than_rows_take_memory_in_proportion():
    x, y = np.random.default_rng(1).normal(size=(30, 5000)), np.arange(30) < 10
    tracemalloc.start()
    try:
        fit = np.append(*fit_logistic(x, y, prior_sd=0.1))
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * x.nbytes
    assert_allclose(fit, scikit_learn_fit(x, y, 0.1, "newton-cg"), atol=1e-7)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (([1, 2, 3], [1, 1, 1], 1), "y must hold both 0 and 1"),
        (([1, 2, 3], [1, 2, 1]), "y must hold only 0 and 1, not 2.0 at index 1"),
        (([1, 2, 3], [0, 0.5, 1]), "y must hold only 0 and 1"),
        (([1, 2, 3], [0, 1]), "x and y must have equal lengths"),
        (([], []), "x must have a value"),
        (([1, 2, 3], [0, 1, 0], 0), "prior_sd must be a number"),
        ((17 * 10**17 + 1000 * np.arange(3), [0, 1, 0]), "huge offset"),
        (([1, 2, 3, 4, 1e12], [0, 1, 0, 1, 1]), "extreme outlier"),
    ],
)
def test_nonsense_is_refused_with_its_cause(arguments, message):
    with pytest.raises(ValueError, match=message):
        fit_logistic(*arguments)


def test_many_rows_with_a_category_that_the_first_fit_misses():
    rng = np.random.default_rng(0)
    x = np.c_[rng.normal(size=20_000), np.isin(np.arange(20_000), [0, 1, 2, 3, 5])]
    y = rng.random(20_000) < expit(x[:, 0] - 2)
    y[:6] = [1, 0, 1, 0, 0, 1]
    assert_allclose(np.append(*fit_logistic(x, y)), Logit(y, with_ones(x)).fit(disp=0).params)
    with pytest.raises(ValueError, match="x separates the classes"):
        fit_logistic(x, x[:, 0] > 0)


@pytest.mark.parametrize("unit", [1e6, 3e7])
def test_separated_classes_under_a_prior_that_is_wide_for_their_units(unit):
    """By symmetry the line crosses at 2.5 units, and the slope solves one equation."""
    root = brentq(lambda w: expit(-w / 2) + 3 * expit(-3 * w / 2) - w / (10 * unit) ** 2, 1, 200)
    assert_allclose(fit_logistic(unit * np.arange(1, 5), [0, 0, 1, 1], 10)[1], root / unit)
