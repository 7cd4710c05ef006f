"""A book's pages in order, apart from any paper, and their binding for a home printer."""

from collections.abc import Collection, Hashable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from msgspec import Struct

from treepress.content.words import Phrase
from treepress.drawing.scene import Node
from treepress.games.star_on_top import sheet
from treepress.games.star_on_top.books import answers, classroom, cover, days, guides, worksheets
from treepress.games.star_on_top.books.plan import Section, is_puzzle
from treepress.games.star_on_top.books.stock import Slot, Stock
from treepress.games.star_on_top.content import Content
from treepress.paper.binding import FIRST_PAGE
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile, Later, Leaf, later, numbered

BOOK = "book-"  # begins the name of its file
AUDIENCE = "children, families and teachers"


class Page(NamedTuple):
    """It is drawn in the leaves' AREA, with no number."""

    draw: Later[Node]
    part: str  # as the contents name it
    looks: Collection[Hashable]  # pages that share one have the same words in the same places
    bookmark: str = ""
    slots: Sequence[Slot] = ()  # the puzzles or the game on it


class Book(Struct, frozen=True, dict=True):
    """In one language and one look. No page is laid out, nor its puzzles made, until asked for."""

    kit: Kit
    content: Content
    stock: Stock

    @property
    def title(self) -> Phrase:
        kit = self.kit
        name = cover.title(kit, self.stock.name)
        return kit.say("printing.file_title", game=kit.say("title"), part=name)

    @cached_property
    def pages(self) -> list[Page]:
        """All but the cover. A teacher's page that comes first stays ahead of the rules."""
        sections = zip(self.stock.plan.sections, self.stock.by_section, strict=True)
        pages = [page for section, slots in sections for page in self._section(section, slots)]
        ahead = int(self.stock.plan.sections[0].kind == "teacher")
        return [*pages[:ahead], *self._guides(), *pages[ahead:], *self._answers()]

    def contents(self, first_page: int = FIRST_PAGE) -> dict[str, int]:
        """Where each part begins."""
        starts: dict[str, int] = {}
        for number, page in enumerate(self.pages, start=first_page):
            starts.setdefault(page.part, number)
        return starts

    def jsonl(self, first_page: int = FIRST_PAGE) -> bytes:
        pages = enumerate(self.pages, start=first_page)
        return "".join(
            f"{self.stock.line(s, n)}\n" for n, page in pages for s in page.slots
        ).encode()

    @cached_property
    def home_file(self) -> HomeFile:
        """For one side of the paper, since nearly every page is written on."""
        front = later(cover.cover, self.kit, self.content, self.stock, self.contents())
        inside = [Leaf(f"page-{n}", page.draw, page.bookmark) for n, page in enumerate(self.pages)]
        leaves = [Leaf("cover", front, self.title), *numbered(inside, FIRST_PAGE)]
        name = BOOK + self.stock.name
        return HomeFile(self.kit, name, self.title, AUDIENCE, leaves, "one", (name,))

    def specimens(self, seen: set[Hashable]) -> list[tuple[str, Node]]:
        """Lays out the cover and a page of each look not yet `seen`, as messages name them."""
        looks, drawn = [[("cover", self.stock.name)], *(page.looks for page in self.pages)], []
        for number, (look, leaf) in enumerate(zip(looks, self.home_file.leaves, strict=True), 1):
            if not seen.issuperset(look):
                seen.update(look)
                drawn.append((f"page {number} of the book {self.stock.name}", leaf.content()))
        return drawn

    def _guides(self) -> Iterator[Page]:
        say, plan = self.kit.say, self.stock.plan
        for name, draw in guides.guides(self.kit, self.content, plan):
            look = name, name != "playing" and (plan.games > 0, *plan.puzzle_kinds)
            yield Page(
                later(draw), say("books.parts.rules"), [look], say(f"books.guides.{name}.title")
            )

    def _section(self, section: Section, slots: Sequence[Slot]) -> Iterator[Page]:
        kit, kind = self.kit, section.kind
        if slots:
            shared = is_puzzle(kind) and not self.stock.plan.days
            step = worksheets.on_a_page(section) if shared else 1
            yield from (self._items(slots[at : at + step]) for at in range(0, len(slots), step))
        elif kind == "sheet":
            drawn, name = later(sheet.sheet, kit, self.content, section.tree), section.tree
            part = kit.say("books.parts.games")
            yield Page(drawn, part, [kind], sheet.tree_name(kit, name))
        else:
            puzzles = [slot.number for slot in self.stock.slots if is_puzzle(slot.section.kind)]
            draw = {
                "teacher": later(classroom.teacher_page, kit),
                "record": later(classroom.record_sheet, kit, puzzles),
                "certificate": later(classroom.certificate, kit),
            }
            part = kit.say(f"books.parts.{kind}")
            yield Page(draw[kind], part, [kind], part)

    def _items(self, slots: Sequence[Slot]) -> Page:
        say, plan, (number, section, *_) = self.kit.say, self.stock.plan, slots[0]
        is_game = section.kind == "game"
        part = say("books.parts.games" if is_game else f"books.levels.{section.level}")
        name: str
        if plan.days:
            part, name = say("books.parts.days"), say("books.describe.day", number=number)
        elif is_game:
            name = say("books.game", number=number)
        else:
            name = f"{number}. {say(f'books.{section.kind}.title')}"
        looks = [(section.kind, plan.days, len(slots) > 2), is_game or section.level]
        return Page(later(self._draw_items, slots), part, looks, name, slots)

    def _draw_items(self, slots: Sequence[Slot]) -> Node:
        kit, content, stock, first = self.kit, self.content, self.stock, slots[0]
        number, level = first.number, first.section.level
        if first.section.kind == "game":
            if stock.plan.days:
                return days.game_day(kit, content, number, stock.tree(first))
            heading = sheet.logo_and_name(kit, kit.say("books.game", number=number))
            return sheet.sheet_of(kit, content, stock.tree(first), heading)
        if stock.plan.days:
            return days.puzzle_day(kit, content, number, stock.puzzle(first), level)
        puzzles = [(slot.number, stock.puzzle(slot)) for slot in slots]
        return worksheets.worksheet(kit, content, puzzles, level, stock.plan.handouts)

    def _answers(self) -> Iterator[Page]:
        part = self.kit.say("books.parts.answers")
        for index, slots in enumerate(answers.pages(self.stock.slots)):
            drawn = later(answers.answer_page, self.kit, self.stock, slots)
            looks = {("answer", slot.section.kind) for slot in slots}
            yield Page(drawn, part, looks, "" if index else part)
