"""What the naive Bayes classifiers share: their input, and Bayes' rule."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol, Self

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import (
    check_lengths,
    convert_to_array,
    convert_to_floats,
    describe_first,
    is_missing,
)
from snippets.methods._labels import check_labels, get_labels
from snippets.methods._numerics import compute_log, normalize_logs
from snippets.methods.checks import MAX_MAGNITUDE

type TableLike = ArrayLike | Sequence[Sequence[object]]


def convert_to_table(X: TableLike) -> np.ndarray:
    """Return X as an array with one row a sample and one column a feature."""
    table = convert_to_array("X", X, ndim=(2,))
    if table.size == 0:
        raise ValueError(f"X must hold a value, but has shape {table.shape}")
    return table


def convert_to_cells(X: TableLike) -> np.ndarray:
    """Return X as a table in which the values of a list keep their types."""
    table = convert_to_table(X)
    return np.array(X, dtype=object) if isinstance(X, list | tuple) else table


def validate_features(
    name: str, values: np.ndarray, low: float = -MAX_MAGNITUDE
) -> np.ndarray:
    """Return `values` as floats from `low`, with NaN for a missing value."""
    array = convert_to_floats(name, values)
    smallest = np.fmin.reduce(array, axis=None, initial=0)
    largest = np.fmax.reduce(array, axis=None, initial=0)
    if smallest < low or largest > MAX_MAGNITUDE:
        found = describe_first(array, (array < low) | (array > MAX_MAGNITUDE))
        raise ValueError(
            f"{name} must hold numbers from {low:g} to {MAX_MAGNITUDE:g}, "
            f"not {found}"
        )
    return array


def encode_classes(y: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
    """Return the sorted classes, and the index of each label among them."""
    labels = convert_to_array("y", y, ndim=(1,))
    if isinstance(y, list | tuple):  # NumPy may have rounded huge integers
        labels = np.array(y, dtype=object)
    distinct = set(labels.tolist())
    for label in distinct:
        if is_missing(label) or label == "":
            raise ValueError(f"y has a missing label, {label!r}: drop its row")
        if isinstance(label, float) and not label.is_integer():
            raise ValueError(f"y must hold text or integers, not {label}")
    classes = np.unique(list(distinct))
    if set(classes.tolist()) != distinct:
        raise ValueError(
            f"y must hold text or integers of one type, not {distinct!r:.60}"
        )
    return classes, classes.searchsorted(labels.astype(classes.dtype))


def smooth_counts(counts: np.ndarray, alpha: float) -> np.ndarray:
    """Add alpha to each count, and divide each row by its total."""
    totals = (counts + alpha).sum(axis=-1, keepdims=True)
    if counts.size and not totals.all():
        raise ValueError(
            f"X has no counts for the class at index {totals.argmin()}, so "
            "alpha must be above 0, not 0"
        )
    return (counts + alpha) / totals


class Shaped(Protocol):
    """A table with one row a sample and one column a feature."""

    @property
    def shape(self) -> tuple[int, ...]: ...


class NaiveBayes[Table: Shaped](ABC):
    """Bayes' rule, with the likelihoods that a subclass learns."""

    priors_: np.ndarray

    @abstractmethod
    def validate_table(self, X: TableLike) -> Table:
        """Return X in the form that learn and log_likelihood take."""

    @abstractmethod
    def learn(self, X: Table, y: np.ndarray, classes: np.ndarray) -> None:
        """Estimate priors_ and the likelihoods. y holds indices of classes."""

    @abstractmethod
    def log_likelihood(self, X: Table) -> np.ndarray:
        """Return log P(row | class): one row a sample, one column a class."""

    def relative_log_likelihood(self, X: Table) -> np.ndarray:
        """Return log_likelihood, less any constant in each row."""
        return self.log_likelihood(X)

    def fit(self, X: TableLike, y: ArrayLike) -> Self:
        """Learn from the rows of X and their classes y. Return the model."""
        table = self.validate_table(X)
        classes, class_indices = encode_classes(y)
        check_lengths(X=table.shape[0], y=len(class_indices))
        check_labels(axis=0, X=X, y=y)
        self.learn(table, class_indices, classes)
        self.classes_, self.n_features_in_ = classes, table.shape[1]
        self.columns_ = list(getattr(X, "columns", []))
        return self

    def validate_queries(self, X: TableLike) -> Table:
        """Return X as a table, if it has the columns that fit saw."""
        if not hasattr(self, "classes_"):
            raise ValueError("the model is not fitted: call fit(X, y) first")
        table = self.validate_table(X)
        if table.shape[1] != self.n_features_in_:
            raise ValueError(
                f"X must have {self.n_features_in_} columns, "
                f"not {table.shape[1]}"
            )
        for names in map(list, get_labels(X)):
            if self.columns_ and names != self.columns_:
                raise ValueError(
                    f"X must have columns {self.columns_}, in order, "
                    f"not {names}"
                )
        return table

    def joint_log_proba(self, X: TableLike) -> np.ndarray:
        """Log prior + log likelihood: one row a sample, one column a class."""
        table = self.validate_queries(X)
        return compute_log(self.priors_) + self.log_likelihood(table)

    def score_classes(self, X: TableLike) -> np.ndarray:
        """The log posterior, up to a constant in each row."""
        table = self.validate_queries(X)
        scores = self.relative_log_likelihood(table) + compute_log(
            self.priors_
        )
        if (is_impossible := scores.max(axis=1) == -np.inf).any():
            raise ValueError(
                f"X has a row impossible in every class, at index "
                f"{is_impossible.argmax()}: set alpha above 0"
            )
        return scores

    def predict_proba(self, X: TableLike) -> np.ndarray:
        """The posterior: one row a sample, one column a class."""
        return normalize_logs(self.score_classes(X))

    def predict(self, X: TableLike) -> np.ndarray:
        """The most probable class of each sample."""
        best = self.score_classes(X).argmax(axis=1)
        return self.classes_[best]
