"""The multinomial classifier on zero, huge and sparse counts."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import sparse

from snippets.methods.multinomial_naive_bayes import MultinomialNaiveBayes


@pytest.mark.parametrize("convert", [list, sparse.csr_array, sparse.coo_matrix, sparse.lil_array])
def test_zero_times_log_zero(convert):
    model = MultinomialNaiveBayes(0).fit(convert([[2, 0], [1, 3]]), [0, 1])
    found = model.predict_proba(convert([[1, 0], [1, 1], [0, 0]]))
    assert_allclose(found, [[0.8, 0.2], [0, 1], [0.5, 0.5]])


def test_every_class_impossible():
    model = MultinomialNaiveBayes(0).fit([[1, 0], [0, 1]], [0, 1])
    for method in [model.predict, model.predict_proba]:
        with pytest.raises(ValueError, match="X has a row impossible in every class"):
            method([[1, 1]])


def test_a_huge_count_of_a_neutral_word_drowns_nothing():
    model = MultinomialNaiveBayes(0).fit([[4, 3, 1], [4, 1, 3]], [0, 1])
    assert_allclose(model.predict_proba([[1e8, 1, 0]]), [[0.75, 0.25]], rtol=1e-6)


@pytest.mark.parametrize("convert", [np.array, sparse.csr_array, sparse.csc_matrix])
def test_a_missing_count_adds_nothing_and_stays_missing(convert):
    X = convert(np.array([[2, np.nan], [1, 3]]))
    assert_allclose(MultinomialNaiveBayes(0).fit(X, [0, 1]).predict_proba(X)[0, 0], 16 / 17)
    assert np.isnan(X.sum())


@pytest.mark.parametrize(
    ("alpha", "X", "message"),
    [
        (0, [[0, 0], [1, 1]], "X has no counts for the class at index"),
        (1, [[1e308, 1e308], [1, 1]], "X must hold numbers from 0 to 1e.100"),
        (1, [[1, -1], [1, 1]], "X must hold numbers from 0"),
        (1, sparse.csr_array([[1, -1], [1, 1]]), "X must hold numbers from 0"),
        (1, sparse.csc_array([[1, np.inf], [1, 1]]), "X must hold numbers from 0"),
        (-1, [[1, 1], [1, 1]], "alpha"),
    ],
)
def test_bad_counts_are_refused(alpha, X, message):
    with pytest.raises(ValueError, match=message):
        MultinomialNaiveBayes(alpha).fit(X, [0, 1])
