"""Rule pictures: a few spots of a tree, tiles in a hand, and the rules' verdict on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from treepress.content.kit import Kit
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Line, Node, Shape, group
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.content import Content, Patch, Placement, lettered_ornaments
from treepress.games.tree_trimming.rules import Spot, Tile
from treepress.paper import signs

# In widths of a tile or of its cell.
GAP, ROUNDING, PADDING, SIGN_RADIUS = 0.05, 0.1, 0.09, 0.21
SIGN_OVERHANG = 0.12


@dataclass(frozen=True)
class Painter:
    kit: Kit
    content: Content

    def placement(self, placement: Placement, box: Box) -> Group:
        return self.patch(placement, box, placement.tile, placement.fits)

    def patch(self, patch: Patch, box: Box, tried: Tile | None = None, fits: bool = True) -> Group:
        """A tile that is tried has a heavy rim and a sign. A twin that it touches has the rim."""
        rows, columns = len(patch.rows), max(map(len, patch.rows))
        pitch = min(box.width / (columns + SIGN_OVERHANG), box.height / (rows + SIGN_OVERHANG))
        corner = Box.around(box.centre, columns * pitch, rows * pitch).corner

        def cell(spot: Spot) -> Box:
            return Box(*corner.moved(spot[1] * pitch, spot[0] * pitch), pitch, pitch).inset(
                GAP * pitch
            )

        tree, board = patch.tree, patch.board
        twins = rules.twins_touching(tree, tried, patch.spot) if tried else set()
        nodes = [
            self._tile(tree[spot], cell(spot), "red" if spot in twins else None)
            if spot in tree
            else self._spot(cell(spot), spot in board.starred)
            for spot in sorted(board.spots)
        ]
        return group(*nodes, self._judged(tried, cell(patch.spot), fits) if tried else group())

    def hand(self, tiles: Sequence[Tile], box: Box, fitting: Sequence[bool] = ()) -> Group:
        """Tiles side by side, with a sign on each if `fitting` is given."""
        pitch = min(box.width / len(tiles), box.height)
        row = Box.around(box.centre, len(tiles) * pitch, pitch)
        cells = [cell.inset(GAP * pitch) for cell in row.columns(len(tiles))]
        if fitting:
            return group(*map(self._judged, tiles, cells, fitting))
        return group(*map(self._tile, tiles, cells))

    def _judged(self, tile: Tile, box: Box, fits: bool) -> Group:
        corner = Point(box.right, box.y).moved(-PADDING * box.width, PADDING * box.width)
        return group(
            self._tile(tile, box, "pine" if fits else "red"),
            signs.verdict(self.kit, fits, corner, max(SIGN_RADIUS * box.width, 2.2)),
        )

    def _tile(self, tile: Tile, box: Box, rim: str | None = None) -> Group:
        name = lettered_ornaments(self.content).get(tile, self.content.ornaments[0])
        edge = self.kit.line(rim, 0.9) if rim else self.kit.line("ink", 0.25)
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
