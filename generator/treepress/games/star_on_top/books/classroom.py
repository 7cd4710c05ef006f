"""A teacher's page, a child's record sheet, and a certificate."""

import math
from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, Shape, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import pictures, trimmings
from treepress.games.star_on_top.books.furniture import (
    frame,
    friends,
    line_for,
    name_and_date,
    page_of,
)
from treepress.games.star_on_top.content import Stack
from treepress.games.star_on_top.sheet import LOGO_COLOURS
from treepress.paper import booklet
from treepress.paper.blocks import NOTHING, Block, Figure, Table, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA
from treepress.paper.logo import logo

# The Common Core standards that the game and its puzzles practise, by their texts' keys.
STANDARDS = {
    "compare": ("K.CC.C.7",),
    "add": ("1.OA.C.6", "2.OA.B.2"),
    "winner": ("1.NBT.B.3",),
    "total": ("2.NBT.B.6",),
}
LESSON = ("show", "play", "practise", "talk")
SMALLEST_NOTE, BOARD = 9, 34

GAMES_LISTED, GAME_HEIGHT, COMPARING_RADIUS = 5, 11.5, 5.2
MOST_RECORDED, RECORDED_A_ROW, RECORDED_PITCH, RECORDED_HEIGHT = 120, 12, 14.5, 88

AWARD = Style(40, "title", "words.reversed", CENTRE, leading=1, smallest=18)
PRAISE = Style(17, align=CENTRE, smallest=11)


def teacher_page(kit: Kit) -> Node:
    say = kit.say
    steps = kit.steps(*(kit.point(f"books.teacher.{step}") for step in LESSON), gap=1.6)
    header = [kit.strong(say(f"books.standards.{key}")) for key in ("code", "skill", "place")]
    rows = []
    for key, codes in STANDARDS.items():
        skill, place = (say(f"books.standards.{key}.{part}") for part in ("skill", "place"))
        rows.append([kit.strong(say.series(codes)), kit.body(skill), kit.body(place)])
    notes = (kit.headed(f"books.teacher.{key}") for key in ("levels", "uses"))
    together = kit.note("icon-dice", "books.teacher.together", 14)
    lesson = column(kit.heading(say("books.teacher.lesson")), steps, gap=1)
    on_the_board = Figure(BOARD, partial(pictures.stack, kit, Stack("35", 4, hangs=True)))
    return page_of(
        kit,
        say("books.parts.teacher"),
        row(lesson, on_the_board, widths=[None, BOARD], down=MIDDLE),
        kit.panel(together, tint="panel.aside"),
        row(*map(kit.panel, notes), gap=3),
        column(
            kit.heading(say("books.standards.title")),
            Table(header, rows, [42, 72], padding=1),
            kit.body(say("books.standards.england")),
            gap=1.2,
        ),
        smallest=SMALLEST_NOTE,
    )


def record_sheet(kit: Kit, puzzles: list[int]) -> Node:
    """`puzzles` are the numbers of the book's puzzles."""
    say = kit.say

    def ring(box: Box) -> Node:
        return pictures.disc(kit, None, box.centre, COMPARING_RADIUS)

    header = [kit.strong(say(f"books.record.{key}"), CENTRE) for key in ("tree", "mine")]
    header += [kit.strong("<  =  >", CENTRE), kit.strong(say("books.record.theirs"), CENTRE)]
    line: list[Block] = [NOTHING, NOTHING, Figure(GAME_HEIGHT, ring), NOTHING]
    is_charted = 0 < len(puzzles) <= MOST_RECORDED
    games = Table(header, [line] * GAMES_LISTED * (1 if is_charted else 2), [None, 46, 24, 50], 0.6)
    blocks: list[Block] = [
        Figure(9, partial(name_and_date, kit)),
        column(kit.note("helpers.dice", "books.record.games", 15), games),
    ]
    if is_charted:
        height = min(math.ceil(len(puzzles) / RECORDED_A_ROW) * RECORDED_PITCH, RECORDED_HEIGHT)
        words = kit.note("helpers.top", "books.record.puzzles", 15)
        blocks.append(column(words, Figure(height, partial(_chart, kit, puzzles))))
    return page_of(kit, say("books.parts.record"), *blocks)


def certificate(kit: Kit) -> Node:
    say, inside = kit.say, AREA.inset(12, 0)
    ribbon, name = Box(15, 66, 160, 24), Box(25, 168, 140, 14)
    date, signed = Box(inside.x + 4, 200, inside.width - 8, 9).columns(2, gap=10)
    lights = Box.around(AREA.point(0.5, 0).moved(down=9), 176, booklet.GARLAND.height)
    return group(
        frame(kit, AREA, "line.accent"),
        frame(kit, AREA.inset(2.2), "line.frame"),
        kit.figure("page.garland", lights),
        trimmings.ribbon(kit, ribbon),
        kit.text(say("books.parts.certificate"), ribbon.inset(12, 1), AWARD, MIDDLE, "H2"),
        logo(kit, Box(50, 18, 90, 45), LOGO_COLOURS, "P"),
        kit.figure("book.award", Box(63, 94, 64, 58)),
        *(kit.figure("page.sprig", Box(x, 114, 28, 20)) for x in (24, 138)),
        line_for(kit, say("books.certificate.for"), name.moved(down=-13)),
        kit.text(say("books.certificate.text"), Box(20, 173, 150, 24), PRAISE, MIDDLE),
        line_for(kit, say("log.date"), date),
        line_for(kit, say("books.certificate.signed"), signed),
        friends(kit, AREA.inset(2, 3)),
    )


def _chart(kit: Kit, numbers: list[int], box: Box) -> Group:
    """A disc to colour in for each puzzle."""
    rows, nodes = math.ceil(len(numbers) / RECORDED_A_ROW), list[Node]()
    for number, cell in zip(numbers, box.grid(RECORDED_A_ROW, rows), strict=False):
        disc = paths.circle(cell.centre, 0.44 * min(cell.width, cell.height))
        nodes.append(Shape(disc, "white", kit.line("line.frame", 0.5)))
        nodes.append(kit.label(number, cell.centre, cell.height, "regular"))
    return described(kit.say("books.describe.chart"), box, *nodes)
