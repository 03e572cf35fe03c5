"""Compare the results of a reader's function with the expected results of a task."""

import re
from collections.abc import Callable
from functools import partial
from math import isclose
from typing import Any

RELATIVE_TOLERANCE = 1e-6  # allows a different order of operations, but no visible rounding
ABSOLUTE_TOLERANCE = 1e-12  # for an expected value of zero
ROUNDING_DECIMALS = range(1, 13)
MAX_REPR_LENGTH = 300


def convert_to_builtin(value: Any) -> Any:
    """Convert arrays and tuples to lists, and keys to strings, as JSON does."""
    value = value.tolist() if hasattr(value, "tolist") else value
    if isinstance(value, dict):
        return {str(key): convert_to_builtin(item) for key, item in value.items()}
    return list(map(convert_to_builtin, value)) if isinstance(value, list | tuple) else value


def format_value(value: Any) -> str:
    """Return a short `repr` of `value`, with floats to 7 significant digits."""
    text = re.sub(r"\d+\.\d{8,}", lambda digits: f"{float(digits[0]):.7g}", repr(value))
    return text if len(text) < MAX_REPR_LENGTH else text[:MAX_REPR_LENGTH] + "…"


def _compare_values(actual: Any, expected: Any, compare: Callable[[Any, Any], bool]) -> bool:
    """Compare two values recursively, applying `compare` to their numbers."""
    if isinstance(expected, dict):
        if not isinstance(actual, dict) or actual.keys() != expected.keys():
            return False
        return all(_compare_values(actual[key], expected[key], compare) for key in expected)
    if isinstance(expected, list):
        if not isinstance(actual, list) or len(actual) != len(expected):
            return False
        return all(_compare_values(*pair, compare) for pair in zip(actual, expected, strict=True))
    if isinstance(expected, str) or not hasattr(actual, "__float__"):
        return bool(actual == expected)
    return compare(actual, expected)


def _is_close(actual: float, expected: float) -> bool:
    return isclose(actual, expected, rel_tol=RELATIVE_TOLERANCE, abs_tol=ABSOLUTE_TOLERANCE)


def _is_rounded_to(decimals: int, actual: float, expected: float) -> bool:
    error = abs(float(actual) - expected)
    has_no_more_decimals = abs(round(float(actual), decimals) - float(actual)) < ABSOLUTE_TOLERANCE
    return has_no_more_decimals and error <= 0.5 * 10**-decimals + ABSOLUTE_TOLERANCE


def is_correct(actual: Any, expected: Any) -> bool:
    return _compare_values(actual, expected, _is_close)


def is_rounded(actual: Any, expected: Any) -> bool:
    """Return whether `actual` is `expected` with every number rounded to the same decimals."""
    return any(
        _compare_values(actual, expected, partial(_is_rounded_to, decimals))
        for decimals in ROUNDING_DECIMALS
    )
