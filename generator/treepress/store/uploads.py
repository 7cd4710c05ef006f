"""An edition's files as a store takes them: some as they are, the rest zipped with a read-me."""

import datetime
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from treepress.content.layer import INK_SAVER
from treepress.faults import Fault
from treepress.outputs import Output
from treepress.store.offer import Offer
from treepress.store.read_me import Entry
from treepress.store.stores import Store
from treepress.zips import packed

READ_ME_BYTES = 500_000  # at most, with a logo
SAVER, SHOP, SVG = "ink-saver", "print-shop", "svg"
FOLDERS = ("", SAVER, SHOP, SVG)  # of the zip. The files that page 1 names lie at its top.
MANY = (SAVER, SVG)  # their files are told of together


class Uploads(Struct, frozen=True):
    loose: Sequence[Output]
    zipped: Sequence[Output]  # by their paths in the zip


def arrange(store: Store, edition: str, files: Sequence[Output]) -> Uploads:
    """PDFs go up as they are, since a phone may not open a zip: all, the main ones, or none.

    If painted art would make the zip too large, the heaviest go up in the ink-savers' place.
    """
    files = [replace(file, path=_own_name(file)) for file in files]
    pdfs = [file for file in files if file.path.endswith(".pdf")]
    main = [file for file in pdfs if file.kind == edition]
    fitting = (f for f in (pdfs, main) if store.most_files is None or len(f) < store.most_files)
    loose = next(fitting, [])
    weight = READ_ME_BYTES + sum(len(file.data) for file in files if file not in loose)
    if store.largest_file and weight > store.largest_file:
        ranked = sorted(pdfs, key=lambda f: (f not in main or _folder(f) != "", -len(f.data)))
        loose = ranked[: len(loose)]
    rest = (file for file in files if file not in loose)
    return Uploads(loose, [replace(f, path=f"{_folder(f)}/{f.path}".lstrip("/")) for f in rest])


def entries(offer: Offer, uploads: Uploads) -> list[Entry]:
    """What a read-me and a description list, the edition's own file first."""
    say = offer.kit.say

    def place(file: Output) -> str:
        where = "loose" if file in uploads.loose else _folder(file) or "zip"
        return say(f"read_me.places.{where}")

    alike: dict[str, list[Output]] = {offer.name: []}
    for file in sorted([*uploads.loose, *uploads.zipped], key=lambda f: FOLDERS.index(_folder(f))):
        alike.setdefault(SAVER if _folder(file) == SAVER else file.kind, []).append(file)
    listed = []
    for kind, files in alike.items():
        key = f"read_me.files.{'edition' if kind == offer.name else kind}"
        purpose = offer.word(key) if key in say else files[0].title
        pages = 0 if kind in MANY else files[0].pages
        names = [say(f"read_me.many.{kind}")] if kind in MANY and len(files) > 1 else _names(files)
        places = say.listed(dict.fromkeys(map(place, files)), "or")
        listed.append(Entry(kind, names, purpose, pages, places))
    return listed


def zipped(name: str, files: Sequence[Output], date: datetime.datetime) -> Output:
    data = packed(((file.path, file.data) for file in files), date)
    return Output(name, data, "buyers, with a read-me", pages=0, kind="zip")


def past_limits(store: Store, files: Sequence[Output]) -> Iterator[Fault]:
    for file in files:
        if store.largest_file and len(file.data) > store.largest_file:
            problem = f"{store.label} takes files of at most {store.largest_file // 10**6} MB"
            yield Fault(file.path, "", problem, "Use simpler or smaller art.")
        if store.longest_name and len(file.path) > store.longest_name:
            problem = f"{store.label} takes names of at most {store.longest_name} characters"
            yield Fault(file.path, "", problem, "Shorten the language's name.")


def _own_name(file: Output) -> str:
    """A shop's card images keep their folder, which the job ticket names."""
    path = PurePosixPath(file.path)
    return f"{path.parent.name}/{path.name}" if path.suffix == ".png" else path.name


def _folder(file: Output) -> str:
    if file.kind == SVG:
        return SVG
    if file.kind.endswith((SHOP, "job-ticket")):
        return SHOP
    return SAVER if INK_SAVER in file.path else ""


def _names(files: Sequence[Output]) -> list[str]:
    """A file's name on each paper, or the folder of a shop's card images."""
    if (path := PurePosixPath(files[0].path)).suffix == ".png":
        return [f"{path.parent.name}/"]
    return [PurePosixPath(file.path).name for file in files]
