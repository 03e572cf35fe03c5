"""Run tasks inside a worker, and collect their values, output and figures."""

import decimal
import importlib
import io
import sys
import types
from contextlib import ExitStack, chdir, redirect_stdout
from typing import Any

import numpy as np
from matplotlib.figure import Figure

from bayes_site.environment import override_environment
from bayes_site.models import ExecutionResult, Task, TaskKind, compute_hash
from bayes_site.worker import explorer_states, figures, variables
from bayes_site.worker.capture import capture_output
from bayes_site.worker.executors import Executor, ScriptExecutor
from bayes_site.worker.file_access import refuse_untracked_reads


def _create_executor(kind: TaskKind) -> Executor:
    if kind != "cell":
        return ScriptExecutor()
    from bayes_site.worker.ipython_executor import IPythonExecutor  # IPython is slow to import

    return IPythonExecutor()


class Session:
    """One namespace: for a snippet, the cells of a notebook, or the fences of a named session."""

    def __init__(self, kind: TaskKind) -> None:
        self.is_shared = kind in ("cell", "fence")
        self._executor = _create_executor(kind)
        self._initial_random_states = variables.reseed_global_generators()
        figures.reset_style(use_site_style=kind != "fence")

    def run(self, task: Task) -> ExecutionResult:
        shown_figures: list[Figure] = []
        with capture_output(task, self._executor.scripts) as stdout, ExitStack() as stack:
            stack.enter_context(chdir(task.working_directory))
            stack.enter_context(override_environment(task.environment))
            if not self.is_shared:  # so that the next session can use the same process
                stack.enter_context(np.printoptions())
                stack.enter_context(decimal.localcontext())
            _import_silently(task)
            if task.kind == "fence":  # it runs on every build, so it may read any file
                outputs = self._executor.execute(task, stdout)
            else:
                stack.enter_context(figures.intercept_show(shown_figures))
                with refuse_untracked_reads():
                    outputs = self._executor.execute(task, stdout)

            namespace = dict(self._executor.variables)
            values = variables.serialize_variables(namespace)
            fingerprint = variables.fingerprint_variables(
                namespace, values, self._initial_random_states
            )
            fingerprint["the output"] = compute_hash(stdout.getvalue(), outputs)
            fingerprint["a figure"] = figures.fingerprint_figures(shown_figures)
            result = ExecutionResult(values, stdout.getvalue(), outputs, fingerprint)
            is_explorer = task.kind == "snippet" and "sliders" in namespace
            if is_explorer:
                initial_state = explorer_states.compute_initial_state(namespace)
                fingerprint["the initial state"] = compute_hash(initial_state)
            if task.label_translators:
                _render_figures(task, result, shown_figures, namespace if is_explorer else None)
        return result


def _import_silently(task: Task) -> None:
    """Import the modules that the script will import, discarding their output and figures."""
    sys.dont_write_bytecode = True
    with figures.intercept_show([]), redirect_stdout(io.StringIO()):
        for module in task.script.imports:
            package = sys.modules.setdefault("snippets", types.ModuleType("snippets"))
            package.__path__ = [f"{task.project_root}/snippets"]
            importlib.import_module(module)


def _render_figures(
    task: Task,
    result: ExecutionResult,
    shown_figures: list[Figure],
    explorer_namespace: dict[str, Any] | None,
) -> None:
    """Add the figures, and an explorer's states, to `result` in each language."""
    if explorer_namespace:
        result.explorer, marks = explorer_states.compute_states(explorer_namespace, shown_figures)
        mark_renderer = explorer_states.MarkRenderer(shown_figures[0], marks)
    for language, translator in task.label_translators.items():
        result.figures[language] = [
            figures.render_figure(figure, translator) for figure in shown_figures
        ]
        if result.explorer:
            result.explorer.marks[language] = mark_renderer.render_states(translator or str)
        if translator:
            result.labels[language] = translator.used
