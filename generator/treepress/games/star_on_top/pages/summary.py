"""The game in one minute, the set-up, and what the edition holds."""

import textwrap
from functools import partial

from treepress.drawing import paths
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Shape, Symbol, described, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.star_on_top import pictures, rules
from treepress.games.star_on_top.cards import EVENT_BACK, HELP_BACK
from treepress.games.star_on_top.content import Content
from treepress.paper import signs
from treepress.paper.blocks import (
    Beat,
    Beside,
    Block,
    Draw,
    Figure,
    Grid,
    List,
    PaperOnly,
    Paragraph,
    Section,
    Table,
    column,
    row,
)
from treepress.paper.cards import TRIM
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later

SET_UP = {"sheets": "icon-pencil", "dice": "icon-dice", "youngest": "icon-players"}
FULL_SET_UP = SET_UP | {"events": "icon-card"}
IN_FREE_EDITION = {"sheet": True, "cards": False, "ladder": False, "dice": False, "saver": False}
EDITION_COLUMNS = [None, 18, 22]
BEAT_HEIGHT, GARLAND_WIDTH, SET_UP_WIDTH = 33, 52, 82
TICK_RADIUS, FIGURE_SIZE, QR_SIZE = 2.4, 18, 27
DASH_SIZE = 13
GOLDEN_WIDTH, GOLDEN_HEIGHT = 13, 15
LINK_LINE = 55  # characters

PIECE_WIDTH, PIECE_HEIGHT, PIECE_GAP = 16, 19, 2
CARD_HEIGHT, CARD_ROUNDING, PILE_STEP, PILE = 16, 1, 1.2, 3


def page(kit: Kit, content: Content, pieces: Block | None = None) -> Section:
    """The full edition shows its pieces where the free one compares the two."""
    say, full = kit.say, pieces is not None
    steps = (FULL_SET_UP if full else SET_UP).items()
    set_up = [kit.beside(icon, kit.body(say(f"set_up.{step}"))) for step, icon in steps]
    get_ready = column(kit.heading(say("set_up.title")), List(set_up, gap=3), gap=3)
    beats = _three_beats(kit, content)
    blocks: list[Block] = [
        kit.body(say("summary.text"), CENTRE),
        row(*map(kit.highlight, beats)),
        _golden(kit),
        row(get_ready, pieces or _editions(kit), widths=[SET_UP_WIDTH], gap=6),
        _note(kit, "helpers.guide", "summary.first_game" if full else "summary.needs"),
    ]
    return Section("summary", say("summary.title"), blocks, beats)


def _three_beats(kit: Kit, content: Content) -> list[Beat]:

    def beat(name: str, draw: Draw, tint: str) -> Beat:
        return kit.beat(f"summary.{name}", kit.picture(BEAT_HEIGHT, draw), tint)

    hanging = content.pictures.minute
    return [
        beat("baubles", lambda box: pictures.stack(kit, hanging, box.inset(0, 2)), "panel.key"),
        beat("garlands", partial(_lit_garland, kit, content), "panel.plain"),
        beat("star", partial(kit.figure, "helpers.top"), "panel.aside"),
    ]


def _golden(kit: Kit) -> Block:
    number = max(rules.FACES)

    def bauble(box: Box) -> Group:
        drawing = pictures.hung(kit, number, box, golden=True)
        return described(kit.say("describe.golden_bauble", number=number), box, drawing)

    words = kit.point("summary.golden", number=number)
    return kit.beside(Figure(GOLDEN_HEIGHT, bauble), words, GOLDEN_WIDTH)


def _lit_garland(kit: Kit, content: Content, box: Box) -> Group:
    numbers = content.pictures.lit_garland
    cells = Box.around(box.centre, GARLAND_WIDTH, box.height).columns(len(numbers))
    shortest = max(content.garlands, key=lambda garland: garland.row, default=None)
    shown = zip(numbers, cells, strict=True)
    hung = (pictures.hung(kit, number, cell, garland=shortest) for number, cell in shown)
    return described(kit.say("describe.lit_garland", numbers=kit.say.listed(numbers)), box, *hung)


def _editions(kit: Kit) -> Block:
    say = kit.say

    def tick(box: Box) -> Group:
        return described(
            say("describe.yes"), box, signs.verdict(kit, True, box.centre, TICK_RADIUS)
        )

    def dash(box: Box) -> Group:
        return described(say("describe.no"), box, kit.label("–", box.centre, DASH_SIZE, "regular"))

    yes, no = Figure(2 * TICK_RADIUS, tick), Figure(2 * TICK_RADIUS, dash)
    header = [kit.strong(say("editions.piece"))]
    header += [kit.strong(say(f"editions.{name}"), CENTRE) for name in ("free", "full")]
    rows: list[list[Block]] = [
        [kit.body(say(f"editions.{piece}")), yes if free else no, yes]
        for piece, free in IN_FREE_EDITION.items()
    ]
    table = Table(header, rows, EDITION_COLUMNS)
    return column(kit.heading(say("editions.title")), table)


def _note(kit: Kit, figure: str, key: str) -> Block:
    return kit.panel(kit.note(figure, key, FIGURE_SIZE))


def invitation(kit: Kit) -> Block:
    """To the full edition, with the publisher's link if there is one."""
    link = kit.publisher.full_edition_link
    if not link:
        return _note(kit, "helpers.invitation", "editions.more")
    lines = link.reworded("\n".join(textwrap.wrap(link, LINK_LINE)))
    address = Paragraph(lines, Style(0, "bold"), link)
    words = column(kit.point("editions.more"), PaperOnly(address), gap=1)
    code = PaperOnly(Figure(QR_SIZE, partial(signs.qr_code, kit, link)))
    return kit.panel(row(words, code, widths=[None, QR_SIZE], down=MIDDLE))


def contents(kit: Kit, tree_sheet: Later[Symbol]) -> Block:
    """The full edition's pieces, pictured for its buyer."""
    say = kit.say
    shown: dict[str, Draw] = {
        "sheet": partial(_sheet, kit, tree_sheet),
        "events": partial(_pile, kit, EVENT_BACK),
        "dice": partial(kit.figure, "icon-dice"),
        "help": partial(_pile, kit, HELP_BACK),
    }
    pieces = [
        Beside(
            Figure(PIECE_HEIGHT, draw), kit.strong(say(f"contents.{name}")), PIECE_WIDTH, PIECE_GAP
        )
        for name, draw in shown.items()
    ]
    editions = Paragraph(say("contents.editions"), Style(-1))
    return column(kit.heading(say("contents.title")), Grid(pieces, 2, PIECE_GAP), editions)


def _sheet(kit: Kit, drawing: Later[Symbol], box: Box) -> Group:
    paper = Shape(paths.rect(box.inset(0.5, 0)), "white", kit.line("ink", 0.25))
    return tagged("Artifact", paper, kit.thumbnail(drawing(), box.inset(0.8)))


def _pile(kit: Kit, back: str, box: Box) -> Group:
    """Face down, so that no event is given away where a store shows this page."""
    card = Box.around(box.centre, CARD_HEIGHT * TRIM.width / TRIM.height, CARD_HEIGHT)
    places = [card.moved(step * PILE_STEP, step * PILE_STEP) for step in range(1, 1 - PILE, -1)]
    outlines = [paths.rect(place, CARD_ROUNDING) for place in places]
    edge = kit.line("ink", 0.25)
    return tagged(
        "Artifact",
        *(Shape(outline, "white", edge) for outline in outlines),
        Group([kit.backdrop(back, places[-1])], clip=outlines[-1]),
        Shape(outlines[-1], line=edge),
    )
