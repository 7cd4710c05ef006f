"""Colours as the ink they put down."""

from functools import lru_cache
from typing import Any, NamedTuple

from treepress.faults import Fault
from treepress.preflight.reading import entry, items
from treepress.preflight.report import breach, unjudged

GREY, RGB, CMYK = "/DeviceGray", "/DeviceRGB", "/DeviceCMYK"
UNMEASURED = {
    "/Separation": "a spot colour",
    "/DeviceN": "a spot colour",
    "/Pattern": "a pattern",
    "/ICCBased": "a colour that has its own profile",
    "/Indexed": "indexed colour",
}

Inks = tuple[float, ...]  # cyan, magenta, yellow and black, in percent


class Colour(NamedTuple):
    space: str = GREY
    inks: Inks | None = (0, 0, 0, 100)  # None if the space does not tell us


@lru_cache
def colour_in(space: str, values: tuple[Any, ...]) -> Colour:
    """With no values, the black that a space starts with."""
    if space not in (GREY, CMYK):
        return Colour(space, None)
    if not values:
        return Colour(space)
    levels = [100 * min(max(value, 0), 1) for value in values]
    if len(levels) != (4 if space == CMYK else 1):
        raise ValueError(f"{len(levels)} values for a colour in {space}")
    return Colour(space, tuple(levels) if space == CMYK else (0, 0, 0, 100 - levels[0]))


def space_family(space: Any, resources: Any) -> str:
    """A colour space's kind, with every kind of RGB given as DeviceRGB."""
    if isinstance(space, str):
        space = entry(resources, "/ColorSpace", space, default=space)
    family, *details = items(space) or ["(none)"]
    if family == "/CalRGB" or (family == "/ICCBased" and entry(details[0], "/N") == 3):
        return RGB
    if family == "/Indexed" and space_family(details[0], None) == RGB:
        return RGB
    return str(family)


def rgb_in(what: str) -> Fault:
    return breach(f"{what} is RGB", "Convert it to CMYK.")


def unmeasured(space: str, what: str) -> Fault:
    """Why the ink of something in this space has no figure."""
    if space == RGB:
        return rgb_in(what)
    kind = UNMEASURED.get(space, f"the colour space {space}")
    return unjudged(f"the ink of {what} in {kind}", "Use plain CMYK, or ask the shop to check it.")
