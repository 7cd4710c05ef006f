"""A player's name, set as large as fits its tag, and their class under it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from treepress.content.words import Phrase
from treepress.drawing.faces import FontStack, Stretch
from treepress.drawing.fonts import describe
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.lines import TextLine, set_line, width_of
from treepress.drawing.scene import Group, Text, group, tagged
from treepress.drawing.typeset import SHRINK_STEP
from treepress.paper.kit import Kit

LARGEST, SMALLEST, CLASS_SIZE = 32, 9, 8
LONGEST_NAME = 200  # more than could ever fit
QUOTED = 60  # letters of a name, in a message
MOST_LINES = 4
ABOVE, BELOW = 0.91, 0.27  # ems that a line takes round its baseline, unless its ink needs more
CLEARANCE = 0.03  # ems beyond such ink
BREAKS_AFTER = {" ", "-", "\N{KATAKANA MIDDLE DOT}", "\N{MIDDLE DOT}", "\N{IDEOGRAPHIC SPACE}"}


def name_on_tag(kit: Kit, tag: Box, fonts: FontStack, name: Phrase, class_: str = "") -> Group:
    """A name that cannot be set as it is written is a fault."""

    def refuse(text: str, problem: str, remedy: str) -> Group:
        shown = text if len(text) <= QUOTED else f"{text[:QUOTED]}..."
        kit.faults.add(name.fault(f'"{shown}" {problem}', remedy))
        return group()

    too_long = (name, f"does not fit the name tag at {SMALLEST} pt", "Shorten it.")
    if len(name) > LONGEST_NAME:
        return refuse(*too_long)
    for text in (name, class_):
        if lacking := fonts.lacks(text):
            problem = f"has {', '.join(map(describe, lacking))}, which no font here can print"
            remedy = "Install a font that can, or give one with --name-font FILE."
            return refuse(text, problem, remedy)
    under = group()
    if class_:
        line = _shortened(fonts, class_, tag.width / (CLASS_SIZE * PT))
        tag, strip = tag.cut_bottom(_room(line).height * CLASS_SIZE * PT)
        under = tagged("P", *_drawn([line], strip, CLASS_SIZE, class_))
    settings = _settings(fonts.stretches(name), name, tag)
    lines = max(settings, key=lambda lines: _size(lines, tag))
    if (size := _size(lines, tag)) < SMALLEST:
        return refuse(*too_long)
    return group(tagged("H1", *_drawn(lines, tag, size, name)), under)


def _shortened(fonts: FontStack, text: str, measure: float) -> TextLine:
    """It loses its middle, since the names of files differ at either end."""
    kept = min(len(text), QUOTED) // 2
    while (line := set_line(fonts.stretches(text))).width > measure and (kept := kept - 1):
        text = f"{text[:kept]}\N{HORIZONTAL ELLIPSIS}{text[-kept:]}"
    return line


def _settings(stretches: Sequence[Stretch], name: str, tag: Box) -> Iterator[list[TextLine]]:
    """On one line, and then on more, broken as evenly as its words allow."""
    yield (lines := [whole := set_line(stretches)])
    breaks = [n for n in range(1, len(name)) if name[n - 1] in BREAKS_AFTER]
    for count in range(2, MOST_LINES + 1):
        if not breaks or _size(lines, tag) * PT * count * (ABOVE + BELOW) >= tag.height:
            return  # more lines could only be smaller
        even = [whole.width * share / count for share in range(1, count)]
        cuts = {min((abs(width_of(stretches, 0, n) - x), n) for n in breaks)[1] for x in even}
        ends = pairwise([0, *sorted(cuts), len(name)])
        lines = [set_line(stretches, start, len(name[:end].rstrip())) for start, end in ends]
        yield (lines := [line for line in lines if line.runs])


def _room(line: TextLine) -> Box:
    """What a line takes, in ems."""
    ink = line.ink
    above, below = max(ABOVE, CLEARANCE - ink.y), max(BELOW, CLEARANCE + ink.bottom)
    return Box(ink.x, -above, ink.width, above + below)


def _size(lines: Sequence[TextLine], tag: Box) -> float:
    """The largest at which the lines fit the tag, in points."""
    rooms = list(map(_room, lines))
    width, height = max(1.0, *(room.width for room in rooms)), sum(room.height for room in rooms)
    fitting = min(tag.width / width, tag.height / height) / PT
    return min(LARGEST, math.floor(fitting / SHRINK_STEP) * SHRINK_STEP)


def _drawn(lines: Sequence[TextLine], box: Box, size: float, wording: str) -> Iterator[Text]:
    em, rooms = size * PT, list(map(_room, lines))
    top = box.centre.y - sum(room.height for room in rooms) * em / 2
    for line, room in zip(lines, rooms, strict=True):
        start = Point(box.centre.x - room.centre.x * em, top - room.y * em)
        yield from line.draw(start, em, "text", wording)
        top += room.height * em
