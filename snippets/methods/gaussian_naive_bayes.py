"""Naive Bayes for measurements: a Normal curve for each class and feature."""

import numpy as np
from numpy.typing import ArrayLike

from snippets.methods._arrays import validate_array
from snippets.methods._labels import get_labels
from snippets.methods._naive_bayes import (
    NaiveBayes,
    TableLike,
    convert_to_table,
    validate_features,
)
from snippets.methods._numerics import split_into_blocks
from snippets.methods.checks import (
    MIN_MAGNITUDE,
    SUM_TOLERANCE,
    validate_count,
)

# A class's variance is at least this fraction of its feature's overall one.
VARIANCE_FLOOR = 1e-9
# With a smaller sd, relative to the mean, rounding would exceed that floor.
MIN_RELATIVE_SD = 1e-9
# Below this log likelihood, one feature's term can hide the others' digits.
DISTANT_LOG_LIKELIHOOD = -1e6


def choose_priors(
    priors: ArrayLike | None, y: np.ndarray, classes: np.ndarray
) -> np.ndarray:
    """Return `priors` as a new array, or else each class's share of y."""
    if priors is None:
        return np.bincount(y) / len(y)
    shares = validate_array("priors", priors, 0, 1).copy()
    if len(shares) != len(classes) or abs(shares.sum() - 1) > SUM_TOLERANCE:
        raise ValueError(
            f"priors must be {len(classes)} shares that sum to 1, not {shares}"
        )
    for labels in get_labels(priors):
        if list(labels) != list(classes):
            raise ValueError(
                f"priors must be labelled {classes.tolist()}, in that order, "
                f"not {list(labels)}"
            )
    return shares


def validate_ddof(ddof: int, counts: np.ndarray) -> int:
    """Return `ddof`, if every class with a feature has more values than it."""
    ddof = validate_count("ddof", ddof)
    if (too_few := counts[(counts > 0) & (counts <= ddof)]).size:
        raise ValueError(
            f"ddof={ddof} needs {ddof + 1} or more rows in each class, "
            f"but one has {too_few[0]:g}"
        )
    return ddof


def find_varying_features(
    X: np.ndarray, mean: np.ndarray, variance: np.ndarray
) -> np.ndarray:
    """Mark the features that vary, and refuse a nearly flat one."""
    min_sd = MIN_RELATIVE_SD * abs(mean) + MIN_MAGNITUDE
    is_varying = np.sqrt(variance) > min_sd
    for column in X[:, ~is_varying].T:
        low, high = np.fmin.reduce(column), np.fmax.reduce(column)
        if low < high:
            raise ValueError(
                f"X has a nearly flat column, from {low} to {high}: centre "
                "and scale it"
            )
    return is_varying


def sum_known(rows: np.ndarray) -> np.ndarray:
    """Each column's sum, without its missing values."""
    total = np.ones(len(rows)) @ rows  # much quicker than np.nansum
    return np.nansum(rows, axis=0) if np.isnan(total).any() else total


def count_known(rows: np.ndarray) -> np.ndarray:
    """Each column's number of values that are not missing."""
    is_absent = np.isnan(rows)
    if is_absent.any():
        return len(rows) - is_absent.sum(axis=0)
    return np.full(rows.shape[1], len(rows))


def pool_classes(
    counts: np.ndarray, means: np.ndarray, squares: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Each feature's mean and variance over all the classes together."""
    total = np.maximum(counts.sum(axis=0), 1)
    mean = (counts * means).sum(axis=0) / total
    variance = (squares + counts * (means - mean) ** 2).sum(axis=0) / total
    return mean, variance


def find_smallest_gap(column: np.ndarray) -> float:
    """The smallest difference between two of a column's values, or 0."""
    gaps = np.diff(np.unique(column[~np.isnan(column)]))
    return gaps.min() if gaps.size else 0.0


def raise_to_floor(
    variances: np.ndarray, overall_variance: np.ndarray, X: np.ndarray
) -> np.ndarray:
    """Return the variances, with a narrow curve in place of each 0."""
    scale = overall_variance.copy()
    is_low = variances < VARIANCE_FLOOR * scale
    # A feature that rarely varies has a variance far below its real scale.
    for j in np.flatnonzero(is_low.any(axis=0)):
        scale[j] = max(scale[j], find_smallest_gap(X[:, j]) ** 2)
    return np.maximum(variances, VARIANCE_FLOOR * scale)


class GaussianNaiveBayes(NaiveBayes[np.ndarray]):
    """A classifier that treats features as independent Normal variables.

    It skips missing values and constant features. A class with no value for
    a feature takes the mean and variance of all the classes together.

    Parameters
    ----------
    priors : array_like, shape (classes,), optional
        The probability of each class, in sorted order. By default it is the
        class's share of the training rows.
    ddof : int
        0 gives maximum likelihood variances, and 1 gives sample variances.

    Attributes
    ----------
    classes_, priors_ : ndarray, shape (classes,)
        The sorted classes, and the prior probability of each.
    means_, variances_ : ndarray, shape (classes, features)
        The Normal curves. No variance is below a billionth of its feature's
        overall variance.

    Examples
    --------
    >>> model = GaussianNaiveBayes().fit([[0], [2], [4], [6]], list("aabb"))
    >>> model.predict_proba([[2]]).round(3)
    array([[0.982, 0.018]])
    """

    def __init__(self, priors: ArrayLike | None = None, ddof: int = 0) -> None:
        self.priors, self.ddof = priors, ddof

    def validate_table(self, X: TableLike) -> np.ndarray:
        """Return X as floats, with NaN for a missing value."""
        return validate_features("X", convert_to_table(X))

    def learn(self, X: np.ndarray, y: np.ndarray, classes: np.ndarray) -> None:
        """Find each class's prior, and its mean and variance by feature."""
        priors = choose_priors(self.priors, y, classes)
        counts, means, squares = np.empty((3, len(classes), X.shape[1]))
        for k in range(len(classes)):
            rows = X.compress(y == k, axis=0)
            counts[k] = count_known(rows)
            means[k] = sum_known(rows) / counts[k].clip(min=1)
            squares[k] = sum_known((rows - means[k]) ** 2)
        ddof = validate_ddof(self.ddof, counts)
        variances = squares / (counts - ddof).clip(min=1)

        # A variance of 0, or a class with no values, borrows from all classes.
        overall_mean, overall_variance = pool_classes(counts, means, squares)
        self._used = find_varying_features(X, overall_mean, overall_variance)
        variances = raise_to_floor(variances, overall_variance, X)
        self.means_ = np.where(counts > 0, means, overall_mean)
        self.variances_ = np.where(counts > 0, variances, overall_variance)
        self.priors_ = priors

    def compute_log_densities(self, X: np.ndarray) -> np.ndarray:
        """Each log Normal density, as (classes, features, samples)."""
        x = X.T[self._used]
        mean = self.means_[:, self._used, None]
        variance = self.variances_[:, self._used, None]
        log_peak = -np.log(2 * np.pi * variance) / 2
        log_densities = (x - mean) ** 2 * (-0.5 / variance) + log_peak
        log_densities[:, np.isnan(x)] = 0  # a missing value has no factor
        return log_densities

    def log_likelihood(self, X: np.ndarray) -> np.ndarray:
        """The sum of each known feature's log Normal density, by class."""
        total = np.empty((len(self.means_), len(X)))
        for i in split_into_blocks(len(X), self.means_.size):  # to save memory
            total[:, i] = self.compute_log_densities(X[i]).sum(axis=1)
        return total.T

    def relative_log_likelihood(self, X: np.ndarray) -> np.ndarray:
        """Return log_likelihood, less what a distant row's classes share."""
        total = self.log_likelihood(X)
        distant = np.flatnonzero(total.max(axis=1) < DISTANT_LOG_LIKELIHOOD)
        for i in split_into_blocks(len(distant), self.means_.size):
            terms = self.compute_log_densities(X[distant[i]])
            total[distant[i]] = (terms - terms.max(axis=0)).sum(axis=1).T
        return total


if __name__ == "__main__":
    pets = [[3.5, 23], [4.5, 25], [9.0, 35], [21.0, 52]]  # kg, cm
    model = GaussianNaiveBayes().fit(pets, ["cat", "cat", "dog", "dog"])
    print(model.classes_, model.predict_proba([[5.0, 27]]).round(3))
