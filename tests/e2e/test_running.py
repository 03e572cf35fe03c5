"""Python in the page: it prints what CPython prints, and says plainly what went wrong."""

import io
import re
from contextlib import redirect_stdout

import pytest
from playwright.sync_api import expect

from tests.running import ROOT, run
from tests.support.pages import (
    LAYOUT_ERRORS,
    LESSONS,
    read_programs,
    run_in_cpython,
    strip_comments,
)

RUN = """async ([program, code]) => {
  let printed = "";
  const result = await Python.run(program, code, ({ text }) => (printed += text ?? ""));
  return { ...result, printed };
}"""
TIMEOUT = 120_000  # milliseconds, for Python to start on a busy machine
pytestmark = pytest.mark.usefixtures("runtime")


def capture_snippet_output(name):
    with redirect_stdout(io.StringIO()) as output:
        run.__wrapped__(name)
    return output.getvalue()


class Editor:
    def __init__(self, page, selector):
        self.page, self.box = page, page.locator(selector).first
        self.button, self.code = self.box.locator("button.run"), self.box.locator("textarea")
        self.output = self.box.locator("output")

    def press(self):
        self.button.click()
        self.code.wait_for()
        expect(self.button).to_be_enabled(timeout=TIMEOUT)
        return self.output.inner_text()

    def run(self, code):
        self.code.fill(code)
        return self.press()


@pytest.fixture(scope="module")
def alarm(browser, address):
    """The car alarm's listing, open and run once: Python takes seconds to start."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        page.goto(address + "rule/trust/")
        editor = Editor(page, "[data-snippet=car_alarm] .runnable")
        editor.first_output, editor.original = editor.press(), editor.code.input_value()
        yield editor


def test_every_listing_prints_what_cpython_and_the_page_print(site, alarm):
    differences, count = [], 0
    for slug in LESSONS:
        for box, program in read_programs(site, slug):
            if "cases" in program:
                continue
            count += 1
            result, expected = (
                alarm.page.evaluate(RUN, [program, program["code"]]),
                run_in_cpython(program),
            )
            # The reference is the snippet's own file, run whole and not sliced.
            name = box.find_parent(class_="snippet")["data-snippet"]
            is_method = (ROOT / f"snippets/methods/{name}.py").exists()  # it runs a doctest
            shown = box.find_next_sibling(class_="output")
            reference = shown.code.text if shown else capture_snippet_output(name)
            if not (
                result.keys() == {"passed", "gloss", "printed"}
                and result["printed"]
                and expected in ("", result["printed"])  # if it prints nothing, its values show
                and (is_method or set(expected.splitlines()) <= set(reference.splitlines()))
            ):
                differences.append((box["data-key"], result, expected))
    assert differences == [] and count > 60


def test_every_task_fails_as_it_starts_and_passes_with_its_solution(site, alarm):
    for slug in LESSONS:
        for box, program in read_programs(site, slug):
            if "cases" in program:
                solution = (
                    box.find_parent(class_="exercise").select_one(".solution .highlight").text
                )
                assert alarm.page.evaluate(RUN, [program, program["code"]])["got"] == "None", slug
                result = alarm.page.evaluate(RUN, [program, solution])
                assert result.get("passed") == len(program["cases"]) >= 3, (slug, result)


@pytest.mark.parametrize("slug", LESSONS)
def test_an_editor_opens_on_the_listing_and_runs_the_same_code_in_chinese(site, slug):
    pairs = zip(read_programs(site, slug), read_programs(site, slug, "zh"), strict=True)
    for (box, english), (_, chinese) in pairs:
        assert strip_comments(chinese["code"]) == strip_comments(english["code"])
        assert set(box.select_one(".highlight").text.splitlines()) <= {
            "",
            *english["code"].splitlines(),
        }
        assert not re.search(
            r"\b(plt|scipy)\b", strip_comments(english["before"] + "\n" + english["after"])
        )


def test_an_edit_changes_the_answer_and_replaces_the_pages_output(alarm):
    assert alarm.first_output == "95 of 1,094 alarms are real\nP(break-in | alarm) = 8.7%\n"
    assert "= 49.0%" in alarm.run(alarm.original.replace("0.001", "0.01"))  # 95 of 95 + 99
    expect(alarm.page.locator("[data-snippet=car_alarm] .output")).to_be_hidden()
    assert "= 0.0%" in alarm.run(alarm.original.replace("0.001", "0"))
    assert alarm.page.evaluate(LAYOUT_ERRORS) == []


@pytest.mark.parametrize(
    ("line", "said"),
    [
        (
            "posterior = probability_after(5, 1, 1)",
            "Line 2:  posterior = probability_after(5, 1, 1)\nValueError: prior must",
        ),
        ("posterior = 5%", "Line 2:  posterior = 5%\nSyntaxError"),
        ("posterior = priro", "Did you mean: 'prior'?"),
        ("pass", 'after yours:  print(f"P(break-in | alarm) = {posterior:.1%}")\nNameError'),
        ("import scipy", "Only NumPy and the standard library"),
        ("input()", "Line 2:  input()\nEOFError"),
        ("def f(): return f()\nf()", "RecursionError"),
        ("while True: print('again')", "limit of 20,000 characters"),
        (
            "import numpy as np; np.array([50000]) ** 2",
            "Line 2:  import numpy as np; np.array([50000]) ** 2\nOverflow",
        ),
        ("import numpy as np; np.prod(range(1, 20))", "Overflow"),
        ("import numpy as np; n = np.arange(70000); n *= n", "Overflow"),
        ("import numpy as np; (np.arange(70000) + 1).sum()", "Overflow"),
        ("import numpy as np; np.dot([50000], [50000])", "Overflow"),
        ("import numpy as np; posterior = np.repeat([0.5], np.array([2])).sum()", "= 100.0%"),
        ("import numpy as np; sum(n for n in np.arange(70000))", "Overflow"),
        ("import math, numpy as np; math.prod(np.arange(1, 20))", "Overflow"),
        (
            "import functools as f, numpy as np; f.reduce(np.int32.__mul__, np.arange(1, 21))",
            "Overflow",
        ),
        ("import numpy as np; a = np.array([300]); print(np.square(a, out=a))", "[90000]"),
        ("import numpy as np; a = np.array([60000]); np.square(a, out=a)", "Overflow"),
        ("import numpy as np; print(np.float64(1e300) * 1e300)", "inf"),
        ("import numpy as np; np.array([3e9]).astype(int)", "Overflow"),
        ("import numpy as np; posterior = np.empty(9, int).size / 10", "= 90.0%"),
        ("import numpy as np; posterior = np.mean([])", "RuntimeWarning: Mean of empty slice"),
        ("posterior ＝ max（０．５，0）; print（“你好，世界”）", "你好"),
        ("posterior = 0; print('<img src=x onerror=alert(1)>')", "<img src=x onerror=alert(1)>"),
    ],
)
def test_what_a_stranger_types(alarm, line, said):
    assert said in alarm.run(f"prior = hit_rate = false_alarm_rate = 0.5\n{line}")
    assert len(alarm.output.inner_text()) < 20_100 and alarm.output.locator("img").count() == 0


def test_a_hidden_check_stops_a_wrong_result(alarm, site):
    program = next(program for _, program in read_programs(site, "rule/counting"))
    result = alarm.page.evaluate(RUN, [program, program["code"].replace("0.05", "5")])
    assert result["printed"] == "" and "5% is 0.05" in result["problem"]["message"]


def test_no_name_or_setting_outlasts_its_run(alarm):
    alarm.run("import numpy as np; np.set_printoptions(precision=1); left = 1")
    said = alarm.run("import numpy as np; print(np.array([0.125])); left")
    assert "[0.125]" in said and "'left' is not defined" in said


def test_stop_ends_a_loop_and_keeps_what_it_printed(alarm):
    alarm.code.fill("print('begun')\nwhile True: pass")
    alarm.button.click()
    expect(alarm.output).to_contain_text("begun")
    alarm.box.get_by_role("button", name="Stop").click()
    expect(alarm.output).to_have_text("begun\nStopped.")
    assert "8.7%" in alarm.run(alarm.original)


def test_reset_can_be_undone(alarm):
    alarm.code.fill("mine = 1")
    alarm.box.get_by_role("button", name="Reset").click()
    expect(alarm.code).to_have_value(alarm.original)
    alarm.box.get_by_role("button", name="Undo the reset").click()
    expect(alarm.code).to_have_value("mine = 1")


def test_a_reader_writes_a_function_and_finds_it_again_in_the_other_language(visit, address):
    page, asked = visit("rule/counting/"), []
    page.on("request", lambda request: asked.append(request.url))
    page.reload()
    task = Editor(page, ".runnable[data-solves]")
    expect(task.box).to_contain_text("downloads Python: 9 MB")
    assert not [url for url in asked if re.search("/python/|/programs/|worker", url)]

    assert task.press() == ""
    assert "end your function with return" in task.press()
    task.code.fill("")
    task.code.press_sequentially("def chance(p, a, b):\nreturn p * a")
    assert "chance(0.05, 0.9, 0.1) gives 0.045, and should give 0.3214286" in task.press()
    assert page.locator(".exercise .tick").count() == 0
    task.code.press_sequentially(" / (p * a + (1 - p) * b)")
    exact = task.code.input_value()
    assert "If you round" in task.run(exact.replace("return ", "return round(") + ", 4)")
    task.code.fill(exact)
    assert task.press() == "✓ Right, in all 4 checks."
    written = task.code.input_value()

    page.goto(address + "zh/rule/counting/")
    expect(page.locator(".exercise .tick")).to_have_count(1)
    page.get_by_role("button", name="打开你的代码").click()
    expect(page.locator("textarea")).to_have_value(written)
    assert [url for url in asked if not url.startswith((address, "blob:", "data:"))] == []


def test_the_download_shows_its_progress_can_be_tried_again_and_the_output_is_glossed(visit):
    page, held = visit("zh/rule/counting/"), []
    page.context.route("**/numpy.zip.bin", lambda route: held.append(route))
    editor = Editor(page, ".runnable")
    editor.button.click()
    expect(editor.box.locator("form")).to_contain_text("6.3 / 9.3 MB", timeout=TIMEOUT)
    assert 0.6 < float(editor.box.locator("progress").get_attribute("value")) < 0.7
    held[0].fulfill(body="<html>Log in to the hotel's network</html>")
    expect(editor.output).to_contain_text("Python 加载失败")
    page.context.unroute("**/numpy.zip.bin")
    assert "32.1%" in editor.press()
    edited = editor.run(editor.code.input_value().replace("0.05", "0.1"))  # 18 of 18 + 18
    assert "P(meteorite | fits) = 50.0%" in edited and "P(陨石 | 符合描述) = 50.0%" in edited


def test_a_second_editor_shares_the_download_and_says_that_it_runs_alone(visit):
    page, held = visit("rule/trust/"), []
    page.context.route("**/numpy.zip.bin", lambda route: held.append(route))
    first, second = (
        Editor(page, f"[data-snippet={n}] .runnable") for n in ("car_alarm", "evidence")
    )
    first.button.click()
    expect(first.box.locator("form")).to_contain_text("6.3 of", timeout=TIMEOUT)
    first.code.fill("prior = 0.5")
    second.button.click()
    expect(first.output).to_have_text("Stopped.")
    held[0].continue_()
    expect(second.output).to_have_text("0.086837", timeout=TIMEOUT)
    expect(second.box).to_contain_text("Each listing runs alone")
    assert len(held) == 1


def test_there_is_no_dead_button_on_disk_or_without_javascript(visit, site):
    page = visit("rule/counting/", java_script_enabled=False)
    assert page.locator("button.run:visible").count() == 0
    page = visit("")
    page.goto((site / "rule/counting/index.html").as_uri())
    assert page.locator("button.run").count() == 0
    expect(page.locator(".runnable[data-solves]")).to_contain_text("web server")
