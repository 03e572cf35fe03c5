"""The Gaussian classifier on degenerate, badly scaled and far-out data."""

from fractions import Fraction

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats
from scipy.special import expit
from sklearn.datasets import load_digits
from sklearn.model_selection import train_test_split
from sklearn.naive_bayes import GaussianNB

from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes

Y = [0, 0, 1, 1]
X = np.array([[0], [2], [4], [6]])
AT_TWO = [expit([4, -4])]  # z is 1 and 3, so the log-odds are (9 - 1) / 2


def ask(X, query, y=Y, **options):
    return GaussianNaiveBayes(**options).fit(X, y).predict_proba([query])


def test_the_class_prior_counts():
    found = ask([[-1], [1]] * 3 + [[0], [2]], [0.6], [0] * 6 + [1] * 2)
    assert_allclose(found[0, 0], 0.730786, atol=1e-6)


@pytest.mark.parametrize("constant", [0, 1, 0.1, -1e15])
@pytest.mark.parametrize("query", [1, 1e6, 1e15])
def test_a_constant_feature_is_ignored(constant, query):
    assert_allclose(ask(np.insert(X * 1.0, 0, constant, axis=1), [query, 2]), AT_TWO)


def test_only_constant_features_leave_the_prior():
    assert_allclose(ask([[0.1]] * 3, [9], [0, 0, 1]), [[2 / 3, 1 / 3]])


def test_a_variance_is_floored_by_its_own_feature():
    model = GaussianNaiveBayes().fit([[1, 0], [1, 1e9], [0, 0], [4, 1e9]], Y)
    assert_allclose(model.variances_[:, 0], [2.25e-9, 4])
    assert model.predict_proba([[1, 0]])[0, 0] > 0.999


def test_a_one_row_class_has_no_sample_variance():
    assert ask(X, [6], [0, 0, 0, 1])[0, 1] > 0.999
    with pytest.raises(ValueError, match="ddof=1 needs 2 or more rows"):
        ask(X, [6], [0, 0, 0, 1], ddof=1)


def test_sample_variances():
    assert_allclose(ask(X, [2], ddof=1), [expit([2, -2])])


@pytest.mark.parametrize("unit", [1e-90, 1e-6, -1, 1e14])
def test_units_do_not_matter(unit):
    table = np.column_stack([X * unit, [-1e6, 1e6, -1e6, 1e6]])
    assert_allclose(ask(table, [2 * unit, 0]), AT_TWO)


@pytest.mark.parametrize("table", [X * 5e-324, X * 1e-200, X + 10**14, 1000 * X + 2**60])
def test_a_spread_that_rounding_would_hide_is_refused(table):
    with pytest.raises(ValueError, match="X has a nearly flat column"):
        ask(table, [2])


@pytest.mark.parametrize("table", [X * 1e200, [[10**400]] * 4])
def test_huge_values_are_refused(table):
    with pytest.raises(ValueError, match="X .*(to 1e.100|too large)"):
        ask(table, [2])


def test_timestamps_in_seconds():
    offset = 1_700_000_000
    rng = np.random.default_rng(0)
    table, y = rng.integers(9, size=(99, 2)), rng.integers(2, size=99)
    expected = GaussianNB(var_smoothing=0).fit(table, y).predict_proba([[3, 4]])
    assert_allclose(ask(table + offset, [3 + offset, 4 + offset], y), expected, atol=1e-6)


@pytest.mark.parametrize("far", [1e4, 1e7])
def test_far_queries_go_to_the_nearer_class(far):
    assert ask(X, [far]).tolist() == [[0, 1]]
    assert ask(X, [-far]).tolist() == [[1, 0]]


@pytest.mark.parametrize("far", [1e4, 1e15])
def test_far_queries_go_to_the_wider_class(far):
    assert ask([[-9], [9], [4], [6]], [far]).tolist() == [[1, 0]]


@pytest.mark.parametrize("far", [1e3, 1e4, 1e6, 1e9, 1e15, 1e50])
def test_a_far_but_uninformative_feature_drowns_nothing(far):
    assert_allclose(ask(np.column_stack([X, [-1, 1, -1, 1]]), [2, far]), AT_TWO)


def test_pixels_that_are_blank_in_a_class():
    train, test, y_train, y_test = train_test_split(*load_digits(return_X_y=True), random_state=0)
    model, peer = GaussianNaiveBayes().fit(train, y_train), GaussianNB().fit(train, y_train)
    assert_allclose(np.mean(model.predict(test) == y_test), peer.score(test, y_test), atol=0.025)


def test_a_class_that_lacks_a_feature_takes_the_curve_of_all_classes():
    joint = [2, 2, 1] * stats.norm.pdf(9, [1.5, 8.5, 5], np.sqrt([0.25, 0.25, 12.5]))
    assert_allclose(ask([[1], [2], [8], [9], [None]], [9], list("aabbc")), [joint / joint.sum()])


@pytest.mark.parametrize("gap", [None, np.nan, pd.NA])
def test_a_missing_measurement_is_skipped(gap):
    assert_allclose(ask([[0, 1], [2, 2], [4, 7], [6, 9]], [2, gap]), AT_TWO)


@pytest.mark.parametrize("ddof", [0, 1])
def test_each_feature_uses_the_rows_that_have_it(ddof):
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.normal(size=(90, 3))).mask(rng.random((90, 3)) < 0.3)
    y = rng.integers(3, size=90)
    model = GaussianNaiveBayes(ddof=ddof).fit(table, y)
    assert_allclose(model.means_, table.groupby(y).mean())
    assert_allclose(model.variances_, table.groupby(y).var(ddof=ddof))
    assert_allclose(model.priors_, np.bincount(y) / 90)


def test_a_feature_that_only_one_class_has_says_nothing():
    assert_allclose(ask([[0, 1], [2, 5], [4, None], [6, None]], [2, 3]), AT_TWO)


@pytest.mark.parametrize("priors", [[Fraction(1, 4), 0.75], pd.Series({0: 0.25, 1: 0.75})])
def test_given_priors(priors):
    assert_allclose(ask(X, [3], priors=priors), [[0.25, 0.75]])


@pytest.mark.parametrize("ddof", [-1, 0.5, None, "1"])
def test_a_bad_ddof_is_refused(ddof):
    with pytest.raises(ValueError, match="ddof"):
        ask(X, [2], ddof=ddof)


@pytest.mark.parametrize("query", [6, 1e15])
def test_a_prior_of_zero_rules_a_class_out(query):
    assert ask(X, [query], priors=[1, 0]).tolist() == [[1, 0]]


@pytest.mark.parametrize(
    "priors",
    [1, [1], [0.5, 0.6], [-0.5, 1.5], [np.nan, 1], {0: 0.9, 1: 0.1}, pd.Series({1: 0.9, 0: 0.1})],
)
def test_bad_priors_are_refused(priors):
    with pytest.raises(ValueError, match="priors"):
        ask(X, [2], priors=priors)


def test_text_is_refused():
    with pytest.raises(ValueError, match="X must hold numbers.*'2'"):
        ask([[1, "2"]] * 4, [1, 2])
