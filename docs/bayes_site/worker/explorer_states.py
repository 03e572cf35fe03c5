"""Compute every state of an explorer, and draw its moving marks as SVG."""

import functools
import html
import itertools
import math
import pickle
from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.path import Path

from bayes_site.models import ExplorerStates
from bayes_site.worker.svg import THEME_COLORS

MAX_STATE_COUNT = 5000
TEXT_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


def compute_initial_state(namespace: dict[str, Any]) -> Any:
    settings = {name: slider.start for name, slider in namespace["sliders"].items()}
    return namespace["state"](**settings)


def compute_states(
    namespace: dict[str, Any], shown_figures: list[Figure]
) -> tuple[ExplorerStates, list[list[Any]]]:
    """Call the script's `state` at every setting of its `sliders`."""
    if not shown_figures:
        raise ValueError("an explorer must draw its axes, and end with plt.show()")
    for artist in [child for ax in shown_figures[0].axes for child in ax.get_children()]:
        if artist.get_gid() == "mark":  # the script's own drawing of the opening state
            artist.remove()
    stops, initial_indices = {}, []
    for name, slider in namespace["sliders"].items():
        other_stops = [stop for stop in slider.stops if not math.isclose(stop, slider.start)]
        stops[name] = sorted(np.asarray(stop).item() for stop in [slider.start, *other_stops])
        initial_indices.append(stops[name].index(slider.start))
    if (count := math.prod(map(len, stops.values()))) > MAX_STATE_COUNT:
        raise ValueError(f"the sliders give {count:,} states; the limit is {MAX_STATE_COUNT:,}")
    explorer, states = ExplorerStates(stops, initial_indices, values=[]), []
    for setting in itertools.product(*stops.values()):
        inputs = dict(zip(stops, setting, strict=True))
        values, marks = namespace["state"](**inputs)
        scalars = {name: np.asarray(value).item() for name, value in values.items()}
        explorer.values.append(inputs | scalars)
        states.append(marks)
    return explorer, states


def _format_path(points: np.ndarray) -> str:
    """Return path data in relative steps, which are short and compress well."""
    tenths = np.rint(points * 10)
    steps = np.diff(tenths, axis=0, prepend=0) / 10
    return "m" + " ".join(f"{step + 0:g}" for step in steps.ravel().tolist())


@functools.cache
def _resolve_color(name: str) -> str:
    return THEME_COLORS.get(to_hex(name), to_hex(name))


def _render_mark(mark: Any, figure: Figure, limits: np.ndarray) -> str:
    ax, kind, color = figure.axes[mark.panel], type(mark).__name__, _resolve_color(mark.color)
    x, y = mark.x, mark.y
    if kind == "Box":
        x, y = [x, x + mark.width], [y, y + mark.height]
    data = np.array([x, y], dtype=float).reshape(2, -1).T
    if np.isnan(data).any():
        raise ValueError(f"a {kind} has a NaN among its coordinates")
    if kind != "Label":
        data = data.clip(*limits)
    points = ax.transData.transform(data) * (1, -1) + (0, figure.bbox.height)

    if kind == "Box":
        (left, top), (width, height) = points.min(axis=0), np.ptp(points, axis=0)
        return (
            f'<path d="M{left:.1f} {top:.1f}h{width:.2f}v{height:.2f}h{-width:.2f}z" '
            f'style="fill:{color};opacity:{mark.alpha:g}"/>'
        )
    if kind == "Curve":
        outline = _format_path(np.asarray(Path(points).cleaned(simplify=True).vertices)[:-1])
        if mark.shade:
            floor = figure.bbox.height - ax.bbox.y0
            outline += f"V{floor:.1f}H{points[0, 0]:.1f}z"
            return f'<path d="{outline}" style="fill:{color};opacity:{mark.shade:g}"/>'
        dashes = ";stroke-dasharray:6 4" if mark.dashed else ""
        style = f"fill:none;stroke:{color};stroke-width:{mark.width:g}{dashes}"
        return f'<path d="{outline}" style="{style}"/>'
    if kind == "Dots":
        style = f"fill:{'var(--paper)' if mark.hollow else color};stroke:{color}"
        dots = (f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{mark.size / 2:g}"/>' for x, y in points)
        return f'<g style="{style}">{"".join(dots)}</g>'
    return (
        f'<text x="{points[0, 0]:.1f}" y="{points[0, 1] + 4:.1f}" '
        f'style="fill:{color};font-size:11px;text-anchor:{TEXT_ANCHORS[mark.align]}">'
        f"{html.escape(mark.text)}</text>"
    )


class MarkRenderer:
    """Renders the marks of each state. Most marks recur, in many states and in each language."""

    def __init__(self, figure: Figure, marks_by_state: list[list[Any]]) -> None:
        self._figure = figure
        self._marks_by_state = marks_by_state
        self._rendered: dict[bytes, str] = {}

    def render_states(self, translate: Callable[[str], str]) -> list[list[str]]:
        """Return the SVG of each state's marks, for the figure's current layout."""
        limits = [np.sort([ax.get_xlim(), ax.get_ylim()]).T for ax in self._figure.axes]
        layout_key = pickle.dumps([ax.bbox.bounds for ax in self._figure.axes])

        def render_cached(mark: Any) -> str:
            if hasattr(mark, "text"):
                mark = mark._replace(text=translate(mark.text))
            key = layout_key + pickle.dumps(tuple(mark))
            if key not in self._rendered:
                self._rendered[key] = _render_mark(mark, self._figure, limits[mark.panel])
            return self._rendered[key]

        return [[render_cached(mark) for mark in marks] for marks in self._marks_by_state]
