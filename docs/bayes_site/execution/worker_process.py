"""Run tasks in a child process, under a timeout."""

import multiprocessing
import os
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Mapping
from contextlib import ExitStack
from functools import cached_property
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from bayes_site import worker
from bayes_site.errors import BuildError
from bayes_site.models import ExecutionResult, Task

# Workers inherit these: one hash order on every run, and one core for each worker.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1", "MPLBACKEND": "agg"}


def _get_multiprocessing_context() -> Any:
    """Prefer a fork server, because a plain fork of the threaded `serve` can deadlock."""
    available = multiprocessing.get_all_start_methods()
    default = "forkserver" if "forkserver" in available else "spawn"
    method = os.environ.get("BAYES_START_METHOD") or default
    if method not in available:
        raise BuildError(f"BAYES_START_METHOD is '{method}'; expected one of {available}")
    context: Any = multiprocessing.get_context(method)
    if method == "forkserver":
        # A failed preload only slows the workers, so report it where Python can.
        options = {"on_error": "warn"} if sys.version_info >= (3, 15) else {}
        context.set_forkserver_preload([f"{worker.__name__}.preload"], **options)
    return context


def _exit_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)


def _serve_tasks(connection: Connection, working_directory: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    os.chdir(working_directory)
    os.environ["SOURCE_DATE_EPOCH"] = "0"  # or an SVG that a fence prints would hold the time
    from bayes_site.worker.session import Session  # here, so that only workers import matplotlib

    session = None
    while True:
        task = connection.recv()
        if not session or not session.is_shared:
            session = Session(task.kind)
        connection.send("started")  # the timeout excludes the imports above
        try:
            connection.send(session.run(task))
        except BuildError as error:
            connection.send(BuildError(str(error)))


class WorkerProcess(ExitStack):
    """A process that starts with its first task, in a directory that holds only `data_files`."""

    def __init__(self, timeout: float, data_files: Mapping[str, bytes] | None = None) -> None:
        super().__init__()
        self._timeout = timeout
        self._data_files = data_files or {}
        self._elapsed_in_cells = 0.0
        self._process: Any = None

    @cached_property
    def _connection(self) -> Any:
        os.environ.update(ENVIRONMENT)
        context = _get_multiprocessing_context()
        home = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        working_directory = Path(home, "work")  # IPython keeps its settings in the parent
        working_directory.mkdir()
        for name, content in self._data_files.items():
            (working_directory / name).parent.mkdir(parents=True, exist_ok=True)
            (working_directory / name).write_bytes(content)
        parent_end, child_end = context.Pipe()
        process = context.Process(
            target=_serve_tasks, args=(child_end, working_directory), daemon=True
        )
        process.start()
        self._process = process
        child_end.close()
        for step in (parent_end.close, process.join, process.kill):  # these run in reverse order
            self.callback(step)
        return parent_end

    def kill(self) -> None:
        """Stop the process, from any thread. A task in progress fails."""
        if self._process:
            self._process.kill()

    def run(self, task: Task) -> ExecutionResult:
        """Run `task`. The cells of a notebook share one timeout."""
        try:
            self._connection.send(task)
            self._connection.recv()
            start_time = time.monotonic()
            if not self._connection.poll(max(self._timeout - self._elapsed_in_cells, 0)):
                self.kill()
                raise BuildError(
                    f"{task.name}: stopped at the time limit of {self._timeout:g} seconds"
                )
            result = self._connection.recv()
        except EOFError, ConnectionError:
            raise BuildError(f"{task.name}: this ended its process before it finished") from None
        if isinstance(result, BuildError):
            raise result
        if task.kind == "cell":
            self._elapsed_in_cells += time.monotonic() - start_time
        return result
