"""The output folder's index.html, which `build` begins and the other commands keep up to date."""

import hashlib
import os
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock

from treepress import console
from treepress.content.layer import ENGLISH
from treepress.delivery.drafts import LOCK, drafting, numbered, writing
from treepress.delivery.products import products_in
from treepress.delivery.record import FILE, Entry
from treepress.drawing.raster import data_address, encoded
from treepress.faults import Refusal
from treepress.games.catalogue import GAMES
from treepress.outputs import Output
from treepress.press import Press

PICTURE_SIDE, QUALITY = 440, 72  # pixels; as a JPEG, which is the quickest to make
CHECKSUM = re.compile(rb"(?s)(.*)<!-- checksum ([0-9a-f]{64}) -->\n")


def update_index(press: Press, folder: Path) -> None:
    """If the folder has one."""
    if _place(folder)[1]:
        write_index(press, folder)


def write_index(press: Press, folder: Path) -> None:
    """The files are in place by now, so a failure here is only a warning."""

    from treepress.web.index import index_page, pictures_in  # svgwrite is slow to import

    job = min(press.opened, key=lambda job: job.language != ENGLISH)
    ours, theme = (folder / FILE).parent, job.season.name
    try:
        with writing(folder), FileLock(ours / LOCK), drafting(folder, within=ours) as drafts:
            name, earlier = _place(folder)
            drawn = pictures_in(earlier)
            picture = cache(lambda entry: drawn.get(entry.sha256) or _picture(folder, entry))
            in_season = [theme] if theme else ["", *GAMES]
            page = index_page(job.kit, products_in(folder), picture, in_season)
            checksum = f"<!-- checksum {hashlib.sha256(page).hexdigest()} -->\n"
            drafts.add(Output(name, page + checksum.encode(), "you"))
            drafts.place()
    except Refusal as refusal:
        console.warn(refusal.faults)
    else:
        console.say(f"To see them all, open {folder / name}")


def _place(folder: Path) -> tuple[str, str]:
    """The first name that no page of the user's has, and our earlier page there.

    A page is ours as long as it matches its own checksum, even if the record is lost.
    """
    files = numbered(folder / "index.html")
    while os.path.lexists(file := next(files)):
        with suppress(OSError):
            is_plain = file.is_file() and not file.is_symlink()
            signed = CHECKSUM.fullmatch(file.read_bytes()) if is_plain else None
            if signed and hashlib.sha256(signed[1]).hexdigest() == signed[2].decode():
                return file.name, signed[1].decode()
    return file.name, ""


def _picture(folder: Path, entry: Entry) -> str:
    """Of a PDF's first page. Empty if the file has been damaged since."""
    import pypdfium2

    with (
        suppress(pypdfium2.PdfiumError, OSError),
        pypdfium2.PdfDocument((folder / entry.path).read_bytes()) as document,
    ):
        page = document[0]
        image = page.render(scale=PICTURE_SIDE / max(page.get_size()), rev_byteorder=True).to_pil()
        return data_address("image/jpeg", encoded(image.convert("RGB"), "jpeg", quality=QUALITY))
    return ""
