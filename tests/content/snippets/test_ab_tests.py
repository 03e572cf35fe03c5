"""The numbers and the claims of estimation/ab-tests."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from snippets.methods.ab_test import chance_b_beats_a, compare_arms, expected_loss
from tests.running import run
from tests.support.adapting import run_with_inputs


def normal_lift(successes, trials):
    """With this much data, the lift's posterior is all but Normal."""
    a, b = (stats.beta(1 + k, 1 + n - k) for k, n in zip(successes, trials, strict=True))
    return stats.norm(b.mean() - a.mean(), np.hypot(a.std(), b.std()))


def test_the_gate_test_agrees_with_quadrature():
    gate = run("gate_test")
    assert gate.b_better == approx(0.037206, abs=0.002)
    assert gate.lost == approx([0.4918, 59.54], rel=0.005, abs=0.05)
    ends = normal_lift([20_034, 20_119], [44_700, 45_489]).interval(0.95)
    assert (gate.low, gate.high) == approx(ends, abs=1e-4)
    assert gate.relative == approx(np.divide(ends, 0.4482), abs=5e-4)
    assert gate.margin_points == approx(50 * (ends[1] - ends[0]), abs=0.02)
    assert np.sum(gate.first_points > 0) == 1  # "one of these five"
    assert 0 < gate.rates[0] - gate.rates[1] < 0.01
    assert stats.binomtest(44_700, 44_700 + 45_489).pvalue < 0.01  # the uneven split


def test_the_figure_shows_the_same_worlds():
    drawn, gate = run("gate_curves"), run("gate_test")
    assert (drawn.low, drawn.high) == approx((gate.points["low"], gate.points["high"]))
    assert "B better\nin 4%" in {text.get_text() for text in drawn.ax.texts}


def test_three_arms_give_the_published_chances():
    trial = run("three_arms")
    assert trial.chance_best.round(2).tolist() == [0.41, 0.24, 0.35]
    assert trial.loss == approx([0.0294396, 0.0488273, 0.0354127], abs=5e-4)
    assert trial.choice == 0 and trial.loss[0] > trial.tolerance
    assert max(trial.low[1:]) < -0.095 and min(trial.high[1:]) > 0.095  # "about ten points"
    assert trial.for_margin == approx(8 * (69 / 147) * (78 / 147) / 0.0025)
    assert trial.needed / trial.for_margin == approx(2, abs=0.05)  # "doubling n"


@pytest.mark.parametrize(
    ("successes", "trials"),
    [([20, 30], [400, 400]), ([120, 155, 150], [2400, 2380, 2420]), ([0, 3, 9, 0], [9, 9, 9, 0])],
)
def test_the_script_takes_a_readers_own_test(successes, trials):
    found = run_with_inputs(
        "three_arms", names="ABCD"[: len(trials)], successes=successes, trials=trials
    )
    exact = compare_arms(successes, trials)
    assert found.chance_best == approx(exact.chance_best, abs=0.005)
    assert found.loss == approx(exact.expected_loss, rel=0.03)


@pytest.mark.parametrize("successes", [[0.4, 0.5], [11, 5], [-1, 5], [5]])
def test_the_script_refuses_impossible_counts(successes):
    with pytest.raises(ValueError):
        run_with_inputs("three_arms", names="AB", successes=successes, trials=[10, 10])


@pytest.mark.parametrize(("times", "share"), [(1, 0.5), (2, 0.8)])
def test_how_often_the_planned_size_finds_a_lift_of_one_margin(times, share):
    n = times * run("ab_tests").each_arm
    a, b = np.random.default_rng(1).binomial(n, [[0.04], [0.045]], (2, 20_000)) / n
    found = b - a > 1.96 * np.sqrt((a * (1 - a) + b * (1 - b)) / n)
    assert found.mean() == approx(share, abs=0.03)


def test_peeking_raises_false_alarms_as_it_does_for_a_random_walk():
    peeking = run("daily_peeking")
    walks = np.random.default_rng(2).normal(size=(40_000, 28)).cumsum(axis=1)
    z = walks / np.sqrt(np.arange(1, 29))
    assert peeking.one_look == approx(0.05, abs=0.005)
    assert peeking.every_day == approx(np.mean(z.max(axis=1) > 1.645), abs=0.015)
    assert peeking.every_day_strict == approx(np.mean(z.max(axis=1) > 2.576), abs=0.008)
    assert peeking.every_day_strict < peeking.one_look
    error = np.sqrt((0.1 * 0.9 + 0.105 * 0.895) / (500 * np.arange(1, 29)))
    lifts = 0.005 + z * error
    won = lifts > 1.645 * error
    at_stop = lifts[np.arange(len(z)), won.argmax(axis=1)][won.any(axis=1)]
    assert peeking.reported_points == approx(100 * at_stop.mean(), abs=0.08)


def test_peeking_leaves_the_posterior_true_when_the_prior_is():
    rng = np.random.default_rng(1)
    rates = rng.beta(100, 900, (2, 10_000, 1))
    a = 100 + rng.binomial(500, rates, (2, 10_000, 28)).cumsum(axis=2)
    belief = stats.beta(a, 1000 + 500 * np.arange(1, 29) - a)
    mean, sd = np.diff(belief.mean(), axis=0)[0], np.sqrt(belief.var().sum(axis=0))
    won = run("daily_peeking").passes(mean, sd, 0.95).any(axis=1)
    assert np.mean(rates[1, won] > rates[0, won]) > 0.95


def test_explorer():
    state, peeking = run("ab_tests_explorer").state, run("daily_peeking")

    def declared(*setting):
        return state(*setting)[0]["declared"]

    by_looks = [declared(looks, 0.95, 0) for looks in (1, 2, 4, 28)]
    assert by_looks == sorted(by_looks)
    assert (by_looks[0], by_looks[-1]) == (peeking.one_look, peeking.every_day)
    power = stats.norm.sf(1.645 - 0.01 / np.sqrt((0.1 * 0.9 + 0.11 * 0.89) / 14_000))
    assert declared(1, 0.95, 1) == approx(power, abs=0.015)
    assert declared(28, 0.995, 1) < declared(1, 0.95, 1)  # what the higher bar costs


def test_the_ab_test_agrees_with_a_grid_over_both_rates():
    signup = run("signup_test")
    rates = (np.arange(1000) + 0.5) / 4000
    joint = np.outer(rates**20 * (1 - rates) ** 380, rates**30 * (1 - rates) ** 370)
    joint /= joint.sum()
    gap = rates[None, :] - rates[:, None]
    wins, loss = np.sum(joint * np.heaviside(gap, 0.5)), np.sum(joint * np.maximum(-gap, 0))
    assert chance_b_beats_a(20, 400, 30, 400) == approx(wins, rel=1e-3)
    assert expected_loss(20, 400, 30, 400) == approx(loss, rel=1e-3)
    assert signup.b_wins == approx(wins, abs=0.003)
    assert signup.lost_if_b == approx(10_000 * loss, abs=0.3)
    assert signup.lost_if_a == approx(10_000 * (loss + 10 / 402), abs=2)


def test_a_seldom_wins_and_then_by_little():
    pairs = run("signup_pairs")
    gap = pairs.y - pairs.x
    assert pairs.a_count == np.sum(gap < 0) < 0.1 * pairs.shown
    assert -gap[gap < 0].mean() < gap[gap > 0].mean() / 2


def test_exercises():
    answers = run("ab_tests")
    assert answers.few_loss == approx([6 / 4, 5 / 4, 4 / 4])
    assert (answers.few_regrets == 0).sum(axis=0).tolist() == [1, 3, 0]
    assert (answers.loss_switch, answers.loss_stay) == approx((5, 1.8))
    assert (answers.each_arm, answers.plan_days) == (12_288, 13)
    assert answers.some_country == approx(stats.binom.sf(0, 10, 0.05))
    assert answers.week_a_better == approx(0.999223, abs=3e-4)
    assert round(answers.week_lost[1]) == round(82.0173)
    ends = normal_lift([8502, 8279], [44_700, 45_489]).interval(0.95)
    assert answers.week_points / 100 == approx(ends, abs=1e-4)
    exact = compare_arms([120, 155, 150], [2400, 2380, 2420])
    assert answers.shop_loss[1].round(2) == (100 * exact.expected_loss.min()).round(2)
    assert answers.shop_best == approx(exact.chance_best, abs=0.005)
    assert answers.shop_loss[1] < answers.tolerance_points and answers.shop_lift[0] > 0


def test_the_higher_bar_misses_more_real_lifts():
    peeking = run("daily_peeking")
    walks = np.random.default_rng(2).normal(size=(40_000, 28)).cumsum(axis=1)
    days = np.arange(1, 29)
    drift = 0.005 / np.sqrt((0.1 * 0.9 + 0.105 * 0.895) / (500 * days))
    strict = np.mean((drift + walks / np.sqrt(days)).max(axis=1) > 2.576)
    assert peeking.found_once == approx(stats.norm.sf(1.645 - drift[-1]), abs=0.02)
    assert peeking.found_strict == approx(strict, abs=0.02)
    assert peeking.found_strict < peeking.found_once


def test_slips():
    answers, signup = run("ab_tests"), run("signup_test")
    assert (answers.few_total, answers.net_loss) == approx((4, 3.2))
    assert (answers.all_arms, answers.one_variance) == (36_864, 6_144)
    assert (answers.one_country, answers.chances_added) == approx((0.05, 0.5))
    assert answers.no_country == approx(stats.binom.pmf(0, 10, 0.05))
    assert (answers.count_gap, answers.shares_as_truth) == (223, 0)
    assert answers.week_loss_points == approx(0.82, abs=0.005)
    assert signup.b_share == approx(3 / 5)
    assert signup.a_wins == approx(chance_b_beats_a(30, 400, 20, 400), abs=0.003)


def test_the_function_to_write():
    expected = [[2 / 3, 5 / 3], [0, 1], [3 / 5, (3 + 2) / 5], [1, 0]]
    assert np.array(run("write_ab_tests").cases) == approx(np.array(expected))
