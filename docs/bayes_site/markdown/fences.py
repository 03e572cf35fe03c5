"""Render an executed fence: a snippet's, or a plain one that holds its own code."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import markdown_exec
from markdown import Markdown

from bayes_site.bundling.bundler import create_code_unit
from bayes_site.execution.reproducibility import verify_reproducibility
from bayes_site.markdown.context import Fence, PageContext
from bayes_site.markdown.scanner import scan_markdown
from bayes_site.markdown.snippets import SnippetFence


def _run_plain_fence(fence: Fence, source: str, options: dict[str, Any], page: PageContext) -> str:
    """Run `source` in a worker, and return its output. A named session lasts for one page."""
    page.is_cacheable = False  # the code may read any file
    scheduler, root = page.site.scheduler, page.project.root
    unit = create_code_unit(page.project, "\n" * fence.line + source, page.source_file)
    unit = unit._replace(name="the fence")
    session = options["session"] or page.create_id()
    if session not in page.sessions:
        page.sessions[session] = (
            page.cleanup.enter_context(scheduler.start_worker("fence", {})),
            page.cleanup.enter_context(scheduler.start_worker("fence", {})),
        )
    environment = {"MKDOCS_CONFIG_DIR": str(root)}
    if options["width"]:
        environment["COLUMNS"] = str(options["width"])
    task = scheduler.create_task("fence", unit.name, unit.bundled)._replace(
        working_directory=str(Path(root, options["workdir"] or "")), environment=environment
    )
    worker, verifier = page.sessions[session]
    result = worker.run(task)
    verify_reproducibility(verifier, task, unit, result)
    return result.stdout


def render_fence(
    fence: Fence,
    source: str,
    options: dict[str, Any],
    md: Markdown,
    page: PageContext,
    convert_caption: Callable[[str], str],
) -> str:
    """Return the HTML of `fence`. `source` is its body, and `options` are markdown-exec's."""
    if "snippet" in fence.options:
        return SnippetFence(fence, source, page, convert_caption).render()
    output = _run_plain_fence(fence, source, options, page)
    if not options["result"] and options["source"] != "console":  # else it is shown as code
        output = scan_markdown(output, page, fence.line, is_source=False)
    options = options | {"workdir": None}
    return markdown_exec.base_format(
        language="python", run=lambda *_, **__: output, code=source, md=md, **options
    )
