"""The numbers and the claims of foundations/frequentist-vs-bayesian."""

from math import comb, sqrt

import numpy as np
from pytest import approx
from scipy import stats
from scipy.integrate import quad

from tests.running import run


def scipy_interval(k, n, method):
    return tuple(stats.binomtest(k, n).proportion_ci(method=method))


def test_one_data_set_both_ways():
    coin = run("spun_coin")
    assert (coin.estimate, coin.flat_map, coin.firm_map) == approx((0.8, 0.8, 18 / 30))
    assert coin.wald == approx(0.8 + 1.959964 * sqrt(0.016) * np.array([-1, 1]))
    assert coin.wald[1] > 1
    assert coin.wilson == approx(scipy_interval(8, 10, "wilson"))
    assert coin.credible == approx(stats.beta.interval(0.95, 9, 3))
    assert coin.credible == approx(coin.wilson, abs=0.01)  # "nearly agree"


def test_the_standard_error_is_the_spread_of_the_share():
    assert run("spun_coin").error == approx(stats.binom.std(10, 0.8) / 10)


def test_wilsons_ends_are_where_the_inequality_becomes_an_equation():
    coin = run("spun_coin")
    for end in coin.wilson:
        assert abs(0.8 - end) == approx(coin.z * sqrt(end * (1 - end) / 10))


def test_the_chance_that_a_computed_interval_holds_theta_depends_on_the_prior():
    coin = run("spun_coin")
    for a, inside in [(1, coin.flat_inside), (11, coin.firm_inside)]:
        assert inside == approx(quad(stats.beta(a + 8, a + 2).pdf, *coin.wilson)[0])
    assert coin.flat_inside == approx(0.95, abs=0.005)
    assert coin.firm_inside < 0.9


def test_wald_falls_short_for_a_fair_coin():
    results = run("spun_coin_results")
    assert results.good == [3, 4, 5, 6, 7]
    assert results.covered == 120 + 210 + 252 + 210 + 120
    assert results.share == 0.890625


def test_coverage():
    found = run("spun_coin_coverage")
    assert found.at_fair == approx(
        {"Wald": 0.890625, "Wilson": 1002 / 1024, "credible": 1002 / 1024}
    )
    one_to_four = sum(comb(10, k) * 0.1**k * 0.9 ** (10 - k) for k in range(1, 5))
    assert found.at_lopsided["Wald"] == approx(one_to_four)
    assert min(found.at_lopsided, key=found.at_lopsided.get) == "Wald"
    assert found.curves["Wald"].max() < 0.95  # "below the target everywhere"
    assert found.worst == approx(0.835, abs=5e-4)
    assert found.worst <= found.curves["Wilson"].min() < found.worst + 0.01
    assert found.curves["credible"][[0, -1]] == approx(0)  # "never hits"
    assert found.average["credible"] == approx(0.95)
    for name, curve in found.curves.items():
        assert found.average[name] == approx(curve.mean(), abs=0.001)
    assert found.curves["Wald"][0] < 0.6 < found.curves["Wilson"].min()  # "off the bottom"
    assert np.median(abs(found.curves["Wilson"] - found.curves["credible"])) < 0.001


def test_clopper_pearson_always_covers_and_is_wider():
    exact, wilson = (
        np.array([scipy_interval(k, 10, method) for k in range(11)])
        for method in ("exact", "wilson")
    )
    thetas = run("spun_coin_coverage").thetas[:, None]
    holds = (exact[:, 0] <= thetas) & (thetas <= exact[:, 1])
    assert np.sum(holds * stats.binom.pmf(range(11), 10, thetas), axis=1).min() >= 0.95
    assert np.all(np.diff(exact) > np.diff(wilson))


def test_explorer_draws_misses_in_proportion_to_the_coverage():
    values, marks = run("frequentist_vs_bayesian_explorer").state(0.5, 10, 1)
    assert values == approx({"wald": 912 / 1024, "wilson": 1002 / 1024, "credible": 1002 / 1024})
    rings = [len(mark.x) for mark in marks if type(mark).__name__ == "Dots"]
    assert rings == approx([30 * (1 - share) for share in values.values()], abs=1)


def test_a_strong_prior_helps_when_right_and_hurts_until_overruled_when_wrong():
    state = run("frequentist_vs_bayesian_explorer").state
    assert state(0.5, 10, 11)[0]["credible"] > 0.99
    assert state(0.1, 10, 11)[0]["credible"] < 0.01
    assert state(0.1, 200, 11)[0]["credible"] > 0.5


def test_exercises():
    answers = run("frequentist_vs_bayesian")
    assert answers.solar_wald == approx((0.1608, 0.2392), abs=1e-5)
    assert answers.solar_credible == approx(answers.solar_wald, abs=0.005)
    assert answers.at_most == approx(stats.binom.sf(0, 20, 0.02))
    assert answers.bulb_coverage == approx(stats.binom.pmf([1, 2, 3], 20, 0.02).sum())
    assert answers.some_miss == approx(stats.binom.sf(0, 20, 0.05))
    assert answers.wilson_top == approx(scipy_interval(0, 20, "wilson")[1])
    assert (answers.scale_coverage, answers.weight) == (3 / 4, 42)


def test_walds_interval_suffers_most_at_a_lopsided_rate():
    covered = run("spun_coin_coverage").at_lopsided
    assert covered["Wald"] < min(covered["Wilson"], covered["credible"])


def test_slips():
    answers = run("frequentist_vs_bayesian")
    assert answers.solar_one_error == approx(0.22)
    assert (answers.solar_margin, answers.solar_no_root) == approx((0.0392, 0.200784), abs=1e-5)
    assert (answers.no_faults, answers.faults_added) == approx((0.6676, 0.4), abs=1e-4)
    assert (answers.one_misses, answers.all_hit) == approx((0.05, 0.3585), abs=1e-4)
    assert answers.misses == approx(1)
    assert (answers.wald_top, answers.top_unsquared) == approx((0, 1.96 / 21.96), abs=1e-5)
    assert (answers.sure_if_differing, answers.share_differing) == (1, 1 / 2)


def test_the_function_to_write():
    # The counts of heads whose intervals hit were found by hand.
    assert run("write_coverage").cases == approx(
        [
            912 / 1024,
            stats.binom.pmf([1, 2, 3, 4], 10, 0.1).sum(),
            stats.binom.pmf([1, 2, 3], 20, 0.02).sum(),
            stats.binom.pmf([2, 3], 4, 0.7).sum(),
            (210 + 252 + 210) / 1024,
            1,  # five heads for certain, and an interval that is the one point 1
        ]
    )
