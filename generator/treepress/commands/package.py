"""What gets uploaded to a store."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from treepress.commands.build import Selection, game_files, printer_test_files
from treepress.commands.check import LaidGame, lay_out_all
from treepress.commands.outputs import Output
from treepress.commands.press import Press
from treepress.drawing.geometry import INCH
from treepress.drawing.scene import Document, Page
from treepress.export import images
from treepress.faults import Fault, Refusal

ETSY_FILES, ETSY_BYTES, ETSY_NAME = 5, 20_000_000, r"[A-Za-z0-9._-]{1,70}"
LISTING_PIXELS, ITCH_COVER_PIXELS = 2400, 630
EARLIEST_ZIP_DATE = datetime.datetime(1980, 1, 1, tzinfo=datetime.UTC)


def package(press: Press, game: str | None, language: str, store: str) -> list[Output]:
    layout = lay_out_all(press, game, language, shipping=True)
    outputs: list[Output] = []
    for laid in layout.games:
        name, code = laid.job.game.name, laid.job.language
        files = list(game_files(press, laid, Selection()))
        test = replace(layout.printer_tests[code], editions=laid.job.game.largest)
        files += printer_test_files(press, test, Selection())
        folder = f"{store}/{name}-{code}"
        for edition, *_ in laid.job.game.editions:
            bought = [file for file in files if edition in file.editions]
            uploads = _uploads(store, f"{name}-{edition}", code, bought, press.publisher.date)
            outputs += _into(f"{folder}/{edition}", uploads)
        outputs += _into(f"{folder}/listing", _pictures(press, laid, store))
    return outputs


def _into(folder: str, files: Iterable[Output]) -> list[Output]:
    return [replace(file, path=f"{folder}/{file.path}") for file in files]


def _uploads(
    store: str, stem: str, language: str, files: Sequence[Output], date: datetime.datetime
) -> list[Output]:
    """PDFs go up as they are, since a phone may not open a zip. What does not fit is zipped."""
    files = [replace(file, path=_short(file.path)) for file in files]
    loose = [file for file in files if file.path.endswith(".pdf")]
    if store == "etsy" and len(loose) >= ETSY_FILES:
        loose = [file for file in loose if file.path.startswith(stem)]
    rest = [file for file in files if file not in loose]
    uploads = [*loose, _zipped(f"{stem}-extras-{language}.zip", rest, date)]
    for file in uploads if store == "etsy" else ():
        if len(file.data) > ETSY_BYTES or not re.fullmatch(ETSY_NAME, file.path):
            problem = "Etsy takes files of at most 20 MB, with names of at most 70 characters"
            raise Refusal(Fault(file.path, "", problem, "Simplify the art, or shorten the name."))
    return uploads


def _short(path: str) -> str:
    file = PurePosixPath(path)
    return f"svg/{file.name}" if file.suffix == ".svg" else file.name


def _zipped(name: str, files: Sequence[Output], date: datetime.datetime) -> Output:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for file in files:
            entry = zipfile.ZipInfo(file.path, max(date, EARLIEST_ZIP_DATE).timetuple()[:6])
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, file.data, zipfile.ZIP_DEFLATED)
    return Output(name, buffer.getvalue(), "buyers, with all the rest", pages=0)


def _pictures(press: Press, laid: LaidGame, store: str) -> Iterator[Output]:
    def picture(name: str, page: Page, pixels: int, kind: str) -> Output:
        dpi = pixels / page.width * INCH
        (image,) = images.render(press.pdf(Document(name, laid.job.language, [page]), "rgb"), dpi)
        return Output(name, images.encode(image, kind, dpi), "the store's page", pages=0)

    for number, (name, page) in enumerate(laid.listing.squares.items(), start=1):
        yield picture(f"{number}-{name}.jpg", page, LISTING_PIXELS, "jpeg")
    if store == "itch":
        yield picture("itch-cover.png", laid.listing.banner, ITCH_COVER_PIXELS, "png")
