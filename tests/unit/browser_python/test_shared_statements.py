"""An edit to one listing reaches the later listings that use its statements."""

import pytest

from bayes_site.bundling.bundler import create_code_unit
from bayes_site.bundling.shared_statements import EditableListing, find_shared_statements
from bayes_site.bundling.slicing import Slicer
from bayes_site.project import Project
from tests.support.browser_python import create_source, run_source


@pytest.fixture(params=[0, -1], ids=["sliced by dependencies", "sliced by position"])
def run_page(request, tmp_path):
    """Return a function that runs a page's last listing, after edits to the earlier ones."""

    def run_page(files, *listings):
        for name, text in files.items():
            path = tmp_path / f"snippets/examples/{name}.py"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")
        earlier, sources = [], []
        for name, selectors, code in listings:
            unit = create_code_unit(Project(tmp_path), files[name], f"snippets/examples/{name}.py")
            candidates = Slicer(unit, selectors, ()).propose_programs(include_all_prints=False)
            program = list(candidates)[request.param].program
            listing = EditableListing(f"{name}:{selectors}", unit, selectors, program)
            data = program._asdict() | {"shared": find_shared_statements(listing, earlier)}
            sources.append(create_source(listing.key, data, code))
            earlier.append(listing)
        return run_source(sources[-1], sources[:-1])

    return run_page


FILES = {
    "data": (
        "count = 2\nif count < 0:\n    raise ValueError('count is negative')\n"
        "doubled = 2 * count\nif __name__ == '__main__':\n    print(doubled)\n"
    ),
    "report": "from snippets.examples.data import doubled\n\nx = 10\nx += doubled\nprint(x)\n",
}


@pytest.mark.parametrize(
    "code",
    ["count = 5", "x = 5\ncount = x\nprint('trace')", "import math\ncount = math.isqrt(25)"],
)
def test_an_edit_reaches_an_importing_script_through_hidden_statements(run_page, code):
    assert run_page(FILES, ("data", "count", code), ("report", "", None))["output"] == "20\n"


def test_an_edit_does_not_reach_an_unrelated_variable_of_the_same_name(run_page):
    files = FILES | {"other": "count = 2\ntotal = count + 1\nprint(total)\n"}
    result = run_page(files, ("data", "count", "count = 5"), ("other", "total", None))
    assert result["output"] == "3\n"


@pytest.mark.parametrize(
    ("code", "message", "section"),
    [
        ("count = -1", "ValueError: count is negative", "after"),
        ("count = 1 / 0", "ZeroDivisionError: division by zero", "code"),
    ],
)
def test_an_invalid_edit_is_reported_at_its_own_listing(run_page, code, message, section):
    error = run_page(FILES, ("data", "count", code), ("report", "", None))["error"]
    assert error["message"] == message
    assert (error["location"]["key"], error["location"]["section"]) == ("data:count", section)


def test_edits_to_one_script_accumulate(run_page):
    files = {"chain": "a = 1\nb = a + 1\nc = b * 10\nprint(c)\n"}
    edits = [("chain", "a", "a = 3"), ("chain", "b", "b = a * a")]
    assert run_page(files, *edits, ("chain", "c", None))["output"] == "90\n"


def test_a_mutation_is_not_applied_twice(run_page):
    files = {"rows": "rows = [1]\nrows.append(2)\nend = 0\ntotal = sum(rows)\nprint(total)\n"}
    edit = ("rows", "rows..end", "rows = [1]\nrows.append(5)\nend = 0")
    assert run_page(files, edit, ("rows", "total", None))["output"] == "6\n"


def test_a_generator_continues_after_the_edited_draws(run_page):
    text = "import random\nrng = random.Random(1)\na = rng.random()\nb = rng.random()\nprint(b)\n"
    result = run_page({"draws": text}, ("draws", "a", "a = -rng.random()"), ("draws", "b", None))
    assert result["output"].startswith("0.847")  # the second draw of that seed


def test_an_edited_function_reads_the_globals_of_a_later_listing_of_its_script(run_page):
    files = {"scale": "def f():\n    return factor\nfactor = 2\nprint(factor, f())\n"}
    edit = ("scale", "f", "def f():\n    return 10 * factor")
    result = run_page(files, edit, ("scale", "factor", "factor = 3"))
    assert result["output"] == "3 30\n"
