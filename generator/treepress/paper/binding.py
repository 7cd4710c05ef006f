"""An edition bound into one file that prints whole on both sides, behind a start-here cover."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Symbol, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Span, Style
from treepress.paper import layout
from treepress.paper.blocks import Block, Figure, Paragraph, Table, column, row
from treepress.paper.booklet import FIRST_PAGE, ICON, Booklet
from treepress.paper.editions import RuleBook
from treepress.paper.leaves import AREA, HomeFile, Leaf, blank, later
from treepress.paper.logo import logo

HERO = Box(0, 0, AREA.width, 118)
GUIDE = AREA.cut_top(HERO.height, gap=3)[1]
TAGLINE_HEIGHT = 14
TAGLINE_STYLE = Style(13, "bold", "words.tagline", CENTRE, smallest=10)
EDITION_STYLE = Style(4, "title", "words.title", RIGHT, leading=1.15)
FACT_WIDTHS = [44, 45, 46]
COLUMNS = {"part": 36, "pages": 16, "stock": 47, "sides": 35, "copies": None}
LARGEST, SMALLEST = 12, 9
LOGO_WIDTH, LOGO_HEIGHT = 34, 16
STOCK_ICON = 5.5
STOCK_ICONS = {"plain": "icon-paper", "card": "icon-card"}
FACT_ICONS = {"players": "icon-players", "age": "icon-age", "time": "icon-clock"}


@dataclass(frozen=True)
class Part:
    key: str  # under start.parts in the text
    leaves: Sequence[Leaf]
    stock: Literal["plain", "card"]
    sides: Literal["any", "one", "both"]
    minutes: int = 0  # an estimate, for cutting it out


Listed = Sequence[tuple[Part, str]]  # each with its pages


def hero(kit: Kit, sky: Box) -> Symbol:
    """The cover's picture, with the logo and the tagline in its empty sky."""
    name, tagline = sky.cut_bottom(TAGLINE_HEIGHT)
    parts = [
        kit.backdrop("page.cover", HERO),
        logo(kit, name, ("logo.cover-first", "logo.cover-second"), "H1"),
        kit.text(kit.say("tagline"), tagline, TAGLINE_STYLE, MIDDLE),
    ]
    return Symbol("cover", HERO, parts)


def facts(book: Booklet) -> list[Block]:
    return [
        book.beside(icon, book.strong(book.kit.say(f"facts.{fact}")), ICON)
        for fact, icon in FACT_ICONS.items()
    ]


def bind(kit: Kit, rules: RuleBook, parts: Sequence[Part]) -> HomeFile:
    """Whatever gets cut or written on starts a new sheet and has nothing needed on its reverse."""
    leaves: list[Leaf] = []
    listed, spacer = [], blank(kit)
    for part in parts:
        numbers = []
        for index, leaf in enumerate(part.leaves):
            starts_sheet = part.sides == "one" or (part.sides == "both" and index == 0)
            if starts_sheet and (FIRST_PAGE + len(leaves)) % 2 == 0:
                leaves.append(spacer)
            numbers.append(FIRST_PAGE + len(leaves))
            bookmark = leaf.bookmark or ("" if index else kit.say(f"start.parts.{part.key}.name"))
            leaves.append(replace(leaf, bookmark=bookmark))
        listed.append((part, _page_list(numbers)))
    metric, imperial = (later(_cover, kit, rules, listed, each) for each in (False, True))
    cover = Leaf("cover", metric, kit.say("start.title"), imperial=imperial)
    name, title_key, audience, _ = rules.edition
    return HomeFile(
        kit, name, kit.file_title(title_key), audience, [cover, *leaves], "both", (name,)
    )


def _cover(kit: Kit, rules: RuleBook, listed: Listed, imperial: bool) -> Node:
    book = Booklet(kit)
    effort = _effort(book, rules, sum(part.minutes for part, _ in listed))
    guide = _guide(book, rules, listed, imperial, effort)
    if layout.lay(kit, guide, GUIDE.width, SMALLEST).height > GUIDE.height:
        problem = "the cover has no room left for this note, nor for the one on cutting"
        kit.faults.warn(kit.say("start.saver.lead").fault(problem, "Shorten its other texts."))
        guide = _guide(book, rules, listed, imperial)
    return group(rules.cover(), layout.fill(kit, guide, GUIDE, LARGEST, SMALLEST))


def _page_list(numbers: Sequence[int]) -> str:
    unbroken = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if unbroken else ", ".join(map(str, numbers))


def _guide(book: Booklet, rules: RuleBook, listed: Listed, imperial: bool, *hints: Block) -> Block:
    say = book.kit.say
    name = Paragraph(say(rules.edition.title_key), EDITION_STYLE)
    header = [book.strong(say(f"start.columns.{key}")) for key in COLUMNS]
    rows = [_row(book, part, pages, imperial) for part, pages in listed]
    table = Table(header, rows, list(COLUMNS.values()), padding=0.7)
    notes: list[Block] = [book.note("icon-printer", "start.settings")]
    if any(part.sides == "both" for part, _ in listed):
        notes.append(book.note("icon-glue", "start.no_duplex"))
    return column(
        row(*facts(book), name, widths=FACT_WIDTHS, down=MIDDLE, gap=2),
        column(replace(book.heading(say("start.title")), role="H2"), table, gap=1),
        *notes,
        *hints,
        *rules.extras,
        _with_logo(book.kit, _small_print(book)),
        spread=True,
    )


def _effort(book: Booklet, rules: RuleBook, minutes: int) -> Block:
    """How long the cutting takes, and where to find the file that saves ink."""
    say = book.kit.say
    where = "this" if book.kit.theme.is_ink_saver else "text"
    where = where if rules.edition.has_ink_saver else "elsewhere"
    ink = [Span(say("start.saver.lead"), "bold"), Span(say(f"start.saver.{where}"))]
    if not minutes:
        return book.beside("icon-crayons", book.body(ink), ICON)
    cutting = book.kit.point("start.cutting", minutes=minutes)
    return book.beside("icon-scissors", book.body(cutting + ink), ICON)


def _row(book: Booklet, part: Part, pages: str, imperial: bool) -> list[Block]:
    say = book.kit.say
    key = f"start.stock.{part.stock}"
    stock = book.body(say.variant(key, "letter") if imperial and part.stock == "card" else say(key))
    return [
        book.strong(say(f"start.parts.{part.key}.name")),
        book.body(pages),
        book.beside(STOCK_ICONS[part.stock], stock, STOCK_ICON),
        book.body(say(f"start.sides.{part.sides}")),
        book.body(say(f"start.parts.{part.key}.copies")),
    ]


def _with_logo(kit: Kit, block: Block) -> Block:
    def draw(box: Box) -> Node:
        return described(kit.publisher.name, box, kit.publisher_logo(box) or group())

    mark = Figure(LOGO_HEIGHT, draw)
    return row(block, mark, widths=[None, LOGO_WIDTH], down=MIDDLE) if kit.publisher.logo else block


def _small_print(book: Booklet) -> Block:
    publisher = book.kit.publisher
    warning = book.warning()
    if not (publisher.name or publisher.terms):
        return warning
    dot = "\N{MIDDLE DOT}" if publisher.name and publisher.terms else ""
    spans = [Span(publisher.name, "bold"), Span(dot), Span(publisher.terms)]
    imprint = Paragraph([span for span in spans if span.text], Style(-1))
    return column(warning, imprint, gap=3)
