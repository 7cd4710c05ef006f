"""The simulator against the rules module, and the seats' fairness."""

from random import Random

import pytest

from treepress.content.templates import Templates
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.rules import Sign
from treepress.games.tree_trimming.simulation import Ending, Simulator, fairness

BOARD = Templates().load("tree-trimming/game.toml", Content).whole_board
TILES = list("ABCDEFGHI") * 7


def by_the_rules(players, lid, deck, luck):
    table, passed = rules.deal(BOARD, players, lid, deck), False
    while not rules.is_over(table):
        table = rules.begin_turn(table)
        hand = table.hands[table.player]
        if moves := sorted(rules.moves(table), key=lambda move: (hand.index(move[0]), move[1])):
            table = rules.place(table, *moves[int(luck() * len(moves))])
        else:
            table, passed = rules.pass_turn(table), True
    return Ending(
        [list(hand) for hand in table.hands], table.player, rules.cards_kept(table), passed
    )


@pytest.mark.parametrize("tiles", [TILES, list("ABCD") * 12], ids=["plenty", "passing"])
@pytest.mark.parametrize("players", rules.PLAYERS)
def test_the_same_luck_gives_the_same_ending_as_the_rules_do(players, tiles):
    for seed in range(4):
        chance = Random(f"{players} {seed}")
        game = players, chance.sample(tiles, len(tiles)), chance.choices([*Sign, None], k=8)
        ending = Simulator(BOARD).play(*game, Random(seed).random)
        assert ending == by_the_rules(*game, Random(seed).random)
        assert ending.passed == (tiles is not TILES)


def test_the_signs_and_the_tie_break_even_out_six_seats():
    def games(deck):
        return Simulator(BOARD).games(6, TILES, deck, range(1000))

    old = games([Sign.ANOTHER_TURN] * 8 + [None] * 16)
    before = fairness([ending._replace(cards=[]) for ending in old])
    after = fairness(games([*Sign] * 12))
    assert (before.seats[0], before.seats[-1]) == pytest.approx((0.27, 1.92), abs=0.15)
    assert after.seats == pytest.approx([1] * 6, abs=0.25)
    assert after.shared < 0.27 < before.shared
