"""Run a script's real file with other inputs, as a reader who has replaced its numbers would."""

import ast
import io
import warnings
from contextlib import redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

import matplotlib.pyplot as plt
import numpy as np

from tests.running import ROOT


def run_with_inputs(name, /, **inputs):
    """The script's variables, with its `printed` text and the `plotted_axes` of all its figures.

    Each input replaces the first assignment to its name, in the script or in an example that the
    script imports. A warning is an error.
    """
    unused, modules = dict(inputs), {}

    def execute_script(stem, module_name):
        (path,) = ROOT.glob(f"snippets/*/{stem}.py")
        variables = {"__name__": module_name}
        for statement in ast.parse(path.read_text(encoding="utf-8")).body:
            match statement:
                case ast.ImportFrom(module, aliases) if module.startswith("snippets.examples."):
                    if module not in modules:
                        modules[module] = execute_script(module.split(".")[-1], module)
                    variables |= {alias.name: modules[module][alias.name] for alias in aliases}
                case _:
                    exec(compile(ast.Module([statement], []), path, "exec"), variables)
                    for key in unused.keys() & variables.keys():
                        variables[key] = unused.pop(key)
        return variables

    plt.switch_backend("agg")
    plt.close("all")
    try:
        with (
            warnings.catch_warnings(action="error"),
            patch.object(plt, "show"),
            redirect_stdout(io.StringIO()) as output,
        ):
            variables = execute_script(name, "__main__")
        axes = [ax for number in plt.get_fignums() for ax in plt.figure(number).axes]
    finally:
        plt.close("all")
    assert not unused, f"{name} has no inputs named {sorted(unused)}"
    return SimpleNamespace(**variables, printed=output.getvalue(), plotted_axes=axes)


def assert_axes_fit_data(script):
    """Each plot shows all of its data and labels, and the data fills a fair part of it."""
    assert script.plotted_axes
    for ax in script.plotted_axes:
        labels = [text for text in ax.texts if text.get_transform() is ax.transData]
        anchors = np.reshape([text.get_position() for text in labels], (-1, 2))
        views = [ax.get_xlim(), ax.get_ylim()]
        extents = [ax.dataLim.intervalx, ax.dataLim.intervaly]
        for view, extent, positions in zip(views, extents, anchors.T, strict=True):
            low, high = sorted(view)
            slack = (high - low) / 100
            assert all(low - slack <= x <= high + slack for x in [*extent, *positions])
            # Panels that share an axis need not each fill it.
            assert len(ax.figure.axes) > 1 or np.ptp(extent) > (high - low) / 8
