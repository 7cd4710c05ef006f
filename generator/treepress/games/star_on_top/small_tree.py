"""A filled-in tree, small enough for three to stand side by side."""

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, at, described
from treepress.games.star_on_top import baubles, describe, rules
from treepress.games.star_on_top.baubles import PITCH, offset
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pictures import written
from treepress.games.star_on_top.rules import CLASSIC, Marks
from treepress.games.star_on_top.score_signs import top_star
from treepress.paper import fir

# At the sheet's size, from the middle of the bottom row.
EXTENT = Box(-96, -172, 192, 190)
STAR, STAR_RADIUS = offset(CLASSIC.top).moved(down=-27), 17
DIGIT_DROP = 0.8  # clear of a golden bauble's star
TIER_ABOVE, TIER_HEIGHT = 24, 38  # from its row
TIER_OVERHANG, TIER_TAPER = 14, 24
TIP_LIFT, SCALLOP, CUSP = 6, PITCH.x, 3.5


def small_tree(kit: Kit, content: Content, marks: Marks, box: Box) -> Group:
    scale = round(box.scale_to_hold(EXTENT), 2)
    foot = box.centre.moved(down=-EXTENT.centre.y * scale)

    def shrunk(place: Point) -> Point:
        return foot.moved(*place.scaled(scale))

    nodes: list[Node] = [at(foot, *(_tier(kit, row, scale) for row in CLASSIC.rows), scale=scale)]
    for place in CLASSIC.baubles:
        digit = shrunk(offset(place).moved(down=DIGIT_DROP))
        nodes.append(at(shrunk(offset(place)), baubles.bauble_at(kit, content, place, scale)))
        nodes.append(written(kit, marks.get(place), digit, baubles.RINGED_RADIUS * scale))
    reached = CLASSIC.top in rules.hung(marks)
    nodes.append(top_star(kit, shrunk(STAR), STAR_RADIUS * scale, lit=reached))
    return described(describe.filled_tree(kit.say, content.tree, marks), box, *nodes)


def _tier(kit: Kit, row: int, scale: float) -> Shape:
    width = len(CLASSIC.rows[row]) * PITCH.x + 2 * TIER_OVERHANG
    bough = Box(-width / 2, offset((row, 1)).y - TIER_ABOVE, width, TIER_HEIGHT)
    line = kit.line("pine", 0.3)
    outline = fir.Tier(bough, width - 2 * TIER_TAPER, TIP_LIFT, SCALLOP, (CUSP, CUSP)).outline
    return Shape(outline, "mint", line._replace(width=line.width / scale))
