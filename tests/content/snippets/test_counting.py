"""The numbers and the claims of rule/counting."""

from collections import Counter
from itertools import product

from pytest import approx

from tests.running import run


def test_the_counts():
    find = run("stone_find")
    assert (find.meteorites, find.ordinary) == approx((10, 190))
    assert (find.meteorites_kept, find.ordinary_kept) == approx((9, 19))
    assert find.posterior == approx(9 / 28)


def test_a_stone_that_fits_is_probably_ordinary_but_six_times_as_promising():
    find = run("stone_find")
    assert find.posterior == approx(1 / 3, abs=0.02)
    assert 6 < find.growth < 7
    assert (find.better_fit, find.outnumbered) == approx((9, 19))


def test_the_last_icon_array_holds_only_the_stones_that_fit():
    icons = Counter()
    for line in run("stone_icons").ax.lines:
        icons[line.get_color()] += len(line.get_xdata())
    assert icons == {"C2": 9, "C1": 19}


def test_the_areas_in_the_square_are_the_counts_over_200():
    find = run("stone_find")
    thin, wide = (block.get_width() * block.get_height() for block in run("stone_square").blocks)
    assert (thin, wide) == approx((9 / 200, 19 / 200))
    assert (find.meteorite_area, find.ordinary_area) == approx((thin, wide))
    assert find.shaded_area == approx(28 / 200)
    assert wide / thin == approx(2, abs=0.15)  # "about twice the area"


def test_the_chance_is_even_when_the_blocks_are_equal():
    values, _ = run("counting_explorer").state(run("stone_find").even_prior, 0.9, 0.1)
    counts = {"meteorites": 20, "ordinary": 180, "real": 18, "false": 18, "kept": 36}
    assert values == approx(counts | {"posterior": 0.5})


def test_equal_heights_teach_nothing():
    values, _ = run("counting_explorer").state(0.3, 0.7, 0.7)
    assert values["posterior"] == approx(0.3)


def test_every_count_in_the_explorer_is_whole():
    explorer = run("counting_explorer")
    for setting in product(*([each.start, *each.stops] for each in explorer.sliders.values())):
        values, _ = explorer.state(*setting)
        counts = values["real"], values["kept"]
        assert counts == approx([round(count) for count in counts])


def test_exercises():
    answers = run("counting")
    assert answers.case_answer == approx(1 / 4)
    assert answers.pearl_answer == approx(17 / (17 + 147))
    assert answers.left_answer == approx(1 / (1 + 171))
    assert answers.perfect_answer == approx(10 / 29)
    assert answers.wrong_answer == approx(16 / 500)
    assert answers.early_answer == approx(16 / (16 + 120))
    # Of 1,000 copies, 24 first editions have the misprint, and so must 24 of the other 960.
    assert answers.later_misprint == approx(24 / 960)


def test_slips():
    answers = run("counting")
    assert answers.case_turned_round == approx(9 / 12)
    assert answers.pearl_of_all == approx(17 / 1000)
    assert answers.left_turned_round == approx(1 / 10)


def test_the_function_to_write():
    assert run("write_counting").cases == approx([9 / 28, 12 / 36, 0.4, 1])
