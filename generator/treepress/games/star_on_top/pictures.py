"""Rule pictures: dice, baubles with numbers in them, and small filled-in trees."""

from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import PT, Box, Point
from treepress.drawing.scene import Group, Node, Shape, at, group
from treepress.games.star_on_top import baubles, rules
from treepress.games.star_on_top.content import Choice, Content, Garland, Stack, read_beneath
from treepress.games.star_on_top.rules import Bauble, Beneath, Event, Tree
from treepress.paper import fir, signs

PITCH = Point(27, 25.5)  # between baubles on the sheet
PIPS = {1: [4], 2: [2, 6], 3: [2, 4, 6], 4: [0, 2, 6, 8], 5: [0, 2, 4, 6, 8], 6: [0, 2, 3, 5, 6, 8]}
NEW = "aqua"  # the number being hung; never the golden baubles' tint
STACK_SHAPE = Point(4.9, 3.9)  # width and height, in radii
TREE_SHAPE = Box(-96, -172, 192, 190)  # at sheet size, round the middle of the bottom row
SMALLEST_DIGIT = 9


def offset(place: Bauble) -> Point:
    """Where a bauble hangs, at sheet size, from the middle of the bottom row."""
    row, column = place
    return Point((column - (len(rules.ROWS[row]) + 1) / 2) * PITCH.x, (1 - row) * PITCH.y)


def pip_centres(number: int, face: Box) -> list[Point]:
    cells = face.inset(face.width * 0.13).grid(3, 3)
    return [cells[cell].centre for cell in PIPS[number]]


def die(kit: Kit, number: int, centre: Point, size: float, fill: str = "white") -> Group:
    face = Box.around(centre, size)
    pips = paths.joined([paths.circle(pip, size * 0.088) for pip in pip_centres(number, face)])
    line = kit.line("ink", 0.35 if fill == "white" else kit.either(0.35, 0.9))
    return group(Shape(paths.rect(face, size / 5), fill, line), Shape(pips, "ink"))


def written(kit: Kit, mark: int | None, centre: Point, radius: float) -> Node:
    """What a player has put into a bauble."""
    if mark is None:
        return group()
    if mark != rules.CROSS:
        size = max(radius * 1.3 / PT, SMALLEST_DIGIT)
        return kit.label(mark, centre, size, kit.either("bold", "regular"))
    a, b, c, d = Box.around(centre, radius * 0.85).corners
    return Shape(
        paths.polyline(a, c) + paths.polyline(b, d),
        line=kit.line("ink", radius * kit.either(0.16, 0.24)),
    )


def disc(
    kit: Kit,
    mark: int | None,
    centre: Point,
    radius: float,
    fill: str = "white",
    counts: bool = False,
) -> Group:
    """A bare bauble. The one that `counts` has a heavier rim."""
    line = kit.line("ink", kit.either(0.6, 1) if counts else 0.3)
    return group(
        Shape(paths.circle(centre, radius), fill, line), written(kit, mark, centre, radius)
    )


def pyramid(
    kit: Kit, below: Beneath, mark: int | None, box: Box, hangs: bool | None, compare: bool = True
) -> Group:
    """A bauble resting on two, with the number to match picked out, and a verdict."""
    radius = min(box.width / STACK_SHAPE.x, box.height / STACK_SHAPE.y)
    top = box.centre.moved(-0.25 * radius * (hangs is not None), -0.93 * radius)
    marks = [mark for mark in below if mark]
    counting = below.index(min(marks)) if compare and marks else None
    lower = [
        disc(
            kit,
            mark,
            top.moved(side * 1.08 * radius, 1.86 * radius),
            radius,
            "ice" if counting == index else "white",
            counting == index,
        )
        for index, (side, mark) in enumerate(zip((-1, 1), below, strict=True))
    ]
    nodes = [*lower, disc(kit, mark, top, radius, NEW if hangs else "white")]
    if hangs is not None:
        nodes.append(
            signs.verdict(kit, hangs, top.moved(1.9 * radius, -0.3 * radius), 0.68 * radius)
        )
    return Group(nodes)


def stack(kit: Kit, shown: Stack, box: Box, event: Event | None = None) -> Group:
    below = read_beneath(shown.beneath)
    compared = event is not Event.NORTHERN_LIGHTS and rules.can_hang(max(rules.FACES), below, event)
    return pyramid(kit, below, shown.number, box, shown.hangs, compared)


def stacks(kit: Kit, shown: Sequence[Stack], box: Box, event: Event | None = None) -> Group:
    places = box.columns(len(shown), gap=1.5)
    return Group([stack(kit, one, place, event) for one, place in zip(shown, places, strict=False)])


def choice(kit: Kit, shown: Choice, box: Box, event: Event) -> Group:
    """Dice, an arrow, and the numbers that may be written."""
    size = box.height * 0.53
    arrow_width = size * 0.85
    across = min(len(shown.numbers), 3)
    dice_width = size * (len(shown.dice) * 1.08 or 1.6)
    shrink = min(1, box.width / (dice_width + arrow_width + across * size))
    size, dice_width, arrow_width = size * shrink, dice_width * shrink, arrow_width * shrink
    whole = Box.around(box.centre, dice_width + arrow_width + across * size, box.height)
    dice, rest = whole.cut_left(dice_width)
    arrow, numbers = rest.cut_left(arrow_width)
    nodes: list[Node] = [
        _rolled(kit, shown, dice, size, event) if shown.dice else _no_dice(kit, dice),
        signs.arrow(kit, arrow.point(0.2, 0.5), arrow.point(0.8, 0.5)),
    ]
    cells = numbers.grid(across, 1 + (len(shown.numbers) > across))
    for number, cell in zip(shown.numbers, cells, strict=False):
        nodes.append(disc(kit, number, cell.centre, min(size, cell.height) * 0.46, NEW))
        if event is Event.SNOWFLAKE and shown.dice:
            step = {-1: "−1", 0: "=", 1: "+1"}.get(number - shown.dice[0], "?")
            nodes.append(kit.label(step, cell.centre.moved(down=-0.75 * size), SMALLEST_DIGIT))
    return Group(nodes)


def _rolled(kit: Kit, shown: Choice, box: Box, size: float, event: Event) -> Group:
    nodes = []
    for number, cell in zip(shown.dice, box.columns(len(shown.dice)), strict=True):
        fill = NEW if number in shown.numbers else "white"
        nodes.append(die(kit, number, cell.centre, size * 0.95, fill))
        if number not in rules.numbers(shown.dice, event):
            nodes[-1] = group(
                die(kit, number, cell.centre.moved(-size / 4), size * 0.8),
                signs.forbidden(kit, cell.centre.moved(-size / 4), size * 0.66, 0.5),
            )
    return Group(nodes)


def _no_dice(kit: Kit, box: Box) -> Group:
    size = box.width * 0.36
    pair = (
        die(kit, 2, box.centre.moved(way * size * 0.42, -way * size * 0.42), size)
        for way in (1, -1)
    )
    return group(*pair, signs.forbidden(kit, box.centre, box.width * 0.48, 0.5))


def hung(
    kit: Kit, mark: int | None, box: Box, golden: bool = False, garland: Garland | None = None
) -> Group:
    """A bauble as the sheet has it, filling a box."""
    scale = round(min(box.width / baubles.BOUNDS.width, box.height / 28), 2)
    centre = box.centre.moved(down=(1 if garland else 2) * scale)
    radius = baubles.RINGED_RADIUS * scale
    return group(
        at(centre, baubles.bauble(kit, golden, garland, scale)), written(kit, mark, centre, radius)
    )


def garland_row(kit: Kit, content: Content, box: Box) -> Group:
    """One bauble of each garland."""
    size = min(box.height, box.width / max(len(content.garlands), 1))
    cells = Box.around(box.centre, size * len(content.garlands), size).columns(
        len(content.garlands)
    )
    shown = zip(content.garlands, cells, strict=False)
    return Group([hung(kit, None, cell.inset(-0.2), garland=garland) for garland, cell in shown])


def garland_points(kit: Kit, content: Content, box: Box) -> Group:
    """The same, with what each is worth under it: a number inside would look like a die's."""
    rings, points = box.cut_bottom(4)
    shown = zip(content.garlands, points.columns(len(content.garlands)), strict=False)
    labels = (kit.label(f"+{garland.points}", cell.centre, 11) for garland, cell in shown)
    return group(garland_row(kit, content, rings), *labels)


def top_star(kit: Kit, centre: Point, radius: float, lit: bool = True) -> Group:
    star = Shape(paths.star(centre, radius), "yellow" if lit else "white", kit.line("ink", 0.35))
    rays = [
        paths.polyline(centre.towards(angle, radius * 0.78), centre.towards(angle, radius * 1.1))
        for angle in (-198, -126, -54, 18)
    ]
    return (
        group(star, Shape(paths.joined(rays), line=kit.line("gold", 0.5))) if lit else group(star)
    )


def small_tree(kit: Kit, content: Content, tree: Tree, box: Box) -> Group:
    scale = round(min(box.width / TREE_SHAPE.width, box.height / TREE_SHAPE.height), 2)
    foot = box.centre.moved(down=-TREE_SHAPE.centre.y * scale)
    nodes: list[Node] = []
    for row, places in rules.ROWS.items():
        width = (len(places) + 1.05) * PITCH.x * scale
        hem = foot.moved(down=(offset((row, 1)).y + 0.42 * PITCH.y) * scale)
        height = 1.35 * PITCH.y * scale
        bough = Box(hem.x - width / 2, hem.y - height, width, height)
        outline = fir.tier(
            bough, max(width - 1.75 * PITCH.x * scale, 0), len(places) + 1, 3.5 * scale
        )
        nodes.append(Shape(outline, "mint", kit.line("pine", 0.3)))
    for place in rules.BAUBLES:
        centre = foot.moved(*(scale * length for length in offset(place)))
        nodes.append(at(centre, baubles.bauble_at(kit, content, place, scale)))
        nodes.append(
            written(
                kit, tree.get(place), centre.moved(down=0.8 * scale), baubles.RINGED_RADIUS * scale
            )
        )
    star = foot.moved(down=(offset(rules.TOP).y - 1.05 * PITCH.y) * scale)
    return group(*nodes, top_star(kit, star, 17 * scale, lit=rules.TOP in rules.hung(tree)))


def score_icon(kit: Kit, content: Content, part: str, box: Box) -> Node:
    """The sign for one of the score's parts, wherever the score is explained."""
    match part:
        case "baubles" | "golden":
            return hung(kit, None, box, golden=part == "golden")
        case "garlands":
            return garland_row(kit, content, box)
        case "star":
            return top_star(kit, box.point(0.5, 0.55), min(box.width, box.height) * 0.54)
        case _:
            return kit.figure("holly", box.inset(box.width / 5, 0))
