"""A product's look as a value: colours by purpose, and figures by slot.

Purposes and slots have dotted names, such as "words.heading", so they never meet a publisher's own
swatches and figures. Scenes carry the purposes, and `Theme.palette` turns them into ink.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from treepress.content import swatches
from treepress.content.layer import INK_SAVER
from treepress.content.records import convert
from treepress.content.templates import Templates
from treepress.drawing import restyle
from treepress.drawing.fonts import Face
from treepress.drawing.palette import Inks, Palette
from treepress.drawing.scene import Line
from treepress.faults import Fault, Refusal, suggestion

Entry = TypeVar("Entry")
Grouped = dict[str, dict[str, Entry]]
Factor = Annotated[float, Meta(ge=0.01, le=10, description="a number from 0.01 to 10")]

FILE = "theme.toml"
ABSENT = "none"
SIZE_DECIMALS = 2


class Pen(Struct, frozen=True):
    """A line in black ink, measured in its width in colour."""

    weight: Factor = 0.5  # black lines look heavier than coloured ones
    dash: list[Factor] = []


class InkSaver(Struct, frozen=True):
    colours: Grouped[str] = {}
    figures: Grouped[str | list[str]] = {}
    lines: Grouped[Pen] = {}
    sizes: Grouped[Factor] = {}


class ThemeFile(Struct, frozen=True):
    poses: list[list[str]]
    colours: Grouped[str]
    figures: Grouped[str | list[str]]
    ink_saver: InkSaver = msgspec.field(name="ink-saver")


class Theme(Struct, frozen=True, eq=False, dict=True):
    swatches: Palette
    colours: Mapping[str, str]  # each purpose's swatch, or the purpose that it follows
    slots: Mapping[str, str | list[str]]
    poses: Sequence[Sequence[str]]
    in_black: InkSaver  # what differs in the ink-saver files
    is_ink_saver: bool = False
    emphasis: Face = "bold"  # of small, plentiful things, such as the numbers in a picture
    pens: Mapping[str, Pen] = {}
    sizes: Mapping[str, float] = {}

    @cached_property
    def ink_saver(self) -> "Theme":
        """This theme in black lines, to colour in."""
        return replace(
            self,
            colours={**self.colours, **_dotted(self.in_black.colours)},
            slots={**self.slots, **_dotted(self.in_black.figures)},
            pens=_dotted(self.in_black.lines),
            sizes=_dotted(self.in_black.sizes),
            is_ink_saver=True,
            emphasis="regular",
        )

    @cached_property
    def palette(self) -> Palette:
        """The swatches, and after them each purpose that has one."""
        served = {name: self.swatches[self.swatch(name)] for name in filter(self.has, self.colours)}
        return {**self.swatches, **served}

    @cached_property
    def inks(self) -> Inks:
        """As it prints at home and shows on a screen."""
        return Inks(self.palette, "grey" if self.is_ink_saver else "rgb")

    @property
    def suffix(self) -> str:
        """What sets its files' names apart."""
        return INK_SAVER * self.is_ink_saver

    def swatch(self, name: str) -> str:
        """The one that serves a purpose, which may follow another. A circle ends on a purpose."""
        followed = set()
        while name in self.colours and name not in followed:
            followed.add(name)
            name = self.colours[name]
        return name

    def has(self, purpose: str) -> bool:
        return self.swatch(purpose) != ABSENT

    def figures(self, slot: str) -> Sequence[str]:
        """What stands in a slot. Any other name is a figure's own."""
        held = self.slots.get(slot, slot)
        return [held] if isinstance(held, str) else held

    def line(self, purpose: str, width: float) -> Line:
        """In the ink-saver files it turns black and finer, even a white one."""
        if not self.is_ink_saver:
            return Line(purpose, width)
        pen = self.pens.get(purpose, Pen())
        dash = tuple(part * width for part in pen.dash)
        return Line("black", max(width * pen.weight, restyle.THINNEST_BLACK_LINE), dash)

    def lettering(self, purpose: str) -> str:
        """In the ink-saver files all words are black, even reversed ones."""
        return "text" if self.is_ink_saver else purpose

    def size(self, name: str, in_colour: float) -> float:
        """Of type or a solid mark, which the ink-saver files may draw smaller."""
        return round(in_colour * self.sizes.get(name, 1), SIZE_DECIMALS)


def load_theme(templates: Templates, palette: Palette) -> Theme:
    theme = _theme(templates.load(FILE, ThemeFile), palette)
    ours = _theme(convert(templates.built_in(FILE), ThemeFile, FILE), palette)
    if faults := [*_unknown_keys(theme, ours), *_unserved(theme, ours)]:
        raise Refusal(*(fault.in_file(templates.shown(FILE)) for fault in faults))
    return theme


def _theme(file: ThemeFile, palette: Palette) -> Theme:
    return Theme(palette, _dotted(file.colours), _dotted(file.figures), file.poses, file.ink_saver)


def _dotted(groups: Grouped[Entry]) -> dict[str, Entry]:
    return {f"{group}.{name}": entry for group in groups for name, entry in groups[group].items()}


def _unknown_keys(theme: Theme, ours: Theme) -> Iterator[Fault]:
    """Our own file says which purposes and slots there are."""
    for table, names, known in (
        ("colours", set(theme.colours), ours.colours),
        ("figures", set(theme.slots), ours.slots),
        ("ink-saver.colours", set(_dotted(theme.in_black.colours)), ours.colours),
        ("ink-saver.figures", set(_dotted(theme.in_black.figures)), ours.slots),
        ("ink-saver.lines", set(_dotted(theme.in_black.lines)), ours.colours),
        ("ink-saver.sizes", set(theme.ink_saver.sizes), ours.ink_saver.sizes),
    ):
        for name in sorted(names.difference(known)):
            yield Fault.at(f"{table}.{name}", "there is no such key", suggestion(name, known))


def _unserved(theme: Theme, ours: Theme) -> Iterator[Fault]:
    """The pages can do without a colour only where one of our own two looks does."""
    for table, look, written in (
        ("colours", theme, theme.colours),
        ("ink-saver.colours", theme.ink_saver, _dotted(theme.in_black.colours)),
    ):
        for purpose, name in written.items():
            key, swatch = f"{table}.{purpose}", look.swatch(purpose)
            if swatch in look.colours:
                yield Fault.at(key, "these colours follow each other in a circle", "Name a swatch.")
            elif swatch == name != ABSENT and swatch not in look.swatches:
                problem = f'{swatches.FILE} has no swatch "{swatch}"'
                yield Fault.at(key, problem, suggestion(swatch, look.swatches))
    for purpose in ours.colours:
        is_needed = ours.has(purpose) and ours.ink_saver.has(purpose)
        if is_needed and not (theme.has(purpose) and theme.ink_saver.has(purpose)):
            key = f"{'ink-saver.' * theme.has(purpose)}colours.{purpose}"
            yield Fault.at(key, "the pages cannot do without this colour", "Name a swatch.")
