"""What a child would call a colour."""

from bisect import bisect
from colorsys import rgb_to_hsv

# Where each starts on the colour wheel, in degrees.
HUES = {0: "red", 15: "orange", 45: "yellow", 75: "green", 165: "teal", 195: "blue"}
HUES |= {245: "purple", 300: "pink", 345: "red"}
FAINTEST, DARKEST = 0.15, 0.25  # below these, a colour is only white, grey or black
PALEST_RED, LIGHTEST_BROWN = 0.5, 0.7


def hue_name(rgb: str) -> str | None:
    """Of a colour written "#RRGGBB"."""
    hue, saturation, value = rgb_to_hsv(*(part / 255 for part in bytes.fromhex(rgb[1:])))
    if saturation < FAINTEST or value < DARKEST:
        return None
    name = [*HUES.values()][bisect([*HUES], 360 * hue) - 1]
    if name == "red" and saturation < PALEST_RED:
        return "pink"
    return "brown" if name == "orange" and value < LIGHTEST_BROWN else name
