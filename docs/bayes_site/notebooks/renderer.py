"""Render a lab as a page.

mkdocs-jupyter renders the executed notebook. Its cells are then stashed behind tokens, so that no
output is read as page syntax. A jupytext lab's prose is in the site's syntax, and is rendered like
any page. An .ipynb file's prose is in Jupyter's Markdown, and mkdocs-jupyter renders it.
"""

import html
import json
import re
from collections.abc import Callable
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple, override

from bayes_site.errors import BuildError
from bayes_site.markdown import listings, values
from bayes_site.markdown.context import PLACEHOLDER, PageContext
from bayes_site.markdown.document import Element, parse_html
from bayes_site.markdown.renderer import PageSource
from bayes_site.markdown.scanner import scan_markdown
from bayes_site.markdown.snippets import (
    parse_fields,
    pop_field,
    render_data_links,
    render_download_link,
)
from bayes_site.models import CodeUnit, ExecutionResult
from bayes_site.notebooks import exporter, jupyter_html, reader
from bayes_site.notebooks.reader import Cell
from bayes_site.worker import svg

STASH_TOKEN = re.compile(
    r"(?:<p>)?\ue000(?P<block>\d+)\ue001(?:</p>)?|\ue002(?P<inline>\d+)\ue001"
)
FIGURE_FIELD = re.compile(r"(?:alt|caption)[:：]")
JUPYTER_MATH = re.compile(
    r"(?P<code>(`+).+?\2|\\\$)|\$\$(?P<display>.+?)\$\$"
    r"|(?P<environment>\\begin\{(\w+\*?)\}.+?\\end\{\5\})"
    rf"|\$(?P<inline>(?:\\.|[^$\n])+)\$(?!\d)|(?P<value>{PLACEHOLDER.pattern})",
    re.DOTALL,
)
HEADING = re.compile(r"^<h(\d) id=[^>]*>(.*)</h\1>$", re.MULTILINE)
RELATIVE_URL = re.compile(r'(<(?:a|img)\b[^>]*\s(?:href|src)=")(?![a-z]+:)([^"]+)')


class PreparedCell(NamedTuple):
    cell: Cell
    jupyter_cell: dict[str, Any]  # what mkdocs-jupyter renders
    fold_title: str = ""
    figures: list[str] = []  # as Markdown


class LabSource(PageSource):
    def __init__(
        self,
        path: Path,
        lab_names: list[str],
        render_notebook: Callable[[str], str],
        resolve_url: Callable[[str], str],
    ) -> None:
        """`render_notebook` converts notebook JSON to HTML. `resolve_url` resolves a link."""
        self._path = path
        self._name = reader.get_lab_name(path)
        self._other_labs = set(lab_names) - {self._name}
        self._render_notebook = render_notebook
        self._resolve_url = resolve_url
        self._is_ipynb = path.suffix == ".ipynb"
        self._stash: list[str] = []
        self._exported_cells: list[dict[str, Any]] = []

    @override
    def scan(self, page: PageContext) -> str:
        self._page = page
        completed = page.get_job(self._name)
        cells = self._read_cells()
        executed = zip(completed.job.units, completed.results, strict=True)
        prepared = []
        for index, cell in enumerate(cells):  # a code cell consumes the start of the next cell
            if cell.kind == "code":
                prepared.append(self._prepare_code(cells, index, *next(executed)))
            elif cell.text:
                prepared.append(self._prepare_prose(cell))

        notebook = json.dumps(exporter.create_notebook([item.jupyter_cell for item in prepared]))
        rendered_cells = page.site.scheduler.cache.get_or_compute(
            f"docs/{page.language.code}/labs/{self._path.stem}.cells",
            notebook,
            lambda: jupyter_html.extract_cells(self._render_notebook(notebook)),
        )
        blocks = []
        for item, rendered in zip(prepared, rendered_cells, strict=True):
            if item.cell.kind == "code":
                blocks += [self._render_code(rendered, item.fold_title), *item.figures]
            elif self._is_ipynb:
                blocks += self._split_jupyter_prose(rendered.html)
            else:
                blocks.append(item.cell.text)
        blocks.insert(1, self._stash_html(self._render_downloads(completed.job.data_files)))
        return "\n\n".join(blocks)

    @override
    def insert_cells(self, document: Element) -> Element:
        return parse_html(self._unstash_html(str(document)))

    def _stash_html(self, content: str, *, is_inline: bool = False) -> str:
        self._stash.append(self._unstash_html(content))
        return ("\ue002" if is_inline else "\ue000") + f"{len(self._stash) - 1}\ue001"

    def _unstash_html(self, text: str) -> str:
        return STASH_TOKEN.sub(
            lambda token: self._stash[int(token["block"] or token["inline"])], text
        )

    def _read_cells(self) -> list[Cell]:
        """Return the lab's cells, with their prose in the page's language and scanned."""
        page = self._page
        cells = [
            cell for cell in reader.read_cells(page.project, self._path) if cell.kind != "raw"
        ]
        if page.source_file != page.project.get_relative_path(self._path):
            cells = reader.translate_cells(cells, page.source_text, page.source_file)
        for index, cell in enumerate(cells):
            if cell.kind == "markdown":
                line = cell.line if cell.file == page.source_file else 0
                cells[index] = cell._replace(text=scan_markdown(cell.text, page, line))
        for directive in page.directives:
            if directive.argument.partition(".")[0] in self._other_labs:
                message = f"this value is another lab's: write @{{{self._name}.…}}"
                page.report(BuildError(message, near=directive.source, line=directive.line))
        return cells

    def _prepare_code(
        self, cells: list[Cell], index: int, unit: CodeUnit, result: ExecutionResult
    ) -> PreparedCell:
        code = listings.localize_code(unit.bundled.text.rstrip(), self._page.language)
        outputs = [self._stash_output_math(output) for output in result.outputs]
        is_setup = bool(unit.imported_sources)
        exported = exporter.create_code_cell(code, result.outputs, is_hidden=is_setup)
        self._exported_cells.append(exported)
        figures = []
        for image in result.figures[self._page.language.code]:
            alt, caption = self._take_figure_text(cells, index, image)
            exported["outputs"].append(exporter.create_image_output(image, alt))
            figures.append(self._render_figure(image, alt, caption))
        fold_title = ""
        if is_setup or figures:
            fold_title = self._page.messages["lab_methods" if is_setup else "lab_drawing"]
        jupyter_cell = {"cell_type": "code", "source": code, "outputs": outputs}
        return PreparedCell(cells[index], jupyter_cell, fold_title, figures)

    def _prepare_prose(self, cell: Cell) -> PreparedCell:
        if FIGURE_FIELD.match(cell.text):
            message = "the cell above shows no figure for this text"
            self._page.report(BuildError(message, line=cell.line))
        portable = exporter.convert_prose(cell.text, self._page)
        self._exported_cells.append(exporter.create_markdown_cell(portable, cell.attachments))
        text = self._stash_math(cell.text) if self._is_ipynb else ""
        return PreparedCell(cell, exporter.create_markdown_cell(text, cell.attachments))

    def _take_figure_text(self, cells: list[Cell], index: int, image: str) -> tuple[str, str]:
        """Return a figure's alt text and caption, removing them from the prose cell below."""
        has_prose = index + 1 < len(cells) and cells[index + 1].kind == "markdown"
        cell = cells[index + 1] if has_prose else cells[index]
        fields = {}
        with self._page.collect_errors(cell.line):
            if has_prose and FIGURE_FIELD.match(cell.text):
                paragraph, _, rest = cell.text.partition("\n\n")
                cells[index + 1] = cell._replace(text=rest)
                fields = parse_fields(paragraph)
            elif self._is_ipynb:
                labels = ", ".join(re.findall(r">([^<]*[^\W\d][^<]*)</text>", image))
                return f"{self._page.messages['lab_figure']} {html.unescape(labels)}", ""
            alt, caption = pop_field(fields, "alt"), pop_field(fields, "caption")
            if fields:
                raise BuildError(f"a figure has 'alt:' and 'caption:', but no '{min(fields)}:'")
            return values.interpolate_text(alt, self._page), caption
        return "", ""

    def _render_figure(self, image: str, alt: str, caption: str) -> str:
        image = svg.prepare_for_page(image, self._page.create_id(), html.escape(alt))
        content = f"{self._stash_html(image)}\n"
        if caption:
            quotation = exporter.convert_prose(f"> {caption}", self._page)
            self._exported_cells.append(exporter.create_markdown_cell(quotation, {}))
            content += f'<figcaption markdown="1">\n{caption}\n</figcaption>\n'
        return f'<figure markdown="1">\n{content}</figure>'

    def _stash_math(self, text: str) -> str:
        """Stash the formulas and values of Jupyter's Markdown, which mkdocs-jupyter leaves raw."""

        def stash_match(match: re.Match[str]) -> str:
            if match["code"]:
                return match[0]
            if match["value"]:
                value = values.interpolate_html(match[0], self._page)
                return self._stash_html(value, is_inline=True)
            tex = (match["inline"] or match["display"] or match["environment"]).strip()
            markup = values.render_formula(tex, self._page, display=not match["inline"])
            if match["inline"]:
                return self._stash_html(markup, is_inline=True)
            return f"\n\n{self._stash_html(markup)}\n\n"

        return JUPYTER_MATH.sub(stash_match, text)

    def _stash_output_math(self, output: dict[str, Any]) -> dict[str, Any]:
        data = output.get("data", {})
        text = data.get("text/markdown") or data.get("text/latex")
        if not text or "text/html" in data:
            return output
        return output | {"data": {"text/markdown": self._stash_math(text)}}

    def _split_jupyter_prose(self, content: str) -> list[str]:
        """Turn headings back into Markdown, which gives the page its title and its anchors."""
        content = RELATIVE_URL.sub(lambda match: match[1] + self._resolve_url(match[2]), content)
        preamble, *parts = HEADING.split(content)
        blocks = [self._stash_html(preamble)] if preamble.strip() else []
        for level, heading, body in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            title = parse_html(self._unstash_html(heading)).text
            title = re.sub(r"[^\w\s,.?!:()-]|_", lambda match: f"&#{ord(match[0])};", title)
            blocks += [f"{'#' * int(level)} {title}", self._stash_html(body)]
        return blocks

    def _render_code(self, cell: jupyter_html.RenderedCell, fold_title: str) -> str:
        content = cell.html
        if fold_title:
            content = f'<details class="script"><summary>{fold_title}</summary>{content}</details>'
        for is_text, outputs in groupby(cell.outputs, key=lambda output: output.is_text):
            joined = "\n".join(output.content.removesuffix("\n") for output in outputs)
            if joined.strip():
                content += (
                    listings.render_output(joined, self._page.language) if is_text else joined
                )
        return self._stash_html(
            f'<div class="snippet" data-snippet="{self._name}">{content}</div>'
        )

    def _render_downloads(self, data_files: dict[str, bytes]) -> str:
        page = self._page
        notebook = exporter.create_notebook(self._exported_cells)
        text = json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"
        link = render_download_link(f"{self._path.stem}.ipynb", text, page)
        label = page.messages["download_notebook"]
        return f'<p class="downloads">{label} {link}{render_data_links(data_files, page)}</p>'
