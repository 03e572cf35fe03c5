"""A reader's progress: kept, shown, carried elsewhere, and never in the way."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.hosting import PREFIX
from tests.support.pages import LESSONS, PROGRESS_STORE, SLUGS, get_page_url, read_article

# Version 1, with every name that it could hold. Never edit it: each later site must open it.
SAMPLE = Path(__file__).parents[1] / "fixtures/progress-version-1.json"
ENTRIES = json.loads(SAMPLE.read_text(encoding="utf-8"))["entries"]
STORED = "Object.fromEntries(Object.entries(localStorage).filter(([k]) => k.startsWith('bayes')))"
VIOLIN, OYSTER = (0, "25"), (1, "10.4")


def solve(page, which, answer):
    form = page.locator(".answer").nth(which)
    form.locator("input").fill(answer)
    form.locator("input").press("Enter")
    return form.locator("output")


def bring(page, content):
    with page.expect_file_chooser() as choosing:
        page.locator("button[name=import]").click()
    choosing.value.set_files({"name": "a.json", "mimeType": "text/plain", "buffer": content})
    return page.locator(".record [role=status]")


def exported(page):
    with page.expect_download() as downloading:
        page.locator("button[name=export]").click()
    return json.loads(downloading.value.path().read_text(encoding="utf-8"))


def convert_to_version_1(entries):
    """Return exported `entries` without the device ID of each practice history."""
    converted = dict(entries)
    for name, entry in entries.items():
        if name.startswith("review/"):
            (history,) = entry["value"].values()
            converted[name] = entry | {"value": {key: history[key] for key in ("seen", "recent")}}
    return converted


def menu_tick(page, slug):
    return page.locator(f".menu a[href$='{slug}/'] .tick")


def test_a_solved_exercise_is_ticked_in_both_languages(visit, address):
    page = visit("rule/counting/")
    solve(page, 1, "85")
    solve(page, *VIOLIN)
    expect(page.locator(".exercise .tick")).to_have_count(1)
    page.goto(address + "zh/rule/counting/")
    expect(page.locator(".exercise").first.get_by_role("img", name="已做对")).to_be_visible()
    total = page.locator("[data-solves]").count()
    page.goto(address + "zh/")
    expect(menu_tick(page, "counting")).to_have_text(f"1/{total}")


def test_a_tick_follows_its_exercise_when_the_page_is_reordered(visit, site):
    page = visit("rule/counting/")
    solve(page, *VIOLIN)
    text = (site / "rule/counting/index.html").read_text(encoding="utf-8")
    opening = '<div class="admonition exercise">'
    top, first, second, rest = text.split(opening, 3)
    swapped = opening.join(
        [top, second.replace(">2. ", ">1. "), first.replace(">1. ", ">2. "), rest]
    )
    page.route("**/counting/", lambda route: route.fulfill(body=swapped, content_type="text/html"))
    page.reload()
    expect(page.locator(".admonition-title:has(.tick)")).to_have_text("2. The violin case✓")


def test_a_guess_is_shown_again_as_text(visit, address):
    page = visit("rule/counting/")
    expect(page.locator(".guessed").first).to_be_hidden()
    page.locator(".guess input").first.press_sequentially("<b>no</b>, p. 9 in 10\n")
    expect(page.locator(".guessed").first).to_have_text("You guessed: <b>no</b>, p. 9 in 10")
    expect(page.locator(".guessed").last).to_be_hidden()
    page.goto(address + "zh/rule/counting/")
    expect(page.locator(".guessed").first).to_have_text("你猜的是：<b>no</b>, p. 9 in 10")
    page.locator(".guess input").first.fill("")
    expect(page.locator(".guessed").first).to_be_hidden()


def test_the_home_page_continues_from_the_section_last_read(visit, address):
    page = visit("")
    assert page.locator("a.continue").count() == 0
    page.goto(address + "rule/odds/#ruler")
    page.wait_for_function(f"{PROGRESS_STORE}.get('place', 'last') === 'rule/odds/#ruler'")
    page.goto(address + "reference/glossary/")
    page.goto(address + "zh/")
    expect(page.locator("a.continue")).to_be_in_viewport()
    page.locator("a.continue").click()
    assert page.url == address + "zh/rule/odds/#ruler"


def test_after_a_finished_lesson_it_continues_with_the_next(visit, address):
    page = visit("rule/counting/")
    page.evaluate(f"""document.querySelectorAll("[data-solves]").forEach(
      (box) => {PROGRESS_STORE}.set("solved", box.dataset.solves, true))""")
    page.goto(address)
    expect(menu_tick(page, "counting")).to_have_text("✓")
    expect(page.locator("a.continue")).to_have_attribute("href", address + "rule/vocabulary/")


def test_two_tabs_keep_each_others_work(visit):
    first = visit("rule/counting/")
    second = first.context.new_page()
    second.goto(first.url)
    solve(first, *VIOLIN)
    solve(second, *OYSTER)
    first.locator(".guess input").first.fill("a third")
    for page in (first, second):
        expect(page.locator(".exercise .tick")).to_have_count(2)
        expect(page.locator(".guess input").first).to_have_value("a third")


def test_two_tabs_edit_one_listing(visit, runtime):
    first = visit("rule/counting/")
    first.context.route("**/python/**", lambda route: route.abort())
    second = first.context.new_page()
    second.goto(first.url)
    for page in (first, second):
        page.locator("button.run").first.click()
    first.locator(".runnable").get_by_role("textbox").fill("prior = 0.2")
    expect(second.locator(".runnable").get_by_role("textbox")).to_have_text("prior = 0.2")


def test_the_first_formats_file_opens_whole(visit):
    page = visit("zh/practice/")
    expect(
        bring(page, b"\xef\xbb\xbf" + SAMPLE.read_bytes().replace(b"\n", b"\r\n"))
    ).to_have_text("已导入。")
    assert convert_to_version_1(exported(page)["entries"]) == ENTRIES


def test_the_first_formats_storage_opens_whole(visit, address):
    page = visit("")
    stored = {f"bayes-by-example/1/{name}": json.dumps(entry) for name, entry in ENTRIES.items()}
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.goto(address + "practice/")
    assert convert_to_version_1(exported(page)["entries"]) == ENTRIES
    page.goto(address + "rule/counting/")
    expect(page.locator(".guessed").first).to_have_text("You guessed: 三分之一")
    assert page.locator(".exercise .tick").count() >= 6


def test_all_that_readers_may_have_stored_is_still_on_the_site(site, runtime):
    names = set()
    for slug in SLUGS:
        for kind, attribute in [
            ("solved", "solves"),
            ("code", "solves"),
            ("code", "key"),
            ("review", "kind"),
        ]:
            boxes = read_article(site, slug).select(f"[data-{attribute}]")
            names |= {f"{kind}/{box[f'data-{attribute}']}" for box in boxes}
        fields = read_article(site, slug).select("[data-guess]")
        names |= {f"guess/{get_page_url(slug)}{field['data-guess']}" for field in fields}
    assert [name for name in ENTRIES if name not in names and not name.startswith("place/")] == []


def test_no_two_exercises_or_editors_share_a_name(site):
    pages = (read_article(site, slug) for slug in LESSONS)
    boxes = [box for page in pages for box in page.select("[data-solves], [data-key]")]
    assert len({box.get("data-key") or box["data-solves"] for box in boxes}) == len(boxes) > 150


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (SAMPLE.read_bytes()[:500], "not a progress file"),
        (SAMPLE.read_bytes().replace(b'"version": 1', b'"version": 3'), "later version"),
    ],
    ids=["truncated", "newer"],
)
def test_a_bad_file_changes_nothing(visit, content, cause):
    page = visit("practice/")
    expect(bring(page, content)).to_contain_text(cause)
    assert page.evaluate(STORED) == {}


def test_clear_asks_first_and_leaves_other_sites_data(visit):
    page = visit("practice/")
    page.evaluate("localStorage.other = 'kept'")
    expect(bring(page, SAMPLE.read_bytes())).to_have_text("Imported.")
    page.locator("button[name=clear]").click()  # an unanswered dialog is dismissed
    assert len(page.evaluate(STORED)) == len(ENTRIES)
    page.on("dialog", lambda dialog: dialog.accept())
    page.locator("button[name=clear]").click()
    expect(page.locator(".tally")).to_contain_text("Exercises solved: 0 of")
    expect(page.locator(".tick")).to_have_count(0)
    assert page.evaluate(STORED) == {} and page.evaluate("localStorage.other") == "kept"


def test_two_copies_on_one_host_have_separate_progress(visit, address, site):
    page = visit("rule/counting/")
    solve(page, *VIOLIN)

    def serve_copy(route):
        path = site / route.request.url.partition("/copy/")[2]
        route.fulfill(path=path / "index.html" if path.is_dir() else path)

    page.route("**/copy/**", serve_copy)
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(address.removesuffix(PREFIX) + "/copy/practice/")
    expect(page.locator(".tally")).to_contain_text("Exercises solved: 0 of")
    page.locator("button[name=clear]").click()
    expect(page.locator(".record")).to_contain_text("Cleared.")
    page.goto(address + "practice/")
    expect(page.locator(".tally")).to_contain_text("Exercises solved: 1 of")


def test_persistent_storage_is_requested_once_there_is_work_to_keep(visit):
    page = visit("rule/counting/")
    page.evaluate("""() => {
      window.requestCount = 0;
      navigator.storage.persist = async () => Boolean(++window.requestCount);
      dispatchEvent(new Event("pageshow"));  // saves the reading position
    }""")
    assert page.evaluate("requestCount") == 0
    solve(page, *VIOLIN)
    solve(page, *OYSTER)
    assert page.evaluate("requestCount") == 1


BROKEN = {
    "blocked": """Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("denied", "SecurityError"); }, configurable: true })""",
    "full": """for (let size = 2 ** 22, n = 0; size >= 1; size /= 2) {
      try { for (;;) localStorage.setItem(`${n++}`, "x".repeat(size)); } catch {} }""",
    "damaged": """for (const [name, text] of Object.entries({
      "solved/counting.pearl_answer": "{", "place/last": '{"value": 3, "at": 1}', "": "null",
      "guess/rule/counting/chance": '{"value": {}, "at": 1}', "review/practice_signal": "[]",
      "constructor/x": '{"at": 1}',
    })) localStorage.setItem(`bayes-by-example/1/${name}`, text)""",
}


@pytest.mark.parametrize("state", BROKEN)
def test_the_site_works_whatever_the_state_of_the_storage(visit, address, state):
    page = visit("404.html")
    page.add_init_script(BROKEN[state])
    page.goto(address + "rule/counting/")
    expect(solve(page, *VIOLIN)).to_contain_text("✓")
    page.locator(".guess input").first.fill("half")
    expect(page.locator(".guessed").first).to_have_text("You guessed: half")
    page.locator("label[for^=__palette]:visible").click()
    page.wait_for_function("getComputedStyle(document.body).colorScheme === 'dark'")
    page.goto(address + "practice/")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".review .exercise")).to_be_visible()
    expect(page.locator(".tally")).to_contain_text(f"solved: {int(state == 'damaged')} of")
    warned = "not being saved" in page.locator(".record").inner_text()
    assert warned == (state != "damaged")
