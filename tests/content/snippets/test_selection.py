"""The numbers and the claims of rule/selection."""

from itertools import product

import numpy as np
from pytest import approx
from scipy.stats import binom

from tests.running import run


def test_the_trials_add_up_to_turners_published_figures():
    trials = run("journal_trials")
    assert (trials.trials, trials.positives, trials.papers) == (74, 38, 51)
    assert (round(trials.seen_share, 2), round(trials.true_share, 2)) == (0.94, 0.51)
    assert trials.seen_yes == trials.positive["yes"] + trials.other["yes"]
    assert trials.seen_no == trials.positive["no"] + trials.other["no"]


def test_allowing_for_selection_gives_a_wide_posterior_round_the_truth():
    trials, pictures = run("journal_trials"), run("journal_pictures")
    s = np.arange(1, 100)  # of 100 trials; 684 is the lowest common multiple of 38 and 36
    fit = binom.pmf(3, 51, 57 * (100 - s) / (666 * s + 266 * (100 - s)))
    assert trials.belief == approx(fit / fit.sum())
    assert trials.best == approx(0.51)
    low, high = round(100 * trials.low), round(100 * trials.high)
    assert fit[s < low].sum() < 0.05 * fit.sum() < fit[s <= low].sum()
    assert fit[s > high].sum() < 0.05 * fit.sum() < fit[s >= high].sum()
    assert high - low > 50
    assert pictures.if_none == approx(11 / 14)
    assert s[pictures.naive.argmax()] == 94


def test_monty_hall_agrees_with_listing_the_games():
    monty = run("monty_hall")
    games = list(product([1, 2, 3], [2, 3]))  # the car, and the door that his coin names
    knowing = [car for car, coin in games if (coin if coin != car else 5 - coin) == 3]
    guessing = [car for car, coin in games if coin == 3 != car]
    assert monty.switch == approx(knowing.count(2) / len(knowing)) == 2 / 3
    assert monty.switch_by_luck == guessing.count(2) / len(guessing) == 1 / 2


def test_the_reporters_likelihood_agrees_with_simulation():
    peeks = np.random.default_rng(0).integers(20, size=(100_000, 4))
    assert run("ball_reporter").true_rate == approx((peeks < 8).any(axis=1).mean(), abs=0.005)


def test_ignoring_selection_gives_a_confident_wrong_belief():
    reporter = run("ball_reporter")
    share = np.arange(1, 21) / 20
    for belief, chance in [(reporter.naive, share), (reporter.aware, binom.sf(0, 4, share))]:
        fit = binom.pmf(87, 100, chance)
        assert belief == approx(fit / fit.sum())
    assert (reporter.naive_best, reporter.aware_best) == (17, 8)
    assert reporter.naive_many > 0.99
    assert reporter.truth < 10  # "most are white"
    longer = binom.pmf(round(5000 * reporter.true_rate), 5000, share)
    assert longer[16] / longer.sum() > reporter.naive.max()  # "surer of a wrong box"


def test_a_blind_draw_has_a_likelihood_too():
    draws = np.random.default_rng(0).integers(20, size=100_000)
    reporter = run("ball_reporter")
    assert 1 - reporter.true_other == approx((draws < 8).mean(), abs=0.005)


def test_a_thousand_reports_barely_separate_three_boxes():
    rates = run("ball_peeks").rates
    assert rates == approx([544 / 625, 7 / 8, 351 / 400])
    for rate in rates:
        fit = binom.pmf(round(1000 * rate), 1000, rates)
        assert fit.max() / fit.min() < 1.5


def test_exercises():
    answers = run("selection")
    assert answers.review_answer == approx(30 / 48)
    expert, other = binom.sf(0, 40, [0.3, 0.05])
    assert answers.expert_video > 0.9999  # "all but 1"
    assert answers.dart_answer == approx(expert / (expert + 9 * other))
    assert answers.one_throw == approx(30 / 75)
    assert answers.host_answer == approx(4 / 7)
    assert answers.class_answer == approx(2 / 20)
    assert (answers.cats, round(answers.seen_alive, 2)) == (115, 0.9)
    assert (answers.cat_answer, answers.even_brought) == approx((104 / 148, 11 / 104))
    works = (80 * 666 + 20 * 209) * (80 * 18 + 20 * 418) ** 2  # in 684ths
    fails = (5 * 666 + 95 * 209) * (5 * 18 + 95 * 418) ** 2
    assert answers.drug_answer == approx(works / (works + fails))
    assert answers.face_value == approx(16 / 17)


def test_slips():
    answers = run("selection")
    assert answers.complaints_of_all == approx(30 / 1000)
    assert (answers.by_staying, answers.with_coin) == approx((3 / 7, 2 / 3))
    assert answers.by_doors_left == 0.5
    assert answers.class_odds == approx(2 / 18)
    assert answers.scaled_down == approx(416 / (416 + 11))
    works, fails = 80 * 666 + 20 * 209, 5 * 666 + 95 * 209  # in 684ths
    assert answers.paper_alone == approx(works / (works + fails))
    assert answers.as_failures == approx(80 * 20**2 / (80 * 20**2 + 5 * 95**2))


def test_the_function_to_write():
    expected = [544**2 * 81 / 625**3, 4 * 4 * 6 / 1000, 1 / 64, 27 / 256, 1]
    assert run("write_selection").cases == approx(expected)
