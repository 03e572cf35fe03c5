"""Run a reader's listing or task. `src/editor/protocol.ts` has the types of both directions."""

import io
import sys
import warnings
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout, suppress
from types import ModuleType
from typing import Any, NotRequired, TypedDict

from translation import Translator, gloss

from execution import Listing, Namespace, Session
from grading import convert_to_builtin, format_value, is_correct, is_rounded
from output_stream import OutputStream

type Result = dict[str, Any]


class Request(TypedDict):
    listing: Listing
    dependencies: list[Listing]  # the edited earlier listings that it uses, in page order
    cases: NotRequired[list[tuple[str, Any]]]  # a task's calls, with their expected results
    catalogue: NotRequired[dict[str, str]]  # translations of the printed lines


def _show_warning(message: Warning | str, category: type[Warning], *_: Any) -> None:
    # In a browser, only integers give this warning.
    if str(message).startswith("overflow encountered in scalar"):
        from integer_overflow import Int32OverflowError

        raise Int32OverflowError
    print(f"{category.__name__}: {message}")


def _print_variables(variables: Namespace) -> None:
    for name, value in variables.items():
        if not (callable(value) or name.startswith("_") or isinstance(value, ModuleType)):
            print(f"{name} = {format_value(convert_to_builtin(value))}")


def _execute_listing(session: Session, listing: Listing, namespace: Namespace) -> Namespace:
    """Execute all three sections, and return the variables that the reader's code set."""
    session.execute_section(listing, "before", namespace)
    assigned = {}
    with suppress(SystemExit):
        assigned = {name: namespace[name] for name in session.execute_code(listing, namespace)}
        session.execute_section(listing, "after", namespace)
    return assigned


def _is_only_rounded(cases: list[tuple[str, Any]], namespace: Namespace) -> bool:
    """Return whether rounding explains every case. A wrong formula can match one by chance."""
    output: Any = OutputStream(truncate=True)
    with suppress(Exception), redirect_stdout(output), redirect_stderr(output):
        results = [(convert_to_builtin(eval(call, namespace)), value) for call, value in cases]
        return all(is_correct(*result) or is_rounded(*result) for result in results)
    return False


def _grade_task(session: Session, cases: list[tuple[str, Any]], namespace: Namespace) -> Result:
    """Evaluate `cases` until one fails. Only the output of that call is shown."""
    for call, expected in cases:
        call_output: Any = OutputStream(truncate=True)
        try:
            with redirect_stdout(call_output), redirect_stderr(call_output):
                actual = convert_to_builtin(eval(call, namespace))
            if is_correct(actual, expected):
                continue
            result = {
                "status": "mismatch",
                "actual": format_value(actual),
                "expected": format_value(expected),
                "isRounded": _is_only_rounded(cases, namespace),
            }
        except BaseException as error:
            result = {"status": "error", "error": session.describe_error(error)}
        return result | {"call": call, "callOutput": call_output.text}
    return {"status": "passed", "caseCount": len(cases)}


def _run_request(request: Request, output: OutputStream) -> Result:
    session = Session([*request["dependencies"], request["listing"]])
    namespace = session.create_namespace()
    try:
        for dependency in request["dependencies"]:
            session.execute_dependency(dependency)
        variables = _execute_listing(session, request["listing"], namespace)
        if "cases" not in request and not output.text:
            _print_variables(variables)
    except BaseException as error:
        return {"status": "error", "error": session.describe_error(error)}
    if "cases" in request:
        return _grade_task(session, request["cases"], namespace)
    translator = Translator(request.get("catalogue", {}))
    return {"status": "finished", "gloss": gloss(output.text, translator)}


def run_listing(request: Request, send_output: Callable[[str], None]) -> Result:
    """Run `request`, passing its output to `send_output` as it is printed."""
    # A task is graded by its results, however much it prints.
    output: Any = OutputStream(send_output, truncate="cases" in request)
    sys.stdin = io.StringIO()
    with (
        redirect_stdout(output),
        redirect_stderr(output),
        warnings.catch_warnings(action="default"),
    ):
        warnings.showwarning = _show_warning  # type: ignore[assignment]
        return _run_request(request, output) | {"isOutputTruncated": output.is_truncated}
