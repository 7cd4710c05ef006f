"""The words and patterns of words.toml, and a cell's text as they spell it."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path

import tomli

_STATED = tomli.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))
CLASS_HEADINGS: list[str] = _STATED["words"]["class"].split()


@cache
def listed(*kinds: str) -> frozenset[str]:
    return frozenset(word for kind in kinds for word in _STATED["words"][kind].split())


@cache
def pattern(name: str) -> re.Pattern[str]:
    either = "|".join(_STATED["patterns"][name])
    return re.compile(re.sub(r"<(\w+)>", lambda other: pattern(other[1]).pattern, f"(?:{either})"))


def fits(name: str, text: str) -> bool:
    return bool(pattern(name).fullmatch(text))


@lru_cache(maxsize=64)  # each cell is asked several things in turn
def plain(text: str) -> str:
    """Without case or accents."""
    return re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).casefold()


def fold(heading: str) -> str:
    """Without spaces or punctuation either, unless it is all punctuation."""
    return re.sub(r"[\W_]", "", plain(heading[:200])) or heading
