"""The classifiers inside scikit-learn, and the recipes as the reference page shows them."""

import re
import sys

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.calibration import CalibratedClassifierCV
from sklearn.datasets import load_iris
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.naive_bayes import CategoricalNB, GaussianNB, MultinomialNB
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes
from snippets.methods.mixed_naive_bayes import MixedNaiveBayes
from snippets.methods.multinomial_naive_bayes import MultinomialNaiveBayes
from tests.running import ROOT

each_language = pytest.mark.parametrize("language", ["en", "zh"])


@pytest.mark.parametrize(
    ("classifier", "peer", "grid"),
    [
        (GaussianNaiveBayes, GaussianNB(var_smoothing=0), {"priors": [None, [0.8, 0.1, 0.1]]}),
        (CategoricalNaiveBayes, CategoricalNB(), {"alpha": [0.5, 50]}),
        (MultinomialNaiveBayes, MultinomialNB(), {"alpha": [0.5, 50]}),
        (MixedNaiveBayes, CategoricalNB(), {"alpha": [0.5, 50]}),
    ],
)
def test_scikit_learns_tools_treat_it_as_their_own(classifier, peer, grid):
    class Model(classifier, ClassifierMixin, BaseEstimator):
        pass

    rng = np.random.default_rng(0)
    y = rng.integers(3, size=150)
    X = rng.random((150, 6)) < rng.uniform(0.3, 0.7, (3, 6))[y]
    names = np.array(["c", "a", "b"])[y]
    for use in [
        lambda model: cross_val_score(model, X, names, error_score="raise"),
        lambda model: make_pipeline(FunctionTransformer(np.invert), model).fit(X, y).predict(X),
        lambda model: GridSearchCV(model, grid).fit(X, y).cv_results_["mean_test_score"],
        lambda model: CalibratedClassifierCV(model).fit(X, names).predict_proba(X),
    ]:
        assert_allclose(use(Model()), use(peer), atol=1e-6)


def follow_recipe(language, title, monkeypatch):
    """Run a fence of the page, with each classifier's script importable by its bare name."""
    page = (ROOT / f"docs/{language}/reference/snippets.md").read_text("utf-8")
    (code,) = re.findall(rf'```python title="{title}"\n(.*?)```', page, re.DOTALL)
    for classifier in [GaussianNaiveBayes, MixedNaiveBayes]:
        name = classifier.__module__
        monkeypatch.setitem(sys.modules, name.rpartition(".")[2], sys.modules[name])
    monkeypatch.chdir(ROOT / "snippets/data")
    variables = {}
    exec(code, variables)
    return variables


@each_language
def test_the_scikit_learn_recipe(language, monkeypatch, capsys):
    follow_recipe(language, "score.py", monkeypatch)
    expected = cross_val_score(GaussianNB(), *load_iris(return_X_y=True)).mean()
    assert_allclose(float(capsys.readouterr().out), expected)


@each_language
def test_the_mixed_table_recipe(language, monkeypatch):
    found = follow_recipe(language, "classify.py", monkeypatch)
    assert found["X"].shape == (344, 7)
    assert np.mean(found["model"].predict(found["X"]) == found["y"]) > 0.95
