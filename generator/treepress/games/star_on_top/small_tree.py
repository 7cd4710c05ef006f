"""Any tree with any marks, as a picture in a box."""

from typing import NamedTuple

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, at, described
from treepress.games.star_on_top import baubles, describe, rules
from treepress.games.star_on_top.baubles import PITCH
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pictures import written
from treepress.games.star_on_top.rules import Bauble, Marks, Tree

# At the classic sheet's size. The figures behind the baubles are drawn to these measures.
ABOVE, BESIDE, BELOW = 44.5, 15, 18  # the top bauble's centre, a row, the bottom row's centres
TOPPER, TOPPER_RISE = 40.8, 27
DIGIT_DROP = 0.8  # clear of a golden bauble's mark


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


def small_tree(kit: Kit, content: Content, tree: Tree, marks: Marks, box: Box) -> Group:
    """As large as fits. To draw more on it, `fitted` says where each bauble is."""
    places = fitted(tree, box)
    scale = places.scale
    digits = (
        written(
            kit,
            marks.get(place),
            places.centre_of(place).moved(down=DIGIT_DROP * scale),
            baubles.RINGED_RADIUS * scale,
        )
        for place in tree.baubles
    )
    topper = Box.around(places.centre_of(tree.top).moved(down=-TOPPER_RISE * scale), TOPPER * scale)
    return described(
        describe.filled_tree(kit.say, tree, marks),
        box,
        kit.figure(f"tree.rows-{tree.height}", places.page),
        at(places.foot, baubles.hung_on(kit, content, tree, scale)),
        *digits,
        kit.figure("tree.topper-lit" if tree.top in rules.hung(marks) else "tree.topper", topper),
    )
