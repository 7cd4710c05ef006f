"""The sentence under the example game is true of that game."""

import pytest

from drafts import draft
from support import page_texts
from treepress.faults import Refusal

GAME = "star-on-top/game.toml"
BAUBLES = [(row, column) for row in range(1, 7) for column in range(1, 8 - row)]
BOTTOM_ROW = "golden = [[1, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6]]\n"
ALL_TWOS = "222222/22222/2222/222/22/2"


def two_players(ben, mia, score):
    """Both hang the bottom row, cross out when only 1s are rolled, and then hang the rest."""

    def moves(tree):
        marks = list(zip(tree.replace("/", ""), BAUBLES, strict=True))
        marks[6:] = sorted(marks[6:], key=lambda move: move[0] != "X")
        return [f"{mark} at {row},{column}" for mark, (row, column) in marks]

    rolls = [
        f"{{ dice = {[1, 1] if pair[0][0] == 'X' else [2, 3]}, moves = {list(pair)} }}"
        for pair in zip(moves(ben), moves(mia), strict=True)
    ]
    return f"""{BOTTOM_ROW}[example]
    players = ["ben", "mia"]
    rolls = [{", ".join(rolls)}]
    trees = {{ ben = "{ben}", mia = "{mia}" }}
    scores = {{ ben = {score}, mia = {score} }}"""


@pytest.mark.parametrize(
    ("game", "sentence"),
    [
        (
            BOTTOM_ROW + "[example.scores]\n"
            "mia = [12, 20, 3, 0, 35]\nrose = [14, 16, 0, 0, 30]\nben = [15, 15, 0, 5, 35]",
            "Ben and Mia both have 35 points. Ben has fewer crosses, and wins the tie.",
        ),
        (
            two_players(
                "222222/22222/2222/X22/X2/X", "222222/22222/2222/222/XX/X", [12, 12, 0, 0, 24]
            ),
            "Ben hung a bauble higher up, and wins the tie.",
        ),
        (
            two_players(ALL_TWOS[:-1] + "3", ALL_TWOS, [15, 12, 0, 5, 32]),
            "Ben has the bigger number in the highest row",
        ),
    ],
    ids=["crosses", "row", "number"],
)
def test_a_win_by_the_tie_break_is_told_as_one(own, game, sentence):
    edited = draft(own({GAME: game}))
    for kit in (edited.job.kit, edited.job.kit.ink_saver()):  # it fits the full edition too
        (full,) = (file for file in edited.job.printables(kit).files if file.name == "full")
        full.leaves[4].content()
    page = page_texts(edited.pdf("free"))[4]
    assert sentence in page
    assert "the star won" not in page
    assert "has the most points" not in page


def test_a_shared_win_is_a_fault(own):
    folder = own({GAME: two_players(ALL_TWOS, ALL_TWOS, [15, 12, 0, 5, 32])})
    with pytest.raises(Refusal, match=r"example\.winner: ben and mia share the win"):
        draft(folder).pdf("free")
