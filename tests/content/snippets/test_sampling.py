"""The numbers and claims of the lesson on sampling a posterior."""

import math

import numpy as np
from pytest import approx
from scipy import optimize, special, stats

from snippets.methods.sampling import effective_size, r_hat
from tests.running import run

# By quadrature. The peak is also published, in Bayesian Data Analysis, as (0.8, 7.7).
MEANS, SDS, PEAK = np.array([1.31471, 11.6356]), np.array([1.10208, 5.7731]), [0.84658, 7.74882]


def test_the_crowd_settles_on_the_posterior():
    crowd = run("walker_count")
    assert crowd.crowds[1] == approx([0, 350, 350])
    assert crowd.crowds[2] == approx([350 / 8 + 350 / 4, 350 * 5 / 8 + 350 / 2, 175])
    assert crowd.crowds[-1] == approx([100, 400, 200], abs=0.01)
    assert crowd.flows == approx(np.array([[0, 50, 50], [50, 250, 100], [50, 100, 50]]))


def test_the_ratio_of_heights_is_a_ratio_of_binomial_likelihoods():
    def likelihood(a, b):
        chances = special.expit(a + b * np.array([-0.86, -0.3, -0.05, 0.73]))
        return stats.binom.pmf([0, 1, 3, 5], 5, chances).prod()

    assert run("bioassay").chance == approx(likelihood(2, 10) / likelihood(1, 10))


def test_the_fit_passes_its_checks_and_matches_quadrature():
    fit = run("bioassay_fit")
    worth = effective_size(fit.chains)
    assert (r_hat(fit.chains) < 1.01).all() and (worth > 400).all()
    assert (abs([fit.a.mean(), fit.b.mean()] - MEANS) < 2 * SDS / np.sqrt(worth)).all()
    assert [fit.low, fit.middle, fit.high] == approx([-0.2758, -0.1117, 0.1034], abs=0.015)
    assert (fit.step > SDS).all() and (fit.step < 2 * SDS).all()


def test_the_draws_do_not_gather_at_the_peak():
    grid = run("bioassay_grid")
    assert grid.grid_means == approx(MEANS, rel=1e-3)
    assert grid.peak == approx(PEAK, rel=1e-4)
    assert grid.above_peak == approx(grid.grid[:, grid.b_grid > PEAK[1]].sum(), abs=0.04)
    assert grid.means[1] > PEAK[1] + 3


def test_good_steps_mix_and_tiny_ones_do_not():
    walk = run("bioassay_walk")
    assert walk.stays.sum() == walk.shown + 1
    assert r_hat(walk.chains[:, 50:])[1] < 1.5 and r_hat(walk.timid)[1] > 2.5
    assert walk.timid[:2, :, 1].max() < walk.timid[2:, :, 1].min()


def test_a_middling_step_is_worth_most():
    explorer = run("sampling_explorer")
    states = {size: explorer.state(size)[0] for size in explorer.sliders["size"].stops}
    moved = [state["moved"] for state in states.values()]
    assert moved == sorted(moved, reverse=True) and moved[0] > 0.95 and moved[-1] < 0.05
    assert max(states, key=lambda size: states[size]["worth"]) == 10
    assert 1 / 5 < states[10]["moved"] < 1 / 2


def test_exercises():
    answers = run("sampling_answers")
    assert answers.move_answer == approx(math.exp(-1.2)) and math.exp(answers.log_now) == 0
    assert answers.run_answer == approx(9 * 8000)
    assert answers.r_hat_answer == approx(math.sqrt(13) / 2)
    flows = run("walker_count").flows
    assert answers.arrivals == approx(flows.sum(axis=0) - flows.diagonal())
    assert answers.moves_answer == approx(150 / 400)
    assert answers.slope_answer == approx(9.98311, abs=0.4)  # by quadrature


def test_the_sleep_model_matches_its_exact_posterior():
    answers = run("sampling_answers")
    median = math.sqrt(9 * answers.gains.var(ddof=1) / stats.chi2.median(9))
    assert round(answers.sigma_answer, 1) == round(median, 1)
    assert np.round([answers.low, answers.high], 1) == approx(np.round([0.70, 2.46], 1))
    assert (r_hat(answers.sleep) < 1.01).all() and (effective_size(answers.sleep) > 400).all()


def test_slips():
    answers = run("sampling_answers")
    assert (answers.ratio_of_logs, answers.upside_down) == approx((12042 / 12054, 1))
    assert (answers.needed, answers.run_no_root, answers.run_extra) == approx((3600, 24000, 64000))
    assert (answers.r_hat_no_root, answers.r_hat_over_n) == approx((13 / 4, math.sqrt(43) / 4))
    assert run("walker_count").posterior == approx([1 / 7, 4 / 7, 2 / 7])
    peak = optimize.minimize(lambda theta: -answers.with_prior(theta), PEAK).x
    assert round(peak[1]) == round(PEAK[1])  # so one slip serves for the peak under either prior
    squares = 13.616  # of the gains' distances from their average
    assert answers.sigma_as_log == approx(math.log(squares / stats.chi2.median(9)) / 2, abs=0.02)
    assert answers.sigma_peak == approx(math.sqrt(squares / 10))


def test_the_function_to_write():
    # The ratios, round by round: 4, 1/2, 1/4; then 1/4, 1/2, 1/2, 2, twice; then 0, 1, 1/5, 1/5.
    assert run("write_sampling").cases == [[1, 1, 0], [1, 2, 0, 2], [1, 2, 0, 2], [2, 0, 0, 3]]
