"""Report editorial counts and download sizes: python -m tests.benchmarks.content [SITE]"""

import re
import statistics
import sys
from collections import defaultdict
from pathlib import Path

from bayes_site.project import Project
from tests.running import ROOT
from tests.support.pages import COURSE, read_article, read_source

SELECTORS = {
    "Figures": "figure:not(.explorer)",
    "Exercises": ".exercise",
    "Hints": ".exercise > .hint",
    "Guesses": ".guess",
    "Mistakes": ".mistake",
    "Summaries": ".summary",
    "Runnable": ".runnable",
}
CITING_PAGES = {
    "In cheat sheet": "reference/cheat-sheet",
    "In glossary": "reference/glossary",
    "In teaching": "teaching",
}


def count_prose_words(page):
    """Count the words before the exercises, without folds, code, figures, formulas or numbers."""
    end = page.find(id="exercises")
    texts = reversed(end.find_all_previous(string=True)) if end else page.find_all(string=True)
    parts = []
    for text in texts:
        ancestors = {parent.name for parent in text.parents}
        if ancestors & {"details", "pre", "figure", "math"} or text.find_parent(class_="snippet"):
            continue
        parts.append(re.sub(r"\d", "", text) if "table" in ancestors else text)
    return sum(bool(re.search(r"\w", word)) for word in "".join(parts).split())


def print_row(*cells):
    print("| " + " | ".join(map(str, cells)) + " |")


def report_lessons(site):
    print_row("Lesson", "Words", *SELECTORS, *CITING_PAGES)
    print_row(*["---"] * (len(SELECTORS) + len(CITING_PAGES) + 2))
    for lesson in COURSE.lessons:
        page = read_article(site, lesson.path.removesuffix(".md"))
        counts = [len(page.select(selector)) for selector in SELECTORS.values()]
        citations = [read_source(slug).count(lesson.path) for slug in CITING_PAGES.values()]
        print_row(lesson.path, count_prose_words(page), *counts, *citations)


def report_downloads(site):
    line_counts = defaultdict(dict)
    for name, path in Project(ROOT).snippets.items():
        if (download := site / f"downloads/{name}.py").exists():
            line_counts[path.parent.name][name] = download.read_bytes().count(b"\n")
    print_row("Downloads", "Count", "Median lines", "Longest")
    print_row(*["---"] * 4)
    for directory, counts in line_counts.items():
        names = sorted(counts, key=counts.get, reverse=True)[:3]
        longest = ", ".join(f"{name} ({counts[name]})" for name in names)
        print_row(directory, len(counts), statistics.median(counts.values()), longest)


def report_untested_snippets():
    """A name in a test proves nothing, but its absence shows a snippet that has no test."""
    tests = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("tests/**/test_*.py"))
    names = [name for name in Project(ROOT).snippets if not re.search(rf'[".]{name}\b', tests)]
    print("Snippets that no test names:", ", ".join(names) or "none")


def main():
    site = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "site"
    report_lessons(site)
    print()
    report_downloads(site)
    print()
    report_untested_snippets()


if __name__ == "__main__":
    main()
