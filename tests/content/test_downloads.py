"""Every script that the site offers runs alone, and prints what its page shows."""

import ast
import functools
import json
import re
import shutil
import subprocess
import sys
from collections import defaultdict
from contextlib import contextmanager

import pytest

from bayes_site.project import Project
from tests.running import ROOT
from tests.support.pages import SLUGS, TRANSLATED, read_article, strip_comments

DIRECTORY_BY_SNIPPET = {
    name: path.parent.name
    for name, path in Project(ROOT).snippets.items()
    if path.parent.name != "data" and name != "checks"  # these are helpers, with no download
}
EXAMPLES = [name for name, directory in DIRECTORY_BY_SNIPPET.items() if directory == "examples"]
LABS = [slug.removeprefix("labs/") for slug in SLUGS if slug.startswith("labs/")]


def download(site, name):
    return (site / f"downloads/{name}.py").read_bytes().decode()


@contextmanager
def interpreter(python):
    """Yield a function that runs a file or a module, and fails on any error or warning."""
    command = [python, "-I", ROOT / "tests/support/script_runner.py"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as runner:

        @functools.cache
        def run(directory, target):
            runner.stdin.write(json.dumps([str(directory), target]).encode() + b"\n")
            runner.stdin.flush()
            result = json.loads(runner.stdout.readline())
            if errors := result.pop("errors"):
                pytest.fail(errors, pytrace=False)
            return result

        yield run


@pytest.fixture(scope="module", params=DIRECTORY_BY_SNIPPET)
def name(request):
    """Keeps a script's tests together, so that one process runs it for all of them."""
    return request.param


@pytest.fixture(scope="module")
def run_script():
    with interpreter(sys.executable) as run:
        yield run


@pytest.fixture(scope="module")
def saved(site, tmp_path_factory):
    """Save a download in a directory of its own, and return the directory and the file's name."""

    @functools.cache
    def save(name):
        directory = tmp_path_factory.mktemp(name)
        shutil.copy(site / f"downloads/{name}.py", directory)
        for data_file in ROOT.glob("snippets/data/*.csv"):
            if (site / "downloads" / data_file.name).exists():
                shutil.copy(site / "downloads" / data_file.name, directory)
        return directory, f"{name}.py"

    return save


@pytest.fixture(scope="module")
def fences(site):
    """Each snippet's fences, from the built pages of both languages."""
    found = defaultdict(list)
    for language, slugs in [("en", SLUGS), ("zh", TRANSLATED)]:
        for slug in slugs:
            for fence in read_article(site, slug, language).select("[data-snippet]"):
                found[fence["data-snippet"], language].append(fence)
    return found


def test_no_download_goes_untested(site):
    assert {path.stem for path in site.glob("downloads/*.py")} == DIRECTORY_BY_SNIPPET.keys()


def test_the_page_the_download_and_the_module_agree(site, fences, run_script, saved, name):
    script, printed = download(site, name), run_script(*saved(name))["printed"]
    assert strip_comments(download(site / "zh", name)) == strip_comments(script)
    assert run_script(ROOT, f"snippets.{DIRECTORY_BY_SNIPPET[name]}.{name}") == run_script(
        *saved(name)
    )
    assert printed.isascii()  # anything else can crash print on Windows
    assert not re.search(r"\.\d{12}", printed)  # a float's last digits differ between machines
    assert any(fence.select(f'a[download][href$="/{name}.py"]') for fence in fences[name, "en"])
    for language in ("en", "zh"):
        for fence in fences[name, language]:
            for fold in fence.select(".script pre code"):
                assert fold.text == download(site / language.replace("en", ""), name)
            for output in fence.select(".output code"):
                assert output.text.splitlines() == printed.rstrip().splitlines()


@pytest.mark.parametrize(
    ("script", "error"),
    [
        ("import snippets", "No module named 'snippets'"),
        ("import numpy; numpy.log(0)", "divide by zero"),
        ("raise SystemExit(1)", "SystemExit"),
    ],
)
def test_a_script_that_does_not_stand_alone_is_caught(run_script, tmp_path, script, error):
    (tmp_path / "faulty.py").write_text(script)
    with pytest.raises(pytest.fail.Exception, match=error):
        run_script(tmp_path, "faulty.py")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_opens_with_its_inputs(site, name):
    _docstring, *statements = ast.parse(download(site, name)).body
    first = next(each for each in statements if not isinstance(each, ast.Import | ast.ImportFrom))
    assert isinstance(first, ast.Assign | ast.AnnAssign)


def test_the_clipboard_gets_the_download(visit, site):
    page = visit("rule/trust/", permissions=["clipboard-read", "clipboard-write"])
    fold = page.locator("[data-snippet=car_alarm] .script")
    fold.locator("summary").click()
    fold.get_by_role("button", name="Copy").click()
    fold.get_by_text("Copied").wait_for()
    with page.expect_download() as downloading:
        fold.get_by_role("link", name="Download").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied == downloading.value.path().read_text(encoding="utf-8")
    assert copied == download(site, "car_alarm")
