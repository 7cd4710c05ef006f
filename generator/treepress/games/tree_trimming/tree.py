"""The tree on the board, grown round whatever spots the content gives it."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group, mirrored
from treepress.games.tree_trimming import plan
from treepress.games.tree_trimming.plan import SPOT
from treepress.games.tree_trimming.rules import Board, Spot
from treepress.games.tree_trimming.tier import AXIS, HIDDEN_TOP, Tier

# A tier's reach is half its width.
WIDEST_REACH = AXIS - 2 * plan.EDGE
FLARE = 21  # how far a hem reaches past its own spots,
SHELTER = 1  # past the spots under it,
GROWTH = 8.5  # and past the hem above
SHADE_DEPTH = 5
SNOW = {0.36: 3.6, 0.62: 5, 0.88: 5.4}  # drifts: how far along a tier's sweep, and radius

SPOT_BOX = Box.around(ORIGIN, SPOT).inset(plan.SPOT_MARGIN)
SPOT_ROUNDING, RIM = 8, 1.4
NEEDLES_HEIGHT, NEEDLES_LEAN, STAR_HEIGHT = 14, 50, 22
BULBS = ("bulb-red", "bulb-yellow", "bulb-teal", "bulb-lilac")
BULB_HEIGHT, BULB_DROP = 7.6, -0.4
TRIMMINGS = {"holly-sprig": 9, "pinecone": 14}  # and their heights
TRIMMING_OFFSET, TRIMMING_ROOM = 5.5, 27
ROOT_SPREAD, ROOT_DEPTH = 7, 4


class Fir(NamedTuple):
    """The tree's parts, measured."""

    board: Board
    star: Box
    tiers: Sequence[Tier]  # from the top
    trunk: Box | None

    def covers(self, box: Box) -> bool:
        parts = [self.star, *map(plan.cell, self.board.spots)]
        return any(map(box.overlaps, parts)) or any(tier.covers(box) for tier in self.tiers)


def grow(board: Board) -> Fir:
    """A last row with just the middle spot is the trunk. Every other row gets a tier."""
    top = min((row for row, _ in board.spots), default=0)
    bottom = max((row for row, _ in board.spots), default=0)
    rows = [[plan.cell(s) for s in board.spots if s[0] == row] for row in range(top, bottom + 1)]
    has_trunk = len(rows) > 1 and [cell.centre.x for cell in rows[-1]] == [AXIS]
    trunk = rows.pop()[0] if has_trunk else None
    reaches = [max((abs(c.centre.x - AXIS) for c in cells), default=0) + SPOT / 2 for cells in rows]

    crown = plan.cell((top, 0)).y
    tiers: list[Tier] = []
    for number, (own, under) in enumerate(zip(reaches, [*reaches[1:], 0], strict=True)):
        above = tiers[-1].reach if tiers else 0
        reach = min(max(own + FLARE, under + SHELTER, above + GROWTH), WIDEST_REACH)
        box = Box(AXIS - reach, crown + number * SPOT, 2 * reach, SPOT)
        tiers.append(Tier(box, own, is_top=not tiers))
    star = plan.STAR.moved(AXIS - plan.STAR.width / 2, crown - plan.STAR.height + plan.EDGE)
    return Fir(board, star, tiers, trunk)


def bare(kit: Kit, tree: Fir) -> Group:
    """The trunk and the boughs."""
    overhangs = [None, *tree.tiers[:-1]]
    tiers = [_tier(kit, tier, above) for tier, above in zip(tree.tiers, overhangs, strict=True)]
    return group(_trunk(kit, tree.trunk) if tree.trunk else group(), *reversed(tiers))


def to_play_on(kit: Kit, tree: Fir) -> Group:
    return group(
        bare(kit, tree),
        *_trimmings(kit, tree.tiers),
        *_spots(kit, tree),
        *_lights(kit, tree.board),
        kit.figure("star-place", tree.star),
    )


def _tier(kit: Kit, tier: Tier, above: Tier | None) -> Group:
    bough, inside = tier.outline, list[Node]()
    if above and not kit.saver:
        inside.append(at(Point(0, SHADE_DEPTH), Shape(above.outline, "leaf")))
    if tier.room > FLARE / 2:
        drifts = paths.joined([paths.circle(tier.on_sweep(t), size) for t, size in SNOW.items()])
        snow = group(Shape(drifts, line=kit.line("pine", 0.8)), Shape(drifts, "white"))
        inside += [snow, mirrored(AXIS, snow)]
    edge = Shape(bough, line=kit.line("pine", kit.either(0.8, 0.6)))
    return group(Shape(bough, "mint"), Group(inside, clip=bough), edge)


def _trunk(kit: Kit, cell: Box) -> Shape:
    top, foot = cell.moved(down=-HIDDEN_TOP), cell.inset(-ROOT_SPREAD, -ROOT_DEPTH)
    roots = foot.inset(0, ROOT_DEPTH / 3).columns(3)[::-1]
    outline = paths.curve(
        top.point(1, 0),
        (cell.point(1, 1), roots[0].point(1, 1)),
        *((root.point(0.5, 1).moved(down=ROOT_DEPTH / 2), root.point(0, 1)) for root in roots),
        (cell.point(0, 1), top.corner),
    )
    return Shape((*outline, paths.CLOSE), "bark", kit.line("ink", 0.6))


def _trimmings(kit: Kit, tiers: Sequence[Tier]) -> Iterator[Node]:
    """Holly and pine cones, on the boughs that have room beside their spots."""
    roomy = [tier for tier in tiers if tier.room > TRIMMING_ROOM]
    for tier, (name, height) in zip(roomy, cycle(TRIMMINGS.items())):
        centre = tier.box.point(0.5, 0.64).moved(tier.spots_reach + TRIMMING_OFFSET)
        figure = kit.figure(name, Box.around(centre, SPOT, height))
        yield from (figure, mirrored(AXIS, figure))


def _spots(kit: Kit, tree: Fir) -> Iterator[Node]:
    """An empty spot has the colour of what it lies on, so that only tiles are white."""
    dotted = Line("pine", kit.either(0.65, 0.45), dash=(0.01, 1.8))
    plain, trunk = _spot("spot", "mint", dotted), _spot("trunk-spot", "bark", dotted)
    starred = _spot("starred-spot", "butter", kit.line("gold", 0.6))
    for spot in sorted(tree.board.spots):
        cell = plan.cell(spot)
        centre = cell.centre
        if spot in tree.board.starred:
            yield at(centre, starred)
            yield kit.figure("spot-star", Box.around(centre, STAR_HEIGHT))
        else:
            lean = NEEDLES_LEAN * ((centre.x < AXIS) - (centre.x > AXIS))
            yield at(centre, trunk if cell == tree.trunk else plain)
            yield kit.figure("needles", Box.around(centre, NEEDLES_HEIGHT), turn=lean)


def _spot(name: str, fill: str, line: Line) -> Symbol:
    """The line runs along the middle of a white rim."""

    def outline(inset: float) -> paths.Path:
        return paths.rect(SPOT_BOX.inset(inset), SPOT_ROUNDING - inset)

    rim = Shape(outline(0), "white")
    shapes = [rim, Shape(outline(RIM), fill), Shape(outline(RIM / 2), line=line)]
    return Symbol(name, Box.around(ORIGIN, SPOT), shapes)


def _lights(kit: Kit, board: Board) -> Iterator[Node]:
    """A bulb hangs wherever four corners of spots could meet, but none across the join."""

    def is_lit(corner: Spot) -> bool:
        row, column = corner
        return row != 0 and {(row, column - 1), (row, column)} <= board.spots

    for row, column in filter(is_lit, sorted(board.spots)):
        socket = plan.cell((row, column)).corner
        bulb = Box.around(socket.moved(down=BULB_DROP), BULB_HEIGHT)
        yield kit.figure(BULBS[(column + 2 * row) % len(BULBS)], bulb)
