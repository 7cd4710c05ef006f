"""The makings of rule pictures: dice, baubles with numbers in them, and stacks of three."""

from collections.abc import Callable, Sequence
from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.scene import Group, Node, Shape, at, described, group
from treepress.games.star_on_top import baubles, describe, rules
from treepress.games.star_on_top.content import Garland, Stack
from treepress.games.star_on_top.rules import Effect
from treepress.paper import signs
from treepress.paper.kit import Kit

RIM, HEAVY_RIM = 0.35, 0.6
SMALLEST_DIGIT = 9

# Cells of a 3 x 3 grid, and measures in die widths.
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
PIP_MARGIN, PIP_RADIUS, DIE_ROUNDING = 0.13, 0.088, 0.2

# In bauble radii. A stack's places count from its top bauble.
DIGIT_EM, CROSS_SIZE, CROSS_WEIGHT = 1.3, 0.85, 0.17
STACK = Box(-2.2, -1.02, 4.9, 3.9)
BENEATH = (Point(-1.08, 1.86), Point(1.08, 1.86))
VERDICT, VERDICT_RADIUS = Point(1.9, -0.3), 0.68


def pip_centres(number: int, face: Box) -> list[Point]:
    cells = face.inset(face.width * PIP_MARGIN).grid(3, 3)
    return [cells[cell].centre for cell in PIPS[number]]


def die(kit: Kit, number: int, centre: Point, size: float, picked: bool = False) -> Group:
    face = Box.around(centre, size)
    rim = kit.line("rule.new-rim" if picked else "ink", RIM)
    pips = [paths.circle(pip, size * PIP_RADIUS) for pip in pip_centres(number, face)]
    return group(
        Shape(paths.rect(face, size * DIE_ROUNDING), "rule.new" if picked else "white", rim),
        Shape(paths.joined(pips), "ink"),
    )


def written(kit: Kit, mark: int | None, centre: Point, radius: float) -> Node:
    """What a player has put into a bauble."""
    if mark is None:
        return group()
    if mark == rules.CROSS:
        corners = Box.around(centre, radius * CROSS_SIZE).corners
        cross = paths.polyline(*corners[::2]) + paths.polyline(*corners[1::2])
        return Shape(cross, line=kit.line("ink", radius * CROSS_WEIGHT))
    size = max(radius * DIGIT_EM / PT, SMALLEST_DIGIT)
    return kit.label(mark, centre, size, kit.theme.emphasis)


def disc(kit: Kit, mark: int | None, centre: Point, radius: float, fill: str = "white") -> Group:
    """A bare bauble."""
    face = Shape(paths.circle(centre, radius), fill, kit.line("ink", RIM))
    return group(face, written(kit, mark, centre, radius))


def hung(
    kit: Kit, mark: int | None, box: Box, golden: bool = False, garland: Garland | None = None
) -> Group:
    """A bauble as the sheet has it, filling a box."""
    extent = baubles.extent(ringed=garland is not None)
    scale = round(box.scale_to_hold(extent), 2)  # so that like sizes share a stored drawing
    centre = box.centre.moved(down=-extent.centre.y * scale)
    return group(
        at(centre, baubles.bauble(kit, golden, garland, scale)),
        written(kit, mark, centre, baubles.RINGED_RADIUS * scale),
    )


def stack(kit: Kit, shown: Stack, box: Box, effect: Effect = rules.USUAL) -> Group:
    """A bauble resting on two, with the number to match picked out, and a verdict."""
    to_match = _to_match(shown.below, effect)
    drawing = _three(kit, shown, box, to_match, partial(signs.verdict, kit, shown.hangs))
    return described(describe.stack(kit.say, shown), box, drawing)


def wrong_comparison(kit: Kit, beneath: str, number: int, box: Box) -> Group:
    """The same as a player sees it who looks at the bigger number, and doubts."""

    def question_mark(centre: Point, radius: float) -> Node:
        return kit.label("?", centre, 3 * radius / PT, colour="words.accent")

    shown, bigger = Stack(beneath, number, hangs=False), beneath.index(max(beneath))
    drawing = _three(kit, shown, box, bigger, question_mark)
    return described(describe.stack(kit.say, shown, "doubted"), box, drawing)


def stacks(kit: Kit, shown: Sequence[Stack], box: Box, effect: Effect = rules.USUAL) -> Group:
    places = box.columns(len(shown), gap=1.5)
    return Group([stack(kit, one, place, effect) for one, place in zip(shown, places, strict=True)])


def _three(
    kit: Kit, shown: Stack, box: Box, picked: int | None, sign: Callable[[Point, float], Node]
) -> Group:
    radius = box.scale_to_hold(STACK)
    top = box.centre.moved(*STACK.centre.scaled(-radius))
    nodes: list[Node] = []
    for index, (mark, place) in enumerate(zip(shown.below, BENEATH, strict=True)):
        centre = top.moved(*place.scaled(radius))
        nodes.append(disc(kit, mark, centre, radius, "rule.picked" if index == picked else "white"))
        if index == picked:
            rim = kit.line("rule.picked-rim", HEAVY_RIM)
            nodes.append(Shape(paths.circle(centre, radius), line=rim))
    return group(
        *nodes,
        disc(kit, shown.number, top, radius, "rule.new" if shown.hangs else "white"),
        sign(top.moved(*VERDICT.scaled(radius)), VERDICT_RADIUS * radius),
    )


def _to_match(below: rules.Beneath, effect: Effect) -> int | None:
    """Which of the two sets the number to match, if either does."""
    if effect.any_size or not rules.can_hang(max(rules.FACES), below, effect):
        return None
    return below.index(min(filter(None, below)))
