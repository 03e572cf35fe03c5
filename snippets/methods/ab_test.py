"""Compare the rates of two or more arms that start from one Beta prior."""

from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import (
    check_lengths,
    describe_first,
    validate_counts,
)
from snippets.methods._beta_grid import tabulate_betas
from snippets.methods._labels import check_labels
from snippets.methods.checks import (
    MAX_TRIALS,
    MIN_MAGNITUDE,
    validate_count,
    validate_number,
    validate_proper_fraction,
)

# Below this, a Beta's tail reaches log-odds whose exponential overflows.
MIN_BETA_PARAMETER = 0.1


def validate_arms(
    successes: ArrayLike, trials: ArrayLike, a: float, b: float
) -> tuple[np.ndarray, np.ndarray, float, float]:
    """Return each arm's counts as arrays, and the prior's parameters."""
    check_labels(successes=successes, trials=trials)
    k = validate_counts("successes", successes, MAX_TRIALS)
    n = validate_counts("trials", trials, MAX_TRIALS, ndim=(0, 1))
    a = validate_number("a", a, MIN_MAGNITUDE, MAX_TRIALS)
    b = validate_number("b", b, MIN_MAGNITUDE, MAX_TRIALS)
    if len(k) == 0:
        raise ValueError("successes must have a count for each arm, not []")
    if n.ndim:
        check_lengths(successes=len(k), trials=len(n))
    if np.any(k > n):
        found = describe_first(k, k > n)
        raise ValueError(f"successes cannot exceed trials, but has {found}")
    if min(a + k.min(), b + (n - k).min()) < MIN_BETA_PARAMETER:
        raise ValueError(
            f"a and b must be at least {MIN_BETA_PARAMETER} if an arm has no "
            f"successes or no failures, not {a:g} and {b:g}"
        )
    return k, n, a, b


class ArmComparison(NamedTuple):
    """Each arm's chance to be best, and the rate lost by choosing it."""

    chance_best: np.ndarray
    expected_loss: np.ndarray


def compare_arms(
    successes: ArrayLike, trials: ArrayLike, a: float = 1, b: float = 1
) -> ArmComparison:
    """Each arm's chance of having the highest rate, and its expected loss.

    Parameters
    ----------
    successes : array_like, shape (arms,)
        The number of successes in each arm.
    trials : int or array_like, shape (arms,)
        The number of trials in each arm. One number applies to every arm.
    a, b : float
        The parameters of the Beta prior, both above 0.

    Returns
    -------
    chance_best : ndarray, shape (arms,)
        The posterior probability that each arm has the highest rate.
    expected_loss : ndarray, shape (arms,)
        The posterior mean of the highest rate minus each arm's rate.

    Examples
    --------
    >>> compare_arms([68, 53, 56], [145, 118, 121]).chance_best.round(2)
    array([0.41, 0.24, 0.35])
    """
    k, n, a, b = validate_arms(successes, trials, a, b)
    rates, mass, cdf = tabulate_betas(a + k, b + (n - k))
    # An arm wins at a rate when it lies there and all the others lie below.
    others_below = cdf.prod(axis=0) / cdf
    wins = mass * others_below
    chance_best = wins.sum(axis=1) / wins.sum()
    # The expected loss is E[highest rate] - E[the arm's rate].
    mean_of_highest = np.average(rates, weights=wins.sum(axis=0))
    loss = mean_of_highest - (a + k) / (a + b + n)
    return ArmComparison(chance_best, loss.clip(min=0))


def validate_arm(arm: str, successes: int, trials: int) -> tuple[int, int]:
    """Return the counts of arm "a" or "b" as ints."""
    n = validate_count(f"trials_{arm}", trials, high=MAX_TRIALS)
    k = validate_count(f"successes_{arm}", successes)
    if k > n:
        raise ValueError(
            f"successes_{arm} ({k}) cannot exceed trials_{arm} ({n})"
        )
    return k, n


def chance_b_beats_a(
    successes_a: int,
    trials_a: int,
    successes_b: int,
    trials_b: int,
    a: float = 1,
    b: float = 1,
) -> float:
    """The posterior probability that B's true rate is higher than A's.

    Parameters
    ----------
    successes_a, trials_a, successes_b, trials_b : int
        The numbers of successes and trials in arm A, and in arm B.
    a, b : float
        The parameters of the Beta prior, both above 0.

    Returns
    -------
    float
        The probability that B has the higher rate.

    Examples
    --------
    >>> round(chance_b_beats_a(0, 1, 1, 1), 6)  # 5/6
    0.833333
    """
    k_a, n_a = validate_arm("a", successes_a, trials_a)
    k_b, n_b = validate_arm("b", successes_b, trials_b)
    return float(compare_arms([k_a, k_b], [n_a, n_b], a, b).chance_best[1])


def expected_loss(
    successes_a: int,
    trials_a: int,
    successes_b: int,
    trials_b: int,
    a: float = 1,
    b: float = 1,
) -> float:
    """The rate that choosing B gives up on average: E[max(A - B, 0)].

    Parameters
    ----------
    successes_a, trials_a, successes_b, trials_b : int
        The numbers of successes and trials in arm A, and in arm B.
    a, b : float
        The parameters of the Beta prior, both above 0.

    Returns
    -------
    float
        The expected loss of choosing B, as a rate.

    Examples
    --------
    >>> round(expected_loss(0, 0, 0, 0), 6)  # 1/6
    0.166667
    """
    k_a, n_a = validate_arm("a", successes_a, trials_a)
    k_b, n_b = validate_arm("b", successes_b, trials_b)
    return float(compare_arms([k_a, k_b], [n_a, n_b], a, b).expected_loss[1])


def validate_test_plan(
    baseline_rate: float,
    target_rate: float,
    power: float,
    significance_level: float,
) -> tuple[float, float, float, float]:
    """Return the four numbers as floats, if a test can be planned on them."""
    p = validate_number("baseline_rate", baseline_rate, 0, 1)
    q = validate_number("target_rate", target_rate, 0, 1)
    power = validate_proper_fraction("power", power)
    alpha = validate_proper_fraction("significance_level", significance_level)
    if abs(q - p) < MIN_MAGNITUDE:
        raise ValueError(f"target_rate must differ from baseline_rate ({p})")
    if power <= alpha:
        raise ValueError(
            f"power ({power}) must exceed significance_level ({alpha})"
        )
    return p, q, power, alpha


def compute_sample_size(
    baseline_rate: float,
    target_rate: float,
    *,
    power: float = 0.8,
    significance_level: float = 0.05,
) -> int:
    """The trials that each arm needs for a two-sided test to detect a change.

    It uses the Normal approximation to the difference between two rates.

    Parameters
    ----------
    baseline_rate, target_rate : float
        The control's rate, and the rate that the test should detect.
    power : float
        The probability of detecting `target_rate` if it is the true rate.
    significance_level : float
        The probability of a false alarm if the rates are equal.

    Returns
    -------
    int
        The number of trials in each arm.

    Examples
    --------
    >>> compute_sample_size(0.02, 0.022)
    80682
    """
    p, q, power, alpha = validate_test_plan(
        baseline_rate, target_rate, power, significance_level
    )
    z_alpha = -NormalDist().inv_cdf(alpha / 2)
    z_power = NormalDist().inv_cdf(power)
    # The sd of the difference, with one trial in each arm.
    pooled = (p + q) / 2
    null_sd = sqrt(2 * pooled * (1 - pooled))
    target_sd = sqrt(p * (1 - p) + q * (1 - q))
    return ceil(((z_alpha * null_sd + z_power * target_sd) / (q - p)) ** 2)


if __name__ == "__main__":
    print(f"P(B beats A) = {chance_b_beats_a(40, 1000, 55, 1000):.1%}")
    print(f"Expected loss of B = {expected_loss(40, 1000, 55, 1000):.5f}")
