"""A game half played by the rules, as a store shows it."""

from collections.abc import Sequence
from random import Random

from treepress.content.kit import Kit
from treepress.drawing.geometry import ORIGIN, Box, Point
from treepress.drawing.paths import rect
from treepress.drawing.scene import Group, Line, Node, Shape, Symbol, at, centred, group
from treepress.games.tree_trimming import rules, tiles
from treepress.games.tree_trimming.content import Content, all_tiles, whole_board
from treepress.games.tree_trimming.plan import BOARD, DECK, TILE, cell
from treepress.games.tree_trimming.rules import Hand, Table, Tile
from treepress.paper.leaves import Later
from treepress.paper.pieces import Piece
from treepress.paper.tabletop import lying_card, lying_sheet, shadow

PLAYERS, DEALS = 4, 30
SEATS = [(0.105, 0.25), (0.895, 0.25), (0.895, 0.75), (0.105, 0.75)]  # in fractions of the table
HAND_SCALE, HAND_STEP, HAND_TURN = 0.64, Point(3.5, 21.5), 7  # nearer to the eye than the board
ASKEW = 3  # degrees: nobody lays a tile quite straight


def in_play(
    kit: Kit, content: Content, board: Later[Symbol], cards: Sequence[Piece], box: Box
) -> Group:
    table, chance = _half_played(content), Random(0)
    placed = [
        _tile(kit, tile, cell(spot).centre, 1, chance.uniform(-ASKEW, ASKEW))
        for spot, tile in table.tree.items()
    ]
    drawn = group(board(), *placed, lying_card(cards[0].back(), DECK.centre, 1, ASKEW))
    paper = BOARD.inset(-6)
    seated = zip(table.hands, SEATS, strict=True)
    return group(
        lying_sheet(drawn, box.centre.moved(down=1.5), box.inset(4).scale_to_hold(paper), 0, paper),
        *(_hand(kit, hand, box.point(*seat)) for hand, seat in seated),
    )


def _half_played(content: Content) -> Table:
    """Of a few games, the one whose hands are nearest to full."""
    games = (_played(content, Random(seed)) for seed in range(DEALS))
    return min(games, key=lambda game: sum((len(hand) - rules.HAND) ** 2 for hand in game.hands))


def _played(content: Content, chance: Random) -> Table:
    """Random legal moves, until half of the tree is trimmed."""
    lid = all_tiles(content)
    signs = [card.sign for card in content.cards]
    table = rules.deal(whole_board(content), PLAYERS, chance.sample(lid, len(lid)), signs)
    while 2 * len(table.tree) < len(table.board.spots):
        table = rules.begin_turn(table)
        if not (moves := rules.moves(table)):
            break
        table = rules.place(table, *chance.choice(moves))
    for player in range(PLAYERS):
        table = rules.refill(table, player)
    return table


def _hand(kit: Kit, hand: Hand, centre: Point) -> Group:
    nodes: list[Node] = []
    for number, tile in enumerate(hand):
        side = (-1) ** number
        step = (number - (len(hand) - 1) / 2) * min(1, rules.HAND / len(hand))
        place = centre.moved(side * HAND_STEP.x, step * HAND_STEP.y)
        nodes.append(_tile(kit, tile, place, HAND_SCALE, side * HAND_TURN))
    return Group(nodes)


def _tile(kit: Kit, tile: Tile, place: Point, scale: float, turn: float) -> Group:
    face = Box.around(ORIGIN, TILE)
    card = Shape(rect(face), "white", Line("ink", 0.4))
    return group(
        shadow(face, place, scale, turn),
        at(place, card, centred(ORIGIN, kit.once(tiles.front, tile)), scale=scale, turn=turn),
    )
