"""The menu, the language switch, the theme switch and the keyboard."""

import re
from pathlib import Path
from urllib.parse import urljoin, urlsplit
from urllib.request import url2pathname

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.running import ROOT
from tests.support.pages import LESSONS, SLUGS, get_page_url, read_article


@pytest.mark.parametrize("slug", SLUGS)
def test_the_language_switch_stays_on_the_page(site, slug):
    home = "https://example.org/book/"
    english, chinese = get_page_url(slug), get_page_url(slug, "zh")
    for here, there in [(english, chinese), (chinese, english)]:
        text = (site / here / "index.html").read_text(encoding="utf-8")
        header = BeautifulSoup(
            text[text.index("<header") : text.index("</header>")], "html.parser"
        )
        assert urljoin(home + here, header.select_one("a.language")["href"]) == home + there


def test_the_chosen_theme_follows_the_reader_into_the_other_language(visit, address):
    page = visit("rule/trust/")
    page.get_by_title("Use the dark theme").click()
    page.get_by_role("link", name="中文").click()
    expect(page).to_have_url(address + "zh/rule/trust/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 28, 31)")
    expect(page.locator(".md-footer__link--next")).to_have_attribute("href", "../base-rates/")


@pytest.mark.parametrize("width", [360, 1280])
def test_the_language_switch_keeps_the_section(visit, address, width):
    page = visit("estimation/map/", width=width)
    ids = page.locator("article h2").evaluate_all("(all) => all.map((heading) => heading.id)")
    for home, section in [("zh/", ids[2]), ("", ids[4]), ("zh/", "")]:
        heading = page.locator(f"[id='{section or 'top'}']")
        page.mouse.wheel(0, heading.bounding_box()["y"] + (150 if section else -500))
        page.wait_for_function(
            "([heading, read]) => read ? heading.getBoundingClientRect().top < -140 : !scrollY",
            arg=[heading.element_handle(), section],
        )
        page.locator("a.language").click()
        page.wait_for_url(f"{address}{home}estimation/map/" + f"#{section}" * bool(section))
        expect(heading).to_be_in_viewport()


MOVED = {
    "estimation/map#ridge": "models/regression/#ridge",
    "estimation/mle#least-squares": "models/regression/#least-squares",
    "estimation/posterior#ab-test": "estimation/ab-tests/",
    "estimation/posterior#sampling": "models/sampling/",
    "foundations/frequentist-vs-bayesian#testing": "foundations/testing/",
    "foundations/frequentist-vs-bayesian#lindley": "foundations/testing/#lindley",
    "foundations/frequentist-vs-bayesian#stopping": "foundations/testing/#stopping",
    "foundations/frequentist-vs-bayesian#onward": "models/checking/#next",
    "rule/cognition#selection": "rule/selection/",
    "reference/glossary#labs": "reference/glossary/#models",
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("old", "new"), MOVED.items())
def test_the_address_of_a_moved_section_lands_on_a_link_to_it(site, old, new, language):
    slug, anchor = old.split("#")
    (link,) = read_article(site, slug, language).find_all(id=anchor)
    assert not link.find_parent("details")
    target = urljoin("/" + get_page_url(slug, language), link["href"])
    assert target == "/" + get_page_url("index", language) + new


def read_menu(site, path):
    text = (site / path / "index.html").read_text(encoding="utf-8")
    return BeautifulSoup(re.search(r'(?s)<nav class="menu".*?</nav>', text)[0], "html.parser")


@pytest.mark.parametrize(
    ("language", "number"),
    [("en", f"Lesson {{}} of {len(LESSONS)}"), ("zh", f"第 {{}} 课，共 {len(LESSONS)} 课")],
)
def test_lessons_are_numbered_in_order_and_only_the_readers_part_is_open(site, language, number):
    listed = re.findall(r"- (\S+)\.md", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
    lessons = [slug for slug in listed if slug in LESSONS]
    links = read_menu(site, get_page_url("index", language)).select("a")
    numbered = [(a.b.text, a["href"]) for a in links if a.b and a.b.text.isdigit()]
    assert numbered == [(str(n), f"{slug}/") for n, slug in enumerate(lessons, 1)]
    assert [a["href"] for a in links if "contributing" in a["href"]] == ["contributing/"]

    for n, slug in enumerate(lessons, 1):
        path = get_page_url(slug, language)
        (part,) = read_menu(site, path).select("details[open]")
        assert part.select_one("[aria-current] b").text == str(n)
        assert number.format(n) in (site / path / "index.html").read_text(encoding="utf-8")

    contributing = read_menu(site, get_page_url("contributing/index", language))
    pages = [slug for slug in SLUGS if slug.startswith("contributing/")]
    assert len(contributing.select("details[open] > ul > li > a")) == len(pages)


@pytest.mark.parametrize(
    ("home", "name", "width"), [("", "Contents", 360), ("zh/", "目录", 1100)], ids=["en", "zh"]
)
def test_the_open_menu_keeps_the_focus_on_view_until_escape(visit, address, home, name, width):
    page = visit(home + "rule/trust/", width=width)
    opener, menu = page.get_by_role("button", name=name, exact=True), page.locator(".menu")
    opener.press("Enter")
    current = menu.locator("[aria-current]")
    expect(current).to_be_focused()
    expect(current).to_be_in_viewport(ratio=1)
    is_on_view = """(menu) => {
      const { x, y, width, height } = document.activeElement.getBoundingClientRect();
      const there = document.elementFromPoint(x + width / 2, y + height / 2);
      return menu.contains(there) && document.activeElement.contains(there);
    }"""
    stops = menu.locator(":is(a, summary, button):visible").count()
    for key in ["Tab"] * stops + ["Shift+Tab", "Tab"]:
        page.keyboard.press(key)
        assert menu.evaluate(is_on_view)
    expect(current).to_be_focused()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(opener).to_be_focused()

    opener.press("Space")
    menu.get_by_role("button").click()
    expect(menu).to_be_hidden()

    opener.click()
    link = menu.locator("a[href$='estimation/mle/']")
    expect(link).to_be_hidden()
    menu.locator("summary").nth(1).press("Enter")
    link.click()
    expect(page).to_have_url(f"{address}{home}estimation/mle/")


def test_search_opens_by_keyboard_on_a_narrow_screen(visit):
    page = visit("rule/trust/")
    page.get_by_role("button", name="Search", exact=True).press("Enter")
    expect(page.get_by_role("searchbox")).to_be_focused()


@pytest.mark.parametrize(("home", "reset"), [("", "Reset"), ("zh/", "重置")], ids=["en", "zh"])
def test_the_site_works_from_disk(visit, site, home, reset):
    page = visit("404.html", width=1280)
    root = site.as_uri()
    page.goto(f"{root}/{home}index.html")
    page.locator("a.start").click()
    page.wait_for_url(f"{root}/{home}rule/counting/index.html")
    page.locator(".menu a[href*='trust/']").click()
    page.wait_for_url(f"{root}/{home}rule/trust/index.html")
    links = page.locator("a[href], link[href]").evaluate_all("(all) => all.map((a) => a.href)")
    files = [url2pathname(urlsplit(link).path) for link in links if link.startswith("file:")]
    assert [file for file in files if not Path(file).is_file()] == []

    page.get_by_role("slider").last.press("Home")
    expect(page.locator(".explorer .result")).to_contain_text("100.0%")
    page.get_by_role("button", name=reset).click()
    expect(page.locator(".explorer .result")).to_contain_text("8.7%")
    page.locator("label[for^=__palette]:visible").click()
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 28, 31)")
    page.locator("a.language").click()
    other = "" if home else "zh/"
    expect(page).to_have_url(re.compile(re.escape(f"{root}/{other}rule/trust/index.html#")))


@pytest.mark.parametrize(
    ("home", "copy", "told"),
    [("", "Copy", "selected"), ("zh/", "复制", "请手动复制")],
    ids=["en", "zh"],
)
def test_a_refused_clipboard_selects_the_code_and_says_so(visit, address, home, copy, told):
    page = visit("404.html")

    def forbid(route):
        response = route.fetch()
        policy = {"permissions-policy": "clipboard-write=()"}
        route.fulfill(response=response, headers=response.headers | policy)

    page.route("**/trust/", forbid)
    page.goto(f"{address}{home}rule/trust/")
    script = page.locator("details.script").first
    script.locator("summary").click()
    script.get_by_role("button", name=copy).click()
    expect(script.locator("p")).to_contain_text(told)
    code = script.locator("pre code").text_content()
    assert page.evaluate("String(getSelection())").strip() == code.strip()


@pytest.mark.parametrize("key", ["ArrowDown", "Space"])
def test_keys_scroll_after_a_click_on_the_theme_button(visit, key):
    page = visit("rule/trust/", width=1280)
    page.get_by_role("button", name="Use the dark theme").click()
    page.keyboard.press(key)
    page.wait_for_function("scrollY > 0")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_the_theme_button_keeps_the_keyboards_focus(visit):
    page = visit("rule/trust/")
    page.get_by_role("button", name="Use the dark theme").press("Enter")
    expect(page.get_by_role("button", name="Use the light theme")).to_be_focused()
    page.keyboard.press("ArrowDown")
    page.wait_for_function("scrollY > 0")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_a_theme_that_materials_script_stored_still_applies(visit):
    page = visit("rule/trust/")
    page.evaluate("""localStorage["/book/.__palette"] = JSON.stringify({ index: 1, color: {
      media: "(prefers-color-scheme: dark)", scheme: "slate", primary: "indigo", accent: "indigo",
    } })""")
    page.reload()
    expect(page.locator("body")).to_have_css("background-color", "rgb(27, 28, 31)")
    expect(page.get_by_role("button", name="Use the light theme")).to_be_visible()


def test_the_contents_and_the_header_follow_the_section(visit):
    page = visit("rule/trust/#medical", width=1280)
    expect(page.locator(".md-nav__link--active")).to_have_attribute("href", "#medical")
    expect(page.locator(".md-header__title--active")).to_have_count(1)


def test_the_end_of_a_long_menu_is_reachable(visit):
    page = visit("rule/trust/", width=1280)
    page.locator(".menu details").evaluate_all("(all) => all.forEach((part) => part.open = true)")
    last_link = page.locator(".menu a").last
    last_link.focus()
    expect(last_link).to_be_in_viewport()
    assert page.evaluate("scrollY") < 100
