"""What a sheet that gets cut carries beside its pieces: a heading, cut marks and a ruler."""

import math
from collections.abc import Sequence

from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import joined, polygon, polyline
from treepress.drawing.scene import Group, Line, Shape, group, tagged
from treepress.drawing.typeset import MIDDLE, RIGHT, Style, Wording
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA

RULER_LENGTH = 50
MARK = Line("text", 0.2, cap="butt")
GUIDE = Line("cut-guide", 0.2, cap="butt")
CUT = Line("text", 0.3)
FOLD = Line("text", 0.25, dash=(1.6, 1.2), cap="butt")
HEAD = AREA.cut_top(15)[0]
FOOT = AREA.cut_bottom(12)[1]
TITLE_WIDTH, RULER_WIDTH, GAP = 0.36 * AREA.width, RULER_LENGTH + 16, 4
TITLE = Style(16, "title", "words.heading", leading=1.1, smallest=11)
NOTE = Style(10, smallest=8, leading=1.15)
RULER_CAPTION = Style(8, align=RIGHT, leading=1.15)


def heading(kit: Kit, title: str, printing: str) -> Group:
    """What the sheet is, and how to print it."""
    left, right = HEAD.cut_left(TITLE_WIDTH, GAP)
    name = kit.text(title, left, TITLE, MIDDLE, "H2")
    return group(name, note(kit, "icon-printer", printing, right))


def footing(kit: Kit, making: str, icon: str = "icon-scissors") -> Group:
    """What to do with the printed sheet, and the ruler."""
    left, right = FOOT.cut_right(RULER_WIDTH, GAP)
    return group(note(kit, icon, making, left), ruler(kit, right))


def note(
    kit: Kit, icon: str, text: Wording, box: Box, width: float = 10, gap: float = 2.5
) -> Group:
    picture, rest = box.cut_left(width, gap)
    return group(kit.figure(icon, picture), kit.text(text, rest, NOTE, MIDDLE))


def ruler(kit: Kit, box: Box) -> Group:
    """A line of known length, which shows a page that the printer has shrunk."""
    scale, caption = box.cut_top(4.5, gap=0.5)
    scale = scale.inset(MARK.width)
    start = Point(scale.right - RULER_LENGTH, scale.bottom)
    ticks = [
        polyline(start.moved(mm), start.moved(mm, -(1.2 if mm % 5 else 2 if mm % 10 else 3)))
        for mm in range(RULER_LENGTH + 1)
    ]
    return tagged(
        "Artifact",
        Shape(polyline(start, start.moved(RULER_LENGTH)) + joined(ticks), line=MARK),
        kit.text(kit.say("printing.ruler", length=RULER_LENGTH), caption, RULER_CAPTION),
    )


def glue_tab(kit: Kit, corners: Sequence[Point]) -> Group:
    middle = Point(*(math.fsum(axis) / len(corners) for axis in zip(*corners, strict=True)))
    return group(
        Shape(polygon(*corners), "panel.plain"), kit.figure("icon-glue", Box.around(middle, 6))
    )


def guides(pieces: Sequence[Box], outside: float = 0, line: Line = GUIDE) -> Shape:
    """A pale line along the whole of every cut, so that each strip keeps its own."""
    outlines = [piece.inset(-outside) for piece in pieces]
    columns, rows = _cuts(outlines)
    upright = (polyline((x, rows[0]), (x, rows[-1])) for x in columns)
    level = (polyline((columns[0], y), (columns[-1], y)) for y in rows)
    return Shape(joined([*upright, *level]), line=line)


def margin_marks(block: Box, pieces: Sequence[Box], start: float, end: float) -> Shape:
    """A mark at both ends of every cut through a block, between two distances from it."""
    columns, rows = _cuts(pieces)
    near, far = block.inset(-start), block.inset(-end)
    ticks = [
        *(polyline((x, near.y), (x, far.y)) for x in columns),
        *(polyline((x, near.bottom), (x, far.bottom)) for x in columns),
        *(polyline((near.x, y), (far.x, y)) for y in rows),
        *(polyline((near.right, y), (far.right, y)) for y in rows),
    ]
    return Shape(joined(ticks), line=MARK)


def _cuts(pieces: Sequence[Box]) -> tuple[list[float], list[float]]:
    columns = sorted({round(x, 4) for piece in pieces for x in (piece.x, piece.right)})
    return columns, sorted({round(y, 4) for piece in pieces for y in (piece.y, piece.bottom)})
