"""The program behind "Edit and run" gives the same answer as its script."""

import io
from contextlib import redirect_stdout

import pytest

from bayes_site.bundling.bundler import create_code_unit
from bayes_site.execution.listings import find_verified_program
from bayes_site.execution.scheduler import Job, JobScheduler, Limits
from bayes_site.project import Project


def run_listing(tmp_path, text, selectors, edit=("", ""), all_prints=False):
    project, file = Project(tmp_path), "snippets/examples/a.py"
    job = Job(file, "snippet", [create_code_unit(project, text, file)], {})
    scheduler = JobScheduler(project, [], Limits())
    parts = find_verified_program(scheduler, job, selectors, include_all_prints=all_prints)
    if not parts:
        return None
    with redirect_stdout(io.StringIO()) as output:
        exec("\n".join([parts.before, parts.code.replace(*edit), parts.after]), {})
    return output.getvalue().split()


def test_the_lines_between_two_excerpts_follow_an_edit(tmp_path):
    text = "\n\na = 1\nb = a + 1\nc = b * 10\nprint(c)\n"
    assert run_listing(tmp_path, text, "a c", ("a = 1", "a = 2")) == ["30"]


def test_what_no_print_needs_cannot_fail(tmp_path):
    text = "a = 1\nb = 1 / a\nprint(a)\n"
    assert run_listing(tmp_path, text, "a", ("1", "0")) == ["0"]


def test_a_check_on_the_readers_input_comes_along(tmp_path):
    text = "a = 1\nif a > 1:\n    raise ValueError('too large')\nprint(a)\n"
    with pytest.raises(ValueError, match="too large"):
        run_listing(tmp_path, text, "a", ("1", "5"))


def test_other_answers_are_not_given_away(tmp_path):
    text = "a = 1\nb = 2\nprint(a)\nprint(b)\n"
    assert run_listing(tmp_path, text, "b") == ["2"]
    assert run_listing(tmp_path, text, "b", all_prints=True) == ["1", "2"]


def test_unseen_draws_and_changes_in_place_still_happen(tmp_path):
    text = (
        "import random\nrng = random.Random(1)\nunused = rng.random()\nrows = [0]\n"
        "rows.append(2)\nrows[0] = 5\nx = rng.random()\nprint(rows[0] + rows[1], round(x, 3))\n"
    )
    assert run_listing(tmp_path, text, "x") == ["7", "0.847"]  # the second draw of that seed


def test_what_scipy_touches_is_left_out(tmp_path):
    text = (
        "from scipy import stats\na = 1\nrows = [a]\nrows.append(stats.norm.cdf(0))\n"
        "b = sum(rows)\nprint(a)\nprint(b)\n"
    )
    assert run_listing(tmp_path, text, "a") == ["1"]
    assert run_listing(tmp_path, text, "b") is None


@pytest.mark.parametrize(
    ("setup", "expression", "expected"),
    [
        ("import random\nx = [1, 2, 3]\nrandom.Random(1).shuffle(x)", "x[0]", "2"),
        ("class T:\n    prior = 0.5\nt = T()\nt.prior = 0.01", "t.prior", "0.01"),
        ("deck = [1, 2, 3]\ntop = deck.pop()", "len(deck)", "2"),
        ("deck = [1, 2, 3]\nprint(deck.pop())", "len(deck)", "2"),
        ("d = {1: 1, 2: 2}\ndel d[1]", "len(d)", "1"),
    ],
)
def test_a_mutation_before_the_excerpt_is_kept(tmp_path, setup, expression, expected):
    text = f"{setup}\nanswer = {expression}\nprint(answer)\n"
    assert run_listing(tmp_path, text, "answer") == [expected]


def test_scipy_imported_inside_a_function_gives_no_program(tmp_path):
    text = "def f():\n    from scipy.constants import pi\n    return pi\na = f()\nprint(a)\n"
    assert run_listing(tmp_path, text, "a") is None


def test_a_validator_call_follows_the_listing(tmp_path):
    text = "def validate_a(a):\n    1 / (5 - a)\na = 1\nvalidate_a(a)\nprint(a)\n"
    with pytest.raises(ZeroDivisionError):
        run_listing(tmp_path, text, "a", ("1", "5"))
