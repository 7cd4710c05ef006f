"""How far two colours are apart in lightness, by the measure of the web's accessibility rules."""

from functools import lru_cache

from treepress.drawing.palette import Colour, grey_of

UNREADABLE, DOUBTFUL = 2, 3  # ratios under these are a fault, and a warning
LUMINANCE = (0.2126, 0.7152, 0.0722)


@lru_cache(maxsize=4096)
def contrast(one: Colour, other: Colour) -> float:
    """In colour or in grey, whichever is worse."""
    return min(in_colour(one, other), in_colour(_grey(one), _grey(other)))


def in_colour(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _grey(colour: Colour) -> Colour:
    level = round(grey_of(*colour))
    return level, level, level


def _luminance(colour: Colour) -> float:
    levels = (part / 255 for part in colour)
    linear = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in levels)
    return sum(share * level for share, level in zip(LUMINANCE, linear, strict=True))
