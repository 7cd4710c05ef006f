"""Keys and placeholders under today's names, in a publisher's files and their originals alike."""

import re
from collections.abc import Iterator
from contextlib import suppress
from operator import itemgetter
from typing import Any

from treepress.content.toml import Key, Values
from treepress.content.upgrade.changes import Change, Fate
from treepress.content.upgrade.history import Moved

Files = dict[str, Values]


def rename(move: Moved, theirs: Files, originals: Files) -> list[Change]:
    """Changes both in place. Tells of the edits that have nowhere to go."""
    lost = []
    for name in [name for name in theirs | originals if move.place in (name, _folder(name))]:
        own, was = theirs.get(name, {}), originals.get(name, {})
        if move.old.endswith("}"):
            _respell(own, move)
            _respell(was, move)
        elif move.new:
            _rekey(name, move, theirs, originals)
        else:
            ours = dict(_taken(was, move))
            edits = ((key, value) for key, value in _taken(own, move) if value != ours.get(key))
            lost += [Change(name, k, Fate.RETIRED, theirs=v, advice=move.advice) for k, v in edits]
    return lost


def _respell(texts: Values, move: Moved) -> None:
    under, _, placeholder = move.old.rpartition(" ")
    spelt = re.compile(r"\{\{|" + re.escape(placeholder))  # a doubled brace is a printed one
    for key, text in texts.items():
        if isinstance(text, str) and (not under or _starts(key, under.split("."))):
            texts[key] = spelt.sub(lambda at: "{{" if at[0] == "{{" else move.new or "", text)


def _rekey(name: str, move: Moved, theirs: Files, originals: Files) -> None:
    target = name.replace(move.place, move.to or move.place, 1)
    old, new = move.old.split("."), str(move.new).split(".")
    english = originals.get(f"{_folder(target)}/en.toml", {})
    had = originals.get(target, {}).keys() | english.keys()
    for files in (theirs, originals):
        for key in [key for key in files.get(name, {}) if _starts(key, old)]:
            moved = (*new, *key[len(old) :])
            if not (move.stays and moved in had):
                value = files[name][key] if move.stays else files[name].pop(key)
                files.setdefault(target, {}).setdefault(moved, value)


def _taken(values: Values, move: Moved) -> Iterator[tuple[str, Any]]:
    """Takes out what is retired, and gives each value with its key as a message writes it."""
    *above, field = parts = move.old.split(".")
    for key, value in list(values.items()):
        if _starts(key, parts):
            yield ".".join(key), values.pop(key)
        elif above == [*key, "*"] and isinstance(value, list):
            values[key] = [dict(entry) if isinstance(entry, dict) else entry for entry in value]
            if move.orders:
                with suppress(KeyError, TypeError):  # a list written today has no such numbers
                    values[key] = sorted(values[key], key=itemgetter(field))
            for number, entry in enumerate(values[key], start=1):
                if isinstance(entry, dict) and field in entry:
                    yield f"{'.'.join(key)}[{number}].{field}", entry.pop(field)


def _starts(key: Key, start: list[str]) -> bool:
    pairs = zip(start, key, strict=False)
    return len(key) >= len(start) and all(wanted in ("*", part) for wanted, part in pairs)


def _folder(name: str) -> str:
    return name.rpartition("/")[0]
