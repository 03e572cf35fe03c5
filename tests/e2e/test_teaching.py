"""The teacher's kit: plans, printing, worksheets and figures to take away."""

import io
import json
import re
import unicodedata
from urllib.parse import parse_qs, urlsplit
from xml.etree import ElementTree

import pytest
from bs4 import BeautifulSoup
from PIL import Image, ImageChops, ImageFilter
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.running import ROOT
from tests.support.audit import AXE, find_non_colour_violations
from tests.support.pages import (
    LAYOUT_ERRORS,
    LESSONS,
    SLUGS,
    get_page_url,
    read_article,
    read_data_script,
)

LANGUAGES = ["en", "zh"]
NAV = re.findall(r"- ([\w/-]+)\.(?:md|ipynb)", (ROOT / "mkdocs.yml").read_text(encoding="utf-8"))
COURSE = [slug for slug in NAV if slug in LESSONS or slug.startswith("labs/")]
NUMBERED = dict(enumerate((slug for slug in NAV if slug in LESSONS), start=1))
SVG = "{http://www.w3.org/2000/svg}"
# A headless browser has no print dialog. `printed` makes the PDF, which sends the same events.
HOLD_PRINT = "() => { window.prints = 0; window.print = () => (window.prints += 1); }"


def remove_whitespace(text):
    return re.sub(r"\s", "", unicodedata.normalize("NFKC", text))


class Paper(str):
    """A PDF's text, in which a font may name a Chinese character by the radical of its shape."""

    def __contains__(self, phrase):
        pattern = re.sub("[\u4e00-\u9fff]", "[\\g<0>\u2e80-\u2eff]", re.escape(phrase))
        return bool(re.search(pattern, self))


def printed(page, button=None, **options):
    """The text on paper, after pressing a button or else from the browser's own Print."""
    if button:
        page.evaluate(HOLD_PRINT)
        page.locator(button).click()
        assert page.evaluate("prints") == 1
    pages = PdfReader(io.BytesIO(page.pdf(format="A4", **options))).pages
    return Paper(remove_whitespace("".join(each.extract_text() for each in pages)))


# The plans


def table(site, language, heading):
    return read_article(site, "teaching", language).find(id=heading).find_next("tbody")


def list_linked_lessons(element):
    slugs = (urlsplit(link["href"]).path.strip("./") for link in element.select("a"))
    return list(dict.fromkeys(slug for slug in slugs if slug in COURSE))


def read_prerequisites(site, language):
    rows = (row.select("td") for row in table(site, language, "needs").select("tr"))
    return {
        list_linked_lessons(lesson)[0]: [
            NUMBERED[int(number)] for number in re.findall(r"\d+", after.text)
        ]
        for lesson, after, mathematics in rows
        if mathematics.text
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_table_lists_lessons_in_order_and_after_their_prerequisites(site, language):
    table = read_prerequisites(site, language)
    assert len(table) > 1 and list(table) == [slug for slug in COURSE if slug in table]
    assert table == read_prerequisites(site, "en")
    for slug, earlier in table.items():
        assert bool(earlier) == (slug != COURSE[0])
        assert set(earlier) <= set(COURSE[: COURSE.index(slug)]), slug


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("plan, length", [("class", 1), ("month", 12), ("term", None)])
def test_a_plan_takes_nothing_before_what_it_needs(site, language, plan, length):
    taught = list_linked_lessons(table(site, language, plan))
    assert len(taught) == (
        length or len(read_prerequisites(site, language))
    )  # a term covers the whole table
    for position, slug in enumerate(taught):
        assert set(read_prerequisites(site, language)[slug]) <= set(taught[:position]), slug


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_plans_number_the_lessons_as_the_course_does(site, language):
    links = read_article(site, "teaching", language).select(".plan:not(.timed) a")
    for link in links:
        number, slug = re.match(r"\d+", link.text), link["href"].strip("./")
        assert NUMBERED[int(number[0])] == slug if number else slug.startswith("labs/"), link.text
    assert len(links) > 2 * len(COURSE)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_class_fills_45_minutes(site, language):
    spans = [row.td.text.split("–") for row in table(site, language, "class").select("tr")]
    starts, ends = zip(*spans, strict=True)
    assert starts == ("0", *ends[:-1]) and ends[-1] == "45"


# Printing a lesson

STATE = """() => [
  document.documentElement.dataset.print,
  [...document.querySelectorAll("details")].map((fold) => fold.open),
]"""


def phrases(page, selector):
    """From each match, its longest stretch of plain prose, as it would be found on paper."""
    found = []
    for html in page.locator(selector).evaluate_all("(all) => all.map((each) => each.outerHTML)"):
        texts = BeautifulSoup(html, "html.parser").select("p")
        stretches = (text for p in texts for text in p.find_all(string=True, recursive=False))
        found.append(remove_whitespace(max(stretches, key=len)))
    assert found
    return found


def test_just_the_pages_with_solutions_have_print_buttons(site):
    for slug in SLUGS:
        page = read_article(site, slug)
        assert len(page.select(".printing button[disabled]")) == 2 * bool(page.select(".solution"))


@pytest.mark.parametrize(
    "language, titles", [("en", ["Solution", "Hint"]), ("zh", ["解答", "提示"])]
)
def test_a_lesson_prints_with_or_without_its_solutions(visit, language, titles):
    page = visit(get_page_url("rule/counting", language), width=1280)
    solutions, hints, slips = (phrases(page, each) for each in (".solution", ".hint", ".slip"))
    questions = phrases(page, ".exercise > p:nth-child(2)")
    page.locator(".solution summary").nth(1).click()
    page.locator(".hint summary").first.click()
    page.locator(".answer input").first.fill("99")
    page.locator(".answer input").first.press("Enter")
    page.locator(".slip").first.evaluate("(slip) => (slip.hidden = false)")
    controls = [*page.locator("article button, .answer output").all_text_contents(), *slips]
    before = page.evaluate(STATE)

    def shown(button):
        text = printed(page, button)
        assert page.evaluate(STATE) == before
        assert all(question in text for question in questions)
        assert [each for each in controls if each and remove_whitespace(each) in text] == []
        folds = [each for each in solutions + hints if each in text]
        return folds, [text.count(title) for title in titles]

    none, (bare_solutions, bare_hints) = shown(".printing [value=without]")
    prose = BeautifulSoup(page.locator("article").inner_html(), "html.parser")
    for each in prose.select("details, form, button"):
        each.extract()
    assert none == [] and [bare_solutions, bare_hints] == [prose.text.count(t) for t in titles]
    assert shown(".printing [value=with]")[0] == solutions + hints
    assert shown(None) == ([solutions[1], hints[0]], [bare_solutions + 1, bare_hints + 1])


@pytest.mark.parametrize("scripts", ["all", "none", "all but page.js"])
def test_the_browsers_own_print_has_the_notes_and_no_solutions(visit, scripts):
    page = visit("rule/odds/", java_script_enabled=scripts != "none")
    if scripts == "all but page.js":
        page.route("**/page.js", lambda route: route.abort())
        page.reload()
    text = printed(page)
    assert all(note in text for note in phrases(page, "details.note"))
    assert not any(solution in text for solution in phrases(page, ".solution"))
    assert page.locator(".printing button:visible:enabled").count() == 2 * (scripts == "all")


def test_a_print_that_the_browser_refused_is_forgotten(visit):
    page = visit("rule/counting/")
    page.evaluate(HOLD_PRINT)
    page.locator(".printing [value=with]").click()
    page.keyboard.press("Control")
    assert "Solution" not in printed(page)


# The worksheet

PARTS = {"first": ["a", "b", "c", "d"], "second": ["e", "f"], "third": ["g"]}
VARIANTS = 6


def invent_a_course(page):
    """Seven kinds in three parts, whose problems say which they are."""
    box = (
        '<div class="admonition exercise"><p class="admonition-title">Title</p><p>[{0}]</p>'
        '<form class="answer" data-shown="shown-{0}"><label>Precision <input></label>'
        '<p class="slip">Slip</p></form><details class="hint"><p>Hint</p></details>'
        '<details class="solution"><summary>Solution</summary><p>worked-{0}</p></details></div>'
    )
    parts = [{"id": name, "title": name, "kinds": kinds} for name, kinds in PARTS.items()]

    def serve(route):
        name = re.search(r"(\w+)\.js", route.request.url)[1]
        boxes = [box.format(f"{name}{n}") for n in range(VARIANTS)]
        data = {"pages": {}, "parts": parts} if name == "course" else boxes
        route.fulfill(body=f"document.currentScript.data = {json.dumps(data)}")

    page.route(re.compile(r"/(assets/course|variants/\w+)\.js"), serve)
    page.reload()
    return page


def make(page, seed="7B", problems=8):
    """Fill in the form, and give the questions in the preview."""
    page.locator("[name=seed]").fill(seed)
    page.locator("[name=problems]").fill(str(problems))
    page.locator("[name=problems]").press("Enter")
    expect(status(page)).not_to_contain_text(re.compile("Loading|正在加载"))
    return page.locator(".paper .question").all_text_contents()


def status(page):
    return page.locator(".worksheet [role=status]")


def drawn(questions):
    return re.findall(r"\[(\w+)\]", "".join(questions))


def assert_nothing_to_print(page):
    expect(page.locator("[name=sheet]")).to_be_disabled()
    expect(page.locator("[name=key]")).to_be_disabled()
    expect(page.locator(".paper")).to_be_hidden()


@pytest.mark.parametrize("home", ["", "zh/"])
def test_an_address_from_the_release_still_gives_its_sheet(visit, home):
    """The code comes from the answers. To keep this one, put new kinds under a new heading."""
    parts = "rule,estimation,classification,foundations,models"
    page = visit(f"{home}teaching/?seed=spring&problems=40&parts={parts}")
    expect(status(page)).to_contain_text("9960")


def test_a_seed_is_any_text_however_it_is_typed(visit):
    page = visit("teaching/")
    sheet = make(page, "class 12")
    assert len(sheet) == 8 and make(page, "　ＣLASS１２ ", " ８ ") == sheet != make(
        page, "class 13"
    )
    seed = "<b>n&p</b> $& {} #,."
    page.locator("[name=seed]").fill("")
    page.locator("[name=seed]").press_sequentially(seed)
    page.get_by_role("checkbox").first.press("n")
    page.get_by_role("button", name="Make the worksheet").click()
    assert remove_whitespace(seed) in printed(page, "[name=key]")
    assert parse_qs(urlsplit(page.url).query)["seed"] == [seed]


def test_the_address_and_the_other_language_give_the_same_numbers(visit, site):
    def which(page, language):
        """Each problem's kind and variant, found by its question in the build's files."""
        known = {}
        for path in (site / get_page_url("index", language)).glob("variants/*.js"):
            for n, box in enumerate(read_data_script(path)):
                known[
                    remove_whitespace(BeautifulSoup(box.partition("<form")[0], "html.parser").text)
                ] = (
                    path.stem,
                    n,
                )
        expect(page.locator(".question")).to_have_count(20)
        texts = map(remove_whitespace, page.locator(".question").all_text_contents())
        return [next(found for start, found in known.items() if start in text) for text in texts]

    page = visit("teaching/")
    make(page, "spring", 20)
    english = which(page, "en")
    assert len(set(english)) == 20
    page.reload()
    assert which(page, "en") == english
    page.locator("a.language").click()
    page.wait_for_url("**/zh/teaching/*")
    assert which(page, "zh") == english
    page.evaluate(AXE)
    assert page.evaluate(LAYOUT_ERRORS) + find_non_colour_violations(page) == []


def test_the_sheet_has_no_answers_and_the_key_has_them_all(visit):
    page = invent_a_course(visit("teaching/"))
    problems = drawn(make(page, "secret", 9))
    code = re.search(r"\d{4}", status(page).inner_text())[0]
    address = page.url
    key = printed(page, "[name=key]")
    assert key == f"BayesbyExample:keySheet{code}·Seed:secret·first·second·third" + "".join(
        f"{n}.Title[{name}]Answer:shown-{name}worked-{name}" for n, name in enumerate(problems, 1)
    )
    assert printed(page, "[name=sheet]") == f"BayesbyExample:worksheetSheet{code}Name" + "".join(
        f"{n}.Title[{name}]Precision" for n, name in enumerate(problems, 1)
    )
    with_address = printed(page, "[name=sheet]", display_header_footer=True)
    assert "127.0.0.1" in with_address and "secret" not in with_address
    assert page.url == address and "worked-" not in page.content()
    assert "Fourweeks" in (own := printed(page)) and "worked-" not in own


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_real_problems_print_as_a_sheet_and_a_key(visit, site, language):
    page = visit(get_page_url("teaching", language))
    make(page, problems=20)
    sheet, key = printed(page, "[name=sheet]"), printed(page, "[name=key]")
    found = 0
    for path in (site / get_page_url("index", language)).glob("variants/*.js"):
        for html in read_data_script(path):
            box = BeautifulSoup(html, "html.parser")
            question = BeautifulSoup(html.partition("<form")[0], "html.parser").text
            if remove_whitespace(question) in remove_whitespace(
                page.locator(".paper").text_content()
            ):
                found += 1
                texts = box.select_one(".solution").find_all(string=True)
                working = remove_whitespace(
                    max((t for t in texts if t.parent.name == "p"), key=len)
                )
                assert working in key and working not in sheet
                assert remove_whitespace(box.form["data-shown"]) in key
                assert remove_whitespace(box.label.text) in sheet
    assert found == 20


def test_bad_settings_are_refused_and_leave_no_stale_sheet(visit):
    page = invent_a_course(visit("teaching/"))
    expect(page.locator("label", has=page.locator("[name=problems]"))).to_contain_text("1 to 40")
    make(page)
    page.locator("[name=seed]").fill("another")
    assert_nothing_to_print(page)
    for count in ("0", "41", "-1", "2.5", "1e1", "ten", "", "9" * 400):
        assert make(page, problems=count) == []
        expect(status(page)).to_contain_text("a whole number from 1 to 40")
    assert make(page, seed=" ") == []
    expect(status(page)).to_contain_text("Type a seed")
    for part in ("first", "second"):
        page.get_by_label(part).uncheck()
    assert make(page, problems=VARIANTS + 1) == []
    expect(status(page)).to_contain_text(f"only {VARIANTS} different problems")
    page.get_by_label("third").uncheck()
    assert make(page) == []
    expect(status(page)).to_contain_text("at least one part")
    assert_nothing_to_print(page)

    page = visit("teaching/?seed=1&parts=rule,nowhere")
    expect(status(page)).to_contain_text("does not have: nowhere")
    assert_nothing_to_print(page)


@pytest.mark.parametrize(
    "file, button", [("assets/course.js", "Try again"), ("variants/*", "Make the worksheet")]
)
def test_data_that_does_not_load_is_reported_and_can_be_tried_again(visit, file, button):
    page = visit("teaching/?seed=1")
    page.route(f"**/{file}", lambda route: route.abort())
    page.reload()
    expect(status(page)).to_contain_text("could not load")
    assert_nothing_to_print(page)
    page.unroute(f"**/{file}")
    page.get_by_role("button", name=button).click()
    expect(page.locator(".question")).to_have_count(8)


def test_the_form_stays_disabled_without_its_script(visit):
    page = visit("teaching/")
    page.route("**/worksheet.js", lambda route: route.abort())
    page.reload()
    expect(page.locator(".script-failed")).to_be_visible()
    assert page.locator(".worksheet :is(input, button):visible:enabled").count() == 0


def test_without_javascript_the_page_says_what_the_worksheet_needs(visit):
    page = visit("teaching/", java_script_enabled=False)
    assert page.locator(".needs-script").is_visible()
    assert not page.locator(".worksheet").is_visible()


# Figures


def saved(figure):
    with figure.page.expect_download() as download:
        figure.locator("button.save").press("Enter")
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def picture(page, width, height):
    clip = {"x": 0, "y": 0, "width": width, "height": height}
    return Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("RGB")


# Lays a figure over the page, at the file's size and with the file's margins.
ENLARGE = """(image, [box, width, height]) => {
  image.setAttribute("viewBox", box);
  image.style.cssText = `position: fixed; z-index: 9; inset: 0 auto auto 0; margin: 0;
    width: ${width}px; height: ${height}px; max-width: none; background: #fff; --paper: #fff`;
}"""


@pytest.mark.parametrize(
    "path", ["", "rule/counting/", "zh/estimation/map/", "models/sampling/", "zh/labs/penguins/"]
)
def test_a_figure_saved_from_the_dark_theme_looks_as_it_does_in_the_light(visit, path):
    dark, light = visit(path, color_scheme="dark"), visit(path, width=1280)
    light.set_viewport_size({"width": 1280, "height": 1400})
    alone = light.context.new_page()
    alone.set_viewport_size(light.viewport_size)
    names = []
    for index, figure in enumerate(dark.locator("figure").all()):
        name, text = saved(figure)
        names.append(name)
        root, image = ElementTree.fromstring(text), light.locator("figure > svg").nth(index)
        assert root.find(f"{SVG}title").text == image.get_attribute("aria-label")
        assert "var(" not in text and "sans-serif" in root.get("font-family")
        size = int(root.get("width")), int(root.get("height"))
        alone.route(
            f"**/{name}",
            lambda route, _, t=text: route.fulfill(body=t, content_type="image/svg+xml"),
        )
        alone.goto(light.url + name)
        image.evaluate(ENLARGE, [root.get("viewBox"), *size])
        pair = (picture(each, *size).filter(ImageFilter.BoxBlur(1)) for each in (alone, light))
        difference = ImageChops.difference(*pair)
        assert max(most for _, most in difference.getextrema()) < 40, name
        image.evaluate("(image) => (image.style.display = 'none')")
    stem, ending = (path.split("/")[-2] if path else "home"), "-zh" * path.startswith("zh/")
    assert names == [f"{stem}-figure-{n + 1}{ending}.svg" for n in range(len(names))] != []


def test_an_explorer_is_saved_as_it_stands_with_labels_that_overflow(visit):
    figure = visit("rule/counting/").locator(".explorer")
    figure.scroll_into_view_if_needed()
    expect(figure).to_have_attribute("data-ready", "")
    opening = saved(figure)[1]
    figure.get_by_role("slider").first.press("End")
    figure.locator("svg").evaluate(
        """(image) => image.insertAdjacentHTML("beforeend", '<text x="-50" y="900">far</text>')"""
    )
    root = ElementTree.fromstring(saved(figure)[1])
    labels = [text.text for text in root.iter(f"{SVG}text")]
    assert labels == figure.locator("text").all_text_contents()
    assert labels[:-1] != [
        each.text for each in ElementTree.fromstring(opening).iter(f"{SVG}text")
    ]
    x, y, _, height = map(float, root.get("viewBox").split())
    assert x < -50 and y + height > 900


def test_the_calculators_figure_is_saved_with_its_labels(visit):
    page = visit("calculator/?prior=0.25&hit=0.8&false-alarm=0.4", color_scheme="dark")
    expect(page.locator(".cases")).to_contain_text("40")
    root = ElementTree.fromstring(saved(page.locator(".cases"))[1])
    labels = "".join(page.locator(".cases > p").all_inner_texts())
    assert remove_whitespace(
        "".join(each.text for each in root.iter(f"{SVG}text"))
    ) == remove_whitespace(labels)
    _, column, kept, other, _, share, rest = (each.attrib for each in root.iter(f"{SVG}rect"))

    def ratio(one, other, side):
        return pytest.approx(float(one[side]) / float(other[side]), abs=0.01)

    assert ratio(column, other, "width") == 1 / 3 and ratio(kept, column, "height") == 0.8
    assert ratio(share, rest, "width") == 0.2 / 0.3
    assert kept["fill"] == "rgb(13, 115, 80)"  # the light theme's posterior
    assert not page.locator(".cases").get_attribute("style")


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("path", ["", "rule/counting/", "labs/penguins/", "calculator/"])
def test_a_download_button_moves_nothing_and_covers_nothing(visit, path, width):
    page = visit(path, width=width)
    assert page.evaluate("""() => {
      const buttons = [...document.querySelectorAll("button.save")];
      const others = [...document.querySelectorAll("article :is(p, pre, figure > svg, summary)")];
      const apart = (a, b) =>
        a.right <= b.left || b.right <= a.left || a.bottom <= b.top || b.bottom <= a.top;
      const boxes = (all) => all.map((each) => each.getBoundingClientRect());
      const shown = others.filter((each) => each.checkVisibility());
      const before = boxes(shown);
      const clear = boxes(buttons).every((button) => before.every((box) => apart(button, box)));
      buttons.forEach((button) => button.remove());
      return buttons.length && clear && JSON.stringify(before) === JSON.stringify(boxes(shown));
    }""")


def test_a_download_that_cannot_load_says_so(visit):
    page = visit("rule/counting/")
    page.route("**/figure-file.js", lambda route: route.abort())
    page.get_by_role("button", name="Download figure 1 as SVG").click()
    expect(page.locator(".script-failed")).to_be_visible()


def test_worksheets_and_figures_work_from_disk(visit, site):
    page = visit("teaching/")
    online = make(page)
    page.goto((site / "teaching/index.html").as_uri())
    assert make(page) == online
    assert "Answer:" in printed(page, "[name=key]")
    page.goto((site / "zh/rule/counting/index.html").as_uri())
    name, text = saved(page.locator("figure").first)
    assert name == "counting-figure-1-zh.svg" and "#24221e" in text
