"""The last rules page: the end, who wins, and questions."""

from functools import partial

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, described, group, tagged
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import cards, pictures, rules, tiles
from treepress.games.tree_trimming.content import Content, FinalHand
from treepress.games.tree_trimming.pages.numbered import numbered_rules
from treepress.paper import signs
from treepress.paper.blocks import Block, Draw, Figure, Grid, List, Paragraph, Section, column, row
from treepress.paper.booklet import Booklet

TREE_WIDTH, TREE_HEIGHT = 64, 90
FINAL_TILE, ICON = 14, 11
CARD_SHAPE, PIECE_GAP = 0.72, 0.6  # a card's width in heights; in millimetres
EMPTY_HAND_WIDTH, EMPTY_HAND_HEIGHT = 40, 11
COUNT_SIZE, COUNT_WIDTH = 20, 8
WINNER_STYLE = Style(4, "title", "words.accent", leading=1.15)


def ending_page(book: Booklet, content: Content) -> Section:
    """In the order in which a table needs it: count, break a tie, crown the winner."""
    kit, say = book.kit, book.kit.say
    hands = [_final_hand(book, content, hand) for hand in content.pictures.ending]
    finished = book.picture(TREE_HEIGHT, partial(pictures.finished_tree, kit, content))
    backs = Figure(ICON, partial(cards.pair_of_backs, kit))
    ties = [
        book.beside(backs, book.point("ending.tie"), ICON),
        book.beside("star.piece", book.point("ending.still_tied"), ICON),
    ]
    return Section(
        "ending",
        say("ending.title"),
        [
            numbered_rules(book, content, "end"),
            _empty_hands(book),
            List(ties, gap=1),
            row(finished, column(*hands), widths=[TREE_WIDTH], down=MIDDLE),
            column(book.heading(say("questions.title")), Grid(_questions(book, content), 2)),
        ],
    )


def _final_hand(book: Booklet, content: Content, hand: FinalHand) -> Block:
    kit = book.kit
    name = kit.say(f"ending.players.{hand.player}")
    caption: Block = book.strong(name)
    if hand.wins:
        caption = Paragraph(kit.say("ending.wins", name=name), WINNER_STYLE)
    held = [book.picture(FINAL_TILE, partial(_held_tiles, kit, content, hand))]
    if hand.cards is not None:
        held.append(book.picture(FINAL_TILE, partial(_kept_cards, kit, hand.cards)))
        if hand.wins:
            reason = book.body(kit.say(f"ending.because.{_reason(content, hand)}"))
            caption = column(caption, reason, gap=0)
    return book.panel(
        caption, row(*held), tint="panel.aside" if hand.wins else "panel.plain", gap=0.8
    )


def _reason(content: Content, winner: FinalHand) -> str:
    rivals = [
        h for h in content.pictures.ending if h is not winner and len(h.tiles) == len(winner.tiles)
    ]
    return "shared" if any(h.wins for h in rivals) else "cards" if rivals else "tiles"


def _counted(kit: Kit, count: int, box: Box, piece_width: float) -> tuple[Node, Box]:
    """The number at the left, and the room after it for so many pieces."""
    number, rest = box.cut_left(COUNT_WIDTH)
    label = tagged("Artifact", kit.label(count, number.centre, COUNT_SIZE))
    return label, rest.cut_left(min(count * piece_width, rest.width))[0]


def _held_tiles(kit: Kit, content: Content, hand: FinalHand, box: Box) -> Node:
    label, room = _counted(kit, len(hand.tiles), box, box.height)
    return group(label, pictures.hand(kit, content, hand.tiles, room))


def _kept_cards(kit: Kit, count: int, box: Box) -> Node:
    label, room = _counted(kit, count, box, CARD_SHAPE * box.height + PIECE_GAP)
    backs = (pictures.card(kit, cards.back(kit).draw(), c) for c in room.columns(count, PIECE_GAP))
    return described(kit.say("describe.kept_cards", count=count), box, label, *backs)


def _empty_hands(book: Booklet) -> Block:
    kit = book.kit

    def case(key: str, count: int, pieces: list[Draw]) -> Block:
        picture = book.picture(EMPTY_HAND_HEIGHT, partial(_counted_as, kit, count, pieces))
        return column(picture, book.body(kit.say(f"ending.empty_hand.{key}"), CENTRE), gap=1)

    arrow = partial(signs.arrow, kit, tail=0)
    cases = (
        case("last", 0, [arrow, partial(kit.figure, "star.piece")]),
        case("other", rules.HAND, [partial(tiles.face_down, kit)] * rules.HAND),
    )
    widths = [None, EMPTY_HAND_WIDTH, EMPTY_HAND_WIDTH]
    rule = book.point("house_rules.fair_count")
    return book.panel(row(rule, *cases, widths=widths, gap=3), tint="panel.key")


def _counted_as(kit: Kit, count: int, pieces: list[Draw], box: Box) -> Node:
    size = box.width / (rules.HAND + 1)
    number, *cells = Box.around(box.centre, (len(pieces) + 1) * size, size).columns(len(pieces) + 1)
    return described(
        kit.say("describe.counted_as", count=count),
        box,
        kit.label(count, number.centre, COUNT_SIZE),
        *(draw(cell.inset(PIECE_GAP)) for draw, cell in zip(pieces, cells, strict=True)),
    )


def _questions(book: Booklet, content: Content) -> list[Block]:
    say = book.kit.say
    answers = {
        key: say(f"questions.{key}.text") for key in ("choose", "last_star", "few_left", "shy")
    }
    if not any(card.sign for card in content.cards):
        answers["last_star"] = say.variant("questions.last_star.text", "no_signs")
    return [
        column(
            book.strong(say(f"questions.{key}.lead"), colour="words.heading"),
            book.body(answer),
            gap=0,
        )
        for key, answer in answers.items()
    ]
