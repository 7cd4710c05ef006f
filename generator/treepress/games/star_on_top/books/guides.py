"""The rules that a book needs, and a worked example of each kind of puzzle in it."""

from collections.abc import Callable, Iterator
from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.star_on_top import score_signs
from treepress.games.star_on_top.books import diagrams
from treepress.games.star_on_top.books.examples import EXAMPLES, SHORTEST
from treepress.games.star_on_top.books.furniture import page_of
from treepress.games.star_on_top.books.plan import Plan
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.pages import hanging, tour
from treepress.games.star_on_top.puzzles.puzzle import Kind, Puzzle
from treepress.games.star_on_top.rules import Score
from treepress.paper import signs
from treepress.paper.blocks import Block, Draw, Figure, Grid, column, row
from treepress.paper.kit import Kit

SIGN_HEIGHT, SIGN_WIDTH, FRIEND = 17, 20, 24
EXAMPLE_HEIGHTS = {1: 80, 2: 64, 3: 54, 4: 46}  # by how many there are
BETWEEN, GIVEN = 16, 12  # the room between an example's two trees, and its die or tray


def guides(kit: Kit, content: Content, plan: Plan) -> Iterator[tuple[str, Callable[[], Node]]]:
    """Each page's name under `books.guides`, and how to draw it."""
    yield "hanging", partial(_hanging, kit, content, plan)
    if plan.games:
        yield "playing", partial(_playing, kit, content)
    if plan.puzzle_kinds:
        yield "examples", partial(_examples, kit, content, plan)


def _hanging(kit: Kit, content: Content, plan: Plan) -> Node:
    say, blocks = kit.say, hanging.rule(kit, content)
    parts = Score._fields if plan.games or "count" in plan.kinds else ()
    if parts:
        scores = Grid([_scoring(kit, content, part) for part in parts], columns=2)
        blocks.append(column(kit.heading(say("scoring.title")), scores))
    elif "fill" in plan.kinds:
        blocks.append(_scoring(kit, content, "garlands", "summary.garlands"))
    blocks.append(kit.note("helpers.guide", "books.guides.hanging.tip", FRIEND))
    return page_of(kit, say("books.guides.hanging.title"), *blocks)


def _scoring(kit: Kit, content: Content, part: str, key: str = "") -> Block:
    """The points of a garland and of the star differ from tree to tree."""
    sign: Draw = partial(score_signs.score_sign, kit, content, SHORTEST, part)
    if part == "garlands":
        sign = partial(score_signs.rings, kit, content.garlands_on(content.tree)[:2])
    key = key or ("books.guides." if part in ("garlands", "star") else "scoring.") + part
    return kit.panel(kit.beside(Figure(SIGN_HEIGHT, sign), kit.point(key), SIGN_WIDTH))


def _playing(kit: Kit, content: Content) -> Node:
    return page_of(
        kit,
        kit.say("books.guides.playing.title"),
        kit.body(kit.say("books.guides.playing.text"), CENTRE),
        tour.steps(kit),
        hanging.crossing_out(kit),
        hanging.worked_examples(kit, content),
        kit.body(kit.spans("tour.rolls", "free")),
        kit.point("scoring.winner"),
        kit.point("books.guides.alone"),
        smallest=10,
    )


def _examples(kit: Kit, content: Content, plan: Plan) -> Node:
    kinds = plan.puzzle_kinds
    height = EXAMPLE_HEIGHTS[len(kinds)]

    def example(kind: Kind) -> Block:
        picture = Figure(height, partial(_before_and_after, kit, content, EXAMPLES[kind]))
        words = column(
            kit.heading(kit.say(f"books.{kind}.title")),
            kit.body(kit.say(f"books.{kind}.example")),
            gap=1,
        )
        if len(kinds) > 2:
            inside = row(picture, words, widths=[2 * height + BETWEEN - 6], down=MIDDLE)
            return kit.panel(inside, tint=f"book.{kind}-panel")
        return kit.panel(words, picture, tint=f"book.{kind}-panel")

    return page_of(kit, kit.say("books.guides.examples.title"), *map(example, kinds), smallest=10)


def _before_and_after(kit: Kit, content: Content, puzzle: Puzzle, box: Box) -> Group:
    box = Box.around(box.centre, min(box.width, 2 * box.height + BETWEEN), box.height)
    before, after = box.columns(2, gap=box.width - 2 * box.height)
    given, nodes = Box.around(box.point(0.5, 0.25), 2 * GIVEN, GIVEN), list[Node]()
    if puzzle.kind == "where":
        nodes.append(diagrams.die(kit, puzzle, given))
    elif puzzle.kind == "fill":
        nodes.append(diagrams.tray(kit, puzzle.tray, given))
    if isinstance(score := puzzle.answer, Score):
        sum_up, total = after.inset(-2, after.height / 4).rows(2)
        solved = group(
            kit.label(" + ".join(map(str, score)), sum_up.centre, 18, "title", "book.pencil"),
            kit.label(f"= {score.total}", total.centre, 28, "title", "book.pencil"),
        )
    else:
        solved = diagrams.solved_tree(kit, content, puzzle, after)
    return group(
        diagrams.given_tree(kit, content, puzzle, before),
        *nodes,
        signs.arrow(kit, Box.around(box.centre, BETWEEN)),
        tagged("Artifact", solved),  # the words beside it say as much
    )
