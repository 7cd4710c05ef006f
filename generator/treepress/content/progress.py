"""One short warning for each language that needs a translator."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from treepress.content.templates import Templates
from treepress.content.words import Words
from treepress.faults import Fault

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
    return {
        "missing, so English stands in": words.untranslated,
        "still in English": [text.key for text in words.left_in_english() if words.has(text.key)],
        "stale, since the English has changed": words.outdated,
        "in your English, with words that this region says otherwise": words.unregional,
    }


def _counted(problem: str, keys: Iterable[str]) -> str:
    named = list(keys)
    more = f" and {len(named) - KEYS_NAMED} more" * (len(named) > KEYS_NAMED)
    count = f"{len(named)} texts are" if len(named) > 1 else "1 text is"
    return f"{count} {problem}: {', '.join(named[:KEYS_NAMED])}{more}"
