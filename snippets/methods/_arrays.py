"""Validate arrays of numbers."""

from decimal import Decimal
from fractions import Fraction

import numpy as np

from snippets.methods.checks import MAX_COUNT, MAX_MAGNITUDE


def is_missing(value: object) -> bool:
    """Whether `value` is None, NaN, or pandas's NA or NaT."""
    return type(value).__name__ in ("NoneType", "NAType") or value != value


def is_number(value: object) -> bool:
    """Whether `value` is a real number or a truth value."""
    numpy_types = (np.integer, np.floating, np.bool)
    return isinstance(value, (float, int, Fraction, Decimal, numpy_types))


def describe_first(array: np.ndarray, is_wrong: np.ndarray) -> str:
    """Describe the first entry that `is_wrong` marks, and give its index."""
    index = np.argwhere(is_wrong)[0].tolist()
    value = array.item(*index)
    text = "a missing value (NaN)" if is_missing(value) else f"{value!r:.40}"
    return f"{text} at index {', '.join(map(str, index))}" if index else text


def convert_to_array(
    name: str, values: object, ndim: tuple[int, ...]
) -> np.ndarray:
    """Return `values` as an array with a number of dimensions in `ndim`."""
    try:
        array = np.asarray(values)
    except ValueError:
        raise ValueError(f"{name} has rows of unequal length") from None
    if array.ndim not in ndim:
        expected = " or ".join(f"{count}-D" for count in ndim)
        found = f"the {type(values).__name__} {values!r:.40}"
        if array.ndim:
            found = f"of shape {array.shape}"
        raise ValueError(f"{name} must be a {expected} array, not {found}")
    if array.dtype.kind in "mM":
        raise ValueError(
            f"{name} cannot hold dates or durations ({array.dtype}): convert "
            "them to a number of days"
        )
    if np.ma.is_masked(values):
        raise ValueError(f"{name} has masked values: drop them or use NaN")
    if array.dtype.kind in "US" and not isinstance(values, np.ndarray):
        return np.array(values, dtype=object)  # or 1 beside "a" would be "1"
    return array


def convert_to_floats(name: str, array: np.ndarray) -> np.ndarray:
    """Return `array` as floats, with NaN for each missing value."""
    if array.dtype.kind not in "biuf":
        array = array.astype(object)
        is_other = ~np.vectorize(is_number, otypes=[bool])(array)
        is_absent = np.zeros(array.shape, dtype=bool)
        is_absent[is_other] = list(map(is_missing, array[is_other]))
        if (is_wrong := is_other & ~is_absent).any():
            found = describe_first(array, is_wrong)
            raise ValueError(f"{name} must hold numbers, not {found}")
        array[is_absent] = np.nan
    try:
        return array.astype(float, copy=False)
    except OverflowError:
        raise ValueError(
            f"{name} has a number too large for a float"
        ) from None


def validate_array(
    name: str,
    values: object,
    low: float = -MAX_MAGNITUDE,
    high: float = MAX_MAGNITUDE,
    ndim: tuple[int, ...] = (1,),
) -> np.ndarray:
    """Return `values` as an array of floats, if all are from low to high."""
    array = convert_to_floats(name, convert_to_array(name, values, ndim))
    if array.size and not low <= array.min() <= array.max() <= high:
        found = describe_first(array, ~((low <= array) & (array <= high)))
        expected = f"numbers from {low:g} to {high:g}"
        advice = " (5% is 0.05)" if high == 1 else ""
        raise ValueError(f"{name} must hold {expected}{advice}, not {found}")
    return array


def validate_counts(
    name: str,
    values: object,
    high: float = MAX_COUNT,
    ndim: tuple[int, ...] = (1,),
) -> np.ndarray:
    """Return `values` as an array of floats, if all are whole and from 0."""
    array = validate_array(name, values, 0, high, ndim)
    if (is_fractional := array != np.floor(array)).any():
        found = describe_first(array, is_fractional)
        raise ValueError(f"{name} must hold whole numbers, not {found}")
    return array


def check_lengths(**lengths: int) -> None:
    """Raise a ValueError unless the named lengths are equal."""
    if len(set(lengths.values())) > 1:
        names = " and ".join(lengths)
        found = " and ".join(map(str, lengths.values()))
        raise ValueError(f"{names} must have equal lengths, not {found}")
