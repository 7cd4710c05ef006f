"""Where the parts of a tree sheet stand. Its scenery is drawn to the same measures."""

import math
from typing import NamedTuple

from treepress.drawing.geometry import Box, Point
from treepress.games.star_on_top import baubles
from treepress.games.star_on_top.rules import ROLLS_TO_A_CARD, Bauble, Tree
from treepress.paper.leaves import AREA

ROLLS_CORNER = Point(189.4, 9)  # at the top right
ROLLS_A_ROW = ROLLS_TO_A_CARD  # so that the card marks stand in one column
CARD_LANE, ROLL_GAP = 3.8, 1.5  # the lane lies before a row's last box


class Plan(NamedTuple):
    scene: str  # its slot
    scale: float  # of the baubles
    foot: Point  # the middle of the bottom row
    topper_tag: Point
    roll_box: tuple[float, float]  # width and height
    tag_scale: float = 1

    def centre_of(self, tree: Tree, place: Bauble) -> Point:
        return self.foot.moved(*baubles.offset(tree, place).scaled(self.scale))

    def roll_boxes(self, tree: Tree) -> Box:
        (width, height), rows = self.roll_box, math.ceil(tree.rolls / ROLLS_A_ROW)
        across = ROLLS_A_ROW * (width + ROLL_GAP) - ROLL_GAP + CARD_LANE
        return Box(*ROLLS_CORNER.moved(-across), across, rows * (height + ROLL_GAP) - ROLL_GAP)

    def box_of(self, tree: Tree, roll: int) -> Box:
        """Rolls count from 1."""
        (width, height), (row, column) = self.roll_box, divmod(roll - 1, ROLLS_A_ROW)
        right = column * (width + ROLL_GAP) + (0 if roll % ROLLS_A_ROW else CARD_LANE)
        corner = self.roll_boxes(tree).corner.moved(right, row * (height + ROLL_GAP))
        return Box(*corner, width, height)


AXIS = AREA.centre.x
CLASSIC_PLAN = Plan("sheet.scene", 1, Point(AXIS, 177), Point(106.8, 25), (10.2, 9.786))
# The other trees, by height. Their ground lies higher, which leaves room for a ladder.
PLANS = {
    3: Plan("sheet.rows-3", 1.45, Point(AXIS, 135), Point(108.6, 28.7), (13, 13), 1.25),
    4: Plan("sheet.rows-4", 1.22, Point(AXIS, 147.5), Point(107.7, 27), (12, 12), 1.15),
    5: Plan("sheet.rows-5", 1.05, Point(AXIS, 157), Point(106.6, 24.5), (11, 11), 1.05),
    6: Plan("sheet.rows-6", 0.92, Point(AXIS, 161), Point(105.3, 21.8), (10.2, 9.786), 0.95),
    7: Plan("sheet.rows-7", 0.87, Point(AXIS, 169.6), Point(103.5, 18), (8.8, 7.7), 0.9),
}
