"""Print the book, and give its PDF page numbers, bookmarks and searchable text."""

import io
import re
import unicodedata
from typing import Any, NamedTuple
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from pypdf import PdfReader, PdfWriter
from pypdf.generic import Fit

from bayes_site.errors import BuildError
from bayes_site.output import chromium

MAX_PRINT_COUNT = 4
RADICAL_CODE = re.compile(rb"(?<=> <)(2E[89A-F].|2F..|3B35)(?=>\n)")
# Radicals that share a glyph with a character, and that Unicode does not normalise to it.
RADICAL_TO_CHARACTER = str.maketrans(
    "⺦⺅⺉⻧⺐⺒⺓⺕⺖⼾⺘⺙⺠⺡⺣⺨⺭⺰⺺㬵⺾⻂⻅⻆⻈⻉⻋⻌⻐⻓⻔⻖⻘⻙⻚⻛⻜⻝⻠⻢⻣⻤⻥⻦⻨⻩⻪⻬⻮⻰",
    "丬亻刂卤尢巳幺彐忄户扌攵民氵灬犭礻纟肀胶艹衤见角讠贝车辶钅长门阝青韦页风飞食饣马骨鬼鱼鸟麦黄黾齐齿龙",
)


class AnchorPosition(NamedTuple):
    page_number: int  # from 1
    top: Any


def _add_bookmarks(
    pdf: PdfWriter, contents: Tag, positions: dict[str, AnchorPosition], parent: Any = None
) -> None:
    for entry in contents("li", recursive=False):
        link = entry("a")[0]
        position = positions[str(link["href"]).removeprefix("#")]
        bookmark = pdf.add_outline_item(
            title=" ".join(link.text.split()),
            page_number=position.page_number - 1,
            parent=parent,
            fit=Fit.xyz(0, position.top),
            is_open=not parent,
        )
        if entry.ol:
            _add_bookmarks(pdf, entry.ol, positions, bookmark)


def _replace_radicals(pdf: PdfWriter) -> None:
    """Chromium maps the glyph for 一 to the radical ⼀, which a search for 一 would miss."""

    def replace_code(code: re.Match[bytes]) -> bytes:
        character = chr(int(code[0], 16)).translate(RADICAL_TO_CHARACTER)
        return b"%04X" % ord(unicodedata.normalize("NFKC", character))

    pages: list[Any] = list(pdf.pages)
    fonts = {font for page in pages for font in page["/Resources"].get("/Font", {}).values()}
    for table in (font["/ToUnicode"] for font in fonts if "/ToUnicode" in font):
        table.set_data(RADICAL_CODE.sub(replace_code, table.get_data()))


def _print_with_page_numbers(
    html: str, executable: str
) -> tuple[PdfReader, dict[str, AnchorPosition]]:
    """Print to learn each anchor's page, then with those numbers, until they stop changing."""
    page_numbers: dict[str, int] = {}
    for _ in range(MAX_PRINT_COUNT):
        rules = "".join(
            f'[href="#{anchor}"]{{--page:"{number}"}}' for anchor, number in page_numbers.items()
        )
        content = chromium.print_to_pdf(
            html.replace("</style>", rules + "</style>", 1), executable
        )
        pdf = PdfReader(io.BytesIO(content))
        positions = {
            unquote(name[1:]): AnchorPosition(
                (pdf.get_destination_page_number(destination) or 0) + 1, destination.top
            )
            for name, destination in pdf.named_destinations.items()
        }
        printed_numbers = {anchor: position.page_number for anchor, position in positions.items()}
        if printed_numbers == page_numbers:
            return pdf, positions
        page_numbers = printed_numbers
    raise BuildError("the book's page numbers keep changing: each needs a fixed width in book.css")


def create_pdf(html: str, title: str, executable: str) -> bytes:
    """Print the book's `html` with the Chromium at `executable`."""
    printed, positions = _print_with_page_numbers(html, executable)
    if "\0" in printed.pages[0].extract_text():
        raise BuildError(
            "the book would show empty boxes: install a font such as Noto Sans CJK SC"
        )
    pdf = PdfWriter(clone_from=printed)
    contents = BeautifulSoup(html.partition("</nav>")[0], "html.parser")("ol")[0]
    _add_bookmarks(pdf, contents, positions)
    _replace_radicals(pdf)
    pdf.metadata = {"/Title": title}  # this also removes the date
    pdf.page_mode = "/UseOutlines"
    output = io.BytesIO()
    pdf.write(output)
    return output.getvalue()
