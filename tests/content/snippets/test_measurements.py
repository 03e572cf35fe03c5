"""The numbers and the claims of models/measurements."""

import numpy as np
import pytest
from pytest import approx
from scipy import stats

from tests.running import run


def on_a_grid(values, noise_sd, prior_sd):
    mu = np.linspace(-8, 8, 3201)
    weights = stats.norm.pdf(mu, 0, prior_sd) * stats.norm.pdf(np.c_[values], mu, noise_sd).prod(0)
    mean = np.average(mu, weights=weights)
    return mean, np.average((mu - mean) ** 2, weights=weights) ** 0.5


def test_the_published_interval_for_the_sleep_data():
    sleep = run("sleep_mean")
    assert (sleep.average, sleep.low, sleep.high) == approx((1.58, 0.7001142, 2.4598858))
    assert sleep.above == approx(1 - 0.002833 / 2, abs=1e-6)


def test_averaging_bells_over_sigma_gives_both_intervals():
    sleep, curves = run("sleep_mean"), run("sleep_curves")
    mu, sigma = np.linspace(-6, 9, 501), np.geomspace(0.3, 15, 200)[:, None]
    weights = np.prod([stats.norm.pdf(value, mu, sigma) for value in sleep.values], axis=0)
    weights /= weights.sum()

    def next_below(value):
        return np.sum(weights * stats.norm.cdf(value, mu, sigma))

    assert weights.sum(axis=0) / 0.03 == approx(sleep.posterior.pdf(mu), abs=1e-4)
    assert next_below(sleep.next_low) == approx(0.025, abs=1e-4)
    assert next_below(sleep.next_high) == approx(0.975, abs=1e-4)
    assert curves.next_inside == approx(next_below(sleep.high) - next_below(sleep.low), abs=1e-4)
    assert curves.next_gains == approx(1 - next_below(0), abs=1e-4)
    assert 2 * curves.reach[-1] == approx(5, abs=0.25)  # "about five hours wide"


def test_the_table_of_worlds():
    known = run("sleep_known")
    below, above = stats.norm.cdf([[1.15], [1.25]], known.means, 1.25)
    assert known.chances == approx(above - below, abs=1e-5)
    assert known.kept[2:8].sum() > 0.999 * known.kept.sum()  # "the rows that matter"
    assert known.kept_mean == approx(1.2 * 0.64 / 1.64, abs=1e-3)


def test_precisions_add():
    known = run("sleep_known")
    assert (known.centre, known.spread) == approx(on_a_grid(known.values, 1.25, 1))
    assert known.precision == approx(7.4)


def test_the_multipliers_are_those_of_a_printed_table():
    curves = run("sleep_curves")
    assert curves.multipliers == approx([12.706, 4.303, 2.776, 2.262, 2.045, 1.984], abs=1e-3)
    assert curves.normal < curves.multipliers[1] / 2  # "less than half this width"


@pytest.mark.parametrize(("doubt", "patients", "noise"), [(0.25, 1, 2.5), (5, 40, 0.5)])
def test_the_explorer(doubt, patients, noise):
    numbers, _ = run("measurements_explorer").state(doubt, patients, noise)
    assert (numbers["mean"], numbers["sd"]) == approx(on_a_grid([1.58] * patients, noise, doubt))


def test_half_the_standard_deviation_takes_four_times_the_patients():
    explorer = run("measurements_explorer")
    assert 0.5 in explorer.sliders["doubt"].stops and 40 in explorer.sliders["patients"].stops
    assert explorer.state(0.5, 40, 1.25)[0]["mean"] == approx(run("sleep_known").centre)


def test_exercises():
    answers = run("measurements")
    assert answers.lab_answer == approx((16 * 10 + 4 * 11) / 20)
    assert answers.lab_sd < 0.25
    assert on_a_grid([0] * answers.readings_answer, 2, 1)[1] == approx(0.25)
    assert answers.parcel_answer == approx(251 + 4.303 * 7**0.5, abs=0.01)
    assert answers.jar_answer == approx(2 * stats.norm.cdf(0.2) - 1, abs=0.003)
    rest = stats.ttest_1samp([1.2, 2.4, 1.3, 1.3, 0, 1, 1.8, 0.8, 1.4], 0).confidence_interval()
    assert (answers.rest_answer, answers.rest_high) == approx(tuple(rest))
    assert answers.rest_answer > run("sleep_mean").low
    assert (answers.runs, answers.earth_mean) == approx((29, 5.448), abs=1e-3)
    assert answers.earth_low < answers.modern < answers.earth_high
    test = stats.ttest_1samp(answers.densities, 5.51, alternative="less")
    assert answers.earth_answer == approx(test.pvalue)


def test_the_prediction_interval_is_over_three_times_as_wide():
    sleep = run("sleep_mean")
    assert (sleep.next_high - sleep.next_low) / (sleep.high - sleep.low) == approx(11**0.5)


def test_slips():
    answers = run("measurements")
    labs = answers.lab_plain, answers.lab_by_sd, answers.lab_by_variance
    assert labs == approx((21 / 2, 62 / 6, 54 / 5))
    assert (answers.readings_no_prior, answers.readings_unsquared) == approx((64, 6))
    # The parcel's squared distances from 251 add up to 42.
    ends = answers.parcel_normal, answers.parcel_over_n, answers.parcel_no_root
    reaches = np.array(ends) - 251
    assert reaches == approx([1.96 * 7**0.5, 4.303 * 42**0.5 / 3, 4.303 * 21**0.5], abs=0.01)
    assert answers.jar_below_top == approx(0.579, abs=0.002)  # a Normal table, at 0.2
    mean, s = 11.2 / 9, ((17.42 - 11.2**2 / 9) / 8) ** 0.5
    assert answers.rest_normal == approx(mean - 1.96 * s / 3, abs=1e-3)
    assert answers.rest_next == approx(mean - 2.306 * s * 10**0.5 / 3, abs=1e-3)
    test = stats.ttest_1samp(answers.densities, 5.51, alternative="greater")
    assert answers.earth_below == approx(test.pvalue)
    assert answers.earth_one_run == approx(0.390, abs=0.002)  # a Normal table, at 0.28


def test_the_function_to_write():
    cases = run("write_measurements").cases
    by_hand = [[1.2 * 16 / 41, 5 / 41**0.5], [10.2, 20**-0.5], [22, 2**0.5], [1.5, 0.25]]
    assert np.array(cases) == approx(np.array(by_hand))
    assert cases[0][0] == approx(run("sleep_known").kept_mean, abs=1e-3)
