"""What each file of a publisher's folder was copied from.

A copy keeps its originals in an archive. For any other folder they are sought in our releases.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Mapping
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

from msgspec import Struct

from treepress.content.files import read_bytes
from treepress.content.layer import EDITABLE, Layer, shown
from treepress.content.records import convert
from treepress.content.toml import LARGEST_FILE, Key, Values, leaves, parsed
from treepress.content.translated import read_translated
from treepress.faults import Fault, Refusal, suggestion

Originals = Mapping[str, bytes]

FORMAT = 3
FORMAT_FILE, RECORD = "templates.toml", "copied-from.zip"
RELEASES = Path(__file__).with_name("releases")  # written by `make release`
LARGEST_RECORD = 50_000_000  # unpacked


class Stated(Struct):
    format: int = 1
    pinned: list[str] = []
    theme: str = ""


class Origins:
    def __init__(self, folder: Layer, ours: Layer) -> None:
        self._folder, self._ours = folder, ours
        self.stated, self._translated = stated_in(folder), read_translated(folder)
        path = folder.files.get(RECORD)
        self.record = _unpacked(read_bytes(path, str(path), LARGEST_RECORD), path) if path else {}
        self.today, self.original = cache(self._today), cache(self._original)

    def versions(self, name: str) -> list[bytes]:
        """Every version of ours that the file may be a copy of."""
        released = (files.get(name) for _, files in _releases())
        return list(filter(None, (self.record.get(name), self.today(name), *released)))

    def had(self, name: str) -> bool:
        """Whether we had the file when the folder was made."""
        return name in (self.record or [*self._since(), self._ours.files][0])

    def is_pinned(self, name: str, key: Key = ()) -> bool:
        for file, _, start in (pin.replace(" ", "").partition(":") for pin in self.stated.pinned):
            if file == name and (not start or f"{'.'.join(key)}.".startswith(f"{start}.")):
                return True
        return False

    def is_translated(self, name: str, key: Key, text: object) -> bool:
        """Whether it came from a workbook, and so was chosen even if it was once ours."""
        made = self._translated.get(name, {}).get(".".join(key))
        return made is not None and made.text == text

    def _since(self) -> list[Originals]:
        """The release that made the folder, and later ones, which may have added files to it."""
        return [files for number, files in _releases() if number >= self.stated.format]

    def _today(self, name: str) -> bytes:
        return self._ours.files[name].read_bytes() if name in self._ours.files else b""

    def _original(self, name: str) -> bytes:
        """Empty for a file that we have never had."""
        if name in self.record:
            return self.record[name]
        since = (files.get(name) for files in self._since())
        versions = list(dict.fromkeys(filter(None, (*since, self.today(name)))))
        if len(versions) > 1 and name.endswith(".toml") and name in self._folder.files:
            with suppress(Refusal):
                theirs = read_bytes(self._folder.files[name], name, LARGEST_FILE)
                return max(versions, key=partial(_likeness, theirs))
        return next(iter(versions), b"")


@lru_cache(maxsize=128)  # a proof opens the folder again after each save
def values_in(original: bytes) -> Values:
    return leaves(parsed(original, RECORD))


@lru_cache(maxsize=128)
def _likeness(theirs: bytes, ours: bytes) -> tuple[int, ...]:
    """Comments tell most: an edit may bring an old value back, but hardly writes a new comment."""
    comments = ({*re.findall(rb"(?m)^#[^\r\n]*", file)} for file in (theirs, ours))
    one, other = values_in(theirs), values_in(ours)
    shared = set.intersection(*comments), _spelt(one) & _spelt(other), one.keys() & other.keys()
    return tuple(map(len, shared))


def _spelt(values: Values) -> set[tuple[Key, str]]:
    """A list counts entry by entry."""
    lists = ((key, value if isinstance(value, list) else [value]) for key, value in values.items())
    return {(key, repr(entry)) for key, entries in lists for entry in entries}


def stated_in(folder: Layer) -> Stated:
    file = shown(folder.root / FORMAT_FILE)
    stated = convert(folder.table(FORMAT_FILE), Stated, file)
    if not 1 <= stated.format <= FORMAT:
        problem = f"the folder has format {stated.format}, and this release reads up to {FORMAT}"
        remedy = "Upgrade treepress." if stated.format > FORMAT else f"Write format = {FORMAT}."
        raise Refusal(Fault(file, "format", problem, remedy))
    for name in (pin.partition(":")[0].strip() for pin in stated.pinned):
        if name not in folder.files:
            remedy = suggestion(name, folder.editable, "Remove it from the list.")
            raise Refusal(Fault(file, "pinned", f'the folder has no file "{name}"', remedy))
    return stated


@cache
def _releases() -> list[tuple[int, Originals]]:
    """Each with its format, oldest first."""
    paths = sorted(RELEASES.glob("*.zip"), key=lambda p: [*map(int, re.findall(r"\d+", p.stem))])
    releases = (_unpacked(path.read_bytes(), path) for path in paths)
    return [(values_in(files[FORMAT_FILE])["format",], files) for files in releases]


@lru_cache(maxsize=4)
def _unpacked(data: bytes, path: Path) -> Originals:
    with suppress(zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError):
        archive = zipfile.ZipFile(io.BytesIO(data))
        entries = [entry for entry in archive.infolist() if EDITABLE.fullmatch(entry.filename)]
        sizes = [entry.file_size for entry in entries]
        if sum(sizes) <= LARGEST_RECORD and max(sizes, default=0) <= LARGEST_FILE:
            return {entry.filename: archive.read(entry) for entry in entries}
    remedy = "Restore it. Or delete it, and your files are compared with our releases instead."
    raise Refusal(Fault(str(path), "", "it is damaged", remedy))
