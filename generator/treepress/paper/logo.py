"""A game's name as a logo: tilted lines in alternating colours, each ending in a large word."""

import re
from collections.abc import Iterator, Sequence
from itertools import cycle

from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.lines import set_line
from treepress.drawing.restyle import outlined
from treepress.drawing.scene import Group, Node, Role, Text, at, tagged
from treepress.drawing.typeset import Style
from treepress.faults import Fault
from treepress.paper.kit import Kit

TILT = -4
LEADING = 0.98  # in ems, like the next three
SMALL_WORDS = 0.6
BASELINE = 0.74
TILT_ALLOWANCE = 0.2
OUTLINE = 0.84  # half of it is hidden behind the letters
LINE = re.compile(r"(?m)^(?P<small>(?:.* )?)(?P<large>.*)$")


def logo(
    kit: Kit, box: Box, colours: Sequence[str], role: Role = "H2", any_size: bool = False
) -> Group:
    """`any_size` is for a small place: the cover judges whether the name is too long."""
    name = kit.say("logo")
    kit.prepared(name, Style(0, "title"))
    stretches = kit.faces.stack("title").stretches(name)
    lines = [
        (set_line(stretches, *found.span("small")), set_line(stretches, *found.span("large")))
        for found in LINE.finditer(name.removesuffix("\n"))
    ]
    widths = [small.width * SMALL_WORDS + large.width for small, large in lines]
    height = len(lines) * LEADING + TILT_ALLOWANCE
    em = min(box.width / (max([*widths, 1]) + TILT_ALLOWANCE), box.height / height)
    if em * SMALL_WORDS < kit.faces.smallest_title * PT and not any_size:
        kit.faults.add(name.fault("the logo does not fit its place", "Use shorter or fewer lines."))

    nodes: list[Node] = []
    for number, ((small, large), colour) in enumerate(zip(lines, cycle(colours))):
        baseline = (number * LEADING + BASELINE + TILT_ALLOWANCE / 2 - height / 2) * em
        start = Point(-widths[number] * em / 2, baseline)
        after = start.moved(small.width * SMALL_WORDS * em)
        for part, place, size in ((small, start, em * SMALL_WORDS), (large, after, em)):
            for text in part.draw(place, size, colour, name):
                nodes += [text, *_outline(kit, text)]
    return tagged(role, at(box.centre, *nodes, turn=TILT))


def unlike_title(kit: Kit) -> Iterator[Fault]:
    """A warning, for a publisher who has renamed the game in one place only."""
    name, title = kit.say("logo"), kit.say("title")
    if "".join(name.casefold().split()) != "".join(title.casefold().split()):
        yield title.fault("the logo on the cover says something else", "Change logo too.")


def _outline(kit: Kit, text: Text) -> list[Group]:
    """If the theme has one. The letters on top hide its lines where their strokes overlap."""
    line = kit.edge(OUTLINE, "logo.outline")
    return [outlined(text, None, line), outlined(text, text.colour)] if line else []
