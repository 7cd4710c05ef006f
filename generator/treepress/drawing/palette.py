"""Swatches, and the three ways of printing them."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Literal

from msgspec import Meta, Struct

from treepress.drawing.separation import Separation

Colour = tuple[int, int, int]
Space = Literal["rgb", "cmyk", "grey"]
Hex = Annotated[str, Meta(pattern=r"^#[0-9A-Fa-f]{6}\Z", description='a colour such as "#D2352F"')]
Percent = Annotated[float, Meta(ge=0, le=100)]


GREYS = {"white": 1.0, "pale": 0.7, "black": 0.0}


class Swatch(Struct, frozen=True):
    rgb: Hex
    cmyk: tuple[Percent, Percent, Percent, Percent]
    ink_saver: Literal["white", "pale", "black"] = "white"
    drawn_as: Hex | None = None


Palette = Mapping[str, Swatch]  # a theme adds its purposes, each as a later name for a swatch


class Inks(Struct, frozen=True, eq=False, weakref=True):
    """Turns swatch names and "#RRGGBB" into the components, from 0 to 1, of one colour space."""

    palette: Palette
    space: Space
    separation: Separation | None = None  # a press's way with colours that have no swatch

    def fill(self, name: str) -> tuple[float, ...]:
        if (swatch := self.palette.get(name)) is None:
            return self._own_colour(name)
        if self.space == "grey":
            return (GREYS[swatch.ink_saver],)
        if self.space == "cmyk":
            return tuple(percent / 100 for percent in swatch.cmyk)
        return tuple(byte / 255 for byte in bytes.fromhex(swatch.rgb[1:]))

    def line(self, name: str) -> tuple[float, ...]:
        """In black ink every coloured line is black, or pale outlines would vanish."""
        is_white = self.palette.get(name) is self.palette["white"]
        keeps_tone = is_white or name[0] == "#" or self.fill(name) == (GREYS["pale"],)
        return self.fill(name) if keeps_tone or self.space != "grey" else (GREYS["black"],)

    def swatch_name(self, name: str) -> str:
        """Of the swatch that serves a purpose."""
        swatch = self.palette.get(name)
        return next((first for first, other in self.palette.items() if other is swatch), name)

    def _own_colour(self, colour: str) -> tuple[float, ...]:
        red, green, blue = (byte / 255 for byte in bytes.fromhex(colour[1:]))
        if self.space == "grey":
            return (grey_of(red, green, blue),)
        if self.space == "rgb":
            return red, green, blue
        assert self.separation, "a colour with no swatch needs a press"
        return self.separation.recipe(colour)


def as_bytes(fill: Iterable[float]) -> Colour:
    """From red, green and blue, or from one grey, each between 0 and 1."""
    red, green, blue, *_ = [round(255 * part) for part in fill] * 3
    return red, green, blue


def as_hex(fill: Iterable[float]) -> str:
    return "#" + bytes(as_bytes(fill)).hex().upper()


def grey_of(red: float, green: float, blue: float) -> float:
    """As a black-only printer mixes them."""
    return 0.299 * red + 0.587 * green + 0.114 * blue


def names_by_colour(palette: Palette) -> dict[str, str]:
    """The swatch that a colour in SVG art stands for."""
    printed = {swatch.rgb.upper(): name for name, swatch in palette.items()}
    drawn = {swatch.drawn_as.upper(): name for name, swatch in palette.items() if swatch.drawn_as}
    return printed | drawn
