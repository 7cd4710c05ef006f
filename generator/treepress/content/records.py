"""Tables into typed records, with a fault for every key that is wrong."""

import re
from collections.abc import Iterator, Mapping
from enum import EnumType
from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, TypeVar, get_args, get_origin

import msgspec

from treepress.content.toml import Table
from treepress.faults import Fault, Refusal, suggestion

Record = TypeVar("Record")
Mistake = tuple[str, str, str]  # key, problem, remedy

PLAIN_WORDS = {
    " | null": "",
    "`str`": "text in quotes",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "`array`": "a [list]",
    "`object`": "a table",
    "`date`": "a date with no quotes",
    "Object missing required field": "it lacks the key",
    "Expected": "expected",
    "`": '"',
}
AS_BUILT_IN = "Write it as the built-in file does ('treepress templates' makes a copy)."


def convert(table: Table, record: type[Record], shown: str) -> Record:
    try:
        converted = msgspec.convert(table, record)
    except msgspec.ValidationError:
        # msgspec stops at the first bad value, so now each is tried on its own.
        mistakes = list(_mistakes(table, record, "", try_values=True))
    else:
        mistakes = list(_mistakes(table, record, "", try_values=False))
    if mistakes:
        raise Refusal(*(Fault(shown, key.lstrip("."), *rest) for key, *rest in mistakes))
    return converted


def _mistakes(value: Any, annotation: Any, key: str, try_values: bool) -> Iterator[Mistake]:
    is_wrapped = get_origin(annotation) in (Annotated, UnionType)
    kind = get_args(annotation)[0] if is_wrapped else annotation
    inner: list[Mistake] = []
    if isinstance(value, dict) and (fields := _fields(kind, value)) is not None:
        for name, entry in value.items():
            if name not in fields:
                inner.append((f"{key}.{name}", "there is no such key", suggestion(name, fields)))
            elif try_values or isinstance(entry, (dict, list)):
                inner += _mistakes(entry, fields[name], f"{key}.{name}", try_values)
    elif isinstance(value, list) and get_origin(kind) is list:
        for number, entry in enumerate(value, start=1):
            inner += _mistakes(entry, get_args(kind)[0], f"{key}[{number}]", try_values)
    yield from inner
    if try_values and not inner:
        try:
            msgspec.convert(value, annotation)
        except msgspec.ValidationError as error:
            yield key, *_explained(error, value, annotation)


def _fields(kind: Any, table: Table) -> Mapping[str, Any] | None:
    """The keys that a table of this kind may have, with their types."""
    if get_origin(kind) is dict:
        names, entry = get_args(kind)
        return dict.fromkeys(_choices(names) or table, entry)
    if isinstance(kind, type) and issubclass(kind, msgspec.Struct):
        return {name: field.type for name, field in declared(kind).items()}
    return None


@cache
def declared(kind: type[msgspec.Struct]) -> Mapping[str, msgspec.structs.FieldInfo]:
    """Its fields, by the keys that a file has for them."""
    return {field.encode_name: field for field in msgspec.structs.fields(kind)}


def _choices(kind: Any) -> list[str]:
    if get_origin(kind) is Literal:
        return list(get_args(kind))
    return list(map(str, kind)) if isinstance(kind, EnumType) else []


def _explained(error: Exception, value: object, annotation: Any) -> tuple[str, str]:
    if choices := _choices(annotation):
        return "there is no such choice", suggestion(str(value), choices)
    for meta in getattr(annotation, "__metadata__", ()):
        if isinstance(meta, msgspec.Meta) and meta.description:
            return "this cannot be read", f"Write {meta.description}."
    problem = re.sub(r" - at .*", "", str(error))
    for jargon, plain in PLAIN_WORDS.items():
        problem = problem.replace(jargon, plain)
    return problem, AS_BUILT_IN
