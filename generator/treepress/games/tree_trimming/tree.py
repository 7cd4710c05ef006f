"""The tree on the board, grown round whatever spots the content gives it."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle
from typing import NamedTuple

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, group, mirrored
from treepress.games.tree_trimming import plan
from treepress.games.tree_trimming.fir import Tier
from treepress.games.tree_trimming.plan import AXIS, SPOT
from treepress.games.tree_trimming.rules import Board, Spot
from treepress.paper.kit import Kit

# A tier's reach is half its width.
WIDEST_REACH = AXIS - 2 * plan.EDGE
FLARE = 19  # how far a tip reaches past its own spots,
SHELTER = -3  # past the spots under it,
GROWTH = 7  # and past the tip above
HIDDEN_TOP, APEX_HEIGHT = 8, 20  # above the row: under the hem above, or behind the star
SIDE_RUN, TWIG, TIP_LIFT = 34, 5.5, 9  # of a tier with room beside its spots
SHOULDER = -9.6  # of one without: its top's reach past its spots
SNUG_TIP_LIFT, SNUG_TWIG, SNUG_TWIG_PLACE, SNUG_HOLLOW = 5.5, 3.6, 0.7, 0.1
# A hem hangs below its row, and rises furthest between two spots. At the join it stays above.
HEM_DROP, CUSP_LIFTS, JOIN_HEM_DROP, JOIN_CUSP_LIFTS = 0.9, (2.4, 6), -0.9, (0.8, 4.2)
SHADE_DEPTH = 2
DRIFTS = {0.36: 0.65, 0.62: 0.9, 0.88: 1}  # how far along a tier's sweep, and radius in twigs

SPOT_BOX = Box.around(ORIGIN, SPOT).inset(plan.SPOT_MARGIN)
SPOT_ROUNDING, RIM = 11, 1.2
EDGE, STARRED_EDGE, BOUGH_EDGE, TRUNK_EDGE = 0.45, 0.7, 0.8, 0.6
SPRIG_HEIGHT, SPRIG_LEAN, STAR_HEIGHT = 14, 50, 21
LIGHT_HEIGHT, LIGHT_DROP = 7.6, -0.4
TRIMMING_HEIGHTS = (9, 14)
TRIMMING_OFFSET, TRIMMING_ROOM, TRIMMING_DEPTH = 5, 26, 0.7
ROOT_SPREAD, ROOT_DEPTH = 7, 4


class Bough(NamedTuple):
    """A tier round a row of spots."""

    tier: Tier
    spots: Box

    @property
    def room(self) -> float:
        """Between the outermost spot and the tip."""
        return self.tier.box.right - self.spots.right


class Fir(NamedTuple):
    """The tree's parts, measured."""

    board: Board
    star: Box
    boughs: Sequence[Bough]  # from the top
    trunk: Box | None

    def covers(self, box: Box) -> bool:
        parts = [self.star, *map(plan.cell, self.board.spots)]
        return any(map(box.overlaps, parts)) or any(b.tier.covers(box) for b in self.boughs)

    @property
    def reminder_place(self) -> Box | None:
        return next((box for box in plan.REMINDER_PLACES if not self.covers(box)), None)


def grow(board: Board) -> Fir:
    """A last row with just the middle spot is the trunk. Every other row gets a tier."""
    top = min((row for row, _ in board.spots), default=0)
    bottom = max((row for row, _ in board.spots), default=0)
    rows = [[plan.cell(s) for s in board.spots if s[0] == row] for row in range(top, bottom + 1)]
    has_trunk = len(rows) > 1 and [cell.centre.x for cell in rows[-1]] == [AXIS]
    trunk = rows.pop()[0] if has_trunk else None
    reaches = [max((abs(c.centre.x - AXIS) for c in cells), default=0) + SPOT / 2 for cells in rows]

    crown = plan.cell((top, 0)).y
    boughs: list[Bough] = []
    for number, (own, under) in enumerate(zip(reaches, [*reaches[1:], 0], strict=True)):
        above = boughs[-1].tier.box.width / 2 if boughs else 0
        reach = min(max(own + FLARE, under + SHELTER, above + GROWTH), WIDEST_REACH)
        spots = Box(AXIS - own, crown + number * SPOT, 2 * own, SPOT)
        boughs.append(Bough(_tier(spots, reach, is_top=not boughs), spots))
    star = plan.STAR.moved(AXIS - plan.STAR.width / 2, crown - plan.STAR.height + plan.EDGE)
    return Fir(board, star, boughs, trunk)


def _tier(spots: Box, reach: float, is_top: bool) -> Tier:
    """Its outline touches no spot. With little room, its twig and tip jut out low down."""
    at_join, room = spots.bottom == plan.JOIN, reach - spots.width / 2
    drop, cusps = (JOIN_HEM_DROP, JOIN_CUSP_LIFTS) if at_join else (HEM_DROP, CUSP_LIFTS)
    is_apex = is_top and spots.width == SPOT
    rise = APEX_HEIGHT if is_apex else HIDDEN_TOP
    box = Box(AXIS - reach, spots.y - rise, 2 * reach, rise + SPOT + drop)
    if room < FLARE:
        top_width = spots.width + 2 * SHOULDER
        return Tier(
            box, top_width, SNUG_TIP_LIFT, SPOT / 2, cusps, SNUG_TWIG, SNUG_TWIG_PLACE, SNUG_HOLLOW
        )
    top_width = 0 if is_apex else max(box.width - 2 * SIDE_RUN, spots.width + 2 * SHOULDER)
    return Tier(box, top_width, TIP_LIFT, SPOT / 2, cusps, TWIG)


def bare(kit: Kit, tree: Fir) -> Group:
    """The trunk and the boughs, unless the theme has a figure to stand behind the spots."""
    if kit.theme.figures("board.tree"):
        return kit.figure("board.tree", plan.BOARD)
    tiers = [bough.tier for bough in tree.boughs]
    drawn = [*map(partial(_bough, kit), tiers, [None, *tiers])]
    return group(_trunk(kit, tree.trunk) if tree.trunk else group(), *reversed(drawn))


def to_play_on(kit: Kit, tree: Fir) -> Group:
    return group(
        bare(kit, tree),
        *_trimmings(kit, tree.boughs),
        *_spots(kit, tree.board),
        *_lights(kit, tree.board),
        kit.figure("star.place", tree.star),
    )


def _bough(kit: Kit, tier: Tier, above: Tier | None) -> Group:
    outline, inside = tier.outline, list[Node]()
    if above and kit.theme.has("board.shade"):
        inside.append(at(Point(0, SHADE_DEPTH), Shape(above.outline, "board.shade")))
    drifts = paths.joined(
        [paths.circle(tier.on_sweep(t), size * tier.twig) for t, size in DRIFTS.items()]
    )
    rim = Shape(drifts, line=kit.line("board.drift-edge", BOUGH_EDGE))
    half = group(rim, Shape(drifts, "board.drift"))
    inside += [half, mirrored(AXIS, half)]
    edge = Shape(outline, line=kit.line("board.edge", BOUGH_EDGE))
    return group(Shape(outline, "board.bough"), Group(inside, clip=outline), edge)


def _trunk(kit: Kit, cell: Box) -> Shape:
    top, foot = cell.moved(down=-HIDDEN_TOP), cell.inset(-ROOT_SPREAD, -ROOT_DEPTH)
    roots = foot.inset(0, ROOT_DEPTH / 3).columns(3)[::-1]
    outline = paths.curve(
        top.point(1, 0),
        (cell.point(1, 1), roots[0].point(1, 1)),
        *((root.point(0.5, 1).moved(down=ROOT_DEPTH / 2), root.point(0, 1)) for root in roots),
        (cell.point(0, 1), top.corner),
    )
    return Shape((*outline, paths.CLOSE), "board.trunk", kit.line("ink", TRUNK_EDGE))


def _trimmings(kit: Kit, boughs: Sequence[Bough]) -> Iterator[Node]:
    """Figures on the boughs that have room beside their spots."""
    roomy = [bough for bough in boughs if bough.room > TRIMMING_ROOM]
    names = kit.theme.figures("board.trimmings")
    for bough, name, height in zip(roomy, cycle(names), cycle(TRIMMING_HEIGHTS)):
        centre = bough.spots.point(1, TRIMMING_DEPTH).moved(TRIMMING_OFFSET)
        figure = kit.figure(name, Box.around(centre, SPOT, height))
        yield from (figure, mirrored(AXIS, figure))


def _spots(kit: Kit, board: Board) -> Iterator[Node]:
    """A spot is tinted, so that only tiles are white."""
    plain = _spot("spot", "spot.plain", "white", kit.line("spot.edge", EDGE))
    edge = kit.line("spot.starred-edge", STARRED_EDGE)
    starred = _spot("starred-spot", "spot.starred", "spot.starred-rim", edge)
    for spot in sorted(board.spots):
        centre = plan.cell(spot).centre
        if spot in board.starred:
            yield at(centre, starred)
            yield kit.figure("star.spot", Box.around(centre, STAR_HEIGHT))
        else:
            lean = SPRIG_LEAN * ((centre.x < AXIS) - (centre.x > AXIS))
            yield at(centre, plain)
            yield kit.figure("board.sprig", Box.around(centre, SPRIG_HEIGHT), turn=lean)


def _spot(name: str, fill: str, rim: str, edge: Line) -> Symbol:
    """A light rim inside a dark edge."""
    whole = Shape(paths.rect(SPOT_BOX, SPOT_ROUNDING), rim, edge)
    middle = Shape(paths.rect(SPOT_BOX.inset(RIM), SPOT_ROUNDING - RIM), fill)
    return Symbol(name, Box.around(ORIGIN, SPOT), [whole, middle])


def _lights(kit: Kit, board: Board) -> Iterator[Node]:
    """A light hangs wherever four corners of spots could meet, but none across the join."""

    def is_lit(corner: Spot) -> bool:
        row, column = corner
        return row != 0 and {(row, column - 1), (row, column)} <= board.spots

    lights = kit.theme.figures("board.lights")
    for row, column in filter(is_lit, sorted(board.spots)) if lights else ():
        socket = plan.cell((row, column)).corner
        light = Box.around(socket.moved(down=LIGHT_DROP), LIGHT_HEIGHT)
        yield kit.figure(lights[(column + 2 * row) % len(lights)], light)
