"""The last rules page: the end, who wins, and questions."""

from functools import partial

from treepress.content.kit import Kit
from treepress.drawing.geometry import Box
from treepress.drawing.scene import Node, described
from treepress.drawing.typeset import CENTRE, MIDDLE, Style
from treepress.games.tree_trimming import cards, pictures, rules, tiles
from treepress.games.tree_trimming.content import Content, FinalHand
from treepress.games.tree_trimming.pages.numbered import numbered_rules
from treepress.paper.blocks import Block, Grid, List, Paragraph, Section, column, row
from treepress.paper.booklet import Booklet

TREE_WIDTH, TREE_HEIGHT = 64, 90
FINAL_TILE, ICON = 14, 11
CARD_SHAPE, CARD_GAP = 0.72, 0.6  # its width in heights; in millimetres
EMPTY_HAND_WIDTH, EMPTY_HAND_HEIGHT, COUNT_SIZE = 40, 11, 22
WINNER_STYLE = Style(4, "title", "red", leading=1.15)
TIES = {"tie": "icon-card", "still_tied": "star-piece"}


def ending_page(book: Booklet, content: Content) -> Section:
    say = book.kit.say
    hands = [_final_hand(book, content, hand) for hand in content.pictures.ending]
    finished = book.picture(TREE_HEIGHT, partial(pictures.finished_tree, book.kit, content))
    ties = [book.beside(icon, book.point(f"ending.{key}"), ICON) for key, icon in TIES.items()]
    return Section(
        "ending",
        say("ending.title"),
        [
            numbered_rules(book, content, "end"),
            List(ties, gap=1),
            row(finished, column(*hands), widths=[TREE_WIDTH], down=MIDDLE),
            _empty_hands(book),
            column(book.heading(say("questions.title")), Grid(_questions(book, content), 2)),
        ],
    )


def _final_hand(book: Booklet, content: Content, hand: FinalHand) -> Block:
    kit = book.kit
    name = kit.say(f"ending.players.{hand.player}")
    caption: Block = book.strong(name)
    held = [book.picture(FINAL_TILE, partial(pictures.hand, kit, content, hand.tiles))]
    if hand.wins:
        caption = Paragraph(kit.say("ending.wins", name=name), WINNER_STYLE)
    if hand.cards is None:
        inside: Block = row(caption, *held, widths=[None, 4 * FINAL_TILE], gap=2, down=MIDDLE)
    else:
        held.append(book.picture(FINAL_TILE, partial(_kept_cards, kit, hand.cards)))
        if hand.wins:
            reason = book.body(kit.say(f"ending.because.{_reason(content, hand)}"))
            caption = column(caption, reason, gap=0)
        inside = column(caption, row(*held), gap=0.5)
    return book.panel(inside, tint="butter" if hand.wins else "ice")


def _reason(content: Content, winner: FinalHand) -> str:
    rivals = [
        h for h in content.pictures.ending if h is not winner and len(h.tiles) == len(winner.tiles)
    ]
    return "shared" if any(h.wins for h in rivals) else "cards" if rivals else "tiles"


def _kept_cards(kit: Kit, count: int, box: Box) -> Node:
    width = min(CARD_SHAPE * box.height + CARD_GAP, box.width / max(count, 1))
    cells = Box.around(box.centre, count * width, box.height).columns(count, CARD_GAP)
    backs = (pictures.card(kit, kit.once(cards.back), cell) for cell in cells)
    return described(kit.say("describe.kept_cards", count=count), box, *backs)


def _empty_hands(book: Booklet) -> Block:
    kit = book.kit

    def case(key: str, count: int) -> Block:
        picture = book.picture(EMPTY_HAND_HEIGHT, partial(_counted_as, kit, count))
        return column(picture, book.body(kit.say(f"ending.empty_hand.{key}"), CENTRE), gap=1)

    cases = case("last", 0), case("other", rules.HAND)
    widths = [None, EMPTY_HAND_WIDTH, EMPTY_HAND_WIDTH]
    rule = book.point("house_rules.fair_count")
    return book.panel(row(rule, *cases, widths=widths, gap=3), tint="mint")


def _counted_as(kit: Kit, count: int, box: Box) -> Node:
    """A number, and as many tiles face down."""
    size = box.width / (rules.HAND + 1)
    number, *cells = Box.around(box.centre, (count + 1) * size, size).columns(count + 1)
    return described(
        kit.say("describe.counted_as", count=count),
        box,
        kit.label(count, number.centre, COUNT_SIZE),
        *(tiles.face_down(kit, cell.inset(CARD_GAP)) for cell in cells),
    )


def _questions(book: Booklet, content: Content) -> list[Block]:
    say = book.kit.say
    answers = {
        key: say(f"questions.{key}.text") for key in ("choose", "last_star", "few_left", "shy")
    }
    if not any(card.sign for card in content.cards):
        answers["last_star"] = say.variant("questions.last_star.text", "no_signs")
    return [
        column(book.strong(say(f"questions.{key}.lead"), colour="pine"), book.body(answer), gap=0)
        for key, answer in answers.items()
    ]
