"""Printing with a browser that misbehaves."""

import sys

import pytest

from bayes_site.output.chromium import print_to_pdf

BROWSER = """#!/bin/sh
for argument; do
  case $argument in --print-to-pdf=*) echo '%PDF %%EOF' > "${argument#*=}";; esac
done
exec sleep 1000
"""


@pytest.mark.skipif(sys.platform == "win32", reason="the mock browser is a shell script")
def test_a_browser_that_never_exits_still_gives_its_pdf(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text(BROWSER)
    browser.chmod(0o755)
    assert print_to_pdf("", str(browser)) == b"%PDF %%EOF\n"
