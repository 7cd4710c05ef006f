"""The job ticket's first page, when a shop makes the whole game."""

from collections.abc import Mapping, Sequence
from functools import partial

from treepress.content.kit import Kit
from treepress.content.presets import Preset
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Node, Shape, described, group
from treepress.drawing.typeset import Span, Style
from treepress.paper import layout
from treepress.paper.blocks import Block, Figure, Paragraph, Table, column
from treepress.paper.booklet import Booklet
from treepress.paper.boxed import Part
from treepress.paper.job_ticket import TITLE, heading, measures, page_order
from treepress.paper.leaves import AREA

BODY = AREA.cut_top(TITLE.bottom, gap=1)[1]
COLUMNS = {"part": 58, "quantity": 21, "product": None}
PICTURE = 24


def still_needed(kit: Kit, parts: Sequence[Part]) -> str:
    """What no shop sends, and then what this one does not make."""
    lacking = [kit.say(f"ticket.parts.{part.name}.name") for part in parts if not part.pieces]
    needs = [span.text for span in kit.point("booklet.needs")]
    if lacking:
        needs.append(kit.say("ticket.lacking", parts=kit.say.series(lacking)))
    return run_on(needs)


def parts_ticket(
    kit: Kit, parts: Sequence[Part], preset: Preset, title: str, files: Mapping[str, str]
) -> Node:
    book, say = Booklet(kit), kit.say
    header = [book.strong(say(f"ticket.columns.{key}")) for key in COLUMNS]
    rows = [_row(book, part, preset, files[part.name]) for part in parts if part.pieces]
    page = column(
        Table(header, rows, list(COLUMNS.values())),
        book.panel(book.body(still_needed(kit, parts)), tint="panel.aside"),
        book.body(say("ticket.per_game")),
        gap=3,
    )
    return group(heading(kit, title), layout.fill(kit, page, BODY, largest=11, smallest=9))


def _row(book: Booklet, part: Part, preset: Preset, files: str) -> list[Block]:
    kit, say, first = book.kit, book.kit.say, part.pieces[0]
    is_deck = part.name.endswith("cards")
    size = preset.trim if is_deck else part.folded or first.form.trim[2:]
    key, product = f"ticket.parts.{part.name}", preset.product("cards" if is_deck else part.name)
    name = say(f"{key}.name")
    order = [Span(f"{product or name},", "bold"), Span(f"{measures(kit, *size)}.")]
    order.append(Span(say(f"{key}.value", pages=len(first.sides))))
    if part.name == "tiles":
        order.append(Span(page_order(kit, preset, len(part.pieces))))
    if first.form.cuts and preset.format != "PNG":
        order.append(Span(say("ticket.die_line")))
    return [
        book.beside(Figure(PICTURE, partial(_picture, kit, part)), book.strong(name), PICTURE),
        book.strong(str(len(part.pieces))),
        column(book.body(order), Paragraph(files, Style(-1, colour="words.heading")), gap=0.5),
    ]


def _picture(kit: Kit, part: Part, box: Box) -> Node:
    side = part.pieces[0].front()
    scale = box.scale_to_hold(side.box)
    edge = rect(Box.around(box.centre, side.box.width * scale, side.box.height * scale))
    shown = kit.thumbnail(side, box), Shape(edge, line=kit.line("ink", 0.15))
    return described(part.pieces[0].title, box, *shown)
