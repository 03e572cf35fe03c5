"""Naive Bayes for counts, such as how often each word occurs in a text."""

import numpy as np
from scipy.sparse import csc_array, csr_array, issparse

from snippets.methods._naive_bayes import (
    NaiveBayes,
    TableLike,
    convert_to_table,
    smooth_counts,
    validate_features,
)
from snippets.methods.checks import MAX_COUNT, validate_number

type CountTable = np.ndarray | csr_array


def validate_word_counts(values: np.ndarray) -> np.ndarray:
    """Return counts as floats, with 0 for each that is missing."""
    counts = validate_features("X", values, low=0)
    return counts if values.dtype.kind in "biu" else np.fmax(counts, 0)


def sum_by_class(X: CountTable, y: np.ndarray) -> np.ndarray:
    """Return the sum of the rows of each class."""
    membership = csc_array((np.ones(len(y)), y, np.arange(len(y) + 1)))
    totals = membership @ X
    return totals.toarray() if issparse(totals) else totals


class MultinomialNaiveBayes(NaiveBayes[CountTable]):
    """A classifier that treats a text as words drawn from its class's bag.

    X has one row a text and one column a word, and may be sparse. A missing
    count adds nothing.

    Parameters
    ----------
    alpha : float
        The pseudo-count added to each word in each class.

    Attributes
    ----------
    classes_, priors_ : ndarray, shape (classes,)
        The sorted classes, and the prior probability of each.
    likelihoods_ : ndarray, shape (classes, words)
        The probability of each word in each class.

    Examples
    --------
    >>> model = MultinomialNaiveBayes(alpha=0).fit([[2, 0], [1, 3]], [0, 1])
    >>> model.predict_proba([[1, 0]]).round(3)
    array([[0.8, 0.2]])
    """

    def __init__(self, alpha: float = 1) -> None:
        self.alpha = alpha

    def validate_table(self, X: TableLike) -> CountTable:
        """Return X as counts, which stay sparse if they were."""
        if not (issparse(X) and getattr(X, "ndim", None) == 2):
            return validate_word_counts(convert_to_table(X))
        table = csr_array(X)
        counts = validate_word_counts(table.data)
        return csr_array((counts, table.indices, table.indptr), table.shape)

    def learn(self, X: CountTable, y: np.ndarray, classes: np.ndarray) -> None:
        """Find each class's prior, and each word's share of its words."""
        alpha = validate_number("alpha", self.alpha, 0, MAX_COUNT)
        self.likelihoods_ = smooth_counts(sum_by_class(X, y), alpha)
        self.priors_ = np.bincount(y) / len(y)

    def log_likelihood(self, X: CountTable) -> np.ndarray:
        """The sum of each word's count times its log share, by class."""
        is_zero = self.likelihoods_ == 0
        total = np.log(np.where(is_zero, 1, self.likelihoods_)) @ X.T
        if is_zero.any():  # 0 log 0 is 0, but any other count gives -inf
            has_impossible_word = is_zero @ X.T > 0
            total[has_impossible_word] = -np.inf
        return total.T


if __name__ == "__main__":
    mail = [[3, 2, 0], [2, 1, 0], [0, 1, 3], [0, 0, 2]]  # prize, now, meeting
    model = MultinomialNaiveBayes().fit(mail, ["spam", "spam", "ham", "ham"])
    print(model.classes_, model.predict_proba([[1, 1, 0]]).round(3))
