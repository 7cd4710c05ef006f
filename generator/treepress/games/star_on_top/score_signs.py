"""The sign for each part of the score, wherever the score is explained."""

from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, described, group
from treepress.games.star_on_top import describe, rules
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.pictures import RIM, hung
from treepress.games.star_on_top.trimmings import small_tag

SCORE_PARTS = (*rules.Score._fields, "total")
RAY_ANGLES = (-198, -126, -54, 18)  # between the star's points
RAY_START, RAY_END = 0.78, 1.1  # in star radii
ROW_SHARE, PAIR_SHARE = 0.35, 0.78  # of a sign's width, for each bauble in it
TAG, TAG_GAP = Box(0, 0, 8.2, 4.6), 0.4


def score_sign(kit: Kit, content: Content, part: str, box: Box) -> Node:
    match part:
        case "baubles":
            return _single_points(kit, content, box)
        case "golden":
            return hung(kit, None, box, golden=True)
        case "garlands":
            tags = _tags(kit, content.garlands, box)
            return described(describe.garlands(kit.say, content.garlands), box, tags)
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
    above, below = box.cut_bottom(TAG.height, gap=TAG_GAP)
    drawing = rings(kit, garlands, above), _tags(kit, garlands, below)
    return described(describe.garlands(kit.say, garlands), box, *drawing)


def _single_points(kit: Kit, content: Content, box: Box) -> Group:
    """One of each kind of bauble that is not golden, since most of them wear a ring."""
    rows = {row for row, column in content.tree.baubles if (row, column) not in content.golden}
    kinds = [None, *(garland for garland in content.garlands if garland.row in rows)]
    kinds, side = (
        (kinds, box.width * ROW_SHARE) if _is_wide(box) else (kinds[:2], box.width * PAIR_SHARE)
    )
    # They overlap, so that each is large enough to show its ring.
    reach = Box.around(box.centre, box.width - side, 0 if _is_wide(box) else box.width - side)
    steps = (n / max(len(kinds) - 1, 1) for n in range(len(kinds)))
    cells = (Box.around(reach.point(step, step), side) for step in steps)
    shown = (hung(kit, None, cell, garland=kind) for kind, cell in zip(kinds, cells, strict=True))
    return described(kit.say("describe.bauble_kinds"), box, *shown)


def _tags(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    cells = (box.columns if _is_wide(box) else box.rows)(len(garlands), TAG_GAP)

    def tag(garland: Garland, cell: Box) -> Group:
        place = Box.around(cell.centre, min(cell.width, TAG.width), min(cell.height, TAG.height))
        return small_tag(kit, garland.points, garland.colour, garland.text_colour, place)

    return Group(list(map(tag, garlands, cells)))


def _is_wide(box: Box) -> bool:
    return box.width > 1.5 * box.height


def top_star(kit: Kit, centre: Point, radius: float, lit: bool = True) -> Group:
    star = Shape(paths.star(centre, radius), "yellow" if lit else "white", kit.line("ink", RIM))
    if not lit:
        return group(star)
    rays = [
        paths.polyline(*(centre.towards(angle, radius * reach) for reach in (RAY_START, RAY_END)))
        for angle in RAY_ANGLES
    ]
    return group(star, Shape(paths.joined(rays), line=kit.line("gold", 0.5)))
