"""Run a notebook's cells in IPython, with its magics and rich displays, but with no kernel."""

import base64
import io
import re
import warnings
from typing import Any

import matplotlib.pyplot as plt
from IPython.core.displayhook import DisplayHook
from IPython.core.interactiveshell import InteractiveShell
from matplotlib.artist import Artist
from traitlets.config import Config

from bayes_site.models import Task
from bayes_site.worker.capture import check_output_length
from bayes_site.worker.executors import Executor

STATIC_MEDIA_TYPE = re.compile(r"text/(plain|html|markdown|latex)|image/(png|jpeg|svg\+xml)")


class _LastValueHook(DisplayHook):
    def __call__(self, result: Any = None) -> None:
        """Display `result`, unless a `;` hides it or it is only the handle of a drawing."""
        is_plot_handle = isinstance(result, Artist) or plt.get_fignums()
        if result is not None and not self.quiet():
            data, metadata = self.compute_format_data(result)
            if not is_plot_handle or len(data) > 1:
                self.shell.display_pub.publish(data, metadata)  # type: ignore[union-attr]


class _Shell(InteractiveShell):
    def enable_matplotlib(self, gui: Any = None) -> tuple[None, str]:
        return None, "agg"  # the site draws the figures, whatever %matplotlib asks for

    def showtraceback(self, *_: Any, **__: Any) -> None:
        """The build reports an error itself."""

    showsyntaxerror = showtraceback


class IPythonExecutor(Executor):
    def __init__(self) -> None:
        super().__init__()
        config = Config({"HistoryManager": {"enabled": False}})
        self.shell: Any = _Shell.instance(
            config=config, ipython_dir="..", displayhook_class=_LastValueHook
        )
        self._output_length = 0  # the limit is for the whole notebook

    @property
    def variables(self) -> dict[str, Any]:
        hidden = self.shell.user_ns_hidden
        return {name: value for name, value in self.shell.user_ns.items() if name not in hidden}

    def execute(self, task: Task, stdout: io.StringIO) -> list[dict[str, Any]]:
        """Run a cell, and return its outputs in order, without its figures."""
        outputs: list[dict[str, Any]] = []
        flushed_length = 0

        def flush_stdout() -> None:
            nonlocal flushed_length
            if text := stdout.getvalue()[flushed_length:]:
                outputs.append({"output_type": "stream", "name": "stdout", "text": text})
            flushed_length += len(text)

        def publish_display(data: dict[str, Any], metadata: Any = None, **_: Any) -> None:
            flush_stdout()
            data = {
                media_type: base64.b64encode(content).decode()
                if isinstance(content, bytes)
                else content
                for media_type, content in data.items()
                if STATIC_MEDIA_TYPE.fullmatch(media_type)
            }
            if len(data) > 1 and " at 0x" in data.get("text/plain", ""):
                del data["text/plain"]
            outputs.append(
                {"output_type": "display_data", "data": data, "metadata": metadata or {}}
            )

        self.shell.display_pub.publish = publish_display
        source = task.script.text
        name = self.shell.compile.cache(self.shell.transform_cell(source), 0, raw_code=source)
        self.shell.compile.get_code_name = lambda *_: name
        self.scripts[name] = task.script
        warnings.filterwarnings("ignore", "To exit")  # the exit itself is reported
        self.shell.run_cell(source, store_history=True).raise_error()
        flush_stdout()
        plt.show()  # as Jupyter does at the end of output cell
        text = "".join(
            output.get("text") or output["data"].get("text/plain", "") for output in outputs
        )
        if default_repr := re.search(r"<[^<]* at 0x[0-9a-fA-F]+>", text):
            raise ValueError(f"this cell shows {default_repr[0]}, which changes on every run")
        self._output_length += len(text)
        check_output_length(self._output_length, task.max_output_length)
        return outputs
