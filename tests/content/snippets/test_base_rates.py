"""The numbers and the claims of rule/base-rates."""

import numpy as np
from pytest import approx

from tests.running import run


def test_the_four_causes_add_up_to_the_two_hypotheses():
    bike = run("bike_click")
    assert bike.clicking == approx([8, 30, 45, 24])
    assert (bike.prior, bike.hit_rate, bike.false_alarm_rate) == approx((0.01, 0.8, 0.1))
    assert bike.marginal == approx(0.107)


def test_the_two_workshops():
    workshops = run("bike_workshops")
    assert workshops.imagined == approx((400, 100, 50, 450))
    assert workshops.real == approx((8, 2, 99, 891))


def test_the_habit_is_bayes_rule_with_equal_priors():
    habit = run("bike_habit")
    assert [habit.habit, habit.even_prior] == approx([400 / 450] * 2)
    assert habit.real_prior == approx(8 / 107)
    assert habit.habit > 10 * habit.real_prior
    assert habit.gap == approx(81.41, abs=0.01)


def test_the_habit_is_too_high_below_one_half_and_worst_for_rare_things():
    habit = run("bike_habit")
    error = habit.habit - np.array(habit.curve)
    assert (error[habit.priors < 0.499] > 0).all()
    assert (error[habit.priors > 0.501] < 0).all()
    assert np.abs(error).argmax() == 0


def test_the_best_fit_is_the_least_probable():
    bike = run("bike_click")
    assert bike.belief == approx(np.array([8, 30, 45, 24]) / 107)
    assert bike.click_rates.argmax() == bike.belief.argmin() == 0
    assert (bike.best_fit, bike.most_probable) == ("cracked frame", "loose pedal")
    assert bike.belief.max() < 0.5


def test_the_chart_of_causes_shows_each_ranking():
    prior, fit, belief = ([text.get_text() for text in ax.texts] for ax in run("bike_causes").axes)
    assert prior[:4] == ["1%", "4%", "15%", "80%"]
    assert fit[:4] == ["80%", "75%", "30%", "3%"]
    assert belief[:4] == ["7%", "28%", "42%", "22%"]


def test_irrelevant_evidence_leaves_the_prior():
    habit = run("bike_habit")
    assert habit.red_habit == 0.5
    assert habit.red_posterior == approx(2 / (2 + 198))


def test_the_prosecutors_fallacy():
    court = run("court_match")
    assert (court.chance_matches, court.key_matches) == approx((30, 0.005))
    assert (court.in_city, court.innocent) == approx((1 / 31, 30 / 31))
    assert court.with_key == approx(200 / 201)
    assert court.guilt(1) == approx(1 - court.match_rate, abs=1e-7)  # the even prior it hides


def test_the_commonest_reply_at_harvard_is_the_habits():
    question = run("harvard_question")
    assert question.answer == approx(20 / (20 + 999))
    assert round(question.habit, 2) == question.most_said
    assert question.said_most > question.asked - question.said_most - question.right


def test_the_figures_of_the_clark_case_are_the_published_ones():
    trial = run("clark_trial")
    assert (trial.squared, trial.rounded, trial.ratio) == (72_982_849, 73_000_000, 9)


def test_exercises():
    answers = run("base_rates")
    assert answers.bird_habit == approx(6 / 7)
    assert answers.bird_answer == approx(36 / (36 + 294))
    assert answers.plant.posterior == approx(np.array([45, 100, 70]) / 215)
    assert answers.plant.posterior.argmax() == 1
    assert 1 not in (answers.yellow.argmax(), answers.plant_priors.argmax())
    assert answers.hire_answer == approx(285 / (285 + 665))
    assert answers.night_risk == approx((40 / 1000) / (60 / 9000))
    assert answers.exam_answer == approx(2 / (2 + 49_996 / 5000))
    assert answers.break_even == approx(1 / 7)  # 100 rare and 600 common: 90 striped of each


def test_slips():
    answers = run("base_rates")
    assert answers.bird_of_all == approx(36 / 2000)
    assert answers.plant_habit == approx(9 / (9 + 4 + 1))
    assert answers.hire_habit == 0.5
    assert answers.crashes_alone == approx(40 / 60)
    assert answers.against_all_rides == approx((40 / 1000) / (100 / 10_000))
    assert answers.exam_odds == approx(2 / 9.9992)
    assert answers.break_even_odds == approx(100 / 600)


def test_the_function_to_write():
    # The winners have 45 of 107, 27 of 34, 16 of 28, all, and 24 of 60.
    assert run("write_base_rates").cases == [2, 1, 0, 1, 3]
