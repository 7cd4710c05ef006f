"""TOML into typed records, with a fault for every key that is wrong."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from treepress.content.files import decode, read_bytes
from treepress.faults import Fault, Faults, Refusal, suggestion

Table = dict[str, Any]
Record = TypeVar("Record")

LARGEST_FILE = 200_000
DEEPEST = 8
TOO_DEEP = re.compile(r"(?m)^\s*\[*(?:[\w\"' -]+\.){50}")  # tomllib crawls through such a key
PLAIN_WORDS = {
    "`str`": "text in quotes",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a [list]",
    "`object`": "a table",
    "`date`": "a date",
    " | null": "",
    "Invalid enum value": "there is no such choice as",
    "Object missing required field": "it lacks the key",
    "matching regex": "of the form",
    "Expected": "expected",
    "`": '"',
}


def read_table(path: Path, shown: str) -> Table:
    text = decode(read_bytes(path, shown, LARGEST_FILE), shown, "Save it as UTF-8.")
    too_deep = Refusal(Fault(shown, "", f"it nests more than {DEEPEST} deep", "Flatten it."))
    if TOO_DEEP.search(text):
        raise too_deep
    try:
        table = tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        problem, _, place = str(error).removesuffix(")").partition(" (at ")
        remedy = 'Put text in straight "quotes", close every bracket, and give each key once.'
        raise Refusal(Fault(shown, place, f"this is not valid TOML ({problem})", remedy)) from error
    if _deeper_than(DEEPEST, table):
        raise too_deep
    return table


def merged(under: Table, over: Table) -> Table:
    """Tables merge key by key. Anything else, a list too, is replaced whole."""
    return under | {
        key: merged(under[key], value)
        if isinstance(value, dict) and isinstance(under.get(key), dict)
        else value
        for key, value in over.items()
    }


def convert(table: Table, record: type[Record], shown: str) -> Record:
    faults = Faults()
    for key, problem, remedy in _unknown_keys(table, inspect.type_info(record), ""):
        faults.add(Fault(shown, key, problem, remedy))
    try:
        converted = msgspec.convert(table, record)
    except msgspec.ValidationError as error:
        raise Refusal(
            *faults, *_bad_values(table, record, shown) or [_fault(shown, "", error)]
        ) from error
    faults.refuse_if_any()
    return converted


def _bad_values(table: Table, record: Any, shown: str) -> list[Fault]:
    """msgspec stops at the first bad value, so each top-level key is tried on its own."""
    if isinstance(record, type) and issubclass(record, msgspec.Struct):
        types = {field.name: field.type for field in msgspec.structs.fields(record)}
    else:
        types = dict.fromkeys(table, record.__args__[1])
    faults = []
    for key in filter(types.__contains__, table):
        try:
            msgspec.convert(table[key], types[key])
        except msgspec.ValidationError as error:
            faults.append(_fault(shown, key, error))
    return faults


def _fault(shown: str, key: str, error: msgspec.ValidationError) -> Fault:
    problem, _, place = str(error).partition(" - at `$")
    for jargon, plain in PLAIN_WORDS.items():
        problem = problem.replace(jargon, plain)
    place = re.sub(r"\[(\d+)]", lambda index: f"[{int(index[1]) + 1}]", place.rstrip("`"))
    remedy = "Write it as the built-in file does ('treepress templates' makes a copy)."
    return Fault(shown, (key + place).lstrip("."), problem, remedy)


def _unknown_keys(value: Any, kind: inspect.Type, key: str) -> Iterator[tuple[str, str, str]]:
    match kind, value:
        case inspect.UnionType(types=choices), _:
            for choice in choices:
                yield from _unknown_keys(value, choice, key)
        case inspect.ListType(item_type=item), list():
            for number, entry in enumerate(value, start=1):
                yield from _unknown_keys(entry, item, f"{key}[{number}]")
        case inspect.DictType(value_type=item), dict():
            for name, entry in value.items():
                yield from _unknown_keys(entry, item, f"{key}.{name}".lstrip("."))
        case inspect.StructType(fields=fields), dict():
            known = {field.name: field.type for field in fields}
            for name, entry in value.items():
                full = f"{key}.{name}".lstrip(".")
                if name in known:
                    yield from _unknown_keys(entry, known[name], full)
                else:
                    yield full, "there is no such key", suggestion(name, known)


def _deeper_than(levels: int, value: object) -> bool:
    if not isinstance(value, dict | list):
        return False
    entries = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(_deeper_than(levels - 1, entry) for entry in entries)
