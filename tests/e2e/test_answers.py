"""The boxes that check the answer to an exercise."""

from fractions import Fraction

import pytest
from playwright.sync_api import expect

from bayes_site.errors import BuildError
from bayes_site.markdown.exercises import render_answer_form
from bayes_site.project import Project
from tests.running import ROOT, run
from tests.support.pages import LESSONS, load_project_languages, read_article

# Gives the page's first box the data of another, and returns its verdict on each answer.
TRY = """([markup, answers]) => {
  const form = document.querySelector(".answer");
  const other = new DOMParser().parseFromString(markup, "text/html").forms[0];
  delete form.dataset.percent;
  Object.assign(form.dataset, other.dataset);
  form.querySelectorAll(".slip").forEach((slip) => slip.remove());
  return answers.map((answer) => {
    form.querySelector("input").value = answer;
    form.requestSubmit();
    return form.querySelector("output").className;
  });
}"""

BOXES = [  # the answer, its format, what is right, and what is not
    (
        95 / 1094,
        ".1%",
        ["8.7", "8.7%", "0.087", "8,7", "８。７％", "8.684", "8.69", "95/1094", "95/1,094"],
        ["8.6", "8.8", "0.086", "0.088", "0.087%", "0.87", "87", "-8.7", "87/10"],
    ),
    (0.005, ".1%", ["0.5", "0.5%", "0.005", "1/200"], ["1/2", "50", "50%", "0.05"]),
    (0.5, ".0%", ["50", "0.5", "1/2"], ["0.5%", "49", "51", "1/200"]),
    (1.5, ".0%", ["150", "3/2"], ["1.5"]),
    (0.08649, ".1%", ["8.6", "8.65", "8.649"], ["8.7", "8.66"]),
    (0.0003, ".1%", ["0.03", "0.0003"], ["0", "0.04"]),
    (0.9996, ".1%", ["99.96"], ["1", "99.97"]),
    (Fraction(1, 8), ".2f", ["0.13", "0.12", "0.125", "1/8", "12.5%"], ["0.11", "0.14", "0.116"]),
    (0.35 - 0.1 - 0.1, ".1f", ["0.2", "0.15"], ["0.3", "15"]),  # as a float, just under 0.15
    (-2.3026, ".2f", ["-2.30", "−2.3", "－２．３０"], ["2.30", "-2.31", "-2.29"]),
    (1094, ".0f", ["1094", "1,094", "1 094", "1094.0"], ["1093", "1,095", "1.094", "1093.6"]),
    (
        31.2,
        ".1f",
        ["31.2 cm", "31.2厘米", "≈31.2", "about 31.2 cm", "约31.2", "31.2 cm²"],
        ["32 cm"],
    ),
    (
        3,
        ".0f",
        ["3 times", "3倍", "三倍", "3×", "3:1", "$3", "3千克", "3 a day"],
        ["3 million", "3万"],
    ),
    (
        0.25,
        ".2f",
        ["¼", "9 of 36", "9 of 36 rolls", "1 time in 4", "四分之一", "1:4"],
        ["¾", "9 of 35"],
    ),
    (
        0.25,
        ".0%",
        ["25 percent", "25% chance", "p = 25%", "P(H | E) ≈ .25", "百分之二十五", "¼", "1:3"],
        ["1:4", "25‰"],
    ),
    (86.837, ".0f", ["87", "86.8"], ["86", "88"]),
    (2**53 + 2, ".0f", [str(2**53 + 2)], [str(2**53 + 1)]),
]


@pytest.fixture(params=["en", "zh"])
def language(request):
    return request.param


@pytest.fixture
def lesson(visit, language):
    return lambda **options: visit(f"{'zh/' * (language == 'zh')}rule/trust/", **options)


def box(value, spec, slips=()):
    slips = [(slip, f"<a href>{slip}</a>") for slip in slips]
    return render_answer_form(
        "a.b", value, spec, slips, load_project_languages(Project(ROOT))[0].messages
    )


def test_a_reader_tries_until_right(lesson, language):
    form = lesson().locator(".answer").first
    field, output = form.get_by_role("textbox"), form.get_by_role("status")
    field.fill("80")
    field.press("Enter")
    expect(output).to_contain_text({"en": "✗ Not yet", "zh": "✗ 还不对"}[language])
    field.fill("800/2796")
    assert form.locator("output").text_content() == ""  # the verdict was on other text
    form.get_by_role("button").click()
    expect(output).to_have_text({"en": "✓ Right: 28.6%.", "zh": "✓ 答对了：28.6%。"}[language])


def test_each_box_takes_pythons_answer_and_not_its_neighbour(lesson):
    trust = run("trust")
    answers = [(trust.card_answer, 1), (trust.dog_answer, 1), (trust.weld_b, 1)]
    answers += [(trust.pager_answer, 2), (run("dipstick").own, 1)]
    for form, (answer, positions) in zip(lesson().locator(".answer").all(), answers, strict=True):
        for step, mark in [(-1, "✗"), (0, "✓"), (1, "✗")]:
            form.locator("input").fill(f"{100 * answer + step / 10**positions:.{positions}f}")
            form.locator("input").press("Enter")
            assert form.locator("output").text_content().startswith(mark)


def test_precision_percentages_and_ties(lesson):
    page = lesson()
    for value, spec, right, wrong in BOXES:
        marks = page.evaluate(TRY, [box(value, spec), right + wrong])
        expected = dict.fromkeys(right, "right") | dict.fromkeys(wrong, "wrong")
        assert dict(zip(right + wrong, marks, strict=True)) == expected, (value, spec)


def test_a_right_answer_with_too_few_places_is_not_called_wrong(lesson):
    page = lesson()
    for value, spec, short, wrong in [
        (
            95 / 1094,
            ".1%",
            ["9", "9%", "0.09", "９％", "9e-2"],
            ["9.0", "0.090", "8", "9/100", "0"],
        ),
        (0.55769, ".3f", ["0.56", "0.6", "0,56", "56%"], ["0.55", "0.560", "1", "0.5"]),
        (0.9996, ".1%", ["100"], ["1", "99.9"]),
        (31.2, ".1f", ["31", "31 cm"], ["30", "31.0"]),
        (-2.346, ".2f", ["-2.3", "-2"], ["2.3", "-2.4"]),
    ]:
        marks = page.evaluate(TRY, [box(value, spec), short + wrong])
        expected = dict.fromkeys(short, "short") | dict.fromkeys(wrong, "wrong")
        assert dict(zip(short + wrong, marks, strict=True)) == expected, (value, spec)


def test_a_slip_is_named_and_its_link_leads_to_the_lesson(visit, language):
    page = visit(f"{'zh/' * (language == 'zh')}rule/counting/")
    form = page.locator(".answer").nth(1)  # 85% of pearls' shells are lumpy: 17 of 1,000 oysters
    for typed, english, chinese in [
        ("10", "Right so far, but give 1 decimal place.", "算得没错，但请保留 1 位小数。"),
        ("33", "Try again", "再试一次"),
        ("17/1000", "a share of all the oysters", "占全部河蚌的比例"),
        ("0.85", "how rare pearls are", "珍珠有多罕见"),
    ]:
        form.locator("input").fill(typed)
        form.locator("input").press("Enter")
        expect(form.locator("output")).to_contain_text(english if language == "en" else chinese)
    form.get_by_role("link").click()
    assert page.url.endswith("rule/counting/#count")


@pytest.mark.parametrize(
    ("answer", "slips", "typed", "said"),
    [
        (0.21, [0.8, 0.008], "0.8", "✗ Not yet.0.008"),  # a percentage was asked for
        (0.21, [0.8], "0.8", "✗ Not yet.0.8"),
        (0.75, [3], "3", "✗ Not yet.3"),  # odds, in place of a probability
        (0.21, [0.4567], "46", "✗ Not yet.0.4567"),
        (0.213, [0.21], "21", "If you have rounded, give 1 decimal place. If you have not:0.21"),
    ],
)
def test_a_slip_is_matched_as_its_reader_meant_it(visit, answer, slips, typed, said):
    page = visit("rule/trust/")
    page.locator("article").evaluate("(a, box) => (a.innerHTML = box)", box(answer, ".1%", slips))
    page.locator(".answer input").press_sequentially(typed + "\n")
    assert page.locator(".answer output").text_content() == said


def test_every_slip_is_recognised_and_most_boxes_have_one(site, lesson):
    forms = [form for slug in LESSONS for form in read_article(site, slug).select("form.answer")]
    with_slips = [str(form) for form in forms if form.select(".slip")]
    assert len(with_slips) >= len(forms) / 2
    unrecognised = lesson().evaluate(
        """(forms) => forms.flatMap((markup) => {
          document.querySelector("article").innerHTML = markup;
          const form = document.querySelector(".answer");
          return [...form.querySelectorAll(".slip")].filter((slip) => {
            const percent = "percent" in form.dataset;
            const number = slip.dataset.value * (percent ? 100 : 1);
            const typed = number.toFixed(form.dataset.places - 2 * percent + 3);
            form.querySelector("input").value = typed + (percent ? "%" : "");
            form.requestSubmit();
            return !form.querySelector("output").textContent.endsWith(slip.textContent);
          }).map((slip) => slip.textContent);
        })""",
        with_slips,
    )
    assert unrecognised == []


def test_unreadable_text_gets_its_cause_and_no_verdict(lesson, language):
    form = lesson().locator(".answer").first
    for typed, english, chinese in [
        ("", "Your answer: the box is empty", "你的答案：还没有填写"),
        ("28,612", "Your answer: the comma", "你的答案：分不清逗号"),
        ("1/0", "Your answer: a fraction", "你的答案：分母"),
        ("3 thousandths", "Your answer: this is not a number", "你的答案：这不是一个数"),
        ("2 thirds", "Your answer: this is not a number", "你的答案：这不是一个数"),
        ("3 times 100", "Your answer: this is not a number", "你的答案：这不是一个数"),
        ("<b>28.6</b>", "Your answer: this is not a number", "你的答案：这不是一个数"),
    ]:
        form.locator("input").fill(typed)
        form.locator("input").press("Enter")
        said = form.locator("output").text_content()
        assert said.startswith(english if language == "en" else chinese)
        assert form.locator("input").get_attribute("aria-invalid") == "true"


def test_a_ratio_is_told_how_it_was_read(lesson, language):
    form = lesson().locator(".answer").first
    form.locator("input").fill("2:7")
    form.locator("input").press("Enter")
    expect(form.locator("output")).to_contain_text({"en": "as odds", "zh": "按几率"}[language])


def test_a_stray_key_after_check_stays_in_the_lesson(lesson):
    page, left = lesson(), []
    page.on(
        "request", lambda request: request.is_navigation_request() and left.append(request.url)
    )
    form = page.locator(".answer").first
    form.get_by_role("button").click()
    page.keyboard.type(".,np/")
    expect(form.get_by_role("button")).to_be_focused()
    page.locator(".solution summary").first.click()
    page.keyboard.type(".,np")
    form.locator("input").press_sequentially("28.6\n")
    expect(form.locator("output")).to_contain_text("✓")
    assert left == []


def test_from_disk(lesson, site, language):
    page = lesson()
    page.goto((site / ("zh" * (language == "zh")) / "rule/trust/index.html").as_uri())
    page.locator(".answer input").first.press_sequentially("28.6\n")
    expect(page.locator(".answer output").first).to_contain_text("✓")


@pytest.mark.parametrize("script", ["fraction", "numbers", "answers"])
def test_a_box_is_not_offered_without_its_scripts(browser, address, script):
    with browser.new_context() as context:  # not `visit`: the scripts that need it will throw
        page = context.new_page()
        page.route(f"**/assets/{script}.js", lambda route: route.abort())
        page.goto(address + "rule/trust/")
        expect(page.locator(".answer input").first).to_be_hidden()
        expect(page.locator(".solution").first).to_be_visible()


def test_without_javascript_there_is_no_dead_box(lesson):
    page = lesson(java_script_enabled=False)
    expect(page.locator(".answer").first).to_be_hidden()
    expect(page.locator(".solution").first).to_be_visible()


@pytest.mark.parametrize(
    ("value", "spec", "label"),
    [
        (7, ".0f", "as a whole number"),
        (0.5, ".3f", "to 3 decimal places"),
        (0.5, ".0%", "to the nearest 1%"),
        (0.5, ".1%", "in %, to 1 decimal place<"),
        (0.0003, ".1%", "in %, to 2 decimal places"),
    ],
)
def test_a_box_states_its_precision(value, spec, label):
    assert label in box(value, spec)


@pytest.mark.parametrize(("value", "spec"), [("seven", ".0f"), (0.5, ""), (0.5, ".1e")])
def test_an_answer_needs_a_number_and_a_precision(value, spec):
    with pytest.raises(BuildError, match="precision"):
        box(value, spec)
