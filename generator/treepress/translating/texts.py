"""Every text that a language has or lacks, each once."""

import re
from collections.abc import Collection, Iterator
from enum import StrEnum

from msgspec import Struct

from treepress.content.layer import ENGLISH, LANGUAGE, parent, plain, read_layer
from treepress.content.templates import OURS, Templates
from treepress.content.toml import flat, parsed
from treepress.content.upgrade.origins import Origins
from treepress.content.words import SHARED, Words, text_file
from treepress.faults import Fault, Refusal
from treepress.paper import printer_test
from treepress.press import ALL_LANGUAGES, Press

RIGHT_TO_LEFT = re.compile(
    r"(ar[cyz]?|ckb|dv|fa|he|iw|ks|prs|ps|sd|syr|ug|ur|yi)\b(?!-latn|-deva)|.*-(arab|hebr)\b"
)


class Status(StrEnum):
    MISSING = "missing"
    STALE = "stale"
    DONE = "done"


class Text(Struct, frozen=True):
    folder: str
    key: str
    english: str
    translation: str  # empty if it is missing
    made_from: str  # the English, as it was then
    is_ours: bool
    file: str  # whose text prints, as a fault names it
    numbers: Collection[str]  # placeholders that any text here may use

    @property
    def name(self) -> str:
        """A workbook's key."""
        return f"{self.folder}/{self.key}".lstrip("/")

    @property
    def status(self) -> Status:
        if not self.translation:
            return Status.MISSING
        return Status.DONE if self.made_from == self.english else Status.STALE


def language_named(press: Press, code: str) -> str:
    """As the templates spell it, if they have it."""
    if not re.fullmatch(LANGUAGE, plain(code)) or plain(code) == ALL_LANGUAGES:
        remedy = "Name one language, such as it or pt-br."
        raise Refusal(Fault(code, "", "this is no language's code", remedy))
    if RIGHT_TO_LEFT.match(plain(code)):
        problem = "this language runs from right to left, and such editions cannot be built"
        raise Refusal(Fault(code, "", problem, "They are not planned, so order no translation."))
    return press.templates.spelling(code if re.fullmatch(LANGUAGE, code) else plain(code))


def to_lay_out(press: Press, game: str | None) -> str:
    """English, unless a publisher's theme has words only in other languages."""
    codes = [code for codes in press.languages(game, ALL_LANGUAGES).values() for code in codes]
    return ENGLISH if ENGLISH in codes else codes[0]


def texts_of(press: Press, game: str | None, language: str) -> dict[str, Text]:
    """By name: each game's, the shared ones, and the printer test's."""
    templates = press.templates
    texts: dict[str, Text] = {}
    for job in press.jobs(game, to_lay_out(press, game)):
        numbers, added = job.game.numbers(job.content), press.added_keys(job.game, job.content)
        words = Words(templates, job.game.name, language, press.faults, numbers, added)
        texts |= {text.name: text for text in _texts(templates, words, numbers)}
    words = Words(templates, printer_test.FOLDER, language, press.faults, {})
    last = {text.name: text for text in _texts(templates, words, ()) if text.folder != SHARED}
    press.faults.refuse_if_any()
    return dict(sorted(texts.items(), key=lambda pair: pair[1].folder == SHARED)) | last


def _texts(templates: Templates, words: Words, numbers: Collection[str]) -> Iterator[Text]:
    as_filed = templates.built_in_texts(text_file(words.folder, ENGLISH))
    order = {key: number for number, key in enumerate(as_filed)}
    superseded = _superseded(templates, words.folder)
    for key in sorted(words, key=lambda key: order.get(key, len(order))):
        folder, text, english = words.folder_of(key), words.written(key), words.source(key)
        made_from = words.made_from(key) or superseded.get(key, english)
        yield Text(
            folder,
            key,
            english,
            "" if _is_missing(templates, words, key) else text,
            english if text == english else made_from,
            words.is_ours(key),
            text.file,
            () if folder == SHARED else numbers,
        )


def _is_missing(templates: Templates, words: Words, key: str) -> bool:
    """So is a mere copy of the English, and a text of ours that a new theme has yet to replace."""
    text, season = words.written(key), templates.season
    if not words.has(key):
        return True
    if words.is_ours(key):
        strays = templates.is_new_theme and season.strays(text, words.language)
        return bool(strays) and not season.keeps_text(key)
    is_english = parent(words.language) == ENGLISH
    return not is_english and text == words.source(key) and not words.made_from(key)


def _superseded(templates: Templates, folder: str) -> dict[str, str]:
    """Our English as it was when their folder was made, where we have changed it since."""
    if not templates.own:
        return {}
    origins = Origins(read_layer(templates.own), templates.stack[OURS])
    names = [text_file(each, ENGLISH) for each in (SHARED, folder)]
    now = templates.built_in_texts(*names)
    was = {key: text for name in names for key, text in flat(parsed(origins.original(name), name))}
    return {key: str(text) for key, text in was.items() if text != now.get(key)}
