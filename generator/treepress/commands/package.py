"""What gets uploaded to a store: each edition's files, and its listing."""

from collections.abc import Iterator
from dataclasses import replace

from treepress import console
from treepress.commands.build import game_files, home_files
from treepress.commands.check import EVERYTHING, Layout, examine
from treepress.outputs import Output
from treepress.press import Press
from treepress.store.packing import pack
from treepress.store.stores import STORES, Store, other_sites, other_stores, selling_at


def package(press: Press, game: str | None, language: str, store_name: str) -> Iterator[Output]:
    store = STORES[store_name]
    press.publisher = selling_at(store, press.publisher, press.faults)
    layout = examine(press, game, language, console.progress)
    press.conclude(shipping=True)
    _check_mentions(press, layout, store)
    for laid in layout.games:
        name, code = laid.job.game.name, laid.job.language
        files = list(game_files(press, laid, EVERYTHING))
        test = replace(layout.printer_tests[code], editions=laid.job.game.largest)
        files += home_files(press, test, EVERYTHING)
        console.progress(f"Packing {name} ({code}) for {store.label}")
        for offer, pictures in laid.listings:
            layout.legibility.listing(
                laid.job,
                ((f"the picture {key}", page().content) for key, page in pictures.squares.items()),
            )
            yield from pack(press, store, name, offer, pictures, files)
    press.report()


def _check_mentions(press: Press, layout: Layout, store: Store) -> None:
    kits = [laid.job.kit for laid in layout.games] + [t.kit for t in layout.printer_tests.values()]
    texts = [text for kit in kits for text in (*kit.publisher.printed, *kit.say.printed)]
    (press.faults.add if store.bans_others else press.faults.warn)(*other_stores(store, texts))
    press.faults.warn(*other_sites(store, texts))
    press.faults.refuse_if_any()
