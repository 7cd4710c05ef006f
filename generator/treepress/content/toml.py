"""TOML files, read within limits and laid over one another."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import tomli  # tomllib, compiled: thrice as quick

from treepress.content.files import decode, read_bytes
from treepress.faults import Fault, Refusal, blaming, unfit

Table = dict[str, Any]
Key = tuple[str, ...]
Values = dict[Key, Any]

LARGEST_FILE = 200_000
DEEPEST = 8
AS_UTF_8 = "Save it as UTF-8."
TOO_DEEP = re.compile(r"(?m)^\s*\[*(?:[\w\"' -]+\.){50}")  # the parser crawls through such a key


def read_table(path: Path, shown: str) -> Table:
    return parsed(read_bytes(path, shown, LARGEST_FILE), shown)


def read_text(path: Path) -> str:
    return decode(read_bytes(path, str(path), LARGEST_FILE), str(path), AS_UTF_8)


def parsed(data: bytes, shown: str) -> Table:
    with blaming(shown):
        return _parsed(decode(data, shown, AS_UTF_8))


@lru_cache(maxsize=64)  # most of a folder is a copy, and a proof reads it again after each save
def _parsed(text: str) -> Table:
    too_deep = unfit(f"it nests more than {DEEPEST} deep", "Flatten it.")
    if TOO_DEEP.search(text):
        raise too_deep
    try:
        table = tomli.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        problem, _, place = str(error).removesuffix(")").partition(" (at ")
        remedy = 'Put text in straight "quotes", close every bracket, and give each key once.'
        if not (stray := _character_at(text, place)).isascii():
            remedy = f"Retype the {unicodedata.name(stray, 'character').lower()} there. {remedy}"
        raise Refusal(Fault.at(place, f"this is not valid TOML ({problem})", remedy)) from error
    if _deeper_than(DEEPEST, table):
        raise too_deep
    return table


def _character_at(text: str, place: str) -> str:
    """Text pasted from a web page or a word processor has some that look like a space or quote."""
    if not (found := re.fullmatch(r"line (\d+), column (\d+)", place)):
        return ""
    line, column = map(int, found.groups())
    return text.split("\n")[line - 1][column - 1 : column]


def merged(under: Table, over: Table) -> Table:
    """Tables merge key by key. Anything else, a list too, is replaced whole."""
    return under | {
        key: merged(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict)
        else value
        for key, value in over.items()
    }


def leaves(table: Table, above: Key = ()) -> Values:
    """Each value by its key. An empty table counts as one."""
    found: Values = {}
    for name, value in table.items():
        if value and isinstance(value, dict):
            found |= leaves(value, (*above, name))
        else:
            found[*above, name] = value
    return found


def nested(values: Values) -> Table:
    """The table that has these leaves."""
    table: Table = {}
    for key, value in values.items():
        for part in reversed(key):
            value = {part: value}
        table = merged(table, value)
    return table


def flat(table: Table, above: str = "") -> Iterator[tuple[str, object]]:
    """Each value with its dotted key."""
    for name, value in table.items():
        if isinstance(value, dict):
            yield from flat(value, f"{above}{name}.")
        else:
            yield above + name, value


def names_in(value: object) -> Iterator[str]:
    """Every key and every string, however deep."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            yield from names_in(part)


def _deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    entries = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, entry) for entry in entries)
