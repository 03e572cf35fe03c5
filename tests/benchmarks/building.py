"""Time the build: cold against stock mkdocs-jupyter, edits under serve, and ten times the site."""

import os
import re
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import nbformat
import psutil

from tests.running import ROOT
from tests.support.pages import LESSONS, read_source
from tests.support.waiting import run_server, wait_until

MKDOCS = [sys.executable, "-m", "mkdocs"]
STOCK = """\
site_name: Baseline
theme: {name: material, font: false}
plugins: [search, {mkdocs-jupyter: {execute: true, allow_errors: false, include: ["*.ipynb"]}}]
"""


def copy_project(directory):
    for name in ("docs", "snippets"):
        shutil.copytree(ROOT / name, directory / name)
    shutil.copy(ROOT / "mkdocs.yml", directory)
    for archive in ROOT.glob(".cache/runtime/*.*"):  # a download is not the build's time
        (directory / ".cache/runtime").mkdir(parents=True, exist_ok=True)
        shutil.copy(archive, directory / ".cache/runtime")
    return directory


def measure_memory(process):
    """Shared pages count once, where the system can tell."""
    with suppress(psutil.Error):
        memory = process.memory_full_info()
        return getattr(memory, "pss", memory.uss)
    return 0


def time_build(directory):
    """Seconds, and the peak megabytes of all the build's processes together."""
    start, peak = time.perf_counter(), 0
    log = (directory / "log").open("wb")
    with log, psutil.Popen([*MKDOCS, "build", "-q"], cwd=directory, stderr=log) as build:
        while build.poll() is None:
            with suppress(psutil.Error):
                peak = max(
                    peak, sum(map(measure_memory, [build, *build.children(recursive=True)]))
                )
            with suppress(psutil.TimeoutExpired):
                build.wait(0.5)
    assert (directory / "site/zh").is_dir(), (directory / "log").read_text(encoding="utf-8")
    return time.perf_counter() - start, peak / 1e6


def create_baseline_project(directory, site):
    """Each lesson's complete scripts as one notebook a language. No explorers, and no labs."""
    for slug in LESSONS:
        names = dict.fromkeys(re.findall(r'snippet="(\w+)"', read_source(slug)))
        names = [name for name in names if not name.endswith("_explorer")]
        scripts = [site / f"downloads/{name}.py" for name in names]
        cells = [
            nbformat.v4.new_code_cell(script.read_text(encoding="utf-8"))
            for script in scripts
            if script.exists()
        ]
        for language in ("en", "zh"):
            prose = nbformat.v4.new_markdown_cell(f"# {slug}")
            path = directory / f"docs/{language}/{slug}.ipynb"
            path.parent.mkdir(parents=True, exist_ok=True)
            nbformat.write(nbformat.v4.new_notebook(cells=[prose, *cells]), path)
    (directory / "mkdocs.yml").write_text(STOCK, encoding="utf-8")
    return directory


def multiply_content(directory):
    """Nine more of each page and snippet, under new names, so that nothing is shared."""
    snippets = list(directory.glob("snippets/[ept]*/[!_]*.py"))  # all but the methods and data
    stems = "|".join(path.stem for path in snippets)
    use = re.compile(rf'(snippet="|snippet: |@\w*\{{|snippets\.\w+\.)({stems})\b')
    pages = [
        page for page in directory.glob("docs/*/**/*.md") if page.parent.name != "contributing"
    ]
    for copy in range(1, 10):
        for path in snippets + pages:
            text = use.sub(rf"\1\2_{copy}", path.read_text(encoding="utf-8"))
            if path.parent.name == "labs":
                own = "@{" + path.stem.replace("-", "_")
                text = text.replace(f"{own}.", f"{own}_{copy}.")
            path.with_stem(f"{path.stem}_{copy}").write_text(text, encoding="utf-8")
    return directory


def time_edits(directory):
    """The median of five edits of each kind, from the save until the server gives the new page."""
    edits = {
        "Prose edit, English": ("docs/en/rule/trust.md", "rule/trust/", "\nEdit {}.\n"),
        "Prose edit, Chinese": ("docs/zh/rule/trust.md", "zh/rule/trust/", "\nEdit {}.\n"),
        "Example edit": ("snippets/examples/car_alarm.py", "rule/trust/", "# Edit {}.\n"),
    }
    with run_server([*MKDOCS, "serve", "-q"], cwd=directory) as fetch:
        for job, (file, address, text) in edits.items():
            seconds = []
            for attempt in range(5):
                time.sleep(1 + attempt / 10)  # saves fall all over the watcher's polling cycle
                line, start = text.format(time.time_ns()), time.perf_counter()
                with (directory / file).open("a", encoding="utf-8") as saved:
                    saved.write(line)
                wait_until(lambda: line.strip() in fetch(address))  # noqa: B023
                seconds.append(time.perf_counter() - start)
            yield job, statistics.median(seconds), max(seconds)


def row(job, result):
    print(f"| {job} | {result} |", flush=True)


def main():
    os.environ["NO_MKDOCS_2_WARNING"] = "1"
    os.environ.pop("BAYES_CACHE_DIR", None)
    print("| Job | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as name:
        ours = copy_project(Path(name, "ours"))
        cold, memory = time_build(ours)
        row("Cold build", f"{cold:.1f} s, {memory:.0f} MB")
        stock, _ = time_build(create_baseline_project(Path(name, "stock"), ours / "site"))
        row("Stock mkdocs-jupyter", f"{stock:.1f} s: {stock / cold:.1f} times the cold build")
        row("Cached build", f"{time_build(ours)[0]:.1f} s")
        for job, median, worst in time_edits(ours):
            row(job, f"{median:.1f} s (slowest {worst:.1f} s)")
        large, memory = time_build(multiply_content(copy_project(Path(name, "large"))))
        row("Ten times the site", f"{large:.0f} s: {large / cold:.1f} times, {memory:.0f} MB")


if __name__ == "__main__":
    main()
