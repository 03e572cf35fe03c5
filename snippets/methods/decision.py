"""Choose an action when mistakes have different costs."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import check_lengths, validate_array
from snippets.methods._labels import check_labels, get_labels
from snippets.methods.checks import (
    MAX_MAGNITUDE,
    MIN_EVIDENCE,
    MIN_MAGNITUDE,
    SUM_TOLERANCE,
    validate_number,
)

# Floats make 0.7 * 3 less than 0.3 * 7, so a tie has a relative tolerance.
TIE_TOLERANCE, FLOAT32_TIE_TOLERANCE = 1e-13, 1e-7


def validate_probabilities(
    probabilities: ArrayLike, ndim: tuple[int, ...]
) -> np.ndarray:
    """Return `probabilities` as an array, if each row sums to 1."""
    p = validate_array("probabilities", probabilities, 0, 1, ndim)
    totals = np.atleast_1d(p.sum(axis=-1))
    if (wrong_totals := totals[abs(totals - 1) > SUM_TOLERANCE]).size:
        raise ValueError(f"probabilities must sum to 1, not {wrong_totals[0]}")
    return p


def validate_decision(
    probabilities: ArrayLike, costs: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return each state's probability, and costs[action][state], as arrays."""
    check_labels(probabilities=probabilities, costs=costs)
    p = validate_probabilities(probabilities, ndim=(1,))
    table = validate_array("costs", costs, ndim=(2,))
    if len(table) == 0 or table.shape[1] != len(p):
        raise ValueError(
            f"costs must have shape (actions, {len(p)}), not {table.shape}"
        )
    return p, table


def expected_costs(probabilities: ArrayLike, costs: ArrayLike) -> np.ndarray:
    """The average cost of each action, weighted by each state's chance.

    Parameters
    ----------
    probabilities : array_like, shape (states,)
        The probability of each state. They sum to 1.
    costs : array_like, shape (actions, states)
        The cost of each action in each state. A gain is a negative cost.

    Returns
    -------
    ndarray, shape (actions,)
        The expected cost of each action.

    Examples
    --------
    >>> expected_costs([0.9, 0.1], [[0, 20], [1, 0]])
    array([2. , 0.9])
    """
    probabilities, costs = validate_decision(probabilities, costs)
    return costs @ probabilities


def get_tie_tolerance(probabilities: ArrayLike) -> float:
    """Return the relative rounding of a cost weighted by `probabilities`."""
    is_float32 = np.asarray(probabilities).dtype == np.float32
    return FLOAT32_TIE_TOLERANCE if is_float32 else TIE_TOLERANCE


def best_action(probabilities: ArrayLike, costs: ArrayLike) -> int:
    """The index of the action with the lowest expected cost.

    Parameters
    ----------
    probabilities : array_like, shape (states,)
        The probability of each state. They sum to 1.
    costs : array_like, shape (actions, states)
        The cost of each action in each state. A gain is a negative cost.

    Returns
    -------
    int
        The row of `costs` to choose. A tie goes to the first.

    Examples
    --------
    >>> best_action([0.9, 0.1], [[0, 20], [1, 0]])
    1
    """
    p, costs = validate_decision(probabilities, costs)
    expected = costs @ p
    rounding = get_tie_tolerance(probabilities) * (abs(costs) @ p)
    is_cheapest = expected - rounding <= min(expected + rounding)
    return int(is_cheapest.argmax())


def validate_costs(
    false_alarm_cost: float, miss_cost: float
) -> tuple[float, float]:
    """Return the two costs as floats, unless both are 0."""
    costs = (
        validate_number(
            "false_alarm_cost", false_alarm_cost, 0, MAX_MAGNITUDE
        ),
        validate_number("miss_cost", miss_cost, 0, MAX_MAGNITUDE),
    )
    if not any(costs):
        raise ValueError("false_alarm_cost and miss_cost cannot both be 0")
    return costs


def decision_threshold(false_alarm_cost: float, miss_cost: float) -> float:
    """The probability above which acting costs less than not acting.

    Parameters
    ----------
    false_alarm_cost : float
        The cost of acting when the hypothesis is false.
    miss_cost : float
        The cost of not acting when the hypothesis is true.

    Returns
    -------
    float
        The threshold for the probability of the hypothesis.

    Examples
    --------
    >>> round(decision_threshold(false_alarm_cost=1, miss_cost=9), 4)
    0.1
    """
    false_alarm_cost, miss_cost = validate_costs(false_alarm_cost, miss_cost)
    # At the threshold p, (1 - p) * false_alarm_cost equals p * miss_cost.
    return false_alarm_cost / (false_alarm_cost + miss_cost)


def validate_prior_change(
    probabilities: ArrayLike, old_prior: ArrayLike, new_prior: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return class probabilities and their old and new priors, as arrays."""
    priors = {"old_prior": old_prior, "new_prior": new_prior}
    check_labels(axis=-1, probabilities=probabilities, **priors)
    if not get_labels(probabilities):  # a classifier sorts its classes
        for name, prior in priors.items():
            for labels in get_labels(prior):
                if not labels.astype(object).is_monotonic_increasing:
                    raise ValueError(
                        f"{name} has unsorted labels, {list(labels[:5])}, and "
                        "probabilities has none: use .loc[model.classes_]"
                    )
    p = validate_probabilities(probabilities, ndim=(1, 2))
    old = validate_array("old_prior", old_prior, low=MIN_MAGNITUDE)
    new = validate_array("new_prior", new_prior, low=0)
    check_lengths(
        probabilities=p.shape[-1], old_prior=len(old), new_prior=len(new)
    )
    if np.any(p @ (new / old) < MIN_EVIDENCE):
        raise ValueError(
            f"impossible evidence: new_prior {new} rules out every class "
            "that a row of probabilities allows"
        )
    return p, old, new


def reweight(
    probabilities: ArrayLike, old_prior: ArrayLike, new_prior: ArrayLike
) -> np.ndarray:
    """Class probabilities, corrected for a different balance of classes.

    Parameters
    ----------
    probabilities : array_like, shape (classes,) or (samples, classes)
        A classifier's probabilities. Each row sums to 1.
    old_prior : array_like, shape (classes,)
        The weight of each class in the training data, such as its count.
    new_prior : array_like, shape (classes,)
        The weight of each class where the classifier is used.

    Returns
    -------
    ndarray
        The corrected probabilities, in the same shape.

    Examples
    --------
    >>> reweight([0.9, 0.1], [0.5, 0.5], [0.1, 0.9]).round(3)
    array([0.5, 0.5])
    """
    p, old, new = validate_prior_change(probabilities, old_prior, new_prior)
    joint = p * (new / old)  # divide the old prior out, and put the new one in
    return joint / joint.sum(axis=-1, keepdims=True)


if __name__ == "__main__":
    print("Expected costs:", expected_costs([0.9, 0.1], [[0, 20], [1, 0]]))
    print("Act above:", decision_threshold(false_alarm_cost=1, miss_cost=9))
