"""The numbers and the claims of models/regression."""

import numpy as np
from pytest import approx
from scipy import optimize, stats
from sklearn.linear_model import Lasso, Ridge
from statsmodels.regression.linear_model import OLS

from tests.running import run


def peer(x, y):
    return OLS(y, np.vander(x, 2, increasing=True)).fit()


def test_hubbles_line_and_its_intervals():
    hubble = run("hubble_fit")
    assert peer(hubble.y, hubble.x).params[0] == approx(0.399098216)  # published: checks the data
    assert (hubble.x[23], hubble.y[23]) == (max(hubble.x), max(hubble.y))
    fit = peer(hubble.x, hubble.y)
    assert hubble.best == approx(fit.params)
    assert np.c_[hubble.lows, hubble.highs] == approx(fit.conf_int())
    new = fit.get_prediction([1, 1.5])
    assert hubble.on_line == approx(new.conf_int()[0])
    assert hubble.new_point == approx(new.conf_int(obs=True)[0])


def test_the_table_and_the_formulas():
    lines = run("hubble_lines")
    fit = peer(lines.x, lines.y)
    assert np.argmin(lines.thousands) == 2  # "the middle line"
    assert lines.thousands[0] == approx(fit.centered_tss / 1000)
    assert lines.sum_uv / lines.sum_uu == approx(fit.params[1])
    assert lines.s / lines.sum_uu**0.5 == approx(fit.bse[1])
    assert lines.modern_slope < fit.conf_int()[1, 0] / 4  # "far outside"


def test_the_band_round_the_line_misses_most_galaxies():
    lines = run("hubble_lines")
    bands = peer(lines.x, lines.y).get_prediction()
    for count, obs in [(lines.in_narrow, False), (lines.in_wide, True)]:
        low, high = bands.conf_int(obs=obs).T
        assert count == np.sum((low < lines.y) & (lines.y < high))
    assert lines.in_narrow < 12


def test_least_squares_is_maximum_likelihood_under_normal_noise():
    plants, line = run("tomato_plants"), run("tomato_line")
    assert plants.heights.tolist() == [19, 18, 24, 20, 30]
    assert (line.sum_uv, line.sum_uu) == approx((2 * (30 - 19) + (20 - 18), 10))

    def minus_log_likelihood(w):
        return -stats.norm.logpdf(plants.heights, w[0] + w[1] * plants.doses, 3).sum()

    best = optimize.minimize(minus_log_likelihood, [0, 0]).x
    assert (line.intercept, line.slope) == approx(best, abs=1e-3)
    assert line.by_hand == approx(2.4)


def test_the_fit_is_steeper_than_the_truth_and_beats_it():
    line = run("tomato_line")
    assert line.slope > line.true_slope
    assert line.true_error == 1 + 9 + 4 + 9 + 36
    assert line.fitted_error == approx(1.6**2 + 1.8**2 + 1.8**2 + 4.6**2 + 3**2)


def test_ridge_regression_is_the_map_under_a_normal_prior():
    ridge = run("tomato_ridge")

    def minus_log_posterior(w):
        fit = stats.norm.logpdf(ridge.heights, w[0] + w[1] * ridge.doses, 3).sum()
        return -fit - stats.norm.logpdf(w[1], 0, 1.5)

    best = optimize.minimize(minus_log_posterior, [0, 0]).x
    assert (ridge.map_intercept, ridge.map_slope) == approx(best, abs=1e-3)
    assert ridge.map_slope == approx(24 / 14)
    assert ridge.true_slope < ridge.map_slope < ridge.mle_slope


def test_the_lasso_is_the_map_under_a_laplace_prior():
    penalties = run("tomato_penalties")
    u, v = penalties.u, penalties.heights - penalties.heights.mean()
    w = np.linspace(-3, 3, 601)
    for scale in (1, 0.3, -1):
        fit = stats.norm.logpdf(scale * v, np.outer(w, u), 3).sum(axis=1)
        best = w[np.argmax(fit + stats.laplace.logpdf(w))]
        assert penalties.lasso(scale * 2.4) == approx(best, abs=1e-9)
    assert penalties.lasso_slope == approx(1.5)


def test_ridge_trades_bias_for_variance():
    penalties = run("tomato_penalties")
    assert penalties.slope_sd == run("tomato_ridge").slope_sd
    doses = np.c_[penalties.doses]
    noise = np.random.default_rng(0).normal(0, 3, (5, 50_000))

    def error(truth, alpha):
        return np.mean((Ridge(alpha).fit(doses, truth * doses + noise).coef_ - truth) ** 2)

    assert penalties.variance == approx(error(1, 0), rel=0.03)
    assert penalties.ridge_error == approx([error(1, 4), error(4, 4)], rel=0.03)
    assert penalties.ridge_error[0] < penalties.variance < penalties.ridge_error[1]


def test_exercises_on_penalties():
    answers = run("regression")
    u = np.array([[-3], [-1], [1], [3]])  # with v = 3u, the sums are 60 and 20
    v = 3 * u[:, 0]
    assert answers.loose_slope == approx(Ridge(4).fit(u, v).coef_[0])
    assert answers.slope_answer == approx(Ridge(16).fit(u, v).coef_[0])
    assert answers.units_answer == approx(Ridge(4).fit(u / 10, v).coef_[0] / 10)

    def lasso(b):  # scikit-learn divides the squares by 2n
        return Lasso(2 * 16 / b / 8, tol=1e-10).fit(u, v).coef_[0]

    assert answers.lasso_slope == approx(lasso(0.5))
    assert lasso(0.99 * answers.zero_answer) == 0 < lasso(1.01 * answers.zero_answer)


def test_exercises_on_prediction():
    answers, hubble = run("regression"), run("hubble_fit")
    assert answers.four_answer == approx(peer(answers.xs, answers.ys).predict([1, 5])[0])
    near = peer(hubble.x, hubble.y).get_prediction([1, 0.5])
    exact = near.predicted_mean[0], near.se_mean[0], hubble.s
    assert (answers.speed, answers.line_scale, answers.scatter) == approx(exact, abs=0.5)
    assert answers.galaxy_answer == approx(stats.t.cdf(-exact[0] / near.se_obs[0], 22), abs=1e-3)

    forbes = peer(answers.boiling, answers.pressure)
    assert forbes.params == approx([-81.06, 0.5229], rel=1e-4)  # as textbooks print them
    ends = forbes.get_prediction([1, 206]).conf_int(obs=True)[0]
    assert (answers.kettle_low, answers.kettle_answer) == approx(ends)
    misses = forbes.resid[np.argsort(answers.boiling)]
    assert all(misses[[0, 1, -2, -1]] > 0) and np.mean(misses[2:-2] < 0) > 0.8
    assert answers.worst > 2 * np.sort(abs(misses))[-2]


def test_slips():
    answers = run("regression")
    four = answers.four_no_intercept, answers.four_from_zero, answers.four_uncentred
    assert four == approx((10, 14.5, 5 * 55 / 30))
    assert (answers.slope_doubled, answers.slope_halved) == approx((60 / 28, 60 / 22))
    zero = answers.zero_no_half, answers.zero_unsquared, answers.zero_penalty
    assert zero == approx((32 / 60, 4 / 60, 120))
    assert answers.galaxy_scales_added == approx(stats.t.sf(186 / 290, 22))
    assert answers.galaxy_receding == approx(stats.t.cdf(186 / 57_538**0.5, 22))
    assert (answers.new_slope, answers.units_unsquared) == approx((6 / 4.2, 6 / 6 / 10))
    kettle = peer(answers.boiling, answers.pressure).get_prediction([1, 206])
    assert answers.kettle_line == approx(kettle.conf_int()[0, 1])
    assert answers.kettle_normal == approx(kettle.predicted_mean[0] + 1.959964 * kettle.se_obs[0])


def test_the_function_to_write():
    cases = run("write_regression").cases
    assert cases == approx([24 / (10 + 4), 10 / (5 + 0.01), -19 / (14 + 16), 0])
    assert cases[0] == approx(run("tomato_ridge").map_slope)
