"""What a font file holds, and whether we can print with it."""

from collections.abc import Iterable
from typing import Any

import uharfbuzz

from treepress.drawing.fonts import NORMAL_WIDTH, Font
from treepress.faults import Fault

OUTLINES = {"glyf", "CFF ", "CFF2"}
NEEDED = {"cmap", "head", "hhea", "hmtx", "maxp"}
MOST_FACES = 256  # in a collection; a damaged one may claim millions
# The licence bits, fsType in the OS/2 table. Of the first three, the most generous holds.
FS_TYPE = slice(8, 10)
RESTRICTED, PRINTABLE, EDITABLE, NO_SUBSETS, BITMAPS_ONLY = 0x2, 0x4, 0x8, 0x100, 0x200
NOTICES = (0, 7, 13, 14)  # name records: the copyright, the trademark, the licence and its address
# In the same table: the bits of the code pages that say whose letter forms a font has.
CODE_PAGES, CODE_PAGE_OF = slice(78, 82), {"ja": 17, "zh-Hans": 18, "ko": 19, "zh-Hant": 20}
NAMED_FOR = {"ja": "JP", "zh-Hans": "SC", "ko": "KR", "zh-Hant": "TC"}  # Noto claims them all
ASK_THE_MAKER = "Ask its maker for a version that may be embedded, or use another font."


DAMAGED = Fault.at("", "the font is damaged", "Get a fresh copy of it.")
PICTURES = Fault.at(
    "",
    "the font has pictures of its letters, not outlines",
    "Use one that is no colour or bitmap font.",
)


def faces_in(blob: Any) -> list[Any]:
    """Several in a collection, and none in what is not a font."""
    count = min(uharfbuzz.Face(blob).count, MOST_FACES)
    return [uharfbuzz.Face(blob, index) for index in range(count)]


def flaw(face: Any) -> Fault | None:
    try:
        tables = set(face.table_tags)
        list(face.axis_infos), scripts_shaped(face)
    except UnicodeDecodeError:  # a garbled tag
        return DAMAGED
    if not tables >= NEEDED or not face.glyph_count:
        return DAMAGED
    if not tables & OUTLINES:
        return PICTURES
    bits = int.from_bytes(face.reference_table("OS/2").data[FS_TYPE])
    if bits & (RESTRICTED | PRINTABLE | EDITABLE) == RESTRICTED or bits & BITMAPS_ONLY:
        return Fault.at("", "its licence bits forbid embedding it in a PDF", ASK_THE_MAKER)
    if bits & NO_SUBSETS:
        return Fault.at(
            "", "its licence bits forbid embedding only the letters used", ASK_THE_MAKER
        )
    return None


def scripts_shaped(face: Any) -> set[str]:
    """OpenType's tags for the scripts that it has rules for."""
    return {tag for table in ("GSUB", "GPOS") for tag in face.get_table_script_tags(table)}


def cut_to(font: Font, letters: Iterable[str]) -> bytes:
    """A font file of just these letters, at the font's weight. Raises RuntimeError if damaged."""
    wanted = uharfbuzz.SubsetInput()
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.DOWNGRADE_CFF2
    wanted.unicode_set.update(map(ord, letters))
    wanted.name_id_set.update(NOTICES)
    for axis, value in font.axes.items():
        wanted.pin_axis_location(font.face, axis, value)
    return bytes(wanted.subset(font.face).blob.data)


def foreignness(font: Font) -> int:
    """0 for a font that is made for its language's letter forms, by code page and by name."""
    if font.language not in CODE_PAGE_OF:
        return 0
    pages = int.from_bytes(font.face.reference_table("OS/2").data[CODE_PAGES])
    has_page = pages >> CODE_PAGE_OF[font.language] & 1
    return 2 * (not has_page) + (NAMED_FOR[font.language] not in font.name.split())


def misfit(font: Font) -> tuple[bool, float, float]:
    """How far the font is from upright, from the weight asked of it and from normal width."""
    style, tags = font.harfbuzz.get_style_value, uharfbuzz.StyleTag
    return (
        bool(style(tags.ITALIC) or style(tags.SLANT_ANGLE)),
        abs(style(tags.WEIGHT) - font.weight),
        abs(style(tags.WIDTH) - NORMAL_WIDTH),
    )
