"""The numbers and the claims of classification/logistic."""

from itertools import product
from math import log

import numpy as np
import pytest
from pytest import approx
from scipy.special import expit
from scipy.stats import norm
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss

from snippets.methods.logistic import fit_logistic
from tests.running import run


def peer(x, y, C=np.inf):
    model = LogisticRegression(alpha=1 / C, solver="newton-cholesky", tol=1e-10)
    return model.fit(np.reshape(x, (len(y), -1)), y)


def test_the_counts():
    data = run("shuttle_flights")
    assert (data.n_flights, data.n_damaged, data.gap, data.span) == (23, 7, 22, 28)
    assert (data.flights.tolist(), data.hits.tolist()) == ([4, 12, 7], [4, 2, 1])
    assert 30 < data.launch_day < 32  # "just below freezing"
    assert [len(line.get_xdata()) for line in run("shuttle_counts").ax.lines[:2]] == [16, 7]


def test_the_published_fit():
    fit = run("shuttle_fit")
    assert (fit.intercept, fit.slope) == approx((15.0429, -0.2322), abs=5e-5)
    assert fit.chances[:2] == approx([0.9996088, 0.939], abs=5e-4)
    assert fit.days[1] == min(fit.temperature)
    assert (fit.factor, fit.even_at) == approx((1.261, 64.79), abs=0.01)


def test_the_bare_loop_finds_the_published_fit():
    loop = run("shuttle_newton")
    assert loop.w == approx([15.0429, -0.2322], abs=5e-5)
    errors = loop.p - loop.damaged
    assert [errors.sum(), errors @ loop.temperature] == approx([0, 0], abs=1e-8)


def test_the_explorer_shows_the_cross_entropy_and_its_best_is_near_the_mle():
    explorer = run("logistic_explorer")
    x, y = explorer.temperature, explorer.damaged
    settings = list(product(*(slider.stops for slider in explorer.sliders.values())))
    assert min(settings, key=lambda s: explorer.state(*s)[0]["loss"]) == (65, -0.23)
    assert explorer.state(65, 0)[0]["loss"] == approx(23 * log(2))
    for slope in (-0.23, -1):
        values, (_, miss) = explorer.state(65, slope)
        assert values["loss"] == approx(log_loss(y, expit(slope * (x - 65)), normalize=False))
        assert miss.x[0] == max(x[y == 1])  # "the warmest of those with damage"


def test_separated_flights_have_no_mle():
    cold = run("shuttle_separated")
    assert (cold.n, cold.last, cold.first) == (10, 63, 66)
    assert sum(cold.damaged) - sum(cold.y) == 3  # "three flights that prove it wrong"
    assert (np.diff(cold.fit[cold.w < 0]) < 0).all()
    with pytest.raises(ValueError, match="separate"):
        fit_logistic(cold.x, cold.y)


def test_a_penalty_is_a_prior_and_depends_on_the_units():
    cold = run("shuttle_separated")
    C = cold.prior_sd**2
    by_default = LogisticRegression(solver="newton-cholesky", tol=1e-10).fit(np.c_[cold.x], cold.y)
    assert by_default.coef_[0] == approx(fit_logistic(cold.x, cold.y, prior_sd=1)[1], rel=1e-4)
    assert cold.slope == approx(peer(cold.x, cold.y, C).coef_[0, 0], rel=1e-4)
    assert cold.in_tens == approx(peer(cold.x / 10, cold.y, C).coef_[0, 0] / 10, rel=1e-4)
    assert cold.with_all == approx(peer(cold.temperature, cold.damaged, C).coef_[0, 0], rel=1e-4)
    assert cold.w[(cold.fit * cold.bell).argmax()] == approx(cold.slope, abs=0.03)


def test_a_copied_feature_shares_one_weight():
    fit = run("shuttle_fit")
    _, slopes = fit_logistic(np.c_[fit.temperature, fit.temperature], fit.damaged, prior_sd=10)
    assert slopes == approx([-0.2322 / 2] * 2, abs=1e-3)


def test_recalibration_undoes_the_copies():
    mended, copied = run("spam_recalibrated"), run("spam_copies")
    assert (mended.intercept, mended.slope) == approx((0, 1 / 5), abs=1e-6)
    assert mended.before == approx(7**5 / (7**5 + 3**5)) == copied.claims[-1]
    assert mended.after == approx(0.7) == copied.truth


def test_exercises_by_hand():
    answers, fit = run("logistic_by_hand"), run("shuttle_fit")
    assert (answers.intercept, answers.slope) == (round(fit.intercept, 3), round(fit.slope, 4))
    chances = peer(fit.temperature, fit.damaged).predict_proba([[60], [70]])
    odds = chances[:, 1] / chances[:, 0]
    assert answers.morning_answer == approx(chances[0, 1], abs=1e-3)
    assert answers.factor == approx(odds[0] / odds[1], abs=0.01)
    assert 5 * answers.points > 100
    for chance, loss in [(0.8, answers.careful_loss), (0.99, answers.bold_loss)]:
        assert loss == approx(log_loss([1, 1, 1, 0], [chance] * 4, normalize=False))
    new_odds = 999**0.25 / np.e**0.5
    assert answers.mended == approx(new_odds / (1 + new_odds))
    prior = norm(0, answers.prior_sd)
    assert prior.logpdf(0) - prior.logpdf(1) == approx(8)


def test_the_size_of_the_stone_reverses_the_slope():
    stones = run("logistic_stones")
    assert stones.factor_alone == approx((273 / 77) / (289 / 61))
    assert [stones.surgery, stones.size] == approx(peer(stones.x, stones.y).coef_[0], rel=1e-4)
    assert stones.alone < 0 < stones.surgery and stones.size < 0
    assert stones.x[stones.x[:, 1] == 1, 0].mean() > 0.5  # "most of them went to open surgery"


def test_slips():
    answers, stones = run("logistic_by_hand"), run("logistic_stones")
    assert (answers.z, answers.morning_odds) == approx((1.111, 3.0374), abs=1e-4)
    assert answers.morning_wrong_sign == approx(1 / 4.0374, abs=1e-4)
    assert (answers.log_factor, answers.factor_if_warmer) == approx((2.322, 0.0981), abs=1e-4)
    assert answers.factors_added == approx(12.614, abs=1e-3)
    assert answers.bold_log_likelihood == approx(log(0.99**3 * 0.01))
    assert answers.bold_average == approx(log_loss([1, 1, 1, 0], [0.99] * 4))
    assert answers.bold_base_ten == approx(2 - 3 * np.log10(0.99))
    assert answers.mended_from_chance == approx(expit(-0.25025))
    assert answers.new_score == approx(log(999) / 4 - 1 / 2)
    assert (answers.prior_variance, answers.sd_without_two) == approx((1 / 16, 2**0.5 / 4))
    by_default = LogisticRegression().fit(stones.x, stones.y)
    assert stones.factor_penalised == approx(np.exp(by_default.coef_[0, 0]), abs=2e-3)
    assert round(stones.factor_penalised, 2) == round(np.exp(by_default.coef_[0, 0]), 2)


def test_the_function_to_write():
    task = run("write_logistic")
    shuttle = log_loss([1, 0, 1], expit([2.7364, -1.211, -2.372]), normalize=False)
    by_hand = [4 * log(2), 2 * log(1 + 1 / np.e), log(1 + np.e) + log(1 + np.e**5)]
    assert task.cases == approx([shuttle, *by_hand])
    assert -log(expit(-2.372)) > shuttle / 2  # "most of the first call's loss"
    gentle, steep, steeper = (task.cross_entropy(0, w, [-1, 1], [0, 1]) for w in (1, 5, 10))
    assert gentle > steep > steeper > 0
