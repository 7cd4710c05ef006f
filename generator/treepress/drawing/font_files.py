"""What a font file holds, and whether we can print with it."""

from typing import Any, NamedTuple

import uharfbuzz

from treepress.drawing.fonts import NORMAL_WIDTH, Font

OUTLINES = {"glyf", "CFF ", "CFF2"}
NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp"}
MOST_FACES = 256  # in a collection; a damaged one may claim millions
# The licence bits, fsType in the OS/2 table. Of the first three, the most generous holds.
FS_TYPE = slice(8, 10)
RESTRICTED, PRINTABLE, EDITABLE, NO_SUBSETS, BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200
ASK_THE_MAKER = "Ask its maker for a version that may be embedded, or use another font."


class Flaw(NamedTuple):
    problem: str
    remedy: str


def faces_in(blob: Any) -> list[Any]:
    """Several in a collection, and none in what is not a font."""
    count = min(uharfbuzz.Face(blob).count, MOST_FACES)
    return [uharfbuzz.Face(blob, index) for index in range(count)]


def flaw(face: Any) -> Flaw | None:
    tables = set(face.table_tags)
    if not tables >= NEEDED or not face.glyph_count:
        return Flaw("the font is damaged", "Get a fresh copy of it.")
    if not tables & OUTLINES:
        return Flaw("the font has pictures of its letters, not outlines", "Use another font.")
    bits = int.from_bytes(face.reference_table("OS/2").data[FS_TYPE])
    if bits & (RESTRICTED | PRINTABLE | EDITABLE) == RESTRICTED or bits & BITMAPS_ONLY:
        return Flaw("its licence bits forbid embedding it in a PDF", ASK_THE_MAKER)
    if bits & NO_SUBSETS:
        return Flaw("its licence bits forbid embedding only the letters used", ASK_THE_MAKER)
    return None


def misfit(font: Font) -> tuple[bool, float, float]:
    """How far the font is from upright, from the weight asked of it and from normal width."""
    style, tags = font.harfbuzz.get_style_value, uharfbuzz.StyleTag
    return (
        bool(style(tags.ITALIC) or style(tags.SLANT_ANGLE)),
        abs(style(tags.WEIGHT) - font.weight),
        abs(style(tags.WIDTH) - NORMAL_WIDTH),
    )
