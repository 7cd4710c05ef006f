"""What tells a print shop what to make: a page for a deck, and one for a whole game's parts."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial

from treepress.content.presets import Preset, presses_in
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.paths import polyline, rect
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Node, Shape, described, group
from treepress.drawing.typeset import BOTTOM, CENTRE, MIDDLE, RIGHT, Span, Style
from treepress.paper import layout
from treepress.paper.blocks import Block, Figure, Paragraph, Table, column
from treepress.paper.cards import CARD, IMAGE_DPI, TRIM, Deck
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA, PAPERS, Paper
from treepress.paper.pieces import Part, Piece

TITLE, _REST = AREA.cut_top(13, gap=1)
FACTS, _REST = _REST.cut_top(86, gap=1)
TO_FILL_IN, _REST = _REST.cut_top(33, gap=3)
PAIRS_HEADING, THUMBNAILS = _REST.cut_top(7, gap=1)
CAPTION_HEIGHT = 4.5
PAIR_GAP = 3
PAIR = Box(0, 0, 2 * TRIM.width + 4, TRIM.height)  # a front and its back, at full size
NAME_COLUMN = 38
MOST_COLUMNS = 10
LOGO_WIDTH = 36
BLANKS = ("quantity", "packing", "contact")
AMERICAN_PRESSES = {"SWOP", "GRACoL", "SNAP"}
TITLE_STYLE = Style(22, "title", "words.title", smallest=14)
HEADING_STYLE = Style(11, "bold", "words.heading", smallest=8)
BLANK_STYLE, HINT_STYLE = Style(10, "bold", smallest=8), Style(8, align=RIGHT, leading=1.1)
CAPTION_STYLE = Style(9, align=CENTRE, leading=1.15, smallest=8)

# The page of parts.
UNDER_TITLE = AREA.cut_top(TITLE.bottom, gap=1)[1]
COLUMNS = {"part": 58, "quantity": 21, "product": None}
PICTURE = 24


def ticket_paper(preset: Preset) -> Paper:
    """The preset's own, or else what its press condition suggests, or else its card's size."""
    presses = presses_in(preset.condition) or presses_in(preset.description)
    in_inches = all(math.isclose(8 * side / INCH, round(8 * side / INCH)) for side in preset.trim)
    american = presses <= AMERICAN_PRESSES if presses else in_inches
    return PAPERS[preset.paper or ("letter" if american else "a4")]


def job_ticket(
    kit: Kit, deck: Deck, preset: Preset, title: str, file_name: str, needed: str
) -> Node:
    """`needed` is what the game still lacks, if the order is for more than its cards."""
    say = kit.say
    header = [kit.strong(say("ticket.file")), kit.strong(file_name)]
    facts = _facts(kit, deck, preset) | ({"not_included": needed} if needed else {})
    rows = [[kit.strong(say(f"ticket.{key}.name")), kit.body(facts[key])] for key in facts]
    return group(
        _heading(kit, title),
        layout.fill(kit, Table(header, rows, [NAME_COLUMN]), FACTS, largest=11, smallest=8),
        *map(partial(_blank, kit), BLANKS, TO_FILL_IN.inset(2, 0).rows(len(BLANKS))),
        kit.text(say("ticket.pairs"), PAIRS_HEADING, HEADING_STYLE, MIDDLE, "H3"),
        _thumbnails(kit, deck.cards),
    )


def _heading(kit: Kit, title: str) -> Node:
    beside_logo, corner = TITLE.cut_right(LOGO_WIDTH, gap=3)
    logo = kit.publisher_logo(corner)
    words = kit.text(title, beside_logo if logo else TITLE, TITLE_STYLE, MIDDLE, "H2")
    return group(words, logo or group())


def _measures(kit: Kit, *lengths: float) -> str:
    point = kit.say("ticket.decimal_point")
    figures = " × ".join(f"{length:g}".replace(".", point) for length in lengths)
    return f"{figures}\N{NO-BREAK SPACE}mm"


def _page_order(kit: Kit, preset: Preset, pieces: int) -> str:
    order = "images" if preset.format == "PNG" else preset.order.replace("-", "_")
    return kit.say(f"ticket.order.{order}", pages=2 * pieces)


def _facts(kit: Kit, deck: Deck, preset: Preset) -> dict[str, str]:
    say, mm, cards = kit.say, partial(_measures, kit), deck.cards
    page = [side + 2 * preset.bleed for side in preset.trim]
    if preset.format == "PNG":
        width, height = (round(side / INCH * IMAGE_DPI) for side in page)
        colour = say("ticket.colour.images", width=width, height=height, dpi=IMAGE_DPI)
    else:
        condition, ink = preset.description or preset.condition, f"{preset.ink_limit:g}"
        colour = say("ticket.colour.press", standard=preset.format, condition=condition, ink=ink)
    say_cards = say if len(set(cards)) > 1 else partial(say.variant, case="alike")
    return {
        "cards": say_cards("ticket.cards.value", count=len(cards), designs=len(set(cards))),
        "trim": say("ticket.trim.value", trim=mm(*preset.trim), safe=mm(preset.safe)),
        "bleed": say("ticket.bleed.value", bleed=mm(preset.bleed), page=mm(*page)),
        "order": _page_order(kit, preset, len(cards)),
        "sides": say("ticket.sides.value"),
        "colour": colour,
        "stock": say("ticket.stock.value"),
        "corners": say("ticket.corners.value", radius=mm(CARD.rounding)),
        "not_included": say(f"ticket.not_included.{'expansion' if deck.prefix else 'value'}"),
    }


def _blank(kit: Kit, key: str, box: Box) -> Group:
    """A line for whoever orders to fill in, with a hint under its end."""
    line, hint = box.cut_bottom(3.4)
    name, room = line.cut_left(NAME_COLUMN, gap=2)
    return group(
        kit.text(kit.say(f"ticket.{key}.name"), name, BLANK_STYLE, BOTTOM),
        Shape(polyline(room.point(0, 1), room.point(1, 1)), line=kit.line("ink", 0.25)),
        kit.text(kit.say(f"ticket.{key}.value"), hint.cut_left(NAME_COLUMN)[1], HINT_STYLE, BOTTOM),
    )


def _thumbnails(kit: Kit, deck: Sequence[Piece]) -> Group:
    """In whichever grid shows the cards largest."""
    copies = Counter(deck)
    grids = (
        THUMBNAILS.grid(columns, math.ceil(len(copies) / columns) or 1, PAIR_GAP)
        for columns in range(1, MOST_COLUMNS + 1)
    )
    cells = max(grids, key=lambda grid: _scale_in(grid[0]))
    scale = _scale_in(cells[0])
    nodes: list[Node] = []
    for index, (card, count) in enumerate(copies.items()):
        pair, below = cells[index].cut_top(PAIR.height * scale, gap=0.5)
        apart = PAIR.width * scale / 4
        caption = kit.say("ticket.copies", number=f"{index + 1:02}", count=count)
        front = CARD.finished(card.front(), pair.centre.moved(-apart), scale)
        back = CARD.finished(card.back(), pair.centre.moved(apart), scale)
        nodes += [described(card.title, pair, front, back), kit.text(caption, below, CAPTION_STYLE)]
    return Group(nodes)


def _scale_in(cell: Box) -> float:
    return cell.cut_bottom(CAPTION_HEIGHT)[0].scale_to_hold(PAIR)


def still_needed(kit: Kit, parts: Sequence[Part]) -> str:
    """What no shop sends, and then what this one does not make."""
    lacking = [kit.say(f"ticket.parts.{part.name}.name") for part in parts if not part.pieces]
    needs = [span.text for span in kit.spans("booklet.needs")]
    if lacking:
        needs.append(kit.say("ticket.lacking", parts=kit.say.series(lacking)))
    return run_on(needs)


def parts_ticket(
    kit: Kit, parts: Sequence[Part], preset: Preset, title: str, files: Mapping[str, str]
) -> Node:
    say = kit.say
    header = [kit.strong(say(f"ticket.columns.{key}")) for key in COLUMNS]
    rows = [_part_row(kit, part, preset, files[part.name]) for part in parts if part.pieces]
    page = column(
        Table(header, rows, list(COLUMNS.values())),
        kit.panel(kit.body(still_needed(kit, parts)), tint="panel.aside"),
        kit.body(say("ticket.per_game")),
        gap=3,
    )
    return group(_heading(kit, title), layout.fill(kit, page, UNDER_TITLE, largest=11, smallest=9))


def _part_row(kit: Kit, part: Part, preset: Preset, files: str) -> list[Block]:
    say, first = kit.say, part.pieces[0]
    is_deck = part.name.endswith("cards")
    size = preset.trim if is_deck else part.folded or first.form.trim[2:]
    key, product = f"ticket.parts.{part.name}", preset.product("cards" if is_deck else part.name)
    name = say(f"{key}.name")
    order = kit.spans("ticket.product", product=product or name, size=_measures(kit, *size))
    order.append(Span(say(f"{key}.value", pages=len(first.sides))))
    if part.name == "tiles":
        order.append(Span(_page_order(kit, preset, len(part.pieces))))
    if first.form.cuts and preset.format != "PNG":
        order.append(Span(say("ticket.die_line")))
    return [
        kit.beside(Figure(PICTURE, partial(_part_picture, kit, part)), kit.strong(name), PICTURE),
        kit.strong(str(len(part.pieces))),
        column(kit.body(order), Paragraph(files, Style(-1, colour="words.heading")), gap=0.5),
    ]


def _part_picture(kit: Kit, part: Part, box: Box) -> Node:
    side = part.pieces[0].front()
    scale = box.scale_to_hold(side.box)
    edge = rect(Box.around(box.centre, side.box.width * scale, side.box.height * scale))
    shown = kit.thumbnail(side, box), Shape(edge, line=kit.line("ink", 0.15))
    return described(part.pieces[0].title, box, *shown)
