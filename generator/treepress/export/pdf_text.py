"""Shaped runs as PDF text. A glyph's code is its id, so the same operators suit every file."""

import hashlib
import re
import struct
import zlib
from collections.abc import Iterable
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from treepress.drawing.fonts import MISSING_GLYPH, Font, Glyph, Run
from treepress.drawing.scene import Text
from treepress.export.notation import numbers, pdf_string
from treepress.export.pdf_file import PdfFile, TrueType, stream

TEXT_UNITS = 1000  # to the em
CMAP_BLOCK = 100  # the most that a CMap may list at a time
TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


def embeddable(font: Font) -> TrueType:
    return TrueType(font.data)


class _Code(NamedTuple):
    """How a glyph is shown. Steps are leftwards, in text units."""

    digits: str
    step_before: float
    step_after: float
    meaning: str  # what search finds
    is_plain: bool  # whether that is what the glyph stands for


class Typeface:
    """One font, for all the files of a run."""

    def __init__(self, font: Font) -> None:
        self._file = embeddable(font)
        self._name = re.sub(r"[^\w-]", "", font.name, flags=re.ASCII)
        self.key = f"F{zlib.crc32(font.name.encode()):08x}"  # among a file's resources
        self._code, self._subset = cache(self._encode), cache(self._make_subset)

    def operators(self, text: Text) -> str:
        shown = [f"BT /{self.key} {numbers([text.em])} Tf 1 0 0 -1 {numbers(text.start)} Tm"]
        is_plain, ahead = True, 0.0
        for down, glyphs in groupby(text.run.glyphs, attrgetter("down")):
            parts = []
            for digits, before, after, _, plain in map(self._code, glyphs):
                step = ahead + before
                parts.append(f">{numbers([step], 1)}<{digits}" if abs(step) > 0.05 else digits)
                is_plain, ahead = is_plain and plain, after
            array = f"[<{''.join(parts)}>] TJ".replace("<>", "")
            shown.append(f"{numbers([-down * text.em])} Ts {array} 0 Ts" if down else array)
        body = " ".join([*shown, "ET"])
        if is_plain:
            return body
        # Search would find other letters, or spaces round an accent.
        return f"/Span <</ActualText {pdf_string(text.run.text)}>> BDC {body} EMC"

    def embed(self, file: PdfFile, runs: Iterable[Run]) -> str:
        """Stores as much of the font as the runs need, and returns a reference to it."""
        glyphs = {glyph for run in runs for glyph in run.glyphs if glyph.id != MISSING_GLYPH}
        meanings = {glyph.id: self._code(glyph).meaning for glyph in sorted(glyphs)}
        ids = tuple(meanings)
        tag = "".join(chr(ord("A") + byte % 26) for byte in hashlib.sha256(b"%a" % (ids,)).digest())
        name = f"/{tag[:6]}+{self._name}"
        program, places = map(file.add, self._subset(ids))
        descriptor = f"<</Type/FontDescriptor/FontName{name}{self._file.metrics}"
        widths = "".join(f"{id}[{numbers([self._file.width(id)])}]" for id in ids)
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont{name}/CIDToGIDMap {places}/W[{widths}]"
            "/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {file.add(f'{descriptor}/FontFile2 {program}>>')}>>"
        )
        return file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {file.add(_to_unicode(meanings))}>>"
        )

    def _encode(self, glyph: Glyph) -> _Code:
        characters = self._file.characters.get(glyph.id)
        meaning = chr(min(characters)) if characters else glyph.letters
        is_plain = meaning == glyph.letters or (meaning.isspace() and glyph.letters.isspace())
        if meaning.isspace():
            meaning = " "
        elif not (meaning and meaning.isprintable()):
            meaning, is_plain = "\N{REPLACEMENT CHARACTER}", False
        after = self._file.width(glyph.id) + (glyph.right - glyph.advance) * TEXT_UNITS
        is_plain = is_plain and bool(characters and glyph.advance)
        return _Code(f"{glyph.id:04x}", -glyph.right * TEXT_UNITS, after, meaning, is_plain)

    def _make_subset(self, ids: tuple[int, ...]) -> tuple[bytes, bytes]:
        """Two streams: the font program, and where each glyph now lies in it."""
        program, places = self._file.subset(ids), [0] * (max(ids, default=0) + 1)
        for place, glyph_id in enumerate(ids, start=1):
            places[glyph_id] = place
        return (
            stream(zlib.compress(program), f"/Length1 {len(program)}"),
            stream(zlib.compress(struct.pack(f">{len(places)}H", *places))),
        )


def _to_unicode(meanings: dict[int, str]) -> bytes:
    pairs = [f"<{id:04x}> <{text.encode('utf-16-be').hex()}>" for id, text in meanings.items()]
    blocks = [pairs[start : start + CMAP_BLOCK] for start in range(0, len(pairs), CMAP_BLOCK)]
    lists = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    return stream(zlib.compress(TO_UNICODE.format("\n".join(lists)).encode()))
