"""The calculator in a browser, held to the Python that the lessons use."""

import random
import re
from decimal import Decimal
from fractions import Fraction
from urllib.parse import urlencode, urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from snippets.methods.evidence import combine_evidence, natural_frequencies, probability_after
from snippets.methods.update import update_table
from tests.support.pages import LAYOUT_ERRORS

FIELDS = ("prior", "hit", "false-alarm")
NAMES = {"en": ("Prior", "Hit rate", "False-alarm rate"), "zh": ("先验", "命中率", "虚警率")}
LOWERED = str.maketrans("⁻⁰¹²³⁴⁵⁶⁷⁸⁹−", "-0123456789-", ", \u00a0()")
NEARLY_ONE = "0." + "9" * 20
ANSWER = "strong[data-slot=posterior]"
STATUS = ".calculator [role=status]"
SCALES = {"million": 6, "billion": 9, "trillion": 12, "万亿": 12, "亿": 8, "万": 4}

# Enters each case, and returns what is then on show. One call, because so many would be slow.
ENTER = """cases => cases.map(([prior, hit, falseAlarm, result]) => {
  const form = document.querySelector(".calculator");
  const values = { prior, hit, "false-alarm": falseAlarm, result };
  for (const name in values) form.elements[name].value = values[name];
  form.dispatchEvent(new Event("input"));
  const visible = (selector) =>
    [...document.querySelectorAll(`[data-for=top] ${selector}`)]
      .filter((part) => !part.closest("[hidden]"));
  const text = (node) => node.localName === "msup"
    ? `10^${node.lastChild.textContent}`
    : node.children.length ? [...node.children].map(text).join("") : node.textContent;
  return {
    numbers: [
      ...visible("[data-slot]").map((slot) => [slot.dataset.slot, slot.textContent]),
      ...visible("[data-slots]").flatMap((formula) =>
        [...formula.querySelectorAll("mrow[class]:has(mn)")].map((slot, i) =>
          [formula.dataset.slots.split(" ")[i], text(slot)])),
    ],
    facts: visible("[data-when]").map((part) => part.dataset.when),
    faults: visible("[role=status] .fault").map((fault) => fault.textContent).filter(Boolean),
  };
})"""

EDGES = [
    (prior, hit, false_alarm, result)
    for prior in ("0", "1e-300", "1/3", NEARLY_ONE, "1")
    for hit in ("0", "1e-300", "0.5", "1")
    for false_alarm in ("0", "1e-20", "0.5", NEARLY_ONE, "1")
    for result in ("positive", "negative")
]
FAULTS = [  # typed, then words from the English message and from the Chinese
    (["5", "100", "1.5"], "add the % sign", "加上 % 号"),
    (
        ["120%", "3/2", "101", "1,000,000", "100.00000000000000000001%"],
        "more than 1",
        "不能大于 1",
    ),
    (["-0.1", "−5%", "1/-2"], "negative", "负数"),
    (["1,000", "1,000%", "0,5/1,000"], "comma", "逗号"),
    (["1/0", "0/0"], "0 below the line", "分母不能为 0"),
    (["", "   "], "empty", "还没有填写"),
    (["0x10", "NaN", "Infinity", ".", "%", "1e"], "not a number", "不是一个数"),
    (["5%%", "1/2/3", "0.1.2", "1 1/20", "1½%", "5²%", "0 1"], "not a number", "不是一个数"),
    (["1 in", "1 in 2 in 3", "-1:2", "5 cm"], "not a number", "不是一个数"),
    (["千分之一百五", "分之一"], "not a number", "不是一个数"),
    (["1-5%", "1 to 5%", "百分之三四", "<1%", ">99%"], "one figure", "一个确定的数"),
    (["1 in 10.000"], "the point could mark thousands", "分不清数中的点"),
    (["0." + "1" * 5000], "too long", "太长"),
    (["1e-1000", "1e-99999999999", "1e99999999999"], "exponent", "指数"),
]


# For what the wording cannot affect.
in_english = pytest.mark.parametrize("language", ["en"])


@pytest.fixture(params=["en", "zh"])
def language(request):
    return request.param


@pytest.fixture
def calculator(visit, language):
    def open_calculator(query="", **options):
        return visit(f"{'zh/' * (language == 'zh')}calculator/{query}", **options)

    return open_calculator


def seeded_cases(count):
    rng = random.Random(1763)
    forms = [
        lambda: f"{rng.randint(1, 99)}%",
        lambda: f"{rng.uniform(0.001, 0.999):.{rng.randint(3, 9)}f}",
        lambda: f"{rng.randint(1, 6)}/{rng.randint(7, 60)}",
        lambda: f"{rng.randint(1, 9)}e-{rng.randint(1, 14)}",
        lambda: "0." + "9" * rng.randint(1, 12),
    ]
    return [
        [*(rng.choice(forms)() for _ in FIELDS), rng.choice(["positive", "negative"])]
        for _ in range(count)
    ]


def value_and_slack(shown):
    """A number as the page writes it, and half a unit in its last place."""
    shown = re.sub(r"^about |左右$", "", shown).strip()
    if rest := re.fullmatch(r"100% (?:less|减) (.+)", shown):
        value, slack = value_and_slack(rest[1])
        return 1 - value, slack
    if words := re.fullmatch(r"1 in (.+?) ?([a-z]*)|(.+?) ?([万亿]*)分之一", shown):
        size, scale = words[1] or words[3], words[2] or words[4]
        value = 1 / (value_and_slack(size)[0] * 10 ** SCALES.get(scale, 0))
        return value, value / 20
    text = re.sub(r"10(?=[⁻⁰¹²³⁴-⁹])", "10^", shown).translate(LOWERED)
    from_one, digits, power, percent = re.fullmatch(
        r"(1-)?([\d.]+?)?(?:×?10\^(-?\d+))?(%)?", re.sub(r"^(1-)?10\^", r"\g<1>1.0×10^", text)
    ).groups()
    scale = Fraction(10) ** (int(power or 0) - 2 * bool(percent))
    value = Fraction(digits) * scale
    slack = Fraction(10) ** Decimal(digits).as_tuple().exponent * scale / 2
    return 1 - value if from_one else value, slack


def check(case, shown):
    *typed, result = case
    prior, hit, false_alarm = (Fraction(t.rstrip("%")) / (100 if "%" in t else 1) for t in typed)
    if_true, if_false = (rate if result == "positive" else 1 - rate for rate in (hit, false_alarm))
    # In fractions, because the page goes on where a float rounds to 0 or 1 and Python refuses.
    true_route, false_route = prior * if_true, (1 - prior) * if_false
    if true_route + false_route == 0:
        assert set(shown["facts"]) == {"impossible"}
        with pytest.raises(ValueError):
            probability_after(prior, if_true, if_false)
        return

    posterior = true_route / (true_route + false_route)
    ordinary = all(p in (0, 1) or 1e-15 < p < 1 - 1e-15 for p in (prior, hit, false_alarm))
    if ordinary:
        slack = 1e-15 / (1 - prior or 1)  # 1 - prior magnifies the rounding of prior
        python = probability_after(prior, if_true, if_false)
        assert python == pytest.approx(float(posterior), rel=slack, abs=0)
    population, _ = value_and_slack(dict(shown["numbers"])["population"])
    probabilities = {
        "prior": prior,
        "priorPercent": prior,
        "notPrior": 1 - prior,
        "hitPercent": hit,
        "falseAlarmPercent": false_alarm,
        "ifTrue": if_true,
        "ifFalse": if_false,
        "trueRoute": true_route,
        "falseRoute": false_route,
        "posterior": posterior,
        "notPosterior": 1 - posterior,
    }
    expected = probabilities | {
        "population": population,
        "trueCases": population * prior,
        "falseCases": population * (1 - prior),
        "hits": population * prior * hit,
        "falseAlarms": population * (1 - prior) * false_alarm,
        "keptTrue": population * true_route,
        "keptFalse": population * false_route,
        "kept": population * (true_route + false_route),
    }
    if Fraction(1, 10**6) <= posterior < Fraction(1, 100):
        expected["posteriorInWords"] = posterior
    if ordinary:
        counts = natural_frequencies(float(population), prior, hit, false_alarm)
        assert (counts.hits, counts.false_alarms) == pytest.approx(
            (float(expected["hits"]), float(expected["falseAlarms"])), rel=slack
        )
    if false_route:
        expected["priorOdds"] = prior / (1 - prior)
        expected["ratio"] = if_true / if_false
        expected["posteriorOdds"] = posterior / (1 - posterior)
        verdicts = {"supports": if_true > if_false, "opposes": if_true < if_false}
        assert all((fact in shown["facts"]) == holds for fact, holds in verdicts.items())
    assert ("backwards" in shown["facts"]) == (hit < false_alarm and 0 < prior < 1)
    assert ("infiniteOdds" in shown["facts"]) == (posterior == 1)

    assert {name for name, _ in shown["numbers"]} == {*expected, "result"}
    for name, text in shown["numbers"]:
        if name == "result":
            continue
        (value, slack), truth = value_and_slack(text), expected[name]
        # Within rounding, and within 5% however small: so 0 only for 0, and 1 only for 1.
        assert abs(value - truth) <= min(slack, truth / 20), (case, name, text)
        if name in probabilities:
            assert abs(value - truth) <= (1 - truth) / 20, (case, name, text)
        if name == "posterior":
            assert ("roundedPosterior" in shown["facts"]) == (value != truth)


def test_every_number_agrees_with_python(calculator):
    cases = seeded_cases(80) + EDGES
    for case, shown in zip(cases, calculator().evaluate(ENTER, cases), strict=True):
        check(case, shown)


def test_how_results_and_populations_are_written(calculator, language):
    def one_in(english, chinese):
        return f"1 in {english}" if language == "en" else f"{chinese}分之一"

    less = {"en": "100% less ", "zh": "100% 减 "}[language]
    cases = {
        ("0.001", "0.95", "0.01", "positive"): ("8.7%", "100,000"),
        ("2%", "90%", "5%", "negative"): ("0.21%", "1,000"),
        ("1/3", "1/2", "1/4", "positive"): ("50%", "300"),
        ("0.5", "1", "0.0001", "positive"): ("99.990%", "100,000"),
        ("1e-300", "0.5", "0.5", "positive"): (one_in("10³⁰⁰", "10³⁰⁰ "), "10³⁰¹"),
        ("1e-7", "1", "1", "positive"): (one_in("10 million", "1000 万"), "10,000,000"),
        ("4e-10", "1", "1", "positive"): (one_in("2.5 billion", "25 亿"), "10,000,000,000"),
        ("0.9999999", "1", "1", "positive"): ("99.99999%", "10,000,000"),
        (NEARLY_ONE, "1", "1", "positive"): (less + one_in("10²⁰", "10²⁰ "), "10²⁰"),
        ("1e-3", "1", "0", "positive"): ("100%", "1,000"),
        ("0.5", "1", "0.5", "negative"): ("0%", "100"),
    }
    shown = [dict(state["numbers"][::-1]) for state in calculator().evaluate(ENTER, list(cases))]
    written = [(s["posterior"].replace("\u00a0", " "), s["population"]) for s in shown]
    assert written == list(cases.values())


def test_an_error_names_its_field_and_cause_and_leaves_no_result(calculator, language):
    causes = {typed: row[1 + (language == "zh")] for row in FAULTS for typed in row[0]}
    page = calculator()
    for field in range(3):
        cases = [[*["0.5"] * field, typed, *["0.5"] * (2 - field), "positive"] for typed in causes]
        for typed, shown in zip(causes, page.evaluate(ENTER, cases), strict=True):
            assert len(shown["faults"]) == 1, typed
            assert shown["faults"][0].startswith(NAMES[language][field])
            assert causes[typed] in shown["faults"][0], typed
            assert not shown["numbers"] and not shown["facts"]


def test_impossible_evidence_and_back_by_keyboard(calculator, language):
    page = calculator("?prior=0.2&hit=0&false-alarm=0")
    status = page.locator(".calculator [role=status]")
    assert {"en": "positive result is impossible", "zh": "不可能出现阳性"}[language] in (
        status.inner_text()
    )
    expect(page.locator(".cases")).to_be_hidden()
    page.locator(".calculator").get_by_role("textbox", name=NAMES[language][2]).focus()
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    assert re.search(
        {"en": "negative.* is 20%", "zh": "阴性.*率为 20%"}[language], status.inner_text()
    )
    expect(page.locator(".cases")).to_be_visible()


@in_english
def test_an_equals_sign_is_only_for_exact_numbers(calculator):
    exact = calculator("?prior=0.5&hit=0.6&false-alarm=0.2")
    assert "≈" not in exact.inner_text("[data-for=top] > [data-when=solved]")
    formula = calculator("?prior=0.5&hit=0.4&false-alarm=0.2").locator(".formula").first
    assert formula.text_content() == "2020+10≈66.7%"


@in_english
def test_the_picture_is_to_scale_but_keeps_a_hairline(calculator):
    page = calculator("?prior=1/4&hit=0.4&false-alarm=0.8&result=negative")

    def shares(part):
        whole = page.locator(f".cases svg:has(.{part})").bounding_box()
        box = page.locator(f".{part}").bounding_box()
        return pytest.approx([box[side] / whole[side] for side in ("width", "height")], abs=0.001)

    assert shares("true-kept") == [0.25, 0.6]
    assert shares("false-kept") == [0.75, 0.2]
    assert shares("true-share") == [0.5, 1]
    page.fill("[name=prior]", "1e-300")
    assert 1 < page.locator(".true-share").bounding_box()["width"] < 2


def test_the_address_shares_the_solution_in_either_language(calculator):
    page = calculator(has_touch=True)
    for field, typed in zip(FIELDS, ["２％", "9/10", "0,05"], strict=True):
        page.fill(f"[name={field}]", typed)
    page.tap("[name=result][value=negative]")
    page.wait_for_url("**result=negative")
    shared = calculator("?" + page.url.partition("?")[2])
    assert shared.input_value("[name=prior]") == "２％"
    assert shared.inner_text("article") == page.inner_text("article")
    shared.click("a.language")
    expect(shared.locator("strong[data-slot=posterior]")).to_have_text("0.21%")


@in_english
def test_markup_stays_text(calculator):
    markup = '"><b id="typed">5%</b>'
    rows = "&prior-1=1&likelihood-1=1&prior-2=1&likelihood-2=1"
    page = calculator(
        "?" + urlencode(dict.fromkeys(["prior", "result", "name-1", markup], markup)) + rows
    )
    assert markup in page.inner_text(STATUS)
    page.fill("[name=hit]", markup)
    assert page.input_value("[name=prior]") == markup
    assert page.locator("[aria-invalid=true]").count() == 2
    assert markup in page.inner_text("[data-for=hypotheses] tbody")
    assert page.locator("#typed").count() == 0


def test_without_javascript_the_same_solution_is_there(calculator):
    static, live = calculator(java_script_enabled=False), calculator()
    expect(static.locator(".needs-script")).to_be_visible()
    expect(static.locator("[name=prior]")).to_be_disabled()
    expect(live.locator(".needs-script")).to_be_hidden()
    expect(static.locator(".extra input").first).to_be_hidden()
    for part in (".calculator fieldset", STATUS, "[data-for=top] > [data-when=solved]"):
        assert static.inner_text(part) == live.inner_text(part).replace("↓ SVG\n", "")
    assert static.locator(".true-share").bounding_box()["width"] == pytest.approx(
        live.locator(".true-share").bounding_box()["width"], abs=0.1
    )


def test_awkward_numbers_fit_a_phone(calculator):
    page = calculator()
    for case in seeded_cases(12):
        page.evaluate(ENTER, [case])
        assert page.evaluate(LAYOUT_ERRORS) == [], case


@in_english
def test_a_formula_too_long_for_a_phone_scrolls_in_its_box_by_keyboard(calculator):
    page = calculator(width=280)
    page.evaluate(ENTER, [("1/7e299", "1/3", "1/7e200", "negative")])
    expect(page.locator(".formula[tabindex='0']").first).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == 280


@pytest.mark.parametrize(
    ("language", "scheme", "query"),
    [("en", "light", "?prior=5&tp=x&hit-1=2"), ("zh", "dark", "?result=negative&hit=1:99")],
)
def test_no_serious_axe_findings(calculator, scheme, query):
    found = Axe().run(calculator(query, color_scheme=scheme), context="article").response
    assert [v["id"] for v in found["violations"] if v["impact"] in ("serious", "critical")] == []


def test_a_leaflet_typed_in_its_order(calculator, language):
    page = calculator()
    names = {
        "en": ["prevalence", "sensitivity", "Specificity"],
        "zh": ["患病率", "灵敏度", "特异度"],
    }
    page.focus("[name=prior]")
    page.keyboard.press("Control+a")
    for name, typed in zip(names[language], ["2%", "90%", "95%"], strict=True):
        expect(page.locator(".calculator").get_by_role("textbox", name=name)).to_be_focused()
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    assert page.inner_text(ANSWER) == "26.9%"  # 18 of 18 + 49
    assert page.input_value("[name=false-alarm]") == "5%"
    expect(page.locator(".calculator .warning")).to_be_hidden()
    page.reload()
    assert page.inner_text(ANSWER) == "26.9%"

    page.fill("[name=false-alarm]", "95%")
    assert (page.input_value("[name=specificity]"), page.inner_text(ANSWER)) == ("5%", "1.9%")
    assert {"en": "lowers", "zh": "降低"}[language] in page.inner_text(STATUS)
    page.fill("[name=specificity]", "2/3")
    assert page.input_value("[name=false-alarm]") == "≈33.3333%"
    page.fill("[name=specificity]", "95")
    assert page.input_value("[name=false-alarm]") == ""
    assert page.inner_text(STATUS).startswith(names[language][2])


def test_the_page_says_how_it_read_a_number(calculator, language):
    page = calculator()
    for typed, english, chinese in [
        ("0.5", "Read as 50%", "即 50%"),
        ("1", "Read as 100%", "即 100%"),
        ("1‰", "Read as 0.1%, or 1 in 1,000", "即 0.1%（1,000 分之一）"),
        ("1/3", "Read as about 33.3%", "即 33.3% 左右"),
        ("1:3", "Read as odds: 25%", "按几率理解，即 25%"),
    ]:
        page.fill("[name=prior]", typed)
        assert page.inner_text("[name=prior] + small") == (
            english if language == "en" else chinese
        )
        assert bool(re.search("odds|几率", page.inner_text(STATUS))) == (":" in typed)


def test_a_patient_can_read_a_negative_result(calculator, language):
    page = calculator("?prior=1%25&hit=90%25&specificity=91%25&result=negative")
    status, bar = page.inner_text(STATUS), page.locator(".cases .ends .false").last
    assert {"en": "1 in 900", "zh": "900 分之一"}[language] in status  # 1 of 1 + 900.9
    assert re.search("NPV.*99.89%", status)
    assert re.search("(healthy|健康).*99.89%", bar.inner_text())


def test_released_addresses_open_with_the_same_answers(calculator, language):
    page = calculator("?prior=0.001&hit=0.95&false-alarm=0.01&result=positive")
    assert page.inner_text(ANSWER) == "8.7%"
    for query, answer in {
        "prior=2%25&hit=90%25&false-alarm=5%25&result=negative#odds": "0.21%",
        "prior=%EF%BC%92%EF%BC%85&hit=9%2F10&false-alarm=0%2C05&result=positive": "26.9%",
        "prior=5+%C3%97+10%E2%81%BB%C2%B2&hit=.8&false-alarm=1e-1&result=positive": "29.6%",
        "prior=1/3&hit=1/2&false-alarm=1/4": "50%",
        "prior=0.2&utm_source=mail": "66.7%",
    }.items():
        open_by_history(page, query)
        assert page.inner_text(ANSWER) == answer, query
        assert page.inner_text(".calculator .remarks") == ""


def test_an_address_that_is_unclear_says_so(calculator):
    page = calculator("?result=negative.")
    expect(page.locator(ANSWER)).to_be_hidden()
    assert re.search("Choose one|请选择", page.inner_text(STATUS))
    page.fill("[name=prior]", "0.05")
    page.reload()
    expect(page.locator(ANSWER)).to_be_hidden()
    page.check("[name=result][value=negative]")
    assert page.inner_text(ANSWER) == "1.2%"  # 10 of 10 + 855

    open_by_history(page, "specificity=0.95&false-alarm=0.95")
    expect(page.locator(ANSWER)).to_be_hidden()
    assert "100%" in page.inner_text(STATUS)
    open_by_history(page, "prior=0.2&prior=0.3&false_alarm=0.5&hit-99=1")
    assert "prior=0.3, false_alarm=0.5, hit-99=1" in page.inner_text(STATUS)


@in_english
def test_back_and_forward_show_what_the_address_holds(calculator):
    page = calculator("?prior=0.2")
    page.click("article a[href$='#chain']")
    page.fill("[name=prior]", "0.5")
    page.click("[data-for=chain] .add")
    page.go_back()
    expect(page.locator(ANSWER)).to_have_text("66.7%")
    assert page.url.endswith("?prior=0.2")
    assert page.locator("[data-for=chain] .row").count() == 2
    assert urlsplit(page.get_attribute("a.language", "href")).query == "prior=0.2"
    page.go_forward()
    expect(page.locator(ANSWER)).to_have_text("88.9%")
    assert page.locator("[data-for=chain] .row").count() == 3


def test_the_address_catches_up_when_the_browser_refuses_to_change_it(visit):
    page = visit("calculator/")
    page.evaluate("""() => {
      history.replaceState = () => {
        delete history.replaceState;
        throw new DOMException("too often", "SecurityError");
      };
    }""")
    page.fill("[name=prior]", "0.5")
    page.wait_for_url("**prior=0.5&**")


def test_late_scripts_show_no_other_answer_and_no_live_field(calculator):
    page, held = calculator(), []
    page.route("**/assets/calculator.js", lambda route: held.append(route))
    with page.expect_request("**/assets/calculator.js"):
        page.goto(page.url + "?prior=0.2", wait_until="commit")
    expect(page.locator(".loading")).to_be_visible()
    expect(page.locator(".absent").last).to_be_visible()
    assert "29.6%" not in page.inner_text("article")
    assert page.locator("article input:visible").count() == 0
    held[0].continue_()
    expect(page.locator(ANSWER)).to_have_text("66.7%")
    expect(page.locator(".loading")).to_be_hidden()


def test_a_failed_script_is_reported(browser, address, language):
    with browser.new_context() as context:  # not `visit`: the scripts that need it will throw
        page = context.new_page()
        for query in ("?prior=0.2", ""):
            page.route("**/assets/calculator.js", lambda route: route.abort())
            page.goto(f"{address}{'zh/' * (language == 'zh')}calculator/{query}")
            expect(page.locator(".calculator .failed")).to_be_visible()
            assert page.locator(ANSWER).is_visible() == (not query)
            assert page.locator("article input:enabled").count() == 0
            page.unroute_all()


def test_from_disk(calculator, site, language):
    page = calculator()
    page.goto((site / ("zh" * (language == "zh")) / "calculator/index.html").as_uri())
    page.fill("[name=prior]", "1 in 5")
    page.reload()
    assert page.inner_text(ANSWER) == "66.7%"


def open_by_history(page, query):
    """Arrive at another address as Back would: far quicker than loading the page."""
    page.evaluate(
        "query => { history.pushState(null, '', query); history.pushState(null, '', '?'); }",
        "?" + query,
    )
    page.evaluate(
        "new Promise((done) => { addEventListener('popstate', () => done()); history.back(); })"
    )


def assert_shown(page, selector, expected):
    texts = page.locator(selector).all_text_contents()
    for text, truth in zip(texts, expected, strict=True):
        value, slack = value_and_slack(re.split(", or |（", text)[0])
        assert abs(value - truth) <= min(slack, truth / 20) + 1e-15, (text, truth)


def test_the_other_forms_agree_with_python(calculator):
    page, rng = calculator(), random.Random(1812)
    for _ in range(10):
        tp, fp, fn, tn = (rng.randint(1, 10 ** rng.randint(1, 5)) for _ in range(4))
        own, prior = rng.choice(["", 0.003, 0.4]), rng.choice([1e-9, 0.002, 0.3])
        fields = {"tp": tp, "fp": fp, "fn": fn, "tn": tn, "study-prior": own, "chain-prior": prior}
        ratios = []
        for n in range(1, rng.randint(2, 7)):
            hit, false_alarm = rng.randint(1, 999) / 1000, rng.randint(1, 99) / 1000
            result = rng.choice(["positive", "negative"])
            rate = rng.choice([("false-alarm", false_alarm), ("specificity", 1 - false_alarm)])
            fields |= {f"hit-{n}": hit, f"{rate[0]}-{n}": f"{rate[1]:.3f}", f"result-{n}": result}
            ratios += [
                hit / false_alarm if result == "positive" else (1 - hit) / (1 - false_alarm)
            ]
        weights = [rng.choice([0.05, 0.5, 1, 30]) for _ in range(rng.randint(2, 7))]
        likelihoods = [rng.choice([1e-8, 0.013, 0.25, 0.9, 1]) for _ in weights]
        for n, (weight, likelihood) in enumerate(zip(weights, likelihoods, strict=True), 1):
            fields |= {f"prior-{n}": weight, f"likelihood-{n}": likelihood}
        open_by_history(page, urlencode(fields))

        share, hit, false_alarm = (tp + fn) / (tp + fp + fn + tn), tp / (tp + fn), fp / (fp + tn)
        after = [
            probability_after(own or share, hit, false_alarm),
            probability_after(own or share, 1 - hit, 1 - false_alarm),
        ]
        steps = [combine_evidence(prior, ratios[: n + 1]) for n in range(len(ratios))]
        table = update_table(weights, likelihoods)
        for form, slots in {
            "study": {"answer": after, "share": after, "specificity": [1 - false_alarm]},
            "chain": {
                "answer": steps[-1:],
                "soFar": steps,
                "ratio": [ratio for ratio in ratios for _ in range(2)],
            },
            "hypotheses": {
                "prior": table.prior,
                "product": table.joint,
                "evidence": [table.marginal_likelihood] * 2,
                "share": table.posterior,
                "answer": [table.posterior.max()] * 2,
            },
        }.items():
            for slot, expected in slots.items():
                assert_shown(page, f"[data-for={form}] [data-slot={slot}]", expected)
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_other_forms_explain_what_they_cannot_solve(calculator, language):
    page = calculator()
    proof = "hit-1=1&false-alarm-1=0&result-1=positive"
    two = "prior-1={}&likelihood-1={}&prior-2={}&likelihood-2={}".format
    for form, query, english, chinese in [
        ("study", "tp=0&fn=0", "at least one ill", "至少要有一名患者"),
        ("study", "tp=2.5", "True positives: a count", "真阳性：人数"),
        ("study", "tn=9.000", "True negatives: the point", "真阴性：分不清数中的点"),
        ("chain", "chain-prior=50/50", "Type 50% or 100%", "请写成 50% 或 100%"),
        ("study", "tn=100%", "True negatives: a count", "真阴性：人数"),
        ("study", "tp=0&fp=0", "nobody has a positive", "没有人会得到阳性"),
        ("study", "fp=0", "A count of 0", "某一格为 0"),
        ("study", "fp=855&tn=45", "lowers", "降低"),
        ("chain", proof, "is 100%", "为 100%"),
        ("chain", f"{proof}&hit-2=1&false-alarm-2=0.1&result-2=negative", "test 2 is", "第 2 次"),
        ("chain", f"{proof}&hit-2=90", "Test 2, Hit rate: ", "第 2 次检测，命中率："),
        ("chain", "hit-1=0.9&false-alarm-1=0.95&result-1=positive", "lowers", "降低"),
        ("hypotheses", two(0, 1, 0, 1), "above 0", "大于 0"),
        ("hypotheses", two(1, 0, 0, 1), "impossible", "不可能"),
        ("hypotheses", two(0.4, 1, 0.5, 1), "add up to 0.9", "之和为 0.9"),
        ("hypotheses", two(0.2, 1, 0.8, 0.25), "1 and Hypothesis 2 tie", "并列"),
    ]:
        open_by_history(page, query)
        said = page.inner_text(f"[data-for={form}] [role=status]")
        assert (english if language == "en" else chinese) in said, query


def test_rows_are_added_removed_and_shared(calculator):
    page = calculator()
    chain, table = page.locator("[data-for=chain]"), page.locator("[data-for=hypotheses]")
    table.locator(".add").click()
    for typed in ("Covid", "1 in 4", "80%"):
        page.keyboard.type(typed)
        page.keyboard.press("Tab")
    table.locator(".remove").first.click()
    assert re.search("Covid.*68.3%", table.get_by_role("status").inner_text())  # 0.2 of 0.293
    chain.locator(".add").click()  # repeats the second test
    page.check("[name=result-3][value=negative]")
    chain.locator(".remove").first.click()
    assert "9.1%" in chain.locator("strong").inner_text()  # odds of 1:19, times 18, times 2/19

    shared = calculator("?" + page.url.partition("?")[2])
    expect(shared.locator("#chain")).to_be_in_viewport()
    assert shared.inner_text("article") == page.inner_text("article")


@in_english
def test_a_studys_rates_go_on_to_the_first_form(calculator):
    page = calculator("?tp=18&fp=5&fn=2&tn=95")
    expect(page.locator("#study")).to_be_in_viewport()
    page.fill("[name=study-prior]", "2%")
    page.click(".hand-over")
    expect(page.locator(ANSWER)).to_have_text("26.9%")
    assert page.input_value("[name=specificity]") == "95/100"
    assert page.input_value("[name=tp]") == "18"


@in_english
@pytest.mark.parametrize("edits_study_last", [False, True])
def test_the_studys_link_keeps_the_other_forms(calculator, edits_study_last):
    page = calculator("?chain-prior=7%25")
    page.click("[data-for=chain] .add")
    values = {"tp": "18", "hit-3": "77%", "name-2": "Measles", "prior-2": "1 in 9"}
    for name in reversed(values) if edits_study_last else values:
        page.fill(f"[name={name}]", values[name])
    with page.expect_navigation():
        page.click(".hand-over")
    expect(page.locator("[name=hit]")).to_have_value(re.compile("^18/"))
    for name, value in (values | {"chain-prior": "7%"}).items():
        assert page.input_value(f"[name={name}]") == value
