"""Swatches as CSS colours."""

from treepress.drawing.palette import Inks

Colour = tuple[float, ...]

CONTRAST = 4.6  # WCAG asks 4.5 of text, and rounding to bytes may lose a little
STEPS = 50
BLACK, WHITE = (0.0, 0.0, 0.0), (1.0, 1.0, 1.0)


def css(colour: Colour) -> str:
    return "#" + bytes(round(part * 255) for part in colour).hex()


def legible(inks: Inks, swatch: str, ground: str) -> str:
    """The swatch, made just dark or light enough to be read on the ground."""
    colour, behind = inks.fill(swatch), inks.fill(ground)
    safest = max(BLACK, WHITE, key=lambda extreme: _contrast(extreme, behind))
    mixes = (
        tuple(own + (safe - own) * step / STEPS for own, safe in zip(colour, safest, strict=True))
        for step in range(STEPS)
    )
    return css(next((mix for mix in mixes if _contrast(mix, behind) >= CONTRAST), safest))


def _contrast(one: Colour, other: Colour) -> float:
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    """As WCAG defines it."""
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
