"""The built-in templates, with a publisher's own folder lying over them."""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, reduce
from importlib.resources import files
from pathlib import Path

from msgspec import Struct

from treepress.content.files import unreadable
from treepress.content.records import Record, convert
from treepress.content.toml import Table, merged, read_table
from treepress.faults import Fault, Refusal, suggestion

BUILT_IN = Path(str(files("treepress.templates")))
FORMAT = 2
FORMAT_FILE = "templates.toml"
LANGUAGE = r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*"
EDITABLE = ("*.toml", "text/*.toml", "*/game.toml", "*/text/*.toml", "art/*.svg", "*/art/*.svg")
ART = r"\.(?i:svg|png|jpe?g)"
MEANT_FOR_US = r"(?i)\.(toml|svgz?|png|jpe?g|gif|webp|tiff?|heic|bmp)(\.txt)?$|art/.*\.(pdf|eps)$"


class Format(Struct):
    format: int = 1


class Templates:
    """Files are named by their path inside the folder, such as "star-on-top/game.toml"."""

    def __init__(self, own: Path | None = None) -> None:
        self.own = own
        self.folders = [BUILT_IN] if own is None else [BUILT_IN, own]
        self._read = cache(lambda path: read_table(path, _shown(path)))
        self.shown = cache(self._name_in_force)
        self.format = FORMAT
        if own is not None:
            self._check_folder(own)

    def layers(self, name: str) -> list[Path]:
        """The file's versions, built-in first."""
        return [folder / name for folder in self.folders if os.path.lexists(folder / name)]

    def place_for(self, name: str) -> str:
        """Where the user's version of the file is, or would go."""
        return _shown(self.folders[-1] / name)

    def built_in(self, name: str) -> Table:
        return self._table_at(BUILT_IN / name)

    def own_table(self, name: str) -> Table:
        return self._table_at(self.own / name) if self.own else {}

    def table(self, name: str) -> Table:
        return reduce(merged, map(self._read, self.layers(name)), Table())

    def load(self, name: str, record: type[Record]) -> Record:
        return convert(self.table(name), record, self.shown(name))

    def named_file(self, name: str) -> Path | None:
        """Where a path that a publisher has written leads. None if that is outside their folder."""
        folder = self.folders[-1]
        path = folder / name.replace("\\", "/")
        if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            return None
        return path

    def languages(self, game: str) -> list[str]:
        stems = {
            path.stem for folder in self.folders for path in folder.glob(f"{game}/text/*.toml")
        }
        return sorted(stem for stem in stems if re.fullmatch(LANGUAGE, stem))

    def strays(self, logo: Path | None) -> Iterator[Fault]:
        """Files of the publisher's that look like templates but that nothing will read."""
        if self.own is None:
            return
        known = set(editable_files())
        games = "|".join(path.name for path in BUILT_IN.iterdir() if (path / "text").is_dir())
        added = re.compile(rf"(({games})/)?text/{LANGUAGE}\.toml|({games})/art/[^/]+{ART}")
        figures = {name.removesuffix(".svg") for name in known if name.endswith(".svg")}
        logos = [logo, logo.with_stem(f"{logo.stem}-ink-saver")] if logo else []
        for pattern in ("*", "*/*", "*/*/*"):
            for path in sorted(self.own.glob(pattern), key=str):
                name = "/".join(path.parts[-pattern.count("*") :])
                read = name in known or added.fullmatch(name) or path in logos
                read = read or re.sub(f"{ART}$", "", name).casefold() in figures - {name}
                if not read and re.search(MEANT_FOR_US, name) and not re.search(r"(^|/)\.", name):
                    otherwise = "Rename or remove it."
                    if pattern == "*" and re.search(f"{ART}$", name):
                        otherwise = (
                            "Move a figure into its game's art folder;"
                            f' for a logo, write logo = "{name}" in publisher.toml.'
                        )
                    remedy = suggestion(name, known, otherwise)
                    yield Fault(str(path), "", "this file is not used", remedy)

    def _name_in_force(self, name: str) -> str:
        """The file that is in force, as a message names it."""
        layers = self.layers(name)
        return _shown(layers[-1]) if layers else self.place_for(name)

    def _table_at(self, path: Path) -> Table:
        return self._read(path) if os.path.lexists(path) else {}

    def _check_folder(self, own: Path) -> None:
        # A locked folder would otherwise pass for an empty one.
        one_of_each = {name.rpartition("/")[0]: name for name in editable_files()}.values()
        for folder in sorted({own / part for name in one_of_each for part in Path(name).parents}):
            try:
                with suppress(FileNotFoundError, NotADirectoryError):
                    next(folder.iterdir(), None)
            except OSError as error:
                raise unreadable(str(folder), error) from error
        if not any(any(own.glob(pattern.removesuffix(".svg"))) for pattern in EDITABLE):
            remedy = "Name the folder that 'treepress templates' made."
            raise Refusal(Fault(str(own), "", "there are no templates here", remedy))
        stated = convert(self.own_table(FORMAT_FILE), Format, self.shown(FORMAT_FILE)).format
        self.format = stated
        if not 1 <= stated <= FORMAT:
            problem = f"the folder has format {stated}, and this release reads up to {FORMAT}"
            remedy = "Upgrade treepress." if stated > FORMAT else f"Write format = {FORMAT}."
            raise Refusal(Fault(self.shown(FORMAT_FILE), "format", problem, remedy))


@cache
def editable_files() -> Sequence[str]:
    paths = (path for pattern in EDITABLE for path in BUILT_IN.glob(pattern))
    return sorted(path.relative_to(BUILT_IN).as_posix() for path in paths)


def _shown(path: Path) -> str:
    if path.is_relative_to(BUILT_IN):
        return f"templates/{path.relative_to(BUILT_IN).as_posix()}"
    return str(path)
