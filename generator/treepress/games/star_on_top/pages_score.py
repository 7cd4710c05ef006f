"""The rules page on scoring, with the example game."""

from treepress.drawing.geometry import Box
from treepress.drawing.scene import Group, Node
from treepress.drawing.typeset import CENTRE, MIDDLE
from treepress.games.star_on_top import pictures, rules
from treepress.games.star_on_top.content import Content, Garland, example_trees
from treepress.games.star_on_top.rules import Tree
from treepress.games.star_on_top.sheet import SCORE_PARTS
from treepress.paper import flow
from treepress.paper.booklet import Booklet, RulesPage
from treepress.paper.flow import Block

TREE_HEIGHT = 58
ICON_HEIGHT, ICON_WIDTH = 12, 27


def scoring_page(book: Booklet, content: Content) -> RulesPage:
    say = book.kit.say
    baubles, golden, garlands, star = (_part(book, content, part) for part in rules.Score._fields)
    trees = example_trees(content)
    shown = [
        flow.stack(
            tree_picture(book, content, tree),
            book.strong(say(f"example.players.{player}"), CENTRE),
            gap=0.5,
        )
        for player, tree in trees.items()
    ]
    return RulesPage(
        say("scoring.title"),
        [
            flow.stack(
                flow.row(baubles, golden, gap=2.5), flow.row(garlands, star, gap=2.5), gap=2.5
            ),
            book.point("scoring.winner"),
            flow.stack(book.heading(say("example.title")), flow.row(*shown, gap=3), gap=1.5),
            _score_table(book, content, trees),
            book.beside("icon-tip", book.body(_lesson(book, content, trees))),
        ],
    )


def tree_picture(book: Booklet, content: Content, tree: Tree) -> Block:
    return flow.picture(TREE_HEIGHT, lambda box: pictures.small_tree(book.kit, content, tree, box))


def _part(book: Booklet, content: Content, part: str) -> Block:
    kit = book.kit

    def icon(box: Box) -> Node:
        if part == "garlands":
            return pictures.garland_points(kit, content, box)
        return pictures.score_icon(kit, content, part, box)

    width = ICON_WIDTH if part == "garlands" else ICON_HEIGHT
    words = book.point(f"scoring.{part}")
    return book.panel(
        flow.row(flow.picture(ICON_HEIGHT + 2, icon), words, widths=[width], gap=3, down=MIDDLE)
    )


def _score_table(book: Booklet, content: Content, trees: dict[str, Tree]) -> Block:
    say = book.kit.say
    header = [
        book.strong(say("example.player")),
        *(book.strong(say(f"score.{part}.name"), CENTRE) for part in SCORE_PARTS),
    ]
    rows = []
    for player, tree in trees.items():
        score = rules.score(tree, content.golden)
        name = say(f"example.players.{player}")
        won = player == content.example.winner
        cells = [book.body(str(points), CENTRE) for points in score]
        if lit := [
            garland for garland in content.garlands if garland.row in rules.lit_garlands(tree)
        ]:
            cells[rules.Score._fields.index("garlands")] = _with_rings(book, score.garlands, lit)
        rows.append(
            [
                book.strong(say("example.won", name=name), colour="red")
                if won
                else book.body(name),
                *cells,
                book.strong(str(score.total), CENTRE, "red" if won else "text"),
            ]
        )
    return book.table([header, *rows], [44], padding=0.9)


def _with_rings(book: Booklet, points: int, lit: list[Garland]) -> Block:
    """Garland points, with the rings of the garlands that earned them."""

    def rings(box: Box) -> Node:
        cells = zip(lit, box.columns(len(lit)), strict=True)
        return Group(
            [pictures.hung(book.kit, None, cell, garland=garland) for garland, cell in cells]
        )

    return flow.row(
        flow.stack(), book.body(str(points), CENTRE), flow.picture(5.5, rings), gap=0, down=MIDDLE
    )


def _lesson(book: Booklet, content: Content, trees: dict[str, Tree]) -> str:
    """Moved golden baubles may spoil the moral, and then only the result is told."""
    say, winner = book.kit.say, content.example.winner
    scores = {player: rules.score(tree, content.golden) for player, tree in trees.items()}
    if winner not in scores:
        return ""
    most = max(score.golden for score in scores.values())
    richest = [player for player, score in scores.items() if score.golden == most]
    values = {"winner": say(f"example.players.{winner}"), "points": scores[winner].total}
    result = say("example.result", **values)
    lesson = say("example.lesson", richest=say(f"example.players.{richest[0]}"), **values)
    won, lost = scores[winner], scores[richest[0]]
    holds = len(richest) == 1 and won.star > lost.star and won.total - won.star < lost.total
    return lesson if holds else result
