"""The mixed review."""

from collections import Counter

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from tests.running import run
from tests.support.pages import LAYOUT_ERRORS, PROGRESS_STORE, read_article, read_data_script

SEEDED = (
    "{ let state = 7; Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647 }"
)
# Presses Next, and gives the kind and the question of each problem that comes.
DRAW = """async (count) => {
  const [problem, drawn] = [document.querySelector(".problem"), []];
  while (drawn.length < count) {
    await new Promise((changed) => {
      const observer = new MutationObserver(() => changed(observer.disconnect()));
      observer.observe(problem, { childList: true });
      document.querySelector(".review > p button").click();
    });
    drawn.push([problem.firstChild.dataset.kind, problem.querySelector(".answer").dataset.solves]);
  }
  return drawn;
}"""


def kinds(site):
    return [box["data-kind"] for box in read_article(site, "practice").select("[data-kind]")]


def variants(site, kind, language):
    return read_data_script(site / language.replace("en", "") / f"variants/{kind}.js")


def start(page):
    page.locator(".review > p button").click()


@pytest.fixture
def review(visit, address):
    page = visit("404.html")
    page.add_init_script(SEEDED)
    page.goto(address + "practice/")
    start(page)
    page.locator(".review .exercise").wait_for()
    return page


def test_there_are_many_kinds_and_each_has_many_worked_variants(site):
    assert len(set(kinds(site))) >= 12
    for kind in kinds(site):
        answers = [float(each["answer"]) for each in run(kind).variants]
        for language in ("en", "zh"):
            boxes = [BeautifulSoup(box, "html.parser") for box in variants(site, kind, language)]
            assert len({box.text for box in boxes}) == len(boxes) >= 20
            assert [float(box.form["data-value"]) for box in boxes] == pytest.approx(answers)
            assert all(box.select(".solution math") and "@" not in box.text for box in boxes)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_variant_fits_a_phone(site, visit, language):
    page = visit("zh/" * (language == "zh") + "practice/")
    boxes = "".join(box for kind in kinds(site) for box in variants(site, kind, language))
    opened = boxes.replace("<details ", "<details open ")
    page.locator(".problem").evaluate("(problem, boxes) => (problem.innerHTML = boxes)", opened)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(LAYOUT_ERRORS) == []


def test_only_the_first_try_counts_and_a_look_at_the_solution_is_a_miss(review):
    def recent():
        kind = review.locator(".review .exercise").get_attribute("data-kind")
        history = review.evaluate(f"(kind) => {PROGRESS_STORE}.get('review', kind)", kind)
        return history and [(device["seen"], device["recent"]) for device in history.values()]

    def answer(text=None):
        form = review.locator(".review .answer")
        form.locator("input").fill(text or form.get_attribute("data-shown"))
        form.locator("input").press("Enter")
        return form.locator("output")

    expect(answer()).to_contain_text("✓")
    assert recent() == [(1, "1")]
    review.evaluate(f"{PROGRESS_STORE}.clear(); ({DRAW})(1)")
    answer("what?")
    assert recent() is None
    answer("-999")
    expect(answer()).to_contain_text("✓")
    assert recent() == [(1, "0")]
    review.evaluate(f"{PROGRESS_STORE}.clear(); ({DRAW})(1)")
    review.locator(".review .solution summary").click()
    review.locator(".review .tried").wait_for()
    assert recent() == [(1, "0")]
    assert review.evaluate(f"{PROGRESS_STORE}.listIds('solved')") == []


def test_it_favours_what_was_missed_and_repeats_no_numbers_early(site, review):
    missed, *others = kinds(site)
    for kind in kinds(site):
        for _ in range(3):
            review.evaluate(
                f"([kind, isCorrect]) => {PROGRESS_STORE}.recordAttempt(kind, isCorrect)",
                [kind, kind != missed],
            )
    drawn = review.evaluate(DRAW, 250)
    counts = Counter(kind for kind, _ in drawn)
    assert counts[missed] > 2 * max(counts[kind] for kind in others)
    assert counts.keys() == set(kinds(site))
    assert len(set([question for kind, question in drawn if kind == missed][:20])) == 20


def test_it_keeps_to_the_parts_that_are_ticked(site, review):
    for box in review.locator(".review [type=checkbox]").all()[1:]:
        box.uncheck()
    review.reload()
    later = (
        read_article(site, "practice")
        .find(id="estimation")
        .find_all_next(attrs={"data-kind": True})
    )
    drawn = {kind for kind, _ in review.evaluate(DRAW, 60)}
    assert drawn == set(kinds(site)) - {box["data-kind"] for box in later}
    review.locator(".review [type=checkbox]").first.uncheck()
    expect(review.locator(".review > p")).to_contain_text("Tick at least one part")


def test_a_problem_that_cannot_load_is_reported_and_can_be_tried_again(review):
    review.route("**/variants/*", lambda route: route.abort())
    review.reload()
    start(review)
    expect(review.locator(".review > p")).to_contain_text("could not load")
    review.unroute("**/variants/*")
    start(review)
    expect(review.locator(".review .exercise")).to_be_visible()


def test_the_current_problem_survives_a_language_switch_and_back(review, address):
    form = review.locator(".review .answer")
    key = form.get_attribute("data-solves")
    form.locator("input").fill("-999")
    form.locator("input").press("Enter")
    expect(review.locator(".tally")).to_contain_text("tried: 1.")
    review.locator("a.language").click()
    review.wait_for_url(f"{address}zh/practice/*")
    expect(form).to_have_attribute("data-solves", key)
    expect(form.locator("input")).to_have_value("-999")

    review.go_back()
    expect(form).to_have_attribute("data-solves", key)
    form.locator("input").fill(form.get_attribute("data-shown"))
    form.locator("input").press("Enter")
    expect(form.locator("output")).to_contain_text("✓")
    expect(review.locator(".tally")).to_contain_text("tried: 1.")


def test_from_disk(review, site):
    review.goto((site / "zh/practice/index.html").as_uri())
    start(review)
    review.locator(".review .solution summary").click()
    review.locator(".review .solution a:not([download])").first.click()
    expect(review.locator(".lesson-number")).to_be_visible()
