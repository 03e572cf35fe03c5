"""A short run in Firefox and WebKit, and what older browsers need.

Screenshots are left in .cache/screenshots/, to be looked at.
"""

import io
import os
import re
import shutil
import subprocess
from contextlib import ExitStack

import numpy as np
import pytest
from PIL import Image
from selenium import webdriver
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.running import ROOT
from tests.support.pages import LAYOUT_ERRORS

SCREENSHOTS = ROOT / ".cache/screenshots"
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PROGRAMS = {
    "firefox": [FIREFOX, shutil.which("geckodriver")],
    "webkit": [shutil.which("WebKitWebDriver"), shutil.which("Xvfb")],
}
# θ̂ with its subscript, enlarged and alone on a white sheet.
ENLARGE_ESTIMATE = """() => {
  const estimate = [...document.querySelectorAll("msub")].find((m) => m.textContent === "θˆMAP");
  const sheet = document.body.appendChild(document.createElement("div"));
  sheet.style = `position: fixed; z-index: 9; inset: 0; padding: 40px 10px;
    background: white; color: black; font-size: 100px; line-height: 1.5`;
  sheet.append(estimate.closest("math").cloneNode());
  sheet.firstChild.append(estimate.cloneNode(true));
}"""


def assert_well_set(screenshot):
    """Judge by the ink: the hat clears θ but stays near it, and the subscript is smaller."""

    def runs(inked):
        return np.flatnonzero(np.diff(inked, prepend=False, append=False)).reshape(-1, 2)

    ink = np.array(Image.open(io.BytesIO(screenshot)).convert("L"))[:220, :350] < 128
    theta, *_, last_letter = (ink[:, left:right] for left, right in runs(ink.any(axis=0)))
    hat, letter = runs(theta.any(axis=1))
    height = letter[1] - letter[0]
    assert 0.1 < (letter[0] - hat[1]) / height < 0.3
    assert last_letter.any(axis=1).sum() < 0.75 * height  # at full size, a capital is 0.9 of θ


def painted_sheet(driver):
    """A screenshot, if it shows the white sheet yet: WebKit gives the last frame that it drew."""
    screenshot = driver.get_screenshot_as_png()
    return Image.open(io.BytesIO(screenshot)).convert("L").getpixel((2, 2)) == 255 and screenshot


def start_firefox(_):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def start_webkit(cleanup):
    screen = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    server = cleanup.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
    cleanup.callback(server.terminate)
    display = os.environ | {"DISPLAY": f":{server.stdout.readline().strip()}"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=display)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(params=PROGRAMS)
def driver(request):
    name = request.param
    if not all(PROGRAMS[name]):
        required = name in os.environ.get("BAYES_REQUIRED_BROWSERS", "")
        (pytest.fail if required else pytest.skip)(f"no {name}: .ci/run installs it on Debian")
    with ExitStack() as cleanup:
        driver = {"firefox": start_firefox, "webkit": start_webkit}[name](cleanup)
        cleanup.callback(driver.quit)
        driver.set_window_size(1300, 950)
        yield driver


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's call to itself
def test_a_reader_in_another_browser(driver, address, site, request):
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)

    def find(selector):
        element = driver.find_element("css selector", selector)
        driver.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
        return element

    def until(condition):
        wait = WebDriverWait(driver, 90, poll_frequency=0.05)
        wait.until(lambda _: driver.execute_script(f"return Boolean({condition})"), condition)

    def until_says(selector, text):
        until(f"document.querySelector('{selector}')?.textContent.includes('{text}')")

    def look(name, selector):
        find(selector)
        until("document.fonts.status === 'loaded'")
        driver.execute_async_script(
            "requestAnimationFrame(() => requestAnimationFrame(arguments[0]))"
        )
        driver.save_screenshot(SCREENSHOTS / f"{request.node.callspec.id}-{name}.png")
        errors = driver.execute_script(f"return (\n{LAYOUT_ERRORS})()")
        # Firefox reports a label's box as larger than its letters.
        assert [error for error in errors if not error.endswith("overlap")] == [], name

    def use_the_explorer():
        find(".explorer .slider:last-child input").send_keys(Keys.HOME)
        until_says(".explorer .result", "100.0%")
        find(".explorer button").click()
        until_says(".explorer .result", "8.7%")

    driver.get(address + "estimation/map/")
    look("formulas", ".formula:has(mover)")
    until("[...document.fonts].some((f) => f.family.includes('Math') && f.status === 'loaded')")
    driver.execute_script(f"({ENLARGE_ESTIMATE})()")
    assert_well_set(WebDriverWait(driver, 30, poll_frequency=0.05).until(painted_sheet))

    driver.get(address + "calculator/?prior=2%25&hit=90%25&false-alarm=5%25")
    until_says(".calculator [role=status]", "26.9%")  # 18 true positives beside 49 false ones
    look("calculator", ".calculator")

    if (site / "python").exists():
        driver.get(address + "rule/trust/")
        until("!document.querySelector('button.run').disabled")
        find("button.run").click()
        until_says(".runnable output", "P(break-in | alarm) = 8.7%")
        look("running", ".runnable")

    driver.get(f"{site.as_uri()}/rule/trust/index.html")
    use_the_explorer()
    look("from-disk", ".explorer")
    driver.find_element("css selector", "a.language").click()
    until("location.href.includes('/zh/rule/trust/index.html#')")

    # WebKit's window will not narrow to a phone's.
    driver.get(address + "404.html")
    driver.execute_async_script(
        """const [src, done] = arguments, frame = document.createElement("iframe");
        Object.assign(frame, { src, onload: () => done() });
        frame.style = "position: fixed; top: 0; left: 0; width: 375px; height: 740px; border: 0";
        document.body.replaceChildren(frame);""",
        address + "zh/rule/trust/",
    )
    driver.switch_to.frame(0)
    use_the_explorer()
    look("phone", ".mistake")
    driver.find_element("css selector", "header [for=__drawer]").click()
    until("document.querySelector('.menu').getBoundingClientRect().left === 0")
    look("menu", ".menu [aria-current]")
    webdriver.ActionChains(driver).send_keys(Keys.ESCAPE).perform()
    until("!document.getElementById('__drawer').checked")


def test_chromium_sets_the_hat_and_the_subscript_as_well(visit):
    page = visit("estimation/map/")
    page.evaluate(ENLARGE_ESTIMATE)
    page.evaluate("document.fonts.ready")
    assert_well_set(page.screenshot())


def test_no_style_is_lost_on_an_older_safari():
    """It drops `content` with alternative text, and `text-decoration` with more than a line."""
    for sheet in ROOT.glob("docs/theme/**/*.css"):
        css = sheet.read_text(encoding="utf-8")
        with_fallback = r'content: ("[^"]*"); content: \1 / "[^"]*"'
        assert not re.findall(r'content:[^;}]*/ *"', re.sub(with_fallback, "", css)), sheet.name
        assert not re.findall(r"text-decoration: *[\w-]+ +[^;}!]", css), sheet.name


@pytest.mark.parametrize("home", ["", "zh/"])
def test_formulas_are_readable_without_mathml(visit, address, home):
    page = visit(home + "estimation/map/")
    assert page.locator("link[href*=no-mathml]").count() == 0
    page.add_init_script("delete window.MathMLElement")
    page.reload()
    # Such a browser takes MathML's elements for unknown ones, as any does in another namespace.
    page.evaluate("""() => {
      for (const math of document.querySelectorAll("math")) {
        const xml = new XMLSerializer().serializeToString(math).replace("/MathML", "/unknown");
        math.replaceWith(new DOMParser().parseFromString(xml, "text/xml").documentElement);
      }
    }""")

    def parts(selector):
        """For each such element on view, the boxes of its first two children."""
        found = page.evaluate(
            """(selector) => [...document.querySelectorAll(selector)]
              .filter((element) => element.checkVisibility())
              .map(({ children }) => [0, 1].map((i) => children[i].getBoundingClientRect()))""",
            selector,
        )
        assert found, selector
        return found

    assert all(above["bottom"] <= below["top"] + 0.1 for above, below in parts("mfrac"))
    assert all(power["bottom"] < base["bottom"] - 2 for base, power in parts("msup"))
    assert all(index["top"] > base["top"] + 2 for base, index in parts("msub"))
    assert all(hat["left"] < base["right"] for base, hat in parts("mover[accent]"))
    line = "getComputedStyle(document.querySelector('mfrac > *')).borderBottomStyle"
    assert page.evaluate(line) == "solid"
    page.locator(".formula:has(mover)").first.scroll_into_view_if_needed()
    page.screenshot(path=SCREENSHOTS / f"no-mathml-{home[:2] or 'en'}.png")
