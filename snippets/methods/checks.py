"""The methods' limits, and the validation of single numbers.

Every ValueError names the parameter, its value and what was expected.
"""

from decimal import Decimal
from fractions import Fraction

# Within these limits, a square or a product of two numbers fits a float.
MIN_MAGNITUDE, MAX_MAGNITUDE = 1e-100, 1e100
# A float holds every whole number up to this.
MAX_COUNT = 1e15
# Above this, rounding shows in a log likelihood.
MAX_TRIALS = 1e10
# Below this, a probability loses digits as it underflows.
MIN_EVIDENCE = 1e-300
# Probabilities that were stored as float32 sum to 1 within this.
SUM_TOLERANCE = 1e-6


def validate_number(
    name: str, value: object, low: float, high: float
) -> float:
    """Return `value` as a float, if it is one number from low to high."""
    if hasattr(value, "tolist"):  # from NumPy
        value = value.tolist()
    if isinstance(value, Decimal):  # whose NaN cannot be compared
        value = float(value)
    if isinstance(value, int | float | Fraction) and low <= value <= high:
        return float(value)
    expected = f"a number from {low:g} to {high:g}"
    advice = " (5% is 0.05)" if high == 1 else ""
    raise ValueError(f"{name} must be {expected}{advice}, not {value!r:.40}")


def validate_count(
    name: str, value: object, low: float = 0, high: float = MAX_COUNT
) -> int:
    """Return `value` as an int, if it is a whole number from low to high."""
    number = validate_number(name, value, low, high)
    if not number.is_integer():
        raise ValueError(f"{name} must be a whole number, not {number}")
    return int(number)


def validate_proper_fraction(name: str, value: object) -> float:
    """Return `value` as a float, if it is strictly between 0 and 1."""
    number = validate_number(name, value, 0, 1)
    if number in (0, 1):
        raise ValueError(f"{name} must be above 0 and below 1, not {number:g}")
    return number


def validate_trials(
    successes: object,
    trials: object,
    min_trials: int = 0,
    max_trials: float = MAX_COUNT,
) -> tuple[int, int]:
    """Return a count of successes and a count of trials as ints."""
    k = validate_count("successes", successes)
    n = validate_count("trials", trials, min_trials, max_trials)
    if k > n:
        raise ValueError(f"successes ({k}) cannot exceed trials ({n})")
    return k, n


def validate_beta_model(
    successes: object,
    trials: object,
    a: object,
    b: object,
    limit: float = MAX_COUNT,
) -> tuple[int, int, float, float]:
    """Return the counts and a Beta prior's parameters, each up to `limit`."""
    return (
        *validate_trials(successes, trials, max_trials=limit),
        validate_number("a", a, MIN_MAGNITUDE, limit),
        validate_number("b", b, MIN_MAGNITUDE, limit),
    )
