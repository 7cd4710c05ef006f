"""One page that tells a print shop what to make."""

import math
from collections import Counter
from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.presets import Preset
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.scene import Group, Node, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import layout
from treepress.paper.blocks import Table
from treepress.paper.booklet import Booklet
from treepress.paper.cards import CORNER_RADIUS, IMAGE_DPI, TRIM, Card, finished
from treepress.paper.leaves import AREA

TITLE, _REST = AREA.cut_top(13, gap=1)
FACTS, _REST = _REST.cut_top(84, gap=1)
PAIRS_HEADING, THUMBNAILS = _REST.cut_top(7, gap=1)
CAPTION_HEIGHT = 4.5
PAIR_GAP = 3
PAIR = Box(0, 0, 2 * TRIM.width + 4, TRIM.height)  # a front and its back, at full size
NAME_COLUMN = 38
MOST_COLUMNS = 10
TITLE_STYLE = Style(22, "title", "red", smallest=14)
HEADING_STYLE = Style(11, "bold", "pine", smallest=8)
CAPTION_STYLE = Style(9, align=CENTRE, leading=1.15, smallest=8)


def job_ticket(kit: Kit, deck: Sequence[Card], preset: Preset, title: str, file_name: str) -> Node:
    book, say = Booklet(kit), kit.say
    header, rows = [book.strong(say("ticket.file")), book.strong(file_name)], []
    for key, value in _facts(kit, deck, preset).items():
        rows.append([book.strong(say(f"ticket.{key}.name")), book.body(value)])
    return group(
        kit.text(title, TITLE, TITLE_STYLE, MIDDLE, "H2"),
        layout.fill(
            kit, Table(header, rows, [NAME_COLUMN], padding=1.4), FACTS, largest=11, smallest=8
        ),
        kit.text(say("ticket.pairs"), PAIRS_HEADING, HEADING_STYLE, MIDDLE, "H3"),
        _thumbnails(kit, deck),
    )


def _facts(kit: Kit, deck: Sequence[Card], preset: Preset) -> dict[str, str]:
    say, point = kit.say, kit.say("ticket.decimal_point")

    def mm(*lengths: float) -> str:
        figures = " × ".join(f"{length:g}".replace(".", point) for length in lengths)
        return f"{figures}\N{NO-BREAK SPACE}mm"

    page = [side + 2 * preset.bleed for side in preset.trim]
    if preset.format == "PNG":
        width, height = (round(side / INCH * IMAGE_DPI) for side in page)
        order = say("ticket.order.images")
        colour = say("ticket.colour.images", width=width, height=height, dpi=IMAGE_DPI)
    else:
        condition, ink = preset.description or preset.condition, f"{preset.ink_limit:g}"
        order = say(f"ticket.order.{preset.order.replace('-', '_')}", pages=2 * len(deck))
        colour = say("ticket.colour.press", standard=preset.format, condition=condition, ink=ink)
    return {
        "cards": say("ticket.cards.value", count=len(deck), designs=len(set(deck))),
        "trim": say("ticket.trim.value", trim=mm(*preset.trim), safe=mm(preset.safe)),
        "bleed": say("ticket.bleed.value", bleed=mm(preset.bleed), page=mm(*page)),
        "order": order,
        "sides": say("ticket.sides.value"),
        "colour": colour,
        "stock": say("ticket.stock.value"),
        "corners": say("ticket.corners.value", radius=mm(CORNER_RADIUS)),
    }


def _thumbnails(kit: Kit, deck: Sequence[Card]) -> Group:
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
        front = finished(card.front(), pair.centre.moved(-apart), scale)
        back = finished(card.back(), pair.centre.moved(apart), scale)
        nodes += [described(card.title, pair, front, back), kit.text(caption, below, CAPTION_STYLE)]
    return Group(nodes)


def _scale_in(cell: Box) -> float:
    return cell.cut_bottom(CAPTION_HEIGHT)[0].scale_to_hold(PAIR)
