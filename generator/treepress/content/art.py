"""A game's figures by name, in colour and for the ink-saver files."""

import math
import re
import warnings
from collections.abc import Callable, Iterator
from copy import copy
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Self

from treepress.content import art_checks
from treepress.content.files import read_bytes
from treepress.content.layer import BLANK, BUILT_IN, INK_SAVER, shown
from treepress.content.templates import Templates
from treepress.content.theme import Theme
from treepress.drawing import restyle
from treepress.drawing.extent import extent
from treepress.drawing.figures import Bitmap, Drawing, unswapped
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Inks, Swatch
from treepress.drawing.scene import Node, Symbol
from treepress.faults import Fault, Faults, Refusal, blaming

LARGEST_FILE = 64_000_000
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
        self._logo = logo
        self._unfinished: set[tuple[str, bool]] = set()
        self._largest: dict[Symbol, float] = {}  # the scale of each figure's largest place
        self.drawn_by_us: set[str] = set()
        self._drawn_by_them: dict[str, Symbol] = {}
        # Figures that print on white, or behind all else.
        self.grounds = {LOGO, *theme.figures("page.garland")}
        self._open, self._made = cache(self._open_file), cache(self._make)
        self._restyled: Callable[[Symbol, float, bool], Symbol] = cache(restyle.for_scale)
        self._ink = cache(lambda figure: extent([figure]))

    def reporting_to(self, faults: Faults) -> Self:
        """The same art, with all that has been read and drawn, for another run."""
        art = copy(self)
        art._faults = faults
        return art

    def figure(self, name: str, saver: bool) -> Symbol:
        """It is drawn once, and its faults are told to each run that asks for it."""
        figure, faults = self._made(name, saver)
        self._faults.add(*faults)
        return figure

    def read_ahead(self) -> None:
        """Decodes pictures side by side. A broken one fails again when a page asks for it."""
        if paths := self._templates.bitmaps(self._game):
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

    def is_as_we_drew_it(self, name: str) -> bool:
        """With the figures that are drawn into it."""
        ours = self._ours(name)
        drawing = self._open(ours) if ours else None
        inner = drawing.inner_figures if isinstance(drawing, Drawing) else ()
        return not any(map(self.is_own, [name, *inner]))

    def doubts(self) -> Iterator[Fault]:
        """Warnings about the figures that have been laid out."""
        if self._templates.own:
            with self._faults.gathering():
                yield from art_checks.blurred(self._largest)
            for name, figure in self._drawn_by_them.items():
                if name not in self.grounds:
                    yield from art_checks.boxed(figure, Inks(self.palette, "rgb"))

    def _make(self, name: str, saver: bool) -> tuple[Symbol, Faults]:
        self._unfinished.add((name, saver))
        figure, faults = STAND_IN, Faults()
        with faults.gathering():
            figure = self.reporting_to(faults)._drawn(name, saver)
        self._unfinished.remove((name, saver))
        return figure, faults

    def _drawn(self, name: str, saver: bool) -> Symbol:
        twin = self._theirs(name + INK_SAVER) if saver else None
        theirs = twin or self._theirs(name)
        path = theirs or self._ours(name + INK_SAVER * saver)
        if path is None:
            place = self._templates.place_for(f"{self._game}/art/{name}")
            remedy = f"Add it as {name}.svg, {name}.png or another kind of picture."
            raise Refusal(Fault(place, "", "this figure is missing", remedy))
        if not self._theirs(name):
            self.drawn_by_us.add(name)
        file = shown(path)
        label = re.sub(r"[^a-zA-Z0-9]+", "-", name + INK_SAVER * saver).strip("-")
        swap = partial(self._swap, saver) if self._templates.own else unswapped
        with blaming(file):
            source = self._open(path)
            # Our ink-saver twin would show the figure that the publisher has replaced.
            if saver and theirs and not twin:
                ours = self._ours(name)
                side = max(self._open(ours).box[2:]) if ours else 0
                sound = self.figure(name, False) is not STAND_IN
                nodes = source.in_lines(swap, side) if sound else []
                return Symbol(label, source.box, nodes, file)
            figure = Symbol(label, source.box, source.in_colour(swap), file)
        if theirs and path != BLANK:
            self._faults.warn(*art_checks.on_its_page(figure, self._ink(figure)))
            self._faults.warn(*self._left_behind(name, path))
        if theirs and not saver:
            self._drawn_by_them[name] = figure
        return figure

    def _swap(self, saver: bool, names: str, shapes: list[Node]) -> list[Node]:
        """A figure that is drawn into another gives way to the publisher's, in the same room."""
        for name in names.split():
            replaced = self._theirs(name) or (saver and self._theirs(name + INK_SAVER))
            if replaced and (name, saver) not in self._unfinished and (room := extent(shapes)):
                if (figure := self.figure(name, saver)) is STAND_IN:
                    break  # so that a proof's pages keep their look while the file is broken
                ink = self._ink(figure)
                return restyle.standing_in(figure, ink, room) if ink else []
        return shapes

    def _left_behind(self, name: str, path: Path) -> Iterator[Fault]:
        """Our drawings of a character that the publisher's own file does not oust."""
        for other in (other for poses in self._poses if name in poses for other in poses):
            if self._ours(other) and not self._theirs(other):
                problem = f'the same character has another pose, "{other}", and that is still ours'
                yield Fault(str(path), "", problem, f"Add {other}{path.suffix} beside it.")
        ours, theirs = self._ours(name), self._open(path)
        original = self._open(ours) if ours and isinstance(theirs, Drawing) else None
        if isinstance(original, Drawing) and isinstance(theirs, Drawing):
            for inner in sorted(original.inner_figures - theirs.inner_figures):
                if self._theirs(inner) and theirs.has_part(inner):
                    problem = f'our "{inner}" is drawn into it, and yours cannot take its place'
                    yield Fault(str(path), "", problem, f'Give that group data-figure="{inner}".')

    def _ours(self, name: str) -> Path | None:
        return next(iter(self._templates.figure(self._game, name).ours), None)

    def _theirs(self, name: str) -> Path | None:
        """The file with which the publisher has added or redrawn a figure."""
        if name.startswith(LOGO):
            return self._logo_file(name.removeprefix(LOGO))
        paths = self._templates.figure(self._game, name).theirs
        if len(paths) > 1:
            problem = f"{' and '.join(path.name for path in paths)} are files for one figure"
            self._faults.add(Fault(str(paths[0]), "", problem, "Keep one of them."))
        return paths[0] if paths else None

    def _logo_file(self, twin: str) -> Path | None:
        path = self._logo and self._logo.with_stem(self._logo.stem + twin)
        return path if path and (not twin or path.exists()) else None

    def _open_file(self, path: Path) -> Bitmap | Drawing:
        data = read_bytes(path, str(path), LARGEST_FILE)
        with blaming(str(path)):
            if path.suffix.lower() != ".svg":
                return Bitmap(data)
            if path.is_relative_to(BUILT_IN):
                return _our_drawing(data, str(path), *self.palette.items())
            drawing = Drawing(data, str(path), self.palette, self._templates.own)
            drawing.survey()
            return drawing


@lru_cache(maxsize=512)  # a proof opens the folder again for each save and each language
def _our_drawing(data: bytes, file: str, *swatches: tuple[str, Swatch]) -> Drawing:
    return Drawing(data, file, dict(swatches), None)
