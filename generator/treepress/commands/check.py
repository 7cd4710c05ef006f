"""What a build would refuse, and what `shop` would with any other preset."""

from treepress import console
from treepress.content.presets import STANDARD
from treepress.press import Press
from treepress.production.books import check_books
from treepress.production.examination import examine
from treepress.shop.orders import prepare_order
from treepress.shop.presets import load_shops


def check_all(press: Press, game: str | None, language: str) -> None:
    layout = examine(press, game, language, console.progress)
    check_books(press, layout)
    decks = [(laid.job, deck) for laid in layout.games for deck in laid.colour.decks]
    with press.faults.gathering():
        for shop in load_shops(press.templates).values() if press.templates.own else ():
            for job, deck in decks if shop.name != STANDARD else ():
                prepare_order(press, job, deck, shop)
    press.conclude()
