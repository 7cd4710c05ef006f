"""A publisher's texts and settings, without those that they left alone.

Each value is seen three ways: as it `was` when copied, as `theirs` has it, and as ours is `now`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import PurePosixPath
from typing import Any

from treepress.content.layer import ENGLISH, TEXT_FILE, Layer, is_sentence, parent
from treepress.content.toml import Key, Table, Values, leaves, names_in, nested
from treepress.content.upgrade.changes import Change, Fate
from treepress.content.upgrade.history import COUNTED, ENTRY_BY_ENTRY, TOGETHER, Moved
from treepress.content.upgrade.origins import FORMAT_FILE, Origins, values_in
from treepress.content.upgrade.renames import rename
from treepress.faults import Refusal


class Merge:
    """Holds each file's `edits`. A file that cannot be read is left for its reader to report."""

    def __init__(
        self, folder: Layer, ours: Layer, origins: Origins, moved: Sequence[Moved]
    ) -> None:
        self._origins = origins
        self._now = cache(lambda name: leaves(ours.table(name)))
        self._theirs: dict[str, Values] = {}
        for name in folder.editable:
            is_read = TEXT_FILE.fullmatch(name) or (name in ours.files and name.endswith(".toml"))
            with suppress(Refusal):
                if is_read and name != FORMAT_FILE:
                    self._theirs[name] = leaves(folder.table(name))
        broken = folder.files.keys() - self._theirs.keys()
        needed = sorted({source for name in self._theirs for source in _sources(name)})
        self._was = {name: dict(values_in(origins.original(name))) for name in needed}
        self._copies = {
            name for name, own in self._theirs.items() if _has_most(own, self._was[name])
        }
        self.changes = [lost for move in moved for lost in rename(move, self._theirs, self._was)]
        self.edits: dict[str, Table] = {}
        self.named: set[str] = set()  # what their settings call for, and ours do not
        self._outlived: set[str] = set()  # those of them that ours once did
        for name in sorted(self._theirs.keys() - broken, key=lambda n: (not _is_naming(n), n)):
            self.edits[name] = self._edits(name)
            if _is_naming(name):
                self.named |= {*names_in(self.edits[name])} - {*names_in(ours.table(name))}
                self._outlived |= self.named & {*names_in([*self._was[name].values()])}

    def _edits(self, name: str) -> Table:
        was: Values = {}
        now: Values = {}
        for source in _sources(name):
            was, now = was | self._was.get(source, {}), now | self._now(source)
        theirs = self._theirs[name]
        is_text = TEXT_FILE.fullmatch(name)
        kept = (self._texts if is_text else self._settings)(name, was, now)
        needed = self._outlived if is_text else self.named
        dropped = {key: theirs[key] for key in theirs if key not in now and needed & {*key}}
        return nested(kept | dropped)

    def _settings(self, name: str, was: Values, now: Values) -> Values:
        """In a short file, written by hand or pruned, even a value of ours is their choice."""
        theirs, is_copy = self._theirs[name], name in self._copies
        edited = {key for key in theirs if theirs[key] != was.get(key) or not is_copy}
        kept = self._kept(name, theirs, edited, was, now)
        for key in edited & ENTRY_BY_ENTRY:
            with suppress(KeyError, TypeError, AttributeError):  # the check says what is wrong
                is_pinned = self._origins.is_pinned(name, key)
                if not is_pinned and (is_copy or _has_most(theirs[key], was[key])):
                    kept[key] = list(_entries(name, key, was[key], theirs[key], now[key]))
            if kept[key] != theirs[key]:
                self.changes.append(Change(name, ".".join(key), Fate.FOLLOWS))
        return kept

    def _texts(self, name: str, was: Values, now: Values) -> Values:
        """Their own language is measured against the words that it was translated from."""
        theirs, edited = dict(self._theirs[name]), set()
        is_regional = bool(self._origins.today(f"text/{parent(PurePosixPath(name).stem)}.toml"))
        for key in self._reworded(name):
            if key not in now and not self._outlived & {*key} and self._was_ours(name, key):
                retired = Change(name, ".".join(key), Fate.RETIRED, theirs=theirs.pop(key))
                self.changes.append(retired)
                continue
            is_as_copied = key in now and theirs[key] == was.get(key)
            if is_as_copied and (is_regional or is_sentence(was[key])):
                theirs[key] = now[key]  # not translated, or not yet
            edited.add(key)
        is_own_language = not self._origins.today(name)
        if is_own_language:
            self.changes.append(Change(name, "", Fate.EDITED))
        kept = self._kept(name, theirs, edited, was, now, in_brief=is_own_language)
        # A game's wording of a shared text, left alone, still lies over their shared one.
        shielding = theirs.keys() & self._now(name).keys() & {*self._reworded(_shared(name))}
        shields = {key: now[key] for key in theirs if key in shielding}
        return shields | {key: text for key, text in kept.items() if key in edited or key in now}

    def _reworded(self, name: str) -> list[Key]:
        was, now = self._was.get(name, {}), self._now(name)
        texts = self._theirs.get(name, {}).items()
        return [key for key, text in texts if text not in (was.get(key), now.get(key))]

    def _was_ours(self, name: str, key: Key) -> bool:
        versions = (self._origins.versions(source) for source in _sources(name))
        return any(key in values_in(version) for alike in versions for version in alike)

    def _kept(
        self,
        name: str,
        theirs: Values,
        edited: set[Key],
        was: Values,
        now: Values,
        in_brief: bool = False,
    ) -> Values:
        """The edits and what belongs with them. What differs from ours is noted."""
        pinned = {key for key in theirs if self._origins.is_pinned(name, key)}
        pinned |= {key for key in theirs if self._origins.is_translated(name, key, theirs[key])}
        chosen, changed = edited | pinned, {key for key in was if was[key] != now.get(key)}
        as_long = {key for key in COUNTED & edited if _is_as_long(theirs[key], was.get(key))}
        held, overtaken = ({_unit(name, k) for k in keys} for keys in (chosen - as_long, changed))
        kept = {key: theirs[key] for key in theirs if key in chosen or _unit(name, key) in held}
        for key, value in theirs.items():
            fate = Fate.EDITED if key in chosen else Fate.HELD if key in kept else Fate.FOLLOWS
            is_bound = key in kept and key not in pinned and key not in as_long
            is_overtaken = is_bound and _unit(name, key) in overtaken and value != now.get(key)
            differs = key in chosen or (key in changed and value != now.get(key))
            if differs and value != {} and (is_overtaken or not in_brief):  # {} is a bare heading
                values = value, was.get(key), now.get(key)
                self.changes.append(Change(name, ".".join(key), fate, is_overtaken, *values))
        return kept


def _entries(name: str, key: Key, was: Any, theirs: Any, now: Any) -> Iterator[Table]:
    """A list that was edited in part. It keeps their order, and what they took out stays out."""
    olds, news = (dict(_labelled(entries)) for entries in (was, now))
    for label, entry in _labelled(theirs):
        old, new = olds.get(label), news.get(label)
        if old and new:
            edits = {_unit(name, (*key, k)) for k in old | entry if old.get(k) != entry.get(k)}
            sources = {k: entry if _unit(name, (*key, k)) in edits else new for k in new | entry}
            yield {k: source[k] for k, source in sources.items() if k in source}
        elif entry != old:
            yield entry
    seen = olds.keys() | dict(_labelled(theirs)).keys()
    yield from (entry for label, entry in news.items() if label not in seen)


def _labelled(entries: list[Table]) -> list[tuple[object, Table]]:
    return [(entry.get("id", place), entry) for place, entry in enumerate(entries)]


def _has_most(theirs: Any, ours: Any) -> bool:
    """Of a table's keys, or of a list's entries."""
    return 2 * sum(part in theirs for part in ours) >= len(ours)


def _is_as_long(theirs: object, ours: object) -> bool:
    return isinstance(theirs, list) and isinstance(ours, list) and len(theirs) == len(ours)


def _is_naming(name: str) -> bool:
    """Whether the file calls for texts, swatches and figures by name."""
    return name.endswith(("game.toml", "theme.toml"))


@cache
def _unit(name: str, key: Key) -> object:
    """The same for keys that belong together."""
    for pattern in TOGETHER.get("text" if TEXT_FILE.fullmatch(name) else name, ()):
        if found := re.match(rf"(?:{pattern})(\.|$)", ".".join(key)):
            return pattern, found[1]
    return key


def _sources(name: str) -> list[str]:
    """The files of ours that may hold a file's keys, each lying over those before."""
    if not (text := TEXT_FILE.fullmatch(name)):
        return [name]
    languages = ENGLISH, parent(text["language"]), text["language"]
    return [f"{game}text/{code}.toml" for code in languages for game in ("", text["game"])]


def _shared(name: str) -> str:
    return name[name.rindex("text/") :]
