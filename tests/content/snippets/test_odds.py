"""The numbers and the claims of rule/odds."""

from fractions import Fraction
from itertools import product
from math import log, ulp

import numpy as np
from pytest import approx

from tests.running import run


def test_odds_agree_with_the_counts():
    melon = run("melon_clues")
    assert melon.ripe == approx([200, 120, 96, 24])
    assert melon.unripe == approx([800, 160, 16, 8])
    assert melon.ratios == approx([3, 8, 0.5])
    assert melon.final_odds == approx(24 / 8)
    assert [melon.by_odds, melon.by_method] == approx([24 / 32] * 2)
    assert melon.chances == approx([1 / 5, 3 / 7, 6 / 7, 3 / 4])


def test_weights_add_and_the_patch_weighs_most():
    melon = run("melon_clues")
    assert np.diff(melon.log_odds) == approx(melon.weights)
    assert melon.log_odds[-1] == approx(log(3))
    assert melon.clues[np.abs(melon.weights).argmax()] == "yellow patch"


def test_doublings_add_where_ratios_multiply():
    melon = run("melon_clues")
    assert melon.doublings == approx([1.585, 3, -1], abs=1e-3)
    assert (melon.net_doublings, melon.net_ratio) == approx((2, 4))


def test_clues_can_be_independent_in_pairs_but_not_together():
    tosses = [(a, b, a == b) for a, b in product([True, False], repeat=2)]
    for i, j in [(0, 1), (0, 2), (1, 2)]:
        assert len({(toss[i], toss[j]) for toss in tosses}) == 4  # each as likely
    assert sum(map(all, tosses)) / 4 != 1 / 8


def test_the_sieve_shows_the_counts():
    labels = {text.get_text() for text in run("melon_sieve").ax.texts}
    assert {"200", "120", "96", "24", "800", "160", "16", "8"} <= labels


def test_one_weight_moves_the_probability_most_in_the_middle():
    steps = run("melon_steps")
    assert steps.ends == approx([8 / 207, 2 / 3, 72 / 73])
    assert (steps.ends - steps.starts).argmax() == 1


def test_conditionally_independent_clues_are_linked_across_the_lorry():
    melon = run("melon_clues")
    patch = melon.prior * melon.if_ripe[1] + (1 - melon.prior) * melon.if_unripe[1]
    patch_if_hollow = (melon.ripe[2] + melon.unripe[2]) / (melon.ripe[1] + melon.unripe[1])
    assert (patch, patch_if_hollow) == approx((0.24, 0.4))


def test_a_repeated_test_need_not_be_fresh_evidence():
    taps = run("melon_taps")
    assert [taps.fresh[1], taps.partly[1], *taps.copies[1:]] == approx([3 / 7] * 7)
    assert taps.fresh[-1] == approx(243 / 247)
    assert (taps.from_mimics, taps.from_others, taps.other_count) == approx((48, 112, 720))
    assert taps.others == approx((160 - 48) / 720)
    assert taps.ceiling == approx(200 / 280)
    assert taps.ceiling - 0.005 < taps.partly[-1] < taps.ceiling


def test_mimics_agree_with_simulation():
    rng = np.random.default_rng(0)
    kind = rng.choice(3, size=200_000, p=[0.2, 0.08, 0.72])  # ripe, mimic, other
    rate = np.array([0.6, 0.6, 7 / 45])[kind]
    twice = rng.binomial(2, rate) == 2
    assert run("melon_taps").partly[2] == approx((kind[twice] == 0).mean(), abs=0.01)


def test_products_underflow_and_logs_do_not():
    scan = run("melon_underflow")
    odds = Fraction(1001, 1000) ** 2000 / 4
    assert scan.products.tolist() == [0, 0]
    assert scan.belief[0] == approx(float(odds / (1 + odds)))
    assert scan.weight == approx(2000 * log(1.001))
    assert 1e-324 < ulp(0) < 1e-323


def test_explorer():
    state = run("odds_explorer").state
    steps = {"step1": log(3), "step2": log(8), "step3": -log(2)}
    ends = {"start": -log(4), "end": log(3), "posterior": 0.75}
    assert state(0.2, 3, 8, 0.5)[0] == approx(steps | ends)
    assert state(0.8, 1, 8, 0.125)[0]["posterior"] == approx(0.8)


def test_the_ruler_is_long_enough_for_every_setting():
    ruler = run("odds_explorer")
    ends = [(min(slider.stops), max(slider.stops)) for slider in ruler.sliders.values()]
    assert all(abs(ruler.state(*setting)[0]["end"]) < ruler.reach for setting in product(*ends))


def test_exercises():
    answers = run("odds")
    assert answers.train_answer == approx(6 / 15)
    antiques, copies = 4 * 90 * 60 * 95, 96 * 10 * 15 * 95
    assert answers.violin_odds == approx(antiques / copies)
    assert answers.violin_answer == approx(antiques / (antiques + copies))
    assert answers.ends == approx([1 / 12, 3 / 4, 81 / 82])
    assert np.subtract(answers.ends, answers.starts).argmax() == 1
    assert answers.well_slip > 1
    assert answers.well_answer == approx(200 / 260)
    assert (answers.rumour_answer, answers.triple_counted) == approx((4 / 13, 64 / 73))
    assert answers.passes == next(n for n in range(99) if Fraction(4**n, 999) > 99)


def test_slips():
    answers = run("odds")
    assert (answers.train_odds, answers.train_multiplied) == approx((6 / 9, 6 / 10))
    assert answers.odds_as_prior == approx(6 / (6 + 8))
    assert answers.without_prior == approx(36 / 37)
    assert answers.ratios_added == approx(14 / (14 + 24))
    assert (answers.middle_odds, answers.middle_unconverted) == approx((3, 9 / 13))
    assert (answers.well_odds, answers.well_unconverted) == approx((10 / 3, 2 / 3))
    assert (answers.rumour_odds, answers.rumour_multiplied) == approx((4 / 9, 4 / 10))
    assert answers.rounded_down == 8  # 4**8 < 99 * 999 < 4**9
    assert answers.from_even == 4  # 4**3 < 99 < 4**4
    assert answers.by_probability == 5  # 4**4 < 990 < 4**5


def test_the_function_to_write():
    odds = Fraction(1001, 1000) ** 1000 / 4
    expected = [24 / 32, 9 / 13, 0.3, 0.6, float(odds / (1 + odds))]
    assert run("write_odds").cases == approx(expected)
    assert 0.1001**1000 == 0  # so the last case needs ratios or logs
