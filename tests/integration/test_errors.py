"""Every mistake fails the build, and says where and why."""

import pytest

from tests.support.site_project import assert_mentions, read_files

COIN = "snippets/examples/coin.py"


def fence(options, body=""):
    return f"```python {options}\n{body}\n```"


CODE_ERRORS = {
    "1 / 0": "ZeroDivisionError",
    "import warnings; warnings.warn('careful')": "UserWarning: careful",
    "import numpy as np; np.float64(0) / 0": "RuntimeWarning",
    "import sys; sys.exit(0)": "SystemExit",
    "print('x' * 30_000)": "limit of 20,000 characters",
    "heads = = 1": "SyntaxError",
}


@pytest.mark.parametrize(("line", "cause"), CODE_ERRORS.items())
def test_snippet(project, line, cause):
    project.edit(COIN, "chance = double", f"{line}\nchance = double")
    assert_mentions(project.build_with_errors(), "docs/en/index.md:5", f"{COIN}:8", cause)


@pytest.mark.parametrize(("line", "cause"), CODE_ERRORS.items())
def test_plain_fence(project, line, cause):
    project.write("docs/en/new.md", "# New\n\n" + fence('exec="on"', f"x = 1\n{line}"))
    assert_mentions(project.build_with_errors(), "docs/en/new.md:5", cause)


def test_crash_in_a_method_names_both_files(project):
    project.edit("snippets/methods/doubling.py", "FACTOR * x", "FACTOR * x.nope")
    assert_mentions(
        project.build_with_errors(),
        f"{COIN}:8",
        "snippets/methods/doubling.py:12",
        "AttributeError",
    )


def test_process_that_dies(project):
    project.write("snippets/examples/die.py", "import os\nos._exit(0)\n")
    assert_mentions(
        project.build_with_errors(), "docs/en/more.md:5", "die.py", "before it finished"
    )


def test_logged_warning(project):
    project.write("snippets/examples/die.py", "import logging\nsides = 6\nlogging.warning('hm')\n")
    assert_mentions(project.build_with_errors(), "docs/en/more.md:5", "die.py", "hm")


@pytest.mark.parametrize("where", ["snippet", "fence"])
def test_time_limit(project, where):
    project.edit("mkdocs.yml", "snippet_seconds: 30", "snippet_seconds: 0.5")
    project.write("snippets/examples/spin.py", "while True: pass\n")
    options = 'exec="on" snippet="spin"' if where == "snippet" else 'exec="on"'
    project.write("docs/en/index.md", fence(options, "while True: pass" * (where == "fence")))
    assert_mentions(project.build_with_errors(), "docs/en/index.md:1", "time limit of 0.5 seconds")


LINK_ERRORS = {
    "[gone](gone.md)": "broken link",
    '<a href="gone/">gone</a>': "broken link",
    "[home](/index.md)": "sub-path",
    "[sides](more.md#sidez)": "broken anchor",
    "[here](#nowhere)": "broken anchor",
    "![z](C:/Users/me/a.png)": "one computer only",
    '<img alt="z" src="file:///home/me/a.png">': "one computer only",
    '<video src="gone.mp4"></video>': "broken link",
    "<video poster=gone.png></video>": "broken link",
    '<iframe title="a > b" SRC="gone.html"></iframe>': "broken link",
    '<img alt="z" src="assets/icon.svg" srcset="gone.png 2x">': "broken link",
    "@answer{coin.chance:.2f}\n\n@slip{coin.heads} See [more](less.md).": "broken link",
}


def test_one_build_reports_every_broken_link_in_both_languages(project):
    for language in ("en", "zh"):
        for index, text in enumerate(LINK_ERRORS):
            project.write(f"docs/{language}/page{index}.md", f"# Page\n\n{text}\n")
    messages = project.build_with_errors().splitlines()
    for language in ("en", "zh"):
        for index, (text, cause) in enumerate(LINK_ERRORS.items()):
            location = f"docs/{language}/page{index}.md:{3 + text.count('\n')}: "
            assert any(location in line and cause in line for line in messages), text


def test_one_build_reports_each_error_once(project):
    project.write("snippets/examples/die.py", "sides = 1 / 0\n")
    project.write("docs/en/new.md", "# New\n\n@{coin.chanse}\n\n$\\farc$\n\n[a](gone.md)\n")
    project.edit("docs/zh/index.md", "coin.chance:.1%", "con.chance:.1%")
    locations = [line.partition(": ")[0] for line in project.build_with_errors().splitlines()]
    assert sorted(locations) == [
        "docs/en/more.md:5",
        "docs/en/new.md:3",
        "docs/en/new.md:5",
        "docs/en/new.md:7",
        "docs/zh/index.md:3",
    ]


def test_chinese_page_with_no_english_one(project):
    project.write("docs/zh/alone.md", "# 孤页\n")
    assert_mentions(project.build_with_errors(), "docs/zh/alone.md", "docs/en/ has no page")


def test_navigation_to_a_missing_page(project):
    project.write("mkdocs.yml", project.read("mkdocs.yml") + "\nnav: [index.md, moar.md]\n")
    assert_mentions(
        project.build_with_errors(), "mkdocs.yml", "moar.md", "did you mean 'more.md'?"
    )


def test_bad_front_matter(project):
    project.write("docs/en/new.md", "---\ntitle: Bayes: a rule\n---\n\n# New\n")
    assert_mentions(project.build_with_errors(), "docs/en/new.md", "front matter")


@pytest.mark.parametrize(
    ("file", "text", "parts"),
    [
        ("zh/labels.yml", '"{} of tosses": "{} 占 {}"', ["placeholders"]),
        ("zh/labels.yml", '"{} of tosses": "占"', ["placeholders"]),
        ("zh/labels.yml", 'a: b\n"heads":', ["labels.yml:2", "write"]),
        ("zh/labels.yml", "a: b\na: c", ["labels.yml:2", "twice"]),
        ("zh/labels.yml", "a: b\nc: d: e", ["labels.yml:2", "not allowed"]),
        ("theme/words.yml", "search: {en: Search}", ["words.yml:1", "zh:"]),
        ("en/new.md", "---\nstyles: [nope]\n---\n", ["new.md:2", "styles is a list"]),
        ("en/new.md", "---\njupyter:\n  jupytext: {}\n---\n", ["new.md:2", "only in"]),
        ("en/reference/glossary.md", "**a**\n:   Is $x$.", ["glossary.md:2", "plain text"]),
        ("en/reference/glossary.md", "**a**\n: B.\n\n**a**\n: C.", ["glossary.md:5", "twice"]),
    ],
)
def test_other_files(project, file, text, parts):
    project.write(f"docs/{file}", text)
    assert_mentions(project.build_with_errors(), f"docs/{file}", *parts)


def test_file_in_another_encoding(project):
    (project.root / "docs/zh/more.md").write_bytes("# 更多\n".encode("gbk"))
    assert_mentions(project.build_with_errors(), "docs/zh/more.md", "not UTF-8")


@pytest.mark.parametrize("flags", [[], ["-q"], ["-q", "--strict"]])
def test_the_command_fails_and_keeps_the_last_good_site(project, flags):
    project.build()
    good = read_files(project.site)
    project.edit("docs/en/index.md", "The chance", "Our chance")
    project.edit("docs/zh/more.md", "die.sides", "die.side")
    finished = project.run_mkdocs("build", *flags)
    assert finished.returncode == 1
    assert "docs/zh/more.md:5" in finished.stderr and "Traceback" not in finished.stderr
    assert read_files(project.site) == good
