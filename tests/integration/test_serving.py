"""`serve` follows every kind of edit, and survives a mistake."""

import socket
import subprocess
import sys
import sysconfig

from tests.support.waiting import run_server, wait_until


def test_serve(project, tmp_path):
    log = tmp_path / "log"
    command = [sys.executable, "-m", "mkdocs", "serve"]
    with log.open("w") as errors, run_server(command, cwd=project.root, stderr=errors) as fetch:
        assert "25.0%" in fetch() and "25.0%" in fetch("zh/")

        project.edit("docs/zh/more.md", "共", "一共有")
        wait_until(lambda: "一共有" in fetch("zh/more/"))

        project.edit("docs/zh/labels.yml", "正面", "花面")
        wait_until(lambda: "花面" in fetch("zh/"))

        def failures(cause):
            return log.read_text(encoding="utf-8").count(cause)

        for count in (1, 2):  # the same mistake twice
            project.edit("snippets/methods/doubling.py", "FACTOR = 2", "FACTOR = 2 / 0")
            wait_until(lambda: failures("doubling.py:3") >= count)  # noqa: B023
            wait_until(lambda: "doubling.py:3" in fetch("zh/more/"))
            assert "25.0%" in fetch()
            project.edit("snippets/methods/doubling.py", "2 / 0", "2")
            wait_until(lambda: "build-failed" not in fetch())

        project.edit("mkdocs.yml", "  name: material", "\tname: material")
        wait_until(lambda: "cannot start any token" in fetch())
        assert failures("cannot start any token") and "25.0%" in fetch()
        project.edit("mkdocs.yml", "\tname: material", "  name: material")

        project.edit("docs/en/more.md", "# More", "# Further")
        project.edit("snippets/methods/doubling.py", "FACTOR = 2", "FACTOR = 4")
        wait_until(lambda: "50.0%" in fetch() and "50.0%" in fetch("zh/"))
        project.edit("docs/theme/styles/text.css", ".nowrap {", ".edited, .nowrap {")
        wait_until(lambda: ".edited" in fetch())
        project.edit("docs/en/more.md", "# Further", "# Beyond")
        wait_until(lambda: "Beyond" in fetch())  # in the navigation of a page that has not changed
    assert "Traceback" not in log.read_text(encoding="utf-8")


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = f"127.0.0.1:{taken.getsockname()[1]}"
        command = [f"{sysconfig.get_path('scripts')}/bayes-by-example", "serve", "-a", address]
        finished = subprocess.run(command, capture_output=True, text=True, timeout=120)
    (line,) = finished.stderr.splitlines()
    assert finished.returncode == 1 and address in line and "PORT=" in line
