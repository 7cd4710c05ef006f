"""Small signs that the games share. Each differs by shape, never by colour alone."""

from itertools import groupby

from treepress.drawing.geometry import Box, Point
from treepress.drawing.paths import circle, joined, polyline, rect
from treepress.drawing.scene import Group, Shape, described, group
from treepress.paper.kit import Kit

ARROW_LINE, ARROW_HEAD, ARROW_BARB = 0.42, 1.3, 140  # the last in degrees
ARROW_TAIL, ARROW_TIP = 0.2, 0.8  # across its box
BADGE_RADIUS, BADGE_TYPE_SIZE = 3.4, 12
# In the sign's radii.
TICK = (Point(-0.5, 0.04), Point(-0.15, 0.42), Point(0.49, -0.38))
WEIGHT = 0.26

QUIET_ZONE = 4  # modules of white that a scanner needs all round


def verdict(kit: Kit, allowed: bool, centre: Point, radius: float) -> Group:
    """A tick, or a no-entry sign: a cross would be taken for a crossed-out place."""
    if not allowed:
        return forbidden(kit, centre, radius * (1 - WEIGHT / 2), radius * WEIGHT, fill="white")
    disc = Shape(circle(centre, radius), "rule.yes", kit.edge(0.3))
    tick = polyline(*(centre.moved(*corner.scaled(radius)) for corner in TICK))
    line = kit.line("rule.tick", radius * WEIGHT)
    return group(disc, Shape(tick, line=line))


def forbidden(
    kit: Kit, centre: Point, radius: float, weight: float, fill: str | None = None
) -> Group:
    line = kit.line("rule.no", weight)
    bar = polyline(centre.towards(-135, radius), centre.towards(45, radius))
    return group(Shape(circle(centre, radius), fill, line), Shape(bar, line=line))


def badge(kit: Kit, label: int | str, centre: Point, colour: str = "badge.step") -> Group:
    disc = Shape(circle(centre, BADGE_RADIUS), colour, kit.line("white", 0.5))
    return group(disc, kit.label(label, centre, BADGE_TYPE_SIZE, colour="words.reversed"))


def arrow(kit: Kit, box: Box, tail: float = ARROW_TAIL) -> Shape:
    """Rightwards, through the middle of the box."""
    start, tip = box.point(tail, 0.5), box.point(ARROW_TIP, 0.5)
    left, right = (tip.towards(way * ARROW_BARB, ARROW_HEAD) for way in (1, -1))
    path = polyline(start, tip) + polyline(left, tip, right)
    return Shape(path, line=kit.line("ink", ARROW_LINE))


def qr_code(kit: Kit, link: str, box: Box) -> Group:
    import segno  # slow to import, and few builds have a link

    rows = list(segno.make(link, error="m", micro=False).matrix_iter(border=QUIET_ZONE))
    module = box.width / len(rows)
    bars = []
    for y, row in enumerate(rows):
        for dark, alike in groupby(enumerate(row), key=lambda cell: cell[1]):
            columns = [x for x, _ in alike]
            if dark:
                bar = Box(columns[0] * module, y * module, len(columns) * module, module)
                bars.append(rect(bar.moved(*box.corner)))
    code = Shape(rect(box, module), "white"), Shape(joined(bars), "black")
    return described(kit.say("describe.qr_code"), box, *code)
