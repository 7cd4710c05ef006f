"""A player's name, set large on the sheet's tag."""

import unicodedata
from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing import typeset
from treepress.drawing.fonts import Font, describe
from treepress.drawing.scene import Group, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.star_on_top.sheet import NAME

LARGEST, SMALLEST = 32, 9
LONGEST_NAME = 200  # more than could ever fit
RIGHT_TO_LEFT, LEFT_TO_RIGHT = {"R", "AL"}, {"L", "EN", "AN"}


def name_on_tag(kit: Kit, name: Phrase, own_fonts: Sequence[Font]) -> Group:
    """A name that cannot be set as it is written is a fault."""

    def refuse(problem: str, remedy: str) -> Group:
        shown = name if len(name) <= 60 else f"{name[:60]}..."
        kit.faults.add(name.fault(f'"{shown}" {problem}', remedy))
        return group()

    too_long = (f"does not fit the name tag at {SMALLEST} pt", "Shorten it.")
    if len(name) > LONGEST_NAME:
        return refuse(*too_long)
    font = next((own for own in own_fonts if not own.lacks(name)), None) or kit.faces.font_for(
        name, "bold"
    )
    if lacking := font.lacks(name):
        problem = f"has letters that the fonts lack, such as {describe(lacking[0])}"
        return refuse(problem, "Give --name-font FILE.ttf, a font that has the whole name.")
    directions = set(map(unicodedata.bidirectional, name))
    if directions & RIGHT_TO_LEFT and directions & LEFT_TO_RIGHT:
        problem = "mixes writing directions, so part of it would print backwards"
        return refuse(problem, "Write it in one script, with no digits.")
    paragraph = typeset.fit(
        kit.faces, [Span(name)], Style(LARGEST, font, align=CENTRE, smallest=SMALLEST), NAME
    )
    return paragraph.draw(NAME, MIDDLE) if paragraph.fits(NAME) else refuse(*too_long)
