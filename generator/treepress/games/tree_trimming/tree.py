"""The tree on the board, grown round whatever spots the content gives it."""

from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group, mirrored
from treepress.games.tree_trimming import plan
from treepress.games.tree_trimming.plan import SPOT, TILE
from treepress.games.tree_trimming.rules import Board, Spot
from treepress.paper import fir

AXIS = plan.BOARD.centre.x
# A tier's reach is half its width.
WIDEST_REACH = AXIS - 2 * plan.EDGE
TIP_TOP_REACH, TIP_REACH, TIP_HEIGHT = 8, 24, 15
FLARE = 22  # how far a hem reaches past its own spots,
SHELTER = 5  # past the spots under it,
GROWTH = 10  # and past the hem above
TUCK = 16  # how far a tier starts inside the hem above
HEM_RISE, SAG, SCALLOP = 2.6, 2, SPOT / 2  # a hem hangs above the join, never across it
SHADE_DEPTH = 4.5
TWIG_ALONG, TWIG_LENGTH = 0.46, 6
SNOW = {0.64: 3.4, 0.79: 5, 0.95: 5.2}  # drifts: how far along a tier's side, and radius

SPOT_BOX = Box.around(ORIGIN, TILE)
SPOT_ROUNDING = 6
NEEDLES_HEIGHT, NEEDLES_LEAN, STAR_HEIGHT = 14, 50, 22
BULBS = ("bulb-red", "bulb-yellow", "bulb-teal", "bulb-lilac")
BULB_HEIGHT, BULB_DROP = 8, 1.2
TRIMMINGS = {"holly-sprig": 9, "pinecone": 14}  # and their heights
TRIMMING_OFFSET, TRIMMING_ROOM = 5.5, 27
ROOT_SPREAD, ROOT_DEPTH = 7, 4


class Tier(NamedTuple):
    box: Box
    top_reach: float
    spots_reach: float

    @property
    def outline(self) -> paths.Path:
        scallops = round(self.box.width / SCALLOP)
        return fir.tier(self.box, 2 * self.top_reach, scallops, SAG)

    @property
    def room(self) -> float:
        """Between the outermost spot and the tip of the hem."""
        return self.box.width / 2 - self.spots_reach

    def on_side(self, along: float) -> Point:
        return fir.on_side(self.box, 2 * self.top_reach, along)

    def covers(self, other: Box) -> bool:
        depth = min((other.bottom - self.box.y) / self.box.height, 1)
        reach = self.top_reach + (self.box.width / 2 - self.top_reach) * depth
        return other.overlaps(self.box._replace(x=AXIS - reach, width=2 * reach))


class Fir(NamedTuple):
    """The tree's parts, measured."""

    board: Board
    star: Box
    tiers: Sequence[Tier]  # the tip first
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
    tip = Box(AXIS - TIP_REACH, crown - HEM_RISE - TIP_HEIGHT, 2 * TIP_REACH, TIP_HEIGHT)
    tiers = [Tier(tip, TIP_TOP_REACH, spots_reach=TIP_REACH)]
    for own, under in zip(reaches, [*reaches[1:], 0], strict=True):
        above = tiers[-1].box
        reach = min(max(own + FLARE, under + SHELTER, above.width / 2 + GROWTH), WIDEST_REACH)
        box = Box(AXIS - reach, above.bottom, 2 * reach, SPOT)
        tiers.append(Tier(box, max(own - 1, above.width / 2 - TUCK), own))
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
        *_spots(kit, tree.board),
        *_lights(kit, tree.board),
        kit.figure("star-place", tree.star),
    )


def _tier(kit: Kit, tier: Tier, above: Tier | None) -> Group:
    """A fill laid over a line of twice the width leaves one outline round several shapes."""
    bough, inside = tier.outline, list[Node]()
    if above and not kit.saver:
        inside.append(at(Point(0, SHADE_DEPTH), Shape(above.outline, "leaf")))
    if tier.room > FLARE / 2:
        bough += _twigs(tier)
        drifts = paths.joined([paths.circle(tier.on_side(t), size) for t, size in SNOW.items()])
        snow = group(Shape(drifts, line=kit.line("pine", 0.8)), Shape(drifts, "white"))
        inside += [snow, mirrored(AXIS, snow)]
    edge = kit.line("pine", kit.either(1.4, 1.2))
    return group(Shape(bough, line=edge), Shape(bough, "mint"), Group(inside, clip=bough))


def _twigs(tier: Tier) -> paths.Path:
    """A shorter tier within the tier, whose tips stand out from its sides."""
    tip = tier.on_side(TWIG_ALONG).moved(TWIG_LENGTH)
    box = Box(2 * AXIS - tip.x, tier.box.y, 2 * (tip.x - AXIS), tip.y - tier.box.y)
    return tier._replace(box=box).outline


def _trunk(kit: Kit, cell: Box) -> Shape:
    top, foot = cell.moved(down=-HEM_RISE), cell.inset(-ROOT_SPREAD, -ROOT_DEPTH)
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
        centre = tier.box.point(0.5, 0.72).moved(tier.spots_reach + TRIMMING_OFFSET)
        figure = kit.figure(name, Box.around(centre, SPOT, height))
        yield from (figure, mirrored(AXIS, figure))


def _spots(kit: Kit, board: Board) -> Iterator[Node]:
    outline = paths.rect(SPOT_BOX, SPOT_ROUNDING)
    dotted = Line("pine", kit.either(0.7, 0.45), dash=(0.01, 1.6))
    star = kit.figure("spot-star", Box.around(ORIGIN, STAR_HEIGHT))
    frame = Box.around(ORIGIN, SPOT)
    plain = Symbol("spot", frame, [Shape(outline, "white", dotted)])
    starred = Symbol("starred-spot", frame, [Shape(outline, "butter", kit.line("gold", 0.7)), star])
    for spot in sorted(board.spots):
        centre = plan.cell(spot).centre
        if spot in board.starred:
            yield at(centre, starred)
        else:
            lean = NEEDLES_LEAN * ((centre.x < AXIS) - (centre.x > AXIS))
            yield at(centre, plain)
            yield kit.figure("needles", Box.around(centre, NEEDLES_HEIGHT), turn=lean)


def _lights(kit: Kit, board: Board) -> Iterator[Node]:
    """A bulb hangs wherever four corners of spots could meet, but none across the join."""

    def is_lit(corner: Spot) -> bool:
        row, column = corner
        return row != 0 and {(row, column - 1), (row, column)} <= board.spots

    for row, column in filter(is_lit, sorted(board.spots)):
        socket = plan.cell((row, column)).corner
        bulb = Box.around(socket.moved(down=BULB_DROP), BULB_HEIGHT)
        yield kit.figure(BULBS[(column + 2 * row) % len(BULBS)], bulb)
