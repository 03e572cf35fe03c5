"""The numbers and the claims of estimation/posterior."""

from fractions import Fraction
from math import comb

import numpy as np
import pytest
from pytest import approx
from scipy.integrate import quad

from tests.running import run


def area_below(x, a, b):
    """Beta(a, b) is the a-th smallest of a + b - 1 uniform draws."""
    n = a + b - 1
    return sum(comb(n, j) * x**j * (1 - x) ** (n - j) for j in range(a, n + 1))


def average(function, successes, failures):
    """The posterior mean of a function of theta, from a flat prior, by quadrature."""

    def likelihood(theta):
        return theta**successes * (1 - theta) ** failures

    return quad(lambda t: function(t) * likelihood(t), 0, 1)[0] / quad(likelihood, 0, 1)[0]


def test_counting_five_kinds_of_coin():
    count = run("bent_coin_count")
    weights = np.array([3**6, 3**7 * 7**3, 5**10, 7**7 * 3**3, 9**7])
    assert (count.places, count.picks, count.repeats, count.orders) == ([10, 9, 8], 720, 6, 120)
    assert count.kept == approx(120 * weights / 100_000, abs=0.5)
    assert count.share == approx(weights / weights.sum(), abs=1e-4)
    assert count.kinds[count.share.argmax()] == 0.7
    assert count.share[2] == approx(0.25, abs=0.02)  # "about a quarter"


def test_finer_grids_close_in_on_the_exact_mean():
    on_grid = run("bent_coin_grid").on_grid
    errors = [abs(np.dot(*on_grid(slices)) - 2 / 3) for slices in (5, 20, 1000)]
    assert errors == sorted(errors, reverse=True)
    assert errors[-1] < 1e-9
    assert on_grid(5)[1] == approx(run("bent_coin_count").share, abs=1e-4)


def test_the_exact_posterior():
    coin = run("bent_coin")
    assert (coin.new_a, coin.new_b, coin.constant) == approx((8, 4, 1320))
    assert coin.favours_heads == approx(1816 / 2048)
    assert area_below(coin.low, 8, 4) == approx(0.025)
    assert area_below(coin.high, 8, 4) == approx(0.975)
    assert coin.high - coin.low == approx(0.5, abs=0.01)  # "half of all the possible values"


def test_a_density_exceeds_one_while_its_areas_are_probabilities():
    coin = run("bent_coin")
    assert coin.peak == approx(1320 * 0.7**7 * 0.3**3)
    assert coin.peak > 1
    strip = area_below(0.705, 8, 4) - area_below(0.695, 8, 4)
    assert coin.in_strip == approx(strip, rel=1e-3)


def test_map_is_not_the_mean_and_the_mean_predicts_the_next_toss():
    coin = run("bent_coin")
    assert coin.mode == approx(0.7)
    assert coin.mean == approx(average(lambda t: t, 7, 3))
    assert coin.next_head == Fraction(2, 3)


def test_the_figure_names_each_summary():
    labels = {text.get_text() for text in run("bent_coin_summary").ax.texts}
    assert labels == {"mode 0.700", "mean 0.667", "95%", "2.5%"}


def test_priors_disagree_on_little_data_and_agree_on_more():
    priors = run("bent_coin_priors")
    assert priors.few == approx([1 - area_below(0.5, *ab) for ab in [(8, 4), (18, 14), (9, 11)]])
    assert priors.many[2] == approx(1 - area_below(0.5, 72, 38))
    assert min(priors.few) < 0.5 < max(priors.few)
    assert min(priors.many) > 0.999


def test_explorer():
    values, _ = run("posterior_explorer").state(20, 0.3, 5)
    assert (values["heads"], values["mean"]) == approx((6, 11 / 30))
    assert area_below(values["low"], 11, 19) == approx(0.025)
    assert area_below(values["high"], 11, 19) == approx(0.975)


@pytest.mark.parametrize("tosses", [10, 100])
def test_four_times_the_data_about_halves_the_width(tosses):
    state = run("posterior_explorer").state
    before, after = (state(n, 0.7, 1)[0]["width"] for n in (tosses, 4 * tosses))
    assert after / before == approx(0.5, abs=0.06)


def test_bayess_table_makes_every_count_equally_likely():
    table = run("bayes_table")
    assert table.shares == approx([1 / 11] * 11, abs=0.006)
    assert np.sum(table.x < table.theta) == 7
    assert quad(lambda t: t**7 * (1 - t) ** 3, 0, 1)[0] == approx(1 / (table.balls * 120))


def test_laplaces_births():
    births = run("paris_births")
    assert births.half_or_more == approx(1.15e-42, rel=0.005, abs=0)  # as he published
    assert (births.low, births.high) == approx((0.488897, 0.491686), abs=1e-6)


def test_grid_growth():
    growth = run("grid_growth")
    assert (growth.for_two, growth.points) == (10_000, 1e20)
    assert growth.years == approx(1e11 / 31_557_600)


def test_exercises():
    answers = run("posterior")
    assert answers.claw_posterior == approx([3 / 20, 8 / 20, 9 / 20])
    assert answers.claw_answer == approx(23 / 40)
    assert answers.rocket_answer == approx(average(lambda t: 1 - t, 12, 0))
    assert [area_below(end, 31, 71) for end in answers.small] == approx([0.025, 0.975])
    assert [area_below(end, 121, 281) for end in answers.large] == approx([0.025, 0.975])
    assert answers.large_width == approx(answers.small_width / 2, abs=0.002)
    assert answers.both == approx(average(lambda t: t**2, 3, 1))
    assert answers.both == approx(float(answers.first * answers.second))
    assert answers.squared == approx(4 / 9)
    assert answers.lottery_answer == approx(area_below(11 / 12, 11, 2) - area_below(0.9, 11, 2))
    assert answers.least < Fraction(10, 11) < answers.most  # "holds the mode"
    assert area_below(answers.jar_answer, 1, 30) == approx(0.95)


def test_slips():
    answers = run("posterior")
    assert (answers.claw_mode, answers.claw_succession) == approx((3 / 4, 3 / 5))
    assert answers.claw_unscaled == approx((3 + 16 + 27) / 256)
    assert answers.rocket_mode == 0
    assert (answers.rocket_flies, answers.rocket_one_more) == approx((13 / 14, 1 / 13))
    assert (answers.quartered, answers.share_squared) == approx((0.045, 9 / 16))
    assert answers.no_prior == approx((11 / 12) ** 10 - (9 / 10) ** 10)
    assert area_below(answers.jar_no_prior, 1, 29) == approx(0.95)
    assert area_below(answers.jar_other_tail, 1, 30) == approx(0.05)
    assert area_below(answers.jar_two_tails, 1, 30) == approx(0.975)


def test_the_function_to_write():
    table, lopsided, no_heads, no_tosses = run("write_posterior").cases
    joint = np.array([tenths**7 * (10 - tenths) ** 3 for tenths in (1, 3, 5, 7, 9)])
    assert table == approx(joint / joint.sum())
    assert table == approx(run("bent_coin_count").share, abs=1e-4)  # which counts whole coins
    assert lopsided == approx([1 / 2, 1 / 2])  # 3 to 1, times 3 to 9
    assert no_heads == approx([0, 25 / 44, 18 / 44, 1 / 44])
    assert no_tosses == approx([1 / 8, 2 / 8, 5 / 8])
