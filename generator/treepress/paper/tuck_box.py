"""A tuck box for a deck, whether it is folded at home or made by a shop."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Node, Shape, Symbol, centred, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import box_faces
from treepress.paper.cards import TRIM
from treepress.paper.kit import Kit
from treepress.paper.nets import DOWN, RIGHT, UP, Net, Notch, Panel, Tab
from treepress.paper.pieces import Piece

PANELS = {
    "left": Panel(0, 1, turn=90),
    "back": Panel(1, 1),
    "right": Panel(2, 1, turn=90),
    "front": Panel(3, 1),
    "top": Panel(1, 0, turn=180),
    "bottom": Panel(1, 2, turn=180),
}
SLACK = 2.5  # a box is this much larger than what it holds, each way
SHALLOWEST = 7
TUCK = Tab(14, 1, rounding=7, glued=False, tint=box_faces.GROUND)  # it shows through the notch
NOTCH = Notch(15)
DUST_DEPTH, WIDEST_GLUE = 13, 12
SEEN_DEPTH = Point(7, -4.5)  # in its picture
SPINE = Style(17, "title", "box.title", CENTRE, leading=1.15, smallest=8)


def net(width: float, height: float, depth: float) -> Net[str]:
    """In the order of a shop's template: side, back with both lids, side, front, glue flap."""
    dust = Tab(DUST_DEPTH, depth / 6, rounding=2, glued=False)
    return Net(
        [depth, width, depth, width],
        [depth, height, depth],
        PANELS,
        {
            ("top", UP): TUCK,
            ("bottom", DOWN): TUCK,
            **dict.fromkeys(product(("left", "right"), (UP, DOWN)), dust),
            ("front", UP): NOTCH,
            ("front", RIGHT): Tab(min(depth - 1, WIDEST_GLUE), taper=3),
        },
    )


def faces(kit: Kit, shape: Net[str], cards: Sequence[Piece], safe: float) -> list[Node]:
    """All that stands on the box's ground, and `safe` or more from any cut or fold."""
    return shape.pictures(partial(_face, kit, cards, safe))


def _face(kit: Kit, cards: Sequence[Piece], safe: float, name: str, panel: Box) -> Node:
    box = panel.inset(safe)
    if name == "front":
        return box_faces.front(kit, box, top=NOTCH.width / 2 - 1)
    if name == "back":
        return box_faces.back(kit, cards, box)
    title = kit.tried(kit.say("title"), box, SPINE)
    return title.draw(box, MIDDLE) if title.fits(box) else group()  # the front has it too


def standing(kit: Kit, room: Box) -> Node:
    """A picture of the folded box, seen a little from the right and from above."""
    face = Box(0, 0, TRIM.width + SLACK, TRIM.height + SLACK)
    corners = face.corners
    back = [corner.moved(*SEEN_DEPTH) for corner in corners]
    sides = (paths.polygon(corners[n], corners[n + 1], back[n + 1], back[n]) for n in (0, 1))
    ground, edge = box_faces.GROUND, kit.line("box.title", 0.5)
    drawn: list[Node] = [
        *(Shape(path, ground, edge) for path in (*sides, paths.rect(face))),
        box_faces.front(kit, face.inset(2.2), top=NOTCH.width / 2 - 1),
    ]
    whole = face.joined(face.moved(*SEEN_DEPTH)).inset(-1)
    return centred(room.centre, Symbol("box", whole, drawn), room.scale_to_hold(whole))
