"""Solve least squares by QR, and refuse what rounding would decide."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import check_lengths, validate_array
from snippets.methods._labels import check_labels
from snippets.methods._numerics import BLOCK_SIZE
from snippets.methods.checks import MIN_MAGNITUDE

# A column must differ from every combination of the others by this fraction.
MIN_INDEPENDENT_FRACTION = 1e-7
# A difference must be this many times the rounding of the values.
ROUNDING_MARGIN = 100
# Above this, converting an integer to a float rounds it.
MAX_EXACT_INTEGER = 2**53
# For larger values, that rounding shows in a spread below this fraction.
MIN_SPREAD_OF_HUGE_VALUES = 1e-10


def validate_points(
    x: ArrayLike, y: ArrayLike
) -> tuple[np.ndarray, np.ndarray]:
    """Return x as a matrix and y as a vector, with one row a point."""
    check_labels(axis=0, x=x, y=y)
    x, y = validate_array("x", x, ndim=(1, 2)), validate_array("y", y)
    if x.size == 0:
        raise ValueError(f"x must have a value, but its shape is {x.shape}")
    check_lengths(x=len(x), y=len(y))
    x = np.asfortranarray(x.reshape(len(x), -1))  # quicker by column
    for name, table in [("x", x), ("y", y[:, None])]:
        for column in table[:, abs(table[0]) > MAX_EXACT_INTEGER].T:
            if column.std() < MIN_SPREAD_OF_HUGE_VALUES * abs(column[0]):
                raise ValueError(
                    f"{name} has a huge offset, {column[0]:g}, that hides its "
                    "spread: subtract its first value"
                )
    return x, y


def estimate_rounding(x: np.ndarray) -> np.ndarray:
    """Return how far each column's values may have been rounded."""
    sample = x[:: 1 + len(x) // 1000]
    # A column came from float32 if it needs nearly all of 24 significant bits,
    # unless it holds whole numbers that float32 would not have rounded.
    mantissas = np.frexp(sample)[0]
    fits_24_bits = (mantissas * 2**24 % 1 == 0).all(axis=0)
    fits_21_bits = (mantissas * 2**21 % 1 == 0).all(axis=0)
    is_exact = ((sample % 1 == 0) & (abs(sample) < 2**24)).all(axis=0)
    bit_count = np.where(fits_24_bits & ~fits_21_bits & ~is_exact, 24, 53)
    return abs(sample).max(axis=0) / 2.0**bit_count


def check_independent(x: np.ndarray, R: np.ndarray, advice: str) -> None:
    """Raise a ValueError if x is collinear. R is from QR of x, centred."""
    tolerance = np.maximum(
        MIN_INDEPENDENT_FRACTION * np.linalg.norm(R, axis=0),
        ROUNDING_MARGIN * np.sqrt(len(x)) * estimate_rounding(x),
    )
    scaled = R / (tolerance + MIN_MAGNITUDE)
    _, spreads, directions = np.linalg.svd(scaled)
    if spreads[-1] <= 1:
        weights = abs(directions[-1]) * (1 + np.linalg.norm(scaled, axis=0))
        columns = np.flatnonzero(weights > weights.max() / 100).tolist()
        raise ValueError(
            f"x has constant or collinear columns, {columns}, to within "
            f"rounding: {advice}"
        )


def check_row_count(x: np.ndarray, least: int, advice: str) -> None:
    """Raise a ValueError if x has fewer than `least` rows."""
    if len(x) < least:
        raise ValueError(
            f"x has too few rows, {len(x)}, and needs {least}: {advice}"
        )


def find_row_space(u: np.ndarray) -> np.ndarray:
    """Return orthonormal columns that span the rows of a wide, centred u."""
    # QR keeps the small features' digits if the large ones come first.
    order = np.argsort(-abs(u).max(axis=0))
    # Centred rows sum to 0, so the last adds no direction.
    basis = np.linalg.qr(u[: max(1, len(u) - 1), order].T).Q
    return basis[np.argsort(order)]


def factor_points(x: np.ndarray, y: np.ndarray, ridge: float) -> np.ndarray:
    """Return R from QR of the columns [1, x, y], with x and y centred."""
    row_count, feature_count = x.shape
    # The penalty acts as extra rows that pull each slope towards 0.
    rows = np.zeros((row_count + feature_count, feature_count + 2), order="F")
    rows[:row_count, 0] = 1  # takes up what rounding leaves of the means
    rows[:row_count, 1:-1] = x - x.mean(axis=0)
    rows[:row_count, -1] = y - y.mean()
    np.fill_diagonal(rows[row_count:, 1:-1], np.sqrt(ridge))
    # The R of stacked Rs is the R of the whole, and blocks stay in the cache.
    block_count = 1 + rows.size // max(BLOCK_SIZE, 16 * rows.shape[1] ** 2)
    blocks = np.array_split(rows, block_count)
    stacked = np.vstack([np.linalg.qr(block, mode="r") for block in blocks])
    return np.linalg.qr(stacked, mode="r") if block_count > 1 else stacked


def solve_slopes(x: np.ndarray, y: np.ndarray, ridge: float) -> np.ndarray:
    """The slopes that minimise squared error + ridge * sum(slopes**2)."""
    advice = "centre x, drop a column or raise ridge"
    if ridge == 0:
        check_row_count(x, x.shape[1] + 1, advice)
    if x.shape[1] > len(x):  # the slopes lie in the few directions of the rows
        u = x - x.mean(axis=0)
        basis = find_row_space(u)
        return basis @ solve_slopes(u @ basis, y, ridge)
    R = factor_points(x, y, ridge)
    slope_rows = R[1 : x.shape[1] + 1]
    check_independent(x, slope_rows[:, 1:-1], advice)
    return np.linalg.solve(slope_rows[:, 1:-1], slope_rows[:, -1])


class NoisyLine(NamedTuple):
    """A least-squares fit, in which X is x with a first column of ones."""

    point_count: int
    best: np.ndarray  # the intercept, and then the slopes
    squared_error: float
    R: np.ndarray  # triangular, and R.T @ R is X.T @ X


def fit_noisy_line(x: ArrayLike, y: ArrayLike) -> NoisyLine:
    """Fit a line to points that scatter enough to show their noise."""
    x, y = validate_points(x, y)
    check_row_count(x, x.shape[1] + 2, "add points or drop a column")
    factor = factor_points(x, y, ridge=0)
    R, projected_y, error = factor[:-1, :-1], factor[:-1, -1], factor[-1, -1]
    check_independent(x, R[1:, 1:], "centre x or drop a column")
    best = np.linalg.solve(R, projected_y)
    rounding = np.finfo(float).eps * (abs(y).max() + abs(x[0]) @ abs(best[1:]))
    if abs(error) <= ROUNDING_MARGIN * np.sqrt(len(y)) * rounding:
        raise ValueError(
            f"y lies exactly on a line, with slopes {best[1:]}, so its noise "
            "is unknown"
        )
    # Undo the centring.
    x_mean = x.mean(axis=0)
    best[0] += y.mean() - x_mean @ best[1:]
    R[0, 1:] += R[0, 0] * x_mean
    return NoisyLine(len(y), best, float(error**2), R)
