"""The sign for each part of the score, wherever the score is explained."""

from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, described, group
from treepress.games.star_on_top import describe, rules
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.pictures import RIM, hung

SCORE_PARTS = (*rules.Score._fields, "total")
RAY_ANGLES = (-198, -126, -54, 18)  # between the star's points
RAY_START, RAY_END = 0.78, 1.1  # in star radii
POINTS_HEIGHT, POINTS_SIZE = 4, 11


def score_sign(kit: Kit, content: Content, part: str, box: Box) -> Node:
    match part:
        case "baubles" | "golden":
            return hung(kit, None, box, golden=part == "golden")
        case "garlands":
            return rings(kit, content.garlands, box)
        case "star":
            return top_star(kit, box.point(0.5, 0.55), min(box.width, box.height) / 2)
        case _:
            return kit.figure("holly", box.inset(box.width / 5, 0))


def rings(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    """One bauble of each garland, side by side."""
    strip = Box.around(box.centre, min(box.width, box.height * len(garlands)), box.height)
    shown = zip(garlands, strip.columns(len(garlands)), strict=True)
    return Group([hung(kit, None, cell, garland=garland) for garland, cell in shown])


def rings_with_points(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    """The points stand under the rings: inside, they would look like a die's number."""
    above, below = box.cut_bottom(POINTS_HEIGHT)
    shown = zip(garlands, below.columns(len(garlands)), strict=True)
    points = [kit.label(f"+{garland.points}", cell.centre, POINTS_SIZE) for garland, cell in shown]
    return described(
        describe.garlands(kit.say, garlands), box, rings(kit, garlands, above), *points
    )


def top_star(kit: Kit, centre: Point, radius: float, lit: bool = True) -> Group:
    star = Shape(paths.star(centre, radius), "yellow" if lit else "white", kit.line("ink", RIM))
    if not lit:
        return group(star)
    rays = [
        paths.polyline(*(centre.towards(angle, radius * reach) for reach in (RAY_START, RAY_END)))
        for angle in RAY_ANGLES
    ]
    return group(star, Shape(paths.joined(rays), line=kit.line("gold", 0.5)))
