"""Create the cells of a lab's download, in Markdown and SVG that need nothing from the site."""

import html
import re
import textwrap
from typing import Any

from bayes_site.markdown import mathml, values
from bayes_site.markdown.context import PLACEHOLDER, PageContext
from bayes_site.worker import svg

CODE_OR_FORMULA = re.compile(r"(`+[^`]+`+|\$\$.+?\$\$|(?<!\\)\$[^$\n]+\$)", re.DOTALL)
BOX = re.compile(r'^(!!!|\?\?\?\+?) \w+(?: "(.*)")?\n((?:\n*    .*\n)*)', re.MULTILINE)
ATTRIBUTE_LIST = re.compile(r"\s*\{ ?[#.][\w-]+ ?\}")
VERDICT = re.compile(r"^( +)((?:.+\n)+?) *\{ ?\.(wrong|right) ?\}$", re.MULTILINE)
SITE_LINK = re.compile(
    rf"{CODE_OR_FORMULA.pattern}|(?<!!)\[(?P<text>[^\]]+)\]\((?!\w+:)[^)]*\)", re.DOTALL
)
DIRECTIVE_LINE = re.compile(rf"\n* *{PLACEHOLDER.pattern}.*")
COLOR_COMMAND = re.compile(rf"\\(?:{'|'.join(mathml.ROLES)})\b")


def _convert_box(box: re.Match[str]) -> str:
    marker, title, body = box.groups()
    body = BOX.sub(_convert_box, textwrap.dedent(body)).strip()
    if marker != "!!!":
        return f"<details><summary>{title}</summary>\n\n{body}\n\n</details>\n"
    text = f"**{title}**\n\n{body}" if title else body
    return textwrap.indent(text, "> ", lambda _: True) + "\n"


def _convert_verdict(paragraph: re.Match[str]) -> str:
    indent, text, verdict = paragraph.groups()
    return f"{indent}{'✗' if verdict == 'wrong' else '✓'} {text.rstrip()}"


def convert_prose(text: str, page: PageContext) -> str:
    """Convert scanned `text`: values filled, boxes quoted, and no ids, forms or site links."""

    def drop_form(line: re.Match[str]) -> str:
        return line[0] if page.get_directive(line).kind == "value" else ""

    text = DIRECTIVE_LINE.sub(drop_form, text)
    text = SITE_LINK.sub(lambda match: match["text"] or match[0], text)
    parts = CODE_OR_FORMULA.split(VERDICT.sub(_convert_verdict, text))
    for index, part in enumerate(parts):
        if index % 2 == 0:
            parts[index] = values.interpolate_html(ATTRIBUTE_LIST.sub("", part), page)
        elif part.startswith("$"):
            parts[index] = COLOR_COMMAND.sub("", values.interpolate_tex(part, page))
    return BOX.sub(_convert_box, "".join(parts) + "\n").strip()


def create_image_output(image: str, alt: str) -> dict[str, Any]:
    for color, variable in svg.THEME_COLORS.items():
        image = image.replace(variable, color)
    style = "background:#fff;font-family:sans-serif"
    start_tag = f'<svg xmlns="http://www.w3.org/2000/svg" width="440" style="{style}" '
    image = svg.prepare_for_page(image, "_", html.escape(alt)).replace("<svg ", start_tag, 1)
    data = {"image/svg+xml": image, "text/plain": alt}
    return {"output_type": "display_data", "metadata": {}, "data": data}


def create_markdown_cell(text: str, attachments: dict[str, Any]) -> dict[str, Any]:
    cell = {"cell_type": "markdown", "source": text}
    return cell | {"attachments": attachments} if attachments else cell


def create_code_cell(
    source: str, outputs: list[dict[str, Any]], *, is_hidden: bool
) -> dict[str, Any]:
    metadata = {"jupyter": {"source_hidden": True}} if is_hidden else {}
    return {"cell_type": "code", "source": source, "outputs": list(outputs), "metadata": metadata}


def create_notebook(cells: list[dict[str, Any]]) -> dict[str, Any]:
    metadata = {
        "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
        "language_info": {"name": "python"},
    }
    cells = [{"id": f"cell-{index}", "metadata": {}} | cell for index, cell in enumerate(cells)]
    for count, cell in enumerate((cell for cell in cells if cell["cell_type"] == "code"), 1):
        cell["execution_count"] = count
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}
