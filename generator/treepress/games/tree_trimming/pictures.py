"""Rule pictures: a few spots of a tree, tiles in a hand, and the rules' verdict on them."""

from collections.abc import Sequence
from functools import partial
from random import Random

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, Symbol, described, group, tagged
from treepress.games.tree_trimming import describe, rules, tree
from treepress.games.tree_trimming.content import Content, Patch, Placement
from treepress.games.tree_trimming.plan import BOARD, cell
from treepress.games.tree_trimming.rules import Board, Spot, Tile, Tree
from treepress.paper import cards, signs
from treepress.paper.kit import Kit

# In widths of a tile or of its cell.
GAP, ROUNDING, PADDING, RIM = 0.05, 0.1, 0.09, 0.05
SPOT_ROUNDING = 0.3
SIGN_RADIUS, SIGN_OVERHANG, SIGN_INSET = 0.24, 0.24, 0.04
SPOT_EDGE = 0.4
SMALLEST_SIGN = 2.6  # its radius in millimetres
HALO, NO_WEIGHT = 1.25, 0.36  # in the sign's radii


def placement(kit: Kit, content: Content, shown: Placement, box: Box) -> Group:
    return patch(kit, content, shown, box, shown.tile, shown.fits)


def patch(
    kit: Kit, content: Content, shown: Patch, box: Box, tried: Tile | None = None, fits: bool = True
) -> Group:
    """A tile that is tried has a rim and a sign. A twin that it touches has the rim."""
    rows, columns = len(shown.rows), max(map(len, shown.rows))
    pitch = min(box.width / (columns + SIGN_OVERHANG), box.height / (rows + SIGN_OVERHANG))
    whole = Box.around(box.centre, columns * pitch, rows * pitch)
    bough = Shape(paths.rect(whole.inset(-GAP * pitch), 2 * ROUNDING * pitch), "board.bough")

    def place(spot: Spot) -> Box:
        row, column = spot
        corner = whole.corner.moved(column * pitch, row * pitch)
        return Box(*corner, pitch, pitch).inset(GAP * pitch)

    placed, board = shown.tree, shown.board
    touched = rules.twins_touching(placed, tried, shown.spot) if tried else set()
    nodes = [
        _tile(kit, content, placed[spot], place(spot), False if spot in touched else None)
        if spot in placed
        else _spot(kit, place(spot), spot in board.starred)
        for spot in sorted(board.spots)
    ]
    if tried:
        nodes.append(_judged(kit, content, tried, place(shown.spot), fits))
    return described(describe.patch(kit.say, content, shown, tried), box, bough, *nodes)


def hand(
    kit: Kit, content: Content, tiles: Sequence[Tile], box: Box, fitting: Sequence[bool] = ()
) -> Group:
    """Tiles side by side, with a sign on each if `fitting` is given."""
    pitch = min(box.width / len(tiles), box.height)
    strip = Box.around(box.centre, len(tiles) * pitch, pitch)
    gap = (2 * GAP if fitting else GAP) * pitch
    cells = [part.inset(gap) for part in strip.columns(len(tiles))]
    if fitting:  # from the right, so that no tile hides its neighbour's sign
        drawn = [*map(partial(_judged, kit, content), tiles, cells, fitting)][::-1]
    else:
        drawn = [*map(partial(_tile, kit, content), tiles, cells)]
    return described(describe.hand(kit.say, content, tiles, fitting), box, *drawn)


def heap(kit: Kit, content: Content, box: Box) -> Group:
    """A full hand in a square, beside a line of the rules."""
    top, left, right = box.point(0.5, 0.25), box.point(0.25, 0.75), box.point(0.75, 0.75)
    cells = (Box.around(centre, (0.5 - GAP / 2) * box.width) for centre in (top, left, right))
    return group(*map(partial(_tile, kit, content), content.lettered, cells))


def twins(kit: Kit, content: Content, box: Box) -> Group:
    """Two that touch at a corner, beside a line of the rules."""
    first, *_, last = box.grid(2, 2)
    return group(*(_tile(kit, content, content.pictures.twins.tile, c) for c in (first, last)))


def finished_tree(kit: Kit, content: Content, box: Box) -> Group:
    """The board at the end of a game, with the star on top."""
    fir = tree.grow(content.whole_board)
    scale = box.scale_to_hold(BOARD)

    def shrunk(part: Box) -> Box:
        x, y = part.centre.moved(-BOARD.centre.x, -BOARD.centre.y).scaled(scale)
        return Box.around(box.centre.moved(x, y), part.width * scale, part.height * scale)

    tiles = _full_tree(fir.board, list(content.lettered))
    return described(
        kit.say("describe.finished_tree"),
        box,
        kit.thumbnail(Symbol("bare-tree", BOARD, [tree.bare(kit, fir)]), box),
        *(_tile(kit, content, tile, shrunk(cell(spot).inset(2))) for spot, tile in tiles.items()),
        kit.figure("star.piece", shrunk(fir.star)),
    )


def card(kit: Kit, side: Symbol, box: Box, turn: float = 0) -> Node:
    scale = box.scale_to_hold(cards.TRIM)
    return tagged("Artifact", cards.CARD.finished(kit.shrunk(side, scale), box.centre, scale, turn))


def _judged(kit: Kit, content: Content, tile: Tile, box: Box, fits: bool) -> Group:
    """A white halo keeps the sign clear of the rim."""
    centre = box.inset(SIGN_INSET * box.width).point(1, 0)
    radius = max(SIGN_RADIUS * box.width, SMALLEST_SIGN)
    weight = NO_WEIGHT * radius
    return group(
        _tile(kit, content, tile, box, fits),
        Shape(paths.circle(centre, HALO * radius), "white"),
        signs.verdict(kit, True, centre, radius)
        if fits
        else signs.forbidden(kit, centre, radius - weight / 2, weight),
    )


def _tile(kit: Kit, content: Content, tile: Tile, box: Box, fits: bool | None = None) -> Group:
    rim = kit.line("tile.fits" if fits else "tile.misfits", RIM * box.width)._replace(cap="butt")
    edge = kit.line("ink", 0.25) if fits is None else rim
    return group(
        Shape(paths.rect(box, ROUNDING * box.width / 2), "white", edge),
        kit.figure(describe.ornament(content, tile), box.inset(PADDING * box.width)),
    )


def _spot(kit: Kit, box: Box, starred: bool) -> Node:
    outline = paths.rect(box, SPOT_ROUNDING * box.width)
    if not starred:
        return Shape(outline, "spot.plain", kit.line("spot.small-edge", SPOT_EDGE))
    return group(
        Shape(outline, "spot.starred", kit.line("spot.small-starred-edge", SPOT_EDGE)),
        kit.figure("star.spot", box.inset(1.5 * PADDING * box.width)),
    )


def _full_tree(board: Board, kinds: Sequence[Tile]) -> Tree:
    """Well mixed, and with no twins touching as long as there are enough kinds."""
    placed: dict[Spot, Tile] = {}
    chance = Random(0)
    for spot in sorted(board.spots):
        fitting = [tile for tile in kinds if not rules.twins_touching(placed, tile, spot)]
        uses = list(placed.values())
        placed[spot] = min(fitting or kinds, key=lambda tile: uses.count(tile) + chance.random())
    return placed
