"""Laws that hold for any input, tried on seeded random ones."""

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from numpy.testing import assert_allclose

from snippets.methods.ab_test import chance_b_beats_a, expected_loss
from snippets.methods.evidence import combine_evidence, probability_after
from snippets.methods.gaussian_naive_bayes import GaussianNaiveBayes
from snippets.methods.proportion import map_beta, map_normal, mle
from snippets.methods.update import posterior, posterior_from_logs, update_sequence

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=50)
weights = st.floats(-99, 99).map(lambda power: 10**power)
vectors = arrays(float, 4, elements=weights)
steps = arrays(float, (6, 4), elements=st.floats(1e-15, 1e15))
chances = st.floats(1e-9, 1 - 1e-9)
results = st.integers(1, 10**7).flatmap(lambda n: st.tuples(st.integers(0, n), st.just(n)))


def assert_same(found, expected):
    assert_allclose(found, expected, rtol=1e-9, atol=1e-12)


@seeded
@given(vectors, vectors)
def test_posteriors_sum_to_one(prior, likelihood):
    assert_same(posterior(prior, likelihood).sum(), 1)
    assert_same(update_sequence(prior, [likelihood] * 3).sum(axis=1), 1)


@seeded
@given(vectors, steps, st.permutations(range(6)))
def test_the_order_of_evidence_does_not_matter(prior, rows, order):
    assert_same(update_sequence(prior, rows[order])[-1], update_sequence(prior, rows)[-1])


@seeded
@given(vectors, steps)
def test_one_batch_equals_many_steps(prior, rows):
    assert_same(update_sequence(prior, rows)[-1], posterior(prior, rows.prod(axis=0)))


@seeded
@given(vectors, vectors)
def test_logs_give_the_same_posterior(prior, likelihood):
    found = posterior_from_logs(np.log(prior), np.log(likelihood))
    assert_same(found, posterior(prior, likelihood))


@seeded
@given(chances, chances, chances)
def test_the_odds_form_equals_the_probability_form(prior, hit_rate, false_alarm_rate):
    expected = probability_after(prior, hit_rate, false_alarm_rate)
    assert_same(combine_evidence(prior, [hit_rate / false_alarm_rate]), expected)
    assert_same(posterior([prior, 1 - prior], [hit_rate, false_alarm_rate])[0], expected)


@seeded
@given(vectors, weights, chances, chances)
def test_irrelevant_evidence_changes_nothing(prior, likelihood, belief, rate):
    assert_same(posterior(prior, [likelihood] * 4), prior / prior.sum())
    assert_same(probability_after(belief, rate, rate), belief)


@seeded
@given(results)
def test_a_flat_priors_map_is_the_mle(result):
    assert map_beta(*result, 1, 1) == mle(*result)
    assert_same(map_normal(*result, 0.5, 1e12), mle(*result))


@seeded
@given(results, results)
def test_swapping_the_arms_of_an_ab_test(first, second):
    assert_same(chance_b_beats_a(*first, *second) + chance_b_beats_a(*second, *first), 1)
    mean_a, mean_b = ((k + 1) / (n + 2) for k, n in (first, second))
    assert_same(expected_loss(*first, *second) - expected_loss(*second, *first), mean_a - mean_b)


@seeded
@given(
    st.integers(0, 1000),
    arrays(float, 4, elements=st.floats(-80, 8)),
    arrays(float, 4, elements=st.floats(-1e6, 1e6)),
)
def test_units_and_origins_do_not_change_a_gaussian_answer(seed, powers, shifts):
    X, y = np.random.default_rng(seed).normal(size=(30, 4)), np.arange(30) % 3
    moved = (X + shifts) * 10**powers
    expected = GaussianNaiveBayes().fit(X, y).predict_proba(X)
    assert_allclose(GaussianNaiveBayes().fit(moved, y).predict_proba(moved), expected, atol=1e-7)
