"""The numbers and the claims of rule/cognition."""

from fractions import Fraction
from itertools import combinations
from math import comb

import numpy as np
from pytest import approx, raises
from scipy.stats import hypergeom

from snippets.methods.update import posterior
from tests.running import run


def test_one_black_ball_nearly_doubles_the_doubt():
    stairs = run("ball_staircase")
    assert (stairs.in_all, stairs.black_in_all) == (400, 210)
    assert stairs.after_one == Fraction(2, 21)
    assert 1.8 < stairs.after_one / run("ball_box").prior[20] < 2


def test_ten_black_balls_agree_with_counting_handfuls():
    box = run("ball_box")
    assert box.belief == {b: Fraction(comb(b, 10), comb(21, 11)) for b in range(1, 21)}
    assert box.belief[20] == Fraction(11, 21)
    assert box.marginal == Fraction(21, 220)


def test_the_update_table():
    table = run("ball_update")
    assert [row["likelihood"] for row in table.rows[:3]] == [1, Fraction(1, 2), Fraction(9, 38)]
    assert (table.last_black, table.last_total) == (10, 11)
    assert table.rest_posterior == Fraction(comb(18, 11), comb(21, 11))
    assert table.rest_joint == Fraction(comb(18, 11), 20 * comb(20, 10))
    assert table.growth == Fraction(220, 21)


def test_the_marker_gives_the_same_total_as_the_table():
    table, box = run("ball_update"), run("ball_box")
    assert table.likelihood_sum == sum(box.likelihood.values()) == Fraction(21, 11)
    places = np.random.default_rng(0).random((50_000, 21))  # the marker is column 0
    run_of_black = (places[:, 1:11] < places[:, :1]).all(axis=1)
    assert run_of_black.mean() == approx(float(table.marker_last), abs=0.005)


def test_one_ball_at_a_time_ends_where_one_step_does():
    assert run("ball_by_ball").doubts == approx([(n + 1) / 21 for n in range(1, 11)])


def test_order_does_not_matter():
    black = np.arange(1, 21)
    white = 20 - black
    black_first = posterior(posterior(np.ones(20), black / 20), white / 19)
    white_first = posterior(posterior(np.ones(20), white / 20), black / 19)
    assert black_first == approx(white_first)
    values, _ = run("cognition_explorer").state(1, 1, 0.05)
    assert values["one_short"] == approx(white_first[-2])


def test_a_prior_of_zero_stays_zero():
    literal = run("ball_by_ball").literal
    assert literal[-1] == 0
    assert literal[-2] == approx(11 / 20)


def test_emptying_the_box_leaves_a_zero_prior_with_no_answer():
    box = run("ball_box")
    with raises(ValueError):
        posterior([1] * 19 + [0], [float(box.all_black(b, 20)) for b in box.boxes])


def test_open_minds_converge_and_the_closed_mind_does_not():
    paths = dict(run("ball_learners").estimates)
    closed = paths.pop("closed mind")
    assert closed.max() <= 8 + 1e-9
    assert closed[-1] == approx(8)
    assert [path[0] for path in paths.values()] == approx([19, 10.5, 2], abs=0.01)
    assert [path[-1] for path in paths.values()] == approx([14] * 3, abs=0.5)


def test_the_likelihoods_are_hypergeometric():
    likelihood = [float(value) for value in run("ball_box").likelihood.values()]
    assert likelihood == approx(hypergeom.pmf(10, 20, np.arange(1, 21), 10))


def test_explorer():
    state = run("cognition_explorer").state
    assert state(10, 0, 0.05)[0] == approx({"all_black": 11 / 21, "one_short": 11 / 42})
    assert state(0, 0, 0.2)[0]["all_black"] == approx(0.2)
    assert state(19, 1, 0.5)[0] == approx({"all_black": 0, "one_short": 1})
    assert state(19, 0, 0)[0]["all_black"] == 0


def test_exercises():
    answers = run("cognition")
    assert answers.sprouted == approx(9 / 13)
    assert answers.failed == approx(1 / 7)
    assert [answers.seed_answer, answers.reversed_answer] == approx([9 / (9 + 24)] * 2)
    missed = sum(0 not in picked for picked in combinations(range(6), 3))
    assert answers.all_whole == Fraction(missed, 20)
    assert answers.egg_answer == approx(missed / (missed + 4 * 20))
    assert answers.tastings == 10
    assert (answers.nearly, answers.convinced) == approx((512 / 1511, 1024 / 2023))
    assert answers.trick_answer == approx(1024 / (1024 + 99))
    assert answers.big_answer == Fraction(comb(100, 10), sum(comb(b, 10) for b in range(101)))


def test_slips():
    answers = run("cognition")
    assert answers.if_put_back == approx(125 / (125 + 4 * 216))
    assert answers.cracked_and_missed == approx(1 / 10)
    assert (answers.one_fewer, answers.without_prior) == (9, 1)
    assert answers.any_other_run == Fraction(1023, 1024)
    assert answers.by_boxes_left == Fraction(1, 91)
    assert (answers.last_of_all, answers.last_of_drawn) == (Fraction(1, 101), Fraction(1, 11))


def test_the_function_to_write():
    squares, cubes, fourths = 2870, 44_100, 722_666  # summed from 1 to 20
    in_one_step = (20 * cubes - fourths) / (20 * squares - cubes)
    assert run("write_cognition").cases == approx(
        [in_one_step, in_one_step, 21 / 2, (2 + 2) / (2 + 1), (1 + 16 + 81 + 256) / 100]
    )
