"""What an output folder holds, as someone looks for it: each thing once, with all its files."""

import glob
from collections import defaultdict
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path, PurePosixPath

from msgspec import Struct
from msgspec.structs import replace

from treepress.content.layer import INK_SAVER
from treepress.delivery.record import Entry, digest, read_record

EDITION, BOOK, CLASS_SHEETS, STORE, SHOP = "edition", "book", "sheets", "store", "the print shop"
# Whom each kind of file is for, in the order shown. The first pattern that fits holds.
SHELVES = {
    "play": (EDITION, "web"),
    "sheets": ("sheet", "more-*", "name-sheets", CLASS_SHEETS, "board"),
    "books": (f"{BOOK}*", "paperback*"),
    "cards": ("expansion*", "cards*", "box", "printer-test"),
    "shop": (SHOP,),
    "store": (STORE,),
    "designers": ("svg",),
    "other": ("*",),
}
RANKED = [(shelf, pattern) for shelf, patterns in SHELVES.items() for pattern in patterns]
BY_THE_DOZEN = (".svg", ".png")  # so they are listed by their folder


class Product(Struct, frozen=True):
    """One file in each look and on each paper, or a whole folder."""

    name: str  # a folder's ends in a slash
    files: list[Entry]  # in colour first

    @property
    def first(self) -> Entry:
        return self.files[0]

    @property
    def kind(self) -> str:
        kind = self.first.kind
        return EDITION if kind in self.first.editions and not kind.startswith(BOOK) else kind

    @property
    def is_folder(self) -> bool:
        return self.name.endswith("/")

    @property
    def looks(self) -> dict[bool, list[Entry]]:
        """Its files, by whether they save ink."""
        found = {saves: [f for f in self.files if _saves(f) == saves] for saves in (False, True)}
        return {saves: files for saves, files in found.items() if files}

    @property
    def rank(self) -> int:
        kind = SHOP if self.first.audience == SHOP else self.kind
        kind = STORE if _is_packed(self.first) else kind
        return next(n for n, (_, pattern) in enumerate(RANKED) if fnmatchcase(kind, pattern))

    @property
    def shelf(self) -> str:
        return RANKED[self.rank][0]


def products_in(folder: Path) -> list[Product]:
    recorded = {entry.path: entry for entry in read_record(folder)}
    entries = {e.path: e for entry in recorded.values() for e in _earlier_classes(folder, entry)}
    alike = defaultdict(list)
    for entry in sorted((entries | recorded).values(), key=_main_first):
        alike[_product_name(entry)].append(entry)
    found = (Product(name, files) for name, files in alike.items())
    return sorted(found, key=lambda p: (p.rank, p.name.split("/")[0], -p.first.pages, p.name))


def _saves(entry: Entry) -> bool:
    return INK_SAVER in entry.path


def _main_first(entry: Entry) -> tuple[bool, bool, str]:
    return _saves(entry), entry.kind not in entry.editions, entry.path


def _is_packed(entry: Entry) -> bool:
    return "package" in entry.batch.split()


def _product_name(entry: Entry) -> str:
    path = PurePosixPath(entry.path)
    if _is_packed(entry) or path.suffix in BY_THE_DOZEN:
        return f"{path.parent}/"
    if entry.kind == CLASS_SHEETS:  # each may have other children
        return entry.path
    return entry.path.replace(INK_SAVER, "").replace(f"-{entry.paper}.", ".")


def _earlier_classes(folder: Path, entry: Entry) -> Iterator[Entry]:
    """They have moved aside under longer names, and are in no record."""
    if entry.kind == CLASS_SHEETS:
        for file in folder.glob(f"{glob.escape(entry.path.removesuffix('.pdf'))}-*.pdf"):
            if (sha := digest(file)) and file.name.isprintable():
                path = file.relative_to(folder).as_posix()
                yield replace(entry, path=path, sha256=sha, title="", pages=0)
