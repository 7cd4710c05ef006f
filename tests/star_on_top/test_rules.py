import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treepress.games.star_on_top import rules
from treepress.games.star_on_top.content import read_marks, read_move
from treepress.games.star_on_top.rules import CLASSIC, CROSS, EFFECTS, USUAL, Effect, Event

# Worked out by a separate implementation.
POSITIONS = [json.loads(line) for line in Path(__file__).with_name("positions.jsonl").open()]

faces = st.integers(1, 6)
rolls = st.lists(faces, min_size=2, max_size=2)
events = st.sampled_from([USUAL, *EFFECTS.values()])


@st.composite
def trees(draw, events=st.just(USUAL), turns=st.integers(0, CLASSIC.rolls - 1)):  # noqa: B008
    """A tree that legal play can reach."""
    tree = {}
    for _ in range(draw(turns)):
        mark, bauble = draw(
            st.sampled_from(sorted(rules.moves(CLASSIC, tree, draw(rolls), draw(events))))
        )
        tree[bauble] = mark
    return tree


def hangs(tree, dice, event=USUAL):
    return {move for move in rules.moves(CLASSIC, tree, dice, event) if move[0] != CROSS}


@pytest.mark.parametrize("position", POSITIONS, ids=range(1, len(POSITIONS) + 1))
def test_known_position(position):
    tree = read_marks(position["tree"])
    if "score" in position:
        assert list(rules.score(CLASSIC, tree)) == position["score"]
    else:
        event = EFFECTS[position["event"]] if position["event"] else USUAL
        assert hangs(tree, position["dice"], event) == set(map(read_move, position["hangs"]))


@pytest.mark.parametrize(
    ("effect", "dice", "numbers"),
    [
        (Effect(dice=3, keep="highest"), [2, 5, 4], {5}),
        (Effect(keep="lowest", steps=(-1, 2)), [6, 1], {3}),
        (Effect(dice=1, steps=(1,)), [6], set()),
    ],
)
def test_the_parts_of_an_effect_combine(effect, dice, numbers):
    assert rules.numbers(dice, effect) == numbers


def test_one_support_of_any_size_is_still_a_support():
    effect = Effect(supports=1, any_size=True)
    assert rules.can_hang(1, [6, None], effect)
    assert not rules.can_hang(6, [CROSS, None], effect)


@given(trees(events), rolls, events)
def test_there_is_always_a_move_and_crossing_out_is_never_a_choice(tree, dice, event):
    moves = rules.moves(CLASSIC, tree, dice, event)
    assert len({mark == CROSS for mark, _ in moves}) == 1
    assert not {bauble for _, bauble in moves} & tree.keys()


@given(trees(events), rolls)
def test_only_the_kitten_takes_options_away(tree, dice):
    usual = hangs(tree, dice)
    assert hangs(tree, dice, EFFECTS[Event.KITTEN]) <= usual
    for event in set(Event) - {Event.KITTEN}:
        assert hangs(tree, dice, EFFECTS[event]) >= usual


@given(trees(turns=st.just(CLASSIC.rolls)))
def test_a_finished_tree_is_full_supported_and_scores_at_most_68(tree):
    assert tree.keys() == set(CLASSIC.baubles)
    for (row, column), number in rules.hung(tree).items():
        if row > 1:
            assert number >= min(tree[row - 1, column], tree[row - 1, column + 1]) > CROSS
    assert rules.score(CLASSIC, tree).total <= 68


@given(trees(events))
def test_a_mirrored_tree_scores_the_same(tree):
    mirrored = {(row, 8 - row - column): mark for (row, column), mark in tree.items()}
    assert rules.score(CLASSIC, mirrored) == rules.score(CLASSIC, tree)


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        pytest.param(
            "111111/11111/1111/111/11/X", "111111/21111/1111/111/1X/X", id="fewer crosses"
        ),
        pytest.param(
            "111111/11111/111X/11X/1X/X", "111111/11111/1111/11X/XX/X", id="higher bauble"
        ),
        pytest.param(
            "111111/11111/1111/141/XX/X", "111111/11111/6111/333/XX/X", id="bigger number"
        ),
    ],
)
def test_tie_break(winner, loser):
    both = {"loser": read_marks(loser), "winner": read_marks(winner)}
    assert len({rules.score(CLASSIC, tree).total for tree in both.values()}) == 1
    assert rules.winners(CLASSIC, both) == ["winner"]


def test_a_tie_to_the_end_is_shared():
    both = {"a": "111111/11111/1111/141/XX/X", "b": "111111/11111/1111/444/XX/X"}
    assert rules.winners(CLASSIC, {name: read_marks(tree) for name, tree in both.items()}) == [
        "a",
        "b",
    ]


def test_the_ladder_is_that_of_the_rules():
    assert list(rules.LADDER.values()) == [(0, 35, 39, 43, 48), (0, 37, 41, 45, 50)]


@pytest.mark.parametrize(
    ("height", "rolls", "cards"), [(3, 6, 2), (4, 10, 3), (5, 15, 5), (6, 21, 7), (7, 28, 9)]
)
def test_rolls_and_points_follow_from_the_height(height, rolls, cards):
    tree = rules.Tree(height, frozenset({(1, 2)}), frozenset({2}))
    assert (tree.rolls, len(tree.card_rolls), tree.card_rolls[:2]) == (rolls, cards, [3, 6])
    marks = {(row, column): min(column, 6) for row, column in tree.baubles}
    assert rules.score(tree, marks) == (rolls - 1, 2, height - 1, height - 1)
