"""A player's name, set large on the sheet's tag."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from treepress.content.kit import Kit
from treepress.content.words import Phrase
from treepress.drawing.any_script import Letter, NameFonts, set_line
from treepress.drawing.fonts import Run, describe
from treepress.drawing.geometry import PT, Point
from treepress.drawing.scene import Group, Text, group, tagged
from treepress.drawing.typeset import SHRINK_STEP
from treepress.games.star_on_top.sheet import NAME

LARGEST, SMALLEST = 32, 9
LONGEST_NAME = 200  # more than could ever fit
QUOTED = 60  # letters of a name, in a message
MOST_LINES = 4
ABOVE, BELOW = 0.91, 0.27  # ems that a line takes round its baseline, unless its ink needs more
CLEARANCE = 0.03  # ems beyond such ink
BREAKS_AFTER = {" ", "-", "\N{KATAKANA MIDDLE DOT}", "\N{MIDDLE DOT}", "\N{IDEOGRAPHIC SPACE}"}


class _Line(NamedTuple):
    """Measured in ems, from the left end of its baseline."""

    runs: list[tuple[Run, float]]
    left: float
    right: float
    above: float
    below: float


def name_on_tag(kit: Kit, name: Phrase, fonts: NameFonts) -> Group:
    """A name that cannot be set as it is written is a fault."""

    def refuse(problem: str, remedy: str) -> Group:
        shown = name if len(name) <= QUOTED else f"{name[:QUOTED]}..."
        kit.faults.add(name.fault(f'"{shown}" {problem}', remedy))
        return group()

    too_long = (f"does not fit the name tag at {SMALLEST} pt", "Shorten it.")
    if len(name) > LONGEST_NAME:
        return refuse(*too_long)
    letters = fonts.letters(name)
    if lacking := dict.fromkeys(letter.text for letter in letters if not letter.font):
        problem = f"has {', '.join(map(describe, lacking))}, which no font here can print"
        return refuse(problem, "Install a font that can, or give one with --name-font FILE.")
    lines = max(_settings(letters), key=_size)
    if _size(lines) < SMALLEST:
        return refuse(*too_long)
    return tagged("H1", *_drawn(lines, name))


def _settings(letters: Sequence[Letter]) -> Iterator[list[_Line]]:
    """On one line, and then on more, broken as evenly as its words allow."""
    yield (lines := [_line(letters)])
    breaks = [n for n in range(1, len(letters)) if letters[n - 1].text in BREAKS_AFTER]
    if not breaks:
        return
    widths = (letter.font.shape(letter.text).width for letter in letters if letter.font)
    reached = list(accumulate(widths, initial=0.0))
    for count in range(2, MOST_LINES + 1):
        if _size(lines) * PT * count * (ABOVE + BELOW) >= NAME.height:
            return  # more lines could only be smaller
        even = [reached[-1] * share / count for share in range(1, count)]
        cuts = {min((abs(reached[n] - place), n) for n in breaks)[1] for place in even}
        ends = pairwise([0, *sorted(cuts), len(letters)])
        yield (lines := [_line(letters[start:end]) for start, end in ends])


def _line(letters: Sequence[Letter]) -> _Line:
    runs = set_line(letters[:-1] if letters[1:] and letters[-1].text.isspace() else letters)
    inks = [(run.ink, x) for run, x in runs]
    return _Line(
        runs,
        left=min(x + ink.x for ink, x in inks),
        right=max(x + ink.right for ink, x in inks),
        above=max(ABOVE, *(CLEARANCE - ink.y for ink, _ in inks)),
        below=max(BELOW, *(CLEARANCE + ink.bottom for ink, _ in inks)),
    )


def _height(lines: Sequence[_Line]) -> float:
    return sum(line.above + line.below for line in lines)


def _size(lines: Sequence[_Line]) -> float:
    """The largest at which the lines fit the tag, in points."""
    width = max(1.0, *(line.right - line.left for line in lines))
    fitting = min(NAME.width / width, NAME.height / _height(lines)) / PT
    return min(LARGEST, math.floor(fitting / SHRINK_STEP) * SHRINK_STEP)


def _drawn(lines: Sequence[_Line], name: Phrase) -> Iterator[Text]:
    em = _size(lines) * PT
    top = NAME.centre.y - _height(lines) * em / 2
    for line in lines:
        start = Point(NAME.centre.x - (line.left + line.right) * em / 2, top + line.above * em)
        for run, x in line.runs:
            yield Text(run, start.moved(x * em), em, "text", name)
        top += (line.above + line.below) * em
