"""The numbers and the claims of estimation/map."""

import re
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, optimize, special, stats

from tests.running import ROOT, run


def peak(function, low=0, high=1):
    options = {"bounds": (low, high), "options": {"xatol": 1e-9}}
    return optimize.minimize_scalar(lambda x: -function(x), **options).x


def beta_peak(k, n, a, b):
    return peak(lambda theta: stats.binom.logpmf(k, n, theta) + stats.beta.logpdf(theta, a, b))


def labels(*axes):
    return {text.get_text() for ax in axes for text in ax.texts}


def test_the_three_estimates():
    coin = run("coin_map")
    assert coin.data == [(7, 10), (700, 1000), (700_000, 1_000_000)]
    assert coin.estimates == approx([0.557691, 0.695855, 0.699996], abs=1e-6)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_page_types_neither_the_prior_nor_its_results(language):
    page = (ROOT / f"docs/{language}/estimation/map.md").read_text("utf-8")
    assert not re.findall(r"\d\.\d", re.sub(r"@\{.*?\}", "", page))


def test_the_jar():
    jar = run("coin_jar")
    assert jar.coins == approx(100_000 * stats.norm.pdf(jar.kinds, 0.5, 0.1), rel=1e-5)
    assert jar.matches[3:9].round().tolist() == [4, 86, 390, 434, 120, 7]
    assert jar.matches[3:9].sum() > 0.99 * jar.matches.sum()  # "the rows that matter"
    assert jar.commonest == 0.6


def test_the_adult_is_about_95_percent_sure_of_his_range():
    update = run("coin_update")
    prior = stats.truncnorm(-5, 5, 0.5, 0.1)
    assert prior.cdf(update.high) - prior.cdf(update.low) == approx(0.95, abs=0.005)


def test_the_denominator_depends_on_the_prior_but_does_not_move_the_peak():
    update = run("coin_update")
    prior = stats.truncnorm(-5, 5, 0.5, 0.1)

    def numerator(theta):
        return theta**7 * (1 - theta) ** 3 * prior.pdf(theta)

    assert update.marginal == approx(integrate.quad(numerator, 0, 1)[0], rel=1e-5)
    assert update.flat_marginal == approx(1 / 1320, rel=1e-5)
    assert update.thetas[update.posterior.argmax()] == approx(peak(numerator), abs=0.001)
    assert {"prior, τ = 0.1", "peak at 0.558"} <= labels(*update.axes)


def test_a_variance_is_not_a_standard_deviation():
    pulls = run("coin_pulls")
    assert (pulls.variance, pulls.misread_sd) == approx((0.01, 0.316228), abs=1e-6)
    assert pulls.misread_map == approx(0.663496, abs=1e-6)


def test_the_pulls_balance_at_the_map():
    pulls = run("coin_pulls")
    assert pulls.from_data == approx([14 - 6, 5.7691, 0], abs=1e-4)
    assert pulls.from_prior == approx([0, 5.7691, 20], abs=1e-4)


def test_a_million_tosses_overturn_the_prior():
    pulls, overturn = run("coin_pulls"), run("coin_overturn")
    assert pulls.largest_data_pull == 1_400_000 - 600_000
    assert pulls.largest_prior_pull == approx(50)
    assert np.all(np.diff(overturn.curve) > 0)
    assert overturn.curve[-1] == approx(0.7, abs=1e-5)
    assert {"MAP 0.558", "0.696", "0.700"} <= labels(overturn.ax)


def test_half_the_standard_deviation_takes_four_times_the_data():
    explorer = run("map_explorer")
    assert 0.05 in explorer.sliders["sd"].stops
    assert 40 in explorer.sliders["n"].stops
    for sd, n in [(0.1, 10), (0.05, 40)]:
        assert explorer.state(sd, n, 0.7)[0]["map"] == approx(0.557691, abs=1e-6)


@pytest.mark.parametrize(("sd", "n", "share"), [(0.02, 10, 0), (0.5, 10, 1), (0.05, 1000, 0.9)])
def test_the_explorer_draws_the_map_on_the_posteriors_peak(sd, n, share):
    values, (posterior, *_) = run("map_explorer").state(sd, n, share)
    assert posterior.x[posterior.y.argmax()] == approx(values["map"], abs=0.01)
    assert min(0.5, share) <= values["map"] <= max(0.5, share)


@pytest.mark.parametrize("share", [0, 0.3, 0.7, 1])
def test_a_narrower_prior_and_more_tosses_pull_opposite_ways(share):
    state = run("map_explorer").state
    narrower, start, more = (
        abs(state(sd, n, share)[0]["map"] - share) for sd, n in [(0.05, 10), (0.1, 10), (0.1, 20)]
    )
    assert abs(0.5 - share) > narrower > start > more


def test_a_beta_prior_acts_as_pseudo_counts_and_a_flat_one_gives_the_mle():
    beta = run("coin_pseudo_counts")
    assert (beta.extra_heads, beta.extra_tails, beta.extra_tosses) == (10, 10, 20)
    assert beta.with_prior == approx(beta_peak(7, 10, 11, 11))
    assert beta.with_flat == 0.7
    assert beta.ax.lines[0].get_ydata() == approx(stats.beta.pdf(beta.thetas, 11, 11))


def test_a_flat_prior_is_not_flat_in_log_odds():
    posterior = stats.beta(8, 4)

    def mass_near(log_odds):
        low, high = posterior.cdf(special.expit([log_odds - 0.001, log_odds + 0.001]))
        return high - low

    assert special.expit(peak(mass_near, -3, 3)) == approx(2 / 3, abs=1e-4)
    assert run("coin_flat_prior").peak_in_log_odds == Fraction(2, 3)


def test_a_band_twice_as_wide_is_half_as_high():
    flat = run("coin_flat_prior")
    assert flat.widths == approx([np.log(1.5), np.log(9 / 4)])
    assert flat.heights[1] == approx(flat.heights[0] / 2)
    for (low, high), height in zip(flat.ends, flat.heights, strict=True):
        assert integrate.quad(stats.logistic.pdf, low, high)[0] == approx(height * (high - low))


def test_the_exercise_on_another_scale():
    mode = peak(lambda z: special.expit(z) ** 3 * stats.logistic.pdf(z), -5, 5)
    assert run("map").scale_answer == approx(special.expit(mode))


def test_exercises_on_counts():
    answers = run("map")
    assert answers.new_answer == approx(beta_peak(3, 3, 9, 3))
    assert answers.old_answer == approx(beta_peak(90, 100, 9, 3))
    assert answers.typical < answers.new_answer < answers.old_answer  # the order is reversed
    assert answers.pot_answer == approx(beta_peak(2, 12, 3, 5))
    assert answers.pot_wrong == approx(stats.beta.mean(3 + 2, 5 + 10))
    enough = (n for n in count() if Fraction(n + 25, n + 50) >= Fraction(9, 10))
    assert answers.card_answer == next(enough)


def test_exercises_on_measurements():
    answers = run("map")
    best = peak(lambda t: stats.norm.logpdf(9, t, 2) + stats.norm.logpdf(t, 4, 1), 0, 10)
    assert answers.fridge_answer == approx(best)


def test_slips():
    answers = run("map")
    assert (answers.new_mle, answers.new_mean) == approx((1, stats.beta.mean(12, 3)))
    assert answers.new_mean == approx(answers.typical)  # one sentence covers both
    assert answers.old_mean == approx(stats.beta.mean(99, 13))
    assert answers.pot_mle == approx(1 / 6)
    assert (answers.card_by_mean, answers.card_same_total) == (208, 20)  # 234/260 and 45/50
    assert answers.same_peak == 1
    assert (answers.midway, answers.by_variance, answers.by_sd) == approx((6.5, 8, 17 / 3))


def test_the_function_to_write():
    cases = run("write_map").cases
    assert cases[0] == approx(beta_peak(7, 10, 11, 11), abs=1e-5)
    assert cases[0] == approx(run("coin_pseudo_counts").with_prior)
    assert cases[1:] == approx([7 / 10, 4 / 11, 3 / 4])
