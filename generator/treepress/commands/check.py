"""What a build would refuse, and what `shop` would with any other preset."""

from treepress import console
from treepress.content.presets import STANDARD
from treepress.press import Press
from treepress.production.books import check_books
from treepress.production.examination import examine
from treepress.shop.orders import prepare_order
from treepress.shop.presets import load_shops
from treepress.store.fitness import unlistable


def run(press: Press, game: str | None, language: str) -> None:
    layout = examine(press, game, language, console.progress)
    check_books(press, layout)
    decks = [(laid.job, deck) for laid in layout.games for deck in laid.colour.decks]
    with press.faults.gathering():
        for shop in load_shops(press.templates).values() if press.templates.own else ():
            for job, deck in decks if shop.name != STANDARD else ():
                prepare_order(press, job, deck, shop)
    if press.templates.own:  # the tests hold our own listings to the stores' rules
        with press.faults.gathering():
            offers = [offer for laid in layout.games for offer, _ in laid.listings]
            press.faults.add(*unlistable(press.templates, offers))
    press.conclude()
    console.say("No faults: the content agrees with the rules, and every text fits.")
