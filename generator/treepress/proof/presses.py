"""Feeds the proof from the same press and the same check as every other command."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from treepress.content.presets import STANDARD
from treepress.content.templates import Templates
from treepress.content.themed import theme_names
from treepress.content.words import ENGLISH, Phrase
from treepress.drawing.scene import Page
from treepress.faults import Fault, Refusal
from treepress.games.catalogue import GAMES, game_named
from treepress.games.star_on_top.books import GAME as BOOKS_GAME
from treepress.games.star_on_top.books import USUAL_SEED
from treepress.games.star_on_top.books.book import BOOK, Book
from treepress.games.star_on_top.books.plan import book_names
from treepress.paper.cards import Deck
from treepress.press import Job, Press
from treepress.production.books import Shelf, check_books
from treepress.production.examination import examine
from treepress.proof.sheets import Offer, Sheet, View, card_sheets, file_sheets
from treepress.shop.orders import prepare_order
from treepress.shop.presets import Shop, load_shops

Stock = tuple[Press, Job]  # for a later run to borrow


class Run(Struct, frozen=True):
    """The templates as they were at one moment, opened for one view."""

    sheets: Iterator[Sheet]
    faults: Iterable[Fault]  # all that have been met so far
    stock: Stock | None = None  # None if it cannot open
    own_copy: Callable[[str], str] = str  # the file to edit, for one of ours


class Presses:
    """Opens the folder anew for each piece of work."""

    def __init__(self, folder: Path | None, theme: str = "") -> None:
        self._folder, self._theme = folder, theme

    def offers(self) -> Mapping[str, Offer]:
        """A theme is offered as a game. Ours all are, unless a folder or a theme was asked for."""
        themes = [self._theme] if self._folder or self._theme else ["", *theme_names()]
        return {
            templates.season.name or game: Offer(
                sorted(templates.languages(game), key=lambda code: code != ENGLISH),
                [*_books(templates, game), *(each.name for each in game_named(game).editions)],
            )
            for templates in (Templates(self._folder, theme) for theme in themes)
            for game in templates.games(None, GAMES)
        }

    def open(self, view: View, pause: Callable[[], None] = lambda: None) -> Run:
        try:
            theme, game = self._chosen(view.game)
            press = Press(self._folder, theme, pause)
            jobs = press.jobs(game, view.language)
        except Refusal as refusal:
            return Run(iter(()), refusal.faults)
        if not (jobs and jobs[0].is_drawable):
            return Run(iter(()), press.faults)
        return _run(press, jobs[0], view)

    def check(self, name: str, language: str, pause: Callable[[], None]) -> list[Fault]:
        theme, game = self._chosen(name)
        press = Press(self._folder, theme, pause)
        check_books(press, examine(press, game, language, lambda _: None))
        press.take_stock()
        return list(press.faults)

    def _chosen(self, name: str) -> tuple[str, str | None]:
        """The theme and the game that an offer stands for."""
        if name in GAMES:
            return self._theme, name
        return self._theme if self._folder else name, None


def reworded(stock: Stock, texts: Iterable[Phrase], view: View) -> Run | None:
    """Without opening the folder, if those texts can simply be swapped in."""
    borrowed = stock[0].reworded(stock[1], texts)
    return _run(*borrowed, view) if borrowed else None


def _run(press: Press, job: Job, view: View) -> Run:
    own_copy = cache(partial(_own_copy, press.templates))
    return Run(_sheets(press, job, view), press.faults, (press, job), own_copy)


def _books(templates: Templates, game: str) -> list[str]:
    """They are offered as editions, which are listed backwards."""
    with suppress(Refusal):  # the check tells of it
        if game == BOOKS_GAME:
            return [BOOK + name for name in reversed(book_names(templates))]
    return []


def _sheets(press: Press, job: Job, view: View) -> Iterator[Sheet]:
    saver = view.look == "ink-saver"
    kit = job.kit.ink_saver() if saver else job.kit
    inks = kit.theme.inks
    if view.edition.startswith(BOOK):
        with press.faults.gathering():
            stock = Shelf(press, [job]).stock(view.edition.removeprefix(BOOK), USUAL_SEED)
            yield from file_sheets(Book(kit, job.content, stock).home_file, view.paper)
        return
    printables, largest = job.printables(kit), job.game.largest
    files = [file for file in printables.files if view.edition in file.editions]
    decks = printables.decks if view.edition in largest else ()
    for file in files[:1]:
        yield from file_sheets(file, view.paper)
    for deck in decks:
        yield from card_sheets(deck, inks)
    for file in files[1:]:
        yield from file_sheets(file, view.paper)
    for deck in () if saver else decks:
        with press.faults.gathering():
            ticket = partial(_ticket, press, job, deck, load_shops(press.templates)[STANDARD])
            title = kit.say("ticket.title")
            yield Sheet(f"{deck.prefix}ticket", kit.file_title("ticket.title"), title, ticket, inks)
    with press.faults.gathering():
        yield from file_sheets(press.printer_test(view.language), view.paper)


def _ticket(press: Press, job: Job, deck: Deck, shop: Shop) -> Page:
    return prepare_order(press, job, deck, shop).ticket.pages[0]


def _own_copy(templates: Templates, file: str) -> str:
    """A figure that was copied and not yet redrawn counts as ours, but the copy is to be edited."""
    name = file.removeprefix("templates/").removeprefix(f"themes/{templates.theme}/")
    return templates.shown(name) if name != file and templates.layers(name) else file
