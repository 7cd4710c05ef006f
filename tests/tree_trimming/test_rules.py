"""The rules module against the specification, and whole games played through it."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from treepress.content.templates import Templates
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.content import Content, read_board
from treepress.games.tree_trimming.rules import Sign, Table, Verdict

CONTENT = Templates().load("tree-trimming/game.toml", Content)
BOARD = CONTENT.whole_board
SQUARE = read_board(["ooo", "ooo", "ooo"])
STRIP = read_board(["o*oo"])
GAMES_PER_TABLE = 45
AGAIN, ROUND = Sign.ANOTHER_TURN, Sign.REVERSES

spots = st.sampled_from(sorted(SQUARE.spots))
tiles = st.sampled_from("ABC")


def touch(one, other):
    """Worked out apart from the rules module."""
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def share_a_side(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def play(chance, players, lid):
    """Every state of a game of random moves. Empty hands are refilled at random moments."""
    deck = [card.sign for card in CONTENT.cards]
    table = rules.deal(BOARD, players, chance.sample(lid, len(lid)), chance.sample(deck, len(deck)))
    for _ in range(len(BOARD.spots) * (2 * players + 1)):
        if rules.is_over(table):
            return
        table = rules.begin_turn(rules.refill(table, chance.randrange(players)))
        moves = rules.moves(table)
        table = rules.place(table, *chance.choice(moves)) if moves else rules.pass_turn(table)
        yield table


@pytest.mark.parametrize("players", range(2, 9))
def test_every_game_ends_with_a_full_legal_tree(players):
    chance, lid = Random(players), CONTENT.tiles
    for _ in range(GAMES_PER_TABLE):
        *_, end = play(chance, players, lid)
        order = list(end.tree)
        assert sorted(order) == sorted(BOARD.spots)
        assert all(any(share_a_side(s, t) for t in order[:n]) for n, s in enumerate(order) if n)
        assert not [
            (one, other)
            for one, other in combinations(order, 2)
            if end.tree[one] == end.tree[other] and touch(one, other)
        ]
        held = [tile for hand in end.hands for tile in hand]
        assert Counter([*end.tree.values(), *held, *end.lid]) == Counter(lid)
        assert len(end.deck) == 24 - 8


def test_the_house_rules_finish_a_game_with_too_few_kinds():
    states = list(play(Random(1), 4, ["A", "B"] * 30))
    assert max(state.passes for state in states) >= 4
    assert len(states[-1].tree) == len(BOARD.spots)


@pytest.mark.parametrize(
    ("tree", "tile", "spot", "verdict"),
    [
        ({}, "A", (2, 2), Verdict.FITS),
        ({}, "A", (3, 0), Verdict.NOT_FREE),
        ({(0, 0): "A"}, "B", (0, 0), Verdict.NOT_FREE),
        ({(0, 0): "A"}, "B", (1, 0), Verdict.FITS),
        ({(0, 0): "A"}, "B", (1, 1), Verdict.ALONE),
        ({(0, 0): "A"}, "A", (0, 1), Verdict.TWIN_BESIDE),
        ({(0, 0): "A", (0, 1): "B"}, "A", (1, 1), Verdict.TWIN_AT_CORNER),
        ({(0, 0): "A", (0, 1): "B"}, "A", (0, 2), Verdict.FITS),
    ],
)
def test_placement(tree, tile, spot, verdict):
    assert rules.judge(SQUARE, tree, tile, spot) is verdict


@given(st.dictionaries(spots, tiles, max_size=5), st.lists(tiles, max_size=3))
def test_moves_are_exactly_those_of_rules_one_to_three(tree, hand):
    wanted = {
        (tile, spot)
        for tile in hand
        for spot in SQUARE.spots - tree.keys()
        if not tree or any(share_a_side(spot, other) for other in tree)
        if not any(touch(spot, other) and tree[other] == tile for other in tree)
    }
    assert set(rules.moves(Table(SQUARE, (tuple(hand), ()), tree=tree))) == wanted


@given(st.lists(st.sampled_from("AAAB"), max_size=8))
def test_a_stuck_player_draws_only_until_a_tile_fits_and_keeps_the_others(lid):
    table = rules.begin_turn(Table(STRIP, (("A",), ()), tuple(lid), tree={(0, 0): "A"}))
    drawn = lid.index("B") + 1 if "B" in lid else len(lid)
    assert table.hands[0] == ("A", *lid[:drawn])
    assert table.lid == tuple(lid[drawn:])


@given(st.sets(spots, min_size=1))
def test_islands_share_out_the_spots_and_never_share_a_side(chosen):
    islands = rules.islands(chosen)
    assert sorted(spot for island in islands for spot in island) == sorted(chosen)
    for one, other in combinations(islands, 2):
        assert not any(share_a_side(a, b) for a in one for b in other)
    for island in (island for island in islands if len(island) > 1):
        assert all(any(share_a_side(a, b) for b in island) for a in island)


def test_everyone_is_dealt_three_tiles():
    table = rules.deal(STRIP, 2, "ABCDEFG", [])
    assert (table.hands, table.lid, table.player) == ((tuple("ABC"), tuple("DEF")), ("G",), 0)


def test_only_an_empty_hand_is_refilled_and_a_low_lid_gives_what_it_has():
    table = Table(STRIP, (("A",), ()), lid=("B", "C"))
    assert rules.refill(table, 0) == table
    assert rules.refill(table, 1).hands == (("A",), ("B", "C"))


def test_a_refill_that_was_put_off_happens_when_the_turn_comes():
    table = rules.begin_turn(Table(STRIP, ((), ("A",)), lid=tuple("BCDE")))
    assert table.hands[0] == ("B", "C", "D")


@pytest.mark.parametrize(
    ("spot", "deck", "player", "left"),
    [
        ((0, 0), (AGAIN, None), 1, (AGAIN, None)),
        ((0, 1), (None, AGAIN), 1, (AGAIN,)),
        ((0, 1), (AGAIN, None), 0, (None,)),
    ],
)
def test_only_a_starred_spot_takes_a_card_which_may_give_another_turn(spot, deck, player, left):
    table = rules.place(Table(STRIP, (("A", "A"), ("B",)), deck=deck), "A", spot)
    assert (table.player, table.deck, table.hands[0]) == (player, left, ("A",))


def test_a_card_turns_play_round_until_the_next_one_does_and_is_kept_by_who_drew_it():
    table = Table(read_board(["*o*oo"]), (("A",), ("D",), ("C",), ("B",)), deck=(ROUND, ROUND))
    order = []
    for column, tile in enumerate("ABC"):
        table = rules.place(table, tile, (0, column))
        order.append(table.player)
    assert order == [3, 2, 3]
    assert rules.cards_kept(table) == [1, 0, 1, 0]


@pytest.mark.parametrize(("cards", "winners"), [([1, 5, 2], [2]), ([2, 4, 2], [0, 2])])
def test_most_cards_break_a_tie_but_beat_no_smaller_hand(cards, winners):
    assert rules.winners(["A", "BC", "D"], 1, cards) == winners


def test_a_tile_that_is_not_held_or_does_not_fit_is_refused():
    table = Table(STRIP, (("A",), ("B",)), tree={(0, 0): "A"})
    for tile in "AB":
        with pytest.raises(ValueError, match="may not go"):
            rules.place(table, tile, (0, 1))


def test_passing_needs_an_empty_lid_and_no_move():
    stuck = Table(STRIP, (("A",), ("A",)), tree={(0, 0): "A"})
    for table in (replace(stuck, lid=("A",)), replace(stuck, hands=(("B",), ("A",)))):
        with pytest.raises(ValueError, match="may not pass"):
            rules.pass_turn(table)
    assert rules.pass_turn(stuck).player == 1


def test_after_everyone_has_passed_the_next_player_with_a_tile_may_let_twins_touch_once():
    table = Table(STRIP, ((), ("A", "A"), ("A",)), tree={(0, 0): "A"})
    for _ in range(4):  # all three, and then the player with no tile again
        table = rules.pass_turn(table)
    assert rules.moves(table) == [("A", (0, 1))]
    assert rules.moves(rules.place(table, "A", (0, 1))) == []


def test_the_turn_stays_with_whoever_fills_the_tree():
    tree = {(0, 0): "A", (0, 1): "B", (0, 2): "A"}
    table = rules.place(Table(STRIP, (("C",), ("B",)), tree=tree, player=1), "B", (0, 3))
    assert rules.is_over(table)
    assert table.player == 1


@pytest.mark.parametrize(
    ("hands", "placed_last", "winners"),
    [
        (["AB", "C", "DEF"], 0, [1]),
        (["A", "BC", "D"], 1, [0, 2]),
        (["", "AB"], 0, [0]),
        (["", "AB"], 1, [1]),
        (["", "ABC", "ABCD"], 2, [0, 1]),
    ],
)
def test_fewest_tiles_by_the_fair_count_win_together(hands, placed_last, winners):
    assert rules.winners(hands, placed_last) == winners
