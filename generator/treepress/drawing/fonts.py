"""Fonts, and text shaped into glyphs. Lengths here are in ems, with y downwards."""

import math
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import groupby, pairwise
from operator import attrgetter, itemgetter
from typing import Any, Literal, NamedTuple

import uharfbuzz

from treepress.drawing.geometry import Box
from treepress.drawing.paths import Path, Pen

Face = Literal["title", "bold", "regular"]
Direction = Literal["ltr", "rtl"]

# Text is set in the first font of its face that has all of its letters.
FACES: dict[Face, tuple[str, ...]] = {
    "title": ("Grandstander_800ExtraBold", "Andika-Bold", "PlaypenSans_400Regular"),
    "bold": ("Andika-Bold", "PlaypenSans_400Regular"),
    "regular": ("Andika-Regular", "PlaypenSans_400Regular"),
}
WEIGHTS: dict[Face, int] = {"title": 800, "bold": 700, "regular": 400}
NORMAL_WIDTH = 100
SMALLEST_TITLE = 14  # points; below this our title font's u reads as a v
SMALLEST_OWN_TITLE = 7
SEARCHABLE = {"liga": False, "dlig": False, "calt": False}  # one glyph a letter
ALPHABETS = {"Latn", "Grek", "Cyrl", None}  # other scripts may need those features to be legible
SHARED = {"Zyyy", "Zinh", "Zzzz"}  # the "scripts" of spaces, digits, punctuation and accents
MISSING_GLYPH = 0
MOST_GLYPHS = 0x10000  # that a font can have
VISIBLE = "LNPS"  # Unicode's letters, numbers, punctuation and symbols
GLYPH_ID, POSITION = attrgetter("codepoint"), attrgetter("x_advance", "x_offset", "y_offset")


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
    glyphs: tuple[Glyph, ...]  # from left to right
    width: float
    script: str | None = None
    backwards: bool = False  # read from right to left

    @property
    def ink(self) -> Box:
        """What the glyphs cover, with the stretch of baseline that they stand on."""
        xs, ys, x = [0, self.width], [0.0], 0.0
        for glyph in self.glyphs:
            if box := self.font.ink(glyph.id):
                xs += x + glyph.right + box.x, x + glyph.right + box.right
                ys += glyph.down + box.y, glyph.down + box.bottom
            x += glyph.advance
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


class Font:
    """One font of a file. A variable one is held at the nearest that it has to `weight`.

    It remembers all that it has shaped, so it should last no longer than a run.
    """

    def __init__(self, face: Any, weight: int) -> None:
        self.face, self.weight = face, weight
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
        self._is_blank, self._glyph = cache(self._prints_nothing), cache(self._make_glyph)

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
        """Whether it can set the whole text, spaces and all."""
        return not self._unprintable(text)

    def source(self, glyph_id: int) -> tuple["Font", int]:
        """The font that a glyph comes from, and its number there."""
        return self, glyph_id

    def _lacks(self, text: str) -> tuple[str, ...]:
        """The letters of the text that would print as boxes or blanks."""
        lacking = (bad or word for word in text.split() for bad in self._unprintable(word))
        return tuple(dict.fromkeys(lacking))

    def _unprintable(self, text: str) -> list[str]:
        glyphs = self.shape(text).glyphs
        boxes = [glyph.letters for glyph in glyphs if glyph.id == MISSING_GLYPH]
        return [*boxes, *filter(self._is_blank, text)]

    def _prints_nothing(self, letter: str) -> bool:
        kind = unicodedata.category(letter)
        if kind[0] in VISIBLE:
            return not any(self.ink(glyph.id) for glyph in self.shape(letter).glyphs)
        return kind == "Cc"

    def _shape(self, text: str, direction: Direction | None = None) -> Run:
        if not text:
            return Run(self, text, (), 0)
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints(list(map(ord, text)))
        buffer.guess_segment_properties()
        if direction:
            buffer.direction = direction
        buffer.language = "und"  # or the machine's locale would choose glyphs
        buffer.cluster_level = uharfbuzz.BufferClusterLevel.MONOTONE_CHARACTERS
        uharfbuzz.shape(self.harfbuzz, buffer, SEARCHABLE if buffer.script in ALPHABETS else {})
        infos, places = buffer.glyph_infos, buffer.glyph_positions or ()
        letters = _letters(text, [info.cluster for info in infos])
        glyphs = tuple(map(self._glyph, map(GLYPH_ID, infos), letters, map(POSITION, places)))
        width = math.fsum([glyph.advance for glyph in glyphs])
        return Run(self, text, glyphs, width, buffer.script, buffer.direction == "rtl")

    def _make_glyph(self, glyph_id: int, letters: str, position: tuple[int, int, int]) -> Glyph:
        (advance, right, up), em = position, self.units_per_em
        return Glyph(glyph_id, letters, advance / em, right / em, -up / em)

    def _outline(self, glyph_id: int) -> Path:
        """In whole font units, y upwards, as the font has it."""
        pen, (font, glyph_id) = Pen(), self.source(glyph_id)
        font.harfbuzz.draw_glyph_with_pen(glyph_id, pen)
        scale = self.units_per_em / font.units_per_em
        return tuple((verb, tuple(round(n * scale) for n in numbers)) for verb, numbers in pen.path)

    def _ink(self, glyph_id: int) -> Box | None:
        font, glyph_id = self.source(glyph_id)
        extents = font.harfbuzz.get_glyph_extents(glyph_id)
        if not (extents and extents.width):
            return None
        sides = extents.x_bearing, -extents.y_bearing, extents.width, -extents.height
        return Box(*(side / font.units_per_em for side in sides))


class FilledFont(Font):
    """A publisher's font, then those that fill its gaps. Their glyphs are numbered on from its."""

    def __init__(self, fonts: Sequence[Font]) -> None:
        super().__init__(fonts[0].face, fonts[0].weight)
        self.fonts = fonts
        self.borrowed: set[str] = set()

    def source(self, glyph_id: int) -> tuple[Font, int]:
        number, glyph_id = divmod(glyph_id, MOST_GLYPHS)
        return self.fonts[number], glyph_id

    def _shape(self, text: str, direction: Direction | None = None) -> Run:
        if text.isascii() and self.fonts[0].has(text):
            return super()._shape(text, direction)
        letters = [
            (self._first_with(one), script, one) for script, one, _ in in_scripts(graphemes(text))
        ]
        runs = [
            (number, self.fonts[number].shape("".join(one for *_, one in alike), direction))
            for (number, _), alike in groupby(letters, itemgetter(0, 1))
        ]
        glyphs = tuple(
            glyph._replace(id=number * MOST_GLYPHS + glyph.id)
            for number, run in runs
            for glyph in run.glyphs
        )
        return Run(self, text, glyphs, math.fsum(run.width for _, run in runs))

    def _first_with(self, letters: str) -> int:
        number = next((n for n, font in enumerate(self.fonts) if font.has(letters)), 0)
        if number and not letters.isspace():
            self.borrowed.add(letters)
        return number


def _letters(text: str, clusters: list[int]) -> Sequence[str]:
    """What each glyph stands for, from where in the text its cluster starts."""
    if clusters == list(range(len(text))):
        return text
    letters = {start: text[start:end] for start, end in pairwise(sorted({*clusters, len(text)}))}
    return [letters.pop(start, "") for start in clusters]


def bundled(name: str) -> Font:
    blob = uharfbuzz.Blob((files("treepress.fonts") / f"{name}.ttf").read_bytes())
    return Font(uharfbuzz.Face(blob), WEIGHTS["regular"])  # none of ours is variable


class Faces:
    """A run's fonts: the publisher's own where there are any, and ours."""

    def __init__(self, own: Mapping[Face, Font] | None = None) -> None:
        self._bundled, self.font_for = cache(bundled), cache(self._font_for)
        self.own = {
            face: FilledFont([font, *self.ours(face)]) for face, font in (own or {}).items()
        }
        self.smallest_title = SMALLEST_OWN_TITLE if "title" in self.own else SMALLEST_TITLE

    def ours(self, face: Face) -> list[Font]:
        return list(map(self._bundled, FACES[face]))

    def stack(self, face: Face) -> Sequence[Font]:
        """The face's fonts, in the order that they are tried."""
        return self.own[face].fonts if face in self.own else self.ours(face)

    def lighter(self, face: Face) -> Face:
        """The face for ink-saver files. Our title font is very black; a publisher's is a brand."""
        return "bold" if face == "title" and face not in self.own else face

    def _font_for(self, text: str, face: Face) -> Font:
        """The face's first font that can set the text, or else the one that comes nearest."""
        if face in self.own:
            return self.own[face]
        for font in map(self._bundled, FACES[face]):
            if not font.lacks(text):
                return font
        return min(self.ours(face), key=lambda font: len(font.lacks(text)))


def graphemes(text: str) -> list[str]:
    """Each letter with its marks."""
    import regex  # slow to import, and text in one font never needs it

    return list(regex.findall(r"\X", text))


def in_scripts(texts: Sequence[str]) -> Iterator[tuple[str, str, bool]]:
    """Each letter's script, the letter, and whether that is its own script or a neighbour's."""
    from fontTools.unicodedata import script

    scripts = [script(text[0]) for text in texts]
    current = next((found for found in scripts if found not in SHARED), "")
    for text, found in zip(texts, scripts, strict=True):
        current = current if found in SHARED else found
        yield current, text, found == current


def has_right_to_left(text: str) -> bool:
    return not {"R", "AL"}.isdisjoint(map(unicodedata.bidirectional, text))


def describe(letters: str) -> str:
    """Names characters without printing one that a terminal would act on."""
    shown = f'"{letters}" ' if letters.isprintable() and letters else ""
    return f"{shown}({' '.join(f'U+{ord(letter):04X}' for letter in letters)})"
