"""Estimate a rate, such as a coin's chance of heads, from counts."""

from scipy.optimize import bisect
from scipy.special import betainc, betaincc, betaln, xlog1py, xlogy

from snippets.methods.checks import (
    MAX_MAGNITUDE,
    MAX_TRIALS,
    MIN_MAGNITUDE,
    validate_beta_model,
    validate_number,
    validate_proper_fraction,
    validate_trials,
)

# Far below the smallest observed rate, so that a tiny root keeps its digits.
RATE_TOLERANCE = 1e-30
# The float next below 1.
HIGHEST_RATE = 1 - 2**-53


def mle(successes: int, trials: int) -> float:
    """The rate that makes the data most probable.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.

    Returns
    -------
    float
        The maximum likelihood estimate of the rate.

    Examples
    --------
    >>> round(mle(7, 10), 4)
    0.7
    """
    k, n = validate_trials(successes, trials, min_trials=1)
    return k / n


def find_boundary_mode(wins: float, losses: float) -> float:
    """Return the end at which theta**wins * (1 - theta)**losses is highest."""
    if wins == losses or max(wins, losses) < 0:
        raise ValueError(
            f"no single mode: a and b give the posterior Beta({wins + 1:g}, "
            f"{losses + 1:g}), which is flat or U-shaped"
        )
    return 1.0 if wins > losses else 0.0


def map_beta(successes: int, trials: int, a: float, b: float) -> float:
    """The most probable rate, given the data and a Beta(a, b) prior.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    a, b : float
        The parameters of the Beta prior, both above 0.

    Returns
    -------
    float
        The mode of the posterior.

    Examples
    --------
    >>> round(map_beta(7, 10, a=6, b=6), 4)
    0.6
    """
    k, n, a, b = validate_beta_model(successes, trials, a, b)
    # The prior acts as a - 1 extra successes and b - 1 extra failures.
    wins, losses = k - 1 + a, n - k - 1 + b
    if wins > 0 and losses > 0:
        return wins / (wins + losses)
    return find_boundary_mode(wins, losses)


def validate_normal_model(
    successes: int, trials: int, mean: float, sd: float
) -> tuple[int, int, float, float]:
    """Return the counts, and the mean and sd of a prior for a rate."""
    return (
        *validate_trials(successes, trials),
        validate_number("mean", mean, 0, 1),
        validate_number("sd", sd, MIN_MAGNITUDE, MAX_MAGNITUDE),
    )


def map_normal(successes: int, trials: int, mean: float, sd: float) -> float:
    """The most probable rate, given a Normal prior cut to [0, 1].

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    mean, sd : float
        The mean and the standard deviation of the Normal prior.

    Returns
    -------
    float
        The mode of the posterior.

    Examples
    --------
    >>> round(map_normal(3, 20, mean=0.3, sd=0.25), 4)
    0.1649
    """
    k, n, mean, sd = validate_normal_model(successes, trials, mean, sd)

    def compute_slope(theta: float) -> float:
        """The slope of the log posterior, which falls as theta rises."""
        return k / theta - (n - k) / (1 - theta) - (theta - mean) / sd**2

    low, high = RATE_TOLERANCE, HIGHEST_RATE  # just inside, where it is finite
    if compute_slope(low) <= 0:
        return 0.0
    if compute_slope(high) >= 0:
        return 1.0
    return bisect(compute_slope, low, high, xtol=RATE_TOLERANCE)


def find_beta_tails(a: float, b: float, tail: float) -> tuple[float, float]:
    """Return the rates that cut the area `tail` off each end of Beta(a, b)."""
    # SciPy's own beta.ppf can be far out, as for 999 in a billion.
    low = bisect(lambda x: betainc(a, b, x) - tail, 0, 1, xtol=RATE_TOLERANCE)
    high = bisect(
        lambda x: betaincc(a, b, x) - tail, 0, 1, xtol=RATE_TOLERANCE
    )
    return low, high


def validate_interval_model(
    successes: int, trials: int, a: float, b: float, level: float
) -> tuple[int, int, float, float, float]:
    """Return the counts, the Beta prior's parameters and the level."""
    return (
        *validate_beta_model(successes, trials, a, b),
        validate_proper_fraction("level", level),
    )


def credible_interval(
    successes: int,
    trials: int,
    a: float = 1,
    b: float = 1,
    level: float = 0.95,
) -> tuple[float, float]:
    """The central range that holds the rate with probability `level`.

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    a, b : float
        The parameters of the Beta prior, both above 0.
    level : float
        The probability that the interval is to hold, such as 0.95.

    Returns
    -------
    low, high : float
        The ends of the interval.

    Examples
    --------
    >>> [round(end, 3) for end in credible_interval(7, 10)]
    [0.39, 0.891]
    """
    k, n, a, b, level = validate_interval_model(successes, trials, a, b, level)
    # The posterior is Beta(a + k, b + n - k). Cut an equal area off each end.
    return find_beta_tails(a + k, b + (n - k), tail=(1 - level) / 2)


def validate_hypotheses(
    successes: int, trials: int, a: float, b: float, null: float
) -> tuple[int, int, float, float, float]:
    """Return the counts, the alternative's parameters and the null rate."""
    return (
        *validate_beta_model(successes, trials, a, b, limit=MAX_TRIALS),
        validate_number("null", null, 0, 1),
    )


def log_bayes_factor(
    successes: int, trials: int, null: float = 0.5, a: float = 1, b: float = 1
) -> float:
    """The natural log of P(data | Beta(a, b) rate) / P(data | null rate).

    Parameters
    ----------
    successes, trials : int
        The number of successes, and the number of trials.
    null : float
        The exact rate under the null hypothesis.
    a, b : float
        The parameters of the Beta prior under the alternative.

    Returns
    -------
    float
        Above 0 favours the Beta alternative. It is inf when a null of 0 or 1
        cannot produce the data.

    Examples
    --------
    >>> round(log_bayes_factor(7, 10), 4)  # log(1024 / 1320)
    -0.2539
    """
    k, n, a, b, null = validate_hypotheses(successes, trials, a, b, null)
    log_alternative = betaln(a + k, b + (n - k)) - betaln(a, b)
    log_null = xlogy(k, null) + xlog1py(n - k, -null)
    return float(log_alternative - log_null)


if __name__ == "__main__":
    print(f"MLE: {mle(7, 10):.3f}")
    print(f"MAP: {map_beta(7, 10, a=6, b=6):.3f}")
    print("95% interval: {:.3f} to {:.3f}".format(*credible_interval(7, 10)))
