"""The picture on the home page."""

from pytest import approx

from tests.running import run


def test_the_dots_agree_with_the_numbers():
    morning = run("dark_morning")
    assert (morning.prior, morning.posterior) == approx((1 / 5, 2 / 3))
    assert morning.is_dark.sum() == 24
    assert (morning.is_dark & morning.is_wet).sum() == 16
