"""Where each text prints and how much room it has, found by laying the English pages out."""

import math
from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cache, partial
from pathlib import PurePosixPath

from msgspec import Struct

from treepress.content.layer import INK_SAVER
from treepress.content.materials import Room
from treepress.content.words import LONGEST_TEXT, Phrase
from treepress.drawing import typeset
from treepress.drawing.faces import Faces
from treepress.drawing.fonts import Face
from treepress.drawing.geometry import PT
from treepress.drawing.scene import Node, Symbol, Text, holding, placed
from treepress.drawing.typeset import Span, Style
from treepress.games.star_on_top.game import GAME
from treepress.paper import printer_test
from treepress.paper.leaves import PAPERS, HomeFile, on_paper
from treepress.press import Press
from treepress.production.books import check_books
from treepress.production.examination import LaidGame, examine
from treepress.translating.texts import to_lay_out

SAMPLE = "Everyone writes one more small number in the row, and the best goes on top."
RAGGED = 5  # letters lost where a line breaks


class Use(Struct):
    """Of one text in one game."""

    places: dict[str, str] = {}  # what it is on, and where that is found
    letters: int | None = None
    values: dict[str, object] | None = None  # of its placeholders; None if nothing asked for it


Uses = dict[tuple[str, str], Use]  # by folder and key


def survey(press: Press, game: str | None) -> Uses:
    press.rooms = []
    layout = examine(press, game, to_lay_out(press, game), lambda _: None)
    uses: Uses = defaultdict(Use)
    for laid in layout.games:
        for key, what, where in _places(laid):
            uses[laid.job.game.name, key].places.setdefault(what, where)
    for place, page in check_books(press, layout, regardless=True):
        for key in _keys(page):
            uses[GAME.name, key].places.setdefault(place, place[0].upper() + place[1:])
    for test in layout.printer_tests.values():
        for key, what, where in _on_pages(test, test.name):
            uses[printer_test.FOLDER, key].places.setdefault(what, where)
    letter_width = cache(partial(_letter_width, press.fonts.of(to_lay_out(press, game))))
    for room in press.rooms:
        letters = sum(len(span.text) for span in room.spans)
        width = math.fsum(len(s.text) * letter_width(s.face, room.style) for s in room.spans)
        for text in (span.text for span in room.spans if isinstance(span.text, Phrase) and letters):
            use, share = uses[room.folder, text.key], len(text) / letters
            fitting = max(len(text), int(_letters(room, width / letters) * share))
            use.letters = min(use.letters or LONGEST_TEXT, fitting)
    for kit in layout.kits:
        for key, values in kit.say.said.items():
            uses[kit.say.folder, key].values = values
    return uses


def _places(laid: LaidGame) -> Iterator[tuple[str, str, str]]:
    """Each key with what it is on, and how that is found. The handiest places come first."""
    cards = [card for deck in laid.colour.decks for card in deck.cards]
    for card in cards:
        what = f"The card “{' '.join(card.title.split())}”"
        yield from ((key, what, what) for key in _keys(card.front()))
    fronts = {card.front().name for card in cards}
    for printables, look in ((laid.colour, ""), (laid.saver, INK_SAVER)):
        for file in sorted(printables.files, key=lambda file: -len(file.leaves)):
            yield from _on_pages(file, PurePosixPath(laid.job.path(file.name + look)).name, fronts)
    _ = laid.listings  # which fits their words


def _on_pages(
    file: HomeFile, name: str, cards: Container[str] = ()
) -> Iterator[tuple[str, str, str]]:
    for number, leaf in enumerate(file.leaves, start=1):
        what = leaf.bookmark or leaf.name.replace("-", " ").capitalize()
        for paper in PAPERS:
            for key in _keys(on_paper(file.kit, leaf, file.paper(paper)).content, cards):
                yield key, what, f"{what} ({name}, page {number})"


def _keys(drawing: Node, skipped: Container[str] = ()) -> Iterator[str]:
    has_text = holding(Text)

    def enters(node: Node) -> bool:
        return has_text(node) and not (isinstance(node, Symbol) and node.name in skipped)

    for node, _, _ in placed(drawing, enters=enters):
        if isinstance(node, Text) and isinstance(node.wording, Phrase):
            yield node.wording.key


def _letter_width(faces: Faces, face: Face | None, style: Style) -> float:
    return typeset.wrap(faces, [Span(SAMPLE, face)], style, math.inf).width / len(SAMPLE)


def _letters(room: Room, letter_width: float) -> float:
    lines = max(1, int(room.height / (room.style.size * PT * room.style.leading) + 1e-6))
    in_a_line = room.width / letter_width
    return lines * in_a_line - (lines - 1) * min(RAGGED, in_a_line / 2)
