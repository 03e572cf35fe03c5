"""Read measurements and their classes from a CSV file."""

import csv
import io
import re
import unicodedata
from pathlib import Path

import numpy as np

DELIMITERS = ",;\t|"
HEADER_SEARCH_LINES = 50  # a title and notes may come before the header
MISSING = {"", "na", "n/a", "#n/a", "nan", "null"}
# NFKC would also turn a superscript into a digit, so map only these.
FULL_WIDTH = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)}
MINUS_SIGN = {0x2212: "-"}
ZERO_WIDTH = dict.fromkeys([0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])
TO_ASCII = FULL_WIDTH | MINUS_SIGN | ZERO_WIDTH
SWAP_MARKS = str.maketrans(".,", ",.")
INTEGER = r"\d+|[1-9]\d{0,2}(,\d{3})+|[1-9]\d{0,2}([ ']\d{3})+"
NUMBER = rf"[-+]?(({INTEGER})(\.\d*)?|\.\d+)([eE](-\d+|\+?\d\d?))?"
# Case distinguishes codes and genotypes, such as Rh and AaBb, but not words.
CASE_SENSITIVE_CODE = r".{1,2}|((.)\2+)+"
SUMMARY_LABEL = r"(grand |sub)?totals?:?|sum|\u5408\u8ba1|\u603b\u8ba1"


def normalize_text(text: str) -> str:
    """One spelling for all texts that look the same."""
    composed = unicodedata.normalize("NFC", text.translate(TO_ASCII))
    return " ".join(composed.split())


def find_columns(header: list[str], name: str) -> list[int]:
    """The indices of the columns with this name; an exact match wins."""
    exact = [i for i, cell in enumerate(header) if cell == name]
    folded = name.casefold()
    return exact or [i for i, c in enumerate(header) if c.casefold() == folded]


def find_header(
    lines: list[str], names: list[str], delimiters: str
) -> tuple[int, str]:
    """The index of the line that has all the names, and its delimiter."""
    closest, absent = [normalize_text(lines[0])], names
    for index in range(min(len(lines), HEADER_SEARCH_LINES)):
        for delimiter in delimiters:
            reader = csv.reader(
                lines[index:HEADER_SEARCH_LINES],
                delimiter=delimiter,
                skipinitialspace=True,
            )
            cells = [normalize_text(cell) for cell in next(reader)]
            unmatched = [n for n in names if not find_columns(cells, n)]
            if not unmatched:
                return index, delimiter
            if len(unmatched) < len(absent):
                closest, absent = cells, unmatched
    raise ValueError(
        f"no column is named {absent[0]!r}: the closest header is {closest}, "
        f"with delimiter one of {list(delimiters)}"
    )


def read_rows(
    lines: list[str], start: int, delimiter: str
) -> dict[int, list[str]]:
    """The rows from index start that are not blank, by line number."""
    reader = csv.reader(
        lines[start:], delimiter=delimiter, skipinitialspace=True, strict=True
    )
    rows, line = {}, start + 1
    try:
        for row in reader:
            cells = [normalize_text(cell) for cell in row]
            if any(cells):
                rows[line] = cells
            line = start + reader.line_num + 1
    except csv.Error as error:
        raise ValueError(f"line {line}: check the quotes: {error}") from None
    return rows


def validate_widths(header: list[str], rows: dict[int, list[str]]) -> None:
    """Refuse a row whose cells do not line up with the header's."""
    if not rows:
        raise ValueError("no rows below the column names")
    # Some programs end every row with a delimiter, but not the header.
    padded = all(row[len(header) :] == [""] for row in rows.values())
    for line, row in rows.items():
        if len(row) != len(header) and not padded:
            raise ValueError(
                f"line {line} has {len(row)} cells, expected {len(header)}"
            )


def parse_number(cell: str, decimal_marks: str) -> float:
    """The cell's value, if the possible decimal marks allow only one."""
    if cell.lower() in MISSING:
        return np.nan
    values = set()
    for mark in decimal_marks:
        with_point = cell.translate(SWAP_MARKS) if mark == "," else cell
        if re.fullmatch(NUMBER, with_point):
            values.add(float(re.sub("[, ']", "", with_point)))
    if not values:
        marks = " or ".join(map(repr, decimal_marks))
        raise ValueError(f"{cell!r} is not a number with decimal={marks}")
    if len(values) > 1:
        raise ValueError(
            f"{cell!r} is ambiguous ({min(values):g} or {max(values):g}): "
            "set decimal='.' or decimal=','"
        )
    return values.pop()


def parse_column(name: str, cells: dict[int, str], marks: str) -> list[float]:
    """A column's numbers, from its cells by line number."""
    numbers = []
    for line, cell in cells.items():
        try:
            numbers.append(parse_number(cell, marks))
        except ValueError as error:
            raise ValueError(f"line {line}, column {name}: {error}") from None
    return numbers


def validate_classes(cells: dict[int, str]) -> None:
    """Refuse a row of totals, and two spellings such as "Cat" and "cat"."""
    spellings: dict[str, str] = {}
    for line, cell in cells.items():
        word = cell.casefold().rstrip(".")
        if re.fullmatch(SUMMARY_LABEL, word):
            raise ValueError(
                f"line {line}: {cell!r} marks a row of totals, not a sample: "
                "delete the row, or rename the class"
            )
        is_code = re.fullmatch(CASE_SENSITIVE_CODE, word)
        first = spellings.setdefault(word, cell)
        if cell != first and not is_code:
            raise ValueError(
                f"line {line}: write {cell!r} as {first!r}, "
                "or rename it if it is another class"
            )


def parse_table(
    text: str, names: list[str], delimiter: str | None, decimal: str | None
) -> tuple[np.ndarray, np.ndarray]:
    """The measurements and the classes; names[0] is the class column."""
    if not text.strip():
        raise ValueError("the file is empty")
    # The csv module allows no space between a closing quote and a delimiter.
    lines = list(io.StringIO(re.sub(r'" +(?=[,;\t|\n]|$)', '"', text)))
    start, delimiter = find_header(lines, names, delimiter or DELIMITERS)
    rows = read_rows(lines, start, delimiter)
    header = rows.pop(start + 1)
    validate_widths(header, rows)

    columns = []
    for name in names:
        index, *duplicates = find_columns(header, name)
        if duplicates:
            count = 1 + len(duplicates)
            raise ValueError(f"{count} columns are named {name!r}, expected 1")
        columns.append({line: row[index] for line, row in rows.items()})
    classes, *measurements = columns
    validate_classes(classes)

    # Where commas only separate the columns, the decimal mark is a point.
    has_comma = any("," in c for cells in measurements for c in cells.values())
    possible_marks = "." if delimiter == "," and not has_comma else ".,"
    table = [
        parse_column(name, cells, decimal or possible_marks)
        for name, cells in zip(names[1:], measurements, strict=True)
    ]
    return np.column_stack(table), np.array(list(classes.values()))


def read_labelled_csv(
    path: str,
    label: str,
    features: list[str],
    delimiter: str | None = None,
    decimal: str | None = None,
    encoding: str = "utf-8",
) -> tuple[np.ndarray, np.ndarray]:
    """The measurements, one row a sample, and the class of each.

    Parameters
    ----------
    path : str
        The file. Blank rows, and any lines above the header, are skipped.
    label : str
        The name of the column of classes, in upper or lower case.
    features : list of str
        The names of the columns of numbers, in upper or lower case.
    delimiter : str, optional
        The character between columns. By default, the comma, semicolon,
        tab or bar that separates these names in the header.
    decimal : {".", ","}, optional
        The decimal mark. Without it, a number that the two marks would
        read differently is an error.
    encoding : str, default "utf-8"
        The file's text encoding.

    Returns
    -------
    table : ndarray of shape (samples, features)
        The measurements, with NaN for each that is missing.
    classes : ndarray of shape (samples,)
        Each sample's class, which is "" if its cell is empty.

    Raises
    ------
    ValueError
        If a column is absent, or a cell could be misread.
    """
    if decimal not in (None, ".", ","):
        raise ValueError(f"decimal must be '.', ',' or None, not {decimal!r}")
    if delimiter is not None and len(delimiter) != 1:
        raise ValueError(f"delimiter must be one character, not {delimiter!r}")
    if isinstance(features, str) or len(features) == 0:
        raise ValueError(f"features must be a list of names, not {features!r}")
    names = [normalize_text(name) for name in [label, *features]]
    try:
        text = Path(path).read_text(encoding).removeprefix("\ufeff")
        return parse_table(text, names, delimiter, decimal)
    except (UnicodeError, LookupError) as error:
        raise ValueError(f"{path}: check {encoding=}: {error}") from None
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
