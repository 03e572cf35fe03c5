"""The numbers and the claims of estimation/mle."""

from collections import Counter
from fractions import Fraction
from itertools import product

import numpy as np
import pytest
from pytest import approx
from scipy import integrate, stats

from tests.running import ROOT, run


def test_the_likelihoods_of_all_orders_add_up_to_the_binomial():
    assert 120 * run("coin_tosses").likelihood(0.6) == approx(stats.binom.pmf(7, 10, 0.6))


def test_the_table_and_its_peak():
    coin = run("coin_mle")
    assert coin.matches.round().tolist() == [75, 977, 1792, 2224, 1678, 478]
    assert coin.by_search == approx(0.7)
    assert coin.estimate == coin.candidates[3] == 0.7  # the row in bold
    assert coin.over_fair == approx(7**7 * 3**3 / 5**10)


def test_the_likelihood_curve_is_not_a_density():
    coin = run("coin_mle")
    assert coin.area == Fraction(1, 1320)
    assert integrate.quad(coin.likelihood, 0, 1)[0] == approx(1 / 1320)


def test_about_one_baby_in_three_is_as_far_out():
    babies = run("coin_babies")
    heads = Counter(map(sum, product([0, 1], repeat=10)))
    assert babies.counts == [heads[k] for k in range(11)]
    assert babies.exactly_right == 252
    assert babies.as_far == 1024 - 252 - 2 * 210
    assert babies.share_as_far == approx(1 / 3, abs=0.02)


def test_the_standard_error():
    babies = run("coin_babies")
    assert babies.spread == approx(stats.binom.std(10, 0.5) / 10)
    assert babies.standard_error == approx(stats.sem([1] * 7 + [0] * 3, ddof=0))
    assert 2 * babies.standard_error > 0.7 - 0.5  # "a half is nearer than that"


def test_the_estimates_close_in_on_the_truth():
    long_run = run("coin_long_run")
    assert set(long_run.estimates[:, 0]) == {0, 1}
    assert long_run.estimates[:, -1] == approx(long_run.is_head.mean(axis=1))
    assert long_run.worst_miss < 3 * 0.5 / 100  # three standard errors


def test_the_explorer_gives_the_range_above_a_tenth_of_the_peak():
    values, _ = run("mle_explorer").state(10, 0.7)
    assert (values["k"], values["estimate"]) == (7, 0.7)
    ends = stats.binom.pmf(7, 10, [values["low"], values["high"]])
    assert ends / stats.binom.pmf(7, 10, 0.7) == approx(0.1, rel=0.01)


@pytest.mark.parametrize(("few", "many", "ratio"), [(10, 100, 1 / 3), (50, 200, 1 / 2)])
def test_more_data_narrows_the_curve(few, many, ratio):
    before, after = (run("mle_explorer").state(n, 0.7)[0] for n in (few, many))
    assert after["estimate"] == before["estimate"]
    shrinkage = (after["high"] - after["low"]) / (before["high"] - before["low"])
    assert shrinkage == approx(ratio, abs=0.02)


def test_the_normal_density():
    noise = run("tomato_noise")
    assert noise.density(noise.gaps) == approx(stats.norm.pdf(noise.gaps, scale=3))
    assert (noise.within_one, noise.within_two) == approx((0.6827, 0.9545), abs=1e-4)


def test_exercises():
    answers = run("mle")
    thetas = np.linspace(0, 1, 1001)
    sessions = stats.binom.pmf(9, 10, thetas) * stats.binom.pmf(12, 30, thetas)
    assert answers.pin_answer == approx(thetas[sessions.argmax()])
    assert answers.mean_of_days == approx((0.9 + 0.4) / 2)
    aim, rival = stats.binom.pmf(18, 24, [0.75, 0.5])
    assert answers.arrow_answer == approx(aim / rival)
    assert answers.bus_answer == approx(stats.uniform.cdf(8, 0, 20) - stats.uniform.cdf(5, 0, 20))
    assert answers.backup_answer == approx(stats.binom.pmf(0, 6, 0.1))
    assert answers.backup_answer > 0.5  # "more often than not"
    assert answers.weight_answer == approx(stats.norm.fit(answers.readings)[0])
    taxis = {n: stats.randint.pmf(answers.seen, 1, n + 1).prod() for n in range(40, 80)}
    assert answers.taxi_answer == max(taxis, key=taxis.get)


@pytest.mark.parametrize("name", ["极大似然", "最大似然"])
def test_the_chinese_page_goes_by_both_names(name):
    _, front_matter, text = (ROOT / "docs/zh/estimation/mle.md").read_text("utf-8").split("---", 2)
    assert name in front_matter.partition("tags:")[2]
    assert name in text


def test_slips():
    answers = run("mle")
    assert answers.mean_of_days == approx((0.9 + 0.4) / 2)
    assert answers.times_rounds == approx(3 * 729 / 256)
    assert answers.whole_minutes == approx(4 / 20)
    assert (answers.some_failure, answers.failures_added) == approx((0.468559, 0.4))
    assert (answers.mean_seen, answers.twice_mean) == approx((101 / 3, 202 / 3))


def test_the_function_to_write():
    assert run("write_mle").cases == [0.7, 0.5, 0.1, 0.71]
    # The nearer candidate loses, and the last case needs logs.
    assert stats.binom.pmf(7, 10, 0.88) < stats.binom.pmf(7, 10, 0.5)
    assert stats.binom.logpmf(7000, 10_000, [0.5, 0.68, 0.71, 0.8]).argmax() == 2
    assert 0.71**7000 * 0.29**3000 == 0
