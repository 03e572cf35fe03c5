"""Print HTML to PDF with Chromium or Chrome."""

import os
import shutil
import subprocess
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from bayes_site.errors import BuildError

EXECUTABLES = ["google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "chrome"]
FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-pdf-header-footer",
    "--disable-pdf-tagging",
]
TIMEOUT_SECONDS = 600
POLL_SECONDS = 0.5


def find_chromium() -> str:
    configured = os.environ.get("BAYES_CHROMIUM")
    for name in [configured] if configured else EXECUTABLES:
        if path := shutil.which(name):
            return path
    reason = f"there is no program {configured}" if configured else "there is none on PATH"
    raise BuildError(f"The book needs Chromium or Chrome, and {reason}: set BAYES_CHROMIUM to one")


def _read_complete_pdf(path: Path) -> bytes | None:
    with suppress(OSError):
        content = path.read_bytes()
        if content.rstrip().endswith(b"%%EOF"):
            return content
    return None


def _wait_for_pdf(browser: subprocess.Popen[bytes], path: Path) -> bytes | None:
    """Wait for the file and not for the process, since some browsers never exit after printing."""
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while time.monotonic() < deadline:
        with suppress(subprocess.TimeoutExpired):
            browser.wait(POLL_SECONDS)
        has_exited = browser.returncode is not None
        if (content := _read_complete_pdf(path)) or has_exited:
            return content
    raise TimeoutError


def _stop_process(process: subprocess.Popen[bytes]) -> None:
    process.terminate()  # which lets the browser stop its own children
    try:
        process.wait(5)
    except subprocess.TimeoutExpired:
        process.kill()


def print_to_pdf(html: str, executable: str) -> bytes:
    with tempfile.TemporaryDirectory(prefix="bayes-", ignore_cleanup_errors=True) as directory:
        source, pdf, log = (Path(directory, f"book.{suffix}") for suffix in ("html", "pdf", "log"))
        source.write_text(html, encoding="utf-8")
        command = [executable, *FLAGS, f"--user-data-dir={directory}/profile"]
        if hasattr(os, "geteuid") and os.geteuid() == 0:
            command.append("--no-sandbox")
        command += [f"--print-to-pdf={pdf}", source.as_uri()]
        with (
            log.open("wb") as stderr,
            subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=stderr) as browser,
        ):
            try:
                content = _wait_for_pdf(browser, pdf)
            except TimeoutError:
                message = f"{executable} did not print the book within {TIMEOUT_SECONDS} s"
                raise BuildError(message) from None
            finally:
                _stop_process(browser)
        if not content:
            details = " ".join(log.read_text(encoding="utf-8", errors="replace").split())[-300:]
            raise BuildError(f"{executable} did not print the book. {details}")
        return content
