"""The numbered rules, which run on from page to page."""

from treepress.games.tree_trimming import tree
from treepress.games.tree_trimming.content import RULE_NUMBERS, Content
from treepress.paper.blocks import Block, List
from treepress.paper.booklet import Booklet


def numbered_rules(book: Booklet, content: Content, *names: str) -> Block:
    """They run on from page to page."""
    cases = {} if tree.grow(content.whole_board).trunk else {"first": "no_trunk"}
    rules = [book.body(book.kit.point(f"rules.{name}", cases.get(name, ""))) for name in names]
    return List(rules, [RULE_NUMBERS[name] for name in names], "badge.rule")
