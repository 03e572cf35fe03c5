"""The numbers and the claims of models/counts."""

from math import exp, factorial

import numpy as np
from pytest import approx
from scipy import stats

from tests.running import run


def test_the_horse_kicks_match_the_published_poisson_fit():
    kicks = run("horse_kicks")
    assert kicks.seen.sum() == kicks.exposure == 200 and kicks.events == 122
    assert kicks.expected / 200 == approx([0.5434, 0.3314, 0.1011, 0.0206, 0.0031], abs=6e-5)
    assert kicks.quiet_year == approx(exp(-0.61), abs=5e-4)


def test_counting_armies_agrees_with_the_curve():
    kicks = run("horse_kicks")
    by_hand = [10_000 * (m**122 / factorial(122)) * exp(-m) for m in (80, 100, 120, 140, 160)]
    assert kicks.kept == approx(by_hand)
    assert kicks.share * 10 == approx(kicks.posterior.pdf(kicks.rates), abs=0.15)
    theta = np.linspace(0.2, 1.2, 100_001)
    area = np.cumsum(theta**121.5 * np.exp(-200 * theta))
    ends = np.interp([0.025, 0.975], area / area[-1], theta)
    assert [kicks.low, kicks.high] == approx(ends, abs=1e-4)
    assert abs(ends / 0.61 - 1) == approx([0.2, 0.2], abs=0.04)  # "about a fifth"


def test_fourteen_incidents_in_twelve_months():
    rate = run("incident_rate")
    assert rate.mean == approx(14.5 / 12)
    # From a table of chi-squared, with 29 degrees of freedom.
    assert [rate.low, rate.high] == approx([16.047 / 24, 45.722 / 24], abs=1e-4)
    assert rate.bad_chance == approx(stats.nbinom.sf(2, 14.5, 12 / 13), abs=0.003)


def test_no_events_do_not_make_the_rate_zero():
    rate = run("incident_rate")
    assert rate.ceiling == approx(3.841 / 24, abs=1e-4) and round(12 * rate.ceiling) == 2
    assert exp(-12 * rate.flat_ceiling) == approx(0.05)


def test_the_best_average_ranks_last():
    films = run("film_ranking")
    assert films.mean == approx([25 / 7, 52 / 13, 518 / 117, 1346 / 303, 2556 / 588])
    assert films.average.argmax() == films.ranking[-1] == 0
    assert films.names[films.ranking[0]] == "Schindler's List"
    assert all(np.diff(films.raters) > 0) and all(np.diff(films.average - films.mean) < 0)
    first, second = films.ranking[:2]
    assert films.mean[first] - films.mean[second] < films.sd[[first, second]].min()
    scores = np.random.default_rng(0).dirichlet([1, 1, 1, 1, 3], 50_000) @ np.arange(1, 6)
    assert films.sd[0] == approx(scores.std(), rel=0.02)


def test_exercises():
    answers = run("counts")
    assert answers.quiet_answer == approx(stats.poisson.pmf(0, 2))
    assert answers.leak_answer == approx(9 / 30)
    assert (answers.new_mean, answers.old_mean) == approx((35 / 9, 234 / 55))
    assert stats.gamma.cdf(0.001, 1, scale=1 / answers.test_hours) == approx(0.95)
    assert answers.lead_mean == approx(144 / 1450) and answers.ahead > 0.999
    assert (answers.lead_low, answers.lead_high) == approx((0.0505, 0.1479), abs=1e-3)


def test_the_airline_forecasts_match_the_published_ones():
    answers = run("counts")
    assert (answers.by_year, answers.by_miles) == approx((23.8, 33.3), abs=0.1)
    assert answers.year_range == approx((15, 34), abs=1)  # published from 1,000 draws
    assert answers.mile_range == approx((22, 47), abs=1)
    assert answers.mile_range[0] == answers.next_accidents


def test_slips():
    answers = run("counts")
    quiet = answers.quiet_hour, answers.quiet_tosses, answers.some_calls
    assert quiet == approx((stats.poisson.pmf(0, 0.25), 6561 / 65536, stats.poisson.sf(0, 2)))
    leaks = answers.leak_seen, answers.leak_mode, answers.leak_as_beta
    assert leaks == approx((7 / 20, 8 / 30, 9 / (9 + 23)))
    assert (answers.new_plain, answers.old_plain) == approx((5, 219 / 50))
    assert (answers.hours_for_mean, answers.hours_rounded) == approx((1000, 3000))
    assert stats.gamma.sf(0.001, 1, scale=1 / answers.hours_other_tail) == approx(0.95)
    assert (answers.bush_share, answers.lead_of_two) == approx((728 / 1450, 144 / 1312))
    assert answers.by_miles_no_prior == approx(238 * 800 / 5716)


def test_the_function_to_write():
    cases = run("write_counts").cases
    assert cases == approx([29 / 24, 36 / 30, 3 / 12, 8 / 8])
    assert cases[0] == approx(run("incident_rate").mean)
