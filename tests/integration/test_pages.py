"""What a page's syntax turns into."""

import json
import re

import pytest
from bs4 import BeautifulSoup


def parse_article(project, address=""):
    return BeautifulSoup(project.read_article(address), "html.parser")


def test_values_reach_prose_formulas_and_figures_in_both_languages(project):
    project.build()
    for address, label in [("", "25% of tosses"), ("zh/", "占 25%")]:
        page = parse_article(project, address)
        assert "25.0%" in page.p.text
        assert page.math.text == "p=0.250"
        assert "0.25" in page.svg["aria-label"]
        assert label in [text.text for text in page.select("figure svg text")]
    assert "正面" in parse_article(project, "zh/").svg.text


def test_a_value_stays_one_term_in_a_formula(project):
    values = "from fractions import Fraction\nn, z, f, e = 12, -3, Fraction(1, 2), 2e-12\n"
    project.write("snippets/examples/v.py", values)
    expected = {
        "2^@{.n}": "2^{12}",
        "x_@{.z}": "x_{-3}",
        "@{.z}^2": r"\left(-3\right)^2",
        "@{.n}^2": "12^2",
        r"\prior{@{.z}}^2": r"\prior{\left(-3\right)}^2",
        "@{.f}^2": r"\left(\frac{1}{2}\right)^2",
        "1/@{.e:.0e}": r"1/\left(2\times 10^{-12}\right)",
        "1 - @{.z}": r"1 - \left(-3\right)",
        r"\sqrt@{.n}": r"\sqrt{12}",
        r"\frac@{.n}@{.n}": r"\frac{12}{12}",
        "x @{.z:+.0f}": "x - 3",
        "x = @{.z}": "x = -3",
    }
    for name, formulas in [("filled", expected), ("typed", expected.values())]:
        text = "".join(f"${formula}$\n\n" for formula in formulas)
        project.write(
            f"docs/en/{name}.md", f"---\nsnippet: v\n---\n\n{text}So @{{.z}}² or '@{{.n}}'."
        )
    project.build()
    assert parse_article(project, "filled/")("math") == parse_article(project, "typed/")("math")
    assert parse_article(project, "filled/")("p")[-1].text == "So (−3)² or ‘12’."


def test_materials_markdown(project):
    project.write(
        "docs/en/new.md",
        "The MLE[^a] is ~~not~~ 5~10 or 20~30.\n\n*[MLE]: maximum\n\n[^a]: Of @{die.sides}.\n\n"
        "1. a\n    - b\n\n$$\nx\n$$\n\n2. c\n\n| a | b |\n|---|---|\n| P(H\\|E) | `x|y` |\n",
    )
    project.build()
    page = parse_article(project, "new/")
    assert page.abbr["title"] == "maximum" and page.select_one("del").text == "not"
    assert "5~10 or 20~30" in page.text and "Of 6." in page.select_one(".footnote").text
    assert page.select_one("ol ul").text.strip() == "b" and page.select("ol[start='2']")
    assert [cell.text for cell in page("td")] == ["P(H|E)", "x|y"]


def test_nothing_in_a_comment_counts(project):
    draft = '<!--\n```python exec="on"\n1 / 0\n```\n\n![](gone.png)\n-->'
    shown = '```html\n<!-- a\nb -->\n```\n\n```python exec="on"\nprint("ran")\n```'
    project.write("docs/en/new.md", f'{draft}\n\nA <!-- <img src="gone.png"> --> b.\n\n{shown}\n')
    project.build()
    assert parse_article(project, "new/").text.split() == [
        "New",
        "A",
        "b.",
        "<!--",
        "a",
        "b",
        "-->",
        "ran",
    ]


def test_a_faint_line_and_a_scaled_image_keep_their_numbers(project):
    drawing = "ax.plot([0, 1], alpha=1 / 200)\nax.imshow([[0] * 2000], interpolation='none')"
    project.edit("snippets/examples/coin.py", "plt.show()", f"{drawing}\nplt.show()")
    project.build()
    image = parse_article(project).svg
    assert "stroke-opacity: 0.005" in str(image)
    scale = float(re.search(r"matrix\((\S+)", image.image["transform"])[1])
    assert 2000 * scale == pytest.approx(float(image.select_one("rect")["width"]), rel=1e-3)


def test_only_a_calculation_gets_a_fold(project):
    fence = '```python exec="on" snippet="{}" {}\n{}```\n\n'.format
    project.write(
        "docs/en/new.md",
        fence("coin", 'show="figure"', "alt: A.\ncaption: B.\n")
        + fence("doubling", 'show="code" excerpt="double"', "")
        + fence("die", "", ""),
    )
    project.build()
    offers = [
        (each.name, each.a["href"]) for each in parse_article(project, "new/").select(".script")
    ]
    assert offers == [
        (tag, f"../downloads/{name}.py")
        for tag, name in [("p", "coin"), ("p", "doubling"), ("details", "die")]
    ]


def test_comments_docstrings_and_printed_lines_get_their_chinese(project):
    code = '"""A die."""\n\n# Two lines\n# of 1 comment.\nsides = 6  # faces\n'
    code += 'text = "# faces"\nprint(f"{sides} sides")\n'
    project.write("snippets/examples/die.py", code)
    entries = {"A die.": '一颗"骰子"', "Two lines of {} comment.": "{} 条" + "注释" * 20}
    entries |= {"faces": "面", "{} sides": "{} 个面", "Twice x.": "两倍。"}
    project.write("docs/zh/code.yml", json.dumps(entries, ensure_ascii=False))
    fences = '```python exec="on" snippet="die"\n```\n\n'
    fences += '```python exec="on" snippet="doubling" show="interface"\n```\n'
    for language in ("en", "zh"):
        project.write(f"docs/{language}/new.md", fences)
    project.build()
    page, script = parse_article(project, "zh/new/"), project.read("site/zh/downloads/die.py")
    assert [part.text for part in page.select(".output > *, dd")] == [
        "6 sides",
        "6 个面",
        "两倍。",
    ]
    assert page.code.text.startswith("# 1 条注释") and "sides = 6  # 面" in page.code.text
    exec(script, variables := {})
    assert (variables["__doc__"], variables["text"]) == ('一颗"骰子"', "# faces")
    assert max(len(line.encode("gbk")) for line in script.split("\n")) <= 79
    assert "两倍。\n\n    >>> double(2)\n    4\n" in project.read("site/zh/downloads/doubling.py")
    assert project.read("site/downloads/die.py") == code


def test_a_value_after_a_coloured_word(project):
    project.write("docs/en/new.md", "The **prior**{.prior} is @{coin.chance}, and that is all.\n")
    project.build()
    assert parse_article(project, "new/").p.text == "The prior is 0.25, and that is all."


def test_dollar_signs_and_an_opening_rule_are_left_alone(project):
    project.write(
        "docs/en/new.md", "---\n\nPay $5 and $10, or \\$@{die.sides}, in \\$ at `C:\\Users`."
    )
    project.build()
    assert parse_article(project, "new/").p.text == "Pay $5 and $10, or $6, in $ at C:\\Users."


def test_figure_follows_the_theme_and_leaks_nothing(project):
    project.build()
    image = str(parse_article(project).svg)
    assert "var(--prior)" in image
    assert not re.search(r"#[0-9a-f]{6}|<style|figure_1", image)


def test_excerpt_is_the_calculation_and_only_the_script_can_be_copied(project):
    project.build()
    page = parse_article(project)
    excerpt, output, script = (code.text for code in page.select("pre code"))
    assert excerpt == 'heads = 0.125\nchance = double(heads)\nprint(f"chance = {chance}")\n'
    assert output == "chance = 0.25"
    assert script == project.read("site/downloads/coin.py")
    assert [button.find_parent("details")["class"] for button in page("button")] == [["script"]]


def test_printed_text_and_strings_stay_text(project):
    text = "<b>bold</b> $x$ @{die.sides} **star** </code></pre>"
    project.write("snippets/examples/die.py", f"sides = {text!r}\nprint(sides)\n")
    project.edit("docs/en/more.md", "There", '```python exec="on" snippet="die"\n```\n\nThere')
    project.build()
    page = parse_article(project, "more/")
    assert page.select_one(".output code").text == text
    assert page("p")[-1].text == f"There are {text}."
    assert not page.select("b, strong, math")


def test_all_kinds_of_print_and_the_main_guard_reach_the_page(project):
    code = "import sys\nif __name__ == '__main__':\n    print(1, 2, sep='-')\n"
    project.write("snippets/examples/talk.py", code + "    sys.stdout.write('3')\n")
    project.write("docs/en/new.md", '```python exec="on" snippet="talk" show="output"\n```\n')
    project.build()
    assert parse_article(project, "new/").select_one(".output code").text == "1-2\n3"


def test_plain_fences_follow_the_manual_and_sessions_last_one_page(project):
    project.write(
        "docs/en/new.md",
        '```python exec="on" session="s"\nfrom snippets.methods.doubling import double\n'
        "n = double(4)\n```\n\n"
        '```python exec="1" session="s" source="above"\nprint(f"**{n}** and $x$")\n```\n\n'
        '```python exec="on" html="true"\nprint("<hr>")\n```\n\n'
        '```python exec="on" result="text"\nprint("<i>", "n" in globals())\n```\n\n'
        "```python\nnot_run(\n```\n",
    )
    project.write(
        "docs/en/next.md", '```python exec="on" session="s"\nprint("n" in globals())\n```'
    )
    project.build()
    page = parse_article(project, "new/")
    assert page.strong.text == "8" and page.math.text == "x" and page.hr
    assert [code.text.strip() for code in page("code")][1:] == ["<i> False", "not_run("]
    assert parse_article(project, "next/").p.text == "False"


def test_fences_keep_markdown_execs_settings_and_other_kinds(project):
    mermaid = "{name: mermaid, class: mermaid, format: !!python/name:pymdownx.superfences.fence_div_format ''}"  # noqa: E501
    project.edit("mkdocs.yml", "superfences\n", f"superfences: {{custom_fences: [{mermaid}]}}\n")
    project.write(
        "docs/en/new.md",
        '```python exec="on" source="block"\nimport os\nprint(os.environ["MKDOCS_CONFIG_DIR"])\n'
        '```\n\n```python exec="on" html="on"\nimport sys, matplotlib.pyplot as plt\nplt.plot()\n'
        'plt.savefig(sys.stdout, format="svg")\n```\n\n```mermaid\na --> b\n```\n',
    )
    project.build()
    page = parse_article(project, "new/")
    assert page.select_one(".result").text.strip() == str(project.root)
    assert page.select_one("div.mermaid").text == "a --> b" and page.svg


def test_a_page_with_no_translation_appears_in_english_with_a_notice(project):
    project.write("docs/en/new.md", "# New\n\nOnly English.\n")
    project.build()
    page = parse_article(project, "zh/new/")
    assert "还没有中文版" in page.select_one(".untranslated").text
    assert "Only English." in page.select_one("[lang=en]").text
    assert not parse_article(project, "zh/more/").select(".untranslated")


def test_a_glossary_term_is_explained_once_and_only_in_prose(project):
    project.write("docs/en/reference/glossary.md", '**prior** · 先验\n:   What you "knew".\n')
    project.write("docs/en/new.md", "# A prior\n\n`prior`, priority, then Priors and a prior.\n")
    project.build()
    (term,) = parse_article(project, "new/").select(".term")
    assert (term.text, term["data-meaning"]) == ("Priors", 'What you "knew".')


def test_search_gets_the_words_and_no_debris(project):
    exercise = '!!! exercise "1. Dice"\n    Roll.\n\n    ??? solution\n        Six.\n'
    project.write(
        "docs/en/new.md", f"# New\n\nFalse.\n{{ .wrong }}\n\n{exercise}\n## End\n\nTrue.\n"
    )
    project.write("docs/en/hidden.md", "---\nsearch: {exclude: true}\n---\n\n# Hidden\n")
    project.build()
    script = project.read("site/search/search_index.js")
    pages, _ = json.loads(script[script.index("[") : script.rindex(";")])
    texts = {url: [" ".join(text.split()) for *_, text in parts] for url, *_, parts in pages}
    assert texts == {
        "": ["The chance is 25.0%, so p=0.250. More. One bar."],
        "more/": ["", "There are 6."],
        "new/": ["1. Dice", "True."],
    }


def test_the_address_is_a_setting(project, monkeypatch):
    monkeypatch.setenv("SITE_URL", "https://example.org/book")
    project.build()
    assert '"https://example.org/book/zh/more/"' in project.read("site/zh/more/index.html")
    assert 'href="/book/zh/"' in project.read("site/404.html")
