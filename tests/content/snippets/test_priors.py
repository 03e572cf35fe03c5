"""The numbers and the claims of models/priors."""

from math import comb, erfc, sqrt

import numpy as np
from pytest import approx
from scipy import special, stats

from tests.running import run


def quantiles_on_a_grid(a, b, lowest=0):
    """The median and the 95% interval of the efficacy, for equal arms."""
    theta = np.linspace(lowest, 1, 200_001)[1:-1]
    area = np.cumsum(theta ** (a - 1) * (1 - theta) ** (b - 1))
    ends = np.interp([0.5, 0.975, 0.025], area / area[-1], theta)
    return 1 - ends / (1 - ends)


def test_the_trials_prior_gives_the_published_interval():
    trial = run("vaccine_trial")
    assert trial.results[1][1:] == approx([0.903, 0.976], abs=5e-4)
    assert (trial.plain, trial.weak_centre) == approx((0.95, 0.3), abs=1e-3)


def test_many_cases_bring_the_priors_together():
    trial = run("vaccine_trial")
    flat, weak, sceptic = trial.results
    assert sceptic == approx(1 - (1 - quantiles_on_a_grid(18, 172)) * 2222 / 2214, abs=1e-4)
    assert flat == approx(weak, abs=0.003)
    assert sceptic[0] < flat[0] < weak[0] and sceptic[1] > 0.8
    assert trial.sceptic_top == approx(quantiles_on_a_grid(10, 10)[2], abs=1e-4)


def test_few_cases_do_not():
    trial = run("vaccine_trial")
    assert trial.few[2] == approx(quantiles_on_a_grid(11, 19), abs=1e-4)
    assert trial.few[1] == approx(quantiles_on_a_grid(1.700102, 10), abs=1e-4)
    assert trial.few[2][1] < 0 < trial.few[1][1]
    assert trial.weights == approx([2 / 19, 2 / 3])


def test_the_sceptic_did_not_expect_the_result():
    ways = sum(comb(k + 9, 9) * comb(179 - k, 9) for k in range(9))
    assert run("vaccine_trial").conflict == approx(ways / comb(189, 19))


def test_what_each_prior_expects():
    simulated = run("vaccine_simulation")
    assert simulated.cases == run("vaccine_trial").total
    assert simulated.doubled / simulated.trials == approx(57 / 171, abs=0.015)
    ends = simulated.sceptic_low, simulated.sceptic_high
    assert ends == approx(stats.betabinom.interval(0.95, 170, 10, 10), abs=2)
    theta = special.expit(stats.norm.ppf(np.arange(0.5, 10_000) / 10_000, scale=10))
    exact = 2 * np.mean(theta**170)
    assert simulated.one_sided / simulated.trials == approx(exact, abs=0.015) and exact > 0.55


def test_exercises():
    answers = run("priors")
    assert (answers.weight, answers.after) == approx((3 / 5, 17 / 50))
    assert answers.rate_answer == approx(4 / 3)
    assert answers.flat_answer == approx(7 / 17)
    assert answers.negative == approx(erfc(170 / sqrt(2 * 8200)) / 2)
    assert answers.wall_answer == approx(quantiles_on_a_grid(9, 163, 1 / 6)[0], abs=1e-4)


def test_the_follow_up_matches_its_report():
    answers = run("priors")
    assert answers.later == approx([0.913, 0.890, 0.932], abs=1e-3)
    cost = answers.later[0] - answers.later_sceptic
    assert cost == approx(0.01, abs=0.002)
    assert run("vaccine_trial").results[1][0] - answers.later[0] > cost


def test_slips():
    answers = run("priors")
    assert (answers.data_weight, answers.before) == approx((2 / 5, 1 / 10))
    assert answers.seen != approx(answers.weight)  # or a wrong method would be marked right
    assert (answers.rate_no_prior, answers.rate_as_shape) == approx((14 / 12, 16 / 15))
    assert answers.flat_other_side == approx(10 / 17)
    assert answers.negative_sds_added == approx(erfc(170 / 100 / sqrt(2)) / 2)
    assert answers.negative_no_noise == approx(erfc(170 / 90 / sqrt(2)) / 2)
    assert answers.negative_both_tails == approx(erfc(170 / sqrt(2 * 8200)))
    assert answers.no_wall == approx(quantiles_on_a_grid(9, 163)[0], abs=1e-4)
    # The median of Beta(a, b) has odds very near (a - 1/3) / (b - 1/3).
    odds = (85.7 - 1 / 3) / (1013 - 1 / 3)
    assert answers.later_twice == approx(1 - odds * 6003 / 6247, abs=1e-4)
    assert answers.later_equal_arms == approx(1 - (77.7 - 1 / 3) / (851 - 1 / 3), abs=1e-4)


def test_the_function_to_write():
    all_cases, severe, visitors, no_data = run("write_priors").cases
    assert all_cases == approx([9 / 172, 18 / 190])
    assert severe == approx([2 / 12, 11 / 30])
    assert severe[1] - severe[0] > 4 * (all_cases[1] - all_cases[0])
    assert visitors == approx([15 / 50, 12.5 / 25, 20 / 30])
    assert no_data == approx([1 / 4])
