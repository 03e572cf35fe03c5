"""Parse code that was typed on a phone or with a Chinese input method."""

import ast
import re
import unicodedata

ASCII_PUNCTUATION = str.maketrans("‘’“”−–×÷。\u200b\ufeff", "''\"\"--*/.  ")


def _replace_invalid_character(source: str, error: SyntaxError) -> str:
    """Replace the character that `error` names, on its line, if it has an ASCII equivalent."""
    if not (match := re.search(r"U\+(\w+)", error.msg)):
        return source
    character = chr(int(match[1], 16))
    replacement = unicodedata.normalize("NFKC", character.translate(ASCII_PUNCTUATION))
    # A superscript normalizes to a digit, which would turn 2² into 22.
    if not replacement.isascii() or (replacement.isdigit() and not character.isdecimal()):
        return source
    lines = source.split("\n")
    index = (error.lineno or 1) - 1
    line = lines[index].replace(character, replacement)
    lines[index] = line.replace("’", "'").replace("”", '"')
    return "\n".join(lines)


def parse_source(source: str, filename: str) -> ast.Module:
    """Parse `source`, replacing characters such as “ and （ only where they are syntax errors."""
    while True:
        try:
            return ast.parse(source, filename)
        except SyntaxError as error:
            corrected_source = _replace_invalid_character(source, error)
            if corrected_source == source:
                raise
            source = corrected_source
