"""Render code and printed text as HTML, and translate the comments in code."""

import functools
import html
import io
import re
import tokenize
from collections.abc import Callable
from typing import NamedTuple

import pygments
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from bayes_site.bundling import docstrings
from bayes_site.bundling.bundler import MAX_LINE_WIDTH
from bayes_site.i18n import Language
from bayes_site.markdown.document import TAG
from bayes_site.translation import gloss, measure_display_width

# Names, punctuation, operators and spaces have no colour, and are most of the markup.
UNCOLORED_SPAN = re.compile(r'<span class="(?:[npow]|n[bcefn]|bp|fm)">([^<]*)</span>')
# Adjacent parts of one string, such as an f-string's text and its braces, have one colour.
STRING_SPANS = re.compile(r'(?:<span class="s[12ai]">[^<]*</span>){2,}')
# Every span but those of comments and docstrings.
CODE_SPAN = re.compile(r'<span class="(?!c1"|sd")\w+">([^<]*)</span>')
MAX_FULLY_HIGHLIGHTED_LINES = 300
PROSE_COMMENT = re.compile(r"# (?!type:|noqa:|fmt:|->)")
# A word, or one East Asian character, with the punctuation that must not start a line.
UNBREAKABLE_TEXT = re.compile(r"(?:[!-~\u00c0-\u1fff]+|.)[，。；：、？！）”]*")
LEXER = PythonLexer(stripnl=False)
FORMATTER = HtmlFormatter(nowrap=True)


class Paragraph(NamedTuple):
    """A comment, or one paragraph of a docstring."""

    start: int
    end: int
    text: str
    line_prefix: str  # opens each later line; empty for a comment that follows code
    is_docstring: bool


def render_code_block(highlighted: str) -> str:
    """Wrap the HTML that Pygments produced."""
    content = UNCOLORED_SPAN.sub(r"\1", highlighted)
    content = STRING_SPANS.sub(
        lambda spans: f'<span class="s2">{TAG.sub("", spans[0])}</span>', content
    )
    return f'<div class="highlight"><pre><code>{content}</code></pre></div>'


@functools.lru_cache(maxsize=32768)
def _highlight_lines(lines: str) -> str:
    return pygments.highlight(lines, LEXER, FORMATTER)


def highlight_code(source: str) -> str:
    """Highlight line by line, because most lines recur in other scripts and in each language."""
    highlighted, pending = [], ""
    for line in source.strip("\n").split("\n"):
        pending += f"{line}\n"
        is_in_string = pending.count('"""') % 2 or pending.count("'''") % 2
        if not is_in_string and not line.endswith("\\"):
            highlighted.append(_highlight_lines(pending))
            pending = ""
    if pending:
        highlighted.append(_highlight_lines(pending))
    return render_code_block("".join(highlighted))


def highlight_script(source: str) -> str:
    """Highlight a complete script. To keep its page light, a long one marks only comments."""
    highlighted = highlight_code(source)
    is_long = source.count("\n") > MAX_FULLY_HIGHLIGHTED_LINES
    return CODE_SPAN.sub(r"\1", highlighted) if is_long else highlighted


def render_output(stdout: str, language: Language) -> str:
    """Render `stdout` unchanged, followed by the translation of its lines."""
    content = f"<pre><code>{html.escape(stdout.rstrip())}</code></pre>"
    if translation := gloss(stdout, language.translate_code_text):
        content += f'<p class="gloss">{html.escape(translation)}</p>'
    return f'<div class="output" data-label="{language.messages["output"]}">{content}</div>'


def _wrap_text(text: str, width: int) -> list[str]:
    lines = [""]
    for piece in UNBREAKABLE_TEXT.findall(text):
        if measure_display_width(lines[-1] + piece) > width:
            lines.append("")
        lines[-1] += piece
    return [line.strip() for line in lines]


@functools.lru_cache(maxsize=2048)
def _find_paragraphs(source: str) -> list[Paragraph]:
    line_offsets = [0, *(newline.end() for newline in re.finditer("\n", source))]
    paragraphs: list[Paragraph] = []
    for token in tokenize.generate_tokens(io.StringIO(source).readline):
        if token.type not in (tokenize.COMMENT, tokenize.STRING):
            continue
        row, column = token.start
        offset, indent = line_offsets[row - 1] + column, token.line[:column]
        if PROSE_COMMENT.match(token.string):
            start, end, text = offset + 2, offset + len(token.string), token.string[2:]
            prefix = "" if indent.strip() else f"\n{indent}# "
            previous = paragraphs[-1] if paragraphs and prefix else None
            if previous and previous.line_prefix == prefix == source[previous.end : start]:
                start, text = paragraphs.pop().start, f"{previous.text} {text}"
            paragraphs.append(Paragraph(start, end, text, prefix, is_docstring=False))
        elif token.string.startswith('"""') and not indent.strip():
            docstring = token.string[3:-3]
            for span in docstrings.find_paragraphs(docstring, indent):
                start, end = offset + 3 + span.start, offset + 3 + span.end
                text = docstrings.get_text(docstring, span)
                paragraphs.append(Paragraph(start, end, text, f"\n{span.indent}", True))
    return paragraphs


def translate_comments(source: str, translate: Callable[[str], str]) -> str:
    """Return the Python `source` with only its comments and docstrings translated."""
    for paragraph in reversed(_find_paragraphs(source)):
        if (translation := translate(paragraph.text)) == paragraph.text:
            continue
        if paragraph.is_docstring:
            translation = translation.replace("\\", "\\\\").replace('"', '\\"')
        translation = " ".join(translation.split())
        if prefix := paragraph.line_prefix:
            width = MAX_LINE_WIDTH - len(prefix) - 5  # leaves room for a docstring's quotes
            translation = prefix.join(_wrap_text(translation, width))
        source = source[: paragraph.start] + translation + source[paragraph.end :]
    return source


def localize_code(source: str, language: Language) -> str:
    if language.is_source:
        return source
    return translate_comments(source, language.translate_code_text)
