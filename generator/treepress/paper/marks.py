"""What a sheet that gets cut carries beside its pieces: a heading, cut marks and a ruler."""

from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import Path, joined, polygon, polyline
from treepress.drawing.scene import Group, Line, Shape, group, tagged
from treepress.drawing.typeset import MIDDLE, RIGHT, TOP, Style
from treepress.paper.leaves import AREA

RULER_LENGTH = 50
MARK = Line("text", 0.2, cap="butt")
MARK_HALO = Line("white", 0.6, cap="butt")  # keeps a mark visible on dark bleed
CUT = Line("text", 0.3)
FOLD = Line("text", 0.25, dash=(1.6, 1.2), cap="butt")
HEAD = AREA.cut_top(15)[0]
FOOT = AREA.cut_bottom(12)[1]
TITLE = Style(16, "title", "pine", leading=1.1, smallest=11)
NOTE = Style(10, smallest=8, leading=1.15)


def heading(kit: Kit, title: str, note: str, box: Box = HEAD) -> Group:
    """What the sheet is, and how to print it."""
    left, right = box.cut_left(box.width * 0.36, gap=4)
    icon, right = right.cut_left(10, gap=2.5)
    return group(
        kit.text(title, left, TITLE, MIDDLE, "H2"),
        kit.figure("icon-printer", icon),
        kit.text(note, right, NOTE, MIDDLE),
    )


def footing(kit: Kit, note: str, icon: str = "icon-scissors", box: Box = FOOT) -> Group:
    """What to do with the printed sheet, and the ruler."""
    left, right = box.cut_right(RULER_LENGTH + 16, gap=4)
    picture, left = left.cut_left(10, gap=2.5)
    return group(kit.figure(icon, picture), kit.text(note, left, NOTE, MIDDLE), ruler(kit, right))


def ruler(kit: Kit, box: Box, align: float = RIGHT) -> Group:
    """A line of known length, which shows a page that the printer has shrunk."""
    scale, caption = box.cut_top(4.5, gap=0.5)
    scale = scale.inset(MARK.width)
    start = Point(scale.x + (scale.width - RULER_LENGTH) * align, scale.bottom)
    ticks = [
        polyline(start.moved(mm), start.moved(mm, -(1.2 if mm % 5 else 2 if mm % 10 else 3)))
        for mm in range(RULER_LENGTH + 1)
    ]
    note = kit.say("printing.ruler", length=RULER_LENGTH)
    return tagged(
        "Artifact",
        Shape(polyline(start, start.moved(RULER_LENGTH)) + joined(ticks), line=MARK),
        kit.text(note, caption, Style(8, align=align, leading=1.15), TOP),
    )


def glue_tab(kit: Kit, corners: Sequence[Point]) -> Group:
    middle = Point(*(sum(axis) / len(corners) for axis in zip(*corners, strict=True)))
    return group(Shape(polygon(*corners), "ice"), kit.figure("icon-glue", Box.around(middle, 6)))


def corner_ticks(trim: Box, start: float, end: float) -> list[Path]:
    """Two ticks at each corner, continuing the trim's edges between two distances from it."""
    ticks = []
    for corner in trim.corners:
        right = 1 if corner.x > trim.centre.x else -1
        down = 1 if corner.y > trim.centre.y else -1
        ticks.append(polyline(corner.moved(right * start), corner.moved(right * end)))
        ticks.append(polyline(corner.moved(0, down * start), corner.moved(0, down * end)))
    return ticks


def margin_marks(block: Box, pieces: Sequence[Box], start: float, end: float) -> list[Path]:
    """A mark at both ends of every cut through a block, between two distances from it."""
    columns = sorted({round(x, 4) for piece in pieces for x in (piece.x, piece.right)})
    rows = sorted({round(y, 4) for piece in pieces for y in (piece.y, piece.bottom)})
    near, far = block.inset(-start), block.inset(-end)
    return [
        *(polyline((x, near.y), (x, far.y)) for x in columns),
        *(polyline((x, near.bottom), (x, far.bottom)) for x in columns),
        *(polyline((near.x, y), (far.x, y)) for y in rows),
        *(polyline((near.right, y), (far.right, y)) for y in rows),
    ]


def cut_marks(marks: Sequence[Path]) -> Group:
    path = joined(marks)
    return group(Shape(path, line=MARK_HALO), Shape(path, line=MARK))
