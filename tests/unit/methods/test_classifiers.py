"""What the classifiers have in common."""

import pickle
from decimal import Decimal
from fractions import Fraction
from functools import partial

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import sparse
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB

from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes
from snippets.methods.mixed_naive_bayes import MixedNaiveBayes
from snippets.methods.multinomial_naive_bayes import MultinomialNaiveBayes

PEERS = {
    GaussianNaiveBayes: partial(GaussianNB, var_smoothing=0),
    CategoricalNaiveBayes: CategoricalNB,
    MultinomialNaiveBayes: MultinomialNB,
    MixedNaiveBayes: partial(GaussianNB, var_smoothing=0),
}
X = [[0, 120], [1, 100], [3, 127], [4, 3], [0, 100], [1, 0]]
Y = ["b", "b", "b", "a", "a", "a"]


@pytest.fixture(params=PEERS)
def make(request):
    return request.param


def frame(rows):
    return pd.DataFrame(rows, columns=["age", "size"])


@pytest.mark.parametrize(("rows", "classes"), [(200, 2), (12_000, 5)])
def test_agrees_with_scikit_learn(make, rows, classes):
    rng = np.random.default_rng(rows)
    y = rng.choice(classes, rows, p=rng.dirichlet([9] * classes))
    X = rng.binomial(4, rng.uniform(0.3, 0.7, (classes, 12))[y])
    ours, peer = make().fit(X, y), PEERS[make]().fit(X, y)
    assert_allclose(ours.predict_proba(X), peer.predict_proba(X), atol=1e-9)
    assert_allclose(ours.joint_log_proba(X), peer.predict_joint_log_proba(X))
    assert_array_equal(ours.predict(X), peer.predict(X))


@pytest.mark.parametrize(
    "convert",
    [
        *(partial(np.array, dtype=t) for t in ["i1", "u1", "u8", "f2", "f4", "f8", "O"]),
        lambda rows: tuple(map(tuple, rows)),
        lambda rows: np.array(rows, dtype=float, order="F"),
        frame,
        lambda rows: frame(rows).astype("Int64"),
        lambda rows: frame(rows).astype({"age": "Float32"}),
        lambda rows: [[Fraction(age), Decimal(size)] for age, size in rows],
    ],
)
def test_any_table_gives_the_same_answer_and_is_left_alone(make, convert):
    table = convert(X)
    found = make().fit(table, pd.Series(Y)).predict_proba(table)
    assert_allclose(found, make().fit(X, Y).predict_proba(X), rtol=1e-12)
    assert_array_equal(np.asarray(table, dtype=float), X)


def test_booleans_are_zero_and_one(make):
    flags = np.random.default_rng(0).random((60, 3)) < 0.5
    peer = CategoricalNB if make is MixedNaiveBayes else PEERS[make]
    expected = peer().fit(flags * 1, Y * 10).predict_proba(flags * 1)
    assert_allclose(make().fit(flags, Y * 10).predict_proba(flags), expected)


@pytest.mark.parametrize("labels", [["z", "a"], [5, -1], [True, False], [1e6, 2.0], [2**62, 7]])
def test_classes_are_sorted_and_keep_their_type(make, labels):
    model = make().fit([[9, 0], [0, 9]], labels)
    assert model.classes_.tolist() == sorted(labels)
    assert repr(model.predict([[9, 0], [0, 9]]).tolist()) == repr(labels)


def test_one_class_is_certain(make):
    assert make().fit([[1, 2]], ["only"]).predict_proba([[5, 5]]).tolist() == [[1]]


def test_thousands_of_features_do_not_underflow(make):
    rows = np.repeat([[1, 3], [2, 4], [3, 1], [4, 2]], 1500, axis=1)
    assert_allclose(make().fit(rows, [0, 0, 1, 1]).predict_proba([[2] * 3000]), [[0.5, 0.5]])


def test_a_second_fit_forgets_the_first(make):
    model = make().fit(pd.DataFrame({"other": [1, 2, 3]}), [0, 1, 2]).fit(X, Y)
    assert_array_equal(model.predict_proba(X), make().fit(X, Y).predict_proba(X))


def test_a_refused_fit_leaves_the_last_one_whole(make):
    model = make().fit(X, Y)
    before = model.predict_proba(X)
    with pytest.raises(ValueError):
        model.fit(np.full((3, 1), np.inf), [0, 1, 2])
    assert_array_equal(model.predict_proba(X), before)


@pytest.mark.parametrize("gap", [None, np.nan, pd.NA, pd.NaT, np.float32("nan")])
@pytest.mark.parametrize("convert", [list, frame])
def test_a_missing_feature_is_skipped(make, gap, convert):
    blank = convert([[age, gap] for age, _ in X])
    ages = np.array(X)[:, :1]
    if make is MultinomialNaiveBayes:  # its words share one total
        ages = np.array(X) * [1, 0]
    expected = PEERS[make]().fit(ages, Y).predict_proba(ages)
    if make is CategoricalNaiveBayes:  # scikit-learn would smooth the unseen age 2 as well
        ages = np.unique(ages, return_inverse=True)[1].reshape(-1, 1)
        expected = CategoricalNB().fit(ages, Y).predict_proba(ages)
    assert_allclose(make().fit(blank, Y).predict_proba(blank), expected)
    if make is not MultinomialNaiveBayes:
        assert_allclose(make().fit(blank, Y).predict_proba(X), expected)
        assert_allclose(make().fit(X, Y).predict_proba(blank), expected)


def test_a_row_of_gaps_gets_the_prior(make):
    model = make().fit(X, list("aabbbb"))
    assert_allclose(model.predict_proba([[None, np.nan]]), [[1 / 3, 2 / 3]])
    model = make().fit(np.full((3, 2), np.nan), list("abb"))
    assert_allclose(model.predict_proba([[1, 2]]), [[1 / 3, 2 / 3]])


@pytest.mark.parametrize(
    ("table", "labels", "message"),
    [
        ([], [], "X must (be a 2-D array|hold a value)"),
        ([[], []], [0, 1], "X must (be a 2-D array|hold a value)"),
        (pd.DataFrame(index=[0, 1]), [0, 1], "X must (be a 2-D array|hold a value)"),
        ([1, 2], [0, 1], "X must be a 2-D array"),
        (pd.Series([1, 2]), [0, 1], "X must be a 2-D array"),
        ([[1, 2], [3]], [0, 1], "X has rows of unequal length"),
        (np.ma.masked_equal(X, 127), Y, "X has masked values"),
        (np.array([[1], [np.inf]]), [0, 1], "X.*(not inf at index 1|too large)"),
        (np.array([[1], [2]], dtype="datetime64[ns]"), [0, 1], "X cannot hold dates"),
        (X, Y[:-1], "X and y must have equal lengths"),
        (frame(X), pd.Series(Y).sort_values(), "X and y must have the same labels"),
        (X, [[label] for label in Y], "y must be a 1-D array"),
        *((X, [*Y[:-1], gap], "y has a missing label") for gap in [None, np.nan, pd.NA, ""]),
        (X, pd.Series([0, 0, 0, 1, 1, pd.NA], dtype="Int64"), "y has a missing label"),
        (X, [1, 1, 1, "1", "1", "1"], "y must hold text or integers"),
        (X, np.linspace(0, 1, 6), "y must hold text or integers"),
        (X, [0, 0, 0, 1, 1, np.inf], "y must hold text or integers"),
        (X, [-1, 2**63 + 1, 2**63 + 2] * 2, "y must hold text or integers"),
    ],
)
def test_bad_training_data_is_refused(make, table, labels, message):
    with pytest.raises(ValueError, match=message):
        make().fit(table, labels)


@pytest.mark.parametrize("method", ["predict", "predict_proba", "joint_log_proba"])
def test_bad_queries_are_refused(make, method):
    with pytest.raises(ValueError, match="not fitted"):
        getattr(make(), method)(X)
    ask = getattr(make().fit(frame(X), Y), method)
    with pytest.raises(ValueError, match="X must have 2 columns"):
        ask([[1]])
    with pytest.raises(ValueError, match=r"X must have columns \['age', 'size'\], in order"):
        ask(frame(X)[["size", "age"]])
    with pytest.raises(ValueError, match=r"X must have columns \['age', 'size'\], in order"):
        ask([pd.Series({"size": 100, "age": 1})])


@pytest.mark.parametrize("make", [GaussianNaiveBayes, CategoricalNaiveBayes, MixedNaiveBayes])
def test_sparse_input_is_refused_where_zeros_carry_weight(make):
    with pytest.raises(ValueError, match="X must be a 2-D array, not the csr_array"):
        make().fit(sparse.csr_array(X), Y)


def test_a_fitted_model_pickles(make):
    model = make().fit(frame(X), Y)
    assert_array_equal(pickle.loads(pickle.dumps(model)).predict_proba(X), model.predict_proba(X))
