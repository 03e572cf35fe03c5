"""Listings that a reader can edit and run, and tasks in which the reader writes the code."""

import ast
import html
import json
import math
from contextlib import suppress
from typing import Any

from bayes_site.bundling.excerpts import extract_excerpt
from bayes_site.bundling.slicing import Program
from bayes_site.bundling.statements import Statement, parse_statements
from bayes_site.errors import BuildError
from bayes_site.execution import browser_runtime
from bayes_site.execution.listings import find_verified_program
from bayes_site.execution.scheduler import Job
from bayes_site.markdown import listings
from bayes_site.markdown.context import PageContext
from bayes_site.models import ExecutionResult, compute_hash
from bayes_site.translation import gloss


def _highlight(code: str, page: PageContext) -> str:
    return listings.highlight_code(listings.localize_code(code, page.language))


def _render_editor(
    code: str, program: Program, key: str, extra_data: dict[str, Any], page: PageContext
) -> str:
    """Publish `program` and the runtime, and return the listing `code` with its button."""
    runtime_files = page.site.get_runtime_files()
    urls = {
        name: page.publish_file(
            f"{browser_runtime.SITE_DIRECTORY}/{name}.bin", content, is_shared=True
        )
        for name, content in runtime_files.items()
    }
    size = sum(map(len, runtime_files.values()))
    program = program._replace(code=listings.localize_code(program.code, page.language))
    data = program._asdict() | extra_data | {"files": urls, "size": size}
    text = json.dumps(data, ensure_ascii=False)
    url = page.publish_file(f"programs/{compute_hash(text)[:12]}.json", text)
    attribute, label = ("solves", "run_write") if "cases" in data else ("key", "run_open")
    return (
        f'<div class="runnable" data-{attribute}="{html.escape(key)}" data-program="{url}">'
        f'{_highlight(code, page)}<form method="dialog">'
        f'<button class="run" disabled>{page.messages[label]}</button> '
        f"<span>{page.messages['run_size'].format(round(size / 1e6))}</span></form>"
        "<output></output></div>"
    )


def render_listing(
    job: Job, selectors: str, page: PageContext, *, storage_key: str, shown_output: str | None
) -> str:
    """Render an excerpt. `shown_output` is the script's output, if the fence shows it."""
    (snippet,) = job.units
    code = extract_excerpt(snippet.original.text, snippet.name, selectors)
    is_solution = snippet.name.startswith("snippets/tasks/")  # the task itself has the editor
    if is_solution or not page.site.get_runtime_files():
        return _highlight(code, page)
    program = find_verified_program(
        page.site.scheduler, job, selectors, include_all_prints=shown_output is not None
    )
    if not program:
        return _highlight(code, page)
    translator = page.language.create_code_translator()
    if shown_output and not page.language.is_source:
        with suppress(ValueError):  # rendering the output reports an invalid entry
            gloss(shown_output, translator)
    key = f"{snippet.stem}:{storage_key}"
    return _render_editor(code, program, key, {"catalogue": translator.used}, page)


def _is_comparable(value: Any) -> bool:
    """Return whether the browser can compare a reader's result with `value`."""
    if isinstance(value, dict):
        return all(map(_is_comparable, value.values()))
    if isinstance(value, list):
        return all(map(_is_comparable, value))
    return isinstance(value, int | str) or (isinstance(value, float) and math.isfinite(value))


def _create_starter_code(
    statements: tuple[Statement, ...], function: ast.FunctionDef, cases: ast.List, result: Any
) -> str:
    """Return `function` without its body, and the first of `cases` with its `result`."""
    nodes = (node for part in [*function.body, cases] for node in ast.walk(part))
    used_names = {node.id for node in nodes if isinstance(node, ast.Name)}
    imports = [
        line
        for statement in statements
        if statement.is_import and statement.bound_names & used_names
        for line in statement.lines
    ]
    parameters = ", ".join(parameter.arg for parameter in function.args.args)
    rounded = json.loads(json.dumps(result), parse_float=lambda text: float(f"{float(text):.4g}"))
    return (
        "\n".join(imports)
        + f"\n\n\ndef {function.name}({parameters}):\n"
        + f'    """{ast.get_docstring(function)}"""\n    ...\n\n\n'
        + f"print({ast.unparse(cases.elts[0])})\n# -> {rounded!r}"
    ).lstrip()


def render_task(job: Job, result: ExecutionResult, name: str, page: PageContext) -> str:
    """Render the function `name` without its body. The script's `cases` will check it."""
    (snippet,) = job.units
    statements = parse_statements(snippet.original.text, job.file)
    nodes = {bound: statement.node for statement in statements for bound in statement.bound_names}
    function = nodes.get(name)
    if not (isinstance(function, ast.FunctionDef) and ast.get_docstring(function)):
        raise BuildError(
            f'with excerpt="NAME", name a function of {job.file} that has a docstring'
        )
    cases: Any = getattr(nodes.get("cases"), "value", None)
    calls = list(map(ast.unparse, getattr(cases, "elts", [])))
    if not (calls and all(f"{name}(" in call for call in calls)):
        raise BuildError(f"in {job.file}, write each call out: cases = [{name}(…), {name}(…)]")
    checks = list(zip(calls, result.values["cases"], strict=True))
    for call, value in checks:
        if not _is_comparable(value):
            raise BuildError(
                f"in {job.file}, {call} must give numbers or text, or lists or dicts of them"
            )
    program = find_verified_program(
        page.site.scheduler, job, f"{name} cases", include_all_prints=False
    )
    if not program:
        raise BuildError(
            f"{job.file} needs SciPy, matplotlib, pandas or a data file, which a browser lacks"
        )
    starter = _create_starter_code(statements, function, cases, checks[0][1])
    if not page.site.get_runtime_files():
        return _highlight(starter, page)
    program = program._replace(code=starter, after="")
    return _render_editor(starter, program, f"{snippet.stem}:{name}", {"cases": checks}, page)
