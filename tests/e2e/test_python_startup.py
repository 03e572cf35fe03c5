"""Downloading and starting Python, on slow networks and on differently configured hosts."""

import re
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.support.editor import PYTHON_TIMEOUT, Editor, find_editor
from tests.support.hosting import Handler, host_site
from tests.support.pages import read_source

pytestmark = pytest.mark.usefixtures("runtime")

POLICY = re.search(
    r"^Content-Security-Policy: (.*)", read_source("contributing/publishing"), re.MULTILINE
)[1]


@pytest.fixture
def visit_host(browser, site):
    """Open a page on a host that adds a header to each file whose path ends with `suffix`."""
    with ExitStack() as stack:

        def open_page(path, name, value, suffix=""):
            class HeaderHandler(Handler):
                def end_headers(self):
                    if self.path.endswith(suffix):
                        self.send_header(name, value)
                    super().end_headers()

            url = stack.enter_context(host_site(site, HeaderHandler))
            page = stack.enter_context(browser.new_context()).new_page()
            page.goto(url + path)
            return page

        yield open_page


def test_a_host_may_label_the_runtime_as_gzip(visit_host):
    page = visit_host("rule/trust/", "Content-Encoding", "gzip", suffix=".bin")
    assert "8.7%" in find_editor(page, "car_alarm").run()


def test_the_documented_content_security_policy_is_sufficient(visit_host):
    editor = find_editor(visit_host("rule/trust/", "Content-Security-Policy", POLICY), "car_alarm")
    assert "8.7%" in editor.run()
    assert "[0 1 2]" in editor.run("import numpy as np\nprint(np.arange(3))")


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        (" 'wasm-unsafe-eval'", "", "because WebAssembly is turned off"),
        ("worker-src 'self'", "worker-src 'none'", "may be blocking workers"),
        (" blob:", "", "Content-Security-Policy can also cause this"),
    ],
)
def test_a_stricter_policy_is_explained(visit_host, old, new, expected):
    page = visit_host("rule/trust/", "Content-Security-Policy", POLICY.replace(old, new))
    editor = find_editor(page, "car_alarm")
    assert expected in editor.run()
    expect(editor.element).not_to_contain_text("Starting Python")


def test_a_binary_that_does_not_compile_is_reported(visit, site):
    page = visit("rule/trust/")
    (binary,) = site.glob("python/*/pyodide.asm.wasm.bin")
    size = int.from_bytes(binary.read_bytes()[-4:], "little")
    page.context.route(f"**/{binary.name}", lambda route: route.fulfill(body=bytes(size)))
    output = find_editor(page, "car_alarm").run()
    assert "Python could not start" in output and "WebAssembly" in output


def test_the_editor_can_be_opened_again_after_its_script_fails(visit):
    page = visit("rule/trust/")
    page.context.route("**/code-editor.js", lambda route: route.abort(), times=1)
    editor = find_editor(page, "car_alarm")
    editor.run_button.click()
    expect(editor.output).to_contain_text("Check your connection")
    editor.run_button.click()
    expect(editor.textbox).to_be_visible()


def test_the_download_shows_its_progress_can_be_retried_and_the_output_is_glossed(visit):
    page, pending_routes = visit("zh/rule/counting/"), []
    page.context.route("**/numpy.zip.bin", lambda route: pending_routes.append(route))
    editor = Editor(page, ".runnable")
    editor.run_button.click()
    expect(editor.element.locator("form")).to_contain_text("6.3 / 9.3 MB", timeout=PYTHON_TIMEOUT)
    assert 0.6 < float(editor.element.locator("progress").get_attribute("value")) < 0.7
    pending_routes[0].fulfill(body="<html>Log in to the hotel's network</html>")
    expect(editor.output).to_contain_text("Python 加载失败")
    page.context.unroute("**/numpy.zip.bin")
    assert "32.1%" in editor.run()
    output = editor.run(editor.read_code().replace("0.05", "0.1"))  # 18 of 18 + 18
    assert "P(meteorite | fits) = 50.0%" in output and "P(陨石 | 符合描述) = 50.0%" in output


def test_a_second_editor_shares_the_download(visit):
    page, pending_routes = visit("rule/trust/"), []
    page.context.route("**/numpy.zip.bin", lambda route: pending_routes.append(route))
    first, second = find_editor(page, "car_alarm"), find_editor(page, "evidence")
    first.run_button.click()
    expect(first.element.locator("form")).to_contain_text("6.3 of", timeout=PYTHON_TIMEOUT)
    second.run_button.click()
    expect(first.output).to_have_text("Stopped.")
    pending_routes[0].continue_()
    expect(second.output).to_have_text("0.086837", timeout=PYTHON_TIMEOUT)
    assert len(pending_routes) == 1
