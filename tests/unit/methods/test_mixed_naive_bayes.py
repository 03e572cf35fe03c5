"""The mixed classifier on tables of numbers, categories and blanks."""

import io

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from snippets.methods.mixed_naive_bayes import MixedNaiveBayes
from tests.running import ROOT


@pytest.mark.parametrize("convert", [pd.DataFrame.copy, pd.DataFrame.convert_dtypes, np.asarray])
def test_penguins_as_pandas_reads_them(convert):
    X = pd.read_csv(ROOT / "snippets/data/penguins.csv")
    y = X.pop("species")
    numbers, joint = X.select_dtypes("number"), {}
    for species, birds in X.groupby(y):
        own = birds[numbers.columns]
        densities = stats.norm.pdf(numbers, own.mean(), own.std(ddof=0))
        joint[species] = len(birds) / len(X) * np.nanprod(densities, axis=1)
        for name in ["island", "sex"]:
            counts = birds[name].value_counts().reindex(X[name].dropna().unique()).fillna(0) + 1
            joint[species] *= X[name].map(counts / counts.sum()).fillna(1).to_numpy(float)
    joint = pd.DataFrame(joint)

    table = convert(X)
    model = MixedNaiveBayes().fit(table, y)
    assert_allclose(np.exp(model.joint_log_proba(table)), joint)
    assert_allclose(model.predict_proba(table), joint.div(joint.sum(axis=1), axis=0))
    pd.testing.assert_frame_equal(pd.DataFrame(table), pd.DataFrame(convert(X)))


def test_the_prior_counts_once():
    X = [[-1, "x"], [1, "x"]] * 4
    model = MixedNaiveBayes().fit(X, list("aaaaaabb"))
    assert_allclose(model.predict_proba([[0.3, "x"]]), [[3 / 4, 1 / 4]])


def test_only_columns_of_numbers_are_gaussian():
    X = pd.DataFrame(
        {
            "whole": [1, 3],
            "zero or one": [0.0, 1.0],
            "nullable": pd.array([5, None]),
            "boxed": np.array([1.5, None]),
            "text": ["01", "02"],
            "flag": [True, None],
            "code": pd.Categorical([1, 2]),
            "blank": [np.nan, np.nan],
        }
    )
    model = MixedNaiveBayes().fit(X, [0, 1])
    assert X.columns[model.numeric_].tolist() == ["whole", "nullable", "boxed"]
    assert model.predict(X).tolist() == [0, 1]


def test_huge_codes_stay_apart_beside_floats():
    X = pd.DataFrame({"id": pd.Categorical([2**60, 2**60 + 1]), "size": [0.5, 0.5]})
    assert MixedNaiveBayes(0).fit(X, [0, 1]).predict_proba(X).tolist() == [[1, 0], [0, 1]]


def test_text_among_numbers_is_refused():
    with pytest.raises(ValueError, match=r"X\[:, 0\] must hold numbers.*'\?'"):
        MixedNaiveBayes().fit([[1.5], ["?"]], [0, 1])
    with pytest.raises(ValueError, match=r"X\[:, 0\] must hold numbers.*'2'"):
        MixedNaiveBayes().fit([[1.5], [2]], [0, 1]).predict([["2"]])


def test_a_bad_alpha_is_refused_even_with_no_categories():
    with pytest.raises(ValueError, match="alpha"):
        MixedNaiveBayes(-1).fit([[1], [2]], [0, 1])


TEMPERATURES, HEALTH = [36.8, 37.2, 39, 40], ["ok", "ok", "sick", "sick"]


@pytest.mark.parametrize(("no", "yes"), [(False, True), (0, 1), (0.0, 1.0), (1, 2), (-1, 1)])
def test_a_flag_is_a_category_however_it_is_coded(no, yes):
    model = MixedNaiveBayes().fit(list(zip(TEMPERATURES, [yes, no, no, no], strict=True)), HEALTH)
    expected = np.log([2 / 8, 1 / 8]) + stats.norm.logpdf(41, [37, 39.5], [0.2, 0.5])
    assert_allclose(model.joint_log_proba([[41, yes]]), [expected])


@pytest.mark.parametrize("visits", [[2, 1, 0, 0], [10, 0, 0, 0], [1.5, 1, 0.5, 0.5]])
def test_a_coarse_column_with_one_value_in_a_class_does_not_rule_it_out(visits):
    model = MixedNaiveBayes().fit(np.c_[TEMPERATURES, visits], HEALTH)
    assert model.predict([[41, visits[0]]]).tolist() == ["sick"]


@pytest.mark.parametrize(
    "weights", ["3.5 4.5 9 21", "3.5 ? 9 21", "3,5 4,5 9 21", "35 45 90 21", "$3 $4 $9 $1,200"]
)
def test_numbers_stored_as_text_are_refused_by_column(weights):
    y = ["cat", "cat", "dog", "dog"]
    with pytest.raises(ValueError, match=r"X\[:, 0\] holds numbers as text"):
        MixedNaiveBayes().fit(np.c_[weights.split(), list("ppbp")], y)
    text = "kg\n" + "\n".join(weights.split()) + "\n?"
    with pytest.raises(ValueError, match=r"X\['kg'\] holds numbers as text"):
        MixedNaiveBayes().fit(pd.read_csv(io.StringIO(text), sep=";"), [*y, "dog"])


def test_text_that_is_mostly_not_numbers_is_categories():
    X = [["<10"], ["20-29"], ["30+"], ["4WD"]]
    assert MixedNaiveBayes(0).fit(X, [0, 0, 1, 1]).predict(X).tolist() == [0, 0, 1, 1]


def test_a_distant_value_that_the_classes_share_drowns_nothing():
    X = [[-2, "a"], [2, "a"], [-2, "b"], [2, "b"]]
    assert_allclose(MixedNaiveBayes().fit(X, HEALTH).predict_proba([[1e12, "a"]]), [[0.75, 0.25]])


def test_a_number_outside_a_flags_codes_counts_as_the_nearer_one():
    model = MixedNaiveBayes().fit([[0], [0], [1], [1]], HEALTH)
    assert_allclose(model.predict_proba([[2], [0.99], [-1]])[:, 1], [3 / 4, 3 / 4, 1 / 4])


def test_dates_are_refused_by_column():
    X = pd.DataFrame({"day": pd.date_range("2024", periods=4)})
    with pytest.raises(ValueError, match=r"X\['day'\] cannot hold dates"):
        MixedNaiveBayes().fit(X, HEALTH)
