"""Posteriors with a formula: a rate of events, a mean and a rating."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats
from scipy.stats.distributions import rv_frozen

from snippets.methods._arrays import (
    describe_first,
    validate_array,
    validate_counts,
)
from snippets.methods._labels import check_labels, get_labels
from snippets.methods._rating_scale import find_scores
from snippets.methods.checks import (
    MAX_COUNT,
    MAX_MAGNITUDE,
    MIN_MAGNITUDE,
    validate_number,
)

# A spread below this fraction of the values' size is mostly rounding.
MIN_RELATIVE_SPREAD = 1e-13


def validate_events(
    events: ArrayLike, exposure: ArrayLike, shape: float, rate: float
) -> tuple[np.ndarray, np.ndarray, float, float]:
    """Return the counts, their exposures and a prior that can be updated."""
    check_labels(events=events, exposure=exposure)
    k = validate_counts("events", events, ndim=(0, 1)).ravel()
    t = validate_array("exposure", exposure, low=0, ndim=(0, 1)).ravel()
    shape = validate_number("shape", shape, 0, MAX_COUNT)
    rate = validate_number("rate", rate, 0, MAX_MAGNITUDE)
    if len(k) != len(t):
        raise ValueError(
            f"events and exposure must have equal lengths, not {len(k)} and "
            f"{len(t)}: give an exposure for each count, or the two totals"
        )
    if (is_unexposed := (k > 0) & (t == 0)).any():
        found = describe_first(k, is_unexposed)
        raise ValueError(f"events has {found}, so exposure must be above 0")
    if shape < MIN_MAGNITUDE and not k.any():
        raise ValueError(f"with no events, shape must be above 0, not {shape}")
    if rate + t.sum() < MIN_MAGNITUDE:
        raise ValueError(f"with no exposure, rate must be above 0, not {rate}")
    return k, t, shape, rate


def rate_posterior(
    events: ArrayLike, exposure: ArrayLike, shape: float = 0.5, rate: float = 0
) -> rv_frozen:
    """The posterior of a Poisson rate, from a Gamma(shape, rate) prior.

    Parameters
    ----------
    events : int or array_like, shape (periods,)
        The number of events in total, or in each period.
    exposure : float or array_like, shape (periods,)
        The time, or other exposure, that goes with each count.
    shape, rate : float
        The parameters of the Gamma prior. The default is Jeffreys' prior.

    Returns
    -------
    scipy.stats.gamma
        The posterior of the number of events per unit of exposure.

    Examples
    --------
    >>> print(rate_posterior(14, 12).mean().round(3))  # events a month
    1.208
    """
    k, t, shape, rate = validate_events(events, exposure, shape, rate)
    return stats.gamma(shape + k.sum(), scale=1 / (rate + t.sum()))


def validate_sample(name: str, values: ArrayLike) -> np.ndarray:
    """Return `values` as an array, if they show a spread."""
    x = validate_array(name, values)
    if len(x) < 2:
        raise ValueError(f"{name} must have two or more numbers, not {x}")
    if np.ptp(x) < max(MIN_RELATIVE_SPREAD * abs(x[0]), MIN_MAGNITUDE):
        raise ValueError(
            f"{name} must have a spread, but all are {x[0]:g} to within "
            "rounding: if that is an offset, subtract it"
        )
    return x


def mean_posterior(values: ArrayLike) -> rv_frozen:
    """The posterior of a Normal mean, with flat priors on it and log(sd).

    Parameters
    ----------
    values : array_like, shape (n,)
        Two or more measurements, not all equal.

    Returns
    -------
    scipy.stats.t
        The posterior of the mean.

    Examples
    --------
    >>> print(np.round(mean_posterior([4, 5, 9]).interval(0.95), 2))
    [-0.57 12.57]
    """
    x = validate_sample("values", values)
    n, s = len(x), x.std(ddof=1)
    return stats.t(df=n - 1, loc=x.mean(), scale=s / np.sqrt(n))


def validate_measurements(
    values: ArrayLike, sd: float, prior_mean: float, prior_sd: float
) -> tuple[np.ndarray, float, float, float]:
    """Return the measurements, their sd, and the prior's mean and sd."""
    return (
        validate_array("values", values),
        validate_number("sd", sd, MIN_MAGNITUDE, MAX_MAGNITUDE),
        validate_number(
            "prior_mean", prior_mean, -MAX_MAGNITUDE, MAX_MAGNITUDE
        ),
        validate_number("prior_sd", prior_sd, MIN_MAGNITUDE, MAX_MAGNITUDE),
    )


def mean_posterior_known_sd(
    values: ArrayLike, sd: float, prior_mean: float, prior_sd: float
) -> rv_frozen:
    """The posterior of a Normal mean, given the noise and a Normal prior.

    Parameters
    ----------
    values : array_like, shape (n,)
        The measurements.
    sd : float
        The standard deviation of one measurement's noise.
    prior_mean, prior_sd : float
        The mean and the standard deviation of the Normal prior.

    Returns
    -------
    scipy.stats.norm
        The posterior of the mean.

    Examples
    --------
    >>> print(mean_posterior_known_sd([4, 5, 9], 1, 0, 1).mean())
    4.5
    """
    x, sigma, mu, tau = validate_measurements(values, sd, prior_mean, prior_sd)
    precision = 1 / tau**2 + len(x) / sigma**2  # precisions add
    mean = (mu / tau**2 + x.sum() / sigma**2) / precision
    return stats.norm(mean, 1 / np.sqrt(precision))


def validate_ratings(
    counts: ArrayLike | Mapping[float, int], alpha: ArrayLike
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the scores, their counts and the prior's pseudo-counts."""
    check_labels(counts=counts, alpha=alpha)
    values = list(counts.values()) if isinstance(counts, Mapping) else counts
    table = validate_counts("counts", values, ndim=(1, 2))
    scores = find_scores(counts, table)
    for labels in get_labels(alpha):
        if isinstance(counts, Mapping) and list(labels) != list(counts):
            raise ValueError(
                f"alpha must be labelled {list(counts)}, as counts is, "
                f"not {list(labels)}"
            )
    prior = validate_array("alpha", alpha, 0, MAX_COUNT, ndim=(0, 1))
    if prior.ndim and prior.shape != scores.shape:
        raise ValueError(
            f"alpha must be one number, or one for each of the {len(scores)} "
            f"scores, not {len(prior)} numbers"
        )
    if not (prior.any() or table.any(axis=-1).all()):
        raise ValueError("with no counts, alpha must be above 0, not 0")
    return scores, table, prior


class Rating(NamedTuple):
    """The posterior mean and sd of the long-run average score."""

    mean: np.ndarray
    sd: np.ndarray


def rating_posterior(
    counts: ArrayLike | Mapping[float, int], alpha: ArrayLike = 1
) -> Rating:
    """A product's average score, from its count of each score.

    Parameters
    ----------
    counts : array_like, shape (scores,) or (products, scores), or dict
        How often each score was given. A dict's keys or pandas's labels
        are the scores. With no labels, the scores are 1, 2, ... up to 2, 3,
        4, 5, 7 or 10.
    alpha : float or array_like, shape (scores,)
        The Dirichlet prior's pseudo-count for each score, in the order of
        `counts`.

    Returns
    -------
    mean, sd : float or ndarray, shape (products,)
        The posterior mean and sd of the long-run average score.

    Examples
    --------
    >>> "mean {:.2f}, sd {:.2f}".format(*rating_posterior([0, 0, 0, 0, 2]))
    'mean 3.57, sd 0.53'
    """
    scores, counts, alpha = validate_ratings(counts, alpha)
    weights = alpha + counts  # the posterior's Dirichlet
    total = weights.sum(axis=-1)
    shares = weights / total[..., None]
    mean = shares @ scores
    variance = (shares * (scores - mean[..., None]) ** 2).sum(axis=-1)
    return Rating(mean, np.sqrt(variance / (total + 1)))


if __name__ == "__main__":
    low, high = rate_posterior(events=14, exposure=12).interval(0.95)
    print(f"Events a month: {low:.2f} to {high:.2f}")
    print(f"Stars: {rating_posterior([0, 0, 0, 0, 2]).mean:.2f}")
