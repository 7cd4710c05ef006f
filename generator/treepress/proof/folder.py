"""Watching a templates folder, and telling which files and keys a save has changed."""

import os
import re
import threading
import time
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import suppress
from pathlib import Path

import watchfiles
from msgspec import Struct

from treepress.content.layer import ENGLISH, LANGUAGE, figure_name, serves, shown
from treepress.content.toml import flat, read_table
from treepress.content.words import Phrase
from treepress.faults import Fault, Refusal

TEXT_FILE = re.compile(rf"(?:\A|[/\\])text[/\\](?P<language>{LANGUAGE})\.toml\Z")
EDITORS_OWN = re.compile(r"(?i)\A[.#~]|~\Z|\.(te?mp|bak|crswap)[^.]*\Z|___jb_|\A__pycache__\Z")
DEEPEST = 4
QUIET_MS = 2  # a save is over when the folder has been still for this long
LONGEST_SAVE_MS = 200
LOOK_ANYWAY_MS = 700  # no events come from a network drive, or from a folder that was replaced
UNFINISHED_FOR = 1  # seconds; an editor may empty a file, or move it away, before it writes it
SUDDEN_LOSS = 1000  # bytes; a TOML file that shrinks by more may be half written

Stamp = tuple[int, int, int]  # size, and two times
NO_FILE = 0, 0, 0


class Change(Struct, frozen=True):
    files: frozenset[str] = frozenset()  # by their paths inside the folder
    # The texts that were reworded or added, by file and key. None for one that is no longer there.
    texts: Mapping[tuple[str, str], Phrase | None] = {}
    kept: frozenset[str] = frozenset()  # the other keys in those files
    is_only_words: bool = True  # so that `texts` tells all

    def __or__(self, later: "Change") -> "Change":
        return Change(
            self.files | later.files,
            {**self.texts, **later.texts},
            (self.kept | later.kept) - self.keys - later.keys,
            self.is_only_words and later.is_only_words,
        )

    @property
    def keys(self) -> set[str]:
        return {key for _, key in self.texts}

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
    """One thread watches it, and another asks what has changed."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._seen = self._told = self._scan()
        self._texts: dict[str, dict[str, object]] = {}  # as each file last could be read
        self._change(self._seen)

    def watch(self, stop: threading.Event, tell: Callable[[], None]) -> None:
        for _ in self._stirrings(stop):
            if (stamps := self._scan()) != self._seen:
                self._seen = stamps
                tell()

    def change(self) -> Change:
        """Since the last call. It waits a while for a save that looks unfinished."""
        deadline = time.monotonic() + UNFINISHED_FOR
        while self._is_unfinished(stamps := self._seen) and time.monotonic() < deadline:
            time.sleep(QUIET_MS / 1000)
        changed, self._told = dict(stamps.items() ^ self._told.items()), stamps
        return self._change(changed)

    def _is_unfinished(self, stamps: Mapping[str, Stamp]) -> bool:
        for name in dict(stamps.items() ^ self._told.items()):
            was, size = (known.get(name, NO_FILE)[0] for known in (self._told, stamps))
            if name.endswith(".toml") and size <= max(0, was - SUDDEN_LOSS):
                return True
            if figure_name(name) and not size:
                return True
        return False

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

    def _change(self, files: Collection[str]) -> Change:
        texts: dict[tuple[str, str], Phrase | None] = {}
        present: set[str] = set()
        unread = set(files)
        for name in filter(TEXT_FILE.search, files):
            with suppress(Refusal):
                file = shown(self._path / name)
                now = dict(flat(read_table(self._path / name, file))) if name in self._told else {}
                was, self._texts[name] = self._texts.get(name, {}), now
                for key in now.keys() | was.keys():
                    if (text := now.get(key)) != was.get(key):
                        texts[file, key] = (
                            Phrase(text, file, key) if isinstance(text, str) else None
                        )
                present |= now.keys()
                unread.remove(name)
        kept = frozenset(present.difference(key for _, key in texts))
        return Change(frozenset(files), texts, kept, not unread and None not in texts.values())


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
