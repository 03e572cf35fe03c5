"""A rebuild is never stale, does no needless work, and gives the same bytes."""

import re
import shutil
import subprocess
import sys

import psutil

from bayes_site.execution import cache
from tests.support.site_project import FILES, read_files
from tests.support.waiting import wait_until


def list_executed_snippets(log):
    return sorted(re.findall(r"Running snippets/\w+/(\w+)", log))


def test_only_what_changed_runs_again(project):
    assert list_executed_snippets(project.build()) == ["coin", "die"]

    project.edit("docs/zh/index.md", "概率是", "可能性是")
    project.edit("docs/zh/labels.yml", '"heads"', '"unused": "没用"\n"heads"')
    project.edit("snippets/methods/doubling.py", '"""Doubling."""', '"""Twice."""')
    assert list_executed_snippets(project.build()) == []
    assert "可能性是" in project.read_article("zh/")
    index = project.read("site/zh/search/search_index.js")
    assert "可能性" in index and "概率" not in index and "面数" in index

    project.edit("snippets/methods/doubling.py", "FACTOR = 2", "FACTOR = 3")
    assert list_executed_snippets(project.build()) == ["coin"]
    for page in (project.read_article(), project.read_article("zh/")):
        assert "37.5%" in page and "25.0%" not in page

    project.edit("docs/zh/labels.yml", "正面", "花面")
    assert list_executed_snippets(project.build()) == ["coin"]
    assert "花面" in project.read_article("zh/")


def test_an_edit_to_the_build_code_in_any_directory_makes_the_cache_stale(tmp_path):
    (tmp_path / "worker").mkdir()
    digests = set()
    for text in ("a", "b"):
        (tmp_path / "worker/svg.py").write_text(text)
        digests.add(cache.hash_toolchain(tmp_path))
    assert len(digests) == 2


def test_a_plain_fence_sees_a_changed_file(project):
    fence = '```python exec="on"\nfrom pathlib import Path\nprint(Path("n.txt").read_text())\n```'
    project.write("docs/en/new.md", fence)
    for text in ("first", "second"):
        project.write("n.txt", text)
        project.build()
        assert text in project.read_article("new/")


def test_a_deleted_page_leaves_the_site(project):
    project.write("docs/en/new.md", "# New\n")
    project.build()
    (project.root / "docs/en/new.md").unlink()
    project.build()
    assert not (project.site / "new").exists() and not (project.site / "zh/new").exists()


def test_every_way_of_building_gives_the_same_bytes(project):
    project.write("snippets/examples/die.py", "sides = str(set('abcdefgh'))\n")

    def built(**environment):
        finished = project.run_mkdocs("build", **environment)
        assert finished.returncode == 0, finished.stderr
        return read_files(project.site), list_executed_snippets(finished.stderr)

    clean, _ = built()
    assert built(SOURCE_DATE_EPOCH="86400") == (clean, [])

    coin, die = sorted(project.root.glob(".cache/snippets/*/*"))
    coin.write_bytes(coin.read_bytes().replace(b"chance = 0.25", b"chance = 0.99"))
    die.write_bytes(die.read_bytes()[:80])
    assert built(BAYES_START_METHOD="spawn") == (clean, ["coin", "die"])

    shutil.rmtree(project.root / ".cache")
    for name in [*FILES, "mkdocs.yml"]:
        project.write(name, "\ufeff" + project.read(name).replace("\n", "\r\n"))
    project.write("matplotlibrc", "lines.linewidth: 9\naxes.grid: True\n")
    assert built(LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")[0] == clean


def test_a_killed_build_leaves_nothing_running_and_spoils_nothing(project):
    project.build()
    good, flag = read_files(project.site), project.root / "started"
    spin = f"from pathlib import Path\nPath({str(flag)!r}).touch()\nwhile True: pass\n"
    project.write("snippets/examples/die.py", spin)
    with subprocess.Popen(
        [sys.executable, "-m", "mkdocs", "build", "-q"], cwd=project.root
    ) as build:
        wait_until(flag.exists)
        children = psutil.Process(build.pid).children(recursive=True)
        build.kill()

    def running(process):
        try:
            return process.status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    wait_until(lambda: not any(map(running, children)))
    assert read_files(project.site) == good
    project.write("snippets/examples/die.py", FILES["snippets/examples/die.py"])
    project.build()
    assert read_files(project.site) == good
