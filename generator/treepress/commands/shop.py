"""A deck as a print shop wants it, with its job ticket."""

from collections.abc import Iterator

from treepress.content.presets import choose_preset
from treepress.faults import Fault, Refusal
from treepress.legibility.measure import Legibility
from treepress.outputs import Output
from treepress.press import Press
from treepress.shop.card_files import order_files
from treepress.shop.orders import prepare_order
from treepress.shop.presets import load_shops


def shop_files(press: Press, game: str | None, language: str, preset: str) -> Iterator[Output]:
    shop = choose_preset(load_shops(press.templates, press.faults), preset)
    orders = [
        prepare_order(press, job, deck, shop)
        for job in press.jobs(game, language)
        for deck in job.game.printables(job.kit, job.content).decks
    ]
    legibility = Legibility(press)
    for order in orders:
        legibility.cards(order.job, [order.deck])
        legibility.measure(order.job, order.places)
    press.conclude()
    if not orders:
        raise Refusal(Fault("--game", "", f"{game} has no cards", "Choose another game."))
    for order in orders:
        yield from order_files(press, order)
    press.report()
