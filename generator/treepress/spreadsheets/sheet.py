"""A sheet's cells, as text."""

import re
from collections.abc import Sequence

from msgspec import Struct

Record = tuple[int, Sequence[str]]  # a line's number, from 1, and its cells as they were saved
NO_VALUE = "#FORMULA!"  # stands for a formula whose value was never stored


class Sheet(Struct):
    name: str
    records: list[Record]  # all that are not empty
    is_hidden: bool
    hidden_lines: set[int]  # by hand or by a filter
    hidden_columns: set[int]  # from 0
    is_fully_read: bool  # or else what it hides, and its errors, are unknown


def is_error(cell: str) -> bool:
    """As spreadsheets show them, in any language: "#REF!", "#¡VALOR!", "#N/A"."""
    return bool(re.fullmatch(r"#[¡¿]?[A-Za-zÀ-ÞА-Я/0_]+[!?]?|Err:\d{3}", cell))
