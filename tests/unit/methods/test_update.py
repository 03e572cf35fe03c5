"""Discrete updates where plain floating point goes wrong."""

from fractions import Fraction

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pytest import approx

from snippets.methods.evidence import combine_evidence, natural_frequencies, probability_after
from snippets.methods.update import posterior, posterior_from_logs, update_sequence, update_table

UPDATES = {
    "posterior": posterior,
    "update_table": lambda prior, likelihood: update_table(prior, likelihood).posterior,
    "update_sequence": lambda prior, likelihood: update_sequence(prior, [likelihood])[0],
}
each_update = pytest.mark.parametrize("update", UPDATES.values(), ids=list(UPDATES))


@each_update
@pytest.mark.parametrize(
    ("prior", "likelihood"),
    [([1e308, 1e308], [0.5e308, 1.5e308]), ([1e-300, 1e300], [1e300, 3e-300])],
)
def test_huge_weights_are_refused(update, prior, likelihood):
    with pytest.raises(ValueError, match="prior must hold numbers from"):
        update(prior, likelihood)


@pytest.mark.parametrize(
    ("prior", "likelihood"), [([1e-200, 1e-200], [1e-200, 3e-200]), ([5e-324, 5e-324], [0.1, 0.3])]
)
def test_a_product_that_underflows_needs_logs(prior, likelihood):
    for update in [posterior, update_table]:
        with pytest.raises(ValueError, match="use posterior_from_logs"):
            update(prior, likelihood)
    assert_allclose(update_sequence(prior, [likelihood]), [[0.25, 0.75]])
    assert_allclose(posterior_from_logs(np.log(prior), np.log(likelihood)), [0.25, 0.75])


@each_update
@pytest.mark.parametrize(
    ("prior", "likelihood"),
    [
        ([1, 1], [1e-290, 3e-290]),
        ([1e100, 1e100], [1e99, 3e99]),
        (np.int8([100, 100]), np.int8([40, 120])),
        (np.float16([6e4, 6e4]), np.uint64([2**62, 3 * 2**62])),
        ([True, True], [10**30, 3 * 10**30]),
    ],
)
def test_extreme_scales_and_narrow_types(update, prior, likelihood):
    assert_allclose(update(prior, likelihood), [0.25, 0.75], rtol=1e-11)


def test_table_holds_every_column():
    table = update_table([1, 3], [0.5, 0.25])
    assert_allclose(table.prior, [1 / 4, 3 / 4])
    assert_allclose(table.likelihood, [1 / 2, 1 / 4])
    assert_allclose(table.joint, [2 / 16, 3 / 16])
    assert table.marginal_likelihood == 5 / 16
    assert_allclose(table.posterior, [2 / 5, 3 / 5])


@pytest.mark.parametrize("steps", [400, 20_000])
def test_sorted_evidence_recovers_from_underflow(steps):
    rows = update_sequence([1, 1], [[0.9, 0.1]] * steps + [[0.1, 0.9]] * steps)
    assert_allclose(rows[-1], [0.5, 0.5])
    assert combine_evidence(0.5, [9] * steps + [1 / 9] * steps) == approx(0.5)


def test_tiny_likelihoods_lose_no_digits_over_many_steps():
    rows = [[3e-300, 1e-300]] * 20_000 + [[1e-300, 3e-300]] * 20_000
    assert_allclose(update_sequence([1, 3], rows)[-1], [0.25, 0.75])


def test_no_evidence():
    assert update_sequence([1, 1], []).shape == (0, 2)
    assert combine_evidence(0.3, []) == approx(0.3)


@pytest.mark.parametrize("shared", [0, -1e5, 1e5, -1e8])
def test_logs_may_share_a_huge_offset(shared):
    logs = np.log([1, 3])
    assert_allclose(posterior_from_logs(logs, [shared] * 2), [0.25, 0.75])
    assert_allclose(posterior_from_logs([shared] * 2, logs), [0.25, 0.75])


@pytest.mark.parametrize("shared", [-1e18, 1e308, -1e308])
def test_an_offset_that_drowns_the_other_logs_is_refused(shared):
    with pytest.raises(ValueError, match="log_likelihood must (be within|hold numbers)"):
        posterior_from_logs(np.log([1, 3]), [shared] * 2)


def test_a_hopeless_hypothesis_may_have_any_log():
    assert list(posterior_from_logs([-1e308, 0, 0], [-1e308, -1e18, -5])) == [0, 0, 1]


def test_a_prior_of_zero_stays_zero():
    assert list(posterior([0, 1e-100], [1e100, 1e-100])) == [0, 1]
    assert list(posterior_from_logs([-np.inf, 0], [1e100, -1e8])) == [0, 1]
    assert probability_after(0, 1, 1e-200) == combine_evidence(0, [1e300] * 9) == 0


def test_decisive_evidence():
    assert probability_after(1e-100, 1e-100, 0) == combine_evidence(1e-200, [np.inf]) == 1
    assert probability_after(0.9, 0, 0.1) == combine_evidence(0.9, [0, 5]) == 0
    assert combine_evidence(0.5, [1e-300] * 9) == 0


def test_tiny_rates_keep_their_digits():
    assert probability_after(1e-100, 1e-100, 1e-150) == approx(1e-50, rel=1e-12, abs=0)


@pytest.mark.parametrize("rates", [(1e-200, 1e-200, 0), (1e-200, 1e-200, 1e-301), (0, 1, 1e-301)])
def test_a_signal_too_rare_for_a_float_is_refused(rates):
    with pytest.raises(ValueError, match="impossible evidence"):
        probability_after(*rates)


def test_natural_frequencies_of_steve_the_librarian():
    """3Blue1Brown's count: 4 of 10 librarians and 20 of 200 farmers."""
    assert natural_frequencies(210, Fraction(1, 21), 0.4, 0.1) == approx((4, 6, 20, 180))
