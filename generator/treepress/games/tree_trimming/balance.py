"""Whether the deck, the tiles and the board give every seat its chance."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from treepress.console import columns
from treepress.faults import Fault
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.content import Content, built_in
from treepress.games.tree_trimming.rules import Board, Sign
from treepress.games.tree_trimming.simulation import Fairness, Simulator, fairness

# For each player but one, so that luck moves a seat's share alike at every table.
GAMES_TO_CHECK, GAMES_TO_REPORT = 200, 600
UNFAIR = 0.35  # off a fair share; our deck's 0.1 and the luck of a check stay well within it


class Pieces(NamedTuple):
    """All that decides the games. Names and the order of the cards do not."""

    board: Board
    kinds: int
    tiles_of_each: int
    deck: tuple[Sign | None, ...]

    @classmethod
    def of(cls, content: Content) -> "Pieces":
        deck = tuple(sorted((card.sign for card in content.cards), key=str))
        return cls(content.whole_board, len(content.ornaments), content.tiles_of_each, deck)


def seats(content: Content) -> Iterator[Fault]:
    """The tests play our own pieces, so that a build need not."""
    pieces, ours = Pieces.of(content), Pieces.of(built_in())
    for players in rules.PLAYERS if pieces != ours else ():
        shares = played(pieces, players, GAMES_TO_CHECK).seats
        if max(abs(share - 1) for share in shares) > UNFAIR:
            problem = (
                f"the seats are unfair: of {players} players, one wins {max(shares) / players:.0%}"
                f" of the games and another {min(shares) / players:.0%}"
            )
            key, remedy = _likely_remedy(pieces)
            yield Fault.at(key, problem, f"{remedy} 'treepress balance' shows more.", warning=True)
            return


def _likely_remedy(pieces: Pieces) -> tuple[str, str]:
    signs = Counter(pieces.deck)
    if signs[None] or abs(signs[Sign.ANOTHER_TURN] - signs[Sign.REVERSES]) > 1:
        return "cards", "Give half of the cards another_turn and the rest reverses."
    if len(pieces.deck) < 2 * len(pieces.board.starred):
        return "cards", "Add cards, so that games differ more in the signs that they draw."
    return "board", "Star more spots, so that more signs are drawn."


def report(content: Content) -> Iterator[str]:
    rows = [["Players", "Shared wins", "With a pass", "Share of wins, youngest first; 1 is fair"]]
    for players in rules.PLAYERS:
        shares, shared, passes = played(Pieces.of(content), players, GAMES_TO_REPORT)
        listed = " ".join(f"{share:.2f}" for share in shares)
        rows.append([str(players), f"{shared:.0%}", f"{passes:.2%}", listed])
    yield "The Tree Trimming Game: random play at each size of table"
    yield from columns(rows)


@lru_cache(maxsize=32)  # a proof checks again after each save
def played(pieces: Pieces, players: int, games: int) -> Fairness:
    tiles = [str(kind) for kind in range(pieces.kinds)] * pieces.tiles_of_each
    seeds = range(games * (players - 1))
    return fairness(Simulator(pieces.board).games(players, tiles, pieces.deck, seeds))
