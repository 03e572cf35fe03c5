"""How far to believe a signal, such as an alarm or a positive test."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import validate_array
from snippets.methods._numerics import compute_log, compute_sigmoid
from snippets.methods.checks import (
    MAX_MAGNITUDE,
    MIN_EVIDENCE,
    validate_number,
)


def validate_signal(
    prior: float, hit_rate: float, false_alarm_rate: float
) -> tuple[float, float, float]:
    """Return the three probabilities as floats, if the signal can occur."""
    prior = validate_number("prior", prior, 0, 1)
    hit = validate_number("hit_rate", hit_rate, 0, 1)
    false_alarm = validate_number("false_alarm_rate", false_alarm_rate, 0, 1)
    if max(prior * hit, (1 - prior) * false_alarm) < MIN_EVIDENCE:
        raise ValueError(
            f"impossible evidence: no signal occurs with {prior=}, "
            f"{hit_rate=} and {false_alarm_rate=}"
        )
    return prior, hit, false_alarm


def probability_after(
    prior: float, hit_rate: float, false_alarm_rate: float
) -> float:
    """The probability that the hypothesis is true, given the signal.

    Parameters
    ----------
    prior : float
        The probability of the hypothesis before the signal.
    hit_rate : float
        The probability of a signal if the hypothesis is true.
    false_alarm_rate : float
        The probability of a signal if the hypothesis is false.

    Returns
    -------
    float
        The posterior probability of the hypothesis.

    Examples
    --------
    >>> round(probability_after(0.001, 0.95, 0.01), 6)
    0.086837
    """
    prior, hit_rate, false_alarm_rate = validate_signal(
        prior, hit_rate, false_alarm_rate
    )
    hits = prior * hit_rate
    false_alarms = (1 - prior) * false_alarm_rate
    return hits / (hits + false_alarms)


class Counts(NamedTuple):
    """A population, split by the truth and by the signal."""

    hits: float
    misses: float
    false_alarms: float
    correct_rejections: float


def natural_frequencies(
    population: float, prior: float, hit_rate: float, false_alarm_rate: float
) -> Counts:
    """The expected number of each outcome in a population, unrounded.

    Parameters
    ----------
    population : float
        The number of cases.
    prior : float
        The probability of the hypothesis before the signal.
    hit_rate : float
        The probability of a signal if the hypothesis is true.
    false_alarm_rate : float
        The probability of a signal if the hypothesis is false.

    Returns
    -------
    Counts
        A named tuple of `hits`, `misses`, `false_alarms` and
        `correct_rejections`.

    Examples
    --------
    >>> [round(n, 1) for n in natural_frequencies(1000, 0.01, 0.9, 0.09)]
    [9.0, 1.0, 89.1, 900.9]
    """
    population = validate_number("population", population, 0, MAX_MAGNITUDE)
    prior = validate_number("prior", prior, 0, 1)
    hit = validate_number("hit_rate", hit_rate, 0, 1)
    false_alarm = validate_number("false_alarm_rate", false_alarm_rate, 0, 1)
    true_cases, false_cases = population * prior, population * (1 - prior)
    return Counts(
        hits=true_cases * hit,
        misses=true_cases * (1 - hit),
        false_alarms=false_cases * false_alarm,
        correct_rejections=false_cases * (1 - false_alarm),
    )


def validate_ratios(
    prior: float, likelihood_ratios: ArrayLike
) -> tuple[float, np.ndarray]:
    """Return the prior and the ratios, unless they contradict each other."""
    prior = validate_number("prior", prior, 0, 1)
    ratios = validate_array("likelihood_ratios", likelihood_ratios, 0, np.inf)
    if (prior == 0 or 0 in ratios) and (prior == 1 or np.inf in ratios):
        raise ValueError(
            f"impossible evidence: {prior=} and likelihood_ratios {ratios} "
            "both prove and disprove the hypothesis"
        )
    return prior, ratios


def combine_evidence(prior: float, likelihood_ratios: ArrayLike) -> float:
    """The probability of a hypothesis after several pieces of evidence.

    The pieces must be independent both when the hypothesis is true and
    when it is false.

    Parameters
    ----------
    prior : float
        The probability of the hypothesis before the evidence.
    likelihood_ratios : array_like, shape (pieces,)
        P(piece | true) / P(piece | false) for each piece. A ratio of 0
        disproves the hypothesis, and one of inf proves it.

    Returns
    -------
    float
        The posterior probability of the hypothesis.

    Examples
    --------
    >>> round(combine_evidence(1 / 3, [2, 1.25]), 4)
    0.5556
    """
    prior, ratios = validate_ratios(prior, likelihood_ratios)
    prior_log_odds = compute_log(prior) - compute_log(1 - prior)
    log_odds = prior_log_odds + compute_log(ratios).sum()
    return float(compute_sigmoid(log_odds))  # 1 / (1 + exp(-log_odds))


if __name__ == "__main__":
    print(f"One alarm:  {probability_after(0.001, 0.95, 0.01):.1%}")
    print(f"Two alarms: {combine_evidence(0.001, [95, 95]):.1%}")
