"""An event's picture of dice, an arrow, and the numbers that may be written."""

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, described, group
from treepress.games.star_on_top import describe, pictures, rules
from treepress.games.star_on_top.content import Choice
from treepress.games.star_on_top.rules import Effect
from treepress.paper import signs
from treepress.paper.kit import Kit

NUMBERS_A_ROW = 3
SIGN_WEIGHT = 0.5
SMALLEST_CELL = 4.7

# In cells: a cell is the room that one number takes.
HEIGHT = 1.9
DIE_PITCH, DIE_SIZE = 1.08, 0.95
BARRED_PITCH, BARRED_DIE_SIZE = 1.55, 0.8
ARROW_WIDTH = 0.85
NUMBER_RADIUS = 0.45
STEP_RISE, STEP_ROOM = 0.8, 0.3


def least_width(shown: Choice, effect: Effect) -> float:
    """In any less room its numbers would be too small."""
    return _cells_across(shown, effect) * SMALLEST_CELL


def choice_picture(kit: Kit, shown: Choice, box: Box, effect: Effect) -> Group:
    width = _cells_across(shown, effect)
    cell = box.scale_to_hold(Box(0, 0, width, HEIGHT))
    kept, picked = rules.kept(shown.dice, effect), _picked(shown, effect)
    one_row = len(shown.numbers) <= NUMBERS_A_ROW
    has_steps = effect.steps != rules.USUAL.steps and bool(picked) and one_row
    rest = Box.around(box.centre.moved(down=STEP_ROOM * cell * has_steps), width * cell, box.height)

    nodes: list[Node] = []
    for index, die in enumerate(shown.dice):
        if die in kept:
            place, rest = rest.cut_left(DIE_PITCH * cell)
            nodes.append(pictures.die(kit, die, place.centre, DIE_SIZE * cell, index in picked))
        else:
            place, rest = rest.cut_left(BARRED_PITCH * cell)
            barred = pictures.die(kit, die, place.centre, BARRED_DIE_SIZE * cell)
            nodes.append(_barred(kit, place, barred))
    if not shown.dice:
        place, rest = rest.cut_left(BARRED_PITCH * cell)
        nodes.append(_barred(kit, place, kit.figure("icon-dice", place.inset(place.width / 6))))

    arrow, rest = rest.cut_left(ARROW_WIDTH * cell)
    nodes.append(signs.arrow(kit, arrow))
    places = rest.grid(min(len(shown.numbers), NUMBERS_A_ROW), 1 if one_row else 2)
    for number, place in zip(shown.numbers, places, strict=False):
        nodes.append(pictures.disc(kit, number, place.centre, NUMBER_RADIUS * cell, "rule.new"))
        # The unchanged number has no sign: between the other two, "=" would read as a false sum.
        if has_steps and (step := number - shown.dice[picked[0]]):
            above = place.centre.moved(down=-STEP_RISE * cell)
            sign = f"{step:+}".replace("-", "\N{MINUS SIGN}")
            nodes.append(kit.label(sign, above, pictures.SMALLEST_DIGIT))
    return described(describe.choice(kit.say, shown, effect), box, *nodes)


def _cells_across(shown: Choice, effect: Effect) -> float:
    kept = rules.kept(shown.dice, effect)
    dice = sum(DIE_PITCH if die in kept else BARRED_PITCH for die in shown.dice)
    return (dice or BARRED_PITCH) + ARROW_WIDTH + min(len(shown.numbers), NUMBERS_A_ROW)


def _picked(shown: Choice, effect: Effect) -> list[int]:
    """The places of the dice that give the numbers: one die, if one gives them all."""
    wanted, kept = set(shown.numbers), rules.kept(shown.dice, effect)
    gives = {n: rules.numbers([die], effect) for n, die in enumerate(shown.dice) if die in kept}
    alone = [place for place, numbers in gives.items() if numbers >= wanted]
    return alone[-1:] or [place for place, numbers in gives.items() if numbers & wanted]


def _barred(kit: Kit, place: Box, picture: Node) -> Group:
    radius = place.width / 2 - SIGN_WEIGHT
    return group(picture, signs.forbidden(kit, place.centre, radius, SIGN_WEIGHT))
