"""An edition bound into one file that prints whole on both sides, behind a start-here cover."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, Symbol, described, group
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Span, Style
from treepress.paper import layout
from treepress.paper.blocks import Beside, Block, Panel, Paragraph, Table, column, row
from treepress.paper.editions import RuleBook
from treepress.paper.kit import ICON, Kit
from treepress.paper.leaves import AREA, HomeFile, Leaf, blank, later, numbered
from treepress.paper.logo import logo

FIRST_PAGE = 2  # after the cover
HERO = Box(0, 0, AREA.width, 118)
GUIDE = AREA.cut_top(HERO.height, gap=3)[1]
TAGLINE_HEIGHT = 14
TAGLINE_STYLE = Style(13, "bold", "words.tagline", CENTRE, smallest=10)
EDITION_STYLE = Style(4, "title", "words.title", RIGHT, leading=1.15)
FACT_WIDTHS = [44, 45, 46]
COLUMNS = {"part": 36, "pages": 16, "stock": 44, "sides": 33, "copies": None}
LARGEST, SMALLEST = 12, 9
LOGO_WIDTH, LOGO_HEIGHT = 34, 16
STOCK_ICON, NOTE_ICON, NOW_PADDING = 5.5, 7.5, 1.5
STOCK_ICONS = {"plain": "icon-paper", "card": "icon-card"}
FACT_ICONS = {"players": "icon-players", "age": "icon-age", "time": "icon-clock"}


class Part(Struct, frozen=True):
    key: str  # under start.parts in the text
    leaves: Sequence[Leaf]
    stock: Literal["plain", "card"]
    sides: Literal["any", "one", "both"]
    minutes: int = 0  # an estimate, for cutting it out


Listed = Sequence[tuple[Part, Sequence[int]]]  # each with its pages


def hero(kit: Kit, sky: Box) -> Symbol:
    """The cover's picture, with the logo and the tagline in its empty sky."""
    name, tagline = sky.cut_bottom(TAGLINE_HEIGHT)
    parts = [
        described(kit.description("page.cover"), HERO, kit.backdrop("page.cover", HERO)),
        logo(kit, name, ("logo.cover-first", "logo.cover-second"), "H1"),
        kit.text(kit.say("tagline"), tagline, TAGLINE_STYLE, MIDDLE),
    ]
    return Symbol("cover", HERO, parts)


def facts(kit: Kit) -> list[Block]:
    return [
        kit.beside(icon, kit.strong(kit.say(f"facts.{fact}")), ICON)
        for fact, icon in FACT_ICONS.items()
    ]


def bind(kit: Kit, rules: RuleBook, parts: Sequence[Part], notes: Sequence[Block] = ()) -> HomeFile:
    """Whatever gets cut or written on starts a new sheet and has nothing needed on its reverse.

    The `notes` stand on the cover, as long as a publisher's own texts leave room for them.
    """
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
        listed.append((part, numbers))
    metric, imperial = (later(_cover, kit, rules, listed, notes, each) for each in (False, True))
    cover = Leaf("cover", metric, kit.say("start.title"), imperial=imperial)
    name, title_key, audience, _ = rules.edition
    pages = [cover, *numbered(leaves, FIRST_PAGE)]
    return HomeFile(kit, name, kit.file_title(title_key), audience, pages, "both", (name,))


def _cover(
    kit: Kit, rules: RuleBook, listed: Listed, notes: Sequence[Block], imperial: bool
) -> Node:
    effort = _effort(kit, rules, sum(part.minutes for part, _ in listed))
    guide_with, now = partial(_guide, kit, rules, listed, imperial), _play_now(kit, listed)
    guide = guide_with(now, effort, *notes)
    if not _fits(kit, guide):
        guide = guide_with(now, effort)
    if not _fits(kit, guide):
        problem = "the cover has no room left for this note, nor for the one on cutting"
        kit.faults.warn(kit.say("start.saver.lead").fault(problem, "Shorten its other texts."))
        guide = guide_with(now) if _fits(kit, guide_with(now)) else guide_with([])
    return group(rules.cover(), layout.fill(kit, guide, GUIDE, LARGEST, SMALLEST))


def _fits(kit: Kit, guide: Block) -> bool:
    return layout.lay(kit, guide, GUIDE.width, SMALLEST).height <= GUIDE.height


def _play_now(kit: Kit, listed: Listed) -> list[Block]:
    """The least that a first game needs. Its text may call for any page by its leaf's name."""
    if "start.now.text" not in kit.say:
        return []
    pages = {
        f"page_{leaf.name}".replace("-", "_"): number
        for part, numbers in listed
        for leaf, number in zip(part.leaves, numbers, strict=True)
    }
    words = kit.spans("start.now", **pages, **_fronts(kit, listed))
    if any(part.minutes for part, _ in listed):
        words.append(Span(kit.say("start.now.rest")))
    return [Panel(kit.body(words), "panel.aside", NOW_PADDING)]


def _fronts(kit: Kit, listed: Listed) -> dict[str, str]:
    """Each part's pages without their backs, however many sheets a publisher's pieces take."""
    return {
        f"fronts_{part.key}": kit.say.listed(numbers[:: 2 if part.sides == "both" else 1])
        for part, numbers in listed
    }


def _page_list(kit: Kit, numbers: Sequence[int]) -> str:
    unbroken = len(numbers) > 1 and numbers[-1] - numbers[0] == len(numbers) - 1
    return f"{numbers[0]}–{numbers[-1]}" if unbroken else kit.say.series(numbers)


def _guide(
    kit: Kit, rules: RuleBook, listed: Listed, imperial: bool, now: list[Block], *hints: Block
) -> Block:
    say = kit.say
    name = Paragraph(say(rules.edition.title_key), EDITION_STYLE)
    header = [kit.strong(say(f"start.columns.{key}")) for key in COLUMNS]
    rows = [_row(kit, part, pages, imperial) for part, pages in listed]
    table = Table(header, rows, list(COLUMNS.values()), padding=0.7)
    notes: list[Block] = [kit.note("icon-printer", "start.settings")]
    if any(part.sides == "both" for part, _ in listed):
        notes.append(kit.note("icon-glue", "start.no_duplex", **_fronts(kit, listed)))
    return column(
        row(*facts(kit), name, widths=FACT_WIDTHS, down=MIDDLE, gap=2),
        column(kit.topic(say("start.title")), *now, table, gap=1.5),
        *map(_with_small_icon, [*notes, *hints]),
        *rules.extras,
        small_print(kit),
        spread=True,
    )


def _with_small_icon(note: Block) -> Block:
    """So that the cover's room goes to its type."""
    if not isinstance(note, Beside):
        return note
    return replace(note, figure=replace(note.figure, height=NOTE_ICON))


def _effort(kit: Kit, rules: RuleBook, minutes: int) -> Block:
    """How long the cutting takes, and where to find the file that saves ink."""
    say = kit.say
    where = "this" if kit.theme.is_ink_saver else "text"
    where = where if rules.edition.has_ink_saver else "elsewhere"
    ink = [Span(say("start.saver.lead"), "bold"), Span(say(f"start.saver.{where}"))]
    if not minutes:
        return kit.beside("icon-crayons", kit.body(ink), ICON)
    cutting = kit.spans("start.cutting", minutes=minutes)
    return kit.beside("icon-scissors", kit.body(cutting + ink), ICON)


def _row(kit: Kit, part: Part, pages: Sequence[int], imperial: bool) -> list[Block]:
    say = kit.say
    case = "letter" if imperial and part.stock == "card" else ""
    stock = kit.body(say.variant(f"start.stock.{part.stock}", case))
    return [
        replace(kit.strong(say(f"start.parts.{part.key}.name")), page=pages[0]),
        replace(kit.strong(_page_list(kit, pages), colour="words.heading"), page=pages[0]),
        kit.beside(STOCK_ICONS[part.stock], stock, STOCK_ICON),
        kit.body(say(f"start.sides.{part.sides}")),
        kit.body(say(f"start.parts.{part.key}.copies")),
    ]


def small_print(kit: Kit) -> Block:
    """The age warning, and the publisher's name, terms and logo."""
    publisher = kit.publisher
    words = _with_small_icon(kit.warning())
    if publisher.name or publisher.terms:
        dot = "\N{MIDDLE DOT}" if publisher.name and publisher.terms else ""
        spans = [Span(publisher.name, "bold"), Span(dot), Span(publisher.terms)]
        words = column(words, Paragraph([span for span in spans if span.text], Style(-1)), gap=3)
    mark = kit.publisher_mark(LOGO_HEIGHT)
    return row(words, mark, widths=[None, LOGO_WIDTH], down=MIDDLE) if publisher.logo else words
