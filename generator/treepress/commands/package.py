"""What gets uploaded to a store: each edition's files, and its listing."""

from collections.abc import Iterator
from dataclasses import replace

from treepress import console
from treepress.commands.build import game_files, home_files
from treepress.commands.check import EVERYTHING, examine
from treepress.outputs import Output
from treepress.press import Press
from treepress.store.fitness import omissions
from treepress.store.packing import pack
from treepress.store.stores import STORES, mentions, selling_at


def package(press: Press, game: str | None, language: str, store_name: str) -> Iterator[Output]:
    store = STORES[store_name]
    press.publisher = selling_at(store, press.publisher, press.faults)
    layout = examine(press, game, language, console.progress)
    offers = [offer for laid in layout.games for offer, _ in laid.listings]
    press.faults.warn(*omissions(store, offers))
    press.faults.add(*mentions(store, layout.kits))
    press.conclude(shipping=True)
    for laid in layout.games:
        name, code = laid.job.game.name, laid.job.language
        test = replace(layout.printer_tests[code], editions=laid.job.game.largest)
        files = [
            *game_files(press, laid, EVERYTHING, svg=press.publisher.include_svgs),
            *home_files(press, test, EVERYTHING),
        ]
        console.progress(f"Packing {name} ({code}) for {store.label}")
        for offer, pictures in laid.listings:
            layout.legibility.listing(laid.job, pictures.places)
            yield from pack(press, store, name, offer, pictures, files)
    press.report()
