"""The annotated sheet, and the steps of a roll."""

import math
from functools import partial
from statistics import median_low
from string import ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Shape, Symbol, described, group
from treepress.drawing.typeset import CENTRE
from treepress.games.star_on_top import describe, pictures, sheet
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.rules import Bauble
from treepress.games.star_on_top.sheet_foot import SCORING
from treepress.games.star_on_top.sheet_plan import CLASSIC_PLAN
from treepress.paper import signs
from treepress.paper.blocks import Block, Draw, Figure, List, Section, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, Later

SHEET_WIDTH, SHEET_HEIGHT, SHEET_MARGIN = 102, 135, 3
BESIDE_STAR = Point(76, 6)
LEADER_REACH, LEADER_RISE, LEADER_END, EDGE_ROOM = 30, 7, 6.5, 8  # on the sheet, at full size
LEADER = 0.5
STEP_HEIGHT = 22
ROLLED = 5  # one of the two numbers that the dice icon shows
LETTERS = ascii_uppercase  # a number on a bauble would look like a move


class Callout(NamedTuple):
    badge: Point
    bauble: Point | None = None  # its centre, if the badge stands aside and points at it


def page(kit: Kit, content: Content, tree_sheet: Later[Symbol], full: bool) -> Section:
    say = kit.say
    picture = partial(_annotated, kit, content, tree_sheet)
    notes = {key: kit.point(f"tour.{key}") for key in _callouts(content)}
    if not full:
        notes["rolls"] = kit.body(kit.spans("tour.rolls", "free"))
    legend = List([*notes.values()], LETTERS[: len(notes)], gap=1.5, spread=True)
    tour = row(Figure(SHEET_HEIGHT, picture), legend, widths=[SHEET_WIDTH], gap=5)
    turn = column(kit.topic(say("turn.title")), steps(kit))
    return Section("tour", say("tour.title"), [tour, turn])


def _callouts(content: Content) -> dict[str, Callout]:
    tree = content.tree

    def beside(place: Bauble, way: int) -> Callout:
        """Off the end of its row, to the left (-1) or to the right (1)."""
        end = CLASSIC_PLAN.centre_of(tree, tree.rows[place[0]][0 if way < 0 else -1])
        x = min(max(end.x + way * LEADER_REACH, AREA.x + EDGE_ROOM), AREA.right - EDGE_ROOM)
        return Callout(Point(x, end.y - LEADER_RISE), CLASSIC_PLAN.centre_of(tree, place))

    golden = [place for place in tree.baubles if place in tree.golden] or [tree.top]
    return {
        "name": Callout(sheet.NAME.point(0.75, 0.45)),
        "rolls": Callout(CLASSIC_PLAN.roll_boxes(tree).point(0.5, 1).moved(down=EDGE_ROOM)),
        "star": Callout(BESIDE_STAR),
        "plain": beside(tree.top, 1),
        "golden": beside(max(golden, key=lambda place: (sum(place), place)), 1),  # nearest an end
        "garland": beside((median_low(tree.garlands), 1), -1),
        "score": Callout(SCORING.point(0.9, 0.76)),
    }


def _annotated(kit: Kit, content: Content, drawing: Later[Symbol], box: Box) -> Group:
    tree_sheet = drawing()
    inside = box.inset(SHEET_MARGIN)
    scale = inside.scale_to_hold(tree_sheet.box)
    corner = box.centre.moved(*tree_sheet.box.centre.scaled(-scale))

    def lettered(letter: str, callout: Callout) -> Group:
        centre = corner.moved(*callout.badge.scaled(scale))
        badge = signs.badge(kit, letter, centre)
        if not callout.bauble:
            return badge
        bauble = corner.moved(*callout.bauble.scaled(scale))
        angle = math.degrees(math.atan2(centre.y - bauble.y, centre.x - bauble.x))
        tip = bauble.towards(angle, LEADER_END * scale)
        leader = Shape(paths.polyline(centre, tip), line=kit.line("ink", LEADER))
        return group(leader, Shape(paths.circle(tip, 1.5 * LEADER), "ink"), badge)

    return described(
        run_on([kit.say("describe.tour"), describe.empty_tree(kit, content, content.tree)]),
        box,
        Shape(paths.rect(box.inset(0.2), 2), "white", kit.line("line.divider", 0.4)),
        kit.thumbnail(tree_sheet, inside),
        *map(lettered, LETTERS, _callouts(content).values()),
    )


def steps(kit: Kit) -> Block:

    def step(name: str, icon: Draw) -> Block:
        words = kit.headed(f"turn.{name}", CENTRE)
        return kit.panel(kit.picture(STEP_HEIGHT, icon), words, gap=1)

    four = row(
        step("roll", partial(kit.figure, "icon-dice")),
        step("write", partial(pictures.hung, kit, ROLLED)),
        step("tick", partial(kit.figure, "icon-pencil")),
        step("pass", partial(kit.figure, "icon-players")),
        gap=2.5,
    )
    return replace(four, is_list=True)
