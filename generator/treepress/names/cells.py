"""What a cell looks like: a name, or one of the things that stand among names in a list."""

import re
import unicodedata
from collections.abc import Sequence

from treepress.names.headers import Heading, heading, heads_names
from treepress.names.words import fits, fold, listed, plain
from treepress.spreadsheets.sheet import is_error

HEADING = "it looks like a heading"
TITLE = "it looks like a title or a note"
SUMMARY = "it looks like a total or a gradebook's own row"
DATUM = "it is a number, a date or an address"
NO_NAME = "there is no name here"
RULE = "it is a ruled line"
ERROR = "a cell has an error, or a formula with no stored value"

# A word such as "Guest" may be a heading, a surname, or someone not yet named.
STAND_INS = listed("child", "person", "also_a_name")
LONGEST_NAME = 200  # the patterns look no further
_INVISIBLE = re.compile(r"[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]")
_BULLET = re.compile(r"(?:#?\d{1,4} ?(?:[.):]+|[-–] )|\(\d+\)|[-–*•·◦▪☐□✓]|\[[ x]?\]) ?(?=[^\W\d])")
_ADDRESS = re.compile(r" <[^ <>]+@[^ <>]+>[,;]?$")  # as pasted from an email's recipients
_BARE_NUMBER = re.compile(r"#?\d{1,4} (?=[^\W\d])")
_WORD = re.compile(r"[^\W\d_]{3}|(?<!\S)[^\d\s]*[^\W\d_][^\d\s]*(?!\S)")  # not "3B" or "S1002"


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", " ".join(_INVISIBLE.sub("", text).split()))


def why_no_name(cell: str) -> str | None:
    """None for anything that might be a name."""
    text = plain(cell[:LONGEST_NAME])
    if not any(map(str.isalnum, text)):
        return RULE if len(text) > 2 else NO_NAME
    if is_error(cell):
        return ERROR
    if text in ("n/a", "null"):
        return NO_NAME
    if fits("summary", text):
        return SUMMARY
    if is_sure_heading(cell):
        return HEADING
    if is_datum(cell) and not is_group(cell):
        return DATUM
    return TITLE if is_group(cell) or fits("title", text) else None


def is_datum(cell: str) -> bool:
    text = plain(cell[:LONGEST_NAME])
    return not _WORD.search(text) or is_error(cell) or fits("datum", text)


def says_none(cell: str) -> bool:
    """What people write for a preferred name when there is none."""
    return fits("no_preferred_name", fold(cell))


def is_plain_name(cell: str) -> bool:
    return bool(cell) and not (is_sum(cell) or heading(cell) or why_no_name(cell))


def is_class(cell: str) -> bool:
    return fits("class", plain(cell[:LONGEST_NAME]).strip("-=#*: "))


def is_group(cell: str) -> bool:
    """As "Class 3B" or "Girls"."""
    return is_class(cell) or fits("kind_of_people", fold(cell))


def is_sure_heading(cell: str) -> bool:
    return heads_names(cell) and fold(cell) not in STAND_INS


def is_sum(cell: str) -> bool:
    """A bare "Total", which only its place can tell from a name."""
    return fits("sum", fold(cell))


def are_traits(column: Sequence[str]) -> bool:
    """As "child" and "adult", or "m" and "f"."""
    return mostly([heading(c) is Heading.PERSON or fits("trait", fold(c)) for c in column])


def are_data(column: Sequence[str]) -> bool:
    return mostly([is_datum(cell) for cell in column])


def are_names(column: Sequence[str]) -> bool:
    """For a column with no heading to vouch for it."""
    marked = [why_no_name(cell) or re.search(r"\d{3}", cell) for cell in column]
    return bool(column) and not mostly(marked) and not are_traits(column)


def are_numbered(column: Sequence[str]) -> bool:
    return mostly([_BARE_NUMBER.match(cell) for cell in column])


def bare_name(cell: str, numbered: bool) -> str:
    """A number with no stop after it counts the lines only where most lines have one."""
    mark = _BULLET.match(cell) or (_BARE_NUMBER.match(cell) if numbered else None)
    return _ADDRESS.sub("", cell[mark.end() :] if mark else cell)


def mostly(votes: Sequence[object]) -> bool:
    return 2 * sum(map(bool, votes)) > len(votes)
