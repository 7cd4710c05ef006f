"""The texts of a folder saved in format 1, so that a publisher's edits can be told from ours.

Such a folder is often a whole copy. What they left as it was gives way to today's text.
"""

import zlib
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "de", "fr", "es")
HALVES = {"lead": "text", "text": "lead"}
# Since format 1, players keep the cards they draw, and those break a tie.
CHANGED_RULES = {
    "tree-trimming": ("rules.starred.text", "rules.end.text", "questions.last_star.text")
}


def other_half(key: str) -> str:
    """A lead and its text are read as one passage. Any other key is a passage in itself."""
    table, dot, part = key.rpartition(".")
    return table + dot + HALVES.get(part, part)


def had_key(folder: str, key: str) -> bool:
    return (folder, key) in _checksums()


def is_unedited(folder: str, language: str, key: str, value: object) -> bool:
    known = dict(zip(LANGUAGES, _checksums().get((folder, key), ()), strict=False))
    return known.get(language) == f"{zlib.crc32(str(value).encode()):08x}"


@cache
def _checksums() -> dict[tuple[str, str], list[str]]:
    _, *lines = Path(__file__).with_name("format_1_words.txt").read_text("ascii").splitlines()
    return {(folder, key): sums for folder, key, *sums in map(str.split, lines)}
