"""The numbers and the claims of rule/vocabulary."""

from itertools import product

from pytest import approx

from tests.running import run


def test_the_update_table_agrees_with_the_counts():
    loaf = run("oven_loaf")
    assert loaf.baked == approx([600, 300, 100])
    assert loaf.burnt == approx([12, 21, 17])
    assert loaf.marginal_likelihood == approx(50 / 1000)
    assert loaf.posteriors == approx([12 / 50, 21 / 50, 17 / 50])
    assert loaf.factor == approx([24 / 60, 42 / 30, 34 / 10])


def test_the_bars_show_the_counts():
    widths = [bar.get_width() for bar in run("oven_counts").ax.patches]
    assert widths == approx([600, 300, 100, 12, 21, 17])


def test_prior_likelihood_and_posterior_each_favour_a_different_oven():
    heights = [[bar.get_height() for bar in ax.patches] for ax in run("oven_update").axes]
    assert ["ABC"[each.index(max(each))] for each in heights] == ["A", "C", "B"]


def test_likelihoods_are_not_a_distribution_over_the_hypotheses():
    loaf = run("oven_loaf")
    assert loaf.likelihood_sum == approx(0.26)
    assert loaf.posteriors[2] == approx(0.34)
    assert loaf.likelihood / loaf.likelihood_sum != approx(loaf.posteriors, abs=0.1)


def test_rows_add_up_to_one_and_columns_do_not():
    table = run("oven_two_ways").table
    assert table.sum(axis=1) == approx([1, 1, 1])
    assert table.sum(axis=0) == approx([0.26, 2.74])
    assert run("oven_loaf").fine_sum == approx(2.74)


def test_exercises():
    answers = run("vocabulary")
    assert answers.bus_answer == approx(12 / 15)  # of 100 days
    assert answers.parcel.posterior == approx([5 / 25, 12 / 25, 8 / 25])  # of 1,000 parcels
    assert list(answers.parcel.posterior > answers.parcel.prior) == [False, True, True]
    assert answers.halved.posterior == approx([12 / 50, 21 / 50, 17 / 50])
    assert answers.least_overlap == approx((30 - 20) / 100)  # only 20 in 100 have no phone
    assert answers.book.marginal_likelihood == approx((20 + 45) / 100)
    assert answers.book.posterior[0] == approx(20 / 65)


def test_two_matches_by_enumeration():
    matches = run("vocabulary").matches
    pairs = list(product(range(10), repeat=2))
    ways = [sum((a < tenths) != (b < tenths) for a, b in pairs) for tenths in (3, 6, 9)]
    assert matches.likelihood * 100 == approx(ways)
    assert matches.posterior[2] == approx(16 * ways[2] / (ways[0] + 3 * ways[1] + 16 * ways[2]))
    assert matches.likelihood.argmax() == 1
    assert matches.likelihood.argmin() == matches.posterior.argmax() == 2


def test_slips():
    answers = run("vocabulary")
    assert answers.bus_and_late == approx(12 / 100)
    assert answers.rail_without_prior == approx(3 / (1 + 3 + 8))
    assert answers.parcel.joint[1] == approx(12 / 1000)
    assert answers.over_old_total == approx(10.5 / 50)
    assert answers.book.joint[0] == approx(20 / 100)
    assert answers.dry_without_prior == approx(18 / (42 + 48 + 18))
    assert answers.matches.joint[2] == approx(144 / 1000)


def test_the_function_to_write():
    ovens, two, irrelevant, four = run("write_vocabulary").cases
    assert ovens == approx([12 / 50, 21 / 50, 17 / 50])
    assert two == approx([18 / 42, 24 / 42])
    assert irrelevant == approx([0.7, 0.2, 0.1])
    assert four == approx([10 / 35, 0, 15 / 35, 10 / 35])


def test_the_function_to_write_takes_counts_for_priors():
    update = run("write_vocabulary").update
    assert update([600, 300, 100], [0.02, 0.07, 0.17]) == approx([12 / 50, 21 / 50, 17 / 50])
