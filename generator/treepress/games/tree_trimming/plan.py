"""Where things lie on the joined board. The check and the drawing share these measures."""

from treepress.drawing.geometry import Box
from treepress.games.tree_trimming.rules import Spot
from treepress.paper import cards
from treepress.paper.leaves import AREA

SPOT, TILE = 35, 31
SPOT_MARGIN = 4  # round a spot as drawn: a tile hides the spot, and a hem passes it
COLUMNS = 7
MOST_ROWS = {"upper": 4, "lower": 5}

SHEET = Box(0, 0, AREA.height, AREA.width)  # a home page on its side
OVERLAP = 8  # of the upper sheet, under the lower one
OFFCUT = 7  # of the lower sheet, above its cut line
JOIN = SHEET.height - OVERLAP
BOARD = SHEET._replace(height=JOIN + SHEET.height - OFFCUT)
GRID_LEFT = BOARD.centre.x - COLUMNS * SPOT / 2

EDGE = 0.4  # keeps an outline on the sheet
DECK = cards.TRIM.moved(BOARD.right - cards.TRIM.width - EDGE, EDGE)
STAR = Box(0, 0, 44, 42)
AXIS = BOARD.centre.x
# The reminder takes the first that the tree leaves free: beside the trunk, or under the logo.
REMINDER_PLACES = BOARD.cut_bottom(39.5)[1].cut_left(99)[0].inset(EDGE), Box(EDGE, 59, 39, 88)


def cell(spot: Spot) -> Box:
    """Row 0 is the first under the join."""
    row, column = spot
    return Box(GRID_LEFT + column * SPOT, JOIN + row * SPOT, SPOT, SPOT)
