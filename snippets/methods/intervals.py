"""Confidence intervals for a rate, and how often an interval is right."""

from collections.abc import Callable
from math import sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import binom

from snippets.methods._arrays import validate_array
from snippets.methods.checks import (
    MIN_MAGNITUDE,
    validate_count,
    validate_proper_fraction,
    validate_trials,
)

# coverage computes an interval for every possible count of successes.
MAX_COVERAGE_TRIALS = 1e6

type Interval = Callable[[int, int], tuple[float, float]]


def compute_z_score(level: float) -> float:
    """The Normal critical value for a confidence level: 1.96 for 95%."""
    tail = (1 - validate_proper_fraction("level", level)) / 2
    return -NormalDist().inv_cdf(tail)


def wald_interval(
    successes: int, trials: int, level: float = 0.95
) -> tuple[float, float]:
    """The observed rate, give or take z standard errors.

    As in the textbooks, it is not cut to [0, 1].

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    level : float
        The confidence level, such as 0.95.

    Returns
    -------
    low, high : float
        The ends of the interval.

    Examples
    --------
    >>> [round(end, 3) for end in wald_interval(18, 20)]
    [0.769, 1.031]
    """
    k, n = validate_trials(successes, trials, min_trials=1)
    rate = k / n
    margin = compute_z_score(level) * sqrt(rate * (1 - rate) / n)
    return rate - margin, rate + margin


def wilson_interval(
    successes: int, trials: int, level: float = 0.95
) -> tuple[float, float]:
    """The rates within z of their own standard errors of the observed rate.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    level : float
        The confidence level, such as 0.95.

    Returns
    -------
    low, high : float
        The ends of the interval.

    Examples
    --------
    >>> [round(end, 3) for end in wilson_interval(18, 20)]
    [0.699, 0.972]
    """
    k, n = validate_trials(successes, trials, min_trials=1)
    z = compute_z_score(level)
    centre = (k + z**2 / 2) / (n + z**2)
    margin = z * sqrt(k * (n - k) / n + z**2 / 4) / (n + z**2)
    # Rounding must not leave out a rate of exactly 0 or 1.
    low = centre - margin if k > 0 else 0.0
    high = centre + margin if k < n else 1.0
    return low, high


def validate_coverage(
    interval: Interval, trials: int, theta: ArrayLike
) -> tuple[int, np.ndarray]:
    """Return the number of trials and the rates, if interval is callable."""
    if not callable(interval):
        raise ValueError(f"interval must be a function, not {interval!r:.40}")
    n = validate_count("trials", trials, high=MAX_COVERAGE_TRIALS)
    rates = validate_array("theta", theta, 0, 1, ndim=(0, 1, 2))
    # SciPy's binomial overflows at a rate that has nearly underflowed.
    return n, np.where(rates > 0, rates.clip(min=MIN_MAGNITUDE), 0)


def compute_every_interval(interval: Interval, trials: int) -> np.ndarray:
    """The low ends and the high ends, for 0, 1, ... trials successes."""
    results = [interval(k, trials) for k in range(trials + 1)]
    ends = validate_array("interval's results", results, -np.inf, np.inf, (2,))
    for pair in ends:
        if len(pair) != 2 or pair[0] > pair[1]:
            raise ValueError(f"interval must return (low, high), not {pair}")
    return ends.T


def coverage(
    interval: Interval, trials: int, theta: ArrayLike
) -> float | np.ndarray:
    """The probability that an interval will hold the true rate, theta.

    Parameters
    ----------
    interval : callable
        A function of successes and trials that returns (low, high), such as
        `wilson_interval`.
    trials : int
        The number of trials.
    theta : float or array_like
        The true rate, or an array of rates.

    Returns
    -------
    float or ndarray
        The exact coverage at each rate.

    Examples
    --------
    >>> round(coverage(wald_interval, 10, 0.5), 6)
    0.890625
    """
    n, rates = validate_coverage(interval, trials, theta)
    low, high = compute_every_interval(interval, n)
    covered = np.empty(rates.shape)
    for index, rate in np.ndenumerate(rates):
        covering_counts = np.flatnonzero((low <= rate) & (rate <= high))
        covered[index] = min(binom.pmf(covering_counts, n, rate).sum(), 1)
    return covered if covered.ndim else float(covered)


if __name__ == "__main__":
    print(f"Wald covers   {coverage(wald_interval, 10, 0.5):.1%}")
    print(f"Wilson covers {coverage(wilson_interval, 10, 0.5):.1%}")
