"""Decisions under unequal costs, worked by hand."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from snippets.methods.decision import best_action, decision_threshold, expected_costs, reweight


def test_costs_have_one_row_an_action():
    costs = [[0, 8], [4, 0], [-1, 7]]
    assert list(expected_costs([0.75, 0.25], costs)) == [2, 3, 1]
    assert best_action([0.75, 0.25], costs) == 2


def test_the_best_action_changes_at_the_threshold():
    wait_or_act = [[0, 7], [3, 0]]
    assert decision_threshold(false_alarm_cost=3, miss_cost=7) == 0.3
    assert best_action([0.71, 0.29], wait_or_act) == 0
    assert best_action([0.69, 0.31], wait_or_act) == 1


def test_threshold_at_the_extremes():
    assert decision_threshold(1e100, 1e100) == 0.5
    with pytest.raises(ValueError, match="false_alarm_cost must be a number from"):
        decision_threshold(1e308, 1e308)
    assert (decision_threshold(0, 1), decision_threshold(1, 0)) == (0, 1)


def test_reweight_takes_rows_and_class_counts():
    rows = reweight([[0.5, 0.5], [0.8, 0.2], [1, 0]], [200, 100], [1, 2])
    assert_allclose(rows, [[0.2, 0.8], [0.5, 0.5], [1, 0]])


def test_reweight_does_not_overflow():
    assert_allclose(reweight([0.5, 0.5], [1e-100, 3e-100], [1e100, 1e100]), [0.75, 0.25])
    with pytest.raises(ValueError, match="old_prior must hold numbers from"):
        reweight([0.5, 0.5], [1e-300, 3e-300], [1e300, 1e300])


@pytest.mark.parametrize("kind", [np.float64, np.float32])
@pytest.mark.parametrize("unit", [1, -1, 1e-9, 1e9])
def test_a_tie_goes_to_the_first_action(kind, unit):
    for k in range(1, 100):
        chances = np.array([k / 100, (100 - k) / 100], kind)
        costs = unit * np.array([[0, k], [100 - k, 0]])
        assert best_action(chances, costs) == best_action(chances, costs[::-1]) == 0


def test_a_narrow_win_is_no_tie():
    assert best_action([0.7, 0.3], [[0, 7], [3, 0]]) == 0
    assert best_action([0.7, 0.3], [[0, 7 + 1e-9], [3, 0]]) == 1
    assert best_action([0.5, 0.5], [[1e30, 1e30], [2, 2], [1, 1]]) == 2
