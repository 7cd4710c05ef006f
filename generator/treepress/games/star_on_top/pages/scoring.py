"""Scoring, with the example game, and the dream tree that other pages show."""

from functools import partial

from treepress.drawing.geometry import Box
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, described, spoken
from treepress.drawing.typeset import CENTRE, Span
from treepress.games.star_on_top import rules, score_signs
from treepress.games.star_on_top.content import Content, read_marks
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Marks
from treepress.games.star_on_top.score_signs import SCORE_PARTS
from treepress.games.star_on_top.small_tree import small_tree
from treepress.paper.blocks import Block, Draw, Figure, Grid, Section, Table, column, row
from treepress.paper.kit import Kit

SIGN_HEIGHT, SIGN_WIDTH, RINGS_WIDTH = 14, 12, 27
NAME_COLUMN = 39
STANDING = ("points", "crosses", "row", "number")  # the parts of rules.standing, in the texts' keys

TREE_HEIGHT = 58


def page(kit: Kit, content: Content) -> Section:
    say, trees = kit.say, content.example.marks
    pictured = [
        _captioned_tree(kit, content, marks, kit.strong(name, CENTRE), name)
        for player, marks in trees.items()
        for name in [say(f"example.players.{player}")]
    ]
    header = [kit.strong(say("example.player"))]
    header += [kit.strong(say(f"score.{part}.name"), CENTRE) for part in SCORE_PARTS]
    rows = [_score_row(kit, content, player, marks) for player, marks in trees.items()]
    blocks: list[Block] = [
        kit.body(say("scoring.over"), CENTRE),
        Grid([_part(kit, content, part) for part in rules.Score._fields], columns=2),
        kit.point("scoring.winner"),
        column(kit.heading(say("example.title")), row(*pictured, gap=3), gap=2.5),
        Table(header, rows, [NAME_COLUMN], padding=0.9),
        kit.beside("icon-tip", kit.body(_lesson(kit, content, trees))),
    ]
    return Section("scoring", say("scoring.title"), blocks)


def _part(kit: Kit, content: Content, part: str) -> Block:
    sign: Draw = partial(score_signs.score_sign, kit, content, content.tree, part)
    width = RINGS_WIDTH if part in ("baubles", "garlands") else SIGN_WIDTH
    if part == "garlands":
        sign = partial(score_signs.rings_with_points, kit, content.garlands)
    words = kit.point(f"scoring.{part}")
    return kit.panel(kit.beside(Figure(SIGN_HEIGHT, sign), words, width))


def _score_row(kit: Kit, content: Content, player: str, marks: Marks) -> list[Block]:
    say, score = kit.say, rules.score(content.tree, marks)
    cells = [kit.body(str(points), CENTRE) for points in score]
    name = say(f"example.players.{player}")
    if player != content.example.winner:
        return [kit.body(name), *cells, kit.strong(str(score.total), CENTRE)]
    winner = kit.strong(say("example.won", name=name), colour="words.accent")
    return [winner, *cells, kit.strong(str(score.total), CENTRE, "words.accent")]


def _lesson(kit: Kit, content: Content, trees: dict[str, Marks]) -> str:
    """Moved golden baubles may spoil the moral, and then the page tells only who wins and why."""
    say, winner = kit.say, content.example.winner
    scores = {player: rules.score(content.tree, marks) for player, marks in trees.items()}
    if winner not in scores:
        return ""
    most = max(score.golden for score in scores.values())
    richest, *as_rich = (player for player, score in scores.items() if score.golden == most)
    won, lost = scores[winner], scores[richest]
    values = {"winner": say(f"example.players.{winner}"), "points": won.total}
    result = say("example.result", **values)
    lesson = say("example.lesson", richest=say(f"example.players.{richest}"), **values)
    if tie := _tie(content, trees):
        second, decider = tie
        return say(f"example.tie.{decider}", second=say(f"example.players.{second}"), **values)
    star_decided = won.star > lost.star and won.total - won.star < lost.total
    return lesson if star_decided and not as_rich else result


def _tie(content: Content, trees: dict[str, Marks]) -> tuple[str, str] | None:
    """If the runner-up has as many points as the winner: who that is, and what decides."""
    ranked = sorted((rules.standing(content.tree, marks), name) for name, marks in trees.items())
    if len(ranked) == 1:
        return None
    (behind, second), (ahead, _) = ranked[-2:]
    deciders = [name for name, a, b in zip(STANDING, ahead, behind, strict=True) if a != b]
    return (second, deciders[0]) if deciders and deciders[0] != "points" else None


def _captioned_tree(
    kit: Kit, content: Content, marks: Marks, caption: Block, owner: str = ""
) -> Block:
    """A screen reader says whose it is before it reads the rows."""

    def draw(box: Box) -> Group:
        tree = small_tree(kit, content, content.tree, marks, box, scored=True)
        whose = kit.say("describe.whose_tree", name=owner) if owner else ""
        return described(run_on([whose, spoken(tree)]), box, tree)

    return column(Figure(TREE_HEIGHT, draw), caption, gap=1.5)


def dream(kit: Kit, content: Content) -> Block:
    """The caption calls it the best only if it is."""
    marks, best = read_marks(content.pictures.dream_tree), dream_tree(content.tree)
    points, most = (rules.score(content.tree, each).total for each in (marks, best))
    say = partial(kit.say.variant, case="" if points >= most else "beatable")
    lead, text = (say(f"alone.dream.{part}", points=points) for part in ("lead", "text"))
    return _captioned_tree(kit, content, marks, kit.body([Span(lead, "bold"), text], CENTRE))
