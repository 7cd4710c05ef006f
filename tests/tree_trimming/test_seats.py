"""The check's warning about pieces that let the seat decide the game."""

import pytest
from msgspec.structs import replace

from treepress.content.templates import Templates
from treepress.games.tree_trimming import balance, rules
from treepress.games.tree_trimming.check import check
from treepress.games.tree_trimming.content import Content, Halves

OURS = Templates().load("tree-trimming/game.toml", Content)


@pytest.mark.parametrize("another_turn", [0, 8, 24])
def test_a_deck_that_never_turns_play_round_is_warned_of(another_turn):
    cards = [
        replace(card, another_turn=number < another_turn, reverses=False)
        for number, card in enumerate(OURS.cards)
    ]
    [found] = check(replace(OURS, cards=cards))
    assert (found.where, found.warning) == ("cards", True)
    assert "the seats are unfair" in found.problem


def test_a_board_with_one_star_is_warned_of():
    upper, lower = ("/".join(rows) for rows in (OURS.board.upper, OURS.board.lower))
    board = Halves(upper.replace("*", "o", 2).split("/"), lower.replace("*", "o").split("/"))
    [found] = balance.seats(replace(OURS, board=board))
    assert (found.where, found.warning) == ("board", True)


def test_our_pieces_are_fair_and_a_new_order_of_them_plays_no_game():
    balance.played.cache_clear()
    assert not list(check(replace(OURS, cards=OURS.cards[::-1])))
    assert not balance.played.cache_info().misses
    for players in rules.PLAYERS:
        seats = balance.played(balance.Pieces.of(OURS), players, balance.GAMES_TO_CHECK).seats
        assert seats == pytest.approx([1] * players, abs=balance.UNFAIR - 0.1)
