"""Tell a table's columns of measurements from its columns of categories."""

import re
from typing import NamedTuple

import numpy as np

from snippets.methods._arrays import is_missing, is_number
from snippets.methods._naive_bayes import (
    TableLike,
    convert_to_cells,
    validate_features,
)

# Such as "3.5", "3,5", "$1,200", "5%" or "3.5 kg", but not "007" or "3+".
NUMBER_AS_TEXT = re.compile(
    r"[^\w<>]*(?!0\d)\d[\d., ]*([eE][-+]?\d+)?[^\w+]*|\d+\.\d+ \w+"
)


class Column(NamedTuple):
    """One feature. `name` is how an error message refers to it."""

    name: str
    values: np.ndarray
    is_declared_category: bool


class ColumnTable(NamedTuple):
    """A table whose columns keep their own types."""

    columns: list[Column]
    shape: tuple[int, ...]


def split_columns(X: TableLike) -> ColumnTable:
    """Return the columns of a data frame, an array or a list of rows."""
    if not (hasattr(X, "columns") and hasattr(X, "items")):
        cells = convert_to_cells(X)
        columns = [
            Column(f"X[:, {j}]", values, is_declared_category=False)
            for j, values in enumerate(cells.T)
        ]
        return ColumnTable(columns, cells.shape)
    columns = []
    for name, series in X.items():
        if series.dtype.kind in "mM" and series.count():
            raise ValueError(
                f"X[{name!r}] cannot hold dates or durations ({series.dtype}):"
                " convert them to a number of days"
            )
        # Any other type, such as a nullable integer, keeps its exact values.
        is_plain = series.dtype in (np.float64, np.int64)
        values = np.asarray(series if is_plain else series.astype(object))
        is_category = series.dtype.name == "category"
        columns.append(Column(f"X[{name!r}]", values, is_category))
    if not (columns and len(columns[0].values)):
        raise ValueError("X must hold a value, but is an empty data frame")
    return ColumnTable(columns, (len(columns[0].values), len(columns)))


def check_not_numeric_text(name: str, levels: set) -> None:
    """Raise a ValueError if most of a column's texts are numbers."""
    texts = sorted(map(str, levels))
    numbers = [text for text in texts if NUMBER_AS_TEXT.fullmatch(text)]
    if 2 * len(numbers) >= len(texts) and set(numbers) - {"0", "1"}:
        raise ValueError(
            f"{name} holds numbers as text, such as {numbers[-1]!r}: convert "
            "it to numbers, with None for a missing value, or give codes the "
            '"category" type or a letter in front'
        )


def holds_numbers(column: Column) -> bool:
    """Whether a column holds numbers that are not declared to be codes."""
    if column.is_declared_category:
        return False
    if column.values.dtype.kind in "biuf":
        return True
    levels = {v for v in set(column.values.tolist()) if not is_missing(v)}
    if any(map(is_number, levels)):
        return True
    check_not_numeric_text(column.name, levels)
    return False


def find_flag_cutoff(column: Column) -> float | None:
    """The midpoint of a yes-or-no flag's two codes, or None for no flag."""
    values = validate_features(column.name, column.values)
    levels = set(np.unique(values[~np.isnan(values)])[:3].tolist())
    for codes in [{0, 1}, {1, 2}, {-1, 1}]:
        if levels <= codes:
            return sum(codes) / 2
    return None


def classify_columns(X: ColumnTable) -> tuple[np.ndarray, dict[int, float]]:
    """Mark the measurements, and give each flag's cutoff by column index."""
    is_numeric = np.array([holds_numbers(column) for column in X.columns])
    cutoffs = {}
    for j in np.flatnonzero(is_numeric).tolist():
        if (cutoff := find_flag_cutoff(X.columns[j])) is not None:
            is_numeric[j], cutoffs[j] = False, cutoff
    return is_numeric, cutoffs


def read_flag(column: Column, cutoff: float) -> np.ndarray:
    """Return 0 or 1 for the nearer of the flag's codes, or NaN if missing."""
    values = validate_features(column.name, column.values)
    return np.heaviside(values - cutoff, np.nan)
