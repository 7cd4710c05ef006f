"""A game played by the rules, as a store shows it."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, centred, group
from treepress.games.game import Scenes
from treepress.games.tree_trimming import rules, tiles, tree
from treepress.games.tree_trimming.content import Content
from treepress.games.tree_trimming.plan import BOARD, DECK, TILE, cell
from treepress.games.tree_trimming.rules import Hand, Table, Tile
from treepress.paper.kit import Kit
from treepress.paper.leaves import Later, later
from treepress.paper.pieces import Piece
from treepress.paper.tabletop import TILT, lying_card, lying_sheet, page, shadow

Item = TypeVar("Item")

PLAYERS, DEALS, PART_PLAYED = 4, 30, 0.6
PAPER = BOARD.inset(-6)
CLOSE_UP = 0.54  # the scale of the finished tree, whose foot runs out of the picture
# In fractions of the table: where each player's cards lie. Their tiles lie further out.
SEATS = [Point(0.11, 0.24), Point(0.89, 0.24), Point(0.89, 0.72), Point(0.11, 0.72)]
HAND_OUT, HAND_STEP, HAND_TURN = 90, Point(7, 38), 7  # at the board's own size, like the next
CARD_STEP = Point(6, 26)
ASKEW = 3  # degrees: nobody lays a tile quite straight


def scenes(
    kit: Kit, content: Content, board: Later[Symbol], cards: Sequence[Piece], star: Piece
) -> Scenes:
    midway = later(_midway, content)

    def laid(table: Table, *more: Node) -> Group:
        chance = Random(0)
        placed = (
            _tile(kit, tile, cell(spot).centre, 1, chance.uniform(-ASKEW, ASKEW))
            for spot, tile in table.tree.items()
        )
        return group(board(), *placed, lying_card(cards[-1].back(), DECK.centre, 1, ASKEW), *more)

    def opening(box: Box) -> Group:
        hand = _hand(kit, midway().hands[0], box.point(-0.07, 0.37), box.scale_to_hold(PAPER))
        return group(page(lambda: laid(midway()), PAPER)(box, -TILT), hand)

    def in_play(box: Box) -> Group:
        """All at one scale."""
        table, scale = midway(), box.scale_to_hold(PAPER)
        nodes = [lying_sheet(laid(table), box.centre, scale, 0, PAPER)]
        for player, (hand, seat) in enumerate(zip(table.hands, SEATS, strict=True)):
            centre, side = box.point(*seat), 1 if seat.x > 0.5 else -1
            nodes.append(_hand(kit, hand, centre.moved(side * HAND_OUT * scale), scale))
            kept = [card for card, by in zip(cards, table.drawn_by, strict=False) if by == player]
            for step, card in _from_the_middle(kept):
                place = centre.moved(*CARD_STEP.scaled(step * scale))
                nodes.append(lying_card(card.front(), place, scale, side * ASKEW))
        return Group(nodes)

    def finished(box: Box) -> Group:
        top = tree.grow(content.whole_board).star.corner
        drawn = laid(_played(content, Random(0), 1), at(top, star.form.marked(star.front())))
        centre = box.point(0.5, 0).moved(down=PAPER.height * CLOSE_UP / 2)
        return Group([lying_sheet(drawn, centre, CLOSE_UP, 0, PAPER)], clip=rect(box.inset(-6)))

    return Scenes(opening, in_play, finished)


def _midway(content: Content) -> Table:
    """Of a few games, the one whose hands are nearest to full and whose cards are best shared."""

    def unevenness(game: Table) -> int:
        hands = sum((len(hand) - rules.HAND) ** 2 for hand in game.hands)
        return hands + sum(count**2 for count in rules.cards_kept(game))

    return min((_played(content, Random(n), PART_PLAYED) for n in range(DEALS)), key=unevenness)


def _played(content: Content, chance: Random, part: float) -> Table:
    """Random legal moves, until that part of the tree is trimmed."""
    lid = content.tiles
    signs = [card.sign for card in content.cards]
    table = rules.deal(content.whole_board, PLAYERS, chance.sample(lid, len(lid)), signs)
    while len(table.tree) < part * len(table.board.spots) and table.passes < 2 * PLAYERS:
        table = rules.begin_turn(table)
        moves = rules.moves(table)
        table = rules.place(table, *chance.choice(moves)) if moves else rules.pass_turn(table)
    for player in range(PLAYERS):
        table = rules.refill(table, player)
    return table


def _hand(kit: Kit, hand: Hand, centre: Point, scale: float) -> Group:
    nodes: list[Node] = []
    for number, (step, tile) in enumerate(_from_the_middle(hand)):
        side = (-1) ** number
        place = centre.moved(side * HAND_STEP.x * scale, step * HAND_STEP.y * scale)
        nodes.append(_tile(kit, tile, place, scale, side * HAND_TURN))
    return Group(nodes)


def _from_the_middle(items: Sequence[Item]) -> list[tuple[float, Item]]:
    """Each with its steps from the middle. More than a hand of them lie closer."""
    closeness = min(1, rules.HAND / max(len(items), 1))
    return [((n - (len(items) - 1) / 2) * closeness, item) for n, item in enumerate(items)]


def _tile(kit: Kit, tile: Tile, place: Point, scale: float, turn: float) -> Group:
    face = Box.around(ORIGIN, TILE)
    card = Shape(rect(face), "white", Line("ink", 0.4))
    return group(
        shadow(face, place, scale, turn),
        at(place, card, centred(ORIGIN, kit.once(tiles.front, tile)), scale=scale, turn=turn),
    )
