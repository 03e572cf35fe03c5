"""Refuse pandas arguments whose entries would be paired wrongly."""

import numpy as np


def get_labels(argument: object, axis: int = -1) -> list:
    """Return the labels of a pandas object, or of each one in a list."""
    parts: list | tuple = [argument]
    if isinstance(argument, list | tuple) and axis == -1:  # of rows
        parts = argument
    return [part.axes[axis] for part in parts if hasattr(part, "axes")]


def is_value_counts(argument: object) -> bool:
    """Whether `argument` is a result of pandas's value_counts."""
    name = getattr(argument, "name", None)
    return isinstance(name, str) and name in ("count", "proportion")


def is_in_frequency_order(argument: object) -> bool:
    """Whether value_counts has sorted `argument` by count, not by label."""
    if not (is_value_counts(argument) and hasattr(argument, "index")):
        return False
    steps = np.diff(np.asarray(argument))
    is_sorted = bool(np.all(steps <= 0) or np.all(steps >= 0))
    return is_sorted and not argument.index.is_monotonic_increasing


def check_labels(*, axis: int = -1, **arguments: object) -> None:
    """Raise a ValueError if pairing by position would ignore a label."""
    indexes, unlabelled = [], []
    for name, argument in arguments.items():
        if labels := get_labels(argument, axis):
            indexes += labels
        elif isinstance(argument, list | tuple | range | np.ndarray):
            unlabelled.append(name)
    for index in indexes[1:]:
        if not (index.equals(indexes[0]) or list(index) == list(indexes[0])):
            raise ValueError(
                f"{' and '.join(arguments)} must have the same labels, in the "
                f"same order, not {list(indexes[0][:5])} and {list(index[:5])}"
            )
    for name, argument in arguments.items():
        if unlabelled and axis == -1 and is_in_frequency_order(argument):
            raise ValueError(
                f"{name} is in order of frequency, {list(indexes[0][:5])}, "
                f"and {unlabelled[0]} has no labels: use .sort_index()"
            )
