"""The numbers and the claims of foundations/testing."""

from itertools import product
from math import comb

import numpy as np
from pytest import approx
from scipy import stats
from scipy.integrate import quad

from tests.running import run


def test_the_euro():
    euro = run("euro_test")
    tail = sum(comb(250, k) for k in range(140, 251)) / 2**250
    assert (euro.one_tail, euro.p_value) == approx((10_000 * tail, 2 * tail))
    assert 0.05 < euro.p_value < 0.07  # "not quite significant"
    assert euro.flat_factor == approx(2**250 / (251 * comb(250, 140)))
    assert euro.flat_chance_null > 0.5  # "more probable"
    slight = quad(lambda t: stats.binom.pmf(140, 250, t) * stats.beta.pdf(t, 50, 50), 0, 1)[0]
    assert euro.match_slight == approx(10_000 * slight)
    assert euro.chance_null == approx(euro.if_null / (euro.if_null + slight))
    assert euro.best_factor == approx(1.12**140 * 0.88**110)
    assert euro.slight == approx((0.4, 0.6), abs=0.005)
    assert euro.least_chance_null == approx(1 / (1 + 1.12**140 * 0.88**110))
    wilson = stats.binomtest(140, 250).proportion_ci(method="wilson")
    assert np.round(wilson, 3).tolist() == np.round([euro.low, euro.high], 3).tolist()


def test_the_two_cures_raise_as_few_false_alarms_and_the_planned_one_has_more_power():
    rules = run("spun_coin_stopping")
    assert rules.false_alarms["strict"] == approx(rules.false_alarms["factor"], abs=0.001)
    assert rules.caught["once"] > rules.caught["strict"] > rules.caught["factor"]


def test_the_figures_show_an_area_and_three_heights():
    drawn, euro = run("euro_predictions"), run("euro_test")
    assert drawn.fair[drawn.extreme].sum() == approx(10_000 * euro.p_value, rel=1e-4)
    heights = [curve[drawn.counts == 140][0] for curve in (drawn.slight, drawn.fair, drawn.flat)]
    assert heights == approx([euro.match_slight, euro.match_null, 10_000 / 251])
    assert heights == sorted(heights, reverse=True)


def test_a_p_value_is_not_the_chance_that_the_null_is_true():
    births = run("births_paradox")
    assert births.p_value == approx(0.0236, abs=5e-5)
    assert births.flat == approx(0.9505, abs=5e-5)


def test_both_the_prior_odds_and_the_alternative_matter():
    births = run("births_paradox")

    def likelihood(theta):
        return stats.binom.pmf(49_581, 98_451, theta)

    ratio = likelihood(0.5) * 98_452
    assert births.for_null == approx(ratio)
    assert births.results / births.one_in == approx(births.for_null)
    assert births.one_in == approx(2**98_451 / comb(98_451, 49_581))
    assert births.flat_doubtful == approx(ratio / (ratio + 9))
    narrow = quad(lambda t: likelihood(t) * stats.norm.pdf(t, 0.5, 0.005), 0.48, 0.52)[0]
    assert births.narrow == approx(likelihood(0.5) / (likelihood(0.5) + narrow), abs=1e-3)


def test_two_plans_give_two_p_values():
    stopping = run("spun_coin_stopping")
    spins = ["".join(sequence) for sequence in product("HT", repeat=10)]
    assert stopping.fixed_count == sum(s.count("H") >= 8 for s in spins)
    assert stopping.until_p == approx(np.mean([s[:9].count("T") < 2 for s in spins]))
    assert (stopping.until_count, stopping.until_total) == (10, 512)
    assert stopping.until_p < 0.05 < stopping.fixed_p


def test_each_stopping_rule_against_simulated_coins():
    stopping = run("spun_coin_stopping")
    n = np.arange(10, 201, 10)
    low, high = stats.beta.interval(0.95, 1 + np.arange(201)[:, None], 1 + abs(n - np.c_[:201]))
    for theta, exact in [(0.5, stopping.false_alarms), (0.6, stopping.caught)]:
        k = np.random.default_rng(1).binomial(10, theta, (20_000, 20)).cumsum(axis=1)
        fewer, look = np.minimum(k, n - k), np.arange(20)
        ways = np.array([[float(comb(m, j)) for m in n.tolist()] for j in range(201)])
        stops = {
            "once": (fewer < stats.binom.ppf(0.025, n, 0.5))[:, -1:],
            "test": fewer < stats.binom.ppf(0.025, n, 0.5),
            "interval": (low[k, look] > 0.5) | (high[k, look] < 0.5),
            "strict": fewer < stats.binom.ppf(0.00125, n, 0.5),
            "factor": 2.0**n / ((n + 1) * ways[k, look]) >= 20,
        }
        assert exact == approx({key: s.any(axis=1).mean() for key, s in stops.items()}, abs=0.01)


def test_both_cures_keep_their_promise_and_cost_power():
    stopping = run("spun_coin_stopping")
    alarms, caught = stopping.false_alarms, stopping.caught
    assert alarms["interval"] > alarms["test"] > 0.15
    assert alarms["factor"] == approx(0.013, abs=5e-4)
    for cure in ("strict", "factor"):
        assert alarms[cure] < 0.05 and caught[cure] < caught["once"]


def test_villes_bound_holds_with_a_look_after_every_spin():
    going = np.ones(1)
    for n in range(1, 1001):
        going = np.convolve(going, [0.5, 0.5])
        going[20 * (n + 1) * stats.binom.pmf(np.arange(n + 1), n, 0.5) <= 1] = 0
    assert 1 - going.sum() < 1 / 20


def test_exercises():
    answers = run("testing")
    assert answers.spin_p == approx(stats.binomtest(8, 10).pvalue)
    assert answers.spin_p == approx(2 * run("spun_coin_stopping").fixed_p)
    assert round(1 / answers.spin_p) == 9
    assert answers.clip_p == approx(2 * sum(comb(20, k) for k in range(13, 21)) / 2**20)
    assert answers.clip_interval == approx((0.4329, 0.8188), abs=1e-4)
    assert answers.false_share == approx(45 / (45 + 80))
    assert answers.octopus_p == approx(2 / 64)
    assert answers.guessing == approx(7 / (7 + 64))
    assert answers.sceptic == approx(7000 / (7000 + 64))
    assert answers.pea_p == approx(stats.chisquare([5474, 1850], [5493, 1831]).pvalue, abs=0.01)
    rival = quad(lambda t: 10 * stats.binom.pmf(5474, 7324, t), 0.7, 0.8)[0]
    assert answers.over_narrow == approx(comb(7324, 5474) * 3**5474 / 4**7324 / rival)
    assert answers.over_flat == approx(10 * answers.over_narrow)
    assert (answers.run, *answers.run_factors, answers.run_p) == approx((8, 16, 256 / 9, 1 / 128))


def test_slips():
    answers = run("testing")
    counted = [answers.one_sided, answers.this_count, answers.either_count]
    assert counted == approx([56 / 1024, 45 / 1024, 90 / 1024])
    assert answers.true_share == approx(80 / 125)
    assert (answers.guessing_odds, answers.not_guessing) == approx((7 / 64, 64 / 71))
    rival = quad(lambda t: 10 * stats.binom.pmf(5474, 7324, t), 0.7, 0.8)[0]
    assert answers.against_theory == approx(rival / stats.binom.pmf(5474, 7324, 0.75))
    assert (answers.run_if_sure, answers.run_by_p_value) == (5, 6)


def test_the_function_to_write():
    task, euro = run("write_testing"), run("euro_test")
    either_way = stats.binom.pmf(140, 250, [0.44, 0.56]).mean() / stats.binom.pmf(140, 250, 0.5)
    three_rates = (0.0729 + 0.0625 + 0.0009) / 3 / (27 / 256)
    assert task.cases == approx([either_way, 27 / 8, three_rates, 0.4])
    hindsight = task.bayes_factor(140, 250, 0.5, [0.56])
    assert hindsight == approx(euro.best_factor) == approx(2 * either_way, rel=1e-3)
    spread = task.bayes_factor(140, 250, 0.5, np.linspace(0, 1, 1000))
    assert spread == approx(euro.flat_factor, abs=1e-3)
