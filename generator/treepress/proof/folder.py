"""Watching a templates folder, and telling which files and keys a save has changed."""

import os
import re
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import watchfiles

from treepress.content.layer import ENGLISH, LANGUAGE, serves
from treepress.content.toml import flat, read_table
from treepress.faults import Fault, Refusal

TEXT_FILE = re.compile(rf"(?:\A|[/\\])text[/\\](?P<language>{LANGUAGE})\.toml\Z")
EDITORS_OWN = re.compile(r"\A[.#]|~\Z|\A__pycache__\Z")
DEEPEST = 4
QUIET_MS = 2  # a save is over when the folder has been still for this long
LONGEST_SAVE_MS = 200
LOOK_ANYWAY_MS = 700  # no events come from a network drive, or from a folder that was replaced
EMPTY_FOR = 0.15  # seconds; many editors empty a file before they write it

Stamp = tuple[int, int, int]  # size, and two times


@dataclass(frozen=True)
class Change:
    files: frozenset[str] = frozenset()  # by their paths inside the folder
    keys: frozenset[str] = frozenset()  # of the texts that were reworded, added or removed
    kept: frozenset[str] = frozenset()  # the other keys in those files

    def __or__(self, later: "Change") -> "Change":
        keys = self.keys | later.keys
        return Change(self.files | later.files, keys, (self.kept | later.kept) - keys)

    @property
    def is_only_words(self) -> bool:
        return all(map(TEXT_FILE.search, self.files))

    def has(self, file: str) -> bool:
        """`file` is named as in a message."""
        path = "/" + file.replace(os.sep, "/")
        return any(path.endswith(f"/{name}") for name in self.files)

    def may_mend(self, fault: Fault) -> bool:
        return self.has(fault.file) and fault.where not in self.kept

    def bears_on(self, language: str) -> bool:
        """English stands in for whatever another language lacks."""
        texts = map(TEXT_FILE.search, self.files)
        codes = [text["language"] if text else ENGLISH for text in texts]
        return any(code == ENGLISH or serves(code, language) for code in codes)


class Folder:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._stamps = self._scan()
        self._texts: dict[str, dict[str, object]] = {}  # as each file last could be read
        self._change(self._stamps)

    def changes(self, stop: threading.Event) -> Iterator[Change]:
        for _ in self._stirrings(stop):
            stamps = self._scan()
            if any(stamps[name][0] == 0 for name in dict(stamps.items() - self._stamps.items())):
                stop.wait(EMPTY_FOR)
                stamps = self._scan()
            changed, self._stamps = dict(stamps.items() ^ self._stamps.items()), stamps
            if changed:
                yield self._change(changed)

    def _stirrings(self, stop: threading.Event) -> Iterator[object]:
        while not stop.is_set():
            with suppress(OSError, RuntimeError):  # the folder is gone, or cannot be watched
                yield from watchfiles.watch(
                    self._path,
                    watch_filter=None,
                    step=QUIET_MS,
                    debounce=LONGEST_SAVE_MS,
                    rust_timeout=LOOK_ANYWAY_MS,
                    yield_on_timeout=True,
                    stop_event=stop,
                )
            yield stop.wait(LOOK_ANYWAY_MS / 1000)

    def _scan(self) -> dict[str, Stamp]:
        return dict(_stamps(str(self._path), "", DEEPEST))

    def _change(self, files: Iterable[str]) -> Change:
        keys: set[str] = set()
        present: set[str] = set()
        for name in filter(TEXT_FILE.search, files):
            with suppress(Refusal):
                path = self._path / name
                now = dict(flat(read_table(path, str(path)))) if name in self._stamps else {}
                was, self._texts[name] = self._texts.get(name, {}), now
                keys |= {key for key in now.keys() | was.keys() if now.get(key) != was.get(key)}
                present |= now.keys()
        return Change(frozenset(files), frozenset(keys), frozenset(present - keys))


def _stamps(folder: str, prefix: str, depth: int) -> Iterator[tuple[str, Stamp]]:
    with suppress(OSError), os.scandir(folder) as entries:
        for entry in entries:
            if EDITORS_OWN.search(entry.name):
                continue
            with suppress(OSError):  # it may be gone already
                if not entry.is_dir():
                    facts = entry.stat()
                    yield prefix + entry.name, (facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns)
                elif depth > 1:
                    yield from _stamps(entry.path, f"{prefix}{entry.name}/", depth - 1)
