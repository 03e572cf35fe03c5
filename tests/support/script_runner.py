"""Run many scripts, each in a new process, and import NumPy and the rest only once.

Each line of input is a JSON list: the arguments of `run`. Each line of output is its result.
"""

import io
import json
import multiprocessing
import os
import runpy
import sys
import traceback
import warnings
from contextlib import redirect_stderr, redirect_stdout

PRELOADED = ["numpy", "scipy.stats", "matplotlib.pyplot", "matplotlib.backends.backend_agg"]
SECONDS = 120


def run(directory, target):
    """What `python TARGET.py`, or else `python -m TARGET`, prints and shows in this directory."""
    import matplotlib.pyplot as plt

    is_file = target.endswith(".py")
    printed, errors, figures = io.StringIO(), io.StringIO(), []

    def show():
        for figure in map(plt.figure, plt.get_fignums()):
            figures.append(len(figure.axes))
            if is_file:  # much goes wrong only when it is drawn
                figure.draw_without_rendering()
        plt.close("all")

    plt.show = show
    os.chdir(directory)
    sys.path.insert(0, directory)
    with redirect_stdout(printed), redirect_stderr(errors):
        try:
            with warnings.catch_warnings(action="error"):  # formatting a traceback can warn too
                (runpy.run_path if is_file else runpy.run_module)(target, run_name="__main__")
        except BaseException:
            traceback.print_exc()
    return {"printed": printed.getvalue(), "errors": errors.getvalue(), "figures": figures}


def serve():
    os.environ["MPLBACKEND"] = "agg"
    can_fork = "forkserver" in multiprocessing.get_all_start_methods()
    context = multiprocessing.get_context("forkserver" if can_fork else "spawn")
    if can_fork:
        context.set_forkserver_preload(PRELOADED)
    for line in sys.stdin:
        with context.Pool(1) as pool:
            try:
                result = pool.apply_async(run, json.loads(line)).get(SECONDS)
            except multiprocessing.TimeoutError:
                result = {"errors": f"no answer after {SECONDS} s"}
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    serve()
