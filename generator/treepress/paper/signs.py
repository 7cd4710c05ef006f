"""Small signs that rule pictures share. Each differs by shape, never by colour alone."""

import math

from treepress.content.kit import Kit
from treepress.drawing.geometry import Point
from treepress.drawing.paths import circle, polyline
from treepress.drawing.scene import Group, Shape, group

ARROW_HEAD = 1.3


def verdict(kit: Kit, allowed: bool, centre: Point, radius: float) -> Group:
    """A tick, or a no-entry sign: a cross would be taken for a crossed-out place."""
    if not allowed:
        return forbidden(kit, centre, radius * 0.9, radius * 0.26, fill="white")
    tick = [
        centre.towards(175, radius / 2),
        centre.towards(110, radius * 0.45),
        centre.towards(-38, radius * 0.62),
    ]
    disc = Shape(circle(centre, radius), "pine", kit.either(None, kit.line("ink", 0.3)))
    return group(
        disc, Shape(polyline(*tick), line=kit.line("white", radius * kit.either(0.26, 0.45)))
    )


def forbidden(
    kit: Kit, centre: Point, radius: float, weight: float, fill: str | None = None
) -> Group:
    line = kit.line("red", weight)
    bar = polyline(centre.towards(-135, radius), centre.towards(45, radius))
    return group(Shape(circle(centre, radius), fill, line), Shape(bar, line=line))


def arrow(kit: Kit, start: Point, tip: Point) -> Shape:
    heading = math.degrees(math.atan2(tip.y - start.y, tip.x - start.x))
    head = polyline(
        tip.towards(heading + 140, ARROW_HEAD), tip, tip.towards(heading - 140, ARROW_HEAD)
    )
    return Shape(polyline(start, tip) + head, line=kit.line("ink", 0.42))
