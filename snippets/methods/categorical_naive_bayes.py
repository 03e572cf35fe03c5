"""Naive Bayes for categories, such as colours or yes/no answers."""

import numpy as np

from snippets.methods._arrays import is_missing
from snippets.methods._naive_bayes import (
    NaiveBayes,
    TableLike,
    convert_to_cells,
    smooth_counts,
)
from snippets.methods._numerics import compute_log
from snippets.methods.checks import MAX_COUNT, validate_number


def encode_column(column: np.ndarray) -> tuple[list, np.ndarray]:
    """Return a column's distinct values, and each row's index among them."""
    if column.dtype == object:  # text, numbers and None cannot be sorted
        index = {value: i for i, value in enumerate(dict.fromkeys(column))}
        return list(index), np.array([index[value] for value in column])
    if column.dtype.kind == "i" and 0 <= column.min() <= column.max() < len(
        column
    ):
        is_present = np.bincount(column) > 0  # quicker than sorting
        indices = (is_present.cumsum() - 1).take(column)
        return np.flatnonzero(is_present).tolist(), indices
    values, indices = np.unique(column, return_inverse=True)
    for value in values[[0, -1]].tolist():
        if isinstance(value, float) and abs(value) > MAX_COUNT:
            raise ValueError(
                f"X has a float too large to be a category, {value}: use text"
            )
    return values.tolist(), indices


def count_categories(
    column: np.ndarray, y: np.ndarray, class_count: int
) -> tuple[list, np.ndarray]:
    """Return a column's categories, and their counts with one row a class."""
    values, indices = encode_column(column)
    pairs = y * len(values) + indices
    counts = np.bincount(pairs, minlength=class_count * len(values))
    known = [i for i, value in enumerate(values) if not is_missing(value)]
    return [values[i] for i in known], counts.reshape(class_count, -1)[
        :, known
    ]


def normalize_spelling(value: object) -> str:
    """Spell a value so that 1, 1.0, "1" and "01" agree, as do float32s."""
    if isinstance(value, float) and not value.is_integer():
        value = f"{value:g}"
    return str(value).removesuffix(".0").lstrip("0")


def check_types(unseen: list, categories: list) -> None:
    """Raise a ValueError if a new value is a known one in another type."""
    spellings = {normalize_spelling(each): each for each in categories}
    for value in unseen:
        if (spelling := normalize_spelling(value)) in spellings:
            raise ValueError(
                f"X has {value!r} where fit saw {spellings[spelling]!r}: "
                "use one type"
            )


def find_categories(column: np.ndarray, categories: list) -> np.ndarray:
    """Return each row's index in `categories`, or -1 if it is not there."""
    values, indices = encode_column(column)
    index = {category: i for i, category in enumerate(categories)}
    if unseen := [v for v in values if not is_missing(v) and v not in index]:
        check_types(unseen, categories)
    return np.array([index.get(value, -1) for value in values])[indices]


class CategoricalNaiveBayes(NaiveBayes[np.ndarray]):
    """A classifier that counts how often each class shows each category.

    A missing or unseen category is skipped.

    Parameters
    ----------
    alpha : float
        The pseudo-count added to each category in each class.
    prior_alpha : float
        The pseudo-count added to each class.

    Attributes
    ----------
    classes_, priors_ : ndarray, shape (classes,)
        The sorted classes, and the prior probability of each.
    categories_ : list of list
        The categories of each feature.
    likelihoods_ : list of ndarray, shape (classes, categories)
        For each feature, the probability of each category in each class.

    Examples
    --------
    >>> X, y = [["red"], ["red"], ["green"]], ["ripe", "ripe", "unripe"]
    >>> CategoricalNaiveBayes().fit(X, y).predict_proba([["red"]]).round(3)
    array([[0.818, 0.182]])
    """

    def __init__(self, alpha: float = 1, prior_alpha: float = 0) -> None:
        self.alpha, self.prior_alpha = alpha, prior_alpha

    def validate_table(self, X: TableLike) -> np.ndarray:
        """Return X as a table of categories."""
        return np.asfortranarray(convert_to_cells(X))  # quicker by column

    def learn(self, X: np.ndarray, y: np.ndarray, classes: np.ndarray) -> None:
        """Count the classes, and each feature's categories in each class."""
        alpha = validate_number("alpha", self.alpha, 0, MAX_COUNT)
        prior_alpha = validate_number(
            "prior_alpha", self.prior_alpha, 0, MAX_COUNT
        )
        tables = [count_categories(column, y, len(classes)) for column in X.T]
        self.likelihoods_ = [
            smooth_counts(table, alpha) for _, table in tables
        ]
        self.categories_ = [categories for categories, _ in tables]
        self.priors_ = smooth_counts(np.bincount(y), prior_alpha)

    def log_likelihood(self, X: np.ndarray) -> np.ndarray:
        """The sum of the log share of each known category, by class."""
        total = np.zeros((len(self.priors_), len(X)))
        for j, column in enumerate(X.T):
            indices = find_categories(column, self.categories_[j])
            if self.categories_[j]:
                log_shares = compute_log(self.likelihoods_[j])
                is_known = indices >= 0
                total += np.where(
                    is_known, log_shares.take(indices, axis=1), 0
                )
        return total.T


if __name__ == "__main__":
    days = [["sun", "hot"], ["sun", "cold"], ["rain", "cold"], ["rain", "hot"]]
    model = CategoricalNaiveBayes().fit(days, ["walk", "walk", "stay", "walk"])
    print(model.classes_, model.predict_proba([["rain", "cold"]]).round(3))
