"""Filled-in trees with their captions, which several pages show."""

from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, described, spoken
from treepress.drawing.typeset import CENTRE, Span
from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import Content, read_marks
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Marks
from treepress.games.star_on_top.small_tree import small_tree
from treepress.paper.blocks import Block, Figure, column
from treepress.paper.booklet import Booklet

TREE_HEIGHT = 58


def captioned_tree(
    book: Booklet, content: Content, marks: Marks, caption: Block, owner: str = ""
) -> Block:
    """A screen reader says whose it is before it reads the rows."""

    def draw(box: Box) -> Group:
        tree = small_tree(book.kit, content, content.tree, marks, box, scored=True)
        whose = book.kit.say("describe.whose_tree", name=owner) if owner else ""
        return described(run_on([whose, spoken(tree)]), box, tree)

    return column(Figure(TREE_HEIGHT, draw), caption, gap=1.5)


def dream(book: Booklet, content: Content) -> Block:
    """The caption calls it the best only if it is."""
    marks, best = read_marks(content.pictures.dream_tree), dream_tree(content.tree)
    points, most = (rules.score(content.tree, each).total for each in (marks, best))
    say = partial(book.kit.say.variant, case="" if points >= most else "beatable")
    lead, text = (say(f"alone.dream.{part}", points=points) for part in ("lead", "text"))
    return captioned_tree(book, content, marks, book.body([Span(lead, "bold"), text], CENTRE))
