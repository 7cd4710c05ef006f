"""The sign at the foot of a card, and the pictures that teach what it means."""

import math

from treepress.drawing import paths
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Node, Shape, at, described, group, mirrored, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import pictures
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.rules import Sign
from treepress.paper import signs
from treepress.paper.kit import Kit

# The name of each one's slot, and of its colour.
LOOKS = {Sign.ANOTHER_TURN: "card.another-turn", Sign.REVERSES: "card.reverses"}
# In heights of the banner.
DISC, FIGURE, TYPE_SIZE = 1.36, 0.88, 1.9
SMALLEST_TYPE = 10
ARROW_WIDTH, TICK_BOX, WORDS_MARGIN, PLUS_SIZE = 8, 5.5, 1.8, 28
# Players round a table. Angles are in degrees.
SEATS = {-90: "seat.first", 0: "seat.second", 90: "seat.third", 180: "seat.fourth"}
HEAD_RADIUS, TABLE_SHARE = 3.6, 0.55
ARROW_START, ARROW_END, ARROW_LINE, ARROW_HEAD = 22, 58, 1, 1.7
EYE, EYE_RADIUS, SMILE = Point(1.2, -0.7), 0.4, Point(1.5, 0.9)


def badge(kit: Kit, sign: Sign, centre: Point, size: float) -> Group:
    return group(
        Shape(paths.circle(centre, size / 2), LOOKS[sign], kit.line("white", 0.5)),
        kit.figure(LOOKS[sign], Box.around(centre, size * FIGURE / DISC)),
    )


def banner(kit: Kit, sign: Sign, box: Box) -> Group:
    """The sign for those who cannot read, and its name."""
    disc, words = box.cut_left(DISC * box.height)
    size = kit.theme.size("card.banner", TYPE_SIZE * box.height)
    style = Style(round(size), "bold", "words.reversed", CENTRE, leading=1, smallest=SMALLEST_TYPE)
    ribbon = paths.rect(box.cut_left(disc.width / 4)[1], box.height / 2)
    return group(
        Shape(ribbon, LOOKS[sign], kit.edge(0.4)),
        badge(kit, sign, disc.centre, disc.width),
        kit.text(
            kit.say(sign), words.inset(WORDS_MARGIN, 0).moved(-WORDS_MARGIN / 3), style, MIDDLE
        ),
    )


def to_tick(kit: Kit, box: Box) -> Group:
    """Each sign, after a box to tick."""
    nodes: list[Node] = [Shape(paths.rect(box), "white")]
    for sign, cell in zip(Sign, box.columns(len(Sign)), strict=True):
        tick, picture = Box.around(cell.centre, 2 * box.height, box.height).columns(2)
        square = paths.rect(Box.around(tick.centre, TICK_BOX), 1)
        nodes.append(Shape(square, line=kit.line("ink", 0.5)))
        nodes.append(badge(kit, sign, picture.centre, box.height - 0.5))
    names = run_on(map(kit.say, Sign))
    return described(kit.say("describe.signs_to_tick", signs=names), box, *nodes)


def meaning(kit: Kit, content: Content, sign: Sign, box: Box) -> Node:
    """Before and after, with an arrow between."""
    before, after = box.columns(2, gap=ARROW_WIDTH)
    arrow = signs.arrow(kit, Box.around(box.centre, ARROW_WIDTH))
    if sign is Sign.REVERSES:
        scenes = _round_the_table(kit, before), _round_the_table(kit, after, reverse=True)
        return described(kit.say("describe.reverses"), box, *scenes, arrow)
    shown = content.pictures.hang
    plus, tile = Box.around(before.centre, before.width, before.width / 2).columns(2)
    return group(
        tagged("Artifact", kit.label("+1", plus.point(0.6, 0.5), PLUS_SIZE)),
        pictures.hand(kit, content, [shown.tile], tile),
        arrow,
        pictures.placement(kit, content, shown, after),
    )


def _round_the_table(kit: Kit, box: Box, reverse: bool = False) -> Node:
    """Play passes to the left, or in reverse to the right. Everyone keeps their seat."""
    radius = min(box.width, box.height) / 2 - HEAD_RADIUS
    arrows = group(*(at(ORIGIN, _curved_arrow(kit, radius), turn=seat) for seat in SEATS))
    return at(
        box.centre,
        Shape(
            paths.circle(ORIGIN, TABLE_SHARE * radius), "board.bough", kit.line("line.frame", 0.5)
        ),
        *(at(ORIGIN.towards(seat, radius), _face(kit, tint)) for seat, tint in SEATS.items()),
        mirrored(0, arrows) if reverse else arrows,
    )


def _face(kit: Kit, tint: str) -> Group:
    line, eye = kit.line("ink", 0.35), Shape(paths.circle(EYE, EYE_RADIUS), "ink")
    smile = paths.curve(SMILE, ((0, 3 * SMILE.y), (-SMILE.x, SMILE.y)))
    head = Shape(paths.circle(ORIGIN, HEAD_RADIUS), tint, line)
    return group(head, eye, mirrored(0, eye), Shape(smile, line=line))


def _curved_arrow(kit: Kit, radius: float) -> Group:
    start, end = (ORIGIN.towards(angle, radius) for angle in (ARROW_START, ARROW_END))
    half = (ARROW_END - ARROW_START) / 2
    handle = ORIGIN.towards(ARROW_START + half, radius / math.cos(math.radians(half)))
    head = (end.towards(ARROW_END + corner, ARROW_HEAD) for corner in (0, 180))
    return group(
        Shape(paths.curve(start, (handle, end)), line=kit.line("ink", ARROW_LINE)),
        Shape(paths.polygon(*head, end.towards(ARROW_END + 90, 1.5 * ARROW_HEAD)), "ink"),
    )
