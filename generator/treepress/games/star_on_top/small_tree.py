"""Any tree with any marks, as a picture in a box."""

from collections.abc import Iterator
from typing import NamedTuple

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Shape, at, described, group
from treepress.games.star_on_top import baubles, describe, rules
from treepress.games.star_on_top.baubles import PITCH
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.pictures import written
from treepress.games.star_on_top.rules import Bauble, Marks, Tree
from treepress.games.star_on_top.trimmings import TAG, small_tag
from treepress.paper.kit import Kit

# At the classic sheet's size. The figures behind the baubles are drawn to these measures.
ABOVE, BESIDE, BELOW = 44.5, 15, 18  # the top bauble's centre, a row, the bottom row's centres
TOPPER, TOPPER_RISE = 40.8, 27
DIGIT_DROP = 0.8  # clear of a golden bauble's mark
GLOW, RAY, RAY_ANGLES = 16, (1.2, 1.6), (150, 180, 210)  # a ray's ends count in the glow's radius

GLOW_LINE, RAY_LINE = 0.5, 0.6  # as printed
TAG_SCALES = 0.42, 0.7  # of the tree: between these, a tag grows with it


class Fitted(NamedTuple):
    """Where a tree's parts fall in a box."""

    tree: Tree
    page: Box  # of the figure behind the baubles
    scale: float

    @property
    def foot(self) -> Point:
        """The middle of the bottom row."""
        return self.page.point(0.5, 1).moved(down=-BELOW * self.scale)

    def centre_of(self, place: Bauble) -> Point:
        return self.foot.moved(*baubles.offset(self.tree, place).scaled(self.scale))


def fitted(tree: Tree, box: Box) -> Fitted:
    width, height = tree.height * PITCH.x + 2 * BESIDE, ABOVE + (tree.height - 1) * PITCH.y + BELOW
    scale = round(box.scale_to_hold(Box(0, 0, width, height)), 2)  # like sizes share drawings
    return Fitted(tree, Box.around(box.centre, width * scale, height * scale), scale)


def small_tree(
    kit: Kit, content: Content, tree: Tree, marks: Marks, box: Box, scored: bool = False
) -> Group:
    """As large as fits. To draw more on it, `fitted` says where each bauble is.

    If it is `scored`, its lit garlands glow, and they and a won star show their points.
    """
    places = fitted(tree, box)
    lit = [g for g in content.garlands_on(tree) if g.row in rules.lit_garlands(tree, marks)]
    scale, has_top = places.scale, tree.top in rules.hung(marks)
    radius, drop = baubles.RINGED_RADIUS * scale, DIGIT_DROP * scale
    centres = {place: places.centre_of(place).moved(down=drop) for place in tree.baubles}
    topper = Box.around(places.centre_of(tree.top).moved(down=-TOPPER_RISE * scale), TOPPER * scale)
    return described(
        describe.filled_tree(kit.say, tree, marks),
        box,
        kit.figure(f"tree.rows-{tree.height}", places.page),
        *(_glow(kit, places, garland.row) for garland in lit if scored),
        at(places.foot, baubles.hung_on(kit, content, tree, scale)),
        *(written(kit, marks.get(place), centre, radius) for place, centre in centres.items()),
        kit.figure("tree.topper-lit" if has_top else "tree.topper", topper),
        *(points_tags(kit, places, lit, has_top, box) if scored else ()),
    )


def _glow(kit: Kit, places: Fitted, row: int) -> Group:
    """A band of light behind a row, with rays at the end that has no tag."""
    first, last = (places.centre_of(places.tree.rows[row][end]) for end in (0, -1))
    radius = GLOW * places.scale
    band = Box(*first, last.x - first.x, 0).inset(-radius)
    rays = [paths.polyline(*(first.towards(way, radius * r) for r in RAY)) for way in RAY_ANGLES]
    return group(
        Shape(paths.rect(band, radius), "bauble.glow", kit.line("bauble.rays", GLOW_LINE)),
        Shape(paths.joined(rays), line=kit.line("bauble.rays", RAY_LINE)),
    )


def points_tags(
    kit: Kit, places: Fitted, garlands: list[Garland], of_topper: bool, box: Box
) -> Iterator[Group]:
    least, most = TAG_SCALES
    tag = Box(*(side * min(max(places.scale, least), most) / least for side in TAG))

    def beside(place: Bauble, across: float, up: float = 0) -> Box:
        x, y = places.centre_of(place).moved(across * places.scale, -up * places.scale)
        return tag.moved(min(x, box.right - tag.width), y - tag.height / 2)

    tree = places.tree
    for garland in garlands:
        place = beside(tree.rows[garland.row][-1], baubles.RING_RADIUS)
        yield small_tag(kit, garland.points, garland.colour, garland.text_colour, place)
    if of_topper:
        place = beside(tree.top, TOPPER / 2, TOPPER_RISE)
        yield small_tag(kit, tree.star_points, "white", "text", place)
