"""How the in-page Python reports errors and grades tasks."""

import pytest

from tests.support.browser_python import create_source, run_source


def run_code(code, **options):
    return run_source(create_source("listing", {"code": code}), **options)


def test_code_that_prints_nothing_shows_its_variables():
    program = {"before": "hidden = 1", "code": "import math\nratio = 1 / 3\n_private = 2"}
    assert run_source(create_source("listing", program))["output"] == "ratio = 0.3333333\n"


def test_an_error_in_hidden_code_is_located_at_the_readers_call():
    program = {"before": "def invert(x):\n    return 1 / x", "code": "x = 0\ninvert(x)"}
    location = run_source(create_source("listing", program))["error"]["location"]
    assert location == {"key": "listing", "section": "code", "line": 2, "source": "invert(x)"}


@pytest.mark.parametrize(
    ("code", "expected"),
    [("print（１．５ × 2）", "3.0\n"), ("print(“a”)", "a\n"), ("print('（）')", "（）\n")],
)
def test_full_width_punctuation_is_accepted_outside_strings(code, expected):
    assert run_code(code)["output"] == expected


def test_a_superscript_is_not_read_as_a_digit():
    assert run_code("print(2²)")["error"]["type"] == "SyntaxError"


def test_a_listing_stops_at_the_output_limit():
    result = run_code("while True:\n    try: print('x')\n    except Exception: pass")
    assert (result["error"]["type"], len(result["output"])) == ("OutputLimitExceeded", 20_000)


TRACING_FUNCTION = "def double(x):\n    print('x' * 30_000)\n    return 2 * x\n"


@pytest.mark.parametrize(("call", "is_truncated"), [("", False), ("double(1)", True)])
def test_a_task_passes_however_much_it_prints(call, is_truncated):
    result = run_code(TRACING_FUNCTION + call, cases=[["double(1)", 2], ["double(4)", 8]])
    assert (result["status"], result["isOutputTruncated"]) == ("passed", is_truncated)


def test_only_the_failing_call_shows_its_output():
    code = "def square(x):\n    print('x is', x)\n    return 2 * x"
    result = run_code(code, cases=[["square(2)", 4], ["square(3)", 9]])
    assert (result["call"], result["callOutput"]) == ("square(3)", "x is 3\n")
    assert (result["actual"], result["expected"], result["output"]) == ("6", "9", "")


@pytest.mark.parametrize(
    ("expression", "is_rounded"),
    [
        ("round(k / n, 4)", True),
        ("round(k / n, 1)", True),
        ("k / n * 1.001", False),
        ("(k + 1) / (n + 2)", False),  # 0.5625 for 0.5667
        ("0.57", False),  # the first case alone looks rounded
    ],
)
def test_rounding_is_suggested_only_if_it_explains_every_case(expression, is_rounded):
    cases = [["f(17, 30)", 17 / 30], ["f(1, 3)", 1 / 3]]
    result = run_code(f"def f(k, n): return {expression}", cases=cases)
    assert (result["status"], result["isRounded"]) == ("mismatch", is_rounded)


@pytest.mark.parametrize(
    ("expression", "status"),
    [
        ("{'b': 'x', 'a': (0.1 + 0.2, 1)}", "passed"),
        ("{'a': [0.3], 'b': 'x'}", "mismatch"),
        ("{'a': [0.3, 1], 'c': 'x'}", "mismatch"),
        ("{'a': 0.3, 'b': 'x'}", "mismatch"),
        ("[[0.3, 1], 'x']", "mismatch"),
    ],
)
def test_nested_results_must_have_the_expected_structure(expression, status):
    cases = [["f()", {"a": [0.3, 1], "b": "x"}]]
    assert run_code(f"def f(): return {expression}", cases=cases)["status"] == status
