"""Every page is light, whole and accessible on a phone."""

import base64
import gzip
import json
import statistics
from pathlib import Path
from urllib.parse import quote, urlsplit

import material
import pytest
from filelock import FileLock

from tests.running import ROOT
from tests.support.audit import (
    AXE,
    SAMPLE_TEXT_STYLES,
    SHIFTED,
    WATCH_SHIFTS,
    find_colour_violations,
    find_non_colour_violations,
)
from tests.support.hosting import PREFIX
from tests.support.pages import ADDRESSES, LAYOUT_ERRORS

MEDIAN_KB, LARGEST_KB, MOST_SHIFT = 80, 110, 0.02
# The font is there at once, so that no timing decides the result. A late one has its own test.
FONT = base64.b64encode((ROOT / "docs/theme/assets/fonts/maths.woff2").read_bytes()).decode()
GIVE_FONT = f"""document.fonts.add(
  new FontFace("Bayes Math", Uint8Array.from(atob("{FONT}"), (c) => c.charCodeAt(0)))
)"""
ASK_FOR_FONT = """() => document.querySelector("math") && Promise.all(
  [...document.fonts].filter((font) => /Bayes Math"?$/.test(font.family))
    .map((font) => font.load())
).then(() => {})"""
LOOKS = """() => [...document.body.querySelectorAll(":not(svg *, math *)")].map((element) => {
  const { color, background, font, display, opacity, visibility } = getComputedStyle(element);
  const size = [element.offsetWidth, element.offsetHeight];
  return [element.className, size, color, background, font, display, opacity, visibility].join();
})"""
# axe's colour rules take time for every element on the page, whichever few they are to judge.
DROP_REPEATED_LOOKS = f"""() => {{
  const judged = (\n{SAMPLE_TEXT_STYLES})();
  for (const part of document.querySelectorAll("article :is(p, figure, pre, .formula, table)")) {{
    if (!judged.some((element) => part.contains(element) || element.contains(part))) part.remove();
  }}
}}"""
OPEN_SOLUTIONS = "document.querySelectorAll('.solution').forEach((fold) => (fold.open = true))"


def examine(browser, address, site, path, planted=""):
    """All that one visit can tell: on a phone, and then on a desktop in each theme."""
    urls, errors = set(), []
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        context.add_init_script(f"{WATCH_SHIFTS};{GIVE_FONT};{planted}")
        context.on("request", lambda request: urls.add(request.url))
        context.on("response", lambda got: got.status < 400 or errors.append(f"no {got.url}"))
        page = context.new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(address + path)
        page.evaluate(ASK_FOR_FONT)
        page.evaluate(AXE)
        if (shift := page.evaluate(SHIFTED)) >= MOST_SHIFT:
            errors.append(f"the layout shifts by {shift:.2f}")
        sent = [site / urlsplit(url).path.removeprefix(PREFIX) for url in urls if address in url]

        page.evaluate(OPEN_SOLUTIONS)
        page.add_style_tag(content="*, ::before, ::after { transition: none !important }")
        errors += page.evaluate(LAYOUT_ERRORS) + find_non_colour_violations(page)
        page.set_viewport_size({"width": 1280, "height": 740})
        errors += page.evaluate(LAYOUT_ERRORS)
        page.evaluate(DROP_REPEATED_LOOKS)
        errors += find_colour_violations(page)
        page.locator("label[for^=__palette]:visible").click()
        page.wait_for_function("getComputedStyle(document.body).colorScheme === 'dark'")
        errors += find_colour_violations(page)

    errors += [f"asks for {url}" for url in urls if not url.startswith((address, "data:"))]
    errors += [f"asks for {url} before any search" for url in urls if "search_index" in url]
    files = [file / "index.html" if file.is_dir() else file for file in sent if file.exists()]
    size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)
    return {"faults": errors, "kilobytes": size / 1000}


@pytest.fixture(scope="session")
def examined(browser, address, site, tmp_path_factory, worker_id):
    """A page's report, made once for all pytest's workers."""
    base = tmp_path_factory.getbasetemp()

    def report(path):
        file = (base if worker_id == "master" else base.parent) / f"page-{quote(path, safe='')}"
        with FileLock(f"{file}.lock"):
            if not file.exists():
                file.write_text(json.dumps(examine(browser, address, site, path)))
        return json.loads(file.read_text())

    return report


@pytest.mark.parametrize("path", ADDRESSES)
def test_a_page_is_steady_whole_accessible_and_light(examined, path):
    assert examined(path)["faults"] == []
    assert examined(path)["kilobytes"] <= LARGEST_KB


def test_the_median_page_is_light(examined):
    kilobytes = {path: examined(path)["kilobytes"] for path in ADDRESSES}
    assert statistics.median(kilobytes.values()) <= MEDIAN_KB, kilobytes


def test_planted_errors_are_seen(browser, address, site):
    planted = """addEventListener("load", () => {
      const [first, second] = document.querySelectorAll("article > p:not([class])");
      first.insertAdjacentHTML("beforeend", ' <span style="color: #ddd">pale words</span>');
      second.insertAdjacentHTML("beforeend", ' <span style="color: #333">dark words</span>');
      second.insertAdjacentHTML("afterend", '<button></button><p style="width: 500px">wide</p>');
      setTimeout(() => (document.querySelector("h1").style.marginTop = "200px"), 150);
    })"""
    errors = str(examine(browser, address, site, "", planted)["faults"])
    for fault in ("layout shifts", "pale words", "dark words", "button-name", "scrolls sideways"):
        assert fault in errors


@pytest.mark.parametrize(
    "path", ["foundations/testing/", "zh/foundations/testing/", "zh/estimation/mle/"]
)
def test_a_late_font_shifts_little(visit, address, path):
    """These pages have formulas within the lines of their first screen."""
    page, held_requests = visit("404.html"), []
    page.add_init_script(WATCH_SHIFTS)
    page.route("**/maths.woff2", lambda route: held_requests.append(route))
    page.goto(address + path, wait_until="domcontentloaded")
    page.wait_for_function("performance.getEntriesByName('first-contentful-paint').length")
    page.evaluate(SHIFTED)
    assert held_requests
    for route in held_requests:
        route.continue_()
    page.evaluate("document.fonts.ready.then(() => {})")
    assert page.evaluate(SHIFTED) < MOST_SHIFT


def test_cutting_materials_stylesheet_changes_nothing_that_shows(visit):
    whole = next(Path(material.__file__).parent.glob("templates/assets/stylesheets/main.*.css"))
    for path, width in [("contributing/syntax/", 1280), ("zh/rule/trust/", 360)]:
        page = visit(path, width=width)
        page.add_style_tag(content="*, ::before, ::after { transition: none !important }")
        page.evaluate("document.fonts.ready")
        page.evaluate(OPEN_SOLUTIONS)
        cut = page.evaluate(LOOKS)
        page.route("**/whole.css", lambda route: route.fulfill(path=whole))
        page.locator("link[rel=stylesheet]").evaluate(
            "(link) => new Promise((done) => { link.onload = done; link.href = 'whole.css'; })"
        )
        assert page.evaluate(LOOKS) == cut


@pytest.mark.parametrize("path", ["estimation/map/", "zh/estimation/map/"])
def test_a_lesson_reads_without_javascript(visit, path):
    page = visit(path, java_script_enabled=False, color_scheme="dark")
    assert page.locator(".formula math").first.is_visible()
    assert page.locator(".explorer .marks > *").count() > 0
    assert "0.558" in page.locator(".explorer .result").inner_text()
    assert not page.locator(".slider input, .answer").first.is_visible()
    page.locator(".solution summary").first.click()
    assert page.locator(".solution p").first.is_visible()
    background = page.evaluate("getComputedStyle(document.body).backgroundColor")
    assert background == "rgb(27, 28, 31)"


def test_printing_without_javascript_opens_notes_but_not_solutions(visit):
    page = visit("rule/odds/", width=700, java_script_enabled=False)
    opened, closed = page.locator(".solution").all()[:2]
    opened.locator("summary").first.click()
    note = page.locator("details.note").first
    folded = note.bounding_box()["height"]
    page.emulate_media(media="print")
    assert note.bounding_box()["height"] > 2 * folded
    assert opened.locator("p").first.is_visible() and not closed.is_visible()
    assert page.locator("article :is(details.script, form, button):visible").count() == 0


def test_a_term_shows_its_meaning_on_focus(visit):
    term = visit("zh/rule/trust/").locator(".term").first
    meaning = "(term) => getComputedStyle(term, '::after').content"
    assert term.evaluate(meaning) == "none"
    term.focus()
    assert term.get_attribute("data-meaning") in term.evaluate(meaning)
