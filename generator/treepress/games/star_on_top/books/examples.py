"""The worked example of each kind of puzzle. Its text, at books.KIND.example, names its numbers."""

from treepress.games.star_on_top.content import read_marks
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import Score, Tree

SHORTEST = Tree(3, frozenset({(2, 1), (2, 2)}), frozenset({1}))  # no sheet has so few rows

EXAMPLES: dict[Kind, Puzzle] = {
    "where": Puzzle("where", SHORTEST, read_marks("256/../."), [(2, 1)], (4,)),
    "mistake": Puzzle("mistake", SHORTEST, read_marks("135/22/4"), (2, 2)),
    "count": Puzzle("count", SHORTEST, read_marks("124/35/6"), Score(4, 8, 3, 2)),
    "fill": Puzzle("fill", SHORTEST, read_marks("2.4/3./5"), read_marks("214/32/5"), (1, 2)),
}
