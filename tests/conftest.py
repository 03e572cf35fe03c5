"""A small project, the built site and a browser, shared by all the tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.running import ROOT
from tests.support.hosting import host_site
from tests.support.site_project import SiteProject

CHROMIUM_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
def project(tmp_path, monkeypatch):
    for setting in ("BAYES_CACHE_DIR", "SITE_URL"):
        monkeypatch.delenv(setting, raising=False)
    monkeypatch.setenv("BAYES_RUNTIME", "off")
    return SiteProject(tmp_path / "my 项目")


@pytest.fixture(scope="session")
def site(tmp_path_factory, worker_id):
    """The whole site, built once for all pytest's workers; or the one in BAYES_TEST_SITE."""
    if ready := os.environ.get("BAYES_TEST_SITE"):
        return Path(ready).resolve()
    base = tmp_path_factory.getbasetemp()
    directory = (base if worker_id == "master" else base.parent) / "site"
    with FileLock(f"{directory}.lock"):
        if not directory.exists():
            command = [
                sys.executable,
                "-m",
                "mkdocs",
                "build",
                "--strict",
                "--site-dir",
                directory,
            ]
            subprocess.run(command, cwd=ROOT, env=os.environ | {"SITE_URL": ""}, check=True)
    return directory


@pytest.fixture(scope="session")
def runtime(site):
    if not (site / "python").exists():
        fail_or_skip = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        fail_or_skip(
            "the site was built without the in-page Python, which needs npm and a network"
        )


@pytest.fixture(scope="session")
def address(site):
    """Where the site is served, under a sub-path, with a final slash."""
    with host_site(site) as url:
        yield url


@pytest.fixture(scope="session")
def browser():
    path = os.environ.get("BAYES_CHROMIUM") or shutil.which("chromium")
    if not path:
        fail_or_skip = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        fail_or_skip("no Chromium: run `apt install chromium`, or set BAYES_CHROMIUM to a browser")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=CHROMIUM_FLAGS)


@pytest.fixture
def visit(browser, address):
    """Open a page of the site, on a phone unless told otherwise. A script error fails the test."""
    contexts, errors = [], []

    def open_page(path, width=360, **options):
        contexts.append(browser.new_context(viewport={"width": width, "height": 740}, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not errors
