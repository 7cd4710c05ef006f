"""The joined board: the tree, the deck's place, and the scenery that the tree leaves room for."""

from collections.abc import Iterator
from functools import partial

from treepress.content.kit import Kit, Wording
from treepress.drawing import paths
from treepress.drawing.geometry import Box, Point
from treepress.drawing.scene import Group, Node, Shape, Symbol, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Span, Style
from treepress.games.tree_trimming import describe, pictures, tree
from treepress.games.tree_trimming.content import Content, whole_board
from treepress.games.tree_trimming.plan import BOARD, COLUMNS, DECK, EDGE, GRID_LEFT, JOIN
from treepress.games.tree_trimming.rules import Verdict
from treepress.paper import cards, marks
from treepress.paper.blocks import (
    Draw,
)
from treepress.paper.logo import logo

LOGO = Box(1, 0, 84, 57)
REMINDER = BOARD.cut_bottom(39.5)[1].cut_left(99)[0].inset(EDGE)
SNOWBANK = Box(101, 344.5, 150.6, 12)
RULER_HEIGHT = 8.4
LOWER_RULER = Box(168, BOARD.bottom - RULER_HEIGHT, 78, RULER_HEIGHT)  # no spot reaches so low
FIGURES = {
    "mouse-balloon": Box(3, 72, 33.3, 50.8),
    "train": Box(160, 324.5, 47, 29.3),
    "fox": Box(216, 325.2, 25.4, 29),
}
FLAKES = {  # and their sizes
    Point(56, 66): 8,
    Point(171, 22): 8,
    Point(95, 30): 5,
    Point(231, 106): 10,
    Point(212, 98): 5,
    Point(243, 140): 7,
    Point(226, 128): 4,
    Point(11, 143): 9,
    Point(26, 130): 4,
}
JOIN_MARKS = [Point(GRID_LEFT, JOIN), Point(BOARD.right - GRID_LEFT, JOIN)]
JOIN_MARK_RADIUS = 3.2


def board(kit: Kit, content: Content) -> Symbol:
    fir = tree.grow(whole_board(content))
    outline = kit.say("describe.board.tree", columns=COLUMNS)
    description = f"{outline} {describe.board(kit.say, fir.board)}"
    return Symbol(
        "board",
        BOARD,
        [
            Shape(paths.ellipse(SNOWBANK), "ice"),
            described(description, BOARD, tree.to_play_on(kit, fir)),
            *(draw(box) for box, draw in _scenery(kit, content) if not fir.covers(box)),
            _deck_place(kit),
            marks.ruler(kit, LOWER_RULER, CENTRE),
            *(_join_mark(kit, centre) for centre in JOIN_MARKS),
        ],
    )


def _scenery(kit: Kit, content: Content) -> Iterator[tuple[Box, Draw]]:
    yield LOGO, lambda box: logo(kit, box, ("pine", "red"))
    yield REMINDER, partial(_reminder, kit, content)
    for name, box in FIGURES.items():
        yield box, partial(kit.figure, name)
    for centre, size in FLAKES.items():
        yield Box.around(centre, size), partial(kit.figure, "flake")


def _deck_place(kit: Kit) -> Group:
    """It holds the upper sheet's ruler, which the deck then hides."""
    rest, ruler = DECK.inset(2.5, 4).cut_bottom(RULER_HEIGHT, gap=1)
    picture, rest = rest.cut_top(28, gap=1)
    name, hint = rest.cut_top(19)
    wording: Wording = [Span(kit.say("board.deck.lead"), "bold"), "\n", kit.say("board.deck.text")]
    title = Style(24, "title", "night", CENTRE, leading=1.05, smallest=14)
    return group(
        Shape(paths.rect(DECK, cards.CORNER_RADIUS), "white", kit.line("night", 0.6)),
        kit.figure("deck-star", picture.inset(5, 1), down=1),
        kit.text(kit.say("board.deck.title"), name.inset(4, 0), title, MIDDLE),
        kit.text(wording, hint, Style(14, align=CENTRE, leading=1.2, smallest=10), MIDDLE),
        marks.ruler(kit, ruler, CENTRE),
    )


def _reminder(kit: Kit, content: Content, box: Box) -> Node:
    shown = content.pictures.board
    heading, rest = box.inset(2, 1.2).cut_top(7.4, gap=0.6)
    title = Style(16, "title", "pine", CENTRE, leading=1.1, smallest=11)
    nodes: list[Node] = [
        Shape(paths.rect(box, 3.5), "white", kit.line("pine", 0.55)),
        kit.text(kit.say("board.reminder.title"), heading, title, MIDDLE),
    ]
    for placement, cell in zip(shown, rest.columns(len(shown), gap=1), strict=True):
        picture, words = cell.cut_bottom(5.4, gap=0.6)
        verdict = placement.judge(placement.tile)
        key = Verdict.ALONE if verdict is Verdict.NOT_FREE else verdict
        caption = Style(11, "bold", align=CENTRE, smallest=8)
        nodes += [
            pictures.placement(kit, content, placement, picture),
            kit.text(kit.say(f"board.reminder.{key}"), words, caption, MIDDLE),
        ]
    return Group(nodes)


def _join_mark(kit: Kit, centre: Point) -> Group:
    """Half of it is on each sheet. Its slanting sides show a slip in either direction."""
    diamond = paths.polygon(*(centre.towards(way, JOIN_MARK_RADIUS) for way in (0, 90, 180, 270)))
    needle = paths.polyline(*(centre.towards(way, JOIN_MARK_RADIUS) for way in (90, 270)))
    return group(
        Shape(diamond, "red", kit.line("red", 0.4)), Shape(needle, line=kit.line("white", 0.35))
    )
