"""A grid over a location and a spread that finds its own range."""

from collections.abc import Callable

import numpy as np

LOG_CUTOFF = 15  # a density this far below the peak, in logs, is negligible
SEARCH_POINTS, LOCATION_POINTS, SPREAD_POINTS = 20, 200, 60


def find_range(
    log_density: Callable[[np.ndarray], np.ndarray], low: float, high: float
) -> tuple[float, float]:
    """Narrow a range until the plausible values span a third of it."""
    while True:
        grid, step = np.linspace(low, high, SEARCH_POINTS, retstep=True)
        heights = log_density(grid)
        plausible = grid[heights >= heights.max() - LOG_CUTOFF]
        low = max(low, plausible[0] - step)
        high = min(high, plausible[-1] + step)
        is_filled = high - low > (grid[-1] - grid[0]) / 3
        at_float_precision = step < 1000 * np.spacing(abs(grid).max())
        if is_filled or at_float_precision:
            return low, high


def tabulate_posterior(
    log_density: Callable[[np.ndarray, float], np.ndarray],
    location_limits: tuple[float, float],
    spread_limits: tuple[float, float],
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pairs of a location and a spread, and the probability of each."""

    # The wider the spread, the less certain the location, so each spread
    # has its own grid of locations.
    def tabulate_row(spread: float, count: int) -> np.ndarray:
        ends = find_range(lambda x: log_density(x, spread), *location_limits)
        grid, step = np.linspace(*ends, count, retstep=True)
        return np.array([grid, log_density(grid, spread) + np.log(step)])

    def compute_log_marginal(spreads: np.ndarray) -> np.ndarray:
        rows = [tabulate_row(spread, SEARCH_POINTS)[1] for spread in spreads]
        return np.logaddexp.reduce(rows, axis=1)

    low, high = find_range(compute_log_marginal, *spread_limits)
    spreads = np.linspace(low, high, SPREAD_POINTS)
    rows = [tabulate_row(spread, LOCATION_POINTS) for spread in spreads]
    locations, log_weights = np.hstack(rows)
    weights = np.exp(log_weights - log_weights.max())
    return locations, spreads.repeat(LOCATION_POINTS), weights / weights.sum()
