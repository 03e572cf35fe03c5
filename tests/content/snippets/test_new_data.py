"""The examples on data of another scale, size and number of groups."""

from math import comb

import numpy as np
import pytest
import statsmodels.api as sm
from numpy import array
from pytest import approx
from scipy import special, stats
from statsmodels.stats.proportion import power_proportions_2indep

from tests.running import run
from tests.support.adapting import assert_axes_fit_data, run_with_inputs


def integrate_pooled_rates(successes, trials, means):
    """The posterior mean rates, on a fixed fine grid over the prior's mean and 1 / sqrt(s)."""
    m = means[:, None, None]
    spreads = np.geomspace(1e-4, 1e3, 150)[:, None]
    s = spreads**-2
    logs = stats.betabinom.logpmf(successes, trials, s * m, s * (1 - m)).sum(axis=2, keepdims=True)
    weights = np.exp(logs - logs.max()) * spreads * np.gradient(means)[:, None, None]
    return (weights * (successes + s * m) / (trials + s)).sum(axis=(0, 1)) / weights.sum()


@pytest.mark.parametrize(
    ("successes", "trials"),
    [
        ([40, 38, 45, 81, 20, 12, 36, 44, 1], [1000, 1000, 1000, 2000, 500, 300, 900, 1100, 4]),
        ([90, 47, 3], [100, 50, 3]),
        ([12, 95, 0, 41], [200_000, 500_000, 3000, 100_000]),
        ([0, 10, 1, 9], [10, 10, 10, 10]),
    ],
)
def test_pooled_rates(successes, trials):
    successes, trials = array(successes), array(trials)
    script = run_with_inputs("rat_tumours", tumours=successes, rats=trials)
    expected = integrate_pooled_rates(successes, trials, special.expit(np.linspace(-13, 7, 700)))
    assert script.rates == approx(expected, rel=0.01)


def test_the_grid_finds_a_narrow_posterior_far_from_the_middle():
    def log_density(location, spread):
        return -(((location - 7e4) / 0.01) ** 2 + ((spread + 3) / 0.2) ** 2) / 2

    table = run("adaptive_grid").tabulate_posterior(log_density, (-1e6, 1e6), (-50, 50))
    locations, spreads, chances = table
    assert (chances @ locations, chances @ spreads) == approx((7e4, -3), abs=1e-5)
    assert chances @ (locations - 7e4) ** 2 == approx(0.01**2, rel=1e-3)


@pytest.mark.parametrize(("mean", "sd", "count"), [(94.5, 2, 20), (-3e-6, 1e-8, 4), (1e9, 5, 150)])
def test_the_model_check_gives_students_interval(mean, sd, count):
    x = np.random.default_rng(0).normal(mean, sd, count)
    script = run_with_inputs("newcomb_check", x=x, dfs=(4,))
    expected = stats.ttest_1samp(x, 0).confidence_interval()
    assert script.intervals[0] == approx(expected, rel=0, abs=0.04 * np.ptp(expected))
    assert script.intervals[1][0] < np.median(x) < script.intervals[1][1]


@pytest.mark.parametrize(
    ("returned", "players"),
    [([400, 520], [10_000] * 2), ([9, 0], [10, 3]), ([900, 300], [10**7, 10**7])],
)
def test_the_ab_figures_show_the_whole_posterior(returned, players):
    script = run_with_inputs("gate_curves", returned=returned, players=players)
    assert_axes_fit_data(script)
    assert script.plotted_axes[1].patches[0].get_data().values.sum() == approx(1)
    for curve in script.plotted_axes[0].lines:
        assert np.trapezoid(curve.get_ydata(), curve.get_xdata()) == approx(1, abs=0.005)


@pytest.mark.parametrize("power", [0.8, 0.9])
def test_the_planned_size_has_the_stated_power(power):
    counts = {"successes": [2000, 2100, 1900], "trials": [100_000] * 3}
    script = run_with_inputs("three_arms", **counts, margin=0.002, power=power)
    achieved = power_proportions_2indep(0.002, 0.02, script.needed).power
    assert achieved == approx(power, abs=0.002)
    assert f"{power:.0%} power" in script.printed


@pytest.mark.parametrize("successes", [[40, 44, 38], [1960, 1956, 1962]])
def test_a_tolerance_that_is_large_beside_the_rate_gives_no_verdict(successes):
    counts = {"successes": successes, "trials": [2000] * 3}
    printed = run_with_inputs("three_arms", **counts).printed
    assert "no verdict" in printed and "within tolerance" not in printed
    assert "no sample size" in printed and "trials needed" not in printed
    assert "above tolerance" in run_with_inputs("three_arms", **counts, tolerance=1e-4).printed


@pytest.mark.parametrize("unit", [1e-3, 100])
def test_the_sampler_suits_doses_in_any_unit(unit):
    dose, animals = unit * array([1, 2, 4, 8, 16]), np.full(5, 400)
    deaths = array([30, 45, 90, 240, 390])
    script = run_with_inputs("bioassay_fit", dose=dose, animals=animals, deaths=deaths)
    outcomes = np.column_stack([deaths, animals - deaths])
    fit = sm.GLM(outcomes, sm.add_constant(dose), sm.families.Binomial()).fit()
    assert script.middle == approx(-fit.params[0] / fit.params[1], rel=0.005)
    assert [script.a.std(), script.b.std()] == approx(fit.bse, rel=0.1)


def test_the_samplers_step_is_one_or_two_posterior_sds():
    ratios = run("bioassay_start").step / [1.10, 5.77]  # the sds, by quadrature
    assert all((ratios > 1) & (ratios < 2))


@pytest.mark.parametrize(
    ("incidents", "months"), [([3, 1, 4], [1, 1, 2]), (2_000_000, 2), (0, 1e7)]
)
def test_an_incident_rate(incidents, months):
    script = run_with_inputs("incident_rate", incidents=incidents, months=months)
    expected = array(stats.chi2.interval(0.95, 2 * np.sum(incidents) + 1)) / 2 / np.sum(months)
    low, _, high = script.printed.splitlines()[0].split()[-3:]
    assert [float(low), float(high)] == approx(expected, rel=0, abs=np.ptp(expected) / 100)


def test_a_rare_share_is_printed_with_enough_digits():
    printed = run_with_inputs("paris_births", girls=0, boys=999_999).printed
    assert float(printed.splitlines()[0].split()[-1]) == approx(-np.log(0.025) / 1e6, rel=0.02)


def test_a_bayes_factor_too_large_for_a_float():
    script = run_with_inputs("euro_test", heads=6000, spins=7000)
    log10_factor = 7000 * np.log10(2) - len(str(comb(7000, 6000) * 7001))
    printed = script.printed.split("flat: 10^")[1].split()[0]
    assert int(printed) == approx(log10_factor, abs=1.5) and script.chance_null == 0


def test_many_reviews_resolve_a_small_share():
    fates = {
        "positive": {"yes": 50, "no": 0, "hidden": 50},
        "other": {"yes": 0, "no": 5, "hidden": 5},
    }
    script = run_with_inputs("journal_trials", seen_yes=40, seen_no=9960, **fates)
    assert [script.low, script.high] == approx(stats.beta.interval(0.9, 41, 9961), abs=1e-4)


def test_ratings_on_a_ten_point_scale():
    stars = {"unrated": [0] * 10, "loved": [0] * 9 + [90], "hated": [90] + [0] * 9}
    script = run_with_inputs("film_ranking", stars=stars)
    assert script.mean == approx([5.5, 9.55, 1.45])
    assert_axes_fit_data(script)


def test_a_harmful_treatment_under_one_prior():
    script = run_with_inputs("vaccine_trial", cases=(299, 99), years=(1, 1), priors={"p": (1, 1)})
    assert script.results[0][0] == approx(1 - 3 * stats.f.median(600, 200))
    assert_axes_fit_data(script)


@pytest.mark.parametrize("unit", [1e-5, 1e4])
def test_a_logistic_fit_in_any_unit(unit):
    x, y = unit * np.arange(1, 9), array([1, 1, 0, 1, 0, 1, 0, 0])
    days = unit * array([2, 20])
    script = run_with_inputs("shuttle_fit", temperature=x, damaged=y, days=days)
    fit = sm.Logit(y, sm.add_constant(x / unit)).fit(disp=False)
    assert script.chances == approx(fit.predict([[1, 2], [1, 20]]), rel=1e-4)
    assert_axes_fit_data(script)


def test_a_line_over_years():
    x, y = [2019, 2020, 2021, 2022, 2023], [5e6, 4.1e6, 3.8e6, 2.5e6, 2.2e6]
    script = run_with_inputs("hubble_fit", x=x, y=y, new_x=2025)
    prediction = sm.OLS(y, sm.add_constant(x)).fit().get_prediction([1, 2025])
    assert script.new_point == approx(prediction.conf_int(obs=True)[0])


def test_a_mean_in_small_units():
    values = [3.1e-7, 2.9e-7, 3.4e-7]
    script = run_with_inputs("sleep_mean", values=values)
    expected = stats.ttest_1samp(values, 0).confidence_interval()
    assert (script.low, script.high) == approx(expected, rel=1e-6, abs=0)


def test_a_text_classifier_with_other_classes():
    mail = {"red": ["a a"], "green": ["b b"], "blue": ["c c"]}
    printed = run_with_inputs("spam_filter", mail=mail, message="a").printed
    assert "P(red | a) = 60.0%" in printed and "P(blue | a) = 20.0%" in printed


def test_one_look_at_a_rare_rate_has_the_nominal_false_alarm_rate():
    script = run_with_inputs("daily_peeking", rate=0.002, daily=20_000, days=7)
    assert script.one_look == approx(0.05, abs=0.01)


GROUPS = {
    "schools": list("ABCDE"),
    "estimates": array([5100, 5900, 4300, 5600, 8000]),
    "errors": array([200, 300, 250, 900, 400]),
}
PETS = {
    "weights": [200, 300, 400, 500, 600],
    "cats": [100, 400, 150, 10, 0],
    "dogs": [0, 20, 300, 900, 200],
    "visitor": 400,
}
OVENS = {
    "ovens": list("ABCD"),
    "prior": array([0.9, 0.05, 0.03, 0.02]),
    "likelihood": array([0.5, 0.1, 0.95, 0.2]),
}
FIGURE_INPUTS = {
    "airline_check": {"deaths": array([0, 3, 1, 0, 2, 9]), "next_deaths": 1},
    "bent_coin_grid": {"heads": 30, "tosses": 400},
    "bent_coin_summary": {"heads": 400, "tosses": 10_000},
    "bioassay_grid": {"dose": array([860, 300, 50, -730])},
    "coin_overturn": {"heads": 2},
    "coin_pseudo_counts": {"a": 300, "b": 100},
    "euro_predictions": {"heads": 4890, "spins": 10_000},
    "flap_boundary": PETS,
    "flap_costs": PETS | {"dog_cost": 3},
    "flap_counts": PETS,
    "flap_curves": PETS,
    "horse_kicks": {"seen": array([2, 9, 20, 31, 30, 25, 14, 8, 3])},
    "hubble_lines": {"x": [2019, 2020, 2021, 2022, 2023], "y": [0.5, 0.41, 0.38, 0.25, 0.22]},
    "journal_pictures": {
        "seen_yes": 300,
        "seen_no": 50,
        "other": {"yes": 5, "no": 60, "hidden": 35},
    },
    "kidney_mix": {"open_small": (9, 80), "keyhole_small": (60, 270), "open_large": (5, 200)},
    "newcomb_pictures": {"x": array([94.1, 95.2, 93.8, 94.9, 96.0, 93.0]), "dfs": (4,)},
    "oven_counts": OVENS,
    "oven_update": OVENS,
    "schools_luck": GROUPS,
    "schools_spread": GROUPS,
    "shuttle_counts": {"with_damage": [2, 5, 5, 9], "without": [8, 12, 20], "launch_day": -1},
    "sleep_curves": {"values": [310, 295, 330], "prior_mean": 250, "prior_sd": 50, "noise_sd": 20},
    "vaccine_simulation": {"cases": 12},
}


@pytest.mark.parametrize("name", FIGURE_INPUTS)
def test_a_figure_follows_its_data(name):
    assert_axes_fit_data(run_with_inputs(name, **FIGURE_INPUTS[name]))


@pytest.mark.parametrize(
    ("name", "inputs", "message"),
    [
        ("rat_tumours", {"tumours": array([0, 0]), "rats": array([5, 9])}, "improper"),
        ("rat_tumours", {"tumours": array([1, 12]), "rats": array([5, 9])}, "12 tumours in 9"),
        ("rat_tumours", {"tumours": array([1, 2])}, "tumours has 2 counts, rats 71"),
        ("newcomb_check", {"x": array([3, 3, 3])}, "3 of the 3 values in x are equal"),
        ("newcomb_check", {"x": array([3, np.nan, 4])}, "missing value at index 1"),
        ("gate_test", {"returned": [1, 2, 3], "players": [9, 9, 9]}, "2 arms, not 3"),
        ("gate_test", {"returned": [1, 2, 3]}, "differ in length"),
        ("bioassay_fit", {"deaths": array([0, 0, 5, 5]), "draws": 2000}, "R-hat is above"),
        ("bioassay_fit", {"deaths": array([0, 1, 5])}, "lengths"),
        ("daily_peeking", {"rate": 0.001}, "daily=500 and rate=0.001"),
        ("film_ranking", {"stars": {"a": [1, 2], "b": [1, 2, 3]}}, "one count for every score"),
        ("eight_schools", {"schools": ["A"]}, "schools has 1 names, not 8"),
        ("coin_mle", {"heads": 1400, "tosses": 2500}, "tosses=2500"),
        ("bent_coin_grid", {"heads": 1400, "tosses": 2500}, "2500 tosses"),
        ("sleep_known", {"values": [310, 295]}, "far outside the prior"),
        ("shuttle_flights", {"with_damage": [2, 5]}, "edges .* must cover 2 to 81"),
    ],
)
def test_unsuitable_data_is_refused_with_its_cause(name, inputs, message):
    with pytest.raises(ValueError, match=message):
        run_with_inputs(name, **inputs)
