"""Worked problems with published answers. Each case names its source."""

import json
from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose

from snippets.methods.ab_test import chance_b_beats_a
from snippets.methods.categorical_naive_bayes import CategoricalNaiveBayes
from snippets.methods.evidence import combine_evidence, natural_frequencies, probability_after
from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes
from snippets.methods.grid import grid_posterior
from snippets.methods.intervals import coverage, wald_interval, wilson_interval
from snippets.methods.line_fit import fit_line
from snippets.methods.multinomial_naive_bayes import MultinomialNaiveBayes
from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import (
    credible_interval,
    log_bayes_factor,
    map_beta,
    map_normal,
    mle,
)
from snippets.methods.update import posterior, update_sequence, update_table
from tests.running import ROOT

CASES = json.loads((ROOT / "tests/fixtures/reference_cases.json").read_bytes())["cases"]


def discrete(prior, likelihood):
    likelihood = [Fraction(value) for value in likelihood]
    return {
        "posterior": posterior(prior, likelihood),
        "evidence": update_table(prior, likelihood).marginal_likelihood,
    }


def sequential(prior, likelihoods):
    steps = update_sequence(prior, likelihoods)
    batch = update_table(prior, np.prod(likelihoods, axis=0))
    return {"steps": steps, "posterior": steps[-1], "evidence": batch.marginal_likelihood}


def binary_test(prior, sensitivity, false_positive_rate):
    rates = Fraction(prior), sensitivity, false_positive_rate
    counts = natural_frequencies(1, *rates)
    return {"posterior": probability_after(*rates), "evidence": counts.hits + counts.false_alarms}


def odds(prior, likelihood_ratios):
    return {"posterior": combine_evidence(Fraction(prior), likelihood_ratios)}


def beta_binomial(k, n, a, b, level):
    return {
        "mle": mle(k, n),
        "map": map_beta(k, n, a, b),
        "mean": posterior_predictive(k, n, 1, a, b)[1],
        "equal_tailed": credible_interval(k, n, a, b, level),
    }


def beta_tail(k, n, a, b, x):
    # An arm with m trials stands in for the known rate x. Its own spread adds a term in 1 / m to
    # the log of the answer, which two sizes of arm cancel (Richardson extrapolation).
    near, far = (chance_b_beats_a(k, n, x * m, m, a, b) for m in (1e10, 5e9))
    return {"prob_below": near**2 / far}


def map_normal_prior(k, n, mu, sd):
    return {"mle": mle(k, n), "map": map_normal(k, n, mu, sd)}


def grid_binomial(k, n, points, level, below):
    grid = np.arange(points) / (points - 1)
    shares = grid_posterior(k, n, grid)
    return {
        "map": grid[shares.argmax()],
        "mean": grid @ shares,
        "equal_tailed": grid[shares.cumsum().searchsorted([(1 - level) / 2, (1 + level) / 2])],
        "prob_below": shares[grid < below].sum(),
    }


def confint(k, n, level):
    return {"wald": wald_interval(k, n, level), "wilson": wilson_interval(k, n, level)}


def interval_coverage(n, p, level):
    return {
        "wald": coverage(lambda k, n: wald_interval(k, n, level), n, p),
        "wilson": coverage(lambda k, n: wilson_interval(k, n, level), n, p),
    }


def bayes_factor(k, n, p0, a, b):
    factor = np.exp(log_bayes_factor(k, n, p0, a, b))
    return {"bf10": factor, "posterior_h0": combine_evidence(0.5, [1 / factor])}


def linear_fit(X, y, ridge):
    return dict(zip(["intercept", "coef"], fit_line(X, y, ridge), strict=True))


def classify(model, X, y, query):
    model.fit(X, y)
    return {
        "classes": model.classes_,
        "joint": np.exp(model.joint_log_proba([query])[0]),
        "posterior": model.predict_proba([query])[0],
        "predicted": model.predict([query])[0],
    }


def categorical_nb(alpha, prior_alpha, **data):
    return classify(CategoricalNaiveBayes(alpha, prior_alpha), **data)


def multinomial_nb(alpha, **data):
    model = MultinomialNaiveBayes(alpha)
    return classify(model, **data) | {"word_probs": model.likelihoods_}


def gaussian_nb(priors, ddof, var_smoothing, **data):
    model = GaussianNaiveBayes(priors, ddof)
    return classify(model, **data) | {"means": model.means_, "variances": model.variances_}


SOLVERS = {
    "discrete": discrete,
    "sequential": sequential,
    "binary_test": binary_test,
    "odds": odds,
    "beta_binomial": beta_binomial,
    "beta_tail": beta_tail,
    "map_normal_prior": map_normal_prior,
    "grid_binomial": grid_binomial,
    "confint": confint,
    "coverage": interval_coverage,
    "bayes_factor": bayes_factor,
    "linear_fit": linear_fit,
    "categorical_nb": categorical_nb,
    "multinomial_nb": multinomial_nb,
    "gaussian_nb": gaussian_nb,
}
LOOSER = {
    "beta_tail": 1e-6,  # the stand-in for a known rate is not quite a point
    "gaussian_nb": 1e-6,  # the source adds 1e-9 to each variance
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_reference_case(case):
    for name, value in SOLVERS[case["kind"]](**case["inputs"]).items():
        assert_allclose(
            value,
            case["recomputed"][name],
            rtol=LOOSER.get(case["kind"], 1e-9),
            err_msg=f"{name}, from {case['source']}",
        )
