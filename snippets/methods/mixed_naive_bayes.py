"""Naive Bayes for a table that holds both measurements and categories."""

import numpy as np

from snippets.methods._columns import (
    ColumnTable,
    classify_columns,
    read_flag,
    split_columns,
)
from snippets.methods._naive_bayes import (
    NaiveBayes,
    TableLike,
    validate_features,
)
from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from snippets.methods.gaussian_naive_bayes import (
    DISTANT_LOG_LIKELIHOOD,
    GaussianNaiveBayes,
    find_smallest_gap,
)


def split_table(
    X: ColumnTable, is_numeric: np.ndarray, cutoffs: dict[int, float]
) -> tuple[np.ndarray, np.ndarray]:
    """Return a table of the measurements, and a table of the categories."""
    numbers, others = [], []
    for j, column in enumerate(X.columns):
        if is_numeric[j]:
            numbers.append(validate_features(column.name, column.values))
        elif j in cutoffs:
            others.append(read_flag(column, cutoffs[j]))
        else:
            others.append(column.values.astype(object))
    shape = (-1, X.shape[0])  # even with no columns
    return np.reshape(numbers, shape).T, np.reshape(others, shape).T


class MixedNaiveBayes(NaiveBayes[ColumnTable]):
    """A classifier that is Gaussian for numbers and categorical otherwise.

    Text, truth values, flags (0 and 1, 1 and 2, or -1 and 1) and pandas's
    category type are categories. A class's variance is at least that of
    rounding to the smallest gap in its column.

    Parameters
    ----------
    alpha : float
        The pseudo-count added to each category in each class.

    Attributes
    ----------
    classes_, priors_ : ndarray, shape (classes,)
        The sorted classes, and the prior probability of each.
    numeric_ : ndarray of bool, shape (features,)
        Which columns were taken for measurements.
    gaussian_, categorical_ : classifier
        The parts that hold the estimates for the two kinds of column.

    Examples
    --------
    >>> X, y = [[0, "x"], [2, "x"], [4, "x"], [6, "y"]], list("aabb")
    >>> MixedNaiveBayes().fit(X, y).predict_proba([[3, "x"]]).round(3)
    array([[0.6, 0.4]])
    """

    def __init__(self, alpha: float = 1) -> None:
        self.alpha = alpha

    def validate_table(self, X: TableLike) -> ColumnTable:
        """Return the columns of X, each with its own type."""
        return split_columns(X)

    def learn(
        self, X: ColumnTable, y: np.ndarray, classes: np.ndarray
    ) -> None:
        """Fit Normal curves to the measurements, and count the categories."""
        is_numeric, cutoffs = classify_columns(X)
        numbers, categories = split_table(X, is_numeric, cutoffs)
        gaussian = GaussianNaiveBayes()
        gaussian.learn(numbers, y, classes)
        # A class with one value of a coarse column must not rule others out.
        gaps = np.array([find_smallest_gap(column) for column in numbers.T])
        gaussian.variances_ = np.maximum(gaussian.variances_, gaps**2 / 12)
        categorical = CategoricalNaiveBayes(self.alpha)
        categorical.learn(categories, y, classes)
        self.gaussian_, self.categorical_ = gaussian, categorical
        self.numeric_, self._cutoffs = is_numeric, cutoffs
        self.priors_ = gaussian.priors_

    def log_likelihood(self, X: ColumnTable) -> np.ndarray:
        """The parts' log likelihoods add. The prior is counted apart, once."""
        numbers, categories = split_table(X, self.numeric_, self._cutoffs)
        from_numbers = self.gaussian_.log_likelihood(numbers)
        from_categories = self.categorical_.log_likelihood(categories)
        return from_numbers + from_categories

    def relative_log_likelihood(self, X: ColumnTable) -> np.ndarray:
        """Return log_likelihood, less what a distant row's classes share."""
        total = self.log_likelihood(X)
        if total.max(axis=1).min() >= DISTANT_LOG_LIKELIHOOD:
            return total
        numbers, categories = split_table(X, self.numeric_, self._cutoffs)
        from_numbers = self.gaussian_.relative_log_likelihood(numbers)
        return from_numbers + self.categorical_.log_likelihood(categories)


if __name__ == "__main__":
    weights, sounds = [3.5, 4.5, 9, 21], ["purrs", None, "barks", "barks"]
    pets = list(zip(weights, sounds, strict=True))
    model = MixedNaiveBayes().fit(pets, ["cat", "cat", "dog", "dog"])
    print(model.classes_, model.predict_proba([[6.0, "barks"]]).round(3))
