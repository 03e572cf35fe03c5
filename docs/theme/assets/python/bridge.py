"""The Python side of `src/python/interpreter.ts`: it calls one function, with JSON in and out.

The interpreter's memory is restored after each call. This module reports the side effects that
are stored outside that memory, after which the interpreter must be replaced.
"""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from json import dumps, loads
from typing import Any

WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
EXTERNAL_EVENTS = {
    "ctypes.dlopen", "os.chdir", "os.chmod", "os.link", "os.mkdir", "os.remove", "os.rename",
    "os.rmdir", "os.symlink", "os.truncate", "os.utime", "socket.__new__",
}  # fmt: skip
# These hold JavaScript objects, or schedule callbacks that would outlive the call.
JAVASCRIPT_PACKAGES = {"asyncio", "js", "pyodide", "pyodide_js"}


def _has_external_effect(event: str, args: tuple) -> bool:
    if event == "open":
        return bool(args[2] & WRITE_FLAGS)
    if event == "import":  # the event has a filename only when it links an extension module
        return args[1] is not None or args[0].partition(".")[0] in JAVASCRIPT_PACKAGES
    return event in EXTERNAL_EVENTS


def _reseed_global_generators() -> None:
    """Without this, each call would start from the generator states in the snapshot."""
    for name in ("random", "numpy.random"):
        if module := sys.modules.get(name):
            module.seed()


def preload_modules(names_json: str) -> bool:
    """Import the named modules, and return whether that loaded any new module."""
    module_count = len(sys.modules)
    for name in loads(names_json):
        with suppress(ImportError):  # the call that needs the module reports it
            import_module(name)
    return len(sys.modules) > module_count


def call_function(target: str, argument_json: str, send_output: Callable[[str], None]) -> str:
    """Call `target`, which is "module.function", with the argument and `send_output`."""
    external_events = []

    def record_event(event: str, args: tuple[Any, ...]) -> None:
        if _has_external_effect(event, args):
            external_events.append(event)

    for name in JAVASCRIPT_PACKAGES:
        sys.modules.pop(name, None)  # so that importing it raises the audit event
    _reseed_global_generators()
    sys.addaudithook(record_event)  # restoring the memory removes it
    module_name, _, function_name = target.rpartition(".")
    value = getattr(import_module(module_name), function_name)(loads(argument_json), send_output)
    return dumps({"value": value, "isReusable": not external_events}, allow_nan=False)
