"""SVG's notations for lengths, transforms and outlines. Each raises ValueError on nonsense."""

import math
import re
from collections.abc import Mapping
from functools import cache

from fontTools.misc.transform import Transform
from fontTools.svgLib.path import parse_path

from treepress.drawing import paths
from treepress.drawing.geometry import INCH, Box, Point
from treepress.drawing.scene import Matrix

NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
LARGEST_NUMBER = 1e6
PIXELS_PER_UNIT = {"": 1, "px": 1, "pt": 4 / 3, "pc": 16, "in": 96, "mm": 96 / INCH}
PIXELS_PER_UNIT["cm"] = 10 * PIXELS_PER_UNIT["mm"]


@cache
def length(text: str) -> float:
    match = re.fullmatch(rf"\s*({NUMBER})([a-z]*)\s*", text)
    if not match or match[2] not in PIXELS_PER_UNIT:
        raise ValueError(f'"{text[:40]}" is not a length')
    return _in_range(float(match[1])) * PIXELS_PER_UNIT[match[2]]


def numbers(text: str) -> list[float]:
    return [_in_range(float(number)) for number in re.findall(NUMBER, text)]


@cache
def transform(text: str) -> Matrix:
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


def outline(tag: str, attributes: Mapping[str, str]) -> paths.Path:
    def read(*names: str) -> list[float]:
        return [length(attributes.get(name, "0")) for name in names]

    match tag:
        case "path":
            return _path_data(attributes.get("d", ""))
        case "circle":
            x, y, radius = read("cx", "cy", "r")
            return paths.circle(Point(x, y), radius)
        case "ellipse":
            x, y, across, down = read("cx", "cy", "rx", "ry")
            return paths.ellipse(Box.around(Point(x, y), 2 * across, 2 * down))
        case "rect":
            return _rect(Box(*read("x", "y", "width", "height")), *read("rx", "ry"))
        case "line":
            x1, y1, x2, y2 = read("x1", "y1", "x2", "y2")
            return paths.polyline((x1, y1), (x2, y2))
        case _:
            points = attributes.get("points", "").strip()
            return _path_data(f"M{points}{'Z' * (tag == 'polygon')}") if points else ()


def _rect(box: Box, across: float, down: float) -> paths.Path:
    across, down = min(across or down, box.width / 2), min(down or across, box.height / 2)
    if across == down:
        return paths.rect(box, across)
    arc, flat = f"A{across} {down} 0 0 1", box.inset(across, down)
    return _path_data(
        f"M{flat.x} {box.y} H{flat.right} {arc} {box.right} {flat.y} V{flat.bottom}"
        f" {arc} {flat.right} {box.bottom} H{flat.x} {arc} {box.x} {flat.bottom} V{flat.y}"
        f" {arc} {flat.x} {box.y} Z"
    )


@cache
def _path_data(data: str) -> paths.Path:
    pen = paths.Pen()
    try:
        parse_path(data, pen)
    except (ArithmeticError, IndexError, TypeError, ValueError) as error:
        raise ValueError("its path data is cut off or malformed") from error
    if pen.path and pen.path[0][0] != "M":
        raise ValueError("its path data does not start with a move")
    _in_range(max((abs(number) for _, place in pen.path for number in place), default=0))
    return pen.path


def _in_range(number: float) -> float:
    if not abs(number) <= LARGEST_NUMBER:
        raise ValueError(f"it has a number beyond {LARGEST_NUMBER:,.0f}")
    return number
