"""The computer player against the rules module and the specification, and the ladders it finds."""

import subprocess
import sys
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from treepress.content.templates import Templates
from treepress.games.star_on_top import ladders, rules, simulation
from treepress.games.star_on_top.content import Content
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import Effect, Tree

CONTENT = Templates().load("star-on-top/game.toml", Content)
ODD_DECK = (*simulation.DECK, Effect(1, steps=(2,)), Effect(3, "highest", (0, 1), 1, True))


def any_tree(height, seed):
    chance, bare = Random(f"{height} {seed}"), Tree(height, frozenset(), frozenset())
    golden = chance.sample(bare.baubles[:-1], chance.randint(1, height + 1))
    rows = [row for row in bare.rows if 1 < len(bare.rows[row]) < 7 and chance.random() < 0.6]
    return Tree(height, frozenset(golden), frozenset(rows))


any_trees = pytest.mark.parametrize(
    "tree", [any_tree(height, seed) for height in rules.HEIGHTS for seed in range(2)]
)


@any_trees
@pytest.mark.parametrize("deck", [(), ODD_DECK], ids=["plain", "events"])
def test_every_move_and_score_is_that_of_the_rules(monkeypatch, tree, deck):
    monkeypatch.setattr(simulation, "GAMES", 40)
    outcome = simulation.outcome.__wrapped__(tree, deck)
    finished = []
    for rolls in np.stack(simulation.play(tree, deck, 40)).T.tolist():
        marks, cards = {}, [card for _, card, _, _ in rolls if card]
        assert len(set(cards)) == len(cards)
        for number, (throw, card, mark, place) in enumerate(rolls, start=1):
            effect = (rules.USUAL, *deck)[card]
            dice = simulation.THROWS[throw][: effect.dice]
            assert bool(card) == (bool(deck) and number in tree.card_rolls)
            assert (mark, tree.baubles[place]) in rules.moves(tree, marks, dice, effect)
            marks[tree.baubles[place]] = mark
        finished.append(marks)
    assert outcome.scores.tolist() == [rules.score(tree, marks).total for marks in finished]
    assert outcome.star == sum(tree.top in rules.hung(marks) for marks in finished) / 40
    lit = [row for marks in finished for row in rules.lit_garlands(tree, marks)]
    assert outcome.garlands == {row: lit.count(row) / 40 for row in tree.garlands}


@pytest.mark.parametrize(
    ("name", "mean", "star"),
    [("classic", 42.5, 0.2), ("small", 20.1, 0.55), ("medium", 32.2, 0.41), ("giant", 54.7, 0.24)],
)
def test_the_built_in_trees_play_as_specified_and_their_ladders_are_known(name, mean, star):
    tree = CONTENT.trees[name]
    assert simulation.outcome(tree).scores.mean() == pytest.approx(mean, abs=0.4)
    assert simulation.outcome(tree).star == pytest.approx(star, abs=0.03)
    assert ladders.KNOWN[tree] == simulation.ladder(tree)


def test_our_own_content_plays_no_game():
    program = """if True:
        import sys
        from treepress.content.templates import Templates
        from treepress.games.star_on_top import check, content, ladders
        ours = Templates().load("star-on-top/game.toml", content.Content)
        print(*check.check(ours), [len(ladders.printed(ours, t)) for t in ours.trees.values()])
        print([name for name in sys.modules if name.endswith("simulation")])
    """
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [
        *b"[5, 5, 5, 5] []".split()
    ]


@any_trees
def test_every_title_of_any_tree_can_be_earned(tree):
    starts = ladders.ladder(tree)["without_events"]
    assert starts[0] == 0
    assert all(low < high for low, high in pairwise(starts))
    assert starts[-1] <= rules.score(tree, dream_tree(tree)).total


def test_bands_move_with_the_scores_and_always_rise():
    usual, scores = (0, 35, 39, 43, 48), np.arange(25, 60)
    assert simulation.as_hard(usual, scores, scores) == usual
    assert simulation.as_hard(usual, scores, scores - 4) == (0, 31, 35, 39, 44)
    assert all(a < b for a, b in pairwise(simulation.as_hard(usual, scores, np.full(9, 30))))


def test_with_fewer_titles_the_lowest_bands_become_one():
    rungs = ladders.fitted(CONTENT.ladder[:3], rules.CLASSIC)
    assert [rung.without_events for rung in rungs] == [[0, 42], [43, 47], [48]]
    assert ladders.fitted(CONTENT.ladder[:1], rules.CLASSIC)[0].with_events == [0]
