"""Which file stands for a figure, and whether it is the publisher's own work."""

import hashlib
from collections import defaultdict
from functools import cache, cached_property
from pathlib import Path

from treepress.content.files import read_bytes
from treepress.content.templates import BUILT_IN, Templates
from treepress.drawing.figures import SUFFIXES

LARGEST_FILE = 64_000_000
SHARED = "art"
RELEASED = BUILT_IN / "released-figures.txt"


class FigureFiles:
    def __init__(self, templates: Templates, game: str) -> None:
        self._own, self._folder = templates.own, f"{game}/art"
        self._listing = cache(self._list)

    def ours(self, name: str) -> Path | None:
        """The game's own figure, or else the one that all games share."""
        paths = (BUILT_IN / folder / f"{name}.svg" for folder in (self._folder, SHARED))
        return next((path for path in paths if path.is_file()), None)

    def theirs(self, name: str) -> list[Path]:
        """The publisher's files of this name, but for unedited copies of ours."""
        paths = self._listing(self._folder).get(name.casefold(), [])
        edited = [path for path in paths if not self._is_copy(path, name)]
        if edited or (BUILT_IN / self._folder / f"{name}.svg").is_file():
            return edited
        shared = self._listing(SHARED).get(name.casefold(), [])
        return [path for path in shared if not self._is_copy(path, name)]

    def added(self) -> dict[str, list[Path]]:
        """By name, the files in the game's folder that stand for no figure of ours."""
        files = self._listing(self._folder)
        return {name: paths for name, paths in files.items() if not self.ours(name)}

    def bitmaps(self) -> list[Path]:
        """The publisher's PNG and JPEG files in the game's folder."""
        paths = (path for alike in self._listing(self._folder).values() for path in alike)
        return [path for path in paths if path.suffix.lower() != ".svg"]

    def names(self) -> list[str]:
        folders = (BUILT_IN / folder for folder in (self._folder, SHARED))
        return [path.stem for folder in folders for path in folder.glob("*.svg")]

    def _list(self, folder: str) -> dict[str, list[Path]]:
        found = defaultdict(list)
        for path in sorted(self._own.glob(f"{folder}/[!.]*")) if self._own else ():
            if path.suffix.lower() in SUFFIXES:
                found[path.stem.casefold()].append(path)
        return found

    def _is_copy(self, path: Path, name: str) -> bool:
        if path.suffix.lower() != ".svg":
            return False
        mark, ours = fingerprint(name, read_bytes(path, str(path), LARGEST_FILE)), self.ours(name)
        return mark in self._released or bool(ours and mark == fingerprint(name, ours.read_bytes()))

    @cached_property
    def _released(self) -> set[str]:
        return set(RELEASED.read_text("utf-8").split())


def fingerprint(name: str, svg: bytes) -> str:
    """The same whatever a system has done to the line ends."""
    text = svg.removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"").strip()
    return hashlib.sha256(name.encode() + text).hexdigest()[:12]
