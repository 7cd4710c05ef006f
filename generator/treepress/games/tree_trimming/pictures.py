"""Rule pictures: a few spots of a tree, tiles in a hand, and the rules' verdict on them."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, group
from treepress.games.tree_trimming import rules, tree
from treepress.games.tree_trimming.content import (
    Content,
    Patch,
    Placement,
    lettered_ornaments,
    whole_board,
)
from treepress.games.tree_trimming.plan import BOARD, cell
from treepress.games.tree_trimming.rules import Board, Spot, Tile, Tree
from treepress.paper import signs

# In widths of a tile or of its cell.
GAP, ROUNDING, PADDING, RIM = 0.05, 0.1, 0.09, 0.05
DASHES = (0.13, 0.085)
SIGN_RADIUS, SIGN_OVERHANG, SIGN_INSET = 0.24, 0.24, 0.04
SMALLEST_SIGN = 2.6  # its radius in millimetres
HALO, NO_WEIGHT = 1.25, 0.36  # in the sign's radii


@dataclass(frozen=True)
class Painter:
    kit: Kit
    content: Content

    def placement(self, placement: Placement, box: Box) -> Group:
        return self.patch(placement, box, placement.tile, placement.fits)

    def patch(self, patch: Patch, box: Box, tried: Tile | None = None, fits: bool = True) -> Group:
        """A tile that is tried has a rim and a sign. A twin that it touches has the rim."""
        rows, columns = len(patch.rows), max(map(len, patch.rows))
        pitch = min(box.width / (columns + SIGN_OVERHANG), box.height / (rows + SIGN_OVERHANG))
        corner = Box.around(box.centre, columns * pitch, rows * pitch).corner

        def place(spot: Spot) -> Box:
            row, column = spot
            return Box(*corner.moved(column * pitch, row * pitch), pitch, pitch).inset(GAP * pitch)

        placed, board = patch.tree, patch.board
        twins = rules.twins_touching(placed, tried, patch.spot) if tried else set()
        nodes = [
            self._tile(placed[spot], place(spot), False if spot in twins else None)
            if spot in placed
            else self._spot(place(spot), spot in board.starred)
            for spot in sorted(board.spots)
        ]
        return group(*nodes, self._judged(tried, place(patch.spot), fits) if tried else group())

    def hand(self, tiles: Sequence[Tile], box: Box, fitting: Sequence[bool] = ()) -> Group:
        """Tiles side by side, with a sign on each if `fitting` is given."""
        pitch = min(box.width / len(tiles), box.height)
        row = Box.around(box.centre, len(tiles) * pitch, pitch)
        gap = (2 * GAP if fitting else GAP) * pitch
        cells = [part.inset(gap) for part in row.columns(len(tiles))]
        if fitting:  # from the right, so that no tile hides its neighbour's sign
            return group(*reversed([*map(self._judged, tiles, cells, fitting)]))
        return group(*map(self._tile, tiles, cells))

    def finished_tree(self, box: Box) -> Group:
        """The board at the end of a game, with the star on top."""
        fir = tree.grow(whole_board(self.content))
        scale = box.scale_to_hold(BOARD)

        def shrunk(part: Box) -> Box:
            x, y = (
                (own - middle) * scale
                for own, middle in zip(part.centre, BOARD.centre, strict=True)
            )
            return Box.around(box.centre.moved(x, y), part.width * scale, part.height * scale)

        tiles = _full_tree(fir.board, list(lettered_ornaments(self.content)))
        return group(
            self.kit.thumbnail(Symbol("bare-tree", BOARD, [tree.bare(self.kit, fir)]), box),
            *(self._tile(tile, shrunk(cell(spot).inset(2))) for spot, tile in tiles.items()),
            self.kit.figure("star-piece", shrunk(fir.star)),
        )

    def _judged(self, tile: Tile, box: Box, fits: bool) -> Group:
        """A white halo keeps the sign clear of the rim."""
        centre = box.inset(SIGN_INSET * box.width).point(1, 0)
        radius = max(SIGN_RADIUS * box.width, SMALLEST_SIGN)
        weight = NO_WEIGHT * radius
        return group(
            self._tile(tile, box, fits),
            Shape(paths.circle(centre, HALO * radius), "white"),
            signs.verdict(self.kit, True, centre, radius)
            if fits
            else signs.forbidden(self.kit, centre, radius - weight / 2, weight),
        )

    def _rim(self, width: float, fits: bool) -> Line:
        """Where there is no red, a forbidden tile's rim is dashed."""
        dash = () if fits or not self.kit.saver else tuple(part * width for part in DASHES)
        return Line("pine" if fits else "red", RIM * width, dash, cap="butt")

    def _tile(self, tile: Tile, box: Box, fits: bool | None = None) -> Group:
        name = lettered_ornaments(self.content).get(tile, self.content.ornaments[0])
        edge = self.kit.line("ink", 0.25) if fits is None else self._rim(box.width, fits)
        return group(
            Shape(paths.rect(box, ROUNDING * box.width / 2), "white", edge),
            self.kit.figure(name, box.inset(PADDING * box.width)),
        )

    def _spot(self, box: Box, starred: bool) -> Node:
        outline = paths.rect(box, 2 * ROUNDING * box.width)
        if not starred:
            return Shape(outline, "mint", Line("pine", 0.4, dash=(0.01, 1.1)))
        return group(
            Shape(outline, "butter", self.kit.line("gold", 0.45)),
            self.kit.figure("spot-star", box.inset(1.5 * PADDING * box.width)),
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
