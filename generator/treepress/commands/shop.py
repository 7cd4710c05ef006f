"""A deck, or a whole game, as a print shop wants it, with its job ticket."""

from collections.abc import Iterator

from treepress.content.presets import FILE, choose_preset
from treepress.faults import Fault, Refusal
from treepress.legibility.measure import Legibility
from treepress.outputs import Output
from treepress.press import Job, Press
from treepress.shop.order_files import order_files
from treepress.shop.orders import Order, prepare_order
from treepress.shop.presets import Shop, load_shops


def run(
    press: Press, game: str | None, language: str, preset: str, with_parts: bool
) -> Iterator[Output]:
    shops = load_shops(press.templates, press.faults)
    shop = choose_preset(shops, preset)
    if with_parts and not shop.preset.parts:
        others = ", ".join(name for name, other in shops.items() if other.preset.parts)
        problem = f"the {preset} preset has only cards: no box, booklet, pad, board or tiles"
        remedy = f"Leave the option out, use one of {others}, or add [{preset}.parts] to {FILE}."
        raise Refusal(Fault("--parts", "", problem, remedy))
    orders: list[Order] = []
    for job in press.jobs(game, language):
        with press.faults.gathering():
            orders += _orders(press, job, shop, with_parts)
    legibility = Legibility(press)
    for order in orders:
        legibility.cards(order.job, [order.deck])
        legibility.measure(order.job, order.places)
    press.conclude()
    if not orders:
        raise Refusal(Fault("--game", "", f"{game} has no cards", "Choose another game."))
    for order in orders:
        yield from order_files(press, order)


def _orders(press: Press, job: Job, shop: Shop, with_parts: bool) -> Iterator[Order]:
    """The parts go with the game's own deck, and its box holds the added ones too."""
    printables = job.game.printables(job.kit, job.content)
    decks, boxed = printables.decks, printables.boxed
    if with_parts and decks and boxed:
        from treepress.shop.parts import shop_parts

        cards = [card for deck in decks for card in deck.cards]
        own, *decks = decks
        parts = shop_parts(press, job, boxed, cards, shop)
        yield prepare_order(press, job, own, shop, parts, decks)
    yield from (prepare_order(press, job, deck, shop) for deck in decks)
