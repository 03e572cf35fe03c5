"""Tabulate several Beta distributions on one grid, with NumPy alone."""

from math import lgamma, log, pi

import numpy as np

from snippets.methods._numerics import compute_sigmoid
from snippets.methods.checks import MIN_EVIDENCE

# Simpson's rule on a grid this fine is right to about 12 digits.
GRID_STEP = 0.004
# The grid ends where a density has fallen by about exp(-LOG_TAIL).
LOG_TAIL = 32
# It starts this many sds lower, so that tiny probabilities keep their digits.
LOWER_TAIL_SDS = 30
# A smaller tail would lose digits if it were found as 1 minus the rest.
MIN_TAIL_BY_SUBTRACTION = 1e-6
# Beyond this, lgamma has fewer right digits than Stirling's series.
STIRLING_THRESHOLD = 1000


def compute_stirling_error(x: float) -> float:
    """Return log(gamma(x)) minus Stirling's approximation of it."""
    if x > STIRLING_THRESHOLD:
        return 1 / (12 * x) - 1 / (360 * x**3)
    return lgamma(x) - (x - 0.5) * log(x) + x - log(2 * pi) / 2


def compute_log_odds_density(
    a: np.ndarray, b: np.ndarray, log_odds: np.ndarray
) -> np.ndarray:
    """Return the density of the log-odds of a Beta(a, b) rate."""
    # Measured from the peak, huge counts lose no digits.
    error = np.vectorize(compute_stirling_error, otypes=[float])
    log_peak = np.log(a * b / (a + b) / (2 * pi)) / 2
    log_peak += error(a + b) - error(a) - error(b)
    offset = log_odds - np.log(a / b)
    from_successes = a * np.log1p(b / (a + b) * np.expm1(-offset))
    from_failures = b * np.log1p(a / (a + b) * np.expm1(offset))
    return np.exp(log_peak - from_successes - from_failures)


def choose_log_odds(
    a: np.ndarray, b: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return a grid for the highest log-odds, and each point's width."""
    peak, sd = np.log(a / b), np.sqrt(1 / a + 1 / b)
    lowest = peak - LOWER_TAIL_SDS * sd - LOG_TAIL / a
    highest = peak + np.sqrt(2 * LOG_TAIL) * sd + LOG_TAIL / b
    # The grid is finest round the arm whose worst case is best. An arm with
    # a sharper peak lies too far below that arm to win.
    reference_arm = lowest.argmax()
    centre, scale = peak.flat[reference_arm], sd.flat[reference_arm]
    ends = (np.array([lowest.max(), highest.max()]) - centre) / scale
    first, last = np.arcsinh(ends)
    half_count = int((last - first) / GRID_STEP / 2) + 1
    steps, step = np.linspace(first, last, 2 * half_count + 1, retstep=True)
    return centre + scale * np.sinh(steps), scale * np.cosh(steps) * step


def integrate_lower_tail(
    a: np.ndarray, b: np.ndarray, end: np.ndarray
) -> np.ndarray:
    """Return the probability of log-odds below `end`, far below the peak."""
    # Such a tail is nearly exponential, as Gauss-Laguerre quadrature assumes.
    nodes, weights = np.polynomial.laguerre.laggauss(12)
    slope = a - (a + b) * compute_sigmoid(end)
    with np.errstate(over="ignore"):  # the density is then 0
        density = compute_log_odds_density(a, b, end - nodes / slope)
    return density @ (weights * np.exp(nodes))[:, None] / slope


def tabulate_betas(
    a: np.ndarray, b: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return a grid of rates, and each arm's probability mass and cdf."""
    a, b = a[:, None], b[:, None]  # one row an arm
    log_odds, widths = choose_log_odds(a, b)
    mass = compute_log_odds_density(a, b, log_odds) * widths
    # Simpson's rule, from each even point to the next.
    areas = (mass[:, :-2:2] + 4 * mass[:, 1::2] + mass[:, 2::2]) / 3
    below_grid = 1 - areas.sum(axis=1, keepdims=True)
    far = abs(below_grid[:, 0]) < MIN_TAIL_BY_SUBTRACTION
    below_grid[far] = integrate_lower_tail(a[far], b[far], log_odds[0])
    cdf = np.maximum(below_grid + areas.cumsum(axis=1), MIN_EVIDENCE)
    return compute_sigmoid(log_odds[2::2]), 2 * mass[:, 2::2], cdf
