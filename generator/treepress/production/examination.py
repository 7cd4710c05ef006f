"""The whole check: the content against the rules, then every page laid out."""

from collections.abc import Callable, Sequence
from functools import cached_property

from msgspec import Struct

from treepress.content import swatches, theme
from treepress.content.presets import STANDARD
from treepress.drawing.geometry import ORIGIN, Point
from treepress.games.game import Printables
from treepress.legibility.measure import Legibility
from treepress.paper.editions import leaks
from treepress.paper.kit import Kit
from treepress.paper.leaves import PAPERS, HomeFile, on_paper
from treepress.paper.logo import unlike_title
from treepress.press import Job, Press
from treepress.shop.orders import Order, prepare_order
from treepress.shop.presets import Shop, load_shops
from treepress.store.offer import Offer
from treepress.store.pictures import Pictures, listings
from treepress.web import index, name_sheets, rules


class Selection(Struct, frozen=True):
    edition: str | None = None
    papers: Sequence[str] = tuple(PAPERS)
    back_offset: Point = ORIGIN

    def has_any(self, editions: Sequence[str]) -> bool:
        return self.edition is None or self.edition in editions


EVERYTHING = Selection()
THEME_FILES = theme.FILE, swatches.FILE


class LaidGame(Struct, frozen=True, dict=True):
    job: Job
    colour: Printables
    saver: Printables
    orders: list[Order]  # for the standard print shop

    @cached_property
    def listings(self) -> list[tuple[Offer, Pictures]]:

        return listings(self.job.kit, self.colour, self.saver)


class Layout(Struct, frozen=True):
    games: list[LaidGame]
    printer_tests: dict[str, HomeFile]  # by language
    legibility: Legibility  # which knows what it has told already

    @property
    def kits(self) -> list[Kit]:
        tests = self.printer_tests.values()
        return [*(laid.job.kit for laid in self.games), *(test.kit for test in tests)]


def examine(
    press: Press,
    game: str | None,
    language: str,
    tell: Callable[[str], None],
    selection: Selection = EVERYTHING,
) -> Layout:
    """Every stage of the check, which the proof runs too. What is wrong is left with the press."""
    if press.templates.own:  # what is unused or untranslated shows only when all is laid out
        selection = EVERYTHING
    shops: dict[str, Shop] = {}
    with press.faults.gathering():
        shops = load_shops(press.templates, press.faults)
    games = []
    for job in press.jobs(game, language):
        tell(f"Checking {job.name} ({job.language})")
        games.append(_lay_out(press, job, shops.get(STANDARD), selection))
    faulty = {fault.file for fault in press.faults.errors}
    legibility, tests = Legibility(press), {}
    for laid in games:
        legibility.game(laid.job, laid.colour, laid.saver)
        legibility.measure(laid.job, [place for order in laid.orders for place in order.places])
    for code in dict.fromkeys(laid.job.language for laid in games):
        with press.faults.gathering():
            tests[code] = press.printer_test(code)
            _lay_out_file(press, tests[code], selection)
    drawn = [  # faulty settings may name figures that no page has asked for
        laid.job.game.name
        for laid in games
        if faulty.isdisjoint(map(press.templates.shown, (laid.job.game.file, *THEME_FILES)))
    ]
    press.faults.add(*press.templates.unused(drawn))
    return Layout(games, tests, legibility)


def _lay_out(press: Press, job: Job, shop: Shop | None, selection: Selection) -> LaidGame:
    job.kit.art.read_ahead()
    colour, saver = (job.printables(kit) for kit in (job.kit, job.kit.ink_saver()))
    for file in (*colour.files, *saver.files):
        if selection.has_any(file.editions):
            _lay_out_file(press, file, selection)
    rules.words(job.kit)
    job.kit.say.rehearse(*index.TEXTS, *name_sheets.TEXTS * bool(job.game.player_sheet))
    for slot in job.kit.theme.slots if press.templates.own else ():  # in use, if only in a book
        for name in job.kit.theme.figures(slot):
            press.templates.figure(job.game.name, name)
    press.file_names |= {*(f.name for f in colour.files), *(side.name for _, side in colour.sides)}
    press.faults.warn(*unlike_title(job.kit))
    decks = colour.decks if selection.has_any(job.game.largest) else ()
    orders = [prepare_order(press, job, deck, shop) for deck in decks] if shop else []
    laid = LaidGame(job, colour, saver, orders)
    if press.templates.own:  # the tests fit our own listings, so a plain build need not
        _ = laid.listings
    return laid


def _lay_out_file(press: Press, file: HomeFile, selection: Selection) -> None:
    for paper in selection.papers:
        for leaf in file.leaves:
            on_paper(file.kit, leaf, file.paper(paper))
    press.faults.add(*leaks(file))
