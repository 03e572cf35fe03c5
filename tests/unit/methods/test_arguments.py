"""Every function takes any kind of number, and refuses bad input by name."""

import inspect
import pickle
from datetime import date
from decimal import Decimal
from fractions import Fraction
from functools import partial, wraps

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_equal
from pytest import approx

from snippets.methods.ab_test import chance_b_beats_a, compare_arms, expected_loss
from snippets.methods.conjugate import (
    mean_posterior,
    mean_posterior_known_sd,
    rate_posterior,
    rating_posterior,
)
from snippets.methods.decision import best_action, decision_threshold, expected_costs, reweight
from snippets.methods.evidence import combine_evidence, natural_frequencies, probability_after
from snippets.methods.grid import grid_posterior
from snippets.methods.intervals import coverage, wald_interval, wilson_interval
from snippets.methods.line_fit import fit_line, line_posterior
from snippets.methods.logistic import fit_logistic
from snippets.methods.pooling import partial_pooling
from snippets.methods.prediction import posterior_predictive
from snippets.methods.proportion import (
    credible_interval,
    log_bayes_factor,
    map_beta,
    map_normal,
    mle,
)
from snippets.methods.sampling import effective_size, metropolis, r_hat
from snippets.methods.update import posterior, posterior_from_logs, update_sequence, update_table


@wraps(line_posterior)
def line_posterior_parts(x, y):
    belief = line_posterior(x, y)
    return belief.loc, belief.shape


def quartiles_of(function):
    return wraps(function)(lambda *args, **named: function(*args, **named).ppf([0.25, 0.75]))


CHAINS = [[[0], [1], [3], [2]], [[4], [1], [2], [5]]]
# Every float here is exact in float32.
GOOD_CALLS = {
    posterior: ([1, 3], [0.5, 0.25]),
    update_table: ([1, 3], [0.5, 0.25]),
    update_sequence: ([1, 3], [[0.5, 0.25], [2, 1]]),
    posterior_from_logs: ([0, 1], [-2, -4]),
    probability_after: (0.25, 0.75, 0.125),
    natural_frequencies: (1000, 0.25, 0.75, 0.125),
    combine_evidence: (0.25, [2, 0.25]),
    mle: (700_000, 1_000_000),
    map_beta: (700_000, 1_000_000, 2, 3),
    map_normal: (700_000, 1_000_000, 0.5, 0.125),
    credible_interval: (700_000, 1_000_000, 2, 3, 0.75),
    log_bayes_factor: (700_000, 1_000_000, 0.5, 2, 3),
    posterior_predictive: (700_000, 1_000_000, 3, 2, 3),
    grid_posterior: (700_000, 1_000_000, [0.5, 0.75], [1, 2]),
    chance_b_beats_a: (700_000, 1_000_000, 700_100, 1_000_000, 2, 3),
    expected_loss: (700_000, 1_000_000, 700_100, 1_000_000, 2, 3),
    compare_arms: ([70, 71, 60], [100, 100, 90], 2, 3),
    wald_interval: (700_000, 1_000_000, 0.75),
    wilson_interval: (700_000, 1_000_000, 0.75),
    coverage: (wald_interval, 10, 0.5),
    expected_costs: ([0.75, 0.25], [[0, 5], [1, 0]]),
    best_action: ([0.75, 0.25], [[0, 5], [1, 0]]),
    decision_threshold: (2_000_000_000, 2_000_000_000),
    reweight: ([0.75, 0.25], [1, 1], [1, 3]),
    fit_line: ([0, 1, 2], [1, 3, 4], 0.5),
    line_posterior_parts: ([0, 1, 2], [1, 3, 4]),
    quartiles_of(rate_posterior): ([2_000_000_000, 2_000_000_000], [1, 0.5], 2, 3),
    quartiles_of(mean_posterior): ([2_000_000_000, 1_000_000_000],),
    quartiles_of(mean_posterior_known_sd): ([1, 2], 100_000, 0.5, 200_000),
    rating_posterior: ([[2_000_000_000, 2_000_000_000], [0, 1]], 0.5),
    fit_logistic: ([0, 1, 2], [1, 0, 0], 2),
    partial_pooling: ([1, 5, 300_000], [1, 2, 100_000]),
    wraps(metropolis)(partial(metropolis, seed=0)): (lambda x: -x @ x, [[0], [1]], 5, 0.5),
    r_hat: (CHAINS,),
    effective_size: (CHAINS,),
}
MAY_BE_NEGATIVE = {"log_prior", "log_likelihood", "costs", "x", "y"}
MAY_BE_NEGATIVE |= {"values", "prior_mean", "estimates", "starts", "draws"}
MAY_BE_INFINITE = {(combine_evidence, "likelihood_ratios"), (fit_logistic, "prior_sd")}
each_function = pytest.mark.parametrize("function", GOOD_CALLS, ids=lambda f: f.__name__)


def each_number(convert):
    def apply(value):
        return tuple(map(apply, value)) if isinstance(value, list) else convert(value)

    return apply


def narrow(value):
    array = np.array(value, dtype="i4" if np.asarray(value).dtype.kind == "i" else "f4")
    return array[()]


def read_only(value):
    array = np.array(value, dtype=float)
    array.flags.writeable = False
    return array


def nullable(value):
    if np.ndim(value) not in (1, 2):
        return value
    return (pd.Series if np.ndim(value) == 1 else pd.DataFrame)(value).convert_dtypes()


def spoil(value, bad):
    return [*value[:-1], spoil(value[-1], bad)] if isinstance(value, list) else bad


@each_function
@pytest.mark.parametrize(
    "convert", [each_number(Fraction), each_number(Decimal), narrow, read_only, nullable]
)
def test_the_type_of_a_number_does_not_matter(function, convert):
    arguments = GOOD_CALLS[function]
    found = function(*(value if callable(value) else convert(value) for value in arguments))
    assert_equal(found, function(*arguments))
    for part in found if isinstance(found, tuple) else [found]:
        assert type(part) in (float, int, np.ndarray)


@each_function
@pytest.mark.parametrize(
    "bad",
    [np.nan, np.inf, None, pd.NA, "1", 1j, -1, 10**400],
    ids=["nan", "inf", "None", "NA", "text", "complex", "negative", "huge"],
)
def test_a_bad_value_names_its_argument(function, bad):
    good = inspect.signature(function).bind(*GOOD_CALLS[function]).arguments
    for name, value in good.items():
        negative_allowed = str(bad) == "-1" and name in MAY_BE_NEGATIVE
        if negative_allowed or (bad is np.inf and (function, name) in MAY_BE_INFINITE):
            continue
        with pytest.raises(ValueError, match=rf"\b{name}\b"):
            function(**good | {name: spoil(value, bad)})


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (posterior, ([1, 0], [0, 1]), "impossible evidence"),
        (update_table, ([1, 0], [0, 1]), "impossible evidence"),
        (update_sequence, ([1, 1], [[1, 0], [0, 1]]), "impossible evidence: by row 1"),
        (posterior_from_logs, ([0, -np.inf], [-np.inf, 0]), "impossible evidence"),
        (probability_after, (1, 0, 0.5), "impossible evidence"),
        (combine_evidence, (1, [0]), "impossible evidence"),
        (combine_evidence, (0.5, [0, np.inf]), "impossible evidence"),
        (grid_posterior, (1, 2, [0, 1]), "impossible evidence"),
        (reweight, ([1, 0], [1, 1], [0, 1]), "impossible evidence"),
        (posterior, ([0, 0], [1, 1]), "impossible evidence: prior"),
        (update_sequence, ([0, 0], [[1, 1]]), "prior must have a weight above 0"),
        (posterior, ([], []), "impossible evidence: prior"),
        (posterior, ([1, 1], [1]), "prior and likelihood must have equal lengths"),
        (posterior, ({"a": 1}, [1]), "prior must be a 1-D array, not the dict"),
        (posterior, ([[1, 1]], [1, 1]), r"prior must be a 1-D array, not of shape \(1, 2\)"),
        (posterior, (pd.Series(["1.000", "2"]), [1, 1]), "prior must hold numbers"),
        (posterior, (np.ma.masked_equal([1, 2], 2), [1, 1]), "prior has masked values"),
        (update_sequence, ([1, 1], [0.5, 0.5]), "likelihoods must be a 2-D array"),
        (update_sequence, ([1, 1], [[1, 1], [1]]), "likelihoods has rows of unequal length"),
        (posterior_from_logs, ([0, 0], [0]), "log_likelihood must have equal lengths"),
        (posterior_from_logs, ([], []), "impossible evidence"),
        (probability_after, (5, 0.9, 0.1), r"prior must be .* \(5% is 0.05\), not 5"),
        (probability_after, ("5%", 0.9, 0.1), "prior must be a number .* not '5%'"),
        (probability_after, (np.array([0.1]), 0.9, 0.1), "prior must be a number from"),
        (mle, (11, 10), r"successes \(11\) cannot exceed trials \(10\)"),
        (mle, (0.7, 10), "successes must be a whole number, not 0.7"),
        (mle, (0, 0), "trials must be a number from 1"),
        (wald_interval, (0, 0), "trials must be a number from 1"),
        (map_beta, (0, 0, 1, 1), "no single mode"),
        (map_beta, (0, 0, 0.5, 0.7), "no single mode"),
        (map_beta, (1, 2, 0, 1), "a must be a number from"),
        (map_normal, (7, 10, 50, 10), "mean must be a number from"),
        (map_normal, (7, 10, 0.5, 0), "sd must be a number from"),
        (credible_interval, (7, 10, 1, 1, 95), "level must be a number from"),
        (wilson_interval, (7, 10, 1), "level must be above 0 and below 1"),
        (log_bayes_factor, (1, 10**13), "trials must be a number from 0 to 1e.10"),
        (chance_b_beats_a, (1, 2, 3, 2), r"successes_b \(3\) cannot exceed trials_b"),
        (compare_arms, ([], []), "successes must have a count for each arm"),
        (compare_arms, ([1, 2], [5]), "successes and trials must have equal lengths"),
        (compare_arms, ([1, 6], [5, 5]), "successes cannot exceed trials"),
        (
            compare_arms,
            ([0.1, 0.2], [5, 5]),
            "successes must hold whole numbers, not 0.1 at index 0",
        ),
        (posterior_predictive, (1, 2, 1.5), "future_trials must be a whole number"),
        (grid_posterior, (1, 10**11, [0.5]), "trials must be a number from 0 to 1e.10"),
        (grid_posterior, (1, 2, []), r"no rate in grid \[\]"),
        (
            grid_posterior,
            (1, 2, [0.5, 50]),
            "grid must hold numbers from 0 to 1 .* not 50.0 at index 1",
        ),
        (grid_posterior, (1, 2, [0.5], [1, 1]), "grid and prior must have equal lengths"),
        (coverage, (lambda k, n: (1, 0), 5, 0.5), "interval must return"),
        (coverage, (lambda k, n: (0, np.nan), 5, 0.5), "interval's results"),
        (expected_costs, ([0.5, 0.6], [[1, 1]]), "probabilities must sum to 1"),
        (expected_costs, ([0.5, 0.5], [[1], [1]]), r"costs must have shape \(actions, 2\)"),
        (decision_threshold, (0, 0), "cannot both be 0"),
        (reweight, ([0.5, 0.5], [0, 1], [1, 1]), "old_prior must hold numbers from"),
        (reweight, ([0.5, 0.5], [1], [1, 1]), "new_prior must have equal lengths"),
        (fit_line, ([], []), "x must have a value"),
        (fit_line, ([1], [1]), "too few rows"),
        (fit_line, ([1, 2], [1]), "x and y must have equal lengths"),
        (fit_line, ([0, 1e-200], [0, 1e200]), "y must hold numbers from"),
        (fit_line, ([0, 1e-200], [0, 1e20]), "x has constant"),
        (line_posterior, ([1, 2], [1, 3]), "x has too few rows, 2"),
        (line_posterior, ([1, 2, 3], [0.1, 0.2, 0.3]), "y lies exactly on a line"),
        (line_posterior, ([1, 2, 3], [0, 0, 0]), "y lies exactly on a line"),
        (line_posterior, ([1, 1, 1], [1, 2, 4]), "x has constant"),
        (mean_posterior, ([1, 2, np.nan],), r"values must .* a missing value \(NaN\) at index 2"),
        (mean_posterior, ([1, None, 2],), r"values must .* a missing value \(NaN\) at index 1"),
        (mean_posterior, ([1, "0.5"],), "values must hold numbers, not '0.5' at index 1"),
        (mean_posterior, (iter([1, 2]),), "values must be a 1-D array, not the list_iterator"),
        (mean_posterior, ({1, 2},), "values must be a 1-D array, not the set"),
        (mean_posterior, ([date(2024, 1, 1)] * 2,), "values must hold numbers, not datetime.date"),
        (mean_posterior, (pd.date_range("2024", periods=3),), "values cannot hold dates"),
        (fit_line, (np.array([1, 2], "datetime64[ns]"), [1, 2]), "x cannot hold dates"),
    ],
)
def test_nonsense_is_refused_with_its_cause(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)


SHARES = pd.Series({"a": 0.75, "b": 0.25})
ROWS = pd.DataFrame({"a": [0.5, 0.25], "b": [0.5, 0.75]})
POINTS = pd.Series([0, 1, 3, 4])
LABELLED_CALLS = [
    (posterior, SHARES, SHARES),
    (update_table, SHARES, SHARES),
    (posterior_from_logs, SHARES, SHARES),
    (update_sequence, SHARES, ROWS),
    (update_sequence, SHARES, [SHARES, SHARES]),
    (grid_posterior, 1, 2, SHARES, SHARES),
    (expected_costs, SHARES, ROWS),
    (best_action, SHARES, ROWS),
    (best_action, SHARES, [SHARES, SHARES]),
    (reweight, SHARES, SHARES, SHARES),
    (reweight, ROWS, SHARES, SHARES),
    (reweight, [SHARES, SHARES], SHARES, SHARES),
    (compare_arms, 4 * SHARES, 8 * SHARES),
    (fit_line, POINTS, POINTS**2),
    (line_posterior_parts, POINTS, POINTS**2),
    (quartiles_of(rate_posterior), POINTS, POINTS + 1),
    (rating_posterior, 4 * ROWS.set_axis([1, 2], axis=1), SHARES.set_axis([1, 2])),
    (fit_logistic, POINTS, POINTS % 2),
    (partial_pooling, POINTS, POINTS + 1),
]
each_labelled_call = pytest.mark.parametrize("call", LABELLED_CALLS, ids=lambda c: c[0].__name__)


@each_labelled_call
def test_labels_that_agree_change_nothing(call):
    function, *arguments = call
    assert_equal(function(*arguments), function(*map(np.asarray, arguments)))


@each_labelled_call
def test_any_argument_in_another_order_is_refused(call):
    function, *arguments = call
    for i, value in enumerate(arguments):
        if isinstance(value, int):
            continue
        if isinstance(value, list):
            turned = [value[0], value[1].iloc[::-1]]
        else:
            turned = value.sort_index(axis=value.ndim - 1, ascending=False)
        with pytest.raises(ValueError, match="same labels, in the same order"):
            function(*arguments[:i], turned, *arguments[i + 1 :])


def test_value_counts_in_different_orders_are_refused():
    old, new = pd.Series(list("aaaaaaaaab")), pd.Series(list("abbbbbbbbb"))
    with pytest.raises(ValueError, match="old_prior and new_prior must have the same labels"):
        reweight([0.9, 0.1], old.value_counts(), new.value_counts())


@pytest.mark.parametrize("fit", [fit_line, line_posterior, fit_logistic])
def test_points_are_paired_by_the_labels_of_their_rows(fit):
    sorted_table = POINTS.to_frame("x").sort_values("x", ascending=False)
    for x, y in [(sorted_table, POINTS**2), (POINTS.drop(1), (POINTS**2).drop(2))]:
        with pytest.raises(ValueError, match="x and y must have the same labels"):
            fit(x, y)


MAIL = pd.Series(["ham"] * 10 + ["spam"] * 90)
SPAM_FIRST = pd.CategoricalIndex(["spam", "ham"], categories=["spam", "ham"])


@pytest.mark.parametrize(
    "call",
    [
        lambda counts: reweight([0.5, 0.5], counts, [1, 1]),
        lambda counts: reweight([0.5, 0.5], counts.rename("rows"), counts.rename("rows")),
        lambda counts: posterior(counts, [0.1, 0.9]),
        lambda counts: posterior(100 - counts, [0.1, 0.9]),
        lambda counts: reweight([0.5, 0.5], counts.set_axis(SPAM_FIRST), [1, 1]),
        lambda counts: update_sequence(counts, [[0.1, 0.9]]),
        lambda counts: expected_costs(counts / 100, [[0, 5], [1, 0]]),
        lambda counts: compare_arms(counts, [100, 200]),
    ],
)
def test_counts_in_order_of_frequency_are_not_paired_with_a_plain_list(call):
    with pytest.raises(ValueError, match=r"\['spam', 'ham'\].* use .(sort_index|loc)"):
        call(MAIL.value_counts())


def test_sorted_counts_are_paired_with_a_plain_list():
    assert reweight([0.5, 0.5], MAIL.value_counts().sort_index(), [1, 1]) == approx([0.9, 0.1])


def test_a_series_that_was_written_in_some_order_is_paired_in_that_order():
    assert posterior(pd.Series({"wet": 3, "dry": 1}), [1, 3]) == approx([0.5, 0.5])
    rentals = pd.Series([5, 3, 1], index=[7, 9, 2], name="count")
    assert fit_line([2, 1, 0], rentals)[1] == approx([2])
    assert fit_line([pd.Series({"x": x}) for x in [2, 1, 0]], rentals)[1] == approx([2])


@each_function
def test_a_result_pickles(function):
    result = function(*GOOD_CALLS[function])
    assert_equal(pickle.loads(pickle.dumps(result)), result)
