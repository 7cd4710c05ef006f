"""What players must be able to tell apart: the game turns on which tiles are twins."""

from treepress.content.kit import Kit
from treepress.games.game import Distinct
from treepress.games.tree_trimming.content import Content


def told_apart(kit: Kit, content: Content) -> list[Distinct]:
    figures = {f'"{name}"': kit.drawing(name) for name in content.ornaments}
    drawn = {name: figure for name, figure in figures.items() if figure.children}
    return [Distinct("ornaments", drawn, "Give one of these figures another shape.")]
