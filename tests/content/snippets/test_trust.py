"""The numbers and the claims of rule/trust."""

from pytest import approx

from tests.running import run


def test_car_alarm():
    alarm = run("car_alarm")
    assert alarm.counts == approx(
        {"hits": 95, "misses": 5, "false_alarms": 999, "correct_rejections": 98_901}
    )
    assert alarm.posterior == approx(95 / (95 + 999))
    assert alarm.growth == approx(86.837, abs=1e-3)


def test_more_than_nine_alarms_in_ten_are_false():
    assert 1 - run("car_alarm").posterior > 0.9


def test_the_tree_shows_the_counts():
    labels = {text.get_text() for text in run("alarm_tree").ax.texts}
    assert {"100,000", "100", "99,900", "5", "95", "999", "98,901"} <= labels
    assert {"prior 0.1%", "99.9%", "95%", "1%"} <= labels


def test_fewer_false_alarms_help_more_than_more_hits():
    trust = run("alarm_trust")
    assert trust.never_misses == approx(100 / 1099)
    assert trust.with_fewer == approx(950 / (950 + 999))


def test_the_alarm_breaks_even_about_where_false_alarms_are_as_rare_as_break_ins():
    trust = run("alarm_trust")
    first = next(n for n, p in zip(trust.one_in, trust.curve, strict=True) if p > 0.5)
    assert trust.as_rare == approx(99_900 / 100)
    assert first == approx(trust.as_rare, rel=0.2)


def test_strong_evidence_overcomes_a_small_prior():
    assert run("alarm_trust").with_rare == approx(0.998950, abs=1e-6)


def test_no_false_alarms_gives_one_and_not_zero():
    assert run("alarm_trust").with_none == 1


def test_screening_uses_the_prevalence_as_its_prior_and_not_the_false_alarm_rate():
    screening = run("screening_test")
    assert [round(n) for n in screening.counts] == [9, 1, 89, 901]  # as Gigerenzer counts
    assert screening.if_positive == approx(90 / (90 + 891))
    assert screening.if_negative == approx(10 / (10 + 9009))


def test_the_hit_rate_changes_with_the_patients():
    dipstick = run("dipstick")
    assert sum(dipstick.patients) == 366  # the study's total
    assert (dipstick.borrowed, dipstick.own) == approx((16 / 656, 88 / 728))
    assert round(dipstick.own / dipstick.borrowed) == 5  # "about five times"


def test_explorer():
    values, _ = run("trust_explorer").state(0.1, 0.5, 0.01)
    counts = {"break_ins": 10_000, "real": 5000, "false": 900, "alarms": 5900}
    assert values == approx(counts | {"posterior": 50 / 59})


def test_exercises():
    answers = run("trust")
    assert answers.card_answer == approx(800 / (800 + 1996))
    assert answers.card_answer < 0.5  # "most flagged payments are honest"
    assert answers.dog_answer == approx(3 / (3 + 56))
    assert answers.weld_now == approx(80 / (80 + 396))
    assert answers.weld_a == approx(99 / (99 + 396))
    assert answers.weld_b == approx(80 / (80 + 198))
    assert answers.better_hit / answers.weld_hit == approx(1.25, abs=0.02)  # "about a quarter"
    real, false = 0.02 * 0.9, 0.98 * answers.pager_answer
    assert real / (real + false) == approx(0.75)
    assert answers.pager_answer < answers.outage_prior  # "less often than the service fails"


def test_slips():
    answers = run("trust")
    assert answers.honest_passed == approx(996 / 1000)
    assert answers.rate_as_prior == approx(1600 / (1600 + 1992))  # as if 2,000 were frauds
    assert (answers.fox_if_bark, answers.no_fox_if_bark) == approx((27 / 41, 14 / 41))
    assert answers.false_share == approx(1 / 4)
    assert answers.share_of_real == approx(180 / 4 / 9800)  # of 10,000 checks
    assert answers.share_of_checks == approx(180 / 3 / 10_000)
    assert run("dipstick").half_turned == approx(88 / (88 + 160))


def test_the_function_to_write():
    assert run("write_trust").cases == approx([90 / 981, 10 / 9019, 12 / (12 + 57), 1, 0])
