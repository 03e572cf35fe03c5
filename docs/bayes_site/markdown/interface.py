"""Render a method's reference entries from its docstrings."""

import ast
import doctest
import html
import re
from collections.abc import Iterator
from itertools import groupby

from bayes_site.bundling import docstrings
from bayes_site.bundling.statements import parse_statements
from bayes_site.i18n import Language


def _format_call(name: str, arguments: ast.arguments) -> str:
    """Format a signature without `self` and without annotations."""
    plain = ast.parse(f"def _({ast.unparse(arguments)}): ...")
    for node in ast.walk(plain):
        if isinstance(node, ast.arg):
            node.annotation = None
    (signature,) = (
        ast.unparse(node) for node in ast.walk(plain) if isinstance(node, ast.arguments)
    )
    return f"{name}({re.sub(r'^self(, |$)', '', signature)})"


def find_public_calls(text: str, file: str) -> Iterator[tuple[str, str]]:
    """Yield the signature and docstring of each function or class that has a doctest."""
    for statement in parse_statements(text, file):
        node = statement.node
        if not isinstance(node, ast.FunctionDef | ast.ClassDef):
            continue
        if ">>>" not in (docstring := ast.get_docstring(node) or ""):
            continue
        for function in [node] if isinstance(node, ast.FunctionDef) else node.body:
            if isinstance(function, ast.FunctionDef) and function.name in (node.name, "__init__"):
                yield _format_call(node.name, function.args), docstring


def _render_prose(text: str, language: Language) -> str:
    escaped = html.escape(language.translate_code_text(text))
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escaped)


def _render_details(docstring: str, language: Language) -> str:
    """Render all that follows the summary line, if the docstring has numpydoc entries."""
    if not (entries := list(docstrings.find_entries(docstring))):
        return ""
    parts = [
        f"<p>{_render_prose(docstrings.get_text(docstring, span), language)}</p>"
        for span in docstrings.find_paragraphs(docstring, "")[1:]
        if not span.indent
    ]
    for section, group in groupby(entries, key=lambda entry: entry.section):
        items = (
            f"<li><code>{html.escape(entry.heading)}</code><br>"
            f"{_render_prose(docstrings.get_text(docstring, entry.description), language)}</li>"
            for entry in group
        )
        title = language.messages[f"interface_{section.lower()}"]
        parts.append(f"<p><strong>{title}</strong></p><ul>{''.join(items)}</ul>")
    session = "".join(
        ">>> " + "\n... ".join(example.source.splitlines()) + "\n" + example.want
        for example in doctest.DocTestParser().get_examples(docstring)
    )
    parts.append(f"<pre><code>{html.escape(session.rstrip())}</code></pre>")
    summary = language.messages["interface_details"]
    return f"<details><summary>{summary}</summary>{''.join(parts)}</details>"


def render_interface(text: str, file: str, language: Language) -> str:
    """Render the reference entry of each public function or class in the source `text`."""
    entries = (
        f"<dt><code>{html.escape(call)}</code></dt>"
        f"<dd>{_render_prose(docstring.splitlines()[0], language)}"
        f"{_render_details(docstring, language)}</dd>"
        for call, docstring in find_public_calls(text, file)
    )
    return f'<dl class="interface">{"".join(entries)}</dl>'
