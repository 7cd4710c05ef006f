"""An event's picture of dice, an arrow, and the numbers that may be written."""

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, described, group
from treepress.games.star_on_top import describe, pictures, rules
from treepress.games.star_on_top.content import Choice
from treepress.games.star_on_top.rules import Event
from treepress.paper import signs

NUMBERS_A_ROW = 3
STEPS = {-1: "−1", 0: "=", 1: "+1"}
SIGN_WEIGHT = 0.5

# In cells: a cell is the room that one number takes.
HEIGHT = 1.9
DIE_PITCH, DIE_SIZE = 1.08, 0.95
BARRED_PITCH, BARRED_DIE_SIZE = 1.55, 0.8
ARROW_WIDTH = 0.85
NUMBER_RADIUS = 0.45
STEP_RISE = 0.75


def choice_picture(kit: Kit, shown: Choice, box: Box, event: Event) -> Group:
    allowed = rules.numbers(shown.dice, event)
    pitches = [DIE_PITCH if die in allowed else BARRED_PITCH for die in shown.dice]
    across = min(len(shown.numbers), NUMBERS_A_ROW)
    width = (sum(pitches) or BARRED_PITCH) + ARROW_WIDTH + across
    cell = box.scale_to_hold(Box(0, 0, width, HEIGHT))
    rest = Box.around(box.centre, width * cell, box.height)

    nodes: list[Node] = []
    for die, pitch in zip(shown.dice, pitches, strict=True):
        place, rest = rest.cut_left(pitch * cell)
        if die in allowed:
            picked = die in shown.numbers
            nodes.append(pictures.die(kit, die, place.centre, DIE_SIZE * cell, picked))
        else:
            barred = pictures.die(kit, die, place.centre, BARRED_DIE_SIZE * cell)
            nodes.append(_barred(kit, place, barred))
    if not shown.dice:
        place, rest = rest.cut_left(BARRED_PITCH * cell)
        nodes.append(_barred(kit, place, kit.figure("icon-dice", place.inset(place.width / 6))))

    arrow, rest = rest.cut_left(ARROW_WIDTH * cell)
    nodes.append(signs.arrow(kit, arrow.point(0.2, 0.5), arrow.point(0.8, 0.5)))
    places = rest.grid(across, 1 + (len(shown.numbers) > across))
    for number, place in zip(shown.numbers, places, strict=False):
        nodes.append(pictures.disc(kit, number, place.centre, NUMBER_RADIUS * cell, pictures.NEW))
        if event is Event.SNOWFLAKE and shown.dice:
            above = place.centre.moved(down=-STEP_RISE * cell)
            step = STEPS.get(number - shown.dice[0], "")
            nodes.append(kit.label(step, above, pictures.SMALLEST_DIGIT))
    return described(describe.choice(kit.say, shown, event), box, *nodes)


def _barred(kit: Kit, place: Box, picture: Node) -> Group:
    radius = place.width / 2 - SIGN_WEIGHT
    return group(picture, signs.forbidden(kit, place.centre, radius, SIGN_WEIGHT))
