"""Fonts, and text shaped into glyphs. Lengths here are in ems, with y downwards."""

import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import Literal, NamedTuple

import uharfbuzz

from treepress.drawing.paths import Path, Pen

Face = Literal["title", "bold", "regular"]

# Text is set in the first font of its face that has all of its letters.
FACES: dict[Face, tuple[str, ...]] = {
    "title": ("Grandstander_800ExtraBold", "Andika-Bold", "PlaypenSans_400Regular"),
    "bold": ("Andika-Bold", "PlaypenSans_400Regular"),
    "regular": ("Andika-Regular", "PlaypenSans_400Regular"),
}
SEARCHABLE = {"liga": False, "dlig": False, "calt": False}  # one glyph a letter
MISSING_GLYPH = 0


class Glyph(NamedTuple):
    id: int
    letters: str  # empty for all but the first glyph of a cluster
    advance: float
    right: float
    down: float


@dataclass(frozen=True, slots=True, eq=False)
class Run:
    font: "Font"
    text: str
    glyphs: tuple[Glyph, ...]
    width: float


class Font:
    def __init__(self, name: str, data: bytes) -> None:
        self.name, self.data = name, data
        face = uharfbuzz.Face(uharfbuzz.Blob(self.data))
        self.units_per_em: int = face.upem
        self._font = uharfbuzz.Font(face)
        self.shape = cache(self._shape)
        self.outline = cache(self._outline)

    def lacks(self, text: str) -> list[str]:
        """The letters of the text that would print as boxes or blanks."""
        lacking = (
            glyph.letters
            for word in text.split()
            for glyph in self.shape(word).glyphs
            if glyph.id == MISSING_GLYPH or _has_control(glyph.letters)
        )
        return list(dict.fromkeys(lacking))

    @property
    def cap_height(self) -> float:
        extents = self._font.get_glyph_extents(self.shape("H").glyphs[0].id)
        return float(extents.y_bearing / self.units_per_em)

    def _shape(self, text: str) -> Run:
        if not text:
            return Run(self, text, (), 0)
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(letter) for letter in text])
        buffer.guess_segment_properties()
        buffer.language = "und"  # or the machine's locale would choose glyphs
        buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        uharfbuzz.shape(self._font, buffer, SEARCHABLE)
        infos, em = buffer.glyph_infos, self.units_per_em
        starts = sorted({info.cluster for info in infos} | {len(text)})
        letters = {start: text[start:end] for start, end in pairwise(starts)}
        glyphs = tuple(
            Glyph(
                info.codepoint,
                letters.pop(info.cluster, ""),
                place.x_advance / em,
                place.x_offset / em,
                -place.y_offset / em,
            )
            for info, place in zip(infos, buffer.glyph_positions, strict=True)
        )
        return Run(self, text, glyphs, sum(glyph.advance for glyph in glyphs))

    def _outline(self, glyph_id: int) -> Path:
        """In whole font units, y upwards, as the font has it."""
        pen = Pen()
        self._font.draw_glyph_with_pen(glyph_id, pen)
        return tuple((verb, tuple(map(round, numbers))) for verb, numbers in pen.path)


@cache
def bundled(name: str) -> Font:
    return Font(name, (files("treepress.fonts") / f"{name}.ttf").read_bytes())


class Faces:
    """A run's fonts."""

    def __init__(self) -> None:
        self.font_for = cache(self._font_for)

    def _font_for(self, text: str, face: Face | Font) -> Font:
        """The face's first font that can set the text, or else the one that comes nearest."""
        if isinstance(face, Font):
            return face
        for name in FACES[face]:
            if not bundled(name).lacks(text):
                return bundled(name)
        return min(map(bundled, FACES[face]), key=lambda font: len(font.lacks(text)))


def describe(letters: str) -> str:
    """Names characters without printing one that a terminal would act on."""
    shown = f'"{letters}" ' if letters.isprintable() and letters else ""
    return f"{shown}({' '.join(f'U+{ord(letter):04X}' for letter in letters)})"


def _has_control(letters: str) -> bool:
    return any(unicodedata.category(letter) == "Cc" for letter in letters)
