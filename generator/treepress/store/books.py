"""A book as a product of its own."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import cycle

from treepress.content.templates import Templates
from treepress.content.words import Phrase
from treepress.drawing.geometry import Box
from treepress.drawing.restyle import in_black_ink
from treepress.drawing.scene import Group, Node
from treepress.games.game import Printables
from treepress.games.star_on_top.books import FILE, cover
from treepress.games.star_on_top.books.book import Book
from treepress.games.star_on_top.books.classroom import STANDARDS
from treepress.games.star_on_top.editions import COVER_SKY
from treepress.paper.binding import FIRST_PAGE, hero
from treepress.paper.editions import Edition, RuleBook
from treepress.paper.leaves import Later, later
from treepress.paper.tabletop import SHEET, lying_sheet
from treepress.store.offer import Offer
from treepress.store.pictures import Pictures, pictures_of
from treepress.store.stages import TILT, sample

COMMON_CORE = "CCSS.Math.Content."
PAGES_A_ROW, PAGES_INSIDE = 4, 8
FAN_TURN, FAN_SPREAD, FAN_SIDES = 7, 0.26, 0.84  # in degrees, the stage's widths, the cover's size


@dataclass(frozen=True)
class BookOffer(Offer):
    book: Book

    @property
    def suffix(self) -> str:
        return f"-{self.name}"

    @property
    def title(self) -> Phrase:
        return self.book.title

    @property
    def facts(self) -> dict[str, Phrase]:
        return cover.facts(self.kit, self.book.stock.plan)

    @property
    def opening(self) -> list[Phrase]:
        return [cover.blurb(self.kit, self.book.stock.name), self.say("pitch")]

    @property
    def previewed(self) -> Sequence[int]:
        with_items = [number for number, p in enumerate(self.book.pages, FIRST_PAGE) if p.slots]
        return [1, FIRST_PAGE, *with_items[:1]]

    @property
    def for_teachers(self) -> dict[str, list[str]]:
        plan = self.book.stock.plan
        codes = [COMMON_CORE + code for codes in STANDARDS.values() for code in codes]
        standards = codes if "teacher" in plan.kinds else []
        fields = {"grades": plan.grades, "subjects": plan.subjects, "standards": standards}
        return {field: held for field, held in fields.items() if held}

    def chosen_in(self, templates: Templates, field: str) -> tuple[str, str] | None:
        key = f"{self.book.stock.name}.{field}"
        return (templates.shown(FILE), key) if field in self.for_teachers else None

    def word(self, key: str) -> Phrase:
        """This book's own wording, or else that of all books, or else the game's."""
        say, name = self.kit.say, self.book.stock.name
        if key == "listing.cover.headline":
            return cover.title(self.kit, name)
        found = next(k for k in (f"books.named.{name}.{key}", f"books.{key}", key) if k in say)
        return say(found, game=self.title)


def book_listing(colour: Book, saver: Book) -> tuple[Offer, Pictures]:
    kit, name = colour.kit, colour.home_file.name
    rules = RuleBook(Edition(name, "title", ""), later(hero, kit, COVER_SKY), sections=())
    looks = (Printables([book.home_file], [rules], {}) for book in (colour, saver))
    offer = BookOffer(kit, rules, next(looks), next(looks), colour)
    for key in kit.say:  # so that the check finds their faults
        if key.startswith(("books.listing.", "books.read_me.")):
            offer.word(key.removeprefix("books."))

    pages = colour.pages
    varied = {page.bookmark.lstrip("0123456789. "): page.draw for page in reversed(pages)}
    varied = {name: draw for name, draw in reversed(varied.items()) if name}
    at = [n for n, page in enumerate(pages) if page.slots] or [len(pages) - 1]
    first, middle, last = (pages[at[n]].draw for n in (0, len(at) // 2, -1))
    rules_page = [page for page in pages if page.part == kit.say("books.parts.rules")][-1]
    answers = next((p for p in pages if p.part == kit.say("books.parts.answers")), pages[-1])

    def photocopy() -> Node:
        return in_black_ink(saver.pages[at[-1]].draw(), saver.kit.theme.palette)

    inside = list(varied.values()) if len(varied) >= PAGES_INSIDE else [p.draw for p in pages]
    stages = {
        "2-inside": ("inside", "panel.plain", sample(inside, PAGES_INSIDE)),
        "3-pages": ("play", "panel.aside", [first, middle]),
        "4-ink-saver": ("saver", "panel.plain", [last, photocopy]),
        "5-rules-and-answers": ("how", "panel.key", [rules_page.draw, answers.draw]),
    }
    shown = {
        name: (key, ground, partial(_spread, drawn))
        for name, (key, ground, drawn) in stages.items()
    }
    fan = partial(_fan, [first, middle, colour.home_file.leaves[0].content])
    return offer, pictures_of(offer, fan, shown)


def _spread(pages: Sequence[Later[Node]], box: Box) -> Group:
    cells = box.grid(min(len(pages), PAGES_A_ROW), -(-len(pages) // PAGES_A_ROW), gap=2)
    lying = zip(pages, cells, cycle((-TILT / 2, TILT / 2)))
    return Group(
        [
            lying_sheet(page(), cell.centre, cell.inset(1).scale_to_hold(SHEET), turn)
            for page, cell, turn in lying
        ]
    )


def _fan(pages: Sequence[Later[Node]], box: Box) -> Group:
    """The last lies on top, between the others."""
    scale, nodes = box.inset(2).scale_to_hold(SHEET), []
    for page, side in zip(pages, (-1, 1, 0), strict=True):
        place = box.point(0.5 + side * FAN_SPREAD, 0.5)
        nodes.append(lying_sheet(page(), place, scale * FAN_SIDES ** abs(side), side * FAN_TURN))
    return Group(nodes)
