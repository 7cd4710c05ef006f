"""Where text falls."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from treepress.preflight.fonts import Font
from treepress.preflight.geometry import IDENTITY, Matrix, compose

# In ems. A font's own figures leave room for stacked accents: Andika's ascent is 1.22.
ASCENT, DESCENT = 0.8, 0.25
TEXT_UNITS = 1000  # to the em
SPACE = 32


class TextStyle(NamedTuple):
    font: Font | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100  # percent
    leading: float = 0
    rise: float = 0
    mode: float = 0


class Cursor:
    """The text matrix, and the start of its line."""

    def __init__(self) -> None:
        self._line = self._at = IDENTITY

    def move_to(self, matrix: Matrix) -> None:
        self._line = self._at = matrix

    def new_line(self, x: float, y: float) -> None:
        self.move_to(compose((1, 0, 0, 1, x, y), self._line))

    def advance(self, pieces: Sequence[Any], font: Font, style: TextStyle) -> Matrix | None:
        """Passes over strings and kerning steps. Returns the box round the glyphs, if any."""
        x, edges = 0.0, list[float]()
        for piece in pieces:
            if not isinstance(piece, bytes):
                x -= piece * style.size / TEXT_UNITS
                continue
            for code in font.codes(piece):
                start, x = x, x + _width(code, font, style)
                edges += () if code in font.spaces else (start, x - style.letter_spacing)
        at, stretch = self._at, style.stretch / 100
        self._at = compose((1, 0, 0, 1, x * stretch, 0), at)
        if not edges:
            return None
        left, right = min(edges) * stretch, max(edges) * stretch
        bottom, height = style.rise - DESCENT * style.size, (ASCENT + DESCENT) * style.size
        return compose((right - left, 0, 0, height, left, bottom), at)


def _width(code: int, font: Font, style: TextStyle) -> float:
    glyph = font.widths.get(code, font.other_width or 0) * style.size / TEXT_UNITS
    between_words = code == SPACE and not font.is_composite
    return glyph + style.letter_spacing + between_words * style.word_spacing
