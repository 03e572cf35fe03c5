"""Render a matplotlib figure in the site's style, in one language."""

import io
import pickle
import warnings
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import matplotlib
import matplotlib.pyplot as plt
from matplotlib.backends.backend_svg import FigureCanvasSVG
from matplotlib.figure import Figure
from matplotlib.text import Text

from bayes_site.models import compute_hash
from bayes_site.translation import measure_display_width
from bayes_site.worker import svg

# 4.4 inches fill a 360 px phone at one pixel a point, so 11 pt text stays 11 px or more.
SITE_STYLE: dict[Any, Any] = {
    "figure.figsize": (4.4, 2.9),
    "figure.dpi": 72,
    "figure.constrained_layout.use": True,
    "figure.facecolor": "none",
    "axes.facecolor": "none",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.edgecolor": "C7",
    "axes.formatter.useoffset": False,
    "xtick.color": "C7",
    "ytick.color": "C7",
    "xtick.labelcolor": "black",
    "ytick.labelcolor": "black",
    "grid.color": "C7",
    "grid.alpha": 0.3,
    "legend.frameon": False,
    "lines.linewidth": 2,
    "font.size": 11,
    "svg.fonttype": "none",
}


@contextmanager
def intercept_show(shown_figures: list[Figure]) -> Iterator[None]:
    """Make `plt.show` append the open figures to `shown_figures`, and close them."""

    def show(*_: object, **__: object) -> None:
        shown_figures.extend(plt.figure(number) for number in plt.get_fignums())
        plt.close("all")

    original_show = plt.show
    plt.show = show
    try:
        yield
    finally:
        plt.show = original_show


def reset_style(*, use_site_style: bool) -> None:
    plt.close("all")
    matplotlib.rcdefaults()  # whatever the author's own matplotlibrc says
    matplotlib.rcParams.update({"svg.hashsalt": "bayes", **(SITE_STYLE if use_site_style else {})})
    plt.switch_backend("agg")


def fingerprint_figures(figures: list[Figure]) -> str:
    """Hash the data in `figures`, which is far cheaper than drawing them."""
    data: list[Any] = []
    for ax in (ax for figure in figures for ax in figure.axes):
        data += [line.get_xydata() for line in ax.lines]
        data += [
            (item.get_offsets(), item.get_paths(), item.get_array()) for item in ax.collections
        ]
        data += [shape.get_verts() for shape in ax.patches]
        data += [image.get_array() for image in ax.images]
        data += [(text.get_text(), text.get_position()) for text in ax.texts]
    return compute_hash([pickle.dumps(item) for item in data])


def _translate_labels(figure: Figure, translate: Callable[[str], str], undo: ExitStack) -> bool:
    """Translate the labels until `undo` closes. Return whether the layout may have to change."""
    # Tick labels are recreated at item draw, so they are translated through their axis.
    all_axes = [axis for ax in figure.axes for axis in (ax.xaxis, ax.yaxis)]
    tick_labels = {axis: [text.get_text() for text in axis.get_ticklabels()] for axis in all_axes}
    tick_texts = {
        text
        for axis in all_axes
        for tick in axis.majorTicks + axis.minorTicks
        for text in (tick.label1, tick.label2)
    }
    needs_layout = False
    for text in dict.fromkeys(figure.findobj(Text)):
        if text not in tick_texts and text.get_visible():
            original, translation = text.get_text(), translate(text.get_text())
            needs_layout |= measure_display_width(translation) > measure_display_width(original)
            needs_layout |= translation.count("\n") != original.count("\n")
            text.set_text(translation)
            undo.callback(text.set_text, original)
    for axis, labels in tick_labels.items():
        if (translations := [translate(label) for label in labels]) != labels:
            axis.set_ticks(axis.get_ticklocs(), translations)
            undo.callback(axis.set_ticks, axis.get_ticklocs(), labels)
            needs_layout = True
    return needs_layout


def render_figure(figure: Figure, translate: Callable[[str], str] | None) -> str:
    """Return `figure` as inline SVG. Layout is slow, so a translation keeps it if it can."""
    document = io.StringIO()
    with warnings.catch_warnings(), ExitStack() as undo:
        # Text stays text, so the reader's browser supplies the fonts that matplotlib lacks.
        warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from font")
        canvas, engine = FigureCanvasSVG(figure), figure.get_layout_engine()
        needs_layout = _translate_labels(figure, translate, undo) if translate else True
        if engine:
            if needs_layout:
                engine.execute(figure)
            figure.set_layout_engine("none")  # or drawing would run the engine again
            undo.callback(figure.set_layout_engine, engine)
        canvas.print_svg(document)
    return svg.minify_svg(document.getvalue())
