"""A game's figures by name, in colour and for the ink-saver files."""

import math
import re
import warnings
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from msgspec import to_builtins

from treepress.content import art_checks
from treepress.content.figure_files import LARGEST_FILE, FigureFiles
from treepress.content.files import read_bytes
from treepress.content.templates import BUILT_IN, Templates
from treepress.content.theme import Theme
from treepress.drawing import restyle
from treepress.drawing.extent import extent
from treepress.drawing.figures import Bitmap, Drawing, unswapped
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Node, Symbol
from treepress.faults import Fault, Faults, Refusal, blaming, suggestion

INK_SAVER = "-ink-saver"
LOGO = "*logo"  # the name of the publisher's logo, which no figure's file can have
STAND_IN = Symbol("missing", Box(0, 0, 1, 1), [])  # so that layout goes on to the other faults
SCALE_STEPS = 4  # per halving: figures of nearly one size share one stored drawing
READERS = 2  # each holds a whole picture in memory


class Art:
    def __init__(
        self,
        templates: Templates,
        game: str,
        theme: Theme,
        faults: Faults,
        logo: Path | None = None,
    ) -> None:
        self._templates, self._game, self._faults = templates, game, faults
        self.palette, self._poses = theme.swatches, theme.poses
        self._files, self._logo = FigureFiles(templates, game), logo
        self._asked_for: set[str] = set()
        self._unfinished: set[tuple[str, bool]] = set()
        self._largest: dict[Symbol, float] = {}  # the scale of each figure's largest place
        self._drawn_by_them: dict[str, Symbol] = {}
        # Figures that print on white, or behind all else.
        self.grounds = {LOGO, *theme.figures("page.garland")}
        self._open, self._theirs = cache(self._open_file), cache(self._their_file)
        self._restyled: Callable[[Symbol, float, bool], Symbol] = cache(restyle.for_scale)
        self._ink = cache(lambda figure: extent([figure]))
        self.figure = cache(self._figure)

    def read_ahead(self) -> None:
        """Decodes pictures side by side. A broken one fails again when a page asks for it."""
        if paths := self._files.bitmaps():
            from concurrent.futures import ThreadPoolExecutor

            # Each reader silences Pillow and then restores what it found, so let it find silence.
            with warnings.catch_warnings(action="ignore"), ThreadPoolExecutor(READERS) as pool:
                pool.map(self._open, paths)

    def at_scale(self, name: str, saver: bool, scale: float) -> Symbol:
        """The figure with its lines fit to print at this scale."""
        figure = self.figure(name, saver)
        self._largest[figure] = max(scale, self._largest.get(figure, 0))
        if saver and self._theirs(name):  # a traced figure's pen has one width, so take no step
            return self._restyled(figure, float(f"{scale:.2g}"), saver)
        step = 2 ** (math.floor(math.log2(scale) * SCALE_STEPS + 1e-6) / SCALE_STEPS)
        return self._restyled(figure, step, saver)

    def is_own(self, name: str) -> bool:
        """Whether the publisher has added the figure or redrawn it."""
        return self._theirs(name) is not None

    def doubts(self) -> Iterator[Fault]:
        """Warnings about the figures that have been laid out."""
        if self._templates.own:
            with self._faults.gathering():
                yield from art_checks.blurred(self._largest)
            for name, figure in self._drawn_by_them.items():
                if name not in self.grounds:
                    yield from art_checks.boxed(figure, Inks(self.palette, "rgb"))

    def unused(self) -> Iterator[Fault]:
        """Figures that a publisher added and that no page has asked for."""
        for name, paths in self._files.added().items():
            for path in paths if name.removesuffix(INK_SAVER) not in self._asked_for else ():
                ours = [known + path.suffix.lower() for known in self._files.names()]
                remedy = suggestion(path.name, ours, "Rename or remove it.")
                if path != self._logo:
                    yield Fault(str(path), "", "this figure is not used", remedy)

    def _figure(self, name: str, saver: bool) -> Symbol:
        self._asked_for.add(name.casefold())
        self._unfinished.add((name, saver))
        figure = STAND_IN
        with self._faults.gathering():
            figure = self._drawn(name, saver)
        self._unfinished.remove((name, saver))
        return figure

    def _drawn(self, name: str, saver: bool) -> Symbol:
        twin = self._theirs(name + INK_SAVER) if saver else None
        theirs = twin or self._theirs(name)
        path = theirs or self._files.ours(name + INK_SAVER * saver)
        if path is None:
            place = self._templates.place_for(f"{self._game}/art/{name}.svg")
            raise Refusal(Fault(place, "", "this figure is missing", "Add it."))
        shown = str(path) if theirs else f"templates/{path.relative_to(BUILT_IN).as_posix()}"
        label = re.sub(r"[^a-zA-Z0-9]+", "-", name + INK_SAVER * saver).strip("-")
        swap = partial(self._swap, saver) if self._templates.own else unswapped
        with blaming(shown):
            source = self._open(path)
            # Our ink-saver twin would show the figure that the publisher has replaced.
            if saver and theirs and not twin:
                ours = self._files.ours(name)
                side = max(self._open(ours).box[2:]) if ours else 0
                sound = self.figure(name, False) is not STAND_IN
                nodes = source.in_lines(swap, side) if sound else []
                return Symbol(label, source.box, nodes, shown)
            figure = Symbol(label, source.box, source.in_colour(swap), shown)
        if theirs and self._templates.format == 1 and art_checks.is_emptied(figure):
            problem = "this figure is empty, so its place stays blank"
            self._faults.warn(Fault(shown, "", problem, "Delete the file to get ours."))
        elif theirs:
            self._faults.warn(
                *art_checks.on_its_page(figure, self._ink(figure)), *self._left_behind(name, path)
            )
        if theirs and not saver:
            self._drawn_by_them[name] = figure
        return figure

    def _swap(self, saver: bool, names: str, shapes: list[Node]) -> list[Node]:
        """A figure that is drawn into another gives way to the publisher's, in the same room."""
        for name in names.split():
            replaced = self._theirs(name) or (saver and self._theirs(name + INK_SAVER))
            if replaced and (name, saver) not in self._unfinished and (room := extent(shapes)):
                ink = self._ink(self.figure(name, saver))
                return restyle.standing_in(self.figure(name, saver), ink, room) if ink else []
        return shapes

    def _left_behind(self, name: str, path: Path) -> Iterator[Fault]:
        """Our drawings of a character that the publisher's own file does not oust."""
        for other in (other for poses in self._poses if name in poses for other in poses):
            if self._files.ours(other) and not self._theirs(other):
                problem = f'the same character has another pose, "{other}", and that is still ours'
                yield Fault(str(path), "", problem, f"Add {other}{path.suffix} beside it.")
        ours, theirs = self._files.ours(name), self._open(path)
        original = self._open(ours) if ours and isinstance(theirs, Drawing) else None
        if isinstance(original, Drawing) and isinstance(theirs, Drawing):
            for inner in sorted(original.inner_figures - theirs.inner_figures):
                if self._theirs(inner) and theirs.has_part(inner):
                    problem = f'our "{inner}" is drawn into it, and yours cannot take its place'
                    yield Fault(str(path), "", problem, f'Give that group data-figure="{inner}".')

    def _their_file(self, name: str) -> Path | None:
        """The file with which the publisher has added or redrawn a figure."""
        if name.startswith(LOGO):
            return self._logo_file(name.removeprefix(LOGO))
        paths = []
        with self._faults.gathering():
            paths = [path for path in self._files.theirs(name) if not self._draws_ours(name, path)]
        if len(paths) > 1:
            problem = f"{' and '.join(path.name for path in paths)} are files for one figure"
            self._faults.add(Fault(str(paths[0]), "", problem, "Keep one of them."))
        return paths[0] if paths else None

    def _logo_file(self, twin: str) -> Path | None:
        path = self._logo and self._logo.with_stem(self._logo.stem + twin)
        return path if path and (not twin or path.exists()) else None

    def _draws_ours(self, name: str, path: Path) -> bool:
        """Saving a figure again is not redrawing it."""
        if not (ours := self._files.ours(name)) or path.suffix.lower() != ".svg":
            return False
        one, other = self._open(path), self._open(ours)
        if not isinstance(one, Drawing) or not isinstance(other, Drawing) or one.box != other.box:
            return False
        return bool(to_builtins(one.shapes()) == to_builtins(other.shapes()))

    def _open_file(self, path: Path) -> Bitmap | Drawing:
        data = read_bytes(path, str(path), LARGEST_FILE)
        with blaming(str(path)):
            if path.suffix.lower() != ".svg":
                return Bitmap(data)
            drawing = Drawing(data, str(path), self.palette, self._templates.own)
            if not path.is_relative_to(BUILT_IN):
                drawing.survey()
            return drawing
