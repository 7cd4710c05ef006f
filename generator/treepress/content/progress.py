"""One short warning for each language that needs a translator."""

from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from treepress.content.english import words_in
from treepress.content.layer import ENGLISH, parent
from treepress.content.templates import Templates
from treepress.content.words import Words
from treepress.faults import Fault, some_of

KEYS_NAMED = 3


def unfinished(every: Sequence[Words], templates: Templates) -> Iterator[Fault]:
    for language in dict.fromkeys(words.language for words in every):
        found: dict[str, dict[tuple[str, str], str]] = {}
        files = []
        for words in (words for words in every if words.language == language):
            for problem, keys in _wanting(words).items():
                found.setdefault(problem, {}).update({(words.folder_of(k), k): k for k in keys})
                files += [words.file] * bool(keys)
        if counts := [_counted(problem, keys.values()) for problem, keys in found.items() if keys]:
            remedy = f"For a workbook of them, run: {command(language, templates, templates.own)}"
            yield Fault(files[0], "", "; ".join(counts), remedy)


def command(language: str, templates: Templates, folder: Path | None) -> str:
    """A theme's words need a folder that is the theme's."""
    name = str(folder) if folder and not templates.is_borrowed else "DIR"
    theme = f" --theme {templates.theme}" * bool(templates.theme and not templates.is_new_theme)
    quoted = name if name.replace("/", "").replace("-", "").isalnum() else f'"{name}"'
    return f"treepress translate {language}{theme} --templates {quoted}"


def _wanting(words: Words) -> dict[str, list[str]]:
    keys = words.to_review()
    return {
        "missing, so English stands in": words.untranslated,
        "still in English": [text.key for text in words.left_in_english() if words.has(text.key)],
        "stale, since the English has changed": [key for key in keys if _is_stale(words, key)],
        "British in your English, which prints in place of ours": [
            key for key in keys if _is_british(words, key)
        ],
    }


def _is_stale(words: Words, key: str) -> bool:
    """A text that has been edited by hand since it was recorded may have followed the English."""
    text, english, made = words.written(key), words.source(key), words.made(key)
    is_as_made = made is None or made.text == text
    return is_as_made and english not in (words.made_from(key) or english, text)


def _is_british(words: Words, key: str) -> bool:
    """Whether a publisher's English has a word that our regional text had replaced."""
    text = words.written(key)
    if parent(words.language) != ENGLISH or text.file != words.source(key).file:
        return False
    english, regional = (words_in(words.ours[code].get(key)) for code in (ENGLISH, words.language))
    return bool(words_in(text) & (english - regional))


def _counted(problem: str, keys: Collection[str]) -> str:
    count = f"{len(keys)} texts are" if len(keys) > 1 else "1 text is"
    return f"{count} {problem}: {some_of(keys, KEYS_NAMED)}"
