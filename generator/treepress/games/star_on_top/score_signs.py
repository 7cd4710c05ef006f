"""The sign for each part of the score, wherever the score is explained."""

from collections.abc import Sequence
from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, described
from treepress.games.star_on_top import describe, rules
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.pictures import hung
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.trimmings import TAG, small_tag
from treepress.paper.kit import Kit

SCORE_PARTS = (*rules.Score._fields, "total")
TOPPER_PAGE = 1.2  # in widths of the sign, which its rays may pass
ROW_SHARE, PAIR_SHARE = 0.35, 0.78  # of a sign's width, for each bauble in it
TAG_GAP = 0.4
MOST_TAGS_A_LINE, MOST_KINDS = 3, 4


def score_sign(kit: Kit, content: Content, tree: Tree, part: str, box: Box) -> Node:
    garlands = content.garlands_on(tree)
    match part:
        case "baubles":
            return _single_points(kit, tree, garlands, box)
        case "golden":
            return hung(kit, None, box, golden=True)
        case "garlands":
            return described(describe.garlands(kit, garlands), box, _tags(kit, garlands, box))
        case "star":
            page = Box.around(box.point(0.5, 0.55), min(box.width, box.height) * TOPPER_PAGE)
            return kit.figure("tree.topper-lit", page)
        case _:
            return kit.figure("page.sprig", box.inset(box.width / 5, 0))


def rings(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    """One bauble of each garland, side by side."""
    strip = Box.around(box.centre, min(box.width, box.height * len(garlands)), box.height)
    shown = zip(garlands, strip.columns(len(garlands)), strict=True)
    return Group([hung(kit, None, cell, garland=garland) for garland, cell in shown])


def rings_with_points(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    """The points stand under the rings: inside, they would look like a die's number."""
    above, below = box.cut_bottom(TAG.height, gap=TAG_GAP)
    drawing = rings(kit, garlands, above), _tags(kit, garlands, below)
    return described(describe.garlands(kit, garlands), box, *drawing)


def _single_points(kit: Kit, tree: Tree, garlands: Sequence[Garland], box: Box) -> Group:
    """One of each kind of bauble that is not golden, since most of them wear a ring."""
    rows = {row for row, column in tree.baubles if (row, column) not in tree.golden}
    most, share = (MOST_KINDS, ROW_SHARE) if _is_wide(box) else (2, PAIR_SHARE)
    kinds = [None, *(garland for garland in garlands if garland.row in rows)][:most]
    side = box.width * share
    # They overlap, so that each is large enough to show its ring.
    spread = min(box.width - side, side * (len(kinds) - 1))
    reach = Box.around(box.centre, spread, 0 if _is_wide(box) else spread)
    steps = (n / max(len(kinds) - 1, 1) for n in range(len(kinds)))
    cells = (Box.around(reach.point(step, step), side) for step in steps)
    shown = (hung(kit, None, cell, garland=kind) for kind, cell in zip(kinds, cells, strict=True))
    return described(kit.say("describe.bauble_kinds"), box, *shown)


def _tags(kit: Kit, garlands: Sequence[Garland], box: Box) -> Group:
    if len(garlands) > MOST_TAGS_A_LINE:
        halves = garlands[: -(len(garlands) // 2)], garlands[-(len(garlands) // 2) :]
        return Group([*map(partial(_tags, kit), halves, box.rows(2, TAG_GAP))])
    if _is_wide(box) and len(garlands) < MOST_TAGS_A_LINE:
        box = Box.around(box.centre, len(garlands) * TAG.width, box.height)
    cells = (box.columns if _is_wide(box) else box.rows)(len(garlands), TAG_GAP)

    def tag(garland: Garland, cell: Box) -> Group:
        place = Box.around(cell.centre, min(cell.width, TAG.width), min(cell.height, TAG.height))
        return small_tag(kit, garland.points, garland.colour, garland.text_colour, place)

    return Group(list(map(tag, garlands, cells)))


def _is_wide(box: Box) -> bool:
    return box.width > 1.5 * box.height
