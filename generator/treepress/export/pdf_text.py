"""Shaped runs as PDF text. A glyph's code is its id, so the same operators suit every file."""

import hashlib
import re
import struct
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from operator import attrgetter
from string import ascii_uppercase
from typing import NamedTuple

from treepress.drawing.fonts import ALPHABETS, MISSING_GLYPH, Font, Glyph, Run
from treepress.drawing.scene import Text
from treepress.export.font_subsets import truetype_subset
from treepress.export.notation import matrix, numbers, pdf_string
from treepress.export.pdf_file import PdfFile, deflate, stream
from treepress.export.pdf_paint import path_operators

TEXT_UNITS = 1000  # to the em
LEAST_STEP = 0.05  # text units
CODES = 0x10000  # in one font of a PDF
SUBSET_TAG_LENGTH = 6
LONGEST_NAME = 100
SYMBOLIC = 4  # a descriptor's flag for a font with an encoding of its own
CMAP_BLOCK = 100  # the most that a CMap may list at a time
TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <FFFF> endcodespacerange
{}
endcmap CMapName currentdict /CMap defineresource pop end end"""


class _Code(NamedTuple):
    """What a file holds for one code."""

    key: str  # of its font, among the file's resources
    number: int
    font: Font
    glyph_id: int
    meaning: str  # what search finds


class _Shown(NamedTuple):
    """How a glyph is shown. Steps are leftwards, in text units."""

    code: _Code
    look: tuple[str, float]  # its font's key, and how far down it stands
    digits: str
    step_before: float
    step_after: float
    is_plain: bool  # whether search finds what the glyph stands for


class Typeface:
    """One font, for all the files of a run."""

    def __init__(self, font: Font) -> None:
        self._font = font
        self._key = f"F{zlib.crc32(font.identity):08x}"
        self._shown, self._spelt = cache(self._show), cache(self._spell)
        self._setting = lru_cache(2048)(self._set)
        self._characters, self._program = cache(_characters), cache(_program)

    def operators(self, text: Text) -> str:
        if self.needs_spelling(text.run):
            return f"{_outlines(text)} q 3 Tr {' '.join(self._spelling(text))} Q"
        before, after = self._setting(text.run, text.em)
        return f"{before}{numbers(text.start)}{after}"

    def _set(self, run: Run, em: float) -> tuple[str, str]:
        """The operators before and after its place."""
        glyphs = list(map(self._shown, run.glyphs))
        shown, ahead = [" Tm"], 0.0
        for (key, down), alike in groupby(glyphs, attrgetter("look")):
            parts = []
            for _, _, digits, before, after, _ in alike:
                step, ahead = ahead + before, after
                parts.append(_stepped(step, digits))
            array = f"/{key} {numbers([em])} Tf [<{''.join(parts)}>] TJ".replace("<>", "")
            shown.append(f"{numbers([-down * em])} Ts {array} 0 Ts" if down else array)
        start, end = "BT 1 0 0 -1 ", " ".join([*shown, "ET"])
        if all(glyph.is_plain for glyph in glyphs):
            return start, end
        # Search would find other letters, or spaces round an accent.
        return f"/Span <</ActualText {pdf_string(run.text)}>> BDC {start}", f"{end} EMC"

    def embed(self, file: PdfFile, runs: Iterable[Run]) -> str:
        """Stores as much as the runs need, and returns entries for the file's table of fonts."""
        glyphs, letters = set[Glyph](), set[str]()
        for run in runs:
            if self.needs_spelling(run):
                letters.update(run.text)
            else:
                glyphs.update(run.glyphs)
        codes = [self._shown(glyph).code for glyph in sorted(glyphs)]
        fonts: dict[str, dict[int, _Code]] = defaultdict(dict)
        for code in (*codes, *map(self._spelt, sorted(letters))):
            fonts[code.key][code.number] = code
        return "".join(f"/{key} {self._store(file, [*fonts[key].values()])}" for key in fonts)

    def needs_spelling(self, run: Run) -> bool:
        """Readers garble ActualText in joined or backward scripts, each reader in its own way."""
        return run.backwards or not (
            run.script in ALPHABETS or all(self._shown(glyph).is_plain for glyph in run.glyphs)
        )

    def _spelling(self, text: Text) -> Iterator[str]:
        """Unseen letters, in the order read and spread evenly over the drawn ones, as in a scan."""
        run = text.run
        pitch = run.width * text.em / len(run.text)
        for index, code in enumerate(map(self._spelt, run.text)):
            start = text.start.moved(
                pitch * (len(run.text) - 1 - index if run.backwards else index)
            )
            stretch = pitch * TEXT_UNITS / (text.em * _width(code) or 1) or 1
            place = numbers([stretch, 0, 0, -1, *start])
            yield f"BT /{code.key} {numbers([text.em])} Tf {place} Tm <{code.number:04x}> Tj ET"

    def _spell(self, letter: str) -> _Code:
        """Its code is its place in Unicode. Its glyph is never seen, so any with ink will do."""
        font = self._font
        advance, ids = font.harfbuzz.get_glyph_h_advance, range(1, font.face.glyph_count)
        glyph_id = next((n for n in ids if advance(n) and font.ink(n)), MISSING_GLYPH)
        plane, number = divmod(ord(letter), CODES)
        return _Code(f"{self._key}u{plane}", number, font, glyph_id, _searchable(letter))

    def _show(self, glyph: Glyph) -> _Shown:
        font, glyph_id = self._font, glyph.id
        character = self._characters(font).get(glyph_id)
        meaning = _searchable(character or glyph.letters)
        code = _Code(self._key, glyph_id, font, glyph_id, meaning)
        is_plain = bool(character and glyph.advance and meaning == _searchable(glyph.letters))
        after = _width(code) + (glyph.right - glyph.advance) * TEXT_UNITS
        look, before = (code.key, glyph.down), -glyph.right * TEXT_UNITS
        return _Shown(code, look, f"{glyph_id:04x}", before, after, is_plain)

    def _store(self, file: PdfFile, codes: Sequence[_Code]) -> str:
        pairs = tuple((code.number, code.glyph_id) for code in codes)
        name, metrics, program, places = self._program(codes[0].font, pairs)
        descriptor = f"<</Type/FontDescriptor/FontName/{name}{metrics}"
        widths = "".join(f"{code.number}[{numbers([_width(code)])}]" for code in codes)
        descendant = file.add(
            f"<</Type/Font/Subtype/CIDFontType2/BaseFont/{name}/CIDToGIDMap {file.add(places)}"
            f"/W[{widths}]/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>"
            f"/FontDescriptor {file.add(f'{descriptor}/FontFile2 {file.add(program)}>>')}>>"
        )
        return file.add(
            f"<</Type/Font/Subtype/Type0/BaseFont/{name}/Encoding/Identity-H"
            f"/DescendantFonts[{descendant}]/ToUnicode {file.add(_to_unicode(codes))}>>"
        )


@lru_cache(4096)
def _stepped(step: float, digits: str) -> str:
    return f">{numbers([step], 1)}<{digits}" if abs(step) > LEAST_STEP else digits


def _outlines(text: Text) -> str:
    return " ".join([f"q {matrix(at)} cm {path_operators(path)} f Q" for path, at in text.outlines])


def _characters(font: Font) -> dict[int, str]:
    """The ordinary character of each glyph: the ideograph, say, and not the radical like it."""
    characters = sorted(map(chr, font.face.unicodes), key=_rarity, reverse=True)
    return {font.harfbuzz.get_nominal_glyph(ord(each)): each for each in characters}


def _rarity(character: str) -> tuple[bool, str]:
    return character < " " or not unicodedata.is_normalized("NFKC", character), character


def _searchable(letters: str) -> str:
    if letters.isspace():
        return " "
    return letters if letters and min(letters) > " " else "\N{REPLACEMENT CHARACTER}"


def _width(code: _Code) -> float:
    advance = code.font.harfbuzz.get_glyph_h_advance(code.glyph_id)
    return float(advance * TEXT_UNITS / code.font.units_per_em)


def _program(font: Font, pairs: Sequence[tuple[int, int]]) -> tuple[str, str, bytes, bytes]:
    """For these codes and glyphs: a name, a descriptor's measures, the font, and its places."""
    ids = {glyph_id for _, glyph_id in pairs}
    program, renumbered = truetype_subset(font, ids)
    places = [0] * (max(pairs)[0] + 1)
    for number, glyph_id in pairs:
        places[number] = renumbered[glyph_id]
    digest = hashlib.sha256(b"%a" % (pairs,) + program).digest()[:SUBSET_TAG_LENGTH]
    tag = "".join(ascii_uppercase[byte % len(ascii_uppercase)] for byte in digest)
    return (
        f"{tag}+{re.sub('[^A-Za-z0-9]+', '-', font.name)[:LONGEST_NAME]}",
        _metrics(font, ids),
        stream(deflate(program), f"/Length1 {len(program)}"),
        stream(deflate(struct.pack(f">{len(places)}H", *places))),
    )


def _metrics(font: Font, ids: Iterable[int]) -> str:
    corners = [(0, 0), *(corner for ink in map(font.ink, ids) if ink for corner in ink.corners)]
    xs, ys = [x * TEXT_UNITS for x, _ in corners], [-y * TEXT_UNITS for _, y in corners]
    return (
        f"/Flags {SYMBOLIC}/FontBBox[{numbers([min(xs), min(ys), max(xs), max(ys)], 1)}]"
        f"/Ascent {round(max(ys))}/Descent {round(min(ys))}/ItalicAngle 0/StemV 100"
        f"/CapHeight {round(font.cap_height * TEXT_UNITS)}"
    )


def _to_unicode(codes: Sequence[_Code]) -> bytes:
    pairs = [f"<{code.number:04x}> <{code.meaning.encode('utf-16-be').hex()}>" for code in codes]
    blocks = [pairs[start : start + CMAP_BLOCK] for start in range(0, len(pairs), CMAP_BLOCK)]
    lists = ("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks)
    return stream(deflate(TO_UNICODE.format("\n".join(lists)).encode()))
