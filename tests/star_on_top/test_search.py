"""The example game and the dream tree, on many layouts."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest

from treepress.games.star_on_top import example_game, rules
from treepress.games.star_on_top.dream_tree import dream_tree
from treepress.games.star_on_top.rules import CLASSIC, Score, Tree

PLACES = CLASSIC.baubles[:-1]


def classic(golden):
    return Tree(6, frozenset(golden), CLASSIC.garlands)


LOPSIDED = {
    "bottom": PLACES[:6],
    "top": PLACES[-6:],
    "garlands": PLACES[11:17],
    "left edge": [(1, 1), (1, 2), (2, 1), (3, 1), (4, 1), (5, 1)],
    "right corner": [(1, 4), (1, 5), (1, 6), (2, 4), (2, 5), (3, 4)],
}
LAYOUTS = LOPSIDED | {f"seed {seed}": Random(seed).sample(PLACES, 6) for seed in range(12)}
layouts = pytest.mark.parametrize("golden", LAYOUTS.values(), ids=LAYOUTS)


def replayed(rolls, golden):
    trees = [{} for _ in rolls[0].moves]
    for dice, moves in rolls:
        for tree, (mark, bauble) in zip(trees, moves, strict=True):
            assert (mark, bauble) in rules.moves(CLASSIC, tree, dice)
            tree[bauble] = mark
    assert len(rolls) == 21
    return [rules.score(classic(golden), tree) for tree in trees]


@layouts
def test_a_legal_game_with_the_original_score_table_is_found(golden):
    scores = replayed(example_game.search(classic(golden)), golden)
    assert scores == [(14, 18, 3, 0), (14, 29, 0, 0), (15, 25, 0, 5)]


def test_a_table_out_of_reach_gives_way_to_the_same_story(monkeypatch):
    monkeypatch.setattr(example_game, "ATTEMPTS", 1)
    golden = LOPSIDED["left edge"]
    mia, rose, ben = replayed(
        example_game.search(classic(golden), [Score(15, 37, 0, 5)] * 3), golden
    )
    assert rose.golden > max(mia.golden, ben.golden)
    assert ben.total > rose.total > max(mia.total, ben.total - ben.star)


@layouts
def test_the_dream_tree_is_whole_and_legal(golden):
    tree = dream_tree(classic(golden))
    assert list(rules.hung(tree)) == CLASSIC.baubles
    assert all(rules.can_hang(n, rules.beneath(tree, bauble)) for bauble, n in tree.items())


@pytest.mark.parametrize("golden", [CLASSIC.golden, LOPSIDED["bottom"], LAYOUTS["seed 0"]])
def test_no_tree_beats_the_dream_tree(golden):
    @cache
    def most(row, least):
        """By another method: a row either takes its least numbers, or one of them is raised."""
        if row > CLASSIC.height:
            return CLASSIC.star_points
        points = sum(n if b in golden else 1 for b, n in zip(CLASSIC.rows[row], least, strict=True))
        points += CLASSIC.garland_points.get(row, 0) * (len(set(least)) == len(least))
        points += most(row + 1, tuple(map(min, pairwise(least))))
        raised = [(*least[:i], n + 1, *least[i + 1 :]) for i, n in enumerate(least) if n < 6]
        return max([points, *(most(row, each) for each in raised)])

    assert rules.score(classic(golden), dream_tree(classic(golden))).total == most(1, (1,) * 6)
