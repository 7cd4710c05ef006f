"""A product's look as a value: colours by purpose, and figures by slot.

Purposes and slots have dotted names, such as "words.heading", so they never meet a publisher's own
swatches and figures. Scenes carry the purposes, and `Theme.palette` turns them into ink.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from treepress.content import swatches
from treepress.content.records import convert
from treepress.content.templates import Templates
from treepress.drawing import restyle
from treepress.drawing.palette import Palette
from treepress.drawing.scene import Line
from treepress.faults import Fault, Refusal, suggestion

Entry = TypeVar("Entry")
Grouped = dict[str, dict[str, Entry]]
Widths = Annotated[float, Meta(ge=0.01, le=10, description="a number from 0.01 to 10")]

FILE = "theme.toml"
ABSENT = "none"
SPARING_TYPE = 0.885  # in black ink, large type is most of what a page uses


class Pen(Struct, frozen=True):
    """A line in black ink, measured in its width in colour."""

    weight: Widths = 0.5  # black lines look heavier than coloured ones
    dash: list[Widths] = []


class InkSaver(Struct, frozen=True):
    colours: Grouped[str] = {}
    figures: Grouped[str | list[str]] = {}
    lines: Grouped[Pen] = {}


class ThemeFile(Struct, frozen=True):
    poses: list[list[str]]
    colours: Grouped[str]
    figures: Grouped[str | list[str]]
    ink_saver: InkSaver = msgspec.field(name="ink-saver")


@dataclass(frozen=True, eq=False)
class Theme:
    swatches: Palette
    colours: Mapping[str, str]  # each purpose's swatch
    slots: Mapping[str, str | list[str]]
    poses: Sequence[Sequence[str]]
    in_black: InkSaver  # what differs in the ink-saver files
    is_ink_saver: bool = False
    pens: Mapping[str, Pen] = field(default_factory=dict)

    @cached_property
    def ink_saver(self) -> "Theme":
        """This theme in black lines, to colour in."""
        return replace(
            self,
            colours={**self.colours, **_dotted(self.in_black.colours)},
            slots={**self.slots, **_dotted(self.in_black.figures)},
            pens=_dotted(self.in_black.lines),
            is_ink_saver=True,
        )

    @cached_property
    def palette(self) -> Palette:
        """The swatches, and after them each purpose that has one."""
        served = {name: self.swatches[s] for name, s in self.colours.items() if s != ABSENT}
        return {**self.swatches, **served}

    def has(self, purpose: str) -> bool:
        return self.colours.get(purpose) != ABSENT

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

    def sparing(self, size: float) -> float:
        """A large type size, which the ink-saver files set smaller, in whole half points."""
        return int(2 * size * SPARING_TYPE) / 2 if self.is_ink_saver else size


def load_theme(templates: Templates, palette: Palette) -> Theme:
    written = templates.load(FILE, ThemeFile)
    ours = convert(templates.built_in(FILE), ThemeFile, FILE)
    if mistakes := list(_mistakes(written, ours, palette)):
        raise Refusal(*(Fault(templates.shown(FILE), *mistake) for mistake in mistakes))
    colours, slots = _dotted(written.colours), _dotted(written.figures)
    return Theme(palette, colours, slots, written.poses, written.ink_saver)


def _dotted(groups: Grouped[Entry]) -> dict[str, Entry]:
    return {f"{group}.{name}": entry for group in groups for name, entry in groups[group].items()}


def _mistakes(
    theme: ThemeFile, ours: ThemeFile, palette: Palette
) -> Iterator[tuple[str, str, str]]:
    """Our own file says which purposes and slots there are, and which the pages can do without."""
    purposes, slots = set(_dotted(ours.colours)), set(_dotted(ours.figures))
    looks = (*_dotted(ours.colours).items(), *_dotted(ours.ink_saver.colours).items())
    optional = {purpose for purpose, swatch in looks if swatch == ABSENT}
    colours = {
        "colours": _dotted(theme.colours),
        "ink-saver.colours": _dotted(theme.ink_saver.colours),
    }
    for table, names, known in (
        *((table, set(names), purposes) for table, names in colours.items()),
        ("ink-saver.lines", set(_dotted(theme.ink_saver.lines)), purposes),
        ("figures", set(_dotted(theme.figures)), slots),
        ("ink-saver.figures", set(_dotted(theme.ink_saver.figures)), slots),
    ):
        for name in sorted(names - known):
            yield f"{table}.{name}", "there is no such key", suggestion(name, known)
    for table, served in colours.items():
        for purpose, swatch in served.items():
            key = f"{table}.{purpose}"
            if swatch != ABSENT and swatch not in palette:
                yield key, f'{swatches.FILE} has no swatch "{swatch}"', suggestion(swatch, palette)
            if swatch == ABSENT and purpose not in optional:
                yield key, "the pages cannot do without this colour", "Name a swatch."
