"""A game's figures by name, in colour and for the ink-saver files."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path

from treepress.content.files import read_bytes
from treepress.content.templates import Templates, editable_files
from treepress.drawing import restyle
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Palette, names_by_colour
from treepress.drawing.scene import Symbol
from treepress.drawing.svg_art.reader import read_art
from treepress.drawing.svg_art.xml_tree import ArtError
from treepress.faults import Fault, Faults, suggestion

LARGEST_FILE = 2_000_000
INK_SAVER = "-ink-saver"


class Art:
    def __init__(self, templates: Templates, game: str, palette: Palette, faults: Faults) -> None:
        self._templates, self._game, self._palette, self._faults = templates, game, palette, faults
        self._swatches = names_by_colour(palette)
        self._asked_for: set[str] = set()
        self.figure = cache(self._figure)
        self.at_scale = cache(self._at_scale)

    def unused(self) -> Iterator[Fault]:
        """Figures that a publisher added and that no page has asked for."""
        built_in = {Path(name).name for name in editable_files()}
        for path in sorted(self._templates.folders[-1].glob(f"{self._game}/art/*.svg")):
            if (
                path.name not in built_in
                and path.stem.removesuffix(INK_SAVER) not in self._asked_for
            ):
                remedy = suggestion(path.name, built_in, "Rename or remove it.")
                yield Fault(str(path), "", "this figure is not used", remedy)

    def _figure(self, name: str, saver: bool) -> Symbol:
        self._asked_for.add(name)
        if not saver:
            return self._read(name)
        if self._is_own(name) and not self._is_own(name + INK_SAVER):
            # The built-in line drawing would show the figure that the publisher has replaced.
            return restyle.for_colouring(self.figure(name, False), self._palette)
        return self._read(name + INK_SAVER)

    def _at_scale(self, name: str, saver: bool, scale: float) -> Symbol:
        return restyle.for_scale(self.figure(name, saver), scale, saver)

    def _file(self, name: str) -> str:
        """The game's own figure, or else the one that all games share."""
        own, shared = f"{self._game}/art/{name}.svg", f"art/{name}.svg"
        return shared if self._templates.layers(shared) and not self._templates.layers(own) else own

    def _is_own(self, name: str) -> bool:
        return self._templates.is_changed(self._file(name))

    def _read(self, name: str) -> Symbol:
        file = self._file(name)
        shown, layers = self._templates.shown(file), self._templates.layers(file)
        figure, errors = Symbol(name, Box(0, 0, 1, 1), []), list[ArtError]()
        if not layers:
            self._faults.add(Fault(shown, "", "this figure is missing", "Add the file."))
            return figure
        with self._faults.gathering():
            try:
                data = read_bytes(layers[-1], shown, LARGEST_FILE)
                figure, errors = read_art(name, data, self._swatches)
            except ArtError as error:
                errors = [error]
        self._faults.add(*(Fault(shown, f"line {e.line}", e.problem, e.remedy) for e in errors))
        return figure
