"""The sentence under the example game is true of that game."""

import pytest

from drafts import draft
from edits import BOTTOM_ROW, TIE_BY_ROW, two_players
from support import page_texts
from treepress.faults import Refusal

GAME = "star-on-top/game.toml"
ALL_TWOS = "222222/22222/2222/222/22/2"


def free_edition(folder):
    """The example is laid out as the full edition has it, too."""
    game = draft(folder)
    for kit in (game.job.kit, game.job.kit.ink_saver()):
        (full,) = (file for file in game.job.printables(kit).files if file.name == "full")
        full.leaves[4].content()
    return game.pdf("free")


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            BOTTOM_ROW + "[example.scores]\n"
            "mia = [12, 20, 3, 0, 35]\nrose = [14, 16, 0, 0, 30]\nben = [15, 15, 0, 5, 35]",
            "Ben and Mia both have 35 points. Ben has fewer crosses, and wins the tie.",
        ),
        (TIE_BY_ROW, "Ben hung a bauble higher up, and wins the tie."),
        (
            two_players(ALL_TWOS[:-1] + "3", ALL_TWOS, [15, 12, 0, 5, 32]),
            "Ben has the bigger number in the highest row",
        ),
    ],
    ids=["crosses", "row", "number"],
)
def test_a_win_by_the_tie_break_is_told_as_one(own, game, sentence):
    page = page_texts(free_edition(own({GAME: game})))[4]
    assert sentence in page
    assert "the star won" not in page
    assert "has the most points" not in page


def test_a_shared_win_is_a_fault(own):
    folder = own({GAME: two_players(ALL_TWOS, ALL_TWOS, [15, 12, 0, 5, 32])})
    with pytest.raises(Refusal, match=r"example\.winner: ben and mia share the win"):
        free_edition(folder)
