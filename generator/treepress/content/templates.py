"""The built-in templates, in one of our themes or none, with a publisher's folder over them."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import cache, cached_property, reduce
from operator import or_
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from msgspec.structs import replace

from treepress.content import season
from treepress.content.layer import (
    BUILT_IN,
    ENGLISH,
    INK_SAVER,
    TEXT_FILE,
    Layer,
    figure_name,
    plain,
    read_layer,
    serves,
    shown,
)
from treepress.content.records import Record, convert
from treepress.content.themed import themed
from treepress.content.toml import Table, flat, merged
from treepress.content.translated import Translated, read_translated
from treepress.content.upgrade import changes
from treepress.content.upgrade.folder import upgrade
from treepress.content.upgrade.origins import FORMAT_FILE, stated_in
from treepress.drawing.figures import SUFFIXES as FIGURES
from treepress.faults import Fault, Refusal, suggestion

OURS = 0  # the lowest layer
FONTS = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")
PICTURES = "svgz?|png|jpe?g|jfif|jxl|gif|webp|tiff?|heic|avif|bmp"
MEANT_FOR_US = rf"(?i)\.(toml|{PICTURES})(\.txt)?$|art/.*\.(pdf|eps)$"


class Figure(NamedTuple):
    ours: list[Path]
    theirs: list[Path]  # more than one is a mistake


class Templates:
    """A stack of layers, ours lowest, in which each hides what it replaces.

    A theme of ours is a part of the lowest. The publisher's is on top, and holds only their edits:
    the upgrade has taken out the rest.
    """

    def __init__(self, own: Path | None = None, theme: str = "") -> None:
        self.own, self.christmas = own, read_layer(BUILT_IN)
        self.changes: Sequence[changes.Change] = ()  # how their folder differs from ours, and why
        self._used: set[tuple[str, str]] = set()  # each game's figures that were asked for
        self._named: set[Path] = set()
        self._table = cache(lambda layer, name: self.stack[layer].table(name))
        self.texts = cache(lambda layer, name: dict(flat(self._table(layer, name))))
        self.shown = cache(self._name_in_force)
        self.theme, self.stack = "", [self.christmas]
        self.translated: Translated = {}
        if own is not None:
            theirs = _their_layer(own, self.christmas)
            self.translated = read_translated(theirs)
            self.theme = stated_in(theirs).theme.lower()
            ours = themed(self.christmas, self.theme, shown(own / FORMAT_FILE))
            edits, self.changes = upgrade(theirs, ours)
            self.stack = [ours, edits]
        self.season = self.load(season.FILE, season.Season)
        self.season = replace(self.season, name=self.season.name or self.theme)
        self.is_borrowed = False  # whether a folder for Christmas lies over a theme
        if theme not in ("", self.season.name, self.theme):
            self._put_under(theme)

    def _put_under(self, theme: str) -> None:
        if self.season.name:
            problem = f"{self.own} is for the theme {self.season.name}, not {theme}"
            raise Refusal(Fault("--theme", "", problem, "Leave the option out."))
        self.theme, self.stack[OURS] = theme, themed(self.christmas, theme)
        self._table.cache_clear()
        self.texts.cache_clear()
        self.shown.cache_clear()
        self.season = self.load(season.FILE, season.Season)
        self.is_borrowed = self.own is not None

    @property
    def is_new_theme(self) -> bool:
        """Whether the publisher's folder has a name of its own."""
        return self.season.name not in ("", self.theme)

    def games(self, only: str | None, known: Collection[str]) -> list[str]:
        """The chosen game, or all. A theme is for one."""
        name, game = self.season.name, self.season.game
        if name and game not in known:
            problem = f'there is no game "{game}"'
            raise Refusal(Fault(self.shown(season.FILE), "game", problem, suggestion(game, known)))
        if name in known:
            problem = "its files would take the place of a game's"
            raise Refusal(Fault(self.shown(season.FILE), "name", problem, "Choose another name."))
        if name and only not in (None, game):
            problem = f"the theme {name} is for {game}, and does not cover {only}"
            raise Refusal(Fault("--game", "", problem, "Do without the theme for that game."))
        return [game] if name else [only] if only else list(known)

    def notes(self) -> list[str]:
        """Where the folder's pages are not simply what its files say."""
        return list(changes.notes(self.stack[-1].root, self.changes))

    def warnings(self) -> list[Fault]:
        """Edits that cannot show as they did."""
        return list(changes.warnings(self.stack[-1].root, self.changes))

    def layers(self, name: str) -> list[Path]:
        """The file's versions on disk, edited or not, built-in first."""
        paths = self.stack[OURS].files.get(name), self.own and self.own / name
        return [path for path in paths if path and os.path.lexists(path)]

    def place_for(self, name: str) -> str:
        """Where the user's version of the file is, or would go."""
        return shown(self.stack[-1].root / name)

    def tables(self, name: str) -> list[Table]:
        """What each layer says in a file."""
        return [self._table(layer, name) for layer in range(len(self.stack))]

    def built_in(self, name: str) -> Table:
        return self._table(OURS, name)

    def built_in_texts(self, *names: str) -> dict[str, object]:
        """By their dotted keys, each file's lying over those before."""
        return reduce(or_, (self.texts(OURS, name) for name in names), {})

    def table(self, name: str) -> Table:
        return reduce(merged, self.tables(name))

    def load(self, name: str, record: type[Record]) -> Record:
        return convert(self.table(name), record, self.shown(name))

    def languages(self, game: str) -> list[str]:
        """A regional language needs no file in a game that has its parent."""
        texts = [text for text in self._texts if text["game"] == f"{game}/"]
        if self.is_new_theme:  # those that it has words in
            edits = self.stack[-1]
            begun = [t for t in texts if edits.tables.get(t[0], t[0] in edits.files)]
            texts = begun or [text for text in texts if text["language"] == ENGLISH]
        elif self.is_borrowed:
            texts = [text for text in texts if text[0] in self.stack[OURS].files]
        written = {text["language"] for text in texts}
        codes = set(map(self.spelling, self._codes))
        return sorted(code for code in codes if any(serves(other, code) for other in written))

    def spelling(self, language: str) -> str:
        """As the highest layer that has the language spells it."""
        return {plain(code): code for code in self._codes}.get(plain(language), language)

    def lineage(self, language: str) -> list[str]:
        """The codes of the files that hold a language's words, its parent's first."""
        codes = (code for code in (*self._codes, language) if serves(code, language))
        return sorted(dict.fromkeys(codes), key=len)

    @property
    def has_own_art(self) -> bool:
        return any(map(figure_name, self.stack[-1].files))

    def figure(self, game: str, name: str) -> Figure:
        """The game's own files for it, or else those that all games share."""
        self._used.add((game, name := name.casefold()))
        shared = self._figures.get(f"art/{name}", Figure([], []))
        return self._figures.get(f"{game}/art/{name}", shared)

    def bitmaps(self, game: str) -> list[Path]:
        """The game's figures that are no drawings."""
        figures = (found for name, found in self._figures.items() if name.startswith(f"{game}/"))
        return [path for _, theirs in figures for path in theirs if path.suffix.lower() != ".svg"]

    def named_file(self, file: str, key: str, name: str) -> Path:
        """Where a path leads that a publisher has written under a key."""
        folder = self.stack[-1].root
        path = folder / name.replace("\\", "/")
        remedy = "Copy it into the templates folder, and write its path from there."
        if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            problem = f'"{name}" is outside the templates folder'
        elif not os.path.isfile(path):  # noqa: PTH113 - Path's raises on too long a name
            problem = f'the templates folder has no file "{name}"'
            remedy = suggestion(name, self.stack[-1].files, remedy)
        else:
            self._named |= {path.resolve(), path.with_stem(path.stem + INK_SAVER).resolve()}
            return path
        raise Refusal(Fault(self.shown(file), key, problem, remedy))

    def unused(self, drawn: Collection[str] = ()) -> Iterator[Fault]:
        """The publisher's files that look meant for us, and that nothing reads.

        Figures that they have added count only in the games whose every page has been `drawn`.
        """
        lower = {*self.christmas.editable, *self.stack[OURS].editable}
        for name, path in self.stack[-1].files.items() if self.own else ():
            found = None if name in lower else self._why_unused(name, lower, drawn)
            if found and path.resolve() not in self._named and not path.is_dir():
                yield Fault(str(path), "", f"this {found[0]} is not used", found[1], warning=True)

    def _why_unused(
        self, name: str, lower: Collection[str], drawn: Collection[str]
    ) -> tuple[str, str] | None:
        """What kind of file it is and what to do, unless it has a use."""
        file, remedy = PurePosixPath(name), "Rename or remove it."
        suffix, folder = file.suffix.lower(), name.rpartition("/")[0]
        beside = [PurePosixPath(other).stem for other in lower if other.startswith(f"{folder}/")]
        if suffix in FONTS:
            return "font", "Name it in fonts.toml, or remove it."
        if name.startswith("themes/"):  # a copy of all our templates has them
            remedy = f"To edit the theme, run: treepress templates DIR --theme {self.theme}"
            return ("theme", remedy) if name == f"themes/{self.theme}/{season.FILE}" else None
        if beside and TEXT_FILE.fullmatch(name):
            return None
        if beside and (figure := figure_name(name)):
            games = [game for game in drawn if folder in ("art", f"{game}/art")]
            asked = {(game, file.stem.casefold().removesuffix(INK_SAVER)) for game in games}
            if not games or asked & self._used or f"{figure}.svg" in lower:
                return None
            return "figure", suggestion(file.name, [stem + suffix for stem in beside], remedy)
        if folder.endswith("art") and file.stem.casefold() in beside:
            remedy, lower = f"Save it as one of {', '.join(FIGURES)}.", ()
        if suffix in FIGURES and not folder:
            remedy = "Move a figure into its game's art folder;"
            remedy += f' for a logo, write logo = "{name}" in publisher.toml.'
        return ("file", suggestion(name, lower, remedy)) if re.search(MEANT_FOR_US, name) else None

    @cached_property
    def _texts(self) -> list[re.Match[str]]:
        names = (name for layer in self.stack for name in layer.files)
        return list(filter(None, map(TEXT_FILE.fullmatch, names)))

    @cached_property
    def _codes(self) -> list[str]:
        return list(dict.fromkeys(text["language"] for text in self._texts))

    @cached_property
    def _figures(self) -> dict[str, Figure]:
        """By folder and name, whatever the letter case and the kind of file."""
        found: dict[str, Figure] = defaultdict(lambda: Figure([], []))
        for number, layer in enumerate(self.stack):
            for name in filter(figure_name, layer.files):
                found[figure_name(name)][number].append(layer.files[name])
        return found

    def _name_in_force(self, name: str) -> str:
        """The file that is in force, as a message names it."""
        layers = self.layers(name)
        return shown(layers[-1]) if layers else self.place_for(name)


def has_templates(folder: Layer) -> bool:
    return bool(folder.editable) or any(map(figure_name, folder.files))


def _their_layer(own: Path, ours: Layer) -> Layer:
    theirs = read_layer(own, vital=ours.editable)
    if not has_templates(theirs):
        remedy = "Name the folder that 'treepress templates' made."
        raise Refusal(Fault(str(own), "", "there are no templates here", remedy))
    return theirs
