"""Measures of a page in Chromium, shared by the tests and the benchmark."""

from axe_playwright_python.sync_playwright import Axe

from tests.running import ROOT

AXE = Axe().axe_script
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
SAMPLE_TEXT_STYLES = (ROOT / "tests/support/sample_text_styles.js").read_text(encoding="utf-8")
WATCH_SHIFTS = """
window.shifted = 0;
new PerformanceObserver((list) => {
  for (const shift of list.getEntries()) window.shifted += shift.value;
}).observe({ type: "layout-shift" });
"""
# Timers fire in order, so however slow the machine, one that a page set at load comes first.
SHIFTED = """async () => {
  const { loadEventEnd } = performance.getEntriesByType("navigation")[0];
  const sinceLoad = loadEventEnd ? performance.now() - loadEventEnd : 0;
  await new Promise((resolve) => setTimeout(resolve, Math.max(0, 300 - sinceLoad)));
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  return window.shifted;
}"""


def _find_serious_violations(page, where, options):
    """Run axe, which must be in the page already."""
    return page.evaluate(
        f"""async (options) => (await axe.run({where}, options)).violations
          .filter((rule) => ["serious", "critical"].includes(rule.impact))
          .map((rule) => [rule.id, rule.nodes[0].html.slice(0, 150)])""",
        {"resultTypes": ["violations"], **options},
    )


def find_non_colour_violations(page):
    return _find_serious_violations(
        page, "document", {"rules": dict.fromkeys(COLOUR_RULES, {"enabled": False})}
    )


def find_colour_violations(page):
    """These rules are slow, and give one verdict on all text that looks the same."""
    return _find_serious_violations(page, f"(\n{SAMPLE_TEXT_STYLES})()", {"runOnly": COLOUR_RULES})
