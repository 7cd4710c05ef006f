"""The kinds of bauble, put together from the theme's figures round the origin."""

from msgspec.structs import replace

from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.scene import Group, Holder, Node, Shape, Symbol, at
from treepress.games.game import Distinct
from treepress.games.star_on_top.content import Content, Garland
from treepress.games.star_on_top.rules import Bauble, Tree
from treepress.paper.kit import Kit

# At the size that they have on the classic sheet. The figures are drawn to these measures.
PITCH = Point(27, 25.5)
PLAIN_RADIUS, RINGED_RADIUS, RING_RADIUS = 10.5, 9.5, 12
BOUNDS = Box.around(ORIGIN, 26, 32)
MARK, MARK_RISE, MARK_RISE_ON_A_RING = Box.around(ORIGIN, 10), PLAIN_RADIUS, 12.4
MARK_OVERHANG = 1.5  # of the bounds, on a ring
BOW = Box.around(ORIGIN, 10)
HEADROOM, HEADROOM_OF_A_RING, SIDE_ROOM = 4.6, 2.5, 0.6

GOLDEN = "bauble.golden"
TO_BE_COLOURED = "#FF00FF"  # in a figure, stands for the colour of its garland, or for gold
RIM, THINNEST_RIM = 0.5, 0.25  # a line as wide as a rim stays firm in a small picture


def offset(tree: Tree, place: Bauble) -> Point:
    """Where a bauble hangs, from the middle of the bottom row."""
    row, column = place
    return Point((column - (tree.height - row + 2) / 2) * PITCH.x, (1 - row) * PITCH.y)


def extent(ringed: bool) -> Box:
    """The room that a bauble takes, with what stands on it."""
    radius, rise = (RING_RADIUS, HEADROOM_OF_A_RING) if ringed else (PLAIN_RADIUS, HEADROOM)
    body = Box.around(ORIGIN, 2 * radius).inset(-SIDE_ROOM)
    return Box(body.x, body.y - rise, body.width, body.height + rise)


def hung_on(kit: Kit, content: Content, tree: Tree, scale: float) -> Group:
    """All of a tree's baubles, with the middle of the bottom row at the origin."""
    garlands = {garland.row: garland for garland in content.garlands_on(tree)}

    def hung(place: Bauble) -> Node:
        drawn = bauble(kit, place in tree.golden, garlands.get(place[0]), scale)
        return at(offset(tree, place).scaled(scale), drawn)

    return Group([*map(hung, tree.baubles)])


def bauble(
    kit: Kit, golden: bool = False, garland: Garland | None = None, scale: float = 1
) -> Node:
    return at(ORIGIN, kit.once(_at_scale, golden, garland, scale), scale=scale)


def bow(kit: Kit, garland: Garland, scale: float) -> Node:
    drawn = kit.figure("garland.bow", Box.around(ORIGIN, BOW.width * scale))
    return _finished(drawn, garland.colour, rim=0)


def told_apart(kit: Kit, content: Content) -> list[Distinct]:
    """On a photocopy too."""
    drawn = {"a plain bauble": bauble(kit), "a golden one": bauble(kit, golden=True)}
    for garland in content.garlands:
        drawn[f"a bauble of row {garland.row}"] = bauble(kit, garland=garland)
    name, most = max(content.trees.items(), key=lambda named: len(named[1].garlands))
    for garland in content.garlands_on(most)[len(content.garlands) :]:
        drawn[f'a bauble of row {garland.row} on "{name}"'] = bauble(kit, garland=garland)
    kinds = {name: Symbol("bauble", BOUNDS, [node]) for name, node in drawn.items()}
    remedy = "Give the garlands colours that their patterns show on, and keep the swatch ink dark."
    return [Distinct("garlands", kinds, remedy, in_grey_too=True)]


def _at_scale(kit: Kit, golden: bool, garland: Garland | None, scale: float) -> Symbol:
    def figure(slot: str, box: Box, colour: str = GOLDEN) -> Node:
        return _finished(kit.figure(slot, box), colour, THINNEST_RIM / scale)

    parts = [figure(f"garland.{garland.pattern}", BOUNDS, garland.colour)] if garland else []
    if golden:
        shrink = RINGED_RADIUS / PLAIN_RADIUS if garland else 1
        rise = MARK_RISE_ON_A_RING if garland else MARK_RISE
        parts.append(at(ORIGIN, figure("bauble.golden", BOUNDS), scale=shrink))
        parts.append(figure("bauble.golden-mark", MARK.moved(down=-rise)))
    drawn = Symbol(
        "bauble", BOUNDS.inset(0, -MARK_OVERHANG), parts or [figure("bauble.plain", BOUNDS)]
    )
    return kit.shrunk(drawn, scale)


def _finished(node: Node, colour: str, rim: float) -> Node:
    """A figure in the colour that the content gives it, with no rim thinner than this."""

    def painted(paint: str) -> str:
        return colour if paint == TO_BE_COLOURED else paint

    if isinstance(node, Holder):
        return replace(node, children=[_finished(child, colour, rim) for child in node.children])
    if not isinstance(node, Shape):
        return node
    if line := node.line:
        width = max(line.width, rim) if line.width >= RIM else line.width
        line = line._replace(colour=painted(line.colour), width=width)
    return replace(node, fill=node.fill and painted(node.fill), line=line)
