"""The posterior of a rate, on a grid of candidate values."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import xlog1py, xlogy

from snippets.methods._arrays import check_lengths, validate_array
from snippets.methods._labels import check_labels
from snippets.methods._numerics import compute_log, normalize_logs
from snippets.methods.checks import MAX_TRIALS, validate_trials


def validate_grid(
    successes: int, trials: int, grid: ArrayLike, prior: ArrayLike | None
) -> tuple[int, int, np.ndarray, np.ndarray]:
    """Return the counts, the rates and their weights, if a rate can fit."""
    k, n = validate_trials(successes, trials, max_trials=MAX_TRIALS)
    check_labels(grid=grid, prior=prior)
    theta = validate_array("grid", grid, 0, 1)
    if prior is None:
        prior = np.ones(len(theta))
    prior = validate_array("prior", prior, low=0)
    check_lengths(grid=len(theta), prior=len(prior))
    allows_data = ((theta > 0) | (k == 0)) & ((theta < 1) | (k == n))
    if not prior[allows_data].any():
        raise ValueError(
            f"impossible evidence: no rate in grid {theta} with a prior "
            f"above 0 can give {k} successes in {n} trials"
        )
    return k, n, theta, prior


def grid_posterior(
    successes: int,
    trials: int,
    grid: ArrayLike,
    prior: ArrayLike | None = None,
) -> np.ndarray:
    """The posterior probability of each candidate rate in a grid.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    grid : array_like, shape (rates,)
        The candidate rates, each from 0 to 1.
    prior : array_like, shape (rates,), optional
        The weight of each candidate. By default the weights are equal.

    Returns
    -------
    ndarray, shape (rates,)
        The posterior probability of each candidate.

    Examples
    --------
    >>> grid_posterior(2, 2, [0, 0.5, 1]).round(3)
    array([0. , 0.2, 0.8])
    """
    k, n, theta, prior = validate_grid(successes, trials, grid, prior)
    # The log of theta**k * (1 - theta)**(n - k), which itself may round to 0.
    log_likelihood = xlogy(k, theta) + xlog1py(n - k, -theta)
    return normalize_logs(compute_log(prior) + log_likelihood)


if __name__ == "__main__":
    rates = np.linspace(0, 1, 101)
    print(f"Posterior mean: {rates @ grid_posterior(140, 250, rates):.4f}")
