"""Turn TeX into MathML that can break into lines."""

import functools
import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element, fromstring, tostring

from math_core import LatexError, LatexToMathML

from bayes_site.errors import BuildError

# math-core has no command for a class, so each role borrows a colour that stands for one.
ROLES = {"prior": 1, "likelihood": 2, "posterior": 3, "wrong": 4}
RELATIONS = set("=≈∝≤≥<>⟹⟺⇒")
DISPLAY_STYLE = ' displaystyle="true"'
MAX_UNBROKEN_LENGTH = 24  # characters of an inline formula
# Each browser sets an accent at a height of its own, unless it comes in a box that fits its ink.
ACCENT = re.compile(r'<mo stretchy="false">[ˆ¯˜˙]</mo>(?=</mover>)')
BOXED_ACCENT = (
    r'<mpadded height="0.22em" depth="0" lspace="0.07em" voffset="-0.45em">\g<0></mpadded>'
)

_converter = LatexToMathML(
    macros={role: rf"{{\color[RGB]{{{red},0,0}}#1}}" for role, red in ROLES.items()},
    fancy_error=False,
)


def _split_clauses(formula: Element) -> list[list[list[Element]]]:
    """Split after wide spaces, then before relations: browsers never break a formula."""
    clauses: list[list[list[Element]]] = [[[]]]
    for child in formula:
        if child.tag == "mo" and child.text in RELATIONS and clauses[-1][-1]:
            clauses[-1].append([])
        if child.tag == "mspace" and child.get("width") in ("1em", "2em"):
            clauses.append([[]])
        else:
            clauses[-1][-1].append(child)
    return clauses


def _serialize_math(parts: Iterable[Element], attributes: str = "") -> str:
    content = "".join(tostring(part, "unicode", method="html") for part in parts)
    return f"<math{attributes}>{content}</math>"


@functools.lru_cache(maxsize=8192)
def convert_tex(tex: str, *, display: bool) -> str:
    if re.search(r"(?<!\\)%", tex):
        raise BuildError(r"a bare % would hide the rest of this formula: write \%")
    try:
        markup = _converter.convert_with_local_state(tex, displaystyle=display)
    except LatexError as error:
        raise BuildError(f"bad TeX: {str(error).partition(': ')[2]}") from None
    markup = ACCENT.sub(BOXED_ACCENT, markup.replace("&ApplyFunction;", "\u2061"))
    for role, red in ROLES.items():
        markup = markup.replace(f'style="color:#{red:02x}0000;"', f'class="{role}"')
    formula = fromstring(markup)
    if display:
        return "".join(
            f"<span>{''.join(_serialize_math(piece, DISPLAY_STYLE) for piece in clause)}</span>"
            for clause in _split_clauses(formula)
        )
    if len("".join(formula.itertext())) <= MAX_UNBROKEN_LENGTH:
        return _serialize_math(formula)
    return " ".join("".join(map(_serialize_math, clause)) for clause in _split_clauses(formula))
