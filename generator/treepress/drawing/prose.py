"""Where a line may break, and whether a space stands between two texts."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from treepress.drawing.fonts import ANY_LANGUAGE

# Han, kana, and their full-width punctuation. Korean has spaces.
UNSPACED = (
    "[\u2e80-\u30ff\u31f0-\u9fff\uf900-\ufaff\ufe30-\ufe4f\uff00-\uff9f\U00020000-\U0003ffff]"
)
HAS_UNSPACED = re.compile(UNSPACED)
ENDS_UNSPACED = re.compile(rf"{UNSPACED}\W*\Z")
STARTS_UNSPACED = re.compile(rf"\W*{UNSPACED}")
WIDE_CLOSING = "、。，．：；！？・％）］｝〉》」』】〕〗〙｡､｣ー々ゝゞヽヾ〜～"
SMALL_KANA = "ぁぃぅぇぉっゃゅょゎァィゥェォッャュョヮヵヶ"
NEVER_FIRST = WIDE_CLOSING + SMALL_KANA + ",.:;!?%)]}”’»…—–-·\N{NO-BREAK SPACE} "
NEVER_LAST = "（［｛〈《「『【〔〖〘｢([{“‘«–\N{NO-BREAK SPACE}"
# Lines break at spaces and after a hyphen between letters, never at a no-break space.
WORDS = re.compile(r"\n|[^ \n]+?(?:(?<=\w\w)-(?=\w\w)|(?=[ \n])|$) *")
TRADITIONAL = {"hant", "tw", "hk", "mo"}


def conventions(language: str) -> str:
    """Whose letter forms and phrases a language has, as HarfBuzz names them."""
    first, *rest = re.split("[-_]", language.lower())
    if first == "zh":
        return "zh-Hant" if TRADITIONAL.intersection(rest) and "hans" not in rest else "zh-Hans"
    return first if first in ("ja", "ko") else ANY_LANGUAGE


def gap(before: str, after: str) -> str:
    if before.isascii() and after.isascii():
        return " "
    return "" if ENDS_UNSPACED.search(before) or STARTS_UNSPACED.match(after) else " "


def run_on(texts: Iterable[str]) -> str:
    """One after another, as in a paragraph."""
    whole = ""
    for text in filter(None, texts):
        whole += (whole and gap(whole, text)) + text
    return whole


def one_line(text: str) -> str:
    return run_on(line.strip() for line in text.splitlines())


def sentence(text: str) -> str:
    """With a full stop, if it has none."""
    stop = "。" if ENDS_UNSPACED.search(text) else "."
    return text + stop * text[-1:].isalnum()


def words(text: str, language: str) -> list[str]:
    """What stays on one line, each with the spaces after it."""
    found: list[str] = WORDS.findall(text)
    if text.isascii() or not HAS_UNSPACED.search(text):
        return found
    return list(unparted(part for word in found for part in _parser(language).parse(word)))


def unparted(parts: Iterable[str]) -> Iterator[str]:
    """Joins again what must not be parted: a mark from its word, or a Latin word or a number."""
    held = ""
    for part in parts:
        if held and _may_break(held, part):
            yield held
            held = ""
        held += part
    yield held


def _may_break(before: str, after: str) -> bool:
    if "\n" in (before, after):
        return True
    is_between_words = before[-1] in " -" or HAS_UNSPACED.search(before[-1] + after[0])
    return bool(is_between_words) and after[0] not in NEVER_FIRST and before[-1] not in NEVER_LAST


@cache
def _parser(language: str) -> Any:
    import budoux

    return {
        "zh-Hans": budoux.load_default_simplified_chinese_parser,
        "zh-Hant": budoux.load_default_traditional_chinese_parser,
    }.get(language, budoux.load_default_japanese_parser)()
