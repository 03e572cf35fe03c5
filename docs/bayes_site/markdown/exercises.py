"""The forms in which a reader checks an answer, or records a guess."""

import html
import re

from bayes_site.errors import BuildError
from bayes_site.markdown.context import Directive, PageContext
from bayes_site.markdown.formatting import Value, format_value
from bayes_site.markdown.values import (
    collect_directive_errors,
    evaluate_reference,
    parse_reference,
)

INPUT_ATTRIBUTES = 'type="text" autocomplete="off" spellcheck="false"'
MESSAGE_SUFFIX_BY_DECIMALS = {0: "_whole", 1: "_one"}


def _serialize_number(value: Value) -> str:
    """Twelve digits drop a float's noise, so that an exact half is recognised."""
    return str(value) if isinstance(value, int) else f"{float(value):.12g}"


def render_answer_form(
    key: str, value: Value, spec: str, slips: list[tuple[Value, str]], messages: dict[str, str]
) -> str:
    """Return a form that states the precision of `spec`, and checks `value` to that precision.

    `slips` are known wrong answers, each with the HTML of its explanation.
    """
    numbers = [value, *(slip for slip, _ in slips)]
    if not re.fullmatch(r"\.\d[f%]", spec) or any(isinstance(item, str) for item in numbers):
        raise BuildError("an answer is a number with a precision, such as :.0f, :.3f or :.1%")
    # Ask for the decimals that the solution shows: a percentage gains some near 0% and 100%.
    formatted, is_percentage = format_value(value, spec), spec.endswith("%")
    decimals = len(formatted.removesuffix("%").partition(".")[2])
    message_key = "answer_percent" if is_percentage else "answer_number"
    label = messages[message_key + MESSAGE_SUFFIX_BY_DECIMALS.get(decimals, "")].format(decimals)
    if is_percentage:
        decimals += 2
    rounded = [format_value(number, f".{decimals}f") for number in numbers]
    if len(set(rounded)) < len(rounded):
        raise BuildError(f"the answer and its slips must differ, but are {', '.join(rounded)}")
    if not all("<a " in explanation for _, explanation in slips):
        raise BuildError("each slip needs a link to where it is explained")
    explanations = "".join(
        f'<p class="slip" data-value="{_serialize_number(slip)}" hidden>{explanation}</p>'
        for slip, explanation in slips
    )
    # The method keeps a press of Enter from reloading the page before the script has loaded.
    return (
        f'<form class="answer" method="dialog" data-solves="{html.escape(key)}" '
        f'data-value="{_serialize_number(value)}" data-shown="{formatted}" '
        f'data-places="{decimals}"{" data-percent" if is_percentage else ""}>'
        f"<label><span>{label}</span> <input {INPUT_ATTRIBUTES}></label> "
        f"<button>{messages['check']}</button> <output></output>{explanations}</form>"
    )


def render_answer(answer: Directive, slips: list[tuple[Directive, str]], page: PageContext) -> str:
    """Render an `@answer` with the `@slip` directives below it, and their explanations."""
    slip_values = []
    for slip, explanation in slips:
        with collect_directive_errors(slip, page):
            slip_values.append((evaluate_reference(parse_reference(slip), page), explanation))
    with collect_directive_errors(answer, page):
        reference = parse_reference(answer)
        key, value = f"{reference.snippet}.{reference.path}", evaluate_reference(reference, page)
        return render_answer_form(key, value, reference.spec, slip_values, page.messages)
    return ""


def render_guess(directive: Directive, page: PageContext) -> str:
    """Render `@guess{name}` as a field, or `@guessed{name}` as the paragraph that repeats it."""
    name = directive.argument
    uses = [item for item in page.directives if item.argument == name and "guess" in item.kind]
    if [use.kind for use in uses] != ["guess", "guessed"]:
        message = f"write @guess{{{name}}} once, and @guessed{{{name}}} once below it"
        page.report(BuildError(message, line=uses[0].line))
    if directive.kind == "guessed":
        return f'<p class="guessed" data-guess="{name}" hidden></p>'
    return (
        f'<form class="guess-field" data-guess="{name}">'
        f"<label><span>{page.messages['guess_field']}</span> "
        f"<input {INPUT_ATTRIBUTES} disabled></label> <output></output></form>"
    )
