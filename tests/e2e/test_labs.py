"""Each lab as a reader gets it: the page, and the notebook that it offers."""

import ast
import re
import shutil
import sys

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbclient import NotebookClient

from tests.running import ROOT

LABS = sorted(path.stem for path in ROOT.glob("docs/en/labs/*.md"))
pytestmark = pytest.mark.parametrize("name", LABS)


def article(directory):
    return BeautifulSoup((directory / "index.html").read_bytes(), "html.parser").article


def offered(directory):
    return [
        directory / link["href"] for link in article(directory).select(".downloads a[download]")
    ]


def cells(notebook, kind):
    return [cell for cell in notebook.cells if cell.cell_type == kind]


def printed(notebook):
    outputs = (output for cell in cells(notebook, "code") for output in cell.outputs)
    return "".join(output.text for output in outputs if output.output_type == "stream")


@pytest.mark.parametrize("language", ["", "zh"])
def test_download_runs_alone_and_prints_what_the_page_shows(
    site, name, language, tmp_path, monkeypatch
):
    page, empty = site / language / "labs" / name, tmp_path / "empty"
    empty.mkdir()
    for file in offered(page):
        shutil.copy(file, empty)
    notebook = nbformat.read(empty / f"{name}.ipynb", 4)
    saved = printed(notebook)
    monkeypatch.chdir(empty)
    monkeypatch.delenv("MPLBACKEND", raising=False)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    NotebookClient(notebook, timeout=300).execute()

    shown = [output.get_text() for output in article(page).select(".output code")]
    assert printed(notebook) == saved == "\n".join(shown) + "\n"
    outputs = [output for cell in cells(notebook, "code") for output in cell.outputs]
    pictures = [output for output in outputs if "image/png" in output.get("data", {})]
    assert len(pictures) == len(article(page).select("figure > svg")) >= 2


@pytest.mark.parametrize("language", ["", "zh"])
def test_download_needs_nothing_from_the_site(site, name, language):
    page = site / language / "labs" / name
    notebook = nbformat.read(offered(page)[0], 4)
    nbformat.validate(notebook)
    code = [cell.source for cell in cells(notebook, "code")]
    assert code == [
        block.get_text().rstrip() for block in article(page).select(".snippet .highlight")
    ]
    for node in ast.walk(ast.parse("\n".join(code))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            package = getattr(node, "module", node.names[0].name).partition(".")[0]
            assert package in {"numpy", "scipy", "matplotlib", "pandas", *sys.stdlib_module_names}
    prose = "\n".join(cell.source for cell in cells(notebook, "markdown"))
    site_syntax = (
        r"@\{|!!!|\?\?\?|\{ ?[#.]|\]\((?!https:)|\\(prior|likelihood|posterior)|alt:|<!--"
    )
    assert not re.search(site_syntax, prose)
    assert prose.count("> ✗ ") == prose.count("> ✓ ") == len(article(page).select(".mistake"))
    assert bool(re.search("[\u4e00-\u9fff]", prose)) == (language == "zh")


def test_chinese_page_matches_the_english(site, name):
    english, chinese = article(site / "labs" / name), article(site / "zh/labs" / name)
    assert [h["id"] for h in english.select("h1, h2")] == [
        h["id"] for h in chinese.select("h1, h2")
    ]
    for label in chinese.select("figure text"):
        assert not re.search("[a-z]{2}", label.text) or not label.text.isascii()
    sources = [(ROOT / f"docs/{each}/labs/{name}.md").read_text("utf-8") for each in ("en", "zh")]
    assert len({frozenset(re.findall(r"@\{.*?\}", source)) for source in sources}) == 1


def test_folded_code_opens_and_the_notebook_downloads(visit, name):
    page = visit(f"zh/labs/{name}/")
    fold = page.locator("details.script").first
    assert not fold.locator("pre").is_visible()
    fold.locator("summary").click()
    assert fold.locator("pre").is_visible() and not page.locator("button.copy").count()
    with page.expect_download() as started:
        page.locator(".downloads a").first.click()
    assert started.value.suggested_filename == f"{name}.ipynb"
