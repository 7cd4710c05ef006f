"""Every printed word of one game in one language."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Self

from treepress.content.templates import Templates
from treepress.content.toml import Table
from treepress.drawing.fonts import describe
from treepress.faults import Fault, Faults, suggestion

ENGLISH = "en"
LONGEST_TEXT = 2000
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Phrase(str):
    """Text that remembers where it was written, so that a fault can point there."""

    file: str
    key: str

    def __new__(cls, text: str, file: str, key: str) -> Self:
        phrase = super().__new__(cls, text)
        phrase.file, phrase.key = file, key
        return phrase

    def fault(self, problem: str, remedy: str) -> Fault:
        return Fault(self.file, self.key, problem, remedy)

    def reworded(self, text: str) -> "Phrase":
        return Phrase(text, self.file, self.key)


def tidy(text: str, file: str, key: str, faults: Faults) -> Phrase:
    """The text composed, with single spaces, and with nothing in it that cannot be printed."""
    lines = (re.sub(r"[ \t]+", " ", line).strip(" ") for line in text.strip().splitlines())
    text = unicodedata.normalize("NFC", "\n".join(lines)).replace("\N{SOFT HYPHEN}", "")
    if control := CONTROL.search(text):
        faults.add(
            Fault(file, key, f"it has the control character {describe(control[0])}", "Remove it.")
        )
    if len(text) > LONGEST_TEXT:
        faults.add(Fault(file, key, f"it is longer than {LONGEST_TEXT} characters", "Shorten it."))
    return Phrase(CONTROL.sub("", text)[:LONGEST_TEXT], file, key)


class Words:
    def __init__(
        self,
        templates: Templates,
        game: str,
        language: str,
        faults: Faults,
        numbers: Mapping[str, int],
        added_keys: Iterable[str] = (),
    ) -> None:
        """`numbers` fill placeholders anywhere. `added_keys` name what a publisher has added."""
        self.language, self._faults, self._numbers = language, faults, numbers
        self._file = templates.place_for(_file(game, language))
        self.said: list[Phrase] = []
        built_in = dict(_flat(templates.built_in(_file(game, ENGLISH))))
        known = built_in.keys() | set(added_keys)
        english = self._read(templates, _file(game, ENGLISH), known)
        own = (
            english if language == ENGLISH else self._read(templates, _file(game, language), known)
        )
        self._texts = english | own
        self._in_english = [key for key in english if key not in own]

    def __call__(self, key: str, /, **values: object) -> Phrase:
        """The text with its placeholders filled in."""
        if key not in self._texts:
            self._faults.add(Fault(self._file, key, "this text is missing", "Add it."))
            return Phrase("?", self._file, key)
        text, known = self._texts[key], {**self._numbers, **values}

        def fill(match: re.Match[str]) -> str:
            if match[0] in ("{{", "}}"):
                return match[0][0]
            if match[1] not in known:
                listed = ", ".join(f"{{{name}}}" for name in known) or "none"
                remedy = f"Placeholders here: {listed}. For a printed brace, double it."
                self._faults.add(text.fault(f"{match[0]} is not a placeholder", remedy))
            return str(known.get(match[1], ""))

        self.said.append(text.reworded(PLACEHOLDER.sub(fill, text)))
        return self.said[-1]

    def untranslated(self) -> Iterator[Fault]:
        """Only what has been printed counts: a card taken out of the deck needs no words."""
        printed = {phrase.key for phrase in self.said}
        if keys := [key for key in self._in_english if key in printed]:
            problem = f"these keys are missing, so English stands in: {', '.join(keys)}"
            yield Fault(self._file, "", problem, "Add them.")

    def _read(self, templates: Templates, name: str, known: set[str]) -> dict[str, Phrase]:
        file, texts = templates.shown(name), {}
        for key, value in _flat(templates.table(name)):
            if key not in known:
                self._faults.add(Fault(file, key, "there is no such key", _remedy(key, known)))
            elif not isinstance(value, str) or not value.strip():
                self._faults.add(Fault(file, key, "it has no text", 'Write some, in "quotes".'))
                texts[key] = Phrase("?", file, key)
            else:
                texts[key] = tidy(value, file, key, self._faults)
        return texts


def _remedy(key: str, known: set[str]) -> str:
    remedy, table = suggestion(key, known, "Remove it."), key.rpartition(".")[0]
    if any(other.startswith(table) for other in known):
        return remedy
    return f"{remedy} If it is for a new card, list that in game.toml instead."


def _file(game: str, language: str) -> str:
    return f"{game}/text/{language}.toml"


def _flat(table: Table, prefix: str = "") -> Iterator[tuple[str, object]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _flat(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value
