"""Where text falls."""

from collections.abc import Sequence
from typing import Any

from treepress.preflight.fonts import Font
from treepress.preflight.geometry import Matrix
from treepress.preflight.state import State

# In ems. A font's own figures leave room for stacked accents: Andika's ascent is 1.22.
ASCENT, DESCENT = 0.8, 0.25
TEXT_UNITS = 1000  # to the em
SPACE = 32


def set_out(pieces: Sequence[Any], font: Font, style: State) -> tuple[float, Matrix | None]:
    """How far strings and kerning steps advance, and the box round their glyphs, if any."""
    x, edges, stretch = 0.0, list[float](), style.stretch / 100
    for piece in pieces:
        if not isinstance(piece, bytes):
            x -= piece * style.size / TEXT_UNITS
            continue
        for code in font.codes(piece):
            start, x = x, x + _width(code, font, style)
            edges += () if code in font.spaces else (start, x - style.letter_spacing)
    if not edges:
        return x * stretch, None
    left, right = min(edges) * stretch, max(edges) * stretch
    bottom, height = style.rise - DESCENT * style.size, (ASCENT + DESCENT) * style.size
    return x * stretch, (right - left, 0, 0, height, left, bottom)


def _width(code: int, font: Font, style: State) -> float:
    glyph = font.widths.get(code, font.other_width or 0) * style.size / TEXT_UNITS
    between_words = code == SPACE and not font.is_composite
    return glyph + style.letter_spacing + between_words * style.word_spacing
