"""The numbers and claims of the lesson on hierarchical models."""

import numpy as np
from pytest import approx
from scipy import stats

from tests.running import run

Y = np.array([28, 8, -3, 7, -1, 1, 18, 12])
SIGMA = np.array([15, 10, 16, 11, 9, 11, 10, 18])


def by_brute_force(y, sigma, taus):
    """The posterior of tau and the groups' means, from a grid over mu as well."""
    mu = y.mean() + np.ptp(y) * np.linspace(-4, 4, 401)[:, None, None]
    tau = np.asarray(taus, float)[:, None]
    weights = stats.norm.pdf(y, mu, np.hypot(sigma, tau)).prod(axis=2)
    weights /= weights.sum()
    theta = (y / sigma**2 + mu / tau**2) / (1 / sigma**2 + 1 / tau**2)
    return weights.sum(axis=0), np.einsum("ij,ijk->k", weights, theta)


def test_eight_schools():
    schools = run("eight_schools")
    stan = [11.42, 7.96, 6.16, 7.71, 5.15, 6.22, 10.72, 8.48]
    assert schools.means == approx(stan, abs=0.1)
    assert schools.sds[0] == approx(8.34142, abs=1e-4)  # by quadrature
    assert (schools.sds < SIGMA).all()
    second, first = np.sort(schools.means)[-2:]
    assert first == schools.means[0] and first - second < schools.sds[0] / 5
    assert (Y < 0).sum() == 2 and (schools.means / schools.sds > 0.7).all()


def test_luck_gives_such_a_winner_one_time_in_three():
    luck = run("schools_luck")
    assert (luck.pooled, luck.pooled_error) == approx((7.7, 4.1), abs=0.05)  # as published
    exact = 1 - stats.norm.cdf(28, luck.pooled, SIGMA).prod()
    assert luck.as_high / luck.repeats == approx(exact, abs=0.03)
    assert exact == approx(1 / 3, abs=0.04)
    assert (abs(Y - luck.pooled) < SIGMA).sum() > 4
    assert np.sum(((Y - luck.pooled) / SIGMA) ** 2) < 7


def test_five_slices():
    spread = run("schools_spread")
    chances, means = by_brute_force(Y, SIGMA, [3, 9, 15, 21, 27])
    assert spread.chances == approx(chances) and spread.rough == approx(means[0])
    assert spread.pulls[1] == approx(225 / 306)
    assert spread.curve.argmax() == 0
    assert spread.curve[spread.tau == 10] > spread.curve[0] / 3
    assert spread.curve[spread.tau > 20].sum() < 0.05 * spread.curve.sum()


def test_the_slider_runs_from_complete_pooling_to_none():
    state = run("hierarchies_explorer").state
    assert state(0, 1)[0] == approx({"pull": 1, "best": 7.68562}, abs=1e-5)
    assert state(100, 25)[0]["best"] == approx(28, abs=0.05)
    assert state(9, 4)[0]["best"] == approx(by_brute_force(Y, SIGMA / 2, [9])[1][0])


def test_rat_tumours():
    rats = run("rat_tumours")
    assert (rats.experiments, rats.tumours.sum(), rats.rats.sum()) == (71, 267, 1739)
    # From a fine grid over log(a / b) and log(a + b), as in Bayesian Data Analysis.
    found = rats.rates[0], rats.rates[-1], rats.typical
    assert found == approx((0.0635696, 0.210857, 0.144297), abs=1e-5)
    assert (4 / 14 - rats.rates[-1]) / (4 / 14 - rats.typical) == approx(0.5, abs=0.05)


def test_exercises():
    answers = run("hierarchies")
    assert answers.wait_answer == approx((20 / 16 + 10 / 4) / (1 / 16 + 1 / 4))
    assert answers.busy_answer == approx((14 + 10 / 4) / (1 + 1 / 4))
    assert answers.busy_answer > answers.wait_answer
    assert (answers.true_sd, answers.noise_pull) == approx((5, 144 / 169))

    taus = np.arange(0.25, 80, 0.5)
    chances, means = by_brute_force(Y, SIGMA / 2, taus)
    assert answers.larger_answer == approx(means[0], abs=1e-3)
    assert chances @ taus > by_brute_force(Y, SIGMA, taus)[0] @ taus

    _, means = by_brute_force(answers.shares, answers.share_errors, taus / 250)
    assert answers.flippers == approx(means, abs=1e-5)
    assert answers.flips.max() <= answers.most_flips
    assert answers.share_sd > 2 * answers.share_errors.max()


def test_slips():
    answers = run("hierarchies")
    assert (answers.wait_swapped, answers.wait_by_sd) == approx((18, 40 / 3))
    assert answers.busy_same_pull == approx(10.8)
    assert (answers.sds_subtracted, answers.true_variance) == approx((1, 25))
    _, means = by_brute_force(Y, SIGMA / 4, np.arange(0.25, 80, 0.5))
    assert answers.larger_quartered == approx(means[0], abs=1e-3)
    assert (answers.shares[-1], answers.all_flips) == approx((1682 / 2800, 8966 / 17042))
    assert run("rat_tumours").own[0] == 0


def test_the_function_to_write():
    schools, branches, complete, equal_errors = run("write_hierarchies").cases
    assert schools == approx(by_brute_force(Y[:3], SIGMA[:3], [9])[1], abs=1e-4)
    assert branches == approx([20 - 0.8 * 4.8, 14 + 0.2 * 1.2])  # mu is 15.2
    assert complete == approx([10.5 / 2.25] * 3)
    assert equal_errors == approx([1 + 5 * 9 / 25, 6, 11 - 5 * 9 / 25])
