"""Each explorer shows, in a browser, what its Python computes."""

import random
import re

import pytest
from playwright.sync_api import expect

from bayes_site.markdown.formatting import format_value
from tests.running import run
from tests.support.pages import EXPLORER, LAYOUT_ERRORS, LESSONS, get_page_url, read_source

EXPLORED = [slug for slug in LESSONS if EXPLORER.search(read_source(slug))]
MOVE = """(slider, stop) => {
  slider.value = stop;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}"""


def stops_of(slider):
    others = [stop for stop in slider.stops if stop != pytest.approx(slider.start, rel=1e-9)]
    return sorted([slider.start, *others])


def test_the_explorers_are_found():
    assert len(EXPLORED) >= 15


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize("slug", EXPLORED)
def test_explorer(visit, slug, language):
    name, template = EXPLORER.search(read_source(slug, language)).groups()
    script = run(name)
    page = visit(get_page_url(slug, language))
    figure = page.locator(".explorer")
    sliders, result = figure.locator("input[type=range]"), figure.locator("[role=status]")

    def assert_shows(setting):
        values = setting | script.state(**setting)[0]
        fields = re.findall(r"(?<!@)\{(\w+):?([^}]*)\}", template)
        numbers = [re.escape(format_value(values[key] * 1, spec)) for key, spec in fields]
        expect(result).to_have_text(re.compile(".*".join(numbers)))

    opening = {key: slider.start for key, slider in script.sliders.items()}
    assert_shows(opening)
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-ready", "")

    figure.evaluate("(figure) => figure.closest('article').replaceChildren(figure)")  # quicker
    stops = {key: stops_of(slider) for key, slider in script.sliders.items()}
    rng, drawings = random.Random(1), set()
    choosers = [min, max] + [lambda a, b: rng.choice([a, b]), rng.randint] * 5
    for choose in choosers:
        chosen = {key: choose(0, len(values) - 1) for key, values in stops.items()}
        sliders.evaluate_all(
            f"(all, at) => all.forEach((s, i) => ({MOVE})(s, at[i]))", [*chosen.values()]
        )
        setting = {key: stops[key][stop] for key, stop in chosen.items()}
        assert_shows(setting)
        assert page.evaluate(LAYOUT_ERRORS) == [], setting
        drawings.add(figure.locator(".marks").inner_html())
    assert len(drawings) > 2

    for which in range(len(stops)):
        sliders.nth(which).press("Home")
    sliders.first.press("ArrowRight")
    assert_shows({key: values[key == next(iter(stops))] for key, values in stops.items()})


def test_touch_moves_a_slider_and_states_load_only_when_near(visit):
    page = visit("rule/trust/", has_touch=True)
    loaded = "performance.getEntriesByType('resource').some((r) => r.name.includes('explorers/'))"
    assert not page.evaluate(loaded)
    page.get_by_role("slider", name="False-alarm rate").tap(position={"x": 2, "y": 10})
    expect(page.locator(".explorer .result")).to_contain_text("is 100.0%")
    assert page.evaluate(loaded)


WORDS = {  # the lesson, then: loading, failed, retry, reset
    "en": ("rule/trust/", "Loading", "could not load", "Try again", "Reset"),
    "zh": ("zh/rule/trust/", "正在加载", "加载失败", "重试", "重置"),
}
# Of 100,000 nights, 95 have a real alarm and 999 a false one. With no false alarms, all are real.
OPENING, WITHOUT_FALSE_ALARMS = "8.7%", "100.0%"


def held_back(page):
    """The explorer, on view, and the list in which its requests wait for an answer."""
    requests = []
    page.route("**/explorers/*", lambda route: requests.append(route))
    page.locator(".explorer .result").scroll_into_view_if_needed()
    return page.locator(".explorer"), requests


def next_of(page, requests):
    for _ in range(500):
        if requests:
            return requests.pop(0)
        page.wait_for_timeout(20)
    pytest.fail("the explorer did not ask for its states")


@pytest.mark.parametrize("language", WORDS)
def test_an_explorer_says_that_it_loads_and_fails_and_then_recovers(visit, language):
    path, loading, failed, retry, reset = WORDS[language]
    page = visit(path)
    figure, requests = held_back(page)
    result, false_alarms = figure.locator(".result"), figure.get_by_role("slider").last
    expect(figure).to_contain_text(loading)

    false_alarms.press("Home")
    expect(result).to_be_hidden()  # it would be the answer for other settings
    next_of(page, requests).abort()
    expect(figure).to_contain_text(failed)

    figure.get_by_role("button", name=retry).click()
    next_of(page, requests).fulfill(body="", content_type="text/javascript")
    expect(figure.get_by_role("button", name=retry)).to_be_enabled()

    false_alarms.press("ArrowRight")
    false_alarms.press("Home")
    next_of(page, requests).continue_()
    expect(result).to_be_visible()
    expect(result).to_contain_text(WITHOUT_FALSE_ALARMS)
    expect(figure.locator(".progress")).to_have_text(reset)
    expect(page.locator(".script-failed")).to_be_hidden()

    figure.get_by_role("button", name=reset).click()
    expect(result).to_contain_text(OPENING)
    expect(false_alarms).to_have_attribute("aria-valuetext", "1%")
    expect(figure.get_by_role("button", name=reset)).to_be_disabled()


def test_a_stalled_request_is_given_up_and_made_again_when_the_network_returns(visit):
    page = visit("rule/trust/")
    page.clock.install()
    figure, requests = held_back(page)
    next_of(page, requests)
    page.clock.fast_forward("01:00")
    expect(figure).to_contain_text("could not load")
    page.context.set_offline(True)
    page.context.set_offline(False)
    next_of(page, requests).continue_()
    expect(figure).to_have_attribute("data-ready", "")


@pytest.mark.parametrize(("language", "reload"), [("en", "Reload"), ("zh", "重新加载")])
def test_without_its_script_an_explorer_is_disabled_and_the_page_says_why(visit, language, reload):
    page = visit("404.html")
    page.route("**/assets/page.js", lambda route: route.abort(), times=1)
    page.goto(page.url.replace("404.html", WORDS[language][0]))
    slider = page.get_by_role("slider").first
    expect(slider).to_be_disabled()
    expect(page.locator(".script-failed")).to_be_in_viewport()
    page.get_by_role("button", name=reload).click()
    expect(slider).to_be_enabled()


def test_a_swipe_that_starts_on_a_slider_scrolls_and_a_drag_along_it_slides(visit):
    page = visit("rule/trust/", has_touch=True, is_mobile=True)
    slider, result = page.get_by_role("slider").last, page.locator(".explorer .result")
    slider.evaluate("(slider) => slider.scrollIntoView({ block: 'center' })")
    expect(page.locator(".explorer")).to_have_attribute("data-ready", "")
    touch = page.context.new_cdp_session(page)

    def swipe(start, across, down):
        box = slider.bounding_box()
        x, y = box["x"] + start * box["width"], box["y"] + box["height"] / 2
        for step, kind in enumerate(["touchStart", *["touchMove"] * 8, "touchEnd"]):
            point = {"x": x + across * step / 8, "y": y + down * step / 8}
            points = [] if kind == "touchEnd" else [point]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe(0.5, -180, 6)
    expect(result).to_contain_text(WITHOUT_FALSE_ALARMS)
    before = page.evaluate("scrollY")
    swipe(0.9, 5, -120)
    page.wait_for_function(f"scrollY > {before}")
    expect(slider).to_have_value("0")
    expect(result).to_contain_text(WITHOUT_FALSE_ALARMS)
