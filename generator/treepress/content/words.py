"""Every printed word of one game in one language."""

import re
import unicodedata
from collections.abc import Collection, Container, Iterable, Iterator, Mapping
from copy import copy
from functools import cached_property, lru_cache, reduce
from typing import Literal, Self

from treepress.content.english import English
from treepress.content.layer import ENGLISH as ENGLISH
from treepress.content.layer import OF_A_FIGURE, parent
from treepress.content.templates import OURS, Templates
from treepress.content.translated import Made
from treepress.drawing.fonts import describe
from treepress.faults import Fault, Faults, suggestion

SHARED = ""  # the folder of the words that all games have
LONGEST_TEXT = 2000
PLACEHOLDER = re.compile(r"\{\{|\}\}|\{([^{}]*)\}|[{}]")
SPACES = re.compile(r"[ \t]{2,}|\t")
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
    if control := CONTROL.search(text := _composed(text)):
        problem = f"it has the control character {describe(control[0])}"
        faults.add(Fault(file, key, problem, "Remove it."))
    if len(text) > LONGEST_TEXT:
        faults.add(Fault(file, key, f"it is longer than {LONGEST_TEXT} characters", "Shorten it."))
    return Phrase((CONTROL.sub("", text) if control else text)[:LONGEST_TEXT], file, key)


@lru_cache(8192)  # every language reads the English too, and a proof does after each save
def _composed(text: str) -> str:
    lines = (SPACES.sub(" ", line).strip(" ") for line in text.strip().splitlines())
    return unicodedata.normalize("NFC", "\n".join(lines)).replace("\N{SOFT HYPHEN}", "")


def placeholders(text: str) -> list[str]:
    return list(dict.fromkeys(filter(None, PLACEHOLDER.findall(text))))


def no_placeholder(written: str, offered: Iterable[str]) -> tuple[str, str]:
    """The problem and its remedy."""
    listed = ", ".join(f"{{{name}}}" for name in offered) or "none"
    remedy = f"Placeholders here: {listed}. For a printed brace, double it."
    return f"{written} is not a placeholder", remedy


class Words:
    def __init__(
        self,
        templates: Templates,
        game: str,
        language: str,
        faults: Faults,
        numbers: Mapping[str, int],
        added_keys: Iterable[str] = (),
        unread: Container[str] = (),
    ) -> None:
        """`numbers` fill placeholders anywhere. `added_keys` name what a publisher has added.

        Texts for the `unread` names, which a broken game.toml may be adding, are let be.
        """
        self.language, self._faults, self._numbers = language, faults, numbers
        self._templates, self.folder, self._unread = templates, game, unread
        self.file = templates.place_for(text_file(game, language))
        self.said: dict[str, dict[str, object]] = {}  # each key with its placeholders' values
        self._unshared: set[str] = set()
        self._edited: set[tuple[str, str]] = set()  # each key with its file
        self.ours = {code: self._built_in(code) for code in (ENGLISH, language)}
        self._known = self.ours[ENGLISH].keys() | set(added_keys)
        self._known_shared = templates.built_in_texts(text_file(SHARED, ENGLISH)).keys()
        self._english = self._read(ENGLISH)
        self._own = self._english if language == ENGLISH else self._read(language)
        self._texts = self._english | self._own

    def __call__(self, key: str, /, **values: object) -> Phrase:
        """The text with its placeholders filled in."""
        if key not in self._texts:
            self._faults.add(Fault(self.file, key, "this text is missing", "Add it."))
            return Phrase("?", self.file, key)
        text, known = self._texts[key], {**self._numbers, **values}
        self.said.setdefault(key, known)
        if "{" not in text and "}" not in text:
            return text

        def fill(match: re.Match[str]) -> str:
            if match[0] in ("{{", "}}"):
                return match[0][0]
            if match[1] not in known:
                self._faults.add(text.fault(*no_placeholder(match[0], known)))
            return str(known.get(match[1], ""))

        return text.reworded(PLACEHOLDER.sub(fill, text))

    def rehearse(self, *starts: str, **values: object) -> None:
        """Says the texts whose keys start so: no page has them, yet the check must see them."""
        for key in self._texts:
            if key.startswith(starts):
                self(key, **values)

    def amended(self, texts: Iterable[Phrase], faults: Faults) -> Self | None:
        """For another run. None unless each text takes the place of one from the same file."""
        words = copy(self)
        words._faults, words.said = faults, {}
        words._texts, words._own, words._edited = {**self._texts}, {**self._own}, {*self._edited}
        for text in texts:
            if text.key not in self._own or self._own[text.key].file != text.file:
                return None
            words._texts[text.key] = words._own[text.key] = words._phrase(text, text.file, text.key)
            words._edited.add((text.key, text.file))
        return words

    def __iter__(self) -> Iterator[str]:
        return iter(self._texts)

    @property
    def printed(self) -> list[Phrase]:
        return [text for key, text in self._texts.items() if key in self.said]

    def is_reworded(self, key: str) -> bool:
        """Whether it replaces a text that we have in this language, and so is no translation."""
        ours = self.ours[self.language]
        return key in ours and self._own[key] != ours[key]

    def is_ours(self, key: str) -> bool:
        """Whether a publisher has neither written it nor pinned it."""
        return (key, self._texts[key].file) not in self._edited

    def has(self, key: str) -> bool:
        """In this language, with no English standing in."""
        return key in self._own

    def variant(self, key: str, case: str, **values: object) -> Phrase:
        """The text's form for a special case, unless a publisher has worded only the usual one."""
        if not case:
            return self(key, **values)
        special, ours = f"{key}_{case}", self.ours[self.language]
        usual_is_theirs, special_is_theirs = (
            self._own.get(k) != ours.get(k) for k in (key, special)
        )
        return self(key if usual_is_theirs and not special_is_theirs else special, **values)

    def listed(self, items: Iterable[object], joint: Literal["and", "or"] = "and") -> str:
        """As in "1, 2 and 3"."""
        *first, last = [str(item) for item in items] or [""]
        return self(f"list.{joint}", first=self.series(first), last=last) if first else last

    def series(self, items: Iterable[object]) -> str:
        """As in "1, 2, 3"."""
        first, *rest = [str(item) for item in items] or [""]
        return reduce(lambda head, item: self("list.comma", first=head, last=item), rest, first)

    @property
    def untranslated(self) -> list[str]:
        """Only what has been printed counts: a card taken out of the deck needs no words."""
        return [key for key in self._english if key in self.said and key not in self._own]

    def left_in_english(self) -> list[Phrase]:
        """What a translation lacks or has only copied, each with the file to translate it in."""
        if parent(self.language) == ENGLISH:
            return []
        english = English(self.ours[ENGLISH], self._english)
        missing = filter(english.needs_translating, self.untranslated)
        own = map(self.written, self.to_review())
        return [
            *(Phrase(self._english[key], self.file, key) for key in missing),
            *(text for text in own if english.is_copied(text.key, text)),
        ]

    def written(self, key: str) -> Phrase:
        """With its placeholders as they are."""
        return self._texts[key]

    def source(self, key: str) -> Phrase:
        """The English to translate. For English itself, that is what lies under the publisher's."""
        english = self._beneath if self.language == ENGLISH else self._english
        return english.get(key, self._texts[key])

    def made_from(self, key: str) -> str:
        """What its English was when it was translated; empty if nothing tells."""
        if made := self.made(key):
            return made.english
        is_ours = self._texts[key] == self.ours[self.language].get(key)
        return str(self.ours[ENGLISH][key]) if is_ours else ""

    def folder_of(self, key: str) -> str:
        return self.folder if key in self._unshared else SHARED

    def made(self, key: str) -> Made | None:
        """The record of a text that came from a workbook."""
        files = () if self.is_ours(key) else reversed(self._files(self.language))
        records = (self._templates.translated.get(name, {}) for _, name in files)
        return next((record[key] for record in records if key in record), None)

    def to_review(self) -> list[str]:
        """What has been printed in this language. Our own are left to the tests."""
        return [key for key in self._own if key in self.said] if self._templates.own else []

    @cached_property
    def _beneath(self) -> dict[str, Phrase]:
        return self._read(ENGLISH, leaving_out=bool(self._templates.own))

    def _files(self, language: str) -> list[tuple[str, str]]:
        """With their folders. A game's lie over the shared ones, a region's over its parent's."""
        codes = self._templates.lineage(language)
        return [
            (folder, text_file(folder, code)) for folder in (SHARED, self.folder) for code in codes
        ]

    def _built_in(self, language: str) -> dict[str, object]:
        return self._templates.built_in_texts(*(name for _, name in self._files(language)))

    def _read(self, language: str, leaving_out: int = 0) -> dict[str, Phrase]:
        """Each layer's words lie over all below, so no regional text hides a higher layer's."""
        texts, templates = {}, self._templates
        for layer in range(len(templates.stack) - leaving_out):
            for folder, name in self._files(language):
                file = templates.shown(name)
                for key, value in templates.texts(layer, name).items():
                    if layer == OURS or self._is_known(folder, file, key):
                        texts[key] = self._phrase(value, file, key)
                        if folder != SHARED:
                            self._unshared.add(key)
                        if layer != OURS:
                            self._edited.add((key, file))
        return texts

    def _is_known(self, folder: str, file: str, key: str) -> bool:
        known = self._known_shared if folder == SHARED else self._known
        if key.startswith(OF_A_FIGURE):  # which may be one of their own
            return True
        if key not in known and not any(part in self._unread for part in key.split(".")):
            self._faults.add(Fault(file, key, "there is no such key", _remedy(key, known)))
        return key in known

    def _phrase(self, value: object, file: str, key: str) -> Phrase:
        if isinstance(value, str) and value.strip():
            return tidy(value, file, key, self._faults)
        self._faults.add(Fault(file, key, "it has no text", 'Write some, in "quotes".'))
        return Phrase("?", file, key)


def _remedy(key: str, known: Collection[str]) -> str:
    remedy, table = suggestion(key, known, "Remove it."), key.rpartition(".")[0]
    if any(other.startswith(table) for other in known):
        return remedy
    return f"{remedy} If it is for a new card, list that in game.toml instead."


def text_file(game: str, language: str) -> str:
    return f"{game}/text/{language}.toml".lstrip("/")
