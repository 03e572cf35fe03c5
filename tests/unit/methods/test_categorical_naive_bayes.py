"""The categorical classifier on unseen, impossible and mixed categories."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes


@pytest.mark.parametrize(
    ("common", "rare", "unseen"),
    [
        (0, 1, 2),
        (0, 2, 1),
        (0, 1, -1),
        (0, 1, 0.5),
        (0, 1, "x"),
        (-5, 2**60, 2**60 + 1),
        ("a", "b", "c"),
        ("1", "2", "10"),
    ],
)
@pytest.mark.parametrize("alpha", [0, 1])
def test_an_unseen_category_is_skipped(common, rare, unseen, alpha):
    model = CategoricalNaiveBayes(alpha).fit([[common], [common], [rare]], [0, 0, 1])
    assert_allclose(model.predict_proba([[unseen]]), [[2 / 3, 1 / 3]])


@pytest.mark.parametrize("other", [1, 7, 1000, -1, 0.5, "one"])
def test_only_seen_categories_are_smoothed(other):
    model = CategoricalNaiveBayes().fit([[0, 0], [0, 0], [other, 0]], [0, 0, 1])
    assert_allclose(model.predict_proba([[0, 9]]), [[9 / 11, 2 / 11]])
    assert_allclose(model.likelihoods_[0], [[3 / 4, 1 / 4], [1 / 3, 2 / 3]])


def test_every_class_impossible():
    X, y, query = [["a", "x"], ["b", "y"]], [0, 1], [["a", "x"], ["a", "y"]]
    assert_allclose(CategoricalNaiveBayes(1).fit(X, y).predict_proba(query)[1], [0.5, 0.5])
    strict = CategoricalNaiveBayes(0).fit(X, y)
    for method in [strict.predict, strict.predict_proba]:
        with pytest.raises(ValueError, match="X has a row impossible in every class"):
            method(query)


@pytest.mark.parametrize(
    "X",
    [
        [[1, "x"], ["1", "x"]],
        [[2**60, 0.5], [2**60 + 1, 0.5]],
        pd.DataFrame({"id": [2**60, 2**60 + 1], "size": ["S", "S"]}),
    ],
)
def test_lookalike_categories_stay_apart(X):
    assert CategoricalNaiveBayes(0).fit(X, [0, 1]).predict_proba(X).tolist() == [[1, 0], [0, 1]]


@pytest.mark.parametrize(
    ("fitted", "query"),
    [
        (np.array([[1, "S"]]), [[1, "S"]]),
        ([[1.0]], [["1"]]),
        ([["01234"]], [[1234]]),
        ([["01234"]], [["1234"]]),
        (np.float32([[0.1]]), [[0.1]]),
    ],
)
def test_a_category_that_changed_type_is_refused(fitted, query):
    with pytest.raises(ValueError, match="X has .* where fit saw .*: use one type"):
        CategoricalNaiveBayes().fit(fitted, [0]).predict(query)


def test_integers_that_pandas_would_round_are_refused():
    X = pd.DataFrame({"id": [2**60, 2**60 + 1], "size": [0.5, 0.5]})
    with pytest.raises(ValueError, match="X has a float too large"):
        CategoricalNaiveBayes().fit(X, [0, 1])


@pytest.mark.parametrize("gap", [None, np.nan, pd.NA])
def test_each_feature_counts_the_rows_that_have_it(gap):
    model = CategoricalNaiveBayes().fit([["y"], ["y"], [gap], ["n"]], list("aaab"))
    assert_allclose(model.predict_proba([["y"], [gap]])[:, 0], [27 / 31, 3 / 4])
    assert model.categories_ == [["y", "n"]]


def test_a_category_called_none_is_not_a_gap():
    model = CategoricalNaiveBayes().fit([["None"], ["None"], ["Brick"]], [0, 0, 1])
    assert_allclose(model.predict_proba([["None"], [None]])[:, 0], [9 / 11, 2 / 3])


def test_a_class_without_the_feature_needs_smoothing():
    X, y = [["a"], ["b"], [None]], [0, 0, 1]
    assert_allclose(CategoricalNaiveBayes().fit(X, y).likelihoods_[0], 0.5)
    with pytest.raises(ValueError, match="X has no counts for the class at index"):
        CategoricalNaiveBayes(0).fit(X, y)


@pytest.mark.parametrize("name", ["alpha", "prior_alpha"])
@pytest.mark.parametrize("bad", [-1, 1e308, np.nan, None, pd.NA, "1", [1]])
def test_bad_smoothing_is_refused(name, bad):
    with pytest.raises(ValueError, match=f"^{name} must be a number from 0"):
        CategoricalNaiveBayes(**{name: bad}).fit([[0]], [0])
