"""Colours for words on a screen."""

from collections.abc import Iterable

from treepress.drawing.contrast import in_colour
from treepress.drawing.palette import Inks, as_bytes, as_hex

CONTRAST = 4.5  # what WCAG asks of text
STEPS = 50


def legible(inks: Inks, swatch: str, ground: str) -> str:
    """The swatch, made just dark or light enough to be read on the ground."""
    colour, behind = inks.fill(swatch), as_bytes(inks.fill(ground))

    def contrast(mix: Iterable[float]) -> float:
        return in_colour(as_bytes(mix), behind)

    safest = max(0, 1, key=lambda extreme: contrast([extreme] * 3))
    mixes = ([own + (safest - own) * step / STEPS for own in colour] for step in range(STEPS + 1))
    return as_hex(next(mix for mix in mixes if contrast(mix) >= CONTRAST))  # black or white has it
