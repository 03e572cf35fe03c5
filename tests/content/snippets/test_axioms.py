"""The numbers and the claims of foundations/axioms."""

from fractions import Fraction
from itertools import product

from pytest import approx
from scipy.optimize import linprog
from scipy.stats import geom, uniform

from tests.running import run

WIN, DRAW = frozenset({"win"}), frozenset({"draw"})


def test_the_season_matches_a_list_of_scores():
    scores = [(1, 0), (2, 1)] * 5 + [(1, 1)] * 4 + [(0, 0)] * 2 + [(0, 1)] * 3 + [(1, 2)]
    season = run("season_record")
    assert season.record["win"] == sum(us > them for us, them in scores)
    assert season.p_unbeaten == sum(us >= them for us, them in scores) / 20
    assert season.p_unbeaten != season.pundit_unbeaten
    assert season.we == sum(us > 0 for us, _ in scores)
    assert season.they == sum(them > 0 for _, them in scores)
    assert season.we + season.they > season.matches
    assert season.p_we + season.p_they - season.p_both == approx(sum(map(any, scores)) / 20)
    assert (season.win_if_unbeaten, season.draw_if_unbeaten) == (5 / 8, 3 / 8)


def test_the_figures_show_the_counts():
    strip = {text.get_text() for text in run("season_strip").ax.texts}
    assert strip == {"10 won", "6 drawn", "4 lost", "16 unbeaten", "all 20 matches"}
    overlap = [text.get_text() for text in run("season_overlap").ax.texts]
    assert overlap[:4] == ["5", "10", "3", "2"]


def test_each_piece_has_the_area_of_its_chance():
    pieces = run("axiom_halves").ax.patches[::2]
    areas = [piece.get_width() * piece.get_height() for piece in pieces]
    assert areas == approx(geom.pmf(range(1, 13), 0.5))


def test_each_counter_example_breaks_one_rule():
    checker = run("axiom_checker")
    assert {name: checker.broken(checker.omega, P) for name, P in checker.spaces.items()} == {
        "season": [],
        "negative": ["non-negativity"],
        "too much": ["unit measure"],
        "pundit": ["additivity"],
        "gap": ["sigma-algebra"],
        "given": [],
    }


def test_the_consequences_hold_before_and_after_conditioning():
    checker = run("axiom_checker")
    for P in (checker.spaces["season"], checker.spaces["given"]):
        for A, B in product(P, P):
            assert P[checker.omega - A] == 1 - P[A]
            assert P[A & B] <= P[A]
            assert P[A | B] == P[A] + P[B] - P[A & B]


def test_a_negative_value_lets_a_part_outweigh_the_whole():
    checker = run("axiom_checker")
    P = checker.spaces["negative"]
    assert P[WIN | DRAW] > P[checker.omega]


def test_exclusive_events_are_not_independent():
    P = run("axiom_checker").season
    assert P[WIN & DRAW] == 0
    assert P[WIN] * P[DRAW] == Fraction(3, 20)
    assert run("season_record").if_independent == approx(3 / 20)


def test_the_angle_at_which_a_pointer_stops_had_probability_zero():
    pointer = uniform(0, 360)
    angle = pointer.rvs(random_state=0)
    for width in (1, 1e-3, 1e-6):
        arc = pointer.cdf(angle + width / 2) - pointer.cdf(angle - width / 2)
        assert arc == approx(width / 360, rel=1e-4)


def test_exercises_on_two_events():
    answers = run("axioms")
    tea, coffee = set(range(60)), set(range(35, 85))
    assert answers.neither_drink == approx(len(set(range(100)) - tea - coffee) / 100)
    # The shares who pass both, the written only, the oral only, and neither.
    totals = {"A_eq": [[1, 1, 0, 0], [1, 0, 1, 0], [1, 1, 1, 1]], "b_eq": [0.9, 0.7, 1]}
    assert answers.fewest == approx(linprog([1, 0, 0, 0], **totals).fun)
    assert answers.most == approx(-linprog([-1, 0, 0, 0], **totals).fun)
    pairs = product(range(10), repeat=2)
    assert answers.if_independent == approx(sum(a < 3 or b < 4 for a, b in pairs) / 100)
    assert answers.if_exclusive == approx(0.7)


def test_the_smallest_sigma_algebra_by_closing_it():
    omega = frozenset(range(1, 7))
    events = {omega, frozenset({1, 2}), frozenset({2, 3})}
    while new := {C for A in events for B in events for C in (omega - A, A | B)} - events:
        events |= new
    assert run("axioms").events == len(events)


def test_the_starter_wins_if_the_first_six_is_on_an_odd_roll():
    assert run("axioms").starter_chance == approx(geom.pmf(range(1, 400, 2), 1 / 6).sum())


def test_slips():
    answers = run("axioms")
    assert (answers.neither_multiplied, answers.not_both) == approx((0.2, 0.75))
    assert answers.both_multiplied == approx(0.63)
    assert answers.failures_added == approx((10 + 30) / 100)
    assert (answers.all_sets, answers.inner_only) == (64, 8)
    assert answers.even_chance == 0.5 < answers.starter_chance


def test_the_function_to_write():
    season, exclusive, a_in_b, b_in_a, no_gap, *impossible = run("write_axioms").cases
    assert season == [5 * matches for matches in (10, 5, 3, 2)]
    assert exclusive == [0, 50, 30, 20]
    assert (a_in_b, b_in_a, no_gap) == ([30, 0, 30, 40], [30, 30, 0, 40], [50, 30, 20, 0])
    assert impossible == [[], [], []]
    sums = [[1, 1, 0, 0], [1, 0, 1, 0], [1, 0, 0, 0], [1, 1, 1, 1]]
    for claims in [(80, 70, 40), (30, 60, 40), (60, 30, 40)]:
        assert not linprog([0] * 4, A_eq=sums, b_eq=[*claims, 100]).success
