"""A scene as PDF drawing operators."""

from functools import cache
from typing import Any

from treepress.drawing.palette import Inks
from treepress.drawing.paths import Path
from treepress.drawing.scene import IDENTITY, Group, Line, Node, Shape, Symbol, Text
from treepress.export.notation import matrix, numbers
from treepress.export.pdf_text import text_operators

VERBS = {"M": "m", "L": "l", "C": "c", "Z": "h"}
FILL_COLOUR = {"rgb": "rg", "cmyk": "k", "grey": "g"}
CAPS = {"butt": 0, "round": 1, "square": 2}
JOINS = {"miter": 0, "round": 1, "bevel": 2}
SVG_MITER_LIMIT = 4


class Painter:
    """Paints onto a reportlab canvas. Its own drawing calls cost several times as much."""

    def __init__(self, canvas: Any, inks: Inks) -> None:
        self._canvas, self._inks = canvas, inks
        self._forms: dict[Symbol, str] = {}
        self._undefined: list[Symbol] = []
        self._operators: list[str] = []

    def paint(self, node: Node) -> None:
        self._paint(node, {})
        self._flush()

    def define_symbols(self) -> None:
        """Stores each symbol that was painted, once, as a form."""
        while self._undefined:
            symbol = self._undefined.pop()
            box = symbol.box
            self._canvas.beginForm(self._forms[symbol], box.x, box.y, box.right, box.bottom)
            self.paint(Group(symbol.children))
            self._canvas.endForm()

    def _paint(self, node: Node, state: dict[str, object]) -> None:
        """`state` is the fill and line in force, so that neither is set twice."""
        add = self._operators.append
        if isinstance(node, Shape | Text):
            fill = node.fill if isinstance(node, Shape) else node.colour
            if fill and state.get("fill") != fill:
                state["fill"] = fill
                add(_fill(self._inks, fill))
        if isinstance(node, Shape):
            if node.line and state.get("line") != node.line:
                state["line"] = node.line
                add(_line(self._inks, node.line))
            add(_outline(node.path))
            add(_painting(node))
        elif isinstance(node, Text):
            add(text_operators(node, self._canvas._doc))
        elif isinstance(node, Symbol):
            self._use(node)
        else:
            self._group(node, state)

    def _group(self, group: Group, state: dict[str, object]) -> None:
        enclosed = group.clip or group.transform != IDENTITY
        if enclosed:
            state = dict(state)
            self._operators.append(_entering(group.transform))
        if group.clip:
            self._operators.append(f"{_outline(group.clip)}\nW n")
        for child in group.children:
            self._paint(child, state)
        if enclosed:
            self._operators.append("Q")

    def _use(self, symbol: Symbol) -> None:
        if symbol not in self._forms:
            self._forms[symbol] = str(len(self._forms))
            self._undefined.append(symbol)
        self._flush()
        self._canvas.doForm(self._forms[symbol])

    def _flush(self) -> None:
        stream = "\n".join(self._operators)
        self._operators.clear()
        self._canvas.addLiteral(stream)
        self._canvas._doc.updateSignature(stream)  # the file's ID is a hash of what it draws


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
