"""The interface of an executor, and the one for plain scripts."""

import io
import sys
import types
from abc import ABC, abstractmethod
from typing import Any

from bayes_site.models import Script, Task


class Executor(ABC):
    """Runs successive tasks in one namespace."""

    def __init__(self) -> None:
        self.scripts: dict[str, Script] = {}  # by the file name that each was compiled under

    @property
    @abstractmethod
    def variables(self) -> dict[str, Any]:
        """The global variables that the tasks have defined."""

    @abstractmethod
    def execute(self, task: Task, stdout: io.StringIO) -> list[dict[str, Any]]:
        """Run `task`, whose prints go to `stdout`, and return its Jupyter outputs, if any."""


class ScriptExecutor(Executor):
    """Runs code as the `python` command does."""

    def __init__(self) -> None:
        super().__init__()
        self._module = sys.modules["__main__"] = types.ModuleType("__main__")

    @property
    def variables(self) -> dict[str, Any]:
        return vars(self._module)

    def execute(self, task: Task, stdout: io.StringIO) -> list[dict[str, Any]]:
        filename = f"<script {len(self.scripts)}>"
        self.scripts[filename] = task.script
        exec(compile(task.script.text, filename, "exec"), self.variables)
        return []
