"""The numbered rules, which run on from page to page."""

from treepress.drawing.scene import group
from treepress.games.tree_trimming.content import RULE_NUMBERS
from treepress.paper.blocks import (
    Block,
    Figure,
    List,
    column,
)
from treepress.paper.booklet import Booklet

FOOT_ROOM = 4


def above_the_footer(block: Block) -> Block:
    """The last block of a full page, with air under it."""
    return column(block, Figure(FOOT_ROOM, lambda _: group()), gap=0)


def numbered_rules(book: Booklet, *names: str) -> Block:
    items = [book.point(f"rules.{name}") for name in names]
    return List(items, [RULE_NUMBERS[name] for name in names], "pine")
