"""Arithmetic that several methods share."""

import numpy as np

# An array of this many floats stays in the processor's cache.
BLOCK_SIZE = 2**17


def compute_log(values: np.ndarray | float) -> np.ndarray:
    """Return the natural log, which is -inf at 0, with no warning."""
    with np.errstate(divide="ignore"):
        return np.asarray(np.log(values))


def normalize_logs(log_weights: np.ndarray) -> np.ndarray:
    """Turn each row of log weights into probabilities that sum to 1."""
    # With the largest log at 0, a row cannot underflow to all zeros.
    weights = np.exp(log_weights - log_weights.max(axis=-1, keepdims=True))
    return weights / weights.sum(axis=-1, keepdims=True)


def compute_sigmoid(log_odds: np.ndarray) -> np.ndarray:
    """Convert log-odds to probabilities."""
    with np.errstate(over="ignore"):  # 1 / inf is 0, as it should be
        return 1 / (1 + np.exp(-log_odds))


def split_into_blocks(row_count: int, row_size: int) -> list[slice]:
    """Return slices of rows, each with about BLOCK_SIZE numbers."""
    step = max(1, BLOCK_SIZE // max(1, row_size))
    return [slice(start, start + step) for start in range(0, row_count, step)]
