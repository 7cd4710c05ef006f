"""All that a browser needs to know of a view, as JSON."""

from collections.abc import Iterable, Mapping

import msgspec

from treepress.faults import Fault
from treepress.proof.board import Board
from treepress.proof.pictures import sources_of, spoils
from treepress.proof.sheets import Offer, choices


def report(
    board: Board, offers: Mapping[str, Offer], checked: Iterable[Fault], doing: str
) -> bytes:
    notes = sorted(dict.fromkeys([*board.notes, *checked]), key=lambda note: note.warning)
    pictures = board.pictures.values()
    latest = max((picture.changed_in for picture in pictures), default=0)
    changed = {p for p in pictures if 0 < p.changed_in == latest and not (p.old or board.is_held)}
    pages = [
        {
            "name": picture.sheet_name,
            "section": picture.section,
            "title": picture.title,
            "address": picture.address,
            "size": picture.size,
            "guides": picture.guides and picture.guides._asdict(),
            "old": picture.old or board.is_held,
            "changed": picture in changed,
            "marks": picture.marks if picture in changed else [],
        }
        for picture in pictures
    ]
    # Once a file is mended, pages stay old until they are drawn again.
    is_broken = board.is_held or board.is_current or any(map(spoils, board.notes))
    return msgspec.json.encode(
        {
            "view": board.view._asdict(),
            "choices": choices(offers, board.view.game),
            "doing": doing,
            "broken": is_broken and any(page["old"] for page in pages),
            "change": latest,
            "pages": pages,
            "notes": [_described(note, board) for note in notes],
        }
    )


def _described(note: Fault, board: Board) -> dict[str, object]:
    """A fault belongs to the pages that print its text or figure, or else to what raised it."""
    sources, pictures = sources_of(note), board.pictures.items()
    pages = [name for name, p in pictures if p.prints(sources) or note in p.raised]
    words = {part: _encodable(str(text)) for part, text in vars(note).items()}
    return {**words, "warning": note.warning, "pages": pages}


def _encodable(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="backslashreplace").decode()
