"""Tags for a name and for points, in whichever colour the content gives them, and a ribbon."""

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, PT, Box, Point
from treepress.drawing.scene import Group, Line, Shape, group
from treepress.paper.kit import Kit

POINT, HOLE = 0.39, 0.075  # a tag's point and its hole's radius, in tag heights
POINTS_TAG = Box(5.4, -3.5, 10.4, 7)  # without its point; its string starts at the origin
POINTS_SIZE = 14
TAG = Box(0, 0, 8.2, 4.6)  # a small one, as printed
SMALLEST_POINTS, POINTS_EM = 8, 0.8  # in a small tag's heights


def name_tag(kit: Kit, label: Box) -> Group:
    return _tag(label, "white", kit.line("line.accent", 0.5))


def ribbon(kit: Kit, box: Box) -> Shape:
    """With a notch in each end."""
    top_left, top_right, bottom_right, bottom_left = box.corners
    left, right = (box.inset(POINT * box.height, 0).point(end, 0.5) for end in (0, 1))
    corners = top_left, top_right, right, bottom_right, bottom_left, left
    return Shape(paths.polygon(*corners, rounding=0.6), "sheet.ribbon", kit.edge(0.4))


def points_tag(kit: Kit, points: int, colour: str, text_colour: str, scale: float) -> Group:
    line, label = kit.line("ink", 0.4), Box(*(measure * scale for measure in POINTS_TAG))
    size = kit.theme.size("sheet.points", POINTS_SIZE) * scale
    hole_edge = _hole(label).moved(-HOLE * label.height)
    return group(
        _tag(label, colour, line),
        Shape(paths.polyline(ORIGIN, hole_edge), line=line),
        kit.label(f"+{points}", label.centre, size, colour=text_colour),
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
