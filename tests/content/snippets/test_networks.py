"""The numbers and the claims of rule/networks."""

from pytest import approx

from snippets.methods.network import query
from tests.running import run


def test_seeing_gives_back_charigs_published_totals():
    stones = run("kidney_stones")
    assert (stones.open_all, stones.keyhole_all) == ([273, 350], [289, 350])
    assert (stones.see_open, stones.see_keyhole) == approx((273 / 350, 289 / 350))
    assert (stones.large_if_open, stones.large_if_keyhole) == approx((263 / 350, 80 / 350))
    assert stones.one_world == approx(192 / 700)


def test_open_surgery_wins_for_each_size_and_when_done_but_loses_when_seen():
    stones = run("kidney_stones")
    assert stones.small_rates[0] > stones.small_rates[1]
    assert stones.large_rates[0] > stones.large_rates[1]
    assert stones.see_open < stones.see_keyhole
    assert stones.do_open == approx((343 * 192 / 263 + 357 * 81 / 87) / 700)
    assert stones.do_keyhole == approx((343 * 55 / 80 + 357 * 234 / 270) / 700)
    assert stones.do_open > stones.do_keyhole


def test_the_dots_show_the_overall_rates():
    assert {"78%", "83%"} <= {text.get_text() for text in run("kidney_mix").ax.texts}


def test_the_pictures_have_the_arrows_of_the_networks():
    pictures = run("network_arrows")
    for arrows, network in [
        (pictures.kidney_arrows, run("kidney_stones").network),
        (pictures.house_arrows, run("burglary").house),
    ]:
        drawn = {(cause.split()[0], effect.split()[0]) for cause, effect in arrows}
        assert drawn == {(p, name) for name, (parents, _) in network.items() for p in parents}


def test_the_melons_picture_shows_the_clues_of_the_lesson_on_odds():
    assert set(run("network_arrows").melon) == {"ripe", *run("melon_clues").clues}


def test_independent_causes_do_not_stay_independent():
    night = run("burglary")
    assert query(night.house, "burglary", {"earthquake": True}) == approx(0.001)
    assert night.counts == approx([2, 998, 1998, 997_002])
    assert night.alarms == approx([1.9, 938.12, 579.42, 997.002])
    assert night.if_alarm == approx(940.02 / 2516.442)
    assert night.if_both == approx(1.9 / 581.32)


def test_explorer():
    state = run("networks_explorer").state
    usual, deaf, shaky = (
        state(0.001, *setting)[0] for setting in [(0.002, 0.29), (0.002, 0.001), (0.2, 0.29)]
    )
    assert usual == approx({"alarm": 0.373551, "both": 0.00326842}, rel=1e-5)
    assert deaf["both"] == approx(deaf["alarm"], abs=0.005)  # "nearly equal"
    assert shaky["both"] == approx(usual["both"])  # "moves only the middle bar"
    assert shaky["alarm"] < usual["alarm"]


def test_exercises():
    answers, hospital, stones = run("networks"), run("networks_hospital"), run("kidney_stones")
    assert answers.calm_answer == approx(940 / (940 + 999))
    assert (answers.needed, answers.worlds) == (21, 2048)
    assert (answers.both, answers.only_one, answers.school_answer) == approx((40, 160, 0.2))
    assert (answers.fed, answers.unfed) == approx((0.62, 0.38))
    assert (answers.rain_on, answers.rain_off) == approx((0.09, 0.41))
    assert (answers.if_wet, answers.lawn_answer) == approx((0.4298, 0.1945), abs=5e-5)  # Murphy
    large, small = 4 / 343, 1 / 357  # reweight Charig's patients
    assert hospital.seen == approx(
        [
            (192 * large + 81 * small) / (263 * large + 87 * small),
            (55 * large + 234 * small) / (80 * large + 270 * small),
        ]
    )
    assert hospital.done == approx([(4 * 192 / 263 + 81 / 87) / 5, (4 * 55 / 80 + 234 / 270) / 5])
    assert hospital.seen[0] < hospital.seen[1] < stones.see_keyhole
    assert hospital.seen[0] < stones.see_open
    assert answers.calls_answer == approx(0.284, abs=5e-4)  # Russell and Norvig
    rings = 2516.442 * 0.9 * 0.7
    assert answers.alarm_if_calls == approx(rings / (rings + 997_483.558 * 0.05 * 0.01))


def test_slips():
    answers = run("networks")
    assert (answers.one_each, answers.no_cause) == (11, 20)
    assert (answers.of_applicants, answers.of_pupils) == approx((40 / 1000, 40 / 360))
    assert (answers.tall_only, answers.old_heights) == approx((0.56, (0.7 + 0.3) / 2))
    assert answers.if_rain == approx(9 / 50)
    assert answers.no_clouds == approx(297 / (297 + 630))  # the sprinkler runs on 3 days in 10


def test_the_function_to_write():
    stones, by_lot, three = run("write_networks").cases
    lesson = run("kidney_stones")
    assert stones == approx([273 / 350, lesson.do_open], abs=5e-4)
    assert by_lot == approx([0.8, 0.8])
    assert three == approx([(45 + 90 + 60) / (50 + 150 + 200), 0.69])
