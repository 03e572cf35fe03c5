"""Partial pooling: let the data say how much groups learn from each other."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import check_lengths, validate_array
from snippets.methods._labels import check_labels
from snippets.methods._numerics import normalize_logs, split_into_blocks
from snippets.methods.checks import MIN_MAGNITUDE

# Rounding would hide a standard error below this fraction of the numbers.
MIN_RELATIVE_ERROR = 1e-12
GRID_SIZE = 200
# The first grid for tau reaches this factor beyond the data's scales.
GRID_MARGIN = 1e8
# The next grid drops the values this much less probable than the best one.
NEGLIGIBLE_RATIO = 1e-9
# A grid is fine enough when no value has this much of the probability.
MAX_POINT_PROBABILITY = 0.2
# Each grid is up to a hundred times finer, so a billion groups need four.
MAX_ZOOMS = 5


def validate_groups(
    estimates: ArrayLike, standard_errors: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return the estimates and their standard errors, one entry a group."""
    check_labels(estimates=estimates, standard_errors=standard_errors)
    y = validate_array("estimates", estimates)
    sigma = validate_array(
        "standard_errors", standard_errors, low=MIN_MAGNITUDE, ndim=(0, 1)
    )
    if sigma.ndim == 0:
        sigma = np.full(len(y), sigma)
    check_lengths(estimates=len(y), standard_errors=len(sigma))
    if len(y) < 3:
        raise ValueError(
            f"estimates must have 3 or more groups, not {len(y)}: with fewer, "
            "the posterior is improper"
        )
    largest = max(abs(y).max(), sigma.max())
    if sigma.min() < MIN_RELATIVE_ERROR * largest:
        raise ValueError(
            f"standard_errors has {sigma.min():g}, which rounding hides "
            f"beside {largest:g}: subtract any offset from estimates"
        )
    return y, sigma


def given_tau(
    y: np.ndarray, sigma: np.ndarray, tau: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each tau in a column: mu's mean and variance, and log P(y | tau)."""
    mu, mu_variance, deviance = np.empty((3, len(tau)))
    for i in split_into_blocks(len(tau), len(y)):  # to save memory
        precision = 1 / (sigma**2 + tau[i] ** 2)
        mu_variance[i] = 1 / precision.sum(axis=1)
        mu[i] = mu_variance[i] * (precision @ y)
        squared_z = precision * (y - mu[i, None]) ** 2
        deviance[i] = (squared_z - np.log(precision)).sum(axis=1)
    log_likelihood = (np.log(mu_variance) - deviance) / 2
    return mu[:, None], mu_variance[:, None], log_likelihood


def tau_posterior(
    y: np.ndarray, sigma: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A column of plausible values of tau, and the probability of each."""
    low = sigma.min() / GRID_MARGIN
    high = (np.ptp(y) + sigma.max()) * GRID_MARGIN
    for zoom in range(MAX_ZOOMS):  # look widely, and then more closely
        tau = np.geomspace(low, high, GRID_SIZE)
        _, _, log_likelihood = given_tau(y, sigma, tau[:, None])
        # The prior is flat, and each point's share of the axis grows as tau.
        probabilities = normalize_logs(log_likelihood + np.log(tau))
        if zoom > 0 and probabilities.max() < MAX_POINT_PROBABILITY:
            break
        kept = tau[probabilities > NEGLIGIBLE_RATIO * probabilities.max()]
        spacing = tau[1] / tau[0]
        low, high = kept[0] / spacing, kept[-1] * spacing
    return tau[:, None], probabilities


class Pooled(NamedTuple):
    """The posterior mean and sd of each group's true value."""

    means: np.ndarray
    sds: np.ndarray


def partial_pooling(
    estimates: ArrayLike, standard_errors: ArrayLike
) -> Pooled:
    """Each group's true value, judged from the estimates of all the groups.

    The true values are Normal(mu, tau). The prior is flat on mu and on tau.

    Parameters
    ----------
    estimates : array_like, shape (groups,)
        Each group's own estimate, for three or more groups.
    standard_errors : float or array_like, shape (groups,)
        The standard error of each estimate. One number applies to all.

    Returns
    -------
    means, sds : ndarray, shape (groups,)
        The posterior mean and sd of each group's true value.

    Examples
    --------
    >>> means, sds = partial_pooling([28, 8, -3, 7], [15, 10, 16, 11])
    >>> f"means {means.round(1)}, sds {sds.round(1)}"
    'means [16.8  8.8  4.9  8.3], sds [12.2  8.2 11.8  8.8]'
    """
    y, sigma = validate_groups(estimates, standard_errors)
    tau, probabilities = tau_posterior(y, sigma)
    mu, mu_variance, _ = given_tau(y, sigma, tau)
    means, variances = np.empty((2, len(y)))
    for j in split_into_blocks(len(y), len(tau)):  # to save memory
        # One row for each tau: the noisier a group, the more it moves to mu.
        shrinkage = sigma[j] ** 2 / (sigma[j] ** 2 + tau**2)
        theta = y[j] + shrinkage * (mu - y[j])
        variance = shrinkage * tau**2 + shrinkage**2 * mu_variance
        # tau is unknown, so average the rows by its posterior.
        means[j] = probabilities @ theta
        variances[j] = probabilities @ (variance + (theta - means[j]) ** 2)
    return Pooled(means, np.sqrt(variances))


if __name__ == "__main__":
    pooled = partial_pooling([28, 8, -3, 7], [15, 10, 16, 11])
    for mean, sd in zip(pooled.means, pooled.sds, strict=True):
        print(f"{mean:.1f} +/- {sd:.1f}")
