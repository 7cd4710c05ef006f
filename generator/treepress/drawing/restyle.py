"""A drawing made over for another use: smaller, as outlines, or in black lines."""

from collections.abc import Callable
from typing import TypeVar

from msgspec.structs import replace

from treepress.drawing.palette import Palette
from treepress.drawing.scene import Group, Line, Node, Picture, Shape, Symbol, Text, scale_of

Drawing = TypeVar("Drawing", bound=Group | Symbol)

THINNEST_COLOUR_LINE = 0.1  # print shops want 0.25 pt
THINNEST_BLACK_LINE = 0.2  # finer ones fade on a home printer or a photocopier
COLOURING_LINE = 0.25


def outlined(text: Text, fill: str | None, line: Line | None = None) -> Group:
    """The text's glyphs as shapes."""
    unit = text.em / text.run.font.units_per_em
    line = line and line._replace(width=line.width / unit)
    glyphs = []
    x, y = text.start
    for glyph in text.run.glyphs:
        if path := text.run.font.outline(glyph.id):
            place = (unit, 0, 0, -unit, x + glyph.right * text.em, y + glyph.down * text.em)
            glyphs.append(Group([Shape(path, fill, line)], place))
        x += glyph.advance * text.em
    return Group(glyphs)


def for_scale(node: Drawing, scale: float, saver: bool) -> Drawing:
    """The drawing as a picture to be shown at a scale: no line gets too thin to print.

    Words become shapes, so that a thumbnail's are neither searched nor taken for small print.
    """
    thinnest = THINNEST_BLACK_LINE if saver else THINNEST_COLOUR_LINE

    def change(leaf: Shape | Text, scale: float) -> Node:
        if isinstance(leaf, Text):
            return outlined(leaf, leaf.colour)
        if leaf.line and leaf.line.width * scale < thinnest - 1e-6:
            return replace(leaf, line=leaf.line._replace(width=thinnest / scale))
        return leaf

    return _rewrite(node, scale, change)


def for_colouring(node: Drawing, palette: Palette) -> Drawing:
    """Colour art as a line drawing, for a figure that has no ink-saver version of its own."""

    def change(leaf: Shape | Text, scale: float) -> Node:
        if isinstance(leaf, Text) or (leaf.fill and palette[leaf.fill].ink_saver == "black"):
            return leaf
        return replace(leaf, line=Line("black", COLOURING_LINE / scale))

    return _rewrite(node, 1, change)


def _rewrite(node: Drawing, scale: float, change: Callable[[Shape | Text, float], Node]) -> Drawing:
    """Parts that do not change stay the same objects, so that files still store them once."""
    if isinstance(node, Group):
        scale *= scale_of(node.transform)
    children = [
        change(child, scale)
        if isinstance(child, Shape | Text)
        else child
        if isinstance(child, Picture)
        else _rewrite(child, scale, change)
        for child in node.children
    ]
    same = all(new is old for new, old in zip(children, node.children, strict=True))
    return node if same else replace(node, children=children)
