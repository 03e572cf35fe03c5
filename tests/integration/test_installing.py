"""An installed copy builds and serves the whole site, and leaves itself alone."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile

import pytest

from tests.running import ROOT
from tests.support.site_project import read_files
from tests.support.waiting import run_server

SOURCES = ["docs", "snippets", "tests", "mkdocs.yml", "pyproject.toml", "README.md", "LICENSE"]
NPM_FILES = ["package.json", "package-lock.json"]


@pytest.fixture
def checkout(tmp_path):
    directory = tmp_path / "checkout"
    directory.mkdir()
    for name in [*SOURCES, *NPM_FILES, ".gitignore"]:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, directory / name)
    return directory


def test_wheel(checkout, tmp_path, site):
    subprocess.run([sys.executable, "-m", "build", "--no-isolation", checkout], check=True)
    (wheel,) = checkout.glob("dist/*.whl")
    packages = {name.partition("/")[0] for name in zipfile.ZipFile(wheel).namelist()}
    assert {name for name in packages if not name.endswith(".dist-info")} == {"bayes_site"}

    # A new environment that borrows this one's libraries, so that the test needs no network.
    home, outside = tmp_path / "environment", tmp_path / "elsewhere"
    venv.create(home)
    paths = sysconfig.get_paths(vars={"base": home, "platbase": home})
    python = shutil.which("python", path=paths["scripts"])
    pip = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index"]
    subprocess.run([*pip, wheel], check=True)
    libraries = home / paths["purelib"]
    (libraries / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    shutil.copytree(f"{sys.prefix}/share/jupyter", home / "share/jupyter")
    shutil.rmtree(checkout)
    outside.mkdir()

    before = read_files(libraries)
    command = shutil.which("bayes-by-example", path=paths["scripts"])
    settings = {"XDG_CACHE_HOME": str(tmp_path / "cache"), "SITE_URL": ""}
    # Most results are borrowed, for speed. A lab, an explorer and an example must still be run,
    # and the theme must be bundled with newly installed npm packages.
    others = shutil.ignore_patterns(
        "tools", "batting.*", "trust_explorer.*", "coin_map.*", "npm", "theme_bundle"
    )
    if (ROOT / ".cache").exists():
        shutil.copytree(ROOT / ".cache", tmp_path / "cache/bayes-by-example", ignore=others)
    options = {"cwd": outside, "env": os.environ | settings}
    subprocess.run([command, "build", "--site-dir", "out"], check=True, **options)
    built, expected = read_files(outside / "out"), read_files(site)
    assert [name for name in built | expected if built.get(name) != expected.get(name)] == []
    with run_server([command, "serve"], **options) as fetch:
        assert "0.558" in fetch("estimation/map/") and "0.558" in fetch("zh/estimation/map/")
    assert read_files(libraries) == before
