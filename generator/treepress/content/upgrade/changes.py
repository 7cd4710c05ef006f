"""How a publisher's folder differs from ours, and how that is told."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from textwrap import shorten
from typing import Any, NamedTuple

import msgspec

from treepress.content.layer import TEXT_FILE
from treepress.faults import Fault, counted, some_of

MOST_NAMED = 8
LONGEST_VALUE = 400


class Fate(Enum):
    FOLLOWS = "left alone, so it follows ours"
    EDITED = "edited"
    HELD = "kept, since it belongs with an edit"
    RETIRED = "edited, but no longer used"
    BLANK = "emptied"


class Change(NamedTuple):
    file: str
    key: str  # empty for a whole file
    fate: Fate
    is_overtaken: bool = False  # they keep theirs, and ours has changed beside it
    theirs: Any = None
    was: Any = None
    now: Any = None
    advice: str = ""

    @property
    def kind(self) -> str:
        return "text" if TEXT_FILE.fullmatch(self.file) else "setting" if self.key else "figure"


def notes(folder: Path, changes: Sequence[Change]) -> Iterator[str]:
    """In short, what a run does that the folder's files do not say."""
    if following := [change for change in changes if change.fate is Fate.FOLLOWS]:
        kinds = Counter(change.kind for change in following)
        counts = ", ".join(counted(n, kind) for kind, n in sorted(kinds.items()))
        settings = _named(_setting(c) for c in following if c.kind == "setting")
        among = f" The settings: {settings}." if settings else ""
        yield f"{folder}: what you left alone follows our corrections ({counts}).{among}"
    if overtaken := _named(c.key or c.file for c in changes if c.is_overtaken):
        command = f'treepress templates "{folder}" --changes'
        yield f"{folder}: ours has changed beside your edits of {overtaken}. Compare: {command}"


def warnings(folder: Path, changes: Sequence[Change]) -> Iterator[Fault]:
    lost = (change for change in changes if change.fate in (Fate.RETIRED, Fate.BLANK))
    for (file, fate, advice), alike in groupby(lost, key=attrgetter("file", "fate", "advice")):
        keys = ", ".join(dict.fromkeys(change.key for change in alike))
        problem = f"these keys are no longer used: {keys}" if keys else "it is no longer printed"
        remedy = advice or "Compare with a new copy from 'treepress templates'."
        if fate is Fate.BLANK:
            problem, remedy = "it is empty, so its place stays blank", "Delete it to get ours."
        yield Fault(str(folder / file), "", problem, remedy, warning=True)


def listing(changes: Sequence[Change]) -> Iterator[str]:
    """The lines that tell each edit."""
    edits = [change for change in changes if change.fate is not Fate.FOLLOWS]
    for file, alike in groupby(edits, key=lambda change: change.file):
        yield file
        for change in alike:
            yield from _told(change)
    count, marked = sum(c.fate is not Fate.HELD for c in edits), any(c.is_overtaken for c in edits)
    legend = " A ! marks where ours has changed since your copy was made." * marked
    yield f"{count or 'No'} edit{'s' * (count != 1)}. All else follows ours.{legend}"


def _told(change: Change) -> Iterator[str]:
    theirs, was, now = change.theirs, change.was, change.now
    what = f"{change.key} = {_spelt(theirs)}"
    details = {"ours was": was, "ours is ": now} if change.is_overtaken and was != now else {}
    if not change.key:
        what = "your own language" if change.kind == "text" else "your own figure"
    elif _are_records(theirs) and _are_records(was):  # too long to compare by eye
        what = change.key
        own = {"you took out": _less(was, theirs), "you put in": _less(theirs, was)}
        ours = {"we took out": _less(was, now), "we put in": _less(now, was)} if details else {}
        details = {label: entries for label, entries in (own | ours).items() if entries}
    why = "" if change.fate is Fate.EDITED else f"  ({change.fate.value})"
    yield f"{'!' if change.is_overtaken else ' '} {what}{why}"
    yield from (f"      {label} {_spelt(value)}" for label, value in details.items())


def _are_records(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(entry, dict) for entry in value)


def _less(entries: Any, others: Any) -> list[object]:
    return [entry for entry in entries or () if entry not in (others or ())]


def _setting(change: Change) -> str:
    if "." not in change.key and isinstance(change.now, int):
        return f"{change.key} ({change.was} to {change.now})"
    return change.key.partition(".")[0]


def _named(keys: Iterable[str]) -> str:
    return some_of(dict.fromkeys(keys), MOST_NAMED)


def _spelt(value: object) -> str:
    written = msgspec.json.format(msgspec.json.encode(value), indent=0).decode()
    return "nothing" if value is None else shorten(written, LONGEST_VALUE, placeholder=" …")
