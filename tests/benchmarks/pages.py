"""Load every page as a new reader on a slow phone would, and print what it costs.

python -m tests.benchmarks.pages [SITE [PAGE ...]]

Without SITE, a directory that is built already, the site is built first.
"""

import functools
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.conftest import CHROMIUM_FLAGS
from tests.running import ROOT
from tests.support.audit import (
    AXE,
    SHIFTED,
    WATCH_SHIFTS,
    find_colour_violations,
    find_non_colour_violations,
)
from tests.support.hosting import Handler, host_site
from tests.support.pages import ADDRESSES, LESSONS, get_page_url

BYTES_A_SECOND = 1_600_000 / 8
NETWORK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": BYTES_A_SECOND,
    "uploadThroughput": BYTES_A_SECOND / 2,
}
FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0]?.startTime"
# From a slider's input to the new layout, in milliseconds: the slowest of the first one's stops.
SLIDE = """(slider) => Math.max(...Array.from({ length: Number(slider.max) + 1 }, (_, stop) => {
  const start = performance.now();
  slider.value = stop;
  slider.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}))"""
PRESS = """(box) => new Promise((done) => {
  const [button, output] = [box.querySelector("button.run"), box.querySelector("output")];
  const start = performance.now();
  new MutationObserver(() => {
    if (!button.disabled && output.textContent) done((performance.now() - start) / 1000);
  }).observe(box, { subtree: true, attributes: true, childList: true });
  button.click();
})"""


@functools.cache
def zipped(file):
    return gzip.compress(file.read_bytes(), 6)


class Zipping(Handler):
    protocol_version = "HTTP/1.1"

    def do_GET(self):
        file = Path(self.translate_path(self.path))
        file = file / "index.html" if file.is_dir() else file
        if not file.is_file():
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", len(zipped(file)))
        self.end_headers()
        return self.wfile.write(zipped(file))


def measure(browser, address, path, scheme):
    sizes, urls, errors = [], [], []
    phone = {"viewport": {"width": 360, "height": 740}, "color_scheme": scheme}
    with browser.new_context(**phone) as context:
        context.add_init_script(WATCH_SHIFTS)
        page = context.new_page()
        page.on("request", lambda request: urls.append(request.url))
        page.on("response", lambda response: response.ok or errors.append(response.url))
        page.on("pageerror", lambda error: errors.append(error.message))
        network = context.new_cdp_session(page)
        network.on("Network.loadingFinished", lambda got: sizes.append(got["encodedDataLength"]))
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", NETWORK)
        page.goto(address + path, wait_until="networkidle")
        found = {
            "kB": sum(sizes) / 1000,
            "paint": page.wait_for_function(FIRST_PAINT).json_value() / 1000,
            "shift": page.evaluate(SHIFTED),
            "slide": 0,
        }
        page.evaluate(AXE)
        found["axe"] = find_non_colour_violations(page) + find_colour_violations(page)
        for figure in page.locator(".explorer").all() if scheme == "light" else []:
            figure.scroll_into_view_if_needed()
            figure.and_(page.locator("[data-ready]")).wait_for()
            found["slide"] = max(found["slide"], figure.locator("input").first.evaluate(SLIDE))
    elsewhere = [url for url in urls if not url.startswith((address, "data:"))]
    return found | {"path": "/" + path, "hosts": elsewhere, "errors": errors}


def time_python(browser, address, site):
    """From a press of the button to the whole result, with no limit on the network."""
    firsts, seconds = [], []
    for slug in LESSONS:
        with browser.new_context() as context:
            page = context.new_page()
            page.goto(address + get_page_url(slug))
            boxes = page.locator(".runnable[data-key]").all()
            times = [(box.evaluate(PRESS), box.evaluate(PRESS)) for box in boxes]
            firsts += [first for first, _ in times[:1]]
            seconds += [
                (t[1], b.get_attribute("data-key")) for t, b in zip(times, boxes, strict=True)
            ]
    slow = [f"{key} {time:.2f} s" for time, key in sorted(seconds) if time >= 0.2]
    size = sum(file.stat().st_size for file in site.glob("python/*/*")) / 1e6
    print(
        f"Python, {size:.1f} MB: a page's first run, median {statistics.median(firsts):.1f} s and "
        f"slowest {max(firsts):.1f} s; a second run of {len(seconds)} listings, median "
        f"{statistics.median(time for time, _ in seconds):.3f} s. From 0.2 s: {', '.join(slow)}"
    )


def report(site, loads):
    def median(key):
        return statistics.median(load[key] for load in loads)

    def worst(key, form):
        load = max(loads, key=lambda load: load[key])
        return form.format(load[key]) + f" ({load['path']})" * bool(load[key])

    def count(key):
        return len({(load["path"], str(each)) for load in loads for each in load[key]})

    def kilobytes(pattern):
        sizes = [len(zipped(file)) / 1000 for file in site.glob(pattern)]
        return f"{min(sizes):.0f} to {max(sizes):.0f} kB" if sizes else "none"

    sent = f"median {median('kB'):.0f} kB; most {worst('kB', '{:.0f} kB')}"
    paint = f"median {median('paint'):.2f} s; slowest {worst('paint', '{:.2f} s')}"
    print(f"""\
{len(loads) // 2} pages, in both themes: 360 px, empty cache, gzip, 1.6 Mbit/s, 150 ms of latency

| | This site |
|---|---|
| Bytes sent | {sent} |
| First paint | {paint} |
| Layout shift | {worst("shift", "{:.3f}")} |
| Other hosts | {count("hosts")} |
| Script errors, missing files | {count("errors")} |
| Serious axe findings | {count("axe")} |

On demand: an explorer's states, {kilobytes("**/explorers/*")}; \
the search index, {kilobytes("**/search/*")}.
From a slider's input to the new layout: at most {worst("slide", "{:.0f} ms")}.""")
    for load in loads:
        for fault in load["hosts"] + load["errors"] + load["axe"]:
            print(load["path"], fault)


def main(site=None, *paths):
    chromium = os.environ.get("BAYES_CHROMIUM") or shutil.which("chromium")
    if not chromium:
        sys.exit("no Chromium: run `apt install chromium`, or set BAYES_CHROMIUM to a browser")
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        directory = Path(site or scratch).resolve()
        if not site:
            command = [sys.executable, "-m", "mkdocs", "build", "--quiet", "--site-dir", directory]
            subprocess.run(command, cwd=ROOT, env=os.environ | {"SITE_URL": ""}, check=True)
        if not (directory / "index.html").is_file():
            sys.exit(f"{directory} holds no built site\n\n{__doc__}")
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)
        with host_site(directory, Zipping) as address:
            measure(browser, address, "", "light")  # the browser's own start is not a page's cost
            loads = [
                measure(browser, address, path, scheme)
                for path in paths or ADDRESSES
                for scheme in ("light", "dark")
            ]
            report(directory, loads)
            if (directory / "python").exists():
                time_python(browser, address, directory)


if __name__ == "__main__":
    main(*sys.argv[1:])
