"""Tasks, variants and the in-page Python, in a whole build."""

import hashlib
import logging
import sys

import pytest

from bayes_site.errors import BuildError
from bayes_site.execution import browser_runtime
from bayes_site.execution.cache import DiskCache
from tests.support.site_project import VARIANTS, assert_mentions

TASK = '```python exec="on" snippet="half" show="task" excerpt="half"\n```'
HALF = 'def half(x):\n    """Half of x."""\n    return x / 2\n\n\n'


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (HALF, "write each call out"),
        (HALF + "cases = [(1, 0.5)]", "write each call out"),
        (HALF.replace("half", "halve"), "name a function"),
        (HALF + "cases = [half(float('nan'))]", "must give numbers or text"),
        (HALF + "cases = [{half(1)}]", "must give numbers or text"),
        ("from scipy.constants import pi\n" + HALF + "cases = [half(pi)]", "SciPy"),
    ],
)
def test_a_task_that_a_page_could_not_check_is_refused(project, script, cause):
    project.write("snippets/tasks/half.py", script + "\n")
    project.write("docs/en/extra.md", f"# Extra\n\n{TASK}\n")
    assert_mentions(project.build_with_errors(), "docs/en/extra.md:3", cause)


def test_a_error_in_a_later_variant_fails_the_build(project):
    project.write(
        "snippets/practice/dice.py", "variants = [{'sides': 4, 'chance': 1 / 4}, {'sides': 6}]\n"
    )
    project.write("docs/en/extra.md", f"# Extra\n\n{VARIANTS}")
    assert_mentions(project.build_with_errors(), "docs/en/extra.md:8", "variants[1].chance")
    project.edit("snippets/practice/dice.py", "6}", "6, 'chance': 1 / 6}")
    project.build()
    assert "A die has 4 sides" in project.read_article("extra/")
    assert 'data-shown=\\"0.167\\"' in project.read("site/variants/dice.js")


def test_a_part_with_no_name_is_refused(project):
    project.write(
        "mkdocs.yml", project.read("mkdocs.yml") + "\nnav: [index.md, part_labs: [more.md]]\n"
    )
    assert_mentions(project.build_with_errors(), "part_labs", "words.yml")


def test_with_no_npm_the_build_says_so_once_and_has_no_buttons(project, monkeypatch):
    monkeypatch.delenv("BAYES_RUNTIME")
    monkeypatch.setattr(browser_runtime.shutil, "which", lambda _: None)
    project.write("snippets/tasks/half.py", HALF + "cases = [half(1)]\n")
    project.write("docs/en/extra.md", f"# Extra\n\n{TASK}\n\nRun it.\n{{ .needs-python }}\n")
    said = [line for line in project.build().splitlines() if " npm " in line]
    assert said == ["Building without the Edit and run buttons, because npm is not installed"]
    assert "runnable" not in project.read_article() and "chance = " in project.read_article()
    assert "# -&gt; 0.5" in project.read_article("extra/") and "x / " not in project.read_article(
        "extra/"
    )
    assert "Run it" not in project.read_article("extra/")
    monkeypatch.setenv("BAYES_RUNTIME", "required")
    project.edit("docs/en/index.md", "Home", "Start")
    assert_mentions(project.build_with_errors(), "BAYES_RUNTIME", "npm is not installed")


@pytest.mark.parametrize(
    ("fetch", "cause"),
    [("exit(1)", "could not be downloaded"), ("open('a.tgz', 'w').write('x')", "wrong checksum")],
)
def test_a_download_that_fails_or_differs_is_not_used(tmp_path, monkeypatch, caplog, fetch, cause):
    checksum = hashlib.sha256(b"real").hexdigest()
    archive = browser_runtime.Archive("a.tgz", checksum, [sys.executable, "-c", fetch])
    monkeypatch.setattr(browser_runtime, "PYODIDE_ARCHIVE", archive)
    with caplog.at_level(logging.INFO, browser_runtime.log.name):
        assert browser_runtime.load_runtime_files(DiskCache(tmp_path), "") == {}
    with pytest.raises(BuildError, match=cause):
        browser_runtime.load_runtime_files(DiskCache(tmp_path), "required")
