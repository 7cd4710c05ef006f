"""Tells a text that was left in English from one that is rightly the same in any language."""

import re
from collections.abc import Mapping

from treepress.content.layer import BRACED

NAMES = re.compile(r"title|logo|.+\.character|.+\.players\..+")  # by their keys
BORROWED = re.compile(r"(?i)print[ -]and[ -]play|job ticket|printer test|\blb\b")  # as they are
WORD = re.compile(r"[^\W\d_]+(?:[-/'’][^\W\d_]+)*")
SMALL_IN_A_TITLE = {"a", "an", "and", "at", "for", "in", "of", "on", "the", "to"}


class English:
    """Our English texts, and those in force, which a publisher may have changed."""

    def __init__(self, ours: Mapping[str, object], in_force: Mapping[str, str]) -> None:
        self._ours = {key: _words(str(text).casefold()) for key, text in ours.items()}
        self._known = {word for words in self._ours.values() for word in words if len(word) > 1}
        self._in_force = in_force

    def needs_translating(self, key: str) -> bool:
        return bool(_words(self._in_force[key])) and not NAMES.fullmatch(key)

    def is_copied(self, key: str, text: str) -> bool:
        """One word may be alike by chance, as "Ho, ho!" is, and a Title may be a name."""
        words = _words(text.casefold())
        is_ours = words == self._ours.get(key)
        completes_a_sentence = text.endswith((".", "!", "?")) and bool(BRACED.search(text))
        if NAMES.fullmatch(key) or len(set(words)) < (1 if completes_a_sentence else 2):
            return False
        is_title = all(word[0].isupper() or word in SMALL_IN_A_TITLE for word in _words(text))
        if is_title and not key.startswith("listing."):
            return is_ours and len(words) > 2  # we know which of our longer ones are names
        is_theirs = words == _words(self._in_force.get(key, "").casefold())
        return is_ours or (is_theirs and not self._known.isdisjoint(words))


def words_in(text: object) -> set[str]:
    return set(_words(str(text).casefold()))


def _words(text: str) -> list[str]:
    return WORD.findall(BORROWED.sub("", BRACED.sub("", text)))
