"""Names in game.toml that stand for something in another file. Their types say for what."""

from collections.abc import Iterator
from typing import Annotated, Any, get_args, get_origin

from msgspec import Struct

from treepress.content.records import declared


class SwatchName(Struct, frozen=True):
    """Marks a name that palette.toml must have."""


class Worded(Struct, frozen=True):
    """Marks a name that has a text at `table.name`, or else one at each `table.name.part`."""

    table: str
    parts: tuple[str, ...] = ()

    def keys_of(self, name: str) -> list[str]:
        key = f"{self.table}.{name}"
        return [f"{key}.{part}" for part in self.parts] or [key]


def swatches_in(content: Struct) -> dict[str, str]:
    """By the key that names each."""
    return {key: name for key, name, mark in _marked(content) if isinstance(mark, SwatchName)}


def texts_in(content: Struct) -> list[str]:
    """The keys of the texts that it calls for."""
    worded = ((name, mark) for _, name, mark in _marked(content) if isinstance(mark, Worded))
    return [key for name, mark in worded for key in mark.keys_of(name)]


def _marked(value: Any, kind: Any = None, key: str = "") -> Iterator[tuple[str, str, object]]:
    inner = get_args(kind)
    if get_origin(kind) is Annotated:
        yield from ((key, value, mark) for mark in inner[1:])
        yield from _marked(value, inner[0], key)
    elif type(None) in inner:
        yield from () if value is None else _marked(value, inner[0], key)
    elif isinstance(value, Struct):
        for name, field in declared(type(value)).items():
            yield from _marked(getattr(value, field.name), field.type, f"{key}.{name}".lstrip("."))
    elif get_origin(kind) is dict:
        for name, entry in value.items():
            yield from _marked(name, inner[0], f"{key}.{name}")
            yield from _marked(entry, inner[1], f"{key}.{name}")
    elif get_origin(kind) is list:
        for number, entry in enumerate(value, start=1):
            yield from _marked(entry, inner[0], f"{key}[{number}]")
