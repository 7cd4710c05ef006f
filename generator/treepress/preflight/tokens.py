"""A content stream as operations. A path is left unread, and becomes its stroke's operand.

Most of a card is path data, on which pypdf's ContentStream is many times slower than this.
"""

import io
import re
from collections.abc import Callable
from itertools import islice
from typing import Any

from pypdf.generic import NameObject, read_string_from_stream

from treepress.preflight.limits import Budget

# Arrays and dictionaries lose their brackets: their items join the other operands.
Operation = tuple[str, list[Any]]

STROKES = {"S", "s", "B", "B*", "b", "b*"}  # the small letters close the path first
STRING_DEPTH = 8  # of brackets within a string
LONGEST_STRING = 32_767  # PDF's own limit
REGULAR = rb"[^\s\0()<>\[\]{}/%]"


def _string(depth: int) -> bytes:
    nested = b"|" + _string(depth - 1) if depth else b""
    return rb"\((?:[^()\\]++|\\.%b){0,%d}\)" % (nested, LONGEST_STRING)


# The counts are bounded so that no stream, however odd, makes the matching slow or large.
TOKEN = re.compile(
    rb"""(?=[^\s\0\[\]]) (?:
      (?P<shape>    (?: [-+.0-9 \r\n\t\[\]]{0,200}+ (?:[mlcvyhJjMd]|re) (?!%(regular)b) ){1,500} )
    | (?P<numbers>  [-+.0-9]++ (?: \s++ [-+.0-9]++ ){0,5} )
    | (?P<name>     / %(regular)b*+ )
    | (?P<hex>      < [\s\da-fA-F]*+ > )
    | (?P<string>   %(string)b )
    | (?P<skipped>  << | >> | %%[^\r\n]*+ | (?:true|false|null) (?!%(regular)b) )
    | (?P<image>    BI (?=[\s/]) .*? (?: \sEI (?=\s) | \Z ) )
    | (?P<operator> %(regular)b++ )
    | (?P<stray>    . )
    )"""
    % {b"regular": REGULAR, b"string": _string(STRING_DEPTH)},
    re.VERBOSE | re.DOTALL,
)


def operations(content: bytes, budget: Budget) -> list[Operation]:
    found: list[Operation] = []
    operands: list[Any] = []
    path: list[bytes] = []
    matches = list(islice(TOKEN.finditer(content), budget.steps.limit + 1))
    budget.steps.spend(len(matches))
    for match in matches:
        kind = match.lastgroup
        if kind == "operator":
            operator = match[0].decode("latin-1")
            if operator in STROKES:
                operands.append(b" ".join([*path, b"h" * operator.islower()]))
            found.append((operator, operands))
            operands, path = [], path if operator in ("W", "W*") else []
        elif kind == "shape":
            path.append(match[0])
        elif kind == "numbers":
            operands += map(float, match[0].split())
        elif kind in OPERANDS:
            operands.append(OPERANDS[kind](match[0]))
        elif kind == "image":
            found.append(("BI", [match[0]]))
        elif kind == "stray":
            raise ValueError(f"a stray {match[0].decode('latin-1')}")
    return found


def _name(token: bytes) -> str:
    if token.isascii() and b"#" not in token:
        return token.decode()
    return NameObject.read_from_stream(io.BytesIO(token), None)


def _hex(token: bytes) -> bytes:
    digits = b"".join(token[1:-1].split()).decode()
    return bytes.fromhex(digits + "0" * (len(digits) % 2))


def _literal(token: bytes) -> bytes:
    return bytes(read_string_from_stream(io.BytesIO(token)).original_bytes)


OPERANDS: dict[str, Callable[[bytes], str | bytes]] = {
    "name": _name,
    "hex": _hex,
    "string": _literal,
}
