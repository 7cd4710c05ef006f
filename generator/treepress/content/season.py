"""season.toml: a theme's name, and what marks a text or a figure as another season's."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase
from typing import Annotated

from msgspec import Meta, Struct

from treepress.content.layer import BRACED, ENGLISH, parent

FILE = "season.toml"
FILE_NAME = r"[a-z0-9][a-z0-9-]{0,29}"
NAMING = 'up to 30 small letters, digits and hyphens, as in "pumpkin-patch"'


class Marks(Struct, frozen=True):
    neutral: list[str] = []  # figures
    words: dict[str, str] = {}  # by language
    without: list[str] = []  # tables of texts that a theme of ours drops


class Keeps(Struct, frozen=True):
    words: list[str] = []
    texts: list[str] = []
    figures: list[str] = []


class Season(Struct, frozen=True):
    name: Annotated[str, Meta(pattern=rf"^({FILE_NAME})?\Z", description=NAMING)]  # empty for ours
    game: str
    keeps: Keeps
    files: dict[str, Annotated[str, Meta(pattern=rf"^{FILE_NAME}\Z", description=NAMING)]]
    seasons: dict[str, Marks]

    def file_name(self, name: str) -> str:
        parts = "|".join(map(re.escape, self.files))
        return re.sub(rf"\b({parts})\b", lambda part: self.files[part[0]], name)

    def strays(self, text: str, language: str = ENGLISH) -> list[str]:
        """A text's words that belong to another season, and that the theme does not keep."""
        others = (marks for name, marks in self.seasons.items() if self.name not in (name, ""))
        listed = " ".join(marks.words.get(parent(language), "") for marks in others)
        pattern = re.compile("|".join(map(_pattern, listed.casefold().split())))
        words = re.findall(r"[^\W_]+", BRACED.sub("", text).casefold())
        return [w for w in words if pattern.fullmatch(w) and not _is_any(w, self.keeps.words)]

    def keeps_text(self, key: str) -> bool:
        return _is_any(key, self.keeps.texts)

    def keeps_figure(self, name: str) -> bool:
        neutral = (figure for marks in self.seasons.values() for figure in marks.neutral)
        return _is_any(name, [*neutral, *self.keeps.figures])


def _pattern(word: str) -> str:
    return ".*".join(map(re.escape, word.split("*")))


def _is_any(name: str, patterns: Iterable[str]) -> bool:
    return any(fnmatchcase(name, pattern.casefold()) for pattern in patterns)
