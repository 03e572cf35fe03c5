"""Translate figure labels, comments and printed lines. This file also runs in the browser."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field

# A number, or the field of an explorer's label that stands for one.
NUMBER = re.compile(
    r"\{[A-Za-z]\w*(?::[^{}]*)?\}|(?<![A-Za-z])\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?%?"
)
WORD = re.compile(r"[A-Za-z]{2}")


def measure_display_width(text: str) -> int:
    """Return the width of `text` in columns. An East Asian wide character takes two."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)


@dataclass
class Translator:
    """Looks a text up with `{}` in place of each number, then puts the numbers back."""

    catalogue: dict[str, str]
    used: dict[str, str | None] = field(default_factory=dict)
    file: str = "the catalogue"

    def __call__(self, text: str) -> str:
        key = "{}".join(re.sub(r"[{}]", r"\g<0>\g<0>", part) for part in NUMBER.split(text))
        if not WORD.search(key) or text.startswith("$"):
            return text
        template = self.used[key] = self.catalogue.get(key)
        if template is None:
            return text
        numbers = NUMBER.findall(text)
        with suppress(IndexError, KeyError, ValueError):
            translated = template.format(*numbers)
            if all(number in translated for number in numbers):
                return translated
        raise ValueError(f"in {self.file}, the placeholders of {template!r} do not fit {key!r}")


def gloss(printed: str, translate: Callable[[str], str]) -> str:
    """Return the translation of each line of `printed` that has one."""
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    return "\n".join(translation for line in lines if (translation := translate(line)) != line)
