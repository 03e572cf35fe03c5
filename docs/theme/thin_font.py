"""Reduce the maths font that `make maths-font` has cut, and split it into two files.

STIX has 13 sizes of each bracket, which are much of its weight. Without a size, a browser takes
the next one up, and it builds the tallest from pieces.
"""

import re
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

COMMON_PATH = Path(__file__).parent / "assets/fonts/maths.woff2"
RARE_PATH = COMMON_PATH.with_name("maths-rare.woff2")
FONT_FACES_PATH = Path(__file__).parent / "partials/fonts.css"
UNITS_PER_EM = 500  # a point then moves by at most 0.001 em, and its coordinates compress better
KEPT_BRACKET_SIZES = (0, 1, 2, 4, 6)
# Only a page that uses one of these downloads the second file. None may be a character that
# stretches, because browsers stretch only those of the first font. Nor may it be a letter
# that formulas use in italics, because Chromium requests the file for the upright letter too.
RARE_CHARACTERS = "\"#$&'*?@IQUVYZ^`~ΓΔΣ∂∈∉∋∌∖∘∞∼∽≠≪≫⊂⊃⊆⊇⊥⋅⟹⟺𝐷𝐹𝐺𝐼𝑀𝑄𝑈𝑉𝑌𝑍𝑙𝑜𝛽𝛾𝛿𝜀𝜈𝜌𝜑𝜔𝜕𝜙"


def save_subset(font: TTFont, code_points: set[int], path: Path) -> None:
    subsetter = Subsetter(Options(layout_features=[], hinting=False))
    subsetter.populate(unicodes=code_points)
    subsetter.subset(font)
    scale_upem(font, UNITS_PER_EM)
    font.save(path)


rare_code_points = set(map(ord, RARE_CHARACTERS))
save_subset(TTFont(COMMON_PATH, recalcTimestamp=False), rare_code_points, RARE_PATH)
# The range must be exact: while the first file loads, a browser requests any file that may help.
unicode_range = ",".join(f"U+{code_point:X}" for code_point in sorted(rare_code_points))
font_faces = FONT_FACES_PATH.read_text(encoding="utf-8")
font_faces = re.sub(r"(?<=unicode-range: )[^;]*", unicode_range, font_faces)
FONT_FACES_PATH.write_text(font_faces, encoding="utf-8")

font = TTFont(COMMON_PATH, recalcTimestamp=False)
for bracket in font["MATH"].table.MathVariants.VertGlyphConstruction:
    if bracket.VariantCount == 13:
        sizes = bracket.MathGlyphVariantRecord
        bracket.MathGlyphVariantRecord = [sizes[index] for index in KEPT_BRACKET_SIZES]
        bracket.VariantCount = len(KEPT_BRACKET_SIZES)
save_subset(font, font.getBestCmap().keys() - rare_code_points, COMMON_PATH)
