"""Bayes' rule for a list of hypotheses."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import check_lengths, validate_array
from snippets.methods._labels import check_labels
from snippets.methods._numerics import compute_log, normalize_logs
from snippets.methods.checks import MAX_MAGNITUDE, MIN_EVIDENCE

# Above this size, rounding hides the small differences between logs.
MAX_LOG = 1e9


def validate_update(
    prior: ArrayLike, likelihood: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return both as arrays, if some hypothesis allows the evidence."""
    check_labels(prior=prior, likelihood=likelihood)
    prior = validate_array("prior", prior, low=0)
    likelihood = validate_array("likelihood", likelihood, low=0)
    check_lengths(prior=len(prior), likelihood=len(likelihood))
    if prior @ likelihood < MIN_EVIDENCE:
        raise ValueError(
            f"impossible evidence: prior {prior} times likelihood {likelihood}"
            " is 0; if it only underflows, use posterior_from_logs"
        )
    return prior, likelihood


def posterior(prior: ArrayLike, likelihood: ArrayLike) -> np.ndarray:
    """The probability of each hypothesis once the evidence is seen.

    Parameters
    ----------
    prior : array_like, shape (hypotheses,)
        The weight of each hypothesis. The weights need not sum to 1.
    likelihood : array_like, shape (hypotheses,)
        The probability, or density, of the evidence under each hypothesis.

    Returns
    -------
    ndarray, shape (hypotheses,)
        The posterior probability of each hypothesis.

    Examples
    --------
    >>> posterior([1, 1], [3 / 4, 1 / 2])
    array([0.6, 0.4])
    """
    prior, likelihood = validate_update(prior, likelihood)
    joint = prior * likelihood
    return joint / joint.sum()


class UpdateTable(NamedTuple):
    """The columns of an update worked by hand, one row a hypothesis."""

    prior: np.ndarray
    likelihood: np.ndarray
    joint: np.ndarray
    marginal_likelihood: float
    posterior: np.ndarray


def update_table(prior: ArrayLike, likelihood: ArrayLike) -> UpdateTable:
    """Every step of one update, from the prior to the posterior.

    Parameters
    ----------
    prior : array_like, shape (hypotheses,)
        The weight of each hypothesis. The weights need not sum to 1.
    likelihood : array_like, shape (hypotheses,)
        The probability, or density, of the evidence under each hypothesis.

    Returns
    -------
    UpdateTable
        A named tuple of the normalised `prior`, `likelihood`, `joint`,
        `marginal_likelihood` and `posterior`.

    Examples
    --------
    >>> table = update_table([1, 1], [3 / 4, 1 / 2])
    >>> table.joint, table.marginal_likelihood
    (array([0.375, 0.25 ]), 0.625)
    """
    weights, likelihood = validate_update(prior, likelihood)
    prior = weights / weights.sum()
    joint = prior * likelihood
    return UpdateTable(
        prior=prior,
        likelihood=likelihood.copy(),
        joint=joint,
        marginal_likelihood=float(joint.sum()),
        posterior=posterior(weights, likelihood),
    )


def validate_sequence(
    prior: ArrayLike, likelihoods: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return both as arrays, if some hypothesis allows every step."""
    check_labels(prior=prior, likelihoods=likelihoods)
    prior = validate_array("prior", prior, low=0)
    if not prior.any():
        raise ValueError(f"prior must have a weight above 0, not {prior}")
    if isinstance(likelihoods, list | tuple) and not likelihoods:
        likelihoods = np.empty((0, len(prior)))
    rows = validate_array("likelihoods", likelihoods, low=0, ndim=(2,))
    check_lengths(prior=len(prior), **{"likelihoods' rows": rows.shape[1]})
    is_allowed = rows[:, prior > 0] > 0
    if not is_allowed.all(axis=0).any():
        row = is_allowed.argmin(axis=0).max()
        raise ValueError(
            f"impossible evidence: by row {row}, likelihoods has given 0 to "
            "every hypothesis that prior allows"
        )
    return prior, rows


def update_sequence(prior: ArrayLike, likelihoods: ArrayLike) -> np.ndarray:
    """The posterior after each piece of evidence in turn, one row a step.

    The pieces must be independent given the hypothesis.

    Parameters
    ----------
    prior : array_like, shape (hypotheses,)
        The weight of each hypothesis. The weights need not sum to 1.
    likelihoods : array_like, shape (steps, hypotheses)
        The likelihood of each piece of evidence under each hypothesis.

    Returns
    -------
    ndarray, shape (steps, hypotheses)
        The posterior probability of each hypothesis after each step.

    Examples
    --------
    >>> update_sequence([1, 1], [[0.75, 0.5], [0.25, 0.5]]).round(3)
    array([[0.6  , 0.4  ],
           [0.429, 0.571]])
    """
    prior, likelihoods = validate_sequence(prior, likelihoods)
    # Only the ratios within a step matter, and they keep the sums small.
    ratios = likelihoods / likelihoods.max(axis=1, keepdims=True)
    # Add logs: a long product would reach 0 and could never recover.
    log_joint = compute_log(prior) + compute_log(ratios).cumsum(axis=0)
    return normalize_logs(log_joint)


def validate_logs(
    log_prior: ArrayLike, log_likelihood: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return both as arrays, if some hypothesis allows the evidence."""
    check_labels(log_prior=log_prior, log_likelihood=log_likelihood)
    log_prior = validate_array("log_prior", log_prior, low=-np.inf)
    logs = validate_array("log_likelihood", log_likelihood, low=-np.inf)
    check_lengths(log_prior=len(log_prior), log_likelihood=len(logs))
    # Logs this low all give a probability of 0, and their sum could overflow.
    log_prior = np.where(log_prior < -MAX_MAGNITUDE, -np.inf, log_prior)
    largest = np.max(log_prior + logs, initial=-np.inf)
    if largest == -np.inf:
        raise ValueError(
            "impossible evidence: log_prior + log_likelihood is -inf for "
            "every hypothesis"
        )
    if abs(largest) > MAX_LOG:
        raise ValueError(
            f"the largest log_prior + log_likelihood must be within "
            f"{MAX_LOG:g} of 0, not {largest:g}: subtract a constant"
        )
    return log_prior, logs


def posterior_from_logs(
    log_prior: ArrayLike, log_likelihood: ArrayLike
) -> np.ndarray:
    """The posterior, from the natural logs of the prior and likelihood.

    Parameters
    ----------
    log_prior : array_like, shape (hypotheses,)
        The log of each hypothesis's weight. A log of -inf rules it out.
    log_likelihood : array_like, shape (hypotheses,)
        The log of the likelihood under each hypothesis.

    Returns
    -------
    ndarray, shape (hypotheses,)
        The posterior probability of each hypothesis.

    Examples
    --------
    >>> posterior_from_logs([0, 0], [-5000, -5001]).round(3)
    array([0.731, 0.269])
    """
    log_prior, log_likelihood = validate_logs(log_prior, log_likelihood)
    log_joint = log_prior + log_likelihood
    # The largest term becomes exp(0) = 1, so the sum cannot underflow.
    joint = np.exp(log_joint - log_joint.max())
    return joint / joint.sum()


if __name__ == "__main__":
    print(posterior(prior=[1, 1], likelihood=[3 / 4, 1 / 2]))
