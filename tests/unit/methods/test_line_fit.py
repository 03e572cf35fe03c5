"""Line fits, against scikit-learn and lines known in advance."""

import pickle
import tracemalloc
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from sklearn.linear_model import Ridge
from statsmodels.regression.linear_model import OLS

from snippets.methods.line_fit import fit_line, line_posterior

X = np.random.default_rng(0).integers(-50, 50, (30, 3))
SLOPES = np.array([2, -3, 0.5])
Y = 7 + X @ SLOPES


@pytest.mark.parametrize("ridge", [0, 0.5, 1e4])
def test_matches_scikit_learn(ridge):
    y = Y + np.random.default_rng(1).normal(size=len(Y))
    peer = Ridge(alpha=ridge).fit(X, y)
    intercept, slopes = fit_line(X, y, ridge)
    assert_allclose([intercept, *slopes], [peer.intercept_, *peer.coef_])


@pytest.mark.parametrize("units", [[1e-12, 1, 1e12], [1e-25, 1e25, 1]])
def test_units_do_not_matter(units):
    intercept, slopes = fit_line(X * units, Y)
    assert_allclose([intercept, *(slopes * units)], [7, *SLOPES])


@pytest.mark.parametrize("offset", [1.7e9, 1.7e12])
def test_offsets_do_not_matter(offset):
    assert_allclose(fit_line(X + [offset, 0, 0], Y)[1], SLOPES)
    assert_allclose(fit_line(X, Y + offset)[1], SLOPES)


def test_unsigned_integers_do_not_wrap():
    intercept, slopes = fit_line(np.uint8([200, 100, 0]), np.uint8([0, 100, 200]))
    assert_allclose([intercept, *slopes], [200, -1])


@pytest.mark.parametrize("twin", [X[:, 0], 0.1 * X[:, 0] + 1e9, np.full(30, 0.1), np.zeros(30)])
def test_collinear_columns_need_a_ridge(twin):
    x = np.column_stack([X, twin])
    with pytest.raises(ValueError, match="x has constant or collinear columns"):
        fit_line(x, Y)
    peer = Ridge(alpha=1).fit(x, Y)
    assert_allclose(fit_line(x, Y, ridge=1)[1], peer.coef_, atol=1e-6)


def test_a_huge_ridge_leaves_the_mean():
    intercept, slopes = fit_line(X, Y, ridge=1e100)
    assert_allclose([intercept, *slopes], [Y.mean(), 0, 0, 0], atol=1e-12)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ((X * [1e-200, 1e200, 1], Y), "x must hold numbers from"),
        ((X + [2e16, 0, 0], Y), "x has a huge offset"),
        ((X, Y, 1e300), "ridge must be a number from"),
        ((X[:, [0, 0]], Y, 1e-14), "raise ridge"),
        ((X[:2], Y[:2]), "too few rows"),
    ],
)
def test_what_floats_cannot_settle_is_refused(arguments, message):
    with pytest.raises(ValueError, match=message):
        fit_line(*arguments)


@pytest.mark.parametrize("spread", [0.3, 10])
@pytest.mark.parametrize("ridge", [0, 1e-9])
def test_float32_rounding_does_not_separate_celsius_from_fahrenheit(spread, ridge):
    rng = np.random.default_rng(0)
    celsius = rng.normal(37, spread, 50).astype(np.float32)
    table = pd.DataFrame({"c": celsius, "f": celsius * np.float32(1.8) + np.float32(32)})
    y = 2 * celsius + rng.normal(size=50)
    for x in [table, table.to_numpy(), table.astype(float), table.assign(z=rng.random(50))]:
        with pytest.raises(ValueError, match="collinear"):
            fit_line(x, y, ridge)
    assert_allclose(fit_line(celsius, y)[1], stats.linregress(celsius.astype(float), y).slope)
    peer = Ridge(alpha=1).fit(table.astype(float), y)
    assert_allclose(fit_line(table, y, ridge=1)[1], peer.coef_)


@pytest.mark.parametrize("step", [1, 1000])
@pytest.mark.parametrize("ridge", [0, 1])
def test_close_nanosecond_timestamps_are_refused(step, ridge):
    ticks = np.arange(10)
    stamps = 1_700_000_000_000_000_000 + step * ticks
    for x, y in [(stamps, ticks), (ticks, stamps)]:
        with pytest.raises(ValueError, match="huge offset.*: subtract its first value"):
            fit_line(x, y, ridge)
    assert_allclose(fit_line(stamps - stamps[0], ticks)[1], 1 / step)


def test_nanosecond_timestamps_a_minute_apart_are_fitted():
    ticks = np.arange(10)
    assert_allclose(fit_line(1_700_000_000_000_000_001 + 6 * 10**10 * ticks, ticks)[1], 1 / 6e10)


def test_a_parabola_in_years_is_fitted():
    years = np.arange(2000, 2021)
    intercept, slopes = fit_line(np.column_stack([years, years**2]), (years - 2010) ** 2)
    assert_allclose([intercept, *slopes], [2010**2, -4020, 1])


def test_more_features_than_rows_take_memory_in_proportion():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(50, 20_000)), rng.normal(size=50)
    tracemalloc.start()
    try:
        intercept, slopes = fit_line(x, y, ridge=2)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 8 * x.nbytes
    peer = Ridge(alpha=2).fit(x, y)
    assert_allclose([intercept, *slopes], [peer.intercept_, *peer.coef_], atol=1e-12)


# Hubble (1929), PNAS 15:168, table 1: distances in megaparsecs, and velocities in km/s.
DISTANCE = [0.032, 0.034, 0.214, 0.263, 0.275, 0.275, 0.45, 0.5, 0.5, 0.63, 0.8, 0.9]
DISTANCE += [0.9, 0.9, 0.9, 1.0, 1.1, 1.1, 1.4, 1.7, 2.0, 2.0, 2.0, 2.0]
VELOCITY = [170, 290, -130, -70, -185, -220, 200, 290, 270, 200, 300, -30]
VELOCITY += [650, 150, 500, 920, 450, 500, 500, 960, 500, 850, 800, 1090]


def test_hubbles_intercept_is_the_one_in_course_notes():
    assert_allclose(line_posterior(VELOCITY, DISTANCE).loc[0], 0.399098216, rtol=1e-8)


@pytest.mark.parametrize(("x", "y"), [(DISTANCE, VELOCITY), (VELOCITY, DISTANCE)])
def test_the_posterior_has_the_classical_standard_errors(x, y):
    belief, peer = line_posterior(x, y), stats.linregress(x, y)
    assert belief.df == 22
    assert_allclose(belief.loc, [peer.intercept, peer.slope])
    assert_allclose(np.sqrt(belief.shape.diagonal()), [peer.intercept_stderr, peer.stderr])


@pytest.mark.parametrize("offset", [0, 500, 2020, 1e6])
def test_the_posterior_is_the_likelihood_with_sigma_integrated_out(offset):
    """Under a flat prior on log(sigma), that is the squared error to the power -n / 2."""
    rng = np.random.default_rng(2)
    x, y = X + offset, Y + rng.normal(size=len(Y))
    belief = line_posterior(x, y)
    lines = belief.rvs(20, random_state=rng)
    errors = ((y - lines[:, :1] - lines[:, 1:] @ x.T) ** 2).sum(axis=1)
    assert np.ptp(belief.logpdf(lines) + len(y) / 2 * np.log(errors)) < 1e-6


YEARS = np.arange(2000.0, 2021)
AWKWARD_FEATURES = {
    "years": YEARS,
    "three years": YEARS[-3:],
    "parabola in years": np.column_stack([YEARS, YEARS**2]),
    "daily timestamps": 1.7e9 + 86_400 * np.arange(30),
    "mixed units": X * [1e-6, 1, 1e6],
}


@pytest.mark.parametrize("x", AWKWARD_FEATURES.values(), ids=AWKWARD_FEATURES)
def test_the_posterior_for_raw_features_matches_statsmodels(x):
    y = np.arange(len(x)) + np.random.default_rng(3).normal(size=len(x))
    design = np.column_stack([np.ones(len(x)), x])
    units = abs(design).max(axis=0)  # the peer's rank test depends on them
    belief, peer = line_posterior(x, y), OLS(y, design / units).fit()
    assert belief.df == peer.df_resid
    assert_allclose(belief.loc * units, peer.params, rtol=1e-6)
    assert_allclose(belief.shape * np.outer(units, units), peer.cov_params(), rtol=1e-6)
    # The draws give the classical interval for the line's height at the last point.
    heights = belief.rvs(20_000, random_state=0) @ design[-1]
    low, high = peer.get_prediction(design[-1] / units).conf_int(alpha=0.2)[0]
    assert_allclose([np.mean(heights < low), np.mean(heights > high)], 0.1, atol=0.01)


def test_the_posterior_is_the_t_that_its_attributes_describe():
    belief = line_posterior(DISTANCE, VELOCITY)
    peer = stats.multivariate_t(belief.loc, belief.shape, belief.df)
    assert belief.rvs().shape == (2,)
    for lines in [[0, 400], belief.rvs(size=5, random_state=0)]:
        assert_allclose(belief.pdf(lines), peer.pdf(lines))
    assert_allclose(belief.entropy(), peer.entropy())


def test_an_exact_line_in_years_has_no_posterior():
    with pytest.raises(ValueError, match="y lies exactly on a line"):
        line_posterior(YEARS, 0.1 * (YEARS - 2010))


@pytest.mark.parametrize(
    ("start", "step"),
    [(1_704_067_200, 86_400), (2020, 0.25), (1e6, 0.5), (2**40, 2**20), (1e9, 1)],
)
def test_exact_values_with_an_offset_are_fitted(start, step):
    x, y = start + step * np.arange(5), [1, 3, 2, 5, 4]
    assert_allclose(fit_line(x, y)[1] * step, 0.8)
    assert_allclose(line_posterior(x, y).loc[1] * step, 0.8)


@pytest.mark.parametrize("size", [3, 3e5, 6e8])
def test_float32_rounding_does_not_separate_a_column_from_its_multiple(size):
    rng = np.random.default_rng(0)
    prices = rng.normal(size, size / 10, 50).astype(np.float32)
    with pytest.raises(ValueError, match=r"collinear columns, \[0, 1\]"):
        fit_line(np.c_[prices, prices * 1.1], rng.normal(size=50))


def solve_ridge_exactly(x, y, ridge):
    """Gauss-Jordan elimination on the dual problem, in fractions."""
    x, y = np.vectorize(Fraction)(x), np.vectorize(Fraction)(y)
    u, v = x - x.sum(axis=0) / len(x), y - y.sum() / len(y)
    system = np.column_stack([u @ u.T + ridge * np.eye(len(y), dtype=int), v])
    for i in range(len(y)):
        pivot = system[i] / system[i, i]
        system -= np.outer(system[:, i], pivot)
        system[i] = pivot
    return (u.T @ system[:, -1]).astype(float)


@pytest.mark.parametrize("shape", [(8, 20), (8, 8), (8, 3)])
@pytest.mark.parametrize("unit", [1e6, 1e12, 1e-9])
def test_ridge_with_one_column_on_another_scale(shape, unit):
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=shape), rng.normal(size=shape[0])
    x[:, 1] *= unit
    assert_allclose(fit_line(x, y, ridge=1)[1], solve_ridge_exactly(x, y, 1), rtol=1e-6)


def test_many_rows_match_numpy():
    rng = np.random.default_rng(0)
    x, y = rng.normal(size=(50_000, 3)), rng.normal(size=50_000)
    expected, (error,), _, _ = np.linalg.lstsq(design := np.c_[np.ones(len(y)), x], y)
    belief = line_posterior(x, y)
    assert_allclose(belief.loc, expected)
    assert_allclose(belief.shape, error / belief.df * np.linalg.inv(design.T @ design))


class TestPosteriorInYears:
    """Shifting x to years from 2010 keeps volumes, and gives a shape that SciPy accepts."""

    y = YEARS - 2000 + np.random.default_rng(3).normal(size=len(YEARS))

    @pytest.fixture
    def belief(self):
        return line_posterior(YEARS, self.y)

    @pytest.fixture
    def peer(self):
        fit = OLS(self.y, np.c_[np.ones(len(YEARS)), YEARS - 2010]).fit()
        return stats.multivariate_t(fit.params, fit.cov_params(), fit.df_resid)

    def test_entropy(self, belief, peer):
        assert_allclose(belief.entropy(), peer.entropy())

    def test_density_survives_pickling(self, belief, peer):
        copy = pickle.loads(pickle.dumps(belief))
        assert_allclose(copy.logpdf([10 - 2010 * 0.98, 0.98]), peer.logpdf([10, 0.98]))

    def test_random_state_seeds_the_draws(self, belief):
        belief.random_state = 0
        first, second = belief.rvs(3), belief.rvs(3)
        assert_allclose(first, belief.rvs(3, random_state=0))
        assert not np.isin(first, second).any()

    def test_marginals(self, belief, peer):
        slope = stats.t(peer.df, peer.loc[1], np.sqrt(peer.shape[1, 1]))
        assert_allclose(belief.marginal(1).pdf([0.9, 1, 1.1]), slope.pdf([0.9, 1, 1.1]))
        assert_allclose(belief.marginal([-1]).cdf(1, random_state=0), slope.cdf(1), atol=1e-3)
        swapped = belief.marginal([1, 0])
        assert_allclose(swapped.logpdf([0.98, 10 - 2010 * 0.98]), peer.logpdf([10, 0.98]))
