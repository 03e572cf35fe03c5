"""The numbers and the claims of rule/proof."""

from fractions import Fraction

import pytest
from pytest import approx

from tests.running import run


def test_the_counts():
    dice = run("high_roll")
    assert (dice.n_all, dice.n_h, dice.n_e, dice.n_both) == (36, 6, 10, 4)
    assert (dice.n_not_h, dice.n_e_only) == (30, 6)


def test_counting_and_the_rule_agree_exactly():
    dice = run("high_roll")
    assert dice.by_counting == dice.by_bayes == Fraction(4, 10)


def test_the_two_directions_differ():
    dice = run("high_roll")
    assert dice.likelihood == Fraction(4, 6)
    assert dice.by_counting < 0.5 < dice.likelihood  # most of H, less than half of E


def test_impossible_evidence_has_no_answer():
    dice = run("high_roll")
    with pytest.raises(ZeroDivisionError):
        dice.P(dice.H, given={roll for roll in dice.rolls if sum(roll) == 1})


def test_the_general_form():
    dice = run("high_roll")
    assert dice.high_rolls == [0, 0, 1, 2, 3, 4]
    assert sum(dice.joints) == Fraction(10, 36)
    assert dice.posteriors == [Fraction(n, 10) for n in (0, 0, 1, 2, 3, 4)]
    assert 0 < dice.posteriors[2] < Fraction(1, 6)  # the third row ends below its prior


def test_the_grid_marks_the_high_totals():
    solid = [text.get_text() for text in run("high_roll_grid").ax.texts if text.get_c() == "white"]
    assert sorted(map(int, solid)) == [9, 9, 9, 9, 10, 10, 10, 11, 11, 12]


def test_the_routes_show_both_forms_of_the_product_rule():
    labels = {text.get_text() for text in run("high_roll_routes").ax.texts}
    assert {"P(H) = 6/36", "P(E | H) = 4/6", "P(E) = 10/36", "P(H | E) = 4/10"} <= labels


def test_the_simulation_wanders_and_then_settles():
    simulation = run("high_roll_discard")
    assert simulation.n_kept / simulation.trials == approx(10 / 36, abs=0.01)
    assert simulation.estimate == approx(0.4, abs=0.02)  # three standard errors
    assert abs(simulation.share[:10] - 0.4).max() > 0.3


def test_exercises():
    answers = run("proof")
    assert answers.king_if_picture == Fraction(1, 3)
    assert answers.chess_if_go == approx(6 / 8)  # of 100 pupils
    assert answers.poem_if_long == approx(10 / 800)  # with 100 poetry books
    # Of 100 days, 18 + 24 dawn cloudy and 2 + 56 dawn clear.
    assert answers.wrong_answer == approx(18 / (18 + 8))
    assert answers.rain_if_cloud == approx(18 / (18 + 24))
    assert answers.rain_if_clear == approx(2 / (2 + 56))


def test_three_cards_by_listing_the_sides():
    sides = [side for card in ("RR", "RW", "WW") for side in (card, card[::-1])]
    beneath = [under for top, under in sides if top == "R"]
    assert run("proof").red == Fraction(len(beneath), len(sides))
    assert run("proof").red_beneath == Fraction(beneath.count("R"), len(beneath))


def test_slips():
    answers = run("proof")
    assert (answers.picture_if_king, answers.king_of_all) == (1, Fraction(1, 13))
    assert answers.both_games == approx(6 / 100)
    assert answers.upside_down == approx(80 / 100)
    assert answers.rain_and_cloud == approx(18 / 100)
    assert answers.by_cards_left == Fraction(1, 2)
    assert answers.dry_if_cloud == approx(24 / 42)
    assert (answers.clear_if_rain, answers.rain_and_clear) == approx((2 / 20, 2 / 100))


def test_the_function_to_write():
    task = run("write_proof")
    # Four sides reach 6 by 2+4, 3+3, 3+4, 4+2, 4+3 and 4+4. Every roll reaches 2.
    assert task.cases == approx([4 / 10, 1 / 10, 0, 3 / 6, 1 / 8])
    with pytest.raises(ZeroDivisionError):
        task.face_if_high(6, 6, 13)
