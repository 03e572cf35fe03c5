"""Evaluate value directives, in text and in formulas."""

import html
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bayes_site.errors import BuildError, JobError
from bayes_site.markdown.context import PLACEHOLDER, Directive, PageContext
from bayes_site.markdown.formatting import Value, format_value, group_as_term, resolve_path
from bayes_site.markdown.mathml import convert_tex

CONTEXT_LENGTH = 40  # characters on each side of a value that can affect its brackets
FALLBACK_TEXT = "0"  # replaces a value that has an error, so that the rest can be checked


class Reference(NamedTuple):
    """The parts of `snippet.path:spec`."""

    snippet: str
    path: str
    spec: str


def parse_reference(directive: Directive) -> Reference:
    target, _, spec = directive.argument.partition(":")
    snippet, _, path = target.partition(".")
    if not snippet:
        raise BuildError("name the snippet, or set 'snippet:' in the front matter")
    if snippet == "variant":
        raise BuildError("an exercise that uses variant opens with @variants{NAME}")
    return Reference(snippet, path, spec)


def evaluate_reference(reference: Reference, page: PageContext) -> Value:
    return resolve_path(page.get_job(reference.snippet).final_result.values, reference.path)


@contextmanager
def collect_directive_errors(directive: Directive, page: PageContext) -> Iterator[None]:
    """Report a `BuildError` from the block at the line of `directive`, and continue after it."""
    try:
        yield
    except BuildError as error:
        if not isinstance(error, JobError):
            error = BuildError(f"{directive.source}: {error}")
        error.line, error.near = directive.line, directive.source
        page.report(error)


def _format_directive(
    directive: Directive, page: PageContext, before: str, after: str, *, tex: bool
) -> str:
    with collect_directive_errors(directive, page):
        if directive.kind != "value":
            raise BuildError("give it its own paragraph, in the position that the manual shows")
        reference = parse_reference(directive)
        if reference.spec.endswith("%") and after.startswith("%"):
            raise BuildError("this format adds its own % sign")
        value = evaluate_reference(reference, page)
        text = format_value(value, reference.spec, tex=tex)
        # A sign that the format asks for is the operator, as in `x @{a.b:+.1f}`.
        supplies_operator = "+" in reference.spec and "^" not in before[-1:] + after[:1]
        if isinstance(value, str) or supplies_operator:
            return text
        return group_as_term(text, before, after, tex=tex)
    return FALLBACK_TEXT


def _interpolate(
    text: str, page: PageContext, *, tex: bool = False, escape: bool = False, suffix: str = ""
) -> str:
    result, position = "", 0
    for placeholder in PLACEHOLDER.finditer(text):
        result += text[position : placeholder.start()]
        position = placeholder.end()
        before = result[-CONTEXT_LENGTH:]
        after = text[position : position + CONTEXT_LENGTH] + suffix
        value = _format_directive(page.get_directive(placeholder), page, before, after, tex=tex)
        result += html.escape(value) if escape else value
    return result + text[position:]


def interpolate_text(text: str, page: PageContext) -> str:
    """Replace each placeholder in plain `text` with its value."""
    return _interpolate(text, page)


def interpolate_tex(tex: str, page: PageContext) -> str:
    return _interpolate(tex, page, tex=True)


def interpolate_html(text: str, page: PageContext, following_tag: str = "") -> str:
    """Replace each placeholder in HTML `text` with its escaped value."""
    return _interpolate(text, page, escape=True, suffix=following_tag)


def render_formula(source: str, page: PageContext, *, display: bool) -> str:
    """Return the MathML of the TeX `source`, which may hold placeholders."""
    first_line = source.partition("\n")[0]
    placeholder = PLACEHOLDER.search(source)
    with page.collect_errors(page.get_directive(placeholder).line if placeholder else 0):
        if re.search(r"@\w*\{", source):
            raise BuildError("write a value as @{file.name:format}", near=first_line)
        try:
            markup = convert_tex(interpolate_tex(source, page), display=display)
        except BuildError as error:
            raise BuildError(f"{error} ({first_line})", near=first_line) from None
        return f'<div class="formula">{markup}</div>' if display else markup
    return ""
