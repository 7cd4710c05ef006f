"""Tags for a name and for points, in whichever colour the content gives them."""

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, PT, Box, Point
from treepress.drawing.scene import Group, Line, Shape, group

POINT, HOLE = 0.39, 0.075  # a tag's point and its hole's radius, in tag heights
POINTS_TAG = Box(5.4, -3.5, 10.4, 7)  # without its point; its string starts at the origin
POINTS_SIZE = 14
SMALLEST_POINTS, POINTS_EM = 8, 0.8  # in a small tag's heights


def name_tag(kit: Kit, label: Box) -> Group:
    return _tag(label, "white", kit.line("line.accent", 0.5))


def points_tag(kit: Kit, points: int, colour: str, text_colour: str) -> Group:
    line = kit.line("ink", 0.4)
    size = kit.theme.size("sheet.points", POINTS_SIZE)
    hole_edge = _hole(POINTS_TAG).moved(-HOLE * POINTS_TAG.height)
    return group(
        _tag(POINTS_TAG, colour, line),
        Shape(paths.polyline(ORIGIN, hole_edge), line=line),
        kit.label(f"+{points}", POINTS_TAG.centre, size, colour=text_colour),
    )


def small_tag(kit: Kit, points: int, colour: str, text_colour: str, box: Box) -> Group:
    """A points tag with no string, filling a box with its point."""
    label = box.cut_left(POINT * box.height)[1]
    size = max(SMALLEST_POINTS, box.height * POINTS_EM / PT)
    tag = _tag(label, colour, kit.line("ink", 0.25))
    return group(tag, kit.label(f"+{points}", label.centre, size, colour=text_colour))


def _tag(label: Box, colour: str, line: Line) -> Group:
    """A label with a blunt point and a hole on its left."""
    length = POINT * label.height
    tip = Box.around(label.point(0, 0.5).moved(-length), 0, label.height / 4)
    outline = paths.polygon(*label.corners, tip.point(0, 1), tip.corner, rounding=length / 5)
    hole = paths.circle(_hole(label), HOLE * label.height)
    return group(Shape(outline, colour, line), Shape(hole, "white", line))


def _hole(label: Box) -> Point:
    return label.point(0, 0.5).moved(-POINT * label.height / 3)
