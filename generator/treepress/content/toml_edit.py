"""Changing values in a user's TOML file, with its comments and its layout left as they are."""

from typing import Any

import tomli
import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import AoT

from treepress.content.toml import Table, merged
from treepress.faults import Fault, Refusal


def edited(text: str, changes: Table, shown: str) -> str:
    """The text with the changes laid over it. Nothing is returned that does not read back so."""
    try:
        document = tomlkit.parse(text.replace("\r\n", "\n").removesuffix("\n") + "\n")
        for key, value in changes.items():
            _put(document, key, value)
        result = tomlkit.dumps(document)
        if tomli.loads(result) == merged(tomli.loads(text), changes):
            return result.replace("\n", "\r\n") if "\r\n" in text else result
    except (TOMLKitError, ValueError):
        pass
    problem = f"{', '.join(changes)} cannot be rewritten as they are laid out, so nothing changed"
    raise Refusal(Fault(shown, "", problem, "Lay them out as the built-in file does."))


def rewritten(text: str, table: Table, shown: str) -> str:
    """The text with the table's values, and without the keys that the table lacks."""
    _prune(document := tomlkit.parse(text), table)
    return edited(tomlkit.dumps(document), table, shown)


def _prune(parent: Any, table: Table) -> None:
    for key in list(parent):
        if key not in table:
            del parent[key]
        elif isinstance(table[key], dict):
            _prune(parent[key], table[key])


def _put(parent: Any, key: str | int, value: object) -> None:
    """Replaces single values only, because comments may stand anywhere between them."""
    old = parent.get(key) if isinstance(parent, dict) else parent[key]
    if isinstance(old, dict) and isinstance(value, dict):
        for name, entry in value.items():
            _put(old, name, entry)
    elif isinstance(old, list) and isinstance(value, list):
        while len(old) > len(value):
            del old[len(old) - 1]
        for index, entry in enumerate(value):
            if index < len(old):
                _put(old, index, entry)
            else:
                old.append(_item(entry, headed=isinstance(old, AoT)))
    elif old != value:
        parent[key] = _item(value, headed=isinstance(parent, tomlkit.TOMLDocument))


def _item(value: Any, headed: bool = False) -> Any:
    """Inner tables get no heading, which after a dotted key would swallow the keys that follow."""
    if isinstance(value, dict):
        table = tomlkit.table() if headed else tomlkit.inline_table()
        table.update({key: _item(entry) for key, entry in value.items()})
        return table
    if isinstance(value, list) and any(isinstance(entry, dict) for entry in value):
        rows = tomlkit.array()
        rows.extend(map(_item, value))
        return rows.multiline(True)
    return value
