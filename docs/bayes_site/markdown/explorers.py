"""Render an explorer, and publish the table of states that the browser looks up."""

import html
import re
from collections.abc import Iterable
from itertools import zip_longest
from typing import Any

from bayes_site.errors import BuildError
from bayes_site.markdown.context import PageContext
from bayes_site.markdown.formatting import format_value, resolve_path
from bayes_site.markdown.values import interpolate_text
from bayes_site.models import ExplorerStates, compute_hash

FIELD = re.compile(r"(?<!@)\{(\w+)(?::([^{}]*))?\}")


def _fill_template(template: str, values: dict[str, float]) -> str:
    if "{" not in template:
        return template
    return FIELD.sub(
        lambda field: format_value(resolve_path(values, field[1]), field[2] or ""), template
    )


def _encode_column(texts: Iterable[str]) -> dict[str, list[Any]]:
    """Return each distinct text once, and for each state the index of its text."""
    distinct: dict[str, int] = {}
    indices = [distinct.setdefault(text, len(distinct)) for text in texts]
    return {"texts": list(distinct), "index": indices}


def _render_slider(label: str, readings: list[str], initial_index: int, element_id: str) -> str:
    reading = html.escape(readings[initial_index])
    return (
        f'<div class="slider"><label for="{element_id}">{html.escape(label)}</label>'
        f'<b aria-hidden="true">{reading}</b><input id="{element_id}" type="range" '
        f'max="{len(readings) - 1}" value="{initial_index}" aria-valuetext="{reading}" '
        'autocomplete="off" disabled></div>'
    )


def render_explorer(
    name: str, states: ExplorerStates, image: str, templates: dict[str, str], page: PageContext
) -> str:
    """Render `image` in its initial state. `templates` has each slider's label, and "result"."""
    templates = {key: interpolate_text(text, page) for key, text in templates.items()}
    initial_state = 0
    sliders, readings = [], []
    for (key, stops), index in zip(states.stops.items(), states.initial_indices, strict=True):
        initial_state = initial_state * len(stops) + index
        if not (field := FIELD.search(templates[key])):
            raise BuildError(f"the label of the slider '{key}' must show its value, as {{{key}}}")
        label, reading = templates[key][: field.start()], templates[key][field.start() :]
        readings.append([_fill_template(reading, {key: stop}) for stop in stops])
        sliders.append(_render_slider(label, readings[-1], index, page.create_id()))

    # Labels are filled by the same code as the sentence, so that the two round alike.
    marks = [
        [_fill_template(mark, values) for mark in state_marks]
        for state_marks, values in zip(
            states.marks[page.language.code], states.values, strict=True
        )
    ]
    sentences = [_fill_template(templates["result"], values) for values in states.values]
    table = {
        "readings": readings,
        "sentence": _encode_column(sentences),
        "marks": [_encode_column(column) for column in zip_longest(*marks, fillvalue="")],
    }
    url = page.publish_data(f"explorers/{name}-{compute_hash(table)[:8]}.js", table)
    return (
        image.replace("</svg>", f'<g class="marks">{"".join(marks[initial_state])}</g></svg>')
        + f'<div class="sliders" data-states="{url}">{"".join(sliders)}</div>'
        + f'<p class="result" role="status">{html.escape(sentences[initial_state])}</p>'
        + '<p class="progress"><span aria-live="polite"></span>'
        + f'<button type="button" disabled>{page.messages["explorer_reset"]}</button></p>'
    )
