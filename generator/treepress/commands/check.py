"""The whole check: the content against the rules, then every page laid out."""

from dataclasses import dataclass, replace

from treepress.commands import console
from treepress.commands.press import Job, Press
from treepress.commands.shop import Order, prepare_order
from treepress.commands.shop_presets import Shop, load_shops
from treepress.content.presets import STANDARD
from treepress.drawing.scene import Node
from treepress.games.game import Printables
from treepress.paper import printer_test
from treepress.paper.leaves import HomeFile, credit_line
from treepress.paper.listing import Listing, listing_pictures
from treepress.paper.logo import unlike_title


@dataclass(frozen=True)
class LaidGame:
    job: Job
    colour: Printables
    saver: Printables
    credit: Node | None
    order: Order | None  # for the standard print shop; None only beside a fault
    listing: Listing


@dataclass(frozen=True)
class Layout:
    games: list[LaidGame]
    printer_tests: dict[str, HomeFile]  # by language


def lay_out_all(press: Press, game: str | None, language: str) -> Layout:
    """Refuses with every fault at once, or returns pages that are fit to print."""
    shops: dict[str, Shop] = {}
    with press.faults.gathering():
        shops = load_shops(press.templates)
    games = [_lay_out(press, job, shops.get(STANDARD)) for job in press.jobs(game, language)]
    tests = {}
    for code in dict.fromkeys(laid.job.language for laid in games):
        with press.faults.gathering():
            kit = press.kit(printer_test.FOLDER, code, numbers={})
            tests[code] = printer_test.sheet(replace(kit, saver=True))
    for laid in games:
        press.warnings.add(*laid.job.kit.art.unused())
    press.conclude()
    return Layout(games, tests)


def _lay_out(press: Press, job: Job, shop: Shop | None) -> LaidGame:
    console.progress(f"Checking {job.game.name} ({job.language})")
    colour = job.game.lay_out(job.kit, job.content)
    saver = job.game.lay_out(replace(job.kit, saver=True), job.content)
    press.warnings.add(*unlike_title(job.kit))
    order = prepare_order(press, job, colour.deck, shop) if shop else None
    listing = listing_pictures(job.kit, colour.cover, colour.rules, colour.components, colour.deck)
    return LaidGame(job, colour, saver, credit_line(job.kit), order, listing)
