"""Run code a second time, as it is written, and require the same result.

The runs differ if the code is unseeded, or if a bundled copy differs from the real import.
"""

import re

from bayes_site.errors import BuildError
from bayes_site.execution.worker_process import WorkerProcess
from bayes_site.models import CodeUnit, ExecutionResult, Task


def _locate_assignment(unit: CodeUnit, variable: str) -> str:
    assignment = re.compile(rf"[^#=]*\b{re.escape(variable)}\b[^=]*=")
    lines = zip(unit.bundled.text.split("\n"), unit.bundled.locations, strict=False)
    for text, location in lines:
        if assignment.match(text):
            return location if location in unit.original.locations else f"{unit.name}: {location}"
    return unit.name


def verify_reproducibility(
    worker: WorkerProcess, task: Task, unit: CodeUnit, result: ExecutionResult
) -> None:
    """Raise `BuildError` unless the original form of `unit` reproduces `result`."""
    second_run = worker.run(task._replace(script=unit.original, label_translators={}))
    for subject, expected in result.fingerprint.items():
        if second_run.fingerprint.get(subject, expected) == expected:
            continue
        advice = "seed any randomness, and read no clock"
        if unit.original.imports:
            advice += ". An imported name is copied alone, so its file must not change it"
        location = _locate_assignment(unit, subject.strip("'"))
        raise BuildError(
            f"{location}: {subject} differs when the code runs again as written: {advice}"
        )
