"""The search dialog. tests/content/test_search_ranking.py tests the quality of its results."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

HOME = {"en": "", "zh": "zh/"}
WORDS = {
    "en": {"open": "Search", "failed": "could not load", "retry": "Try again", "none": "Nothing"},
    "zh": {"open": "搜索", "failed": "加载失败", "retry": "重试", "none": "没有找到"},
}
FALSE_NEGATIVE = {"en": "false negative", "zh": "漏诊"}
RESULTS = "dialog.search li > a"

pytestmark = pytest.mark.parametrize("language", HOME)


def open_search(page, language):
    page.get_by_role("button", name=WORDS[language]["open"], exact=True).click()
    return page.get_by_role("searchbox")


def ready(visit, language, path="reference/sources/", **options):
    page = visit(HOME[language] + path, **options)
    box = open_search(page, language)
    box.fill("MCMC")
    page.locator(RESULTS).first.wait_for()
    return page, box


def test_text_that_comes_with_no_key_is_searched(visit, language):
    """As from an input method or a paste by mouse, and even before the index has come."""
    page, held = visit(HOME[language] + "rule/odds/"), []
    page.route("**/search_index.js", lambda route: held.append(route))
    with page.expect_request("**/search_index.js"):
        open_search(page, language)
    page.keyboard.insert_text(FALSE_NEGATIVE[language])
    expect(page.locator("dialog [role=status]")).to_contain_text(
        re.compile("Loading|正在加载"), use_inner_text=True
    )
    held[0].continue_()
    first = page.locator(RESULTS).first
    expect(first).to_have_attribute("href", re.compile("rule/trust/#medical$"))

    page.get_by_role("searchbox").clear()
    expect(page.locator(RESULTS)).to_have_count(0)
    ime = page.context.new_cdp_session(page)
    ime.send("Input.imeSetComposition", {"text": "ppv", "selectionStart": 3, "selectionEnd": 3})
    expect(first).to_have_attribute("href", re.compile("rule/trust/#medical$"))
    page.keyboard.press("Enter")  # this one is the input method's
    expect(first).to_be_visible()


def test_a_failed_index_says_so_and_can_be_tried_again(visit, language):
    words, page = WORDS[language], visit(HOME[language] + "reference/sources/")
    status = page.locator("dialog [role=status]")
    page.route("**/search_index.js", lambda route: route.abort(), times=1)
    open_search(page, language).fill(FALSE_NEGATIVE[language])
    expect(status).to_contain_text(words["failed"], use_inner_text=True)

    page.route("**/search_index.js", lambda route: route.fulfill(body=""), times=1)
    with page.expect_response("**/search_index.js"):
        page.get_by_role("button", name=words["retry"]).click()
    expect(status).to_contain_text(words["failed"], use_inner_text=True)

    page.get_by_role("button", name=words["retry"]).click()
    expect(page.locator(RESULTS).first).to_be_visible()
    expect(status).not_to_contain_text(words["failed"], use_inner_text=True)


def test_odd_searches_stay_text_and_an_empty_result_says_so(visit, language):
    page, box = ready(visit, language)
    for search in ["<img src=x onerror=alert(1)>", "(*[\\", "constructor", "先验" * 100]:
        box.fill(search)
        assert page.locator("dialog img").count() == 0
    for search in ["xyzzy", "😀", "鳄梨"]:
        box.fill(search)
        expect(page.locator(RESULTS)).to_have_count(0)
        expect(page.locator("dialog [role=status]")).to_contain_text(
            WORDS[language]["none"], use_inner_text=True
        )


def test_the_results_fit_a_phone_and_pass_axe(visit, language):
    page, box = ready(visit, language, color_scheme="dark" if language == "zh" else "light")
    box.fill("likelihood")
    assert page.locator("dialog ol").evaluate("(list) => list.scrollWidth <= innerWidth")
    assert Axe().run(page, context="dialog").response["violations"] == []


def test_search_by_keyboard_alone(visit, address, language):
    home = address + HOME[language]
    page = visit(HOME[language] + "rule/trust/", width=1280)
    page.keyboard.press("/")
    page.keyboard.type("lasso")
    first = page.locator(RESULTS).first
    expect(first.locator("mark").first).to_have_text(re.compile("lasso", re.IGNORECASE))
    page.keyboard.press("ArrowDown")
    expect(first).to_be_focused()
    page.keyboard.press("Escape")
    expect(first).to_be_hidden()

    page.keyboard.press("/")
    page.keyboard.type("specificity")
    page.keyboard.press("Enter")
    expect(page).to_have_url(home + "rule/trust/#medical")
    expect(page.get_by_role("searchbox")).to_be_hidden()
    expect(page.locator("#medical")).to_be_in_viewport()


def test_search_works_from_disk_and_from_an_address(visit, site, language):
    page, home = visit("404.html"), f"{site.as_uri()}/{HOME[language]}"
    page.goto(f"{home}reference/sources/index.html?q=L1")
    page.locator(RESULTS).first.click()
    expect(page).to_have_url(home + "models/regression/index.html#lasso")


def test_a_partial_match_says_which_words_are_missing(visit, language):
    query, notice, missing = {
        "en": ("xyzzy filter", "Only some of your words matched", "missing: xyzzy"),
        "zh": ("鳄梨分类器", "只匹配到部分搜索词", "不含：鳄梨"),
    }[language]
    page, box = ready(visit, language)
    status = page.locator("dialog [data-state=found]")
    expect(status).not_to_contain_text(notice)
    box.fill(query)
    expect(status).to_contain_text(notice)
    expect(page.locator(RESULTS).first).to_contain_text(missing)
