"""Holds game.toml against the rules."""

import math
from collections.abc import Iterator, Sequence

from treepress.faults import Fault, suggestion
from treepress.games.tree_trimming import balance, check_pictures, plan, rules, tree
from treepress.games.tree_trimming.content import Content, Halves
from treepress.games.tree_trimming.rules import Board, Spot
from treepress.paper.expansion import MOST_CARDS


def check(content: Content) -> Iterator[Fault]:
    board = content.whole_board
    faults = [
        *_sheets(content.board, board),
        *_connected(content.board, board),
        *_reminder(board),
        *_tiles(content, board),
        *_deck(content, board),
    ]
    yield from faults
    if all(fault.warning for fault in faults):  # or else a game might never end
        yield from balance.seats(content)
    yield from check_pictures.pictures(content)


def _sheets(halves: Halves, board: Board) -> Iterator[Fault]:
    for half, most in plan.MOST_ROWS.items():
        rows: list[str] = getattr(halves, half)
        if len(rows) > most:
            problem = f"{len(rows)} rows do not fit the sheet"
            yield Fault.at(f"board.{half}", problem, f"Keep to {most}.")
        for number, row in enumerate(rows, start=1):
            if len(row) != plan.COLUMNS:
                problem = f"the row is {len(row)} wide, and the sheet is {plan.COLUMNS}"
                remedy = f'Write {plan.COLUMNS} characters, with "." where there is no spot.'
                yield Fault.at(f"board.{half}[{number}]", problem, remedy)
    for spot in sorted(board.spots):
        if plan.cell(spot).overlaps(plan.DECK):
            yield _at(halves, spot, "lies on the deck's place", 'Write "." there.')


def _connected(halves: Halves, board: Board) -> Iterator[Fault]:
    if not board.spots:
        yield Fault.at("board", "it has no spots", 'Write an "o" for each.')
    for island in sorted(rules.islands(board.spots), key=len, reverse=True)[1:]:
        remedy = "Join it to the rest side by side: a corner is not enough."
        yield _at(halves, min(island), "is cut off from the rest of the tree", remedy)


def _reminder(board: Board) -> Iterator[Fault]:
    if board.spots and not tree.grow(board).reminder_place:
        problem = "the tree leaves no room for the reminder about twins, so that is left out"
        remedy = "For it, end with a trunk or keep the outer columns of the upper rows free."
        yield Fault.at("board", problem, remedy, warning=True)


def _tiles(content: Content, board: Board) -> Iterator[Fault]:
    yield from _repeats("ornaments", content.ornaments)
    kinds = len(set(content.ornaments))
    crowd = max((len(rules.around(spot) & board.spots) for spot in board.spots), default=0)
    if kinds <= crowd:
        problem = f"a spot has {crowd} neighbours, so with {kinds} kinds it can become unfillable"
        yield Fault.at("ornaments", problem, f"List {crowd + 1} or more.")
    tiles, players = len(content.tiles), max(rules.PLAYERS)
    needed = len(board.spots) + players * rules.HAND
    is_playable = tiles >= max(len(board.spots), players * rules.HAND)  # if need be, by passing
    if tiles < needed:
        problem = (
            f"{tiles} tiles are too few for {len(board.spots)} spots "
            f"and the hands of {players} players"
        )
        enough = math.ceil(needed / len(content.ornaments))
        yield Fault.at("tiles_of_each", problem, f"Write {enough} or more.", warning=is_playable)


def _deck(content: Content, board: Board) -> Iterator[Fault]:
    yield from _repeats("cards", [card.name for card in content.cards])
    if board.spots and not board.starred:
        problem = "no spot is starred, so no card is ever drawn"
        yield Fault.at("board", problem, 'Write "*" for some.')
    if len(content.cards) < len(board.starred):
        problem = f"{len(content.cards)} cards are too few for {len(board.starred)} starred spots"
        yield Fault.at("cards", problem, "Add cards, or take stars off the board.")
    for number, card in enumerate(content.cards, start=1):
        if card.kind not in content.card_kinds:
            problem = f'card_kinds has no "{card.kind}"'
            remedy = suggestion(card.kind, content.card_kinds)
            yield Fault.at(f"cards[{number}].kind", problem, remedy)
        if card.another_turn and card.reverses:
            remedy = "Keep either another_turn or reverses."
            yield Fault.at(f"cards[{number}]", "a card has one sign, and this has both", remedy)
    if (blank := content.expansion.blank_cards) > MOST_CARDS:
        remedy = f"Keep to {MOST_CARDS}."
        yield Fault.at("expansion.blank_cards", f"{blank} cards are too many", remedy)


def _repeats(key: str, names: Sequence[str]) -> Iterator[Fault]:
    for index, name in enumerate(names):
        if name in names[:index]:
            remedy = "Give each its own name."
            yield Fault.at(f"{key}[{index + 1}]", f'"{name}" is listed more than once', remedy)


def _at(halves: Halves, spot: Spot, problem: str, remedy: str) -> Fault:
    row, column = spot
    key = f"board.upper[{len(halves.upper) + row + 1}]" if row < 0 else f"board.lower[{row + 1}]"
    return Fault.at(key, f"the spot in column {column + 1} {problem}", remedy)
