"""The numbered rules, which run on from page to page."""

from treepress.drawing.typeset import Span
from treepress.games.tree_trimming import tree
from treepress.games.tree_trimming.content import RULE_NUMBERS, Content, whole_board
from treepress.paper.blocks import Block, List
from treepress.paper.booklet import Booklet


def numbered_rules(book: Booklet, content: Content, *names: str) -> Block:
    def rule(name: str) -> Block:
        say, key = book.kit.say, f"rules.{name}"
        if name == "first" and not tree.grow(whole_board(content)).trunk:
            lead = Span(say(f"{key}.lead"), "bold")
            return book.body([lead, say.variant(f"{key}.text", "no_trunk")])
        return book.point(key)

    return List([*map(rule, names)], [RULE_NUMBERS[name] for name in names], "badge.rule")
