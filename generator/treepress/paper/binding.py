"""An edition bound into one file that prints whole on both sides, behind a start-here cover."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Symbol, group
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Span, Style
from treepress.paper import flow
from treepress.paper.booklet import FIRST_PAGE, Booklet
from treepress.paper.flow import Block
from treepress.paper.leaves import AREA, BLANK, Leaf
from treepress.paper.logo import logo

HERO = Box(0, 0, AREA.width, 118)
GUIDE = AREA.cut_top(HERO.height, gap=3)[1]
TAGLINE_HEIGHT = 14
STOCK_ICONS = {"plain": "icon-paper", "card": "icon-card"}
FACT_ICONS = {"players": "icon-players", "age": "icon-age", "time": "icon-clock"}


@dataclass(frozen=True)
class Part:
    key: str  # under start.parts in the text
    leaves: Sequence[Leaf]
    stock: Literal["plain", "card"]
    sides: Literal["any", "one", "both"]


def hero(kit: Kit, sky: Box) -> Symbol:
    """The cover's picture, with the logo and the tagline in its empty sky."""
    name, tagline = sky.cut_bottom(TAGLINE_HEIGHT)
    return Symbol(
        "cover",
        HERO,
        [
            Group([kit.backdrop("cover", HERO)], clip=rect(HERO)),
            logo(kit, name, ("yellow", "white")),
            kit.text(
                kit.say("tagline"), tagline, Style(13, "bold", "white", CENTRE, smallest=10), MIDDLE
            ),
        ],
    )


def bind(kit: Kit, picture: Symbol, edition: str, parts: Sequence[Part]) -> list[Leaf]:
    """Whatever gets cut or written on starts a new sheet and has nothing needed on its reverse."""
    leaves: list[Leaf] = []
    listed = []
    for part in parts:
        numbers = []
        for index, leaf in enumerate(part.leaves):
            starts_sheet = part.sides == "one" or (part.sides == "both" and index == 0)
            if starts_sheet and (FIRST_PAGE + len(leaves)) % 2 == 0:
                leaves.append(BLANK)
            numbers.append(FIRST_PAGE + len(leaves))
            bookmark = leaf.bookmark or ("" if index else kit.say(f"start.parts.{part.key}.name"))
            leaves.append(replace(leaf, bookmark=bookmark))
        listed.append((part, _page_list(numbers)))
    guide = flow.fill(kit, _guide(kit, edition, listed), GUIDE, largest=12, smallest=9)
    return [Leaf(group(picture, guide), bookmark=kit.say("start.title")), *leaves]


def _page_list(numbers: Sequence[int]) -> str:
    unbroken = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if unbroken else ", ".join(map(str, numbers))


def _guide(kit: Kit, edition: str, listed: Sequence[tuple[Part, str]]) -> Block:
    book, say = Booklet(kit), kit.say
    facts = [
        book.beside(icon, book.strong(say(f"facts.{fact}")), 9) for fact, icon in FACT_ICONS.items()
    ]
    header = [
        book.strong(say(f"start.columns.{key}"))
        for key in ("part", "pages", "stock", "sides", "copies")
    ]
    rows = [
        [
            book.strong(say(f"start.parts.{part.key}.name")),
            book.body(pages),
            book.beside(STOCK_ICONS[part.stock], book.body(say(f"start.stock.{part.stock}")), 5.5),
            book.body(say(f"start.sides.{part.sides}")),
            book.body(say(f"start.parts.{part.key}.copies")),
        ]
        for part, pages in listed
    ]
    notes = [book.beside("icon-printer", book.point("start.settings"), 10)]
    if any(part.sides == "both" for part, _ in listed):
        notes.append(book.beside("icon-glue", book.point("start.no_duplex"), 10))
    return flow.stack(
        flow.row(
            *facts, book.heading(edition, "red", RIGHT), widths=[43, 43, 46], down=MIDDLE, gap=2
        ),
        flow.stack(
            book.heading(say("start.title")),
            book.table([header, *rows], [36, 16, 47, 35], 0.7),
            gap=1,
        ),
        *notes,
        _small_print(kit),
        gap=2,
        spread=True,
    )


def _small_print(kit: Kit) -> Block:
    book, publisher = Booklet(kit), kit.publisher
    warning = book.beside("icon-warning", book.point("warning"), 10)
    imprint = [span for span in (Span(publisher.name, "bold"), Span(publisher.terms)) if span.text]
    return flow.stack(warning, flow.text(kit, imprint, Style(-1))) if imprint else warning
