"""Fonts, and text shaped into glyphs. Lengths here are in ems, with y downwards."""

import math
import unicodedata
from collections.abc import Sequence
from functools import cache, cached_property
from importlib.resources import files
from itertools import pairwise
from operator import attrgetter
from typing import Any, Literal, NamedTuple

import uharfbuzz
from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing.geometry import Box
from treepress.drawing.paths import Path, Pen

Face = Literal["title", "bold", "regular"]

# Our fonts for each face, in the order that they are tried.
FACES: dict[Face, tuple[str, ...]] = {
    "title": ("Grandstander_800ExtraBold", "Andika-Bold", "PlaypenSans_400Regular"),
    "bold": ("Andika-Bold", "PlaypenSans_400Regular"),
    "regular": ("Andika-Regular", "PlaypenSans_400Regular"),
}
WEIGHTS: dict[Face, int] = {"title": 800, "bold": 700, "regular": 400}
NORMAL_WIDTH = 100
ANY_LANGUAGE = "und"  # or the machine's locale would choose glyphs
SEARCHABLE = {"liga": False, "dlig": False, "calt": False}  # one glyph a letter
ALPHABETS = {"Latn", "Grek", "Cyrl", None}  # other scripts may need those features to be legible
MISSING_GLYPH = 0
VISIBLE = ("L", "N", "P", "S", "Co", "Cc")  # all but spaces, marks and signs that only steer
VIRAMA = 9  # marks of a higher combining class are accents, which must show
GLYPH_ID, POSITION = attrgetter("codepoint"), attrgetter("x_advance", "x_offset", "y_offset")


class Glyph(NamedTuple):
    id: int
    letters: str  # empty for all but the first glyph of a cluster
    advance: float
    right: float
    down: float


class Run(Struct, frozen=True, eq=False):
    font: "Font"
    text: str
    glyphs: tuple[Glyph, ...]  # from left to right
    width: float
    script: str | None = None
    backwards: bool = False  # read from right to left


class Font:
    """One font of a file. A variable one is held at the nearest that it has to `weight`.

    It remembers all that it has shaped, so it should last no longer than a run.
    """

    def __init__(self, face: Any, weight: int, language: str = ANY_LANGUAGE) -> None:
        self.face, self.weight, self.language = face, weight, language
        self.units_per_em: int = face.upem
        wanted = {"wght": weight, "wdth": NORMAL_WIDTH}
        self.axes: dict[str, float] = {
            axis.tag: min(
                max(wanted.get(axis.tag, axis.default_value), axis.min_value), axis.max_value
            )
            for axis in face.axis_infos
        }
        self.harfbuzz = uharfbuzz.Font(face)
        if self.axes:
            self.harfbuzz.set_variations(self.axes)
        self.shape, self.lacks = cache(self._shape), cache(self._lacks)
        self.outline, self.ink = cache(self._outline), cache(self._ink)
        self.spaced, self._glyph = cache(self._spaced), cache(self._make_glyph)
        # A user's font may call itself what one of ours does, or be a copy of it.
        self.identity = f"{self.name} {weight}".encode() + face.reference_table("head").data

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Font) and self.identity == other.identity

    def __hash__(self) -> int:
        return hash(self.identity)

    @cached_property
    def name(self) -> str:
        """As a font menu has it."""
        ids = uharfbuzz.OTNameIdPredefined
        family = self.face.get_name(ids.TYPOGRAPHIC_FAMILY) or self.face.get_name(ids.FONT_FAMILY)
        if "wght" in self.axes:
            return f"{family or 'Unnamed'} {self.axes['wght']:g}"
        return str(self.face.get_name(ids.FULL_NAME) or family or "Unnamed")

    @property
    def cap_height(self) -> float:
        capital = self.ink(self.shape("H").glyphs[0].id)
        return -capital.y if capital else 0

    def has(self, text: str) -> bool:
        return not self.lacks(text)

    def _lacks(self, text: str) -> list[str]:
        """The letters that would print as boxes or blanks. Only outlines print, never pictures."""
        clusters: list[tuple[str, list[int]]] = []
        for glyph in self.shape(text, has_right_to_left(text)).glyphs:
            if glyph.letters or not clusters:
                clusters.append((glyph.letters, []))
            clusters[-1][1].append(glyph.id)
        blank = [letters for letters, ids in clusters if not any(map(self.ink, ids))]
        return [letters for letters, ids in clusters if MISSING_GLYPH in ids] + [
            letters
            for letters in blank
            # A letter that shows when alone may be drawn by its neighbour's glyph.
            if any(map(_must_show, letters)) and (letters == text or self.lacks(letters))
        ]

    def _shape(self, text: str, backwards: bool = False) -> Run:
        if not text:
            return Run(self, text, (), 0)
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.language = self.language
        buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        uharfbuzz.shape(self.harfbuzz, buffer, SEARCHABLE if buffer.script in ALPHABETS else {})
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        letters = _letters(text, [info.cluster for info in infos])
        glyphs = tuple(map(self._glyph, map(GLYPH_ID, infos), letters, map(POSITION, places)))
        width = math.fsum([glyph.advance for glyph in glyphs])
        return Run(self, text, glyphs, width, buffer.script, backwards)

    def _spaced(self, run: Run) -> Run:
        """With a space after it, if the font has one."""
        space = self.shape(" ").glyphs if self.has(" ") else ()
        return replace(run, text=f"{run.text} ", glyphs=run.glyphs + space) if space else run

    def _make_glyph(self, glyph_id: int, letters: str, position: tuple[int, int, int]) -> Glyph:
        (advance, right, up), em = position, self.units_per_em
        return Glyph(glyph_id, letters, advance / em, right / em, -up / em)

    def _outline(self, glyph_id: int) -> Path:
        """In whole font units, y upwards, as the font has it."""
        self.harfbuzz.draw_glyph_with_pen(glyph_id, pen := Pen())
        return tuple((verb, tuple(map(round, numbers))) for verb, numbers in pen.path)

    def _ink(self, glyph_id: int) -> Box | None:
        extents = self.harfbuzz.get_glyph_extents(glyph_id)
        if not (extents and _has_area(self.outline(glyph_id))):
            return None
        sides = extents.x_bearing, -extents.y_bearing, extents.width, -extents.height
        return Box(*(side / self.units_per_em for side in sides))


def _must_show(letter: str) -> bool:
    return (
        unicodedata.category(letter).startswith(VISIBLE) or unicodedata.combining(letter) > VIRAMA
    )


def _has_area(outline: Path) -> bool:
    """A colour font may give a picture's size as an outline of lone points or straight lines."""
    points: list[tuple[float, float]] = []
    for verb, numbers in outline:
        points = [*([] if verb == "M" else points), *zip(numbers[::2], numbers[1::2], strict=True)]
        if sum(x * y2 - x2 * y for (x, y), (x2, y2) in pairwise([*points, points[0]])):
            return True
    return False


def _letters(text: str, clusters: list[int]) -> Sequence[str]:
    """What each glyph stands for, from where in the text its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    letters = {start: text[start:end] for start, end in pairwise(sorted({*clusters, len(text)}))}
    return [letters.pop(start, "") for start in clusters]


def bundled(name: str) -> Font:
    blob = uharfbuzz.Blob((files("treepress.fonts") / f"{name}.ttf").read_bytes())
    return Font(uharfbuzz.Face(blob), WEIGHTS["regular"])  # none of ours is variable


def has_right_to_left(text: str) -> bool:
    return not (text.isascii() or {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text)))


def describe(letters: str) -> str:
    """Names characters without printing one that a terminal would act on."""
    shown = f'"{letters}" ' if letters.isprintable() and letters else ""
    return f"{shown}({' '.join(f'U+{ord(letter):04X}' for letter in letters)})"
