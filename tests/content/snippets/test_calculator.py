"""The numbers on which the calculator opens."""

from pytest import approx

from tests.running import run


def test_counts():
    opening = run("calculator_opening")
    assert opening.counts == approx((40, 10, 95, 855))
    assert (opening.true_cases, opening.false_cases, opening.positives) == approx((50, 950, 135))


def test_formula():
    opening = run("calculator_opening")
    assert (opening.true_route, opening.false_route) == approx((40 / 1000, 95 / 1000))
    assert (opening.posterior, opening.not_posterior) == approx((8 / 27, 19 / 27))


def test_odds():
    opening = run("calculator_opening")
    assert (opening.prior_odds, opening.posterior_odds) == approx((1 / 19, 8 / 19))
    assert opening.ratio == approx(8)  # above 1, so the result "supports the hypothesis"


def test_the_other_three_forms():
    opening = run("calculator_opening")
    assert opening.in_study == approx(90 / 135)
    assert opening.after_both == approx(144 / 163)  # odds of 1:19, times 8, times 18
    assert opening.causes == approx([120 / 213, 90 / 213, 3 / 213])
