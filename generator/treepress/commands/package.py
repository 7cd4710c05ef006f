"""What gets uploaded to a store: each edition's files, and its listing."""

from collections.abc import Iterator
from dataclasses import replace

from treepress import console
from treepress.outputs import Output
from treepress.press import Press
from treepress.production.examination import EVERYTHING, examine
from treepress.production.files import game_files, printer_test_files, svg_files
from treepress.store.fitness import omissions, still_english
from treepress.store.packing import pack
from treepress.store.stores import STORES, mentions, selling_at


def package(press: Press, game: str | None, language: str, store_name: str) -> Iterator[Output]:
    store = STORES[store_name]
    press.publisher = selling_at(store, press.publisher, press.faults)
    layout = examine(press, game, language, console.progress)
    press.faults.add(*still_english(layout.kits))
    press.faults.add(*(replace(fault, warning=False) for fault in press.leftovers()))
    press.faults.refuse_if_any()  # before the warnings, which would list every key
    offers = [offer for laid in layout.games for offer, _ in laid.listings]
    press.faults.warn(*omissions(store, offers))
    press.faults.add(*mentions(store, layout.kits))
    press.conclude()
    for laid in layout.games:
        job, test = laid.job, layout.printer_tests[laid.job.language]
        files = [
            *game_files(press, laid, EVERYTHING),
            *(svg_files(press, laid, EVERYTHING) if press.publisher.include_svgs else ()),
            *printer_test_files(press, test, [laid], EVERYTHING),
        ]
        console.progress(f"Packing {job.name} ({job.language}) for {store.label}")
        for offer, pictures in laid.listings:
            layout.legibility.listing(job, pictures.places)
            yield from pack(press, store, job, offer, pictures, files)
    press.report()
