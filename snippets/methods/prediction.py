"""Predict future trials from past ones."""

import numpy as np

from snippets.methods._numerics import normalize_logs
from snippets.methods.checks import validate_beta_model, validate_count

# The result has one probability for every possible count.
MAX_FUTURE_TRIALS = 1e8


def validate_prediction(
    successes: int, trials: int, future_trials: int, a: float, b: float
) -> tuple[int, int, float, float, int]:
    """Return the counts, the prior's parameters and the future trials."""
    return (
        *validate_beta_model(successes, trials, a, b),
        validate_count("future_trials", future_trials, 0, MAX_FUTURE_TRIALS),
    )


def compute_log_weights(a: float, limit: int) -> np.ndarray:
    """The log of a (a + 1) ... (a + j - 1) / j!, for j from 0 to limit."""
    # Differences of log gammas would lose digits after many trials.
    j = np.arange(limit)
    return np.cumulative_sum(np.log((a + j) / (j + 1)), include_initial=True)


def posterior_predictive(
    successes: int,
    trials: int,
    future_trials: int = 1,
    a: float = 1,
    b: float = 1,
) -> np.ndarray:
    """The probability of 0, 1, ... future_trials successes still to come.

    This is the beta-binomial distribution, from a Beta(a, b) prior.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    future_trials : int
        The number of trials still to come.
    a, b : float
        The parameters of the Beta prior, both above 0.

    Returns
    -------
    ndarray, shape (future_trials + 1,)
        The probability of each number of future successes.

    Examples
    --------
    >>> posterior_predictive(7, 10).round(3)  # the rule of succession
    array([0.333, 0.667])
    """
    k, n, a, b, m = validate_prediction(successes, trials, future_trials, a, b)
    # P(j successes) is proportional to weight(a + k, j) times
    # weight(b + n - k, m - j), with weight(a, j) = a ... (a + j - 1) / j!.
    for_successes = compute_log_weights(a + k, m)
    for_failures = compute_log_weights(b + (n - k), m)
    return normalize_logs(for_successes + for_failures[::-1])


if __name__ == "__main__":
    for heads, chance in enumerate(posterior_predictive(7, 10, 3)):
        print(f"P({heads} of the next 3) = {chance:.3f}")
