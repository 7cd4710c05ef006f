"""A book's cover, with a taste of what is inside and where to find it."""

from collections.abc import Mapping
from functools import partial
from itertools import starmap

from msgspec.structs import replace

from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, RIGHT, Style
from treepress.games.star_on_top import trimmings
from treepress.games.star_on_top.books import FILE, days
from treepress.games.star_on_top.books.plan import Plan, is_puzzle
from treepress.games.star_on_top.books.stock import Slot, Stock
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.editions import COVER_SKY
from treepress.games.star_on_top.puzzles.puzzle import Puzzle
from treepress.games.star_on_top.small_tree import small_tree
from treepress.paper import binding, layout
from treepress.paper.blocks import NOTHING, Block, Panel, column, row
from treepress.paper.kit import Kit
from treepress.paper.leaves import AREA

RIBBON, BELOW = AREA.cut_top(binding.HERO.bottom, gap=2.5)[1].cut_top(19, gap=2.5)
TITLE = Style(34, "title", "words.reversed", CENTRE, leading=1, smallest=14)
SHOWN_HEIGHT, CALENDAR_HEIGHT, LISTED_A_ROW = 41, 54, 3
FACTS_WIDTH, FACT_ICON, DIGIT_WIDTH = 42, 7.5, 3
GAME_TINTS = ("panel.key", "panel.plain", "panel.aside", "panel.plain")
LARGEST, SMALLEST = 13, 8


def title(kit: Kit, name: str) -> Phrase:
    """A publisher's own book needs no text: "snow-days" is "Snow days"."""
    if (key := f"books.named.{name}.title") in kit.say:
        return kit.say(key)
    return Phrase(" ".join(name.replace("_", "-").split("-")).strip().capitalize(), FILE, name)


def blurb(kit: Kit, name: str) -> Phrase:
    return kit.say(key if (key := f"books.named.{name}.blurb") in kit.say else "books.blurb")


def facts(kit: Kit, plan: Plan) -> dict[str, Phrase]:
    """By their icons."""
    say = kit.say
    puzzles = sum(section.count for section in plan.sections if is_puzzle(section.kind))
    ages = say("books.ages", youngest=plan.ages[0], oldest=plan.ages[1]) if plan.ages else None
    return {"icon-age": ages or say("facts.age")} | {
        icon: say(f"books.holds.{key}{'s' * (count > 1)}", count=count)
        for icon, key, count in (
            ("icon-pencil", "puzzle", puzzles),
            ("icon-dice", "game", plan.games),
        )
        if count
    }


def cover(kit: Kit, content: Content, stock: Stock, contents: Mapping[str, int]) -> Node:
    """`contents` has the page on which each part begins."""

    def entry(part: str, page: int) -> Block:
        name, number = replace(kit.body(part), page=page), kit.strong(str(page), RIGHT)
        widths = [None, DIGIT_WIDTH * len(str(page))]
        return Panel(row(name, number, widths=widths, gap=1), "panel.plain", 0.6)

    entries = list(starmap(entry, contents.items()))
    entries += [NOTHING] * (-len(entries) % LISTED_A_ROW)
    told = [
        kit.beside(icon, kit.strong(fact), FACT_ICON)
        for icon, fact in facts(kit, stock.plan).items()
    ]
    starts = range(0, len(entries), LISTED_A_ROW)
    listed = column(*(row(*entries[at : at + LISTED_A_ROW], gap=1) for at in starts), gap=1)
    below = column(
        kit.body(blurb(kit, stock.name), CENTRE),
        taste(kit, content, stock),
        row(column(*told, gap=0), listed, widths=[FACTS_WIDTH], down=MIDDLE),
        binding.small_print(kit),
        spread=True,
    )
    return group(masthead(kit, stock.name), layout.fill(kit, below, BELOW, LARGEST, SMALLEST))


def masthead(kit: Kit, name: str) -> Node:
    return group(
        binding.hero(kit, COVER_SKY),
        trimmings.ribbon(kit, RIBBON),
        kit.text(title(kit, name), RIBBON.inset(10, 1), TITLE, MIDDLE, "H2"),
    )


def taste(kit: Kit, content: Content, stock: Stock) -> Block:
    """A calendar of its days, or else four items: as many kinds and sizes of game as may be."""
    if stock.plan.days and stock.slots:
        return kit.picture(CALENDAR_HEIGHT, partial(days.calendar, kit, len(stock.slots)))
    firsts: dict[object, Slot] = {}
    for slot in stock.slots:
        kind = slot.section.kind
        firsts.setdefault(kind if is_puzzle(kind) else slot.section.rows, slot)

    def shown(slot: Slot, tint: str) -> Block:
        item, tree, marks = stock[slot], stock.tree(slot), {}
        caption = kit.say("books.rows", rows=tree.height)
        if isinstance(item, Puzzle):
            marks, tint = dict(item.given), f"book.{item.kind}-panel"
            caption = kit.say(f"books.{item.kind}.title")

        def draw(box: Box) -> Node:
            return tagged("Artifact", small_tree(kit, content, tree, marks, box))

        picture = kit.picture(SHOWN_HEIGHT, draw)
        return kit.panel(picture, kit.strong(caption, CENTRE), tint=tint, gap=1)

    chosen = dict.fromkeys([*firsts.values(), *stock.slots[: len(GAME_TINTS)]])
    return row(*map(shown, chosen, GAME_TINTS), gap=2.5)
