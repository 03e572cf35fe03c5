"""The book in each language, and the zip of the whole site."""

import re
import subprocess
import sys
import zipfile
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

import matplotlib
import pytest
from bs4 import BeautifulSoup
from pypdf import PdfReader

from bayes_site.errors import BuildError
from bayes_site.output import chromium as chromium_module
from tests.running import ROOT
from tests.support.pages import LESSONS, read_article
from tests.support.site_project import SiteProject, assert_mentions, read_files
from tests.support.waiting import run_server

PDF, ZIP = "downloads/bayes-by-example.pdf", "downloads/bayes-by-example.zip"
URL_PREFIXES = {"en": "", "zh": "zh/"}
COMMAND = [sys.executable, "-c", "from bayes_site.cli import main; main()"]
NAV = """
nav:
  - index.md
  - more.md
  - part_rule: [rule/first.md, rule/second.md]
  - part_estimation: [estimation/third.md]
"""
OFFERS = """
[Paperback]({0}downloads/bayes-by-example.pdf)
{{ .needs-book }}

[Bundle]({0}{1}downloads/bayes-by-example.zip)
{{ .needs-zip }}
"""
TITLES = {
    "en": {"rule/first": "Apples", "rule/second": "Bananas", "estimation/third": "Cherries"},
    "zh": {"rule/first": "一个苹果", "rule/second": "长香蕉", "estimation/third": "黄樱桃"},
}
LESSON = """\
# {title} {{#top}}

See [the far section](../estimation/third.md#末尾), [another page](../more.md#sides) and
[a paper](https://example.org/paper).

```python exec="on" snippet="coin" show="figure"
alt: A bar.
caption: One bar.
```

??? note "Aside"
    Unfolded.

{filler}

## Ending {{#末尾}}

!!! exercise "1. Question{n}"
    How many sides?

    @answer{{die.sides:.0f}}

    ??? hint "Hint"
        Nudge{n}.

    ??? solution "Solution"
        Secret{n}.
"""


def add_lessons(project):
    project.write("mkdocs.yml", project.read("mkdocs.yml") + NAV)
    project.write(
        "docs/en/reference/glossary.md", "# Glossary\n"
    )  # each page's search links to it
    for language, titles in TITLES.items():
        up = "../" * (language == "zh")
        for name in (f"docs/{language}/index.md", f"docs/{language}/more.md"):
            project.write(name, project.read(name) + OFFERS.format("", up))
        for n, (slug, title) in enumerate(titles.items(), 1):
            text = LESSON.format(title=title, n=n, filler="Filler.\n\n" * 30 * n)
            project.write(f"docs/{language}/{slug}.md", text + OFFERS.format("../", up))
    return project


@pytest.fixture(scope="module")
def chromium(browser):
    """Skipped, or failed, just as the browser tests are."""
    return chromium_module.find_chromium()


@pytest.fixture(scope="module")
def printed(tmp_path_factory, chromium):
    project = add_lessons(SiteProject(tmp_path_factory.mktemp("book") / "my 项目"))
    with pytest.MonkeyPatch.context() as patch:
        patch.delenv("SITE_URL", raising=False)
        patch.setenv("BAYES_RUNTIME", "off")
        project.chromium = chromium
        project.build()
    return project


def remove_whitespace(text):
    return re.sub(r"\s", "", text)


class Book:
    """A PDF as its reader meets it. Pages count from 1, and their text has no spaces."""

    def __init__(self, site, language):
        self.pdf = PdfReader(site / URL_PREFIXES[language] / PDF)
        self.spaced = [page.extract_text() for page in self.pdf.pages]
        self.text = dict(enumerate(map(remove_whitespace, self.spaced), 1))
        self.places = {
            name: self.pdf.get_destination_page_number(position) + 1
            for name, position in self.pdf.named_destinations.items()
        }

    def pages_with(self, words):
        return [n for n, text in self.text.items() if remove_whitespace(words) in text]

    def links(self, page):
        """Where each link on a page leads: a page's number, or an address."""
        notes = [note.get_object() for note in self.pdf.pages[page - 1].get("/Annots", [])]
        return [self.places[n["/Dest"]] if "/Dest" in n else n["/A"]["/URI"] for n in notes]

    def addresses(self):
        return {link for n in self.text for link in self.links(n) if isinstance(link, str)}

    def bookmarks(self, entries=None, depth=0):
        for entry in self.pdf.outline if entries is None else entries:
            if isinstance(entry, list):
                yield from self.bookmarks(entry, depth + 1)
            else:
                yield depth, entry.title, self.pdf.get_destination_page_number(entry) + 1


@pytest.mark.parametrize("language", URL_PREFIXES)
def test_the_contents_give_the_page_on_which_each_title_stands(printed, language):
    read = Book(printed.site, language)
    for n, title in enumerate(TITLES[language].values(), 1):
        (page,) = read.pages_with({"en": f"Lesson {n}", "zh": f"第 {n} 课"}[language] + title)
        assert f"{n}{title}{page}" in read.text[2] and page in read.links(2)
        assert re.search(rf"{title}{page}\D", read.text[page])  # its running head, and its number


def test_bookmarks_go_from_parts_to_lessons_to_sections(printed):
    read = Book(printed.site, "en")
    lessons = [(1, "1 Apples"), (1, "2 Bananas"), (1, "3 Cherries")]
    assert [(depth, title) for depth, title, _ in read.bookmarks()] == [
        *[(0, "Contents"), (0, "Preface")],
        *[(0, "Part 1. The rule"), lessons[0], (2, "Ending"), lessons[1], (2, "Ending")],
        *[(0, "Part 2. Estimation"), lessons[2], (2, "Ending")],
        *[(0, "Hints"), *lessons, (0, "Solutions"), *lessons],
    ]
    assert [mark for mark in read.bookmarks() if mark[2] not in read.pages_with(mark[1])] == []


def test_a_link_jumps_inside_the_book_and_prints_its_page(printed):
    read = Book(printed.site, "en")
    target, sources = read.pages_with("Ending")[-1], read.pages_with("the far section")
    assert len(sources) == 3
    for page in sources:
        assert target in read.links(page)
        assert f"thefarsectionp.{target},anotherpageand" in read.text[page]
    assert read.addresses() == {"https://example.org/paper"}


def test_hints_and_solutions_are_at_the_back_and_linked_both_ways(printed):
    read = Book(printed.site, "en")
    for n in (1, 2, 3):
        asked = read.pages_with(f"Question{n}")[0]
        (hint,), (solution,) = read.pages_with(f"Nudge{n}"), read.pages_with(f"Secret{n}")
        assert max(read.pages_with("How many sides?")) < hint < solution
        assert f"Hintp.{hint}Solutionp.{solution}" in read.text[asked]
        assert {hint, solution} <= set(read.links(asked))
        assert asked in read.links(hint) and asked in read.links(solution)
        assert f"Lesson{n}p.{asked}" in read.text[solution]


def test_folds_are_open_and_controls_are_gone(printed):
    read = Book(printed.site, "en")
    assert len(read.pages_with("Unfolded")) == 3 and read.pages_with("chance = 0.25") == [3]
    for words in ("Your answer", "Check", "Complete script", "Copy", "Paperback", "Bundle", "#"):
        assert read.pages_with(words) == [], words


def test_no_page_is_blank_and_none_has_a_date(printed):
    read = Book(printed.site, "en")
    filled = ["AI models", "Contents", "Preface", "Filler", "Question", "Unfolded"]
    assert {page for words in filled for page in read.pages_with(words)} == read.text.keys()
    assert read.pdf.metadata == {"/Title": "Bayes by Example"}


def test_the_site_address_serves_for_what_the_book_leaves_out(project, chromium, monkeypatch):
    project.chromium = chromium
    monkeypatch.setenv("SITE_URL", "https://example.org/bayes/")
    add_lessons(project).build()
    assert Book(project.site, "zh").addresses() == {
        "https://example.org/bayes/zh/",
        "https://example.org/bayes/zh/more/#sides",
        "https://example.org/paper",
    }


def test_each_figure_refers_to_ids_of_its_own(project, monkeypatch):
    sources = []

    def keep(html, chromium):
        sources.append(BeautifulSoup(html, "html.parser"))
        raise BuildError("stopped")

    project.chromium = "unused"
    monkeypatch.setattr(chromium_module, "print_to_pdf", keep)
    add_lessons(project).build_with_errors()
    ids = [tag["id"] for tag in sources[0].select("[id]")]
    assert len(ids) == len(set(ids)) and len(images := sources[0].select("figure svg")) == 4
    for image in images:
        used = set(re.findall(r'(?:href="|url\()#([^")]+)', str(image)))
        assert used and used == {tag["id"] for tag in image.select("[id]")}


def find_linked_files(directory):
    """The file that each relative link of each page leads to."""
    for page in directory.rglob("index.html"):
        for tag in BeautifulSoup(page.read_bytes(), "html.parser").select("[href], [src]"):
            url = urlsplit(tag.get("href") or tag["src"])
            if url.path and not url.scheme:
                target = (page.parent / unquote(url.path)).resolve()
                yield target / "index.html" if target.is_dir() else target


def find_dead_links(directory):
    return [target for target in find_linked_files(directory) if not target.is_file()]


def test_each_page_links_to_its_own_book_and_the_one_zip(printed):
    targets = list(find_linked_files(printed.site))
    assert find_dead_links(printed.site) == []
    counts = [targets.count(printed.site / name) for name in (PDF, f"zh/{PDF}", ZIP)]
    assert counts == [5, 5, 10]
    listed = printed.read("site/.bayes-by-example").split("\n")
    assert {PDF, f"zh/{PDF}", ZIP} <= set(listed)
    assert [name for name in listed if re.search(r"book\.(html|css)", name)] == []


def test_the_zip_works_from_disk(printed, browser, tmp_path):
    with zipfile.ZipFile(printed.site / ZIP) as archive:
        archive.extractall(tmp_path)
    (directory,) = tmp_path.iterdir()
    left_out = read_files(printed.site).keys() - read_files(directory).keys()
    assert left_out == {".bayes-by-example", "404.html", "zh/404.html", ZIP}
    assert find_dead_links(directory) == []
    with browser.new_page() as page:
        page.goto((directory / "zh/index.html").as_uri())
        page.locator("article").get_by_role("link", name="更多").click()
        page.wait_for_url("**/zh/more/index.html#sides")
        address = page.get_by_role("link", name="Paperback").evaluate("link => link.href")
        assert url2pathname(urlsplit(address).path) == str(directory / "zh" / PDF)
        assert page.get_by_text("Bundle").count() == 0


def test_without_chromium_the_site_builds_with_no_dead_link(project, monkeypatch):
    monkeypatch.setenv("BAYES_CHROMIUM", "no-such-browser")
    add_lessons(project).build()
    assert find_dead_links(project.site) == []
    assert [name for name, data in read_files(project.site).items() if b"Paperback" in data] == []
    assert "Bundle" in project.read_article("zh/rule/first/")
    first = (project.site / ZIP).read_bytes()
    assert project.run_mkdocs("build").returncode == 0
    assert (project.site / ZIP).read_bytes() == first


def test_no_zip_is_made_unless_a_page_links_to_it(project):
    project.write("docs/en/about.md", f"# About\n\nThe zip is `{ZIP}`.\n")
    project.build()
    assert not (project.site / ZIP).exists()


def test_serve_makes_no_zip(project):
    command = [sys.executable, "-m", "mkdocs", "serve"]
    with run_server(command, cwd=add_lessons(project).root) as fetch:
        assert "There are" in fetch("more/") and "Bundle" not in fetch("more/")


def test_a_link_to_the_zip_must_be_marked(project):
    project.write("docs/en/more.md", project.read("docs/en/more.md") + f"\n[All]({ZIP})\n")
    assert_mentions(project.build_with_errors(), "docs/en/more.md:7", ".needs-zip")


def test_the_command_says_at_once_that_chromium_is_missing(tmp_path, monkeypatch):
    monkeypatch.setenv("BAYES_CHROMIUM", "no-such-browser")
    done = subprocess.run([*COMMAND, "book"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 1 and len((done.stdout + done.stderr).splitlines()) == 1
    assert_mentions(done.stderr, "no-such-browser", "BAYES_CHROMIUM")
    assert list(tmp_path.iterdir()) == []
    monkeypatch.delenv("BAYES_CHROMIUM")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(BuildError, match="none on PATH"):
        chromium_module.find_chromium()


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in browser is a shell script")
@pytest.mark.parametrize(
    ("script", "message"), [("echo broken >&2", "broken"), ("exec sleep 60", "within 2 s")]
)
def test_a_browser_that_fails_spoils_nothing(project, tmp_path, monkeypatch, script, message):
    add_lessons(project).build()
    good, program = read_files(project.site), tmp_path / "browser"
    program.write_text(f"#!/bin/sh\n{script}\n", encoding="utf-8")
    program.chmod(0o755)
    project.chromium = str(program)
    monkeypatch.setattr(chromium_module, "TIMEOUT_SECONDS", 2)
    assert_mentions(project.build_with_errors(), "did not print the book", message)
    assert read_files(project.site) == good


@pytest.mark.skipif(sys.platform != "linux", reason="it hides fonts through fontconfig")
def test_a_book_of_empty_boxes_is_refused(project, chromium, tmp_path, monkeypatch):
    latin = f"<dir>{matplotlib.get_data_path()}/fonts/ttf</dir><cachedir>{tmp_path}</cachedir>"
    (tmp_path / "fonts.conf").write_text(f"<fontconfig>{latin}</fontconfig>", encoding="utf-8")
    monkeypatch.setenv("FONTCONFIG_FILE", str(tmp_path / "fonts.conf"))
    project.chromium = chromium
    assert_mentions(project.build_with_errors(), "empty boxes", "Noto Sans CJK SC")
    assert not project.site.exists()


def test_the_two_real_books(chromium, site, tmp_path, monkeypatch):
    monkeypatch.delenv("SITE_URL", raising=False)
    if not (site / PDF).exists():
        subprocess.run([*COMMAND, "book", "-d", site := tmp_path / "site"], cwd=ROOT, check=True)
    for language, label in [("en", r"Lesson\d+"), ("zh", r"第\d+课")]:
        read = Book(site, language)
        marks = list(read.bookmarks())
        hints, solutions = [page for depth, _, page in marks if depth == 0][-2:]
        for slug in LESSONS:
            lesson = read_article(site, slug, language)
            title = remove_whitespace(lesson.h1.text.removesuffix("#"))
            opening = re.compile(label + re.escape(title))
            (page,) = (n for n in range(3, hints) if opening.search(read.text[n]))
            assert f"{title}{page}" in read.text[2] + read.text[3]
            for shown in lesson.select(".explorer :is(.result, .slider)"):
                assert read.pages_with(shown.text), shown.text
            for solution in lesson.select(".exercise > .solution"):
                words = max(solution.find_all(string=True), key=len)
                if len(words) > 40 and not words.find_parent("pre"):
                    assert max(read.pages_with(words), default=0) >= solutions, words
        assert [
            title for _, title, page in marks if remove_whitespace(title) not in read.text[page]
        ] == []
        assert min(map(len, read.text.values())) > 80  # a running head and a number are fewer
        everything = "\n".join(read.spaced)
        assert re.findall(r"(?<![a-z])p\. 0\b|(?<!\d)0 页", everything) == []  # links to nothing
        assert re.findall(r"[\u2e80-\u2fdf\ufb00-\ufb06]", everything) == []  # unsearchable
        assert all(address.startswith("http") for address in read.addresses())
        assert (site / URL_PREFIXES[language] / PDF).stat().st_size < 8_000_000
