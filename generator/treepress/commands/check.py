"""The whole check: the content against the rules, then every page laid out."""

from collections.abc import Callable
from dataclasses import dataclass

from treepress import console
from treepress.content.presets import STANDARD
from treepress.games.game import Printables
from treepress.legibility.measure import Legibility
from treepress.paper.editions import leaks
from treepress.paper.leaves import PAPERS, HomeFile, on_paper
from treepress.paper.logo import unlike_title
from treepress.press import Job, Press
from treepress.shop.orders import Order, prepare_order
from treepress.shop.presets import Shop, load_shops
from treepress.web.page import web_words


@dataclass(frozen=True)
class LaidGame:
    job: Job
    colour: Printables
    saver: Printables
    orders: list[Order]  # for the standard print shop


@dataclass(frozen=True)
class Layout:
    games: list[LaidGame]
    printer_tests: dict[str, HomeFile]  # by language
    legibility: Legibility  # which knows what it has told already


def check_all(press: Press, game: str | None, language: str) -> None:
    """What a build would refuse, and what `shop` would with any other preset."""
    layout = examine(press, game, language, console.progress)
    with press.faults.gathering():
        for shop in load_shops(press.templates).values() if press.templates.own else ():
            for laid in layout.games if shop.name != STANDARD else ():
                for deck in laid.colour.decks:
                    prepare_order(press, laid.job, deck, shop)
    press.conclude()


def lay_out_all(press: Press, game: str | None, language: str, shipping: bool = False) -> Layout:
    """Refuses with every fault at once, or returns pages that are fit to print."""
    layout = examine(press, game, language, console.progress)
    press.conclude(shipping)
    return layout


def examine(press: Press, game: str | None, language: str, tell: Callable[[str], None]) -> Layout:
    """Every stage of the check, which the proof runs too. What is wrong is left with the press."""
    shops: dict[str, Shop] = {}
    with press.faults.gathering():
        shops = load_shops(press.templates, press.faults)
    games = []
    for job in press.jobs(game, language):
        tell(f"Checking {job.game.name} ({job.language})")
        games.append(_lay_out(press, job, shops.get(STANDARD)))
    legibility, tests = Legibility(press), {}
    for laid in games:
        legibility.game(laid.job, laid.colour, laid.saver)
        legibility.measure(laid.job, [place for order in laid.orders for place in order.places])
    for code in dict.fromkeys(laid.job.language for laid in games):
        with press.faults.gathering():
            tests[code] = press.printer_test(code)
            _lay_out_file(press, tests[code])
    for laid in games:
        press.faults.warn(*laid.job.kit.art.unused())
    return Layout(games, tests, legibility)


def _lay_out(press: Press, job: Job, shop: Shop | None) -> LaidGame:
    job.kit.art.read_ahead()
    colour = job.game.printables(job.kit, job.content)
    saver = job.game.printables(job.kit.ink_saver(), job.content)
    for file in (*colour.files, *saver.files):
        _lay_out_file(press, file)
    web_words(job.kit)
    press.faults.warn(*unlike_title(job.kit))
    orders = [prepare_order(press, job, deck, shop) for deck in colour.decks] if shop else []
    press.pause()
    if press.templates.own:  # the tests fit our own listings, so a plain build need not
        from treepress.store.pictures import listings

        listings(job.kit, colour, saver)
    return LaidGame(job, colour, saver, orders)


def _lay_out_file(press: Press, file: HomeFile) -> None:
    for paper in PAPERS:
        for leaf in file.leaves:
            press.pause()
            on_paper(file.kit, leaf, file.paper(paper))
    press.faults.add(*leaks(file))
