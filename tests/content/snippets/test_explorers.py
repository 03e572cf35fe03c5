"""An explorer's download has sliders that work, and its labels leave rounding to the page."""

import ast
import itertools
from unittest.mock import patch

import matplotlib.pyplot as plt
import pytest

from tests.running import ROOT, run

EXPLORERS = sorted(ROOT.glob("snippets/explorers/[!_]*.py"))


@pytest.mark.parametrize("path", EXPLORERS, ids=lambda path: path.stem)
def test_the_script_slides(path):
    script = run(path.stem)
    figure, axes = plt.subplots(1, len(script.fig.axes), squeeze=False)

    def drawn():
        figure.canvas.draw()
        return bytes(figure.canvas.buffer_rgba())

    with patch.object(figure.canvas, "required_interactive_framework", "a window"):
        controls = script.play(figure, script.sliders, script.state)
    assert [control.label.get_text() for control in controls] == list(script.sliders)
    for ax, original in zip(axes[0], script.fig.axes, strict=True):
        ax.set(xlim=original.get_xlim(), ylim=original.get_ylim())
    opening, first = drawn(), controls[0]
    first.set_val(first.valmin if first.val == first.valmax else first.valmax)
    assert drawn() != opening
    first.reset()
    assert drawn() == opening
    plt.close("all")


@pytest.mark.parametrize("path", EXPLORERS, ids=lambda path: path.stem)
def test_no_explorer_rounds_a_label_itself(path):
    (state,) = [n for n in ast.parse(path.read_bytes()).body if getattr(n, "name", "") == "state"]
    formats = [n.format_spec for n in ast.walk(state) if isinstance(n, ast.FormattedValue)]
    assert [ast.unparse(spec) for spec in formats if spec and "." in ast.unparse(spec)] == []


@pytest.mark.parametrize(
    ("name", "parts", "whole"),
    [
        ("trust_explorer", ["real", "false"], "alarms"),
        ("counting_explorer", ["real", "false"], "kept"),
    ],
)
def test_counts_are_whole_and_add_up_in_every_state(name, parts, whole):
    script = run(name)
    for setting in itertools.product(
        *([start, *stops] for start, stops in script.sliders.values())
    ):
        values, _ = script.state(*setting)
        counts = [round(values[part]) for part in parts]
        assert [values[part] for part in parts] == pytest.approx(counts)
        assert values[whole] == pytest.approx(sum(counts))
