"""The numbers and the claims of models/checking."""

import numpy as np
from pytest import approx
from scipy import stats

from tests.running import run


def test_the_normal_model_gives_students_interval():
    light = run("newcomb_check")
    assert (light.n, light.lowest) == (66, -44) and light.x.mean() == approx(26.2, abs=0.05)
    exact = stats.ttest_1samp(light.x, 0).confidence_interval()
    assert light.intervals[0] == approx(exact, abs=0.1)
    assert np.mean((light.x >= 20) & (light.x <= 40)) > 0.9


def test_the_lowest_value_fails_the_check_and_the_mean_passes():
    light = run("newcomb_check")
    assert light.as_low == 0  # the chance is 4.6e-7, by quadrature
    assert light.usual_minimum == approx([-11.93, 9.89], abs=0.8)
    assert light.p_mean == approx(0.5, abs=0.025)


def test_heavy_tails_mend_the_shape_but_not_the_bias():
    light = run("newcomb_check")
    assert light.intervals[1] == approx([26.19, 28.80], abs=0.11)  # by quadrature
    assert light.p_values[1:] == approx([0.0036, 0.091], rel=0.15, abs=0.002)
    normal, _, mended = light.intervals
    assert np.ptp(mended) / np.ptp(normal) == approx(0.5, abs=0.06)
    assert mended.mean() > normal.mean()
    assert np.max(light.intervals) < light.modern


def test_the_pictured_replicas_are_broader_than_the_data():
    pictures = run("newcomb_pictures")
    shown = pictures.replicas[: pictures.shown]
    assert all(stats.iqr(shown, axis=1) > 1.3 * stats.iqr(pictures.x))
    assert shown.min() > -30 and shown.max() < 64


def test_a_narrow_posterior_from_a_bad_model():
    air = run("airline_check")
    assert air.deaths.sum() == 6919 and air.observed == approx(92.07, abs=0.01)
    assert (air.low, air.high) == approx((638, 750), abs=4)  # published from 1,000 draws
    assert air.rate_high / air.rate_low < 1.06 and air.inside == 1
    assert air.simulated.mean() == approx(1, abs=0.02) and air.simulated.max() < 6
    assert air.next_deaths < air.low - 50


def test_exercises():
    answers = run("checking")
    assert answers.read_answer == approx(0.007)
    assert answers.hits_answer == approx(0.0024, abs=5e-5)  # from a binomial table
    assert answers.switches == 2 and answers.switch_p < 0.01
    assert answers.switch_mean == approx(answers.simulated.mean(), abs=0.15)
    assert answers.zero_mean == approx(answers.empty.mean(), abs=0.6)
    assert answers.zeros == approx(answers.zero_range.mean(), abs=2)


def test_the_two_repairs_of_the_airline_model():
    answers, air = run("checking"), run("airline_check")
    assert answers.ratio == approx(199.6 / 9 / 23.8)
    assert answers.ratio_p == approx(stats.chi2.sf(199.6 / 23.8, 9), abs=0.02)
    assert answers.drop == 133 - 105
    assert answers.drop_p == approx(stats.norm.sf(27.5 / 238**0.5), abs=0.006)
    assert list(answers.deaths) == list(air.deaths)
    assert answers.high == approx(691.9 + 2.262 * 252.4 * 1.1**0.5, abs=0.2)
    assert answers.low < min(air.deaths) < air.next_deaths < max(air.deaths) < answers.high
    assert (answers.high - answers.low) / (air.high - air.low) == approx(10, abs=1.5)


def test_slips():
    answers = run("checking")
    assert (answers.read_other_side, answers.hits_share) == approx((1986 / 2000, 13 / 20))
    assert answers.hits_exactly == approx(77520 * 0.9**13 * 0.1**7)
    assert answers.hits_fewer == approx(0.0004, abs=5e-5)  # from a binomial table
    assert answers.switch_prior_mean == approx(39 / 3)
    rng = np.random.default_rng(0)
    assert answers.zero_rate_as_scale == approx(
        np.mean(rng.poisson(rng.gamma(122.5, 200, 99)) == 0)
    )
    assert answers.ratio_over_n == approx(199.6 / 10 / 23.8)
    assert answers.ratio_of_sd == approx((199.6 / 9) ** 0.5 / 23.8)
    assert answers.high_of_mean == approx(691.9 + 2.262 * 252.4 / 10**0.5, abs=0.2)
    assert answers.high_if_normal == approx(691.9 + 1.96 * 252.4 * 1.1**0.5, abs=0.2)
    assert answers.high_noise_only == approx(691.9 + 2.262 * 252.4, abs=0.2)


def test_the_function_to_write():
    task, light = run("write_checking"), run("newcomb_check")
    assert task.cases == approx([1 / 3, 0, 3 / 4, 1 / 2, 1 / 3])
    assert {28, -2} < set(light.x)  # "two of Newcomb's values"
    assert task.p_value(np.mean, light.x, light.replicas) == approx(light.p_mean)
    assert task.p_value(lambda x: -max(x), [1, 3], [[3, 0], [2, 2], [0, 5], [1, 1]]) == 2 / 4
