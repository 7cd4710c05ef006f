"""Has the rules judge every rule picture."""

from collections.abc import Iterable, Iterator

from treepress.faults import Fault
from treepress.games.tree_trimming import rules
from treepress.games.tree_trimming.content import Content, FinalHand, Patch, Placement, Turn
from treepress.games.tree_trimming.rules import Table, Verdict

TWINS = (Verdict.TWIN_BESIDE, Verdict.TWIN_AT_CORNER)
BECAUSE = {
    Verdict.FITS: "the tile fits there",
    Verdict.ALONE: "the tile has no other beside it",
    Verdict.TWIN_BESIDE: "the tile is beside its twin",
    Verdict.TWIN_AT_CORNER: "the tile touches its twin at a corner",
}


def pictures(content: Content) -> Iterator[Fault]:
    shown = content.pictures
    placements = {"pictures.hang": shown.hang, "pictures.twins": shown.twins}
    for name, listed in (("board", shown.board), ("placing", shown.placing)):
        placements |= {f"pictures.{name}[{n}]": each for n, each in enumerate(listed, start=1)}
    for key, placement in placements.items():
        yield from _letters(content, key, [*placement.tree.values(), placement.tile])
        yield from list(_patch(key, placement)) or _placement(key, placement)
    yield from _captions(content)
    key, turn = "pictures.turn", shown.turn
    yield from _letters(content, key, [*turn.tree.values(), *turn.hand, *turn.drawn])
    yield from list(_patch(key, turn)) or _turn(key, turn)
    yield from _letters(content, "pictures.ending", (t for h in shown.ending for t in h.tiles))
    yield from _ending(shown.ending, len(content.whole_board.starred))


def _letters(content: Content, key: str, used: Iterable[str]) -> Iterator[Fault]:
    known = content.lettered
    for letter in sorted(set(used) - known.keys()):
        yield Fault.at(key, f"there is no ornament {letter}", f"Use A to {max(known)}.")


def _patch(key: str, patch: Patch) -> Iterator[Fault]:
    tree = patch.tree
    if any(rules.twins_touching(tree, tile, spot) for spot, tile in tree.items()):
        yield Fault.at(f"{key}.rows", "twins already touch here", "Change one of them.")
    if len(rules.islands(tree)) > 1:
        yield Fault.at(f"{key}.rows", "these tiles are not joined", "Put each beside another.")
    if patch.spot not in patch.board.spots.difference(tree):
        remedy = 'Give the [row, column] of an "o" or a "*", counted from the top left.'
        yield Fault.at(f"{key}.at", f"{list(patch.at)} is not an empty spot", remedy)


def _placement(key: str, placement: Placement) -> Iterator[Fault]:
    verdict = placement.verdict
    if placement.fits != (verdict is Verdict.FITS):
        remedy = f"Write {str(not placement.fits).lower()}, or change the picture."
        yield Fault.at(f"{key}.fits", f"by the rules, {BECAUSE[verdict]}", remedy)


def _captions(content: Content) -> Iterator[Fault]:
    """The pictures whose words are fixed. The others are captioned by their verdict."""
    shown = content.pictures
    if shown.hang.verdict is not Verdict.FITS or not shown.hang.tree:
        problem = "its caption tells of a tile that is put beside another"
        yield Fault.at("pictures.hang", problem, "Show a tile that fits next to a placed one.")
    if shown.twins.verdict not in TWINS:
        problem = "its caption tells of twins that may not touch"
        yield Fault.at("pictures.twins", problem, "Show a tile that would touch its twin.")
    if not any(each.verdict in TWINS for each in shown.board):
        problem = "its heading tells of twins that may not touch, and no picture shows any"
        yield Fault.at("pictures.board", problem, "Add one that does.", warning=True)


def _turn(key: str, turn: Turn) -> Iterator[Fault]:
    *kept, placed = turn.drawn
    for part, tiles in (("hand", turn.hand), ("drawn", kept)):
        if moves := rules.moves(Table(turn.board, (tuple(tiles),), tree=turn.tree)):
            problem = f"{moves[0][0]} fits, so the player would draw no more"
            yield Fault.at(f"{key}.{part}", problem, "Use a tile that fits nowhere.")
    if (verdict := turn.judge(placed)) is not Verdict.FITS:
        problem = f"{placed} cannot be placed: {BECAUSE[verdict]}"
        yield Fault.at(f"{key}.drawn", problem, "End with a tile that fits.")
    if turn.spot not in turn.board.starred:
        problem = "this spot has no star, so it gives no card"
        yield Fault.at(f"{key}.at", problem, 'Write "*" there.')
    if not (turn.is_last or turn.extra):
        problem = "no tile in the hand fits afterwards, so the example cannot show another turn"
        yield Fault.at(f"{key}.rows", problem, 'Add an "o" where one fits.', warning=True)


def _ending(hands: list[FinalHand], cards_drawn: int) -> Iterator[Fault]:
    key, cards = "pictures.ending", [hand.cards or 0 for hand in hands]
    if len({hand.player for hand in hands}) < len(hands):
        yield Fault.at(key, "a player is shown more than once", "Give each hand its own player.")
    if len({hand.cards is None for hand in hands}) > 1:
        yield Fault.at(key, "only some players' cards are counted", "Give cards for all, or none.")
    elif sum(cards) > cards_drawn:
        problem = f"the players have {sum(cards)} cards, and a game draws only {cards_drawn}"
        yield Fault.at(key, problem, "Give them fewer.", warning=True)
    # Every pictured hand holds a tile, so it does not matter who placed the last.
    winners = rules.winners([hand.tiles for hand in hands], placed_last=0, cards=cards)
    if len(winners) > 1 and hands[0].cards is None:
        problem = "the cards decide a tie, and the picture shows none"
        yield Fault.at(key, problem, "Give each hand its cards, as in cards = 2.", warning=True)
    for player, hand in enumerate(hands):
        if hand.wins != (player in winners):
            problem = f"by the rules, {hand.player} {'does not win' if hand.wins else 'wins'}"
            remedy = f"Write {str(not hand.wins).lower()}."
            yield Fault.at(f"pictures.ending[{player + 1}].wins", problem, remedy)
