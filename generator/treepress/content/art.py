"""A game's figures by name, in colour and for the ink-saver files."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from msgspec import to_builtins

from treepress.content.files import read_bytes
from treepress.content.templates import BUILT_IN, Templates, editable_files
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Palette, names_by_colour
from treepress.drawing.scene import Symbol
from treepress.drawing.svg_art.reader import read_art
from treepress.drawing.svg_art.xml_tree import ArtError
from treepress.faults import Fault, Faults, suggestion

LARGEST_FILE = 2_000_000
INK_SAVER = "-ink-saver"
STAND_IN = Symbol("missing", Box(0, 0, 1, 1), [])  # so that layout goes on to the other faults


class Art:
    def __init__(self, templates: Templates, game: str, palette: Palette, faults: Faults) -> None:
        self._templates, self._game, self._palette, self._faults = templates, game, palette, faults
        self._swatches = names_by_colour(palette)
        self._asked_for: set[str] = set()
        self._read = cache(self._read_file)
        self.figure = cache(self._figure)
        self.at_scale = cache(self._at_scale)

    def unused(self) -> Iterator[Fault]:
        """Figures that a publisher added and that no page has asked for."""
        if (own := self._templates.own) is None:
            return
        ours = {
            Path(name).name for name in editable_files() if name.startswith((self._game, "art"))
        }
        for path in sorted(own.glob(f"{self._game}/art/*.svg")):
            if path.name not in ours and path.stem.removesuffix(INK_SAVER) not in self._asked_for:
                remedy = suggestion(path.name, ours, "Rename or remove it.")
                yield Fault(str(path), "", "this figure is not used", remedy)

    def _figure(self, name: str, saver: bool) -> Symbol:
        self._asked_for.add(name)
        if not saver:
            return self._in_force(name)
        if self._is_own(name) and not self._is_own(name + INK_SAVER):
            # The built-in line drawing would show the figure that the publisher has replaced.
            return restyle.for_colouring(self._in_force(name), self._palette)
        return self._in_force(name + INK_SAVER)

    def _at_scale(self, name: str, saver: bool, scale: float) -> Symbol:
        return restyle.for_scale(self.figure(name, saver), scale, saver)

    def _file(self, name: str) -> str:
        """The game's own figure, or else the one that all games share."""
        own, shared = f"{self._game}/art/{name}.svg", f"art/{name}.svg"
        return shared if self._templates.layers(shared) and not self._templates.layers(own) else own

    def _is_own(self, name: str) -> bool:
        """Whether the publisher has added the figure or redrawn it. Saving it again is neither."""
        file = self._file(name)
        layers = self._templates.layers(file)
        if len(layers) < 2:
            return bool(layers) and layers[0] != BUILT_IN / file
        ours, theirs = (to_builtins(self._read(path, file)) for path in layers)
        return bool(ours != theirs)

    def _in_force(self, name: str) -> Symbol:
        file = self._file(name)
        if layers := self._templates.layers(file):
            return self._read(layers[-1], file)
        self._faults.add(
            Fault(self._templates.shown(file), "", "this figure is missing", "Add it.")
        )
        return STAND_IN

    def _read_file(self, path: Path, file: str) -> Symbol:
        shown, figure, errors = self._templates.shown(file), STAND_IN, list[ArtError]()
        with self._faults.gathering():
            try:
                data = read_bytes(path, shown, LARGEST_FILE)
                figure, errors = read_art(path.stem, data, self._swatches)
            except ArtError as error:
                errors = [error]
        self._faults.add(*(Fault(shown, f"line {e.line}", e.problem, e.remedy) for e in errors))
        return figure
