"""A game's editions, and the rules that each of them teaches."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from treepress.content.theme import Theme
from treepress.content.words import Phrase
from treepress.drawing.scene import Symbol, wordings
from treepress.faults import Fault
from treepress.paper.blocks import Block, Section
from treepress.paper.leaves import HomeFile, Later, Leaf


class Edition(NamedTuple):
    name: str  # in file names, and for --edition
    title_key: str
    audience: str
    has_ink_saver: bool = True

    def comes_in(self, theme: Theme) -> bool:
        return self.has_ink_saver or not theme.is_ink_saver


class RuleBook(Struct, frozen=True):
    """What an edition's bound file and its web page have in common."""

    edition: Edition
    cover: Later[Symbol]
    sections: Sequence[Section]
    extras: Sequence[Block] = ()  # such as an invitation to a larger edition
    appendix: Sequence[Section] = ()  # for the web page, whose reader may have no cards at hand
    sheet: Leaf | None = None  # which the web page can print


def leaks(file: HomeFile) -> Iterator[Fault]:
    """Texts that give away what the file is meant to withhold."""
    shown = (text for leaf in file.leaves for text in wordings(leaf.content()))
    texts = [(t, _words_of(t)) for t in shown if isinstance(t, Phrase)] if file.withheld else []
    for secret in file.withheld:
        words = _words_of(secret)
        for phrase in (phrase for phrase, text in texts if words.strip() and words in text):
            problem = f"the {file.name} edition prints this, and it gives away {secret.key}"
            yield phrase.fault(problem, "Keep that to the larger edition.")


def _words_of(text: str) -> str:
    """Without punctuation, and with a space at each end so that only whole words match."""
    return re.sub(r"\W+", " ", f" {text} ")
