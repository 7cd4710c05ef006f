"""A scene as PDF drawing operators. reportlab's own drawing calls cost several times as much."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial

from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path
from treepress.drawing.scene import IDENTITY, Group, Line, Node, Picture, Shape, Symbol, Text
from treepress.export.notation import matrix, numbers, outline

VERBS = {"M": "%s %s m ", "L": "%s %s l ", "C": "%s %s %s %s %s %s c ", "Z": "h "}
FILL_COLOUR = {"rgb": "rg", "cmyk": "k", "grey": "g"}
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}

Stored = Text | Symbol | Picture  # these refer to things that a file stores elsewhere
Show = Callable[[Stored], str]
_InForce = tuple[str | None, Line | None]  # the fill and the line, so that neither is set twice


class Painter:
    """Paints in one set of inks, and spells each colour once."""

    def __init__(self, inks: Inks) -> None:
        self._fill, self._line = cache(partial(_fill, inks)), cache(partial(_line, inks))

    def operators(self, nodes: Sequence[Node], show: Show) -> str:
        lines: list[str] = []

        self._paint(Group(nodes), None, None, show, lines)
        return "\n".join(lines)

    def _paint(
        self, group: Group, fill: str | None, line: Line | None, show: Show, lines: list[str]
    ) -> _InForce:
        before = fill, line
        if enclosed := group.clip or group.transform != IDENTITY:
            lines.append(entering(group))
        for child in group.children:
            if isinstance(child, Shape):
                if child.fill and child.fill != fill:
                    lines.append(self._fill(fill := child.fill))
                if child.line and child.line != line:
                    lines.append(self._line(line := child.line))
                lines.extend((path_operators(child.path), _painting(child)))
            elif isinstance(child, Group):
                fill, line = self._paint(child, fill, line, show, lines)
            else:
                if isinstance(child, Text) and child.colour != fill:
                    lines.append(self._fill(fill := child.colour))
                lines.append(show(child))
        if enclosed:
            lines.append("Q")
        return before if enclosed else (fill, line)


def entering(group: Group) -> str:
    """What a "Q" undoes."""
    moved = "q" if group.transform == IDENTITY else f"q {matrix(group.transform)} cm"
    return f"{moved}\n{path_operators(group.clip)}\nW n" if group.clip else moved


@lru_cache(8192)  # for all inks alike
def path_operators(path: Path) -> str:
    return outline(path, VERBS).rstrip()


def _fill(inks: Inks, colour: str) -> str:
    return f"{numbers(inks.fill(colour))} {FILL_COLOUR[inks.space]}"


def _line(inks: Inks, line: Line) -> str:
    colour = f"{numbers(inks.line(line.colour))} {FILL_COLOUR[inks.space].upper()}"
    ends = f"{CAPS[line.cap]} J {JOINS[line.join]} j"
    limit = f" {numbers([line.miter_limit])} M" if line.join == "miter" else ""
    return f"{colour} {numbers([line.width], 4)} w {ends}{limit} [{numbers(line.dash)}] 0 d"


def _painting(shape: Shape) -> str:
    if not shape.fill:
        return "S" if shape.line else "n"
    return ("B" if shape.line else "f") + "*" * shape.even_odd
