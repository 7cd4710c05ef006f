"""One folder of templates. Files are named by their path in it, as in "star-on-top/game.toml"."""

import os
import re
from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from importlib.resources import files
from pathlib import Path

from msgspec import Struct

from treepress.content.files import unreadable
from treepress.content.toml import Table, read_table
from treepress.drawing.figures import SUFFIXES

BUILT_IN = Path(str(files("treepress.templates")))
BLANK = Path(__file__).with_name("blank.svg")  # stands for a figure that is left out
DEEPEST = 3
INK_SAVER = "-ink-saver"  # ends the name of a figure's twin
ENGLISH = "en"
OF_A_FIGURE = "describe.figures."  # with a figure's name, the key of what it shows
LANGUAGE = r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
TEXT_FILE = re.compile(rf"(?P<game>[^/]+/|)text/(?P<language>{LANGUAGE})\.toml")
EDITABLE = re.compile(r"([^/]+/)?(text/[^/]+\.toml|art/[^/]+\.svg)|[^/]+(/game|/books)?\.toml")
BRACED = re.compile(r"\{[^{}]*\}")  # a placeholder
A_SENTENCE = re.compile(r"(?:\b[A-Za-z]{2,}\W+){2}[A-Za-z]{2}")
_path = lru_cache(2048)(Path.joinpath)  # dearer than the walk, which a proof makes after each save


class Layer(Struct, frozen=True):
    root: Path
    files: Mapping[str, Path]
    tables: Mapping[str, Table] = {}  # in place of what their files say

    @property
    def editable(self) -> list[str]:
        return list(filter(EDITABLE.fullmatch, self.files))

    def table(self, name: str) -> Table:
        """Empty if there is no such file."""
        if name in self.tables or name not in self.files:
            return self.tables.get(name, {})
        return read_table(self.files[name], shown(self.files[name]))


def read_layer(root: Path, vital: Collection[str] = ()) -> Layer:
    """A locked folder on the way to a `vital` name is refused, or it would pass for empty."""

    def walk(prefix: str) -> Iterator[str]:
        try:
            with suppress(FileNotFoundError, NotADirectoryError):
                entries = sorted(os.scandir(root / prefix), key=lambda entry: entry.name)
                for entry in (entry for entry in entries if not entry.name.startswith(".")):
                    yield prefix + entry.name
                    if prefix.count("/") + 1 < DEEPEST and os.path.isdir(entry):  # noqa: PTH112
                        yield from walk(f"{prefix}{entry.name}/")
        except OSError as error:
            if any(name.startswith(prefix) for name in vital):
                raise unreadable(str(root / prefix), error) from error

    return Layer(root, {name: _path(root, name) for name in walk("")})


def figure_name(name: str) -> str:
    """As in "star-on-top/art/owl", whatever the letter case and the kind of file; else empty."""
    folder, _, file = name.rpartition("/")
    stem, dot, suffix = file.casefold().rpartition(".")
    is_figure = folder.rpartition("/")[2] == "art" and dot + suffix in SUFFIXES
    return f"{folder}/{stem}" if is_figure else ""


def parent(language: str) -> str:
    """As "pt" is of "pt-BR", and of itself."""
    return re.split("[-_]", language)[0]


def plain(language: str) -> str:
    """The same for every spelling of a code, such as "pt_BR" and "pt-br"."""
    return language.lower().replace("_", "-")


def serves(code: str, language: str) -> bool:
    """Whether texts in `code` are that language's too, as those in "pt" are "pt-BR"'s."""
    return f"{plain(language)}-".startswith(f"{plain(code)}-")


def is_sentence(text: str) -> bool:
    """Shorter texts may be alike in any two languages."""
    return bool(A_SENTENCE.search(BRACED.sub("", text)))


def shown(path: Path) -> str:
    """As a message names it."""
    if path.is_relative_to(BUILT_IN):
        return f"templates/{path.relative_to(BUILT_IN).as_posix()}"
    return str(path)
