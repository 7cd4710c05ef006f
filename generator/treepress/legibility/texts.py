"""Texts that are lost against what lies behind them."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from PIL.Image import Image

from treepress.drawing.contrast import DOUBTFUL, contrast, in_colour
from treepress.drawing.palette import Colour
from treepress.drawing.scene import Node, Shape, Symbol
from treepress.legibility import grounds
from treepress.legibility.grounds import Written
from treepress.legibility.look import Look

STRETCH = grounds.PIXELS_PER_EM  # about two letters
LOST_SHARE = 0.45  # of a stretch: a line or a snowflake behind a letter does not hide it


class Faint(NamedTuple):
    wording: str
    colour: str  # a swatch or a purpose; a Phrase, if a setting has chosen it
    ground: str  # a swatch, a figure or the paper, in words
    figure: str  # the ground's file, if it has one
    ratio: float
    only_in_grey: bool


def faint_texts(drawing: Node, look: Look, skipped: set[Symbol]) -> Iterator[Faint]:
    for written in grounds.texts_in(drawing, skipped):
        text = written.text
        swatch = look.inks.swatch_name(text.colour)
        is_hollow = look.inks.space == "grey" and swatch == "white"  # its outline is black
        if is_hollow or not text.run.text.strip():
            continue
        ink = look.colour(text.colour)
        if _is_plainly_legible(ink, written, look):
            continue
        behind = grounds.patch(written, look)
        if all(contrast(ink, colour) >= DOUBTFUL for _, colour in _colours(behind)):
            continue
        ratio, colour = min(_verdict(ink, part) for part in _stretches(behind))
        if ratio < DOUBTFUL:
            ground, only_in_grey = _blame(written, look, colour), in_colour(ink, colour) >= DOUBTFUL
            yield Faint(text.wording or text.run.text, text.colour, *ground, ratio, only_in_grey)


def _is_plainly_legible(ink: Colour, written: Written, look: Look) -> bool:
    """Most texts have only paper and panels behind them, which need no pixels to judge."""
    return contrast(ink, grounds.PAPER) >= DOUBTFUL and all(
        isinstance(drawn, Shape) and contrast(ink, look.colour(str(drawn.fill))) >= DOUBTFUL
        for drawn, _, _ in written.grounds
    )


def _colours(image: Image) -> list[tuple[int, Colour]]:
    return cast(list[tuple[int, Colour]], image.getcolors(image.width * image.height))


def _stretches(image: Image) -> Iterator[Image]:
    width = min(STRETCH, image.width)
    for left in range(0, image.width - width + 1, STRETCH // 2):
        yield image.crop((left, 0, left + width, image.height))


def _verdict(ink: Colour, part: Image) -> tuple[float, Colour]:
    """The contrast that the worst share of the pixels do not pass, and a colour that has it."""
    each = [
        (contrast(ink, colour), colour) for count, colour in _colours(part) for _ in range(count)
    ]
    return sorted(each)[int(len(each) * LOST_SHARE)]


def _blame(written: Written, look: Look, colour: Colour) -> tuple[str, str]:
    """The highest ground without which that colour would not be there, and its file."""
    for layers, (drawn, _, _) in reversed(list(enumerate(written.grounds))):
        if any(found == colour for _, found in _colours(grounds.patch(written, look, layers))):
            continue
        if not isinstance(drawn, Symbol):
            return f'the swatch "{look.inks.swatch_name(str(drawn.fill))}"', ""
        swatch = next((name for name in look.inks.palette if look.colour(name) == colour), None)
        if not drawn.file:
            return f'the swatch "{swatch}"' if swatch else f"the {drawn.name}", ""
        there = f' (there, the swatch "{swatch}")' if swatch and look.inks.space != "grey" else ""
        return f"the figure {drawn.file}{there}", drawn.file
    return "the paper", ""
