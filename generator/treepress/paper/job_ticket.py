"""One page that tells a print shop what to make."""

import math
from collections import Counter
from collections.abc import Sequence

from treepress.content.kit import Kit
from treepress.content.presets import Preset
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.scene import Group, Node, group
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.paper import flow
from treepress.paper.booklet import Booklet
from treepress.paper.cards import CORNER_RADIUS, IMAGE_DPI, TRIM, Card, finished
from treepress.paper.leaves import AREA, Leaf

TITLE, _REST = AREA.cut_top(13, gap=1)
FACTS, _REST = _REST.cut_top(84, gap=1)
PAIRS_HEADING, THUMBNAILS = _REST.cut_top(7, gap=1)
CAPTION_HEIGHT = 4.5
PAIR_GAP, CARD_GAP = 3, 0.8


def job_ticket(kit: Kit, deck: Sequence[Card], preset: Preset, title: str, file_name: str) -> Leaf:
    book, say = Booklet(kit), kit.say
    rows = [[book.strong(say("ticket.file")), book.strong(file_name)]]
    rows += [
        [book.strong(say(f"ticket.{key}.name")), book.body(value)]
        for key, value in _facts(kit, deck, preset).items()
    ]

    return Leaf(
        group(
            kit.text(title, TITLE, Style(22, "title", "red", smallest=14), MIDDLE),
            flow.fill(kit, book.table(rows, [38], padding=1.4), FACTS, largest=11, smallest=8),
            kit.text(
                say("ticket.pairs"), PAIRS_HEADING, Style(11, "bold", "pine", smallest=8), MIDDLE
            ),
            _thumbnails(kit, deck),
        ),
        bookmark=title,
    )


def _facts(kit: Kit, deck: Sequence[Card], preset: Preset) -> dict[str, str]:
    say, point = kit.say, kit.say("ticket.decimal_point")

    def mm(*lengths: float) -> str:
        return (
            " × ".join(f"{length:g}".replace(".", point) for length in lengths)
            + "\N{NO-BREAK SPACE}mm"
        )

    page = [side + 2 * preset.bleed for side in preset.trim]
    if preset.format == "PNG":
        width, height = (round(side / INCH * IMAGE_DPI) for side in page)
        order = say("ticket.order.images")
        colour = say("ticket.colour.images", width=width, height=height, dpi=IMAGE_DPI)
    else:
        order = say(f"ticket.order.{preset.order.replace('-', '_')}", pages=2 * len(deck))
        condition = preset.description or preset.condition
        colour = say(
            "ticket.colour.press",
            standard=preset.format,
            condition=condition,
            ink=f"{preset.ink_limit:g}",
        )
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
    copies = Counter(deck)

    def cells(columns: int) -> list[Box]:
        return THUMBNAILS.grid(columns, math.ceil(len(copies) / columns) or 1, PAIR_GAP)

    def scale_in(cell: Box) -> float:
        return min(
            (cell.width - CARD_GAP) / 2 / TRIM.width, (cell.height - CAPTION_HEIGHT) / TRIM.height
        )

    grid = max(map(cells, range(1, 11)), key=lambda grid: scale_in(grid[0]))
    scale = scale_in(grid[0])
    nodes: list[Node] = []
    for number, ((card, count), cell) in enumerate(
        zip(copies.items(), grid, strict=False), start=1
    ):
        pair, below = cell.cut_top(TRIM.height * scale, gap=0.5)
        places = Box.around(pair.centre, 2 * TRIM.width * scale + CARD_GAP, pair.height).columns(
            2, CARD_GAP
        )
        for side, place in zip((card.front, card.back), places, strict=True):
            nodes.append(finished(side, place.centre, scale))
        caption = kit.say("ticket.copies", number=f"{number:02}", count=count)
        nodes.append(kit.text(caption, below, Style(9, align=CENTRE, smallest=8, leading=1.15)))
    return Group(nodes)
