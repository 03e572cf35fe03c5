"""Each mistake in a page is reported with its line and its cause."""

import pytest

from tests.support.site_project import VARIANTS, assert_mentions

ANSWER = "@answer{coin.chance:.2f}\n\n"


def fence(options, body=""):
    return f"```python {options}\n{body}\n```"


PAGE_ERRORS = {
    fence('exec="on" snippet="coins"'): "unknown snippet 'coins'; did you mean 'coin'?",
    fence('exec="on" snippet="coin" excerpt="head"'): "excerpt 'head'; did you mean 'heads'?",
    fence('exec="on" snipet="coin"'): "option 'snipet'; did you mean 'snippet'?",
    fence('exce="on"', "print(1)"): "option 'exce'; did you mean 'exec'?",
    fence('exec="on" source="abve"', "print(1)"): "did you mean 'above'?",
    fence("exec=on", "print(1)"): "in quotes",
    fence('snippet="coin"'): 'need exec="on"',
    fence('exec="on" snippet="coin" show="figur"'): "did you mean 'figure'?",
    fence('exec="on" snippet="coin" show="figure"', "caption: A bar."): "needs its 'alt:'",
    fence('exec="on" snippet="coin" show="figure"', "alt: A bar."): "needs its 'caption:'",
    fence('exec="on" snippet="coin"', "alt: A bar."): "nothing in this fence uses 'alt:'",
    fence('exec="on" snippet="die" show="figure"'): "there is no figure 1",
    '```bash exec="on"\nls\n```': "only python",
    "@{con.chance}": "did you mean 'coin'?",
    "@{coin.chanse}": "unknown value 'chanse'; did you mean 'chance'?",
    "@{coin.chance:.1q}": "not a format",
    "@{coin.chance": "would show as it is typed",
    "@{odd.nothing:.2f}": "is NaN",
    "$x = @{odd.nothing}$": "is NaN",
    "@{odd.items}": "not a single number",
    "@{odd.items[2]}": "out of range",
    "@answer{coin.chance}": "precision",
    "## About @{coin.chance}": "a heading can hold no value",
    r"$\farc{1}{2}$": "bad TeX",
    "$$\\frac{1}{2\n$$": "bad TeX",
    "$16.7% + 1$": "a bare %",
    r"$ \theta$": "would show as it is typed",
    "| a | b |\n|---|---|\n| $P(H|E)$ | 2 |": "in a table, write",
    "So $P(H) = x holds.": "for a dollar sign",
    "It costs $5-$10.": "would become a formula",
    "@anwser{coin.chance:.1%}": "write @{file.name:format}",
    "It is {coin.chance:.1%}.": "write @{file.name:format}",
    "@{coin.chance:.1%}%": "its own % sign",
    '??? solution "Solution"\nThe answer.': "this box is empty",
    '!!! gues "Guess"\n    What?': "did you mean 'guess'?",
    "Text\n| a | b |\n|---|---|": "leave an empty line",
    "[text][nope]": "write a link as",
    "## A {#a}\n\n## B {#a}": "two headings",
    "![](assets/icon.svg)": "no alt text",
    "| a | b |\n|---|---|\n| P(H|E) | 2 |": "more cells",
    "| a | b |\n|---|---|\n| $P(H\\|E)$ | 2 |": "double bar",
    "It is right if p<q and wrong if p>q.": "would vanish",
    "When n<p and p>3, it is *so*.": "would vanish",
    "Write <name> here.": "would vanish",
    "It is 5$/day or 30$/week.": "would become a formula",
    "每天5$/天，每周30$/周。": "would become a formula",
    "Set $HOME or US$/day.": "would become a formula",
    "It is H~2~O.": "as a formula",
    "A note[^1].": "give this footnote its text",
    "<!-- never closed": "close this comment",
    "$2@{odd.minus}$": "put an operator",
    "@{odd.huge:,.0f}": "so many digits",
}


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(("text", "cause"), PAGE_ERRORS.items())
def test_page(renderer, language, text, cause):
    _, errors = renderer.render(f"# Home\n\n{text}\n", language)
    line = 5 if "|---|" in text else 3
    assert_mentions(errors, f"docs/{language}/new.md:{line}", cause)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Some text:\n- a\n- b", 2, "would run on"),
        ("!!! note\n    Text:\n    1. a\n    2. b", 3, "would run on"),
        ("1) a\n2) b", 2, "would run on"),
        ("1. a\n\n$$\nx\n$$\n\n1. b", 7, "starts the list again"),
        ("---\ntitle: A\n\n# Heading\n\n---\n\nText", 4, "would be lost"),
        ("- a\n  - b", 2, "four spaces"),
        ("!!! note\n    1. a\n       - b", 3, "four spaces"),
        ("- a\n\n  - b", 3, "four spaces"),
        ("1. a\n\n   $$\n   x\n   $$\n\n1. b", 3, "four spaces"),
        ("!!! note\n        It is @{die.sides}.", 2, "too far"),
        ("??? note\n    Fine.\n\n        Not so.", 4, "too far"),
        ("---\nWarning: hot\n\n---\n\nText", 2, "would be lost"),
        ("Note: read this first.\n\nText", 1, "would be lost"),
    ],
)
def test_markdown_that_would_be_misread(renderer, text, line, cause):
    assert_mentions(renderer.render(text + "\n")[1], f"docs/en/new.md:{line}:", cause)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ANSWER + "@slip{coin.heads} Not doubled.", "needs a link"),
        (ANSWER + "@slip{coin.chance} See [more](more.md).", "must differ"),
        (ANSWER + "@slip{coin.head} See [more](more.md).", "did you mean 'heads'"),
        (ANSWER + "@slip{coin.heads} See [more](more.md), \\alpha.", "between $ signs"),
        (ANSWER + "Words.\n\n@slip{coin.heads} See [more](more.md).", "its own paragraph"),
        ("@guess{a}", "@guessed{a} once below it"),
        ("@guessed{a}\n\n@guess{a}", "@guessed{a} once below it"),
        ("Guess: @guess{a}", "its own paragraph"),
        (ANSWER + "@slip{0.9} See [more](more.md).", "not a typed number"),
        ("@guess{my guess}", "a name of one word"),
        (VARIANTS.replace("    @variants{dice}\n", ""), "opens with @variants"),
        (VARIANTS.partition("    ???")[0] + VARIANTS.replace("@", ""), "ends with its solution"),
        (VARIANTS.replace("dice", "die"), "needs a list called variants"),
    ],
)
def test_misleading_exercise_syntax(renderer, text, cause):
    assert_mentions(renderer.render(f"# Extra\n\n{text}\n")[1], "docs/en/new.md:", cause)


def test_a_repeated_mistake_is_reported_at_each_line_and_not_in_code(renderer):
    _, errors = renderer.render("`@{coin.x}`\n\n@{coin.x}\n\n!!! note\n    @{coin.x}\n")
    assert [line.split(":")[1] for line in errors.splitlines()] == ["3", "6"]


def test_a_dissimilar_name_gets_no_suggestion(renderer):
    _, errors = renderer.render("@{zzzzzz.x}")
    assert "unknown snippet 'zzzzzz'" in errors and "did you mean" not in errors
