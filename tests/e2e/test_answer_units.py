"""Every answer box of the course, with its answer typed as people type it, and in other units."""

import re
from decimal import ROUND_HALF_UP, Decimal
from typing import NamedTuple

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.support.pages import LESSONS, read_article, read_data_script

# Replaces the article with each form in turn, and returns the grade of each of its answers.
GRADE_ANSWERS = """(cases) => cases.map(([markup, answers]) => {
  document.querySelector("article").innerHTML = markup;
  const form = document.querySelector(".answer");
  return answers.map((answer) => {
    form.querySelector("input").value = answer;
    form.requestSubmit();
    return form.querySelector("output").className;
  });
})"""


class Spellings(NamedTuple):
    """Templates between semicolons. `{}` is the answer, and `{*60}` is the answer times 60."""

    right: str
    wrong: str = ""
    incompatible: str = "{} kg; {} hours; {}厘米"


def spell_count(english, chinese):
    return Spellings(
        f"{{}} {english}; about {{}} {english}; {{}}{chinese}; 约 {{}} {chinese}",
        incompatible="{} kg; {} hours; {}天; {*100}%; {}倍",
    )


def spell_yearly_rate(english, chinese):
    return Spellings(
        f"{{}} {english}; {{}} {english} a year; {{}}/yr; 每年{{}}{chinese}; {{}}{chinese}/年",
        f"{{}} {english} a month; 每天{{}}{chinese}",
    )


PERCENTAGE = Spellings(
    "{}%; {} percent; {*0.01}; a {}% chance; {} in 100; {*10} per 1,000; 百分之{}; 约{}％",
    "{}‰; {} in 1,000; 万分之{}",
    "{} kg; {} hours; {} times; {}倍; over {}%; {}-100%",
)
# By the unit's English name. Each template is tried in both languages.
SPELLINGS = {
    "": Spellings("{*100}%; {*1000}/1000; x = {}; 约{}", "{}%"),
    "times": Spellings("{} times; {}x; {}-fold; {}倍; {}:1; {} to 1", "{}%"),
    "nats": Spellings("{} nats; {}奈特", "{} bits"),
    "percentage points": Spellings(
        "{}%; {} points; {} percentage points; {} pp; {}个百分点; {*100} basis points",
        "{*100}%; {*0.01}%; {}‰",
    ),
    "points": Spellings("{} points; {} pts; {}分", incompatible="{}%; {}分钟; {}个百分点"),
    "stars out of 5": Spellings(
        "{} out of 5; {}/5; {} stars; {} stars out of five; {}分; {}星", "{} out of 10; {}%"
    ),
    "per 10,000 players": Spellings(
        "{} per 10,000; {} players in 10000; {*0.01}%; 每万人{}人; 万分之{}; {}人",
        "{}%; {} per 1,000; 每十万人{}人",
    ),
    "cm": Spellings(
        "{} cm; {}厘米; {*10} mm; {*0.01} m", "{} m; {} inches; {}毫米", "{} kg; {}天"
    ),
    "g": Spellings("{} g; {} grams; {}克; {*0.001} kg", "{} kg; {} mg; {}斤", "{} cm; {}小时"),
    "mg": Spellings("{}mg; {} milligrams; {}毫克; {*0.001} g", "{} g; {}克", "{} ml; {}毫米"),
    "minutes": Spellings(
        "{} min; {} minutes; {}分钟; {}分; {*60} seconds", "{} hours; {} s; {}小时", "{} km; {}人"
    ),
    "hours": Spellings(
        "{} h; {} hours; {}小时; {}个小时; {*60} minutes", "{} minutes; {} days; {}天", "{} kg"
    ),
    "°C": Spellings("{} °C; {}℃; {} degrees; {}度; {}摄氏度", "{} °F; {} K; {}华氏度"),
    "inches of mercury": Spellings(
        "{} inHg; {} inches; {} inches of mercury; {}英寸汞柱; {*25.4} mmHg", "{} mmHg; {} kPa"
    ),
    "g/L": Spellings(
        "{} g/L; {} grams a litre; {}克/升; 每升{}克; {} mg/ml", "{} mg/L; {} g/ml", "{} litres"
    ),
    "tonnes a hectare": Spellings(
        "{} t/ha; {} tonnes per hectare; {}吨/公顷; 每公顷{}吨; {*1000} kg/ha",
        "{} kg/ha; {} tonnes an acre; 每亩{}吨",
        "{} hectares",
    ),
    "per mm": Spellings("{}/mm; {} per millimetre; {*10} per cm; 每毫米{}", "{} per cm", "{} mm"),
    "per year": Spellings("{} per year; {}/岁; 每年{}", "{} per month", "{} years"),
    "leaks per km": Spellings(
        "{}/km; {} leaks per kilometre; {*10} per 10 km; 每公里{}处", "{} per mile; {}/m", "{} km"
    ),
    "per 1,000 km": Spellings(
        "{} per 1,000 km; {} flat tyres per 1000 km; {*0.001}/km; 每千公里{}次; {}次/1000千米",
        "{} per km; {} per 1,000 miles",
        "{} km",
    ),
    "orders a day": Spellings(
        "{} orders a day; {}/day; {*7} a week; 每天{}笔; {}单/天", "{} a week; 每月{}笔", "{} days"
    ),
    "incidents a month": Spellings(
        "{} a month; {} incidents per month; {*12} a year; {}次/月; 每月{}次", "{} a year; {}次/天"
    ),
    "deaths a year": spell_yearly_rate("deaths", "人"),
    "accidents a year": spell_yearly_rate("accidents", "起"),
    "answers": spell_count("right answers in a row", "次"),
    "draws": spell_count("samples", "个样本"),
    "echoes": spell_count("passes", "遍"),
    "events": spell_count("events", "个事件"),
    "numbers": spell_count("numbers", "个数"),
    "readings": spell_count("readings", "次"),
    "spins": Spellings("{} spins; {}th; after {} heads; 第{}次; {}次"),
    "switches": spell_count("switches", "次"),
    "taxis": spell_count("taxis", "辆"),
    "visitors": spell_count("visitors per arm", "位访客"),
}


def read_forms(site, language):
    """Return the answer forms of the lessons, and of every variant of every practice problem."""
    documents = [read_article(site, slug, language) for slug in LESSONS]
    for path in sorted((site / language.replace("en", "")).glob("variants/*.js")):
        markup = re.findall("<form.*?</form>", "".join(read_data_script(path)), re.DOTALL)
        documents.append(BeautifulSoup("".join(markup), "html.parser"))
    return [form for document in documents for form in document.select("form.answer")]


@pytest.fixture(scope="module")
def forms_by_language(site):
    return {language: read_forms(site, language) for language in ("en", "zh")}


def fill_templates(templates, number):
    def multiply(match):
        return f"{number * Decimal(match[1] or 1):f}"

    return [re.sub(r"\{\*?([\d.]*)\}", multiply, each) for each in templates.split("; ") if each]


def list_expected_grades(form, english_unit):
    """Return the grade that each of several answers should get."""
    is_percentage = form.has_attr("data-percent")
    spellings = PERCENTAGE if is_percentage else SPELLINGS[english_unit]
    step = Decimal(1).scaleb(2 * is_percentage - int(form["data-places"]))
    value = Decimal(form["data-value"]).scaleb(2 * is_percentage)
    answer = value.quantize(step, ROUND_HALF_UP)
    right = f"{{}}; {spellings.right}" + (f"; {{}} {form['data-unit']}" if english_unit else "")
    # Two steps, because an exact half may be rounded either way.
    return (
        dict.fromkeys(fill_templates(right, answer + 2 * step), "wrong")
        | dict.fromkeys(fill_templates(spellings.wrong, answer), "wrong")
        | dict.fromkeys(fill_templates(spellings.incompatible, answer), "unreadable")
        | dict.fromkeys(fill_templates(right, answer), "right")
    )


def test_every_box_is_a_percentage_or_declares_its_unit(forms_by_language):
    for forms in forms_by_language.values():
        assert len(forms) > 150 + 18 * 24
        assert [
            form["data-solves"]
            for form in forms
            if not (form.has_attr("data-percent") or form.has_attr("data-unit"))
        ] == []


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_box_reads_answers_in_its_unit(visit, forms_by_language, language):
    forms = forms_by_language[language]
    units = {form["data-solves"]: form.get("data-unit") for form in forms_by_language["en"]}
    expected = [list_expected_grades(form, units[form["data-solves"]]) for form in forms]
    page = visit(f"{'zh/' * (language == 'zh')}rule/trust/")
    # Recording thousands of attempts as progress would only slow the test.
    page.evaluate("addEventListener('answered', (event) => event.stopPropagation(), true)")
    cases = [[str(form), list(grades)] for form, grades in zip(forms, expected, strict=True)]
    results = page.evaluate(GRADE_ANSWERS, cases)
    assert [
        f"{form['data-solves']}: {answer} is {actual}, expected {grade}"
        for form, grades, actual_grades in zip(forms, expected, results, strict=True)
        for (answer, grade), actual in zip(grades.items(), actual_grades, strict=True)
        if actual != grade
    ] == []


@pytest.mark.parametrize(
    ("path", "unit", "feedback"),
    [
        ("", "g", ["Right: 262 g.", "Read as 262,000 g.", "the unit beside the box: g."]),
        ("zh/", "克", ["答对了：262 克。", "已换算为 262,000 克。", "请按框旁的单位（克）作答"]),
    ],
)
def test_a_box_shows_its_unit_and_explains_a_conversion(visit, path, unit, feedback):
    form = visit(f"{path}models/measurements/").locator("[data-solves$=parcel_answer]")
    expect(form.locator(".unit")).to_have_text(unit)
    field = form.get_by_role("textbox", name=re.compile(f"[(：]{unit}"))
    for answer, expected in zip(["262", "262 kg", "262 cm"], feedback, strict=True):
        field.fill(answer)
        field.press("Enter")
        expect(form.locator("output")).to_contain_text(expected)


@pytest.mark.parametrize(("path", "advice"), [("", "add the % sign"), ("zh/", "请加上 % 号")])
def test_a_percentage_in_a_decimal_box_gets_advice_and_no_mark(visit, path, advice):
    form = visit(f"{path}rule/proof/").locator("[data-solves$=king_if_picture]")
    form.get_by_role("textbox").press_sequentially("33.3\n")
    expect(form.locator("output")).to_contain_text(advice)
    expect(form.locator("output")).to_have_class("unclear")
