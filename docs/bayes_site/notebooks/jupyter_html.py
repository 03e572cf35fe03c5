"""Extract the cells from mkdocs-jupyter's HTML, without its styles and scripts."""

from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from bayes_site.markdown import listings


class RenderedOutput(NamedTuple):
    is_text: bool
    content: str  # plain text, or else HTML


class RenderedCell(NamedTuple):
    html: str  # of the cell's code or prose
    outputs: list[RenderedOutput]


def _extract_html(element: Tag) -> str:
    for decoration in element.select("style[scoped], a.anchor-link"):
        decoration.decompose()
    for table in element.select("table.dataframe"):
        table.attrs.clear()  # so that it looks, and scrolls, like the site's tables
    for block in element.select("div.highlight, .highlight-ipynb"):
        for span in block.select("span:not([class])"):
            span.unwrap()
        code = block.select("pre")[0].decode_contents()
        block.replace_with(BeautifulSoup(listings.render_code_block(code), "html.parser"))
    return element.decode_contents().strip()


def _extract_output(element: Tag) -> RenderedOutput:
    if "jp-RenderedText" in element["class"]:
        return RenderedOutput(True, "".join(block.get_text() for block in element.select("pre")))
    return RenderedOutput(False, _extract_html(element))


def extract_cells(page: str) -> list[RenderedCell]:
    """Return each cell of a rendered notebook. Together they are about a hundredth of its HTML."""
    soup = BeautifulSoup(page[page.index('<div class="jupyter-wrapper">') :], "html.parser")
    for decoration in soup.select(".zeroclipboard-container, .clipboard-copy-txt"):
        decoration.decompose()
    return [
        RenderedCell(
            _extract_html(cell.select(".CodeMirror, .jp-MarkdownOutput")[0]),
            [
                _extract_output(element)
                for element in cell.select(".jp-OutputArea-child > .jp-OutputArea-output")
            ],
        )
        for cell in soup.select(".jp-Notebook > .jp-Cell")
    ]
