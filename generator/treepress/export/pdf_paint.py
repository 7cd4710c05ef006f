"""A scene as PDF drawing operators. reportlab's own drawing calls cost several times as much."""

from collections.abc import Callable
from functools import cache

from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path
from treepress.drawing.scene import IDENTITY, Group, Line, Node, Shape, Symbol, Text
from treepress.export.notation import matrix, numbers

VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FILL_COLOUR = {"rgb": "rg", "cmyk": "k", "grey": "g"}
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
SVG_MITER_LIMIT = 4


def operators(node: Node, inks: Inks, show: Callable[[Text | Symbol], str]) -> str:
    """`show` gives the operators for what depends on the file: its fonts and its forms."""
    lines: list[str] = []

    def paint(group: Group, fill: str | None, line: Line | None) -> tuple[str | None, Line | None]:
        """Takes and returns the fill and the line in force, so that neither is set twice."""
        before = fill, line
        if enclosed := group.clip or group.transform != IDENTITY:
            lines.append(_entering(group.transform))
        if group.clip:
            lines.append(f"{_outline(group.clip)}\nW n")
        for child in group.children:
            if isinstance(child, Shape):
                if child.fill and child.fill != fill:
                    lines.append(_fill(inks, fill := child.fill))
                if child.line and child.line != line:
                    lines.append(_line(inks, line := child.line))
                lines.extend((_outline(child.path), _painting(child)))
            elif isinstance(child, Group):
                fill, line = paint(child, fill, line)
            else:
                if isinstance(child, Text) and child.colour != fill:
                    lines.append(_fill(inks, fill := child.colour))
                lines.append(show(child))
        if enclosed:
            lines.append("Q")
        return before if enclosed else (fill, line)

    paint(Group([node]), None, None)
    return "\n".join(lines)


@cache
def _entering(transform: tuple[float, ...]) -> str:
    return "q" if transform == IDENTITY else f"q {matrix(transform)} cm"


@cache
def _outline(path: Path) -> str:
    return " ".join([f"{numbers(points)} {VERBS[verb]}".lstrip() for verb, points in path])


@cache
def _fill(inks: Inks, colour: str) -> str:
    return f"{numbers(inks.fill(colour))} {FILL_COLOUR[inks.space]}"


@cache
def _line(inks: Inks, line: Line) -> str:
    colour = f"{numbers(inks.line(line.colour))} {FILL_COLOUR[inks.space].upper()}"
    ends = f"{CAPS[line.cap]} J {JOINS[line.join]} j"
    limit = f" {SVG_MITER_LIMIT} M" if line.join == "miter" else ""
    return f"{colour} {numbers([line.width], 4)} w {ends}{limit} [{numbers(line.dash)}] 0 d"


def _painting(shape: Shape) -> str:
    if not shape.fill:
        return "S" if shape.line else "n"
    return ("B" if shape.line else "f") + "*" * shape.even_odd
