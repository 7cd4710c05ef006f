"""SVG's lengths, colours, transforms and outlines. Each raises ValueError on nonsense."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache

from fontTools.misc.transform import Transform

from treepress.drawing import paths
from treepress.drawing.geometry import INCH, Box, Point
from treepress.drawing.scene import Matrix
from treepress.drawing.svg_art.path_data import LARGEST_NUMBER, NUMBER, read_path

PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "mm": 96 / INCH}
PIXELS_PER_UNIT["cm"] = 10 * PIXELS_PER_UNIT["mm"]
LONGEST_VALUE = 1000
URL = re.compile(r"""(?i)url\(\s*+["']?(#[^"')]*?)["']?\s*+\)\s*+(.*)""")
DEGREES_PER_UNIT = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
# CSS's transforms as the attribute writes them.
ONE_AXIS = {"translatex": "translate({} 0)", "translatey": "translate(0 {})"}
ONE_AXIS |= {"scalex": "scale({} 1)", "scaley": "scale(1 {})"}
ONE_AXIS |= {"skewx": "skewX({})", "skewy": "skewY({})", "rotate": "rotate({})"}
RADII = (("rx", "ry"), ("ry", "rx"))  # each stands in for the other


@lru_cache(4096)
def length(text: str) -> float:
    match = re.fullmatch(rf"\s*({NUMBER})([a-z]*)\s*", text)
    if not match or match[2] not in PIXELS_PER_UNIT:
        raise ValueError(f'"{text[:40]}" is not a length')
    return _in_range(float(match[1])) * PIXELS_PER_UNIT[match[2]]


def numbers(text: str) -> list[float]:
    return [_in_range(float(number)) for number in re.findall(NUMBER, text)]


@lru_cache(256)
def colour(text: str) -> str:
    """As "#RRGGBB" or, if it is not opaque, "#RRGGBBAA"."""
    text = re.split("icc-color|device-cmyk", text)[0].strip()  # Inkscape adds its inks
    if re.fullmatch(r"#[0-9A-Fa-f]{6}", text):
        return text.upper()
    from coloraide import Color  # our own art has no other spelling

    return Color(text).convert("srgb").to_string(hex=True, upper=True, fit="clip")


def opacity(text: str) -> str:
    share = length(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    return str(min(max(share, 0), 1))


def as_attribute(css: str) -> str:
    """A CSS transform, whose numbers must have their units."""
    steps = []
    for step in filter(str.strip, css.lower().removeprefix("none").split(")")):
        name, _, arguments = step.strip().partition("(")
        units: Mapping[str, float] = {"": 1}
        if name.startswith(("rotate", "skew")):
            units = DEGREES_PER_UNIT
        elif name.startswith("translate"):
            units = {"px": 1}
        amounts = []
        for argument in arguments.split(","):
            match = re.fullmatch(rf"\s*({NUMBER})([a-z]*)\s*", argument)
            if not match or (match[2] not in units and float(match[1])):
                raise ValueError(argument)
            amounts.append(float(match[1]) * units.get(match[2], 0))
        if name in ONE_AXIS and len(amounts) > 1:
            raise ValueError(step)
        steps.append(ONE_AXIS.get(name, name + "({})").format(" ".join(map(str, amounts))))
    return " ".join(steps)


@lru_cache(4096)
def transform(text: str) -> Matrix:
    if len(text) > LONGEST_VALUE:
        raise ValueError("a transform that no editor would write")
    result = Transform()
    for step in filter(str.strip, text.split(")")):
        name, _, arguments = step.strip(" \t\n,").partition("(")
        match name.strip(), numbers(arguments):
            case "matrix", [*matrix] if len(matrix) == 6:
                result = result.transform(matrix)
            case "translate", [x, *y]:
                result = result.translate(x, y[0] if y else 0)
            case "scale", [x, *y]:
                result = result.scale(x, y[0] if y else x)
            case "rotate", [degrees]:
                result = result.rotate(math.radians(degrees))
            case "rotate", [degrees, x, y]:
                result = result.translate(x, y).rotate(math.radians(degrees)).translate(-x, -y)
            case "skewX", [degrees]:
                result = result.skew(math.radians(degrees), 0)
            case "skewY", [degrees]:
                result = result.skew(0, math.radians(degrees))
            case _:
                raise ValueError(f'"{text[:40]}" is not a transform')
    a, b, c, d, e, f = map(_in_range, result)
    return a, b, c, d, e, f


def outline(tag: str, settings: Mapping[str, str], view: Box) -> paths.Path:
    """Each starts where SVG says, which is where its dashes start."""

    def read(*names: str) -> list[float]:
        return [_measure(name, settings.get(name, "0"), view) for name in names]

    def radii() -> list[float]:
        return read(*(name if name in settings else other for name, other in RADII))

    match tag:
        case "path":
            return read_path(settings.get("d", ""))
        case "circle" | "ellipse":
            across, down = read("r", "r") if tag == "circle" else radii()
            turned = Box.around(Point(*read("cx", "cy")), -2 * across, -2 * down)
            return paths.ellipse(turned) if min(across, down) > 0 else ()
        case "rect":
            box = Box(*read("x", "y", "width", "height"))
            return _rect(box, *radii()) if min(box.width, box.height) > 0 else ()
        case "line":
            x1, y1, x2, y2 = read("x1", "y1", "x2", "y2")
            return paths.polyline((x1, y1), (x2, y2))
        case _:
            points = settings.get("points", "").strip()
            return read_path(f"M{points}{'Z' * (tag == 'polygon')}") if points else ()


def _measure(name: str, text: str, view: Box) -> float:
    if not text.endswith("%") or name == "r":
        return length(text)
    return length(text[:-1]) / 100 * (view.width if "x" in name or name == "width" else view.height)


def _rect(box: Box, across: float, down: float) -> paths.Path:
    across, down = min(across, box.width / 2), min(down, box.height / 2)
    if min(across, down) <= 0:
        return paths.rect(box)
    arc, flat = f"A{across} {down} 0 0 1", box.inset(across, down)
    return read_path(
        f"M{flat.x} {box.y} H{flat.right} {arc} {box.right} {flat.y} V{flat.bottom}"
        f" {arc} {flat.right} {box.bottom} H{flat.x} {arc} {box.x} {flat.bottom} V{flat.y}"
        f" {arc} {flat.x} {box.y} Z"
    )


def _in_range(number: float) -> float:
    if not abs(number) <= LARGEST_NUMBER:
        raise ValueError(f"it has a number beyond {LARGEST_NUMBER:,.0f}")
    return number
