"""What gets uploaded to a store."""

import datetime
import io
import re
import zipfile
from collections.abc import Iterator, Sequence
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
    layout = lay_out_all(press, game, language)
    if untranslated := list(press.untranslated):
        problem = "a half-translated game is not shipped"
        raise Refusal(
            *(
                Fault(fault.file, "", problem, "Add the keys listed above.")
                for fault in untranslated
            )
        )
    outputs: list[Output] = []
    for laid in layout.games:
        name, code = laid.job.game.name, laid.job.language
        test = layout.printer_tests[code]
        files = [
            *game_files(press, laid, Selection()),
            *printer_test_files(press, test, code, Selection()),
        ]
        uploads = [
            replace(file, path=f"{edition}/{file.path}")
            for edition in laid.job.game.editions
            for file in _uploads(
                press, store, f"{name}-{edition}", code, [f for f in files if edition in f.editions]
            )
        ]
        uploads += _pictures(press, laid, store)
        outputs += [replace(file, path=f"{store}/{name}-{code}/{file.path}") for file in uploads]
    return outputs


def _uploads(
    press: Press, store: str, edition: str, language: str, files: Sequence[Output]
) -> list[Output]:
    """PDFs go up as they are, since phones open no archives. What does not fit is zipped."""
    files = [replace(file, path=_short(file.path)) for file in files]
    loose = [file for file in files if file.path.endswith(".pdf")]
    if store == "etsy" and len(loose) >= ETSY_FILES:
        loose = [file for file in loose if file.path.startswith(edition)]
    rest = [file for file in files if file not in loose]
    uploads = [*loose, _zipped(f"{edition}-extras-{language}.zip", rest, press.publisher.date)]
    if store == "etsy":
        for file in uploads:
            if len(file.data) > ETSY_BYTES or not re.fullmatch(ETSY_NAME, file.path):
                problem = "Etsy takes files of at most 20 MB, with names of at most 70 characters"
                raise Refusal(
                    Fault(file.path, "", problem, "Use simpler art or a shorter language code.")
                )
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
        return Output(
            f"listing/{name}", images.encode(image, kind, dpi), "the store's page", pages=0
        )

    for number, (name, page) in enumerate(laid.listing.squares.items(), start=1):
        yield picture(f"{number}-{name}.jpg", page, LISTING_PIXELS, "jpeg")
    if store == "itch":
        yield picture("itch-cover.png", laid.listing.banner, ITCH_COVER_PIXELS, "png")
