"""All that a browser needs to know of a view, as JSON."""

from collections.abc import Collection, Iterable, Mapping

import msgspec

from treepress.faults import Fault
from treepress.proof.board import Board
from treepress.proof.pictures import spoils
from treepress.proof.sheets import Offer, choices


def report(
    board: Board,
    offers: Mapping[str, Offer],
    checked: Iterable[Fault],
    doubted: Collection[Fault],
    doing: str,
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
            "change": board.lead[0],
            "lead": board.lead[1],
            "pages": pages,
            "notes": [_described(note, board, note in doubted) for note in notes],
        }
    )


def _described(note: Fault, board: Board, is_doubted: bool) -> dict[str, object]:
    is_doubted = is_doubted and note not in board.notes
    pages = [name for name, p in board.pictures.items() if not is_doubted and p.shows(note)]
    texts = [(file, key) for file, key in note.meeting if key] or [(note.file, note.where)]
    return {
        **{
            part: _encodable(getattr(note, part)) for part in ("file", "where", "problem", "remedy")
        },
        "kind": "doubted" if is_doubted else "warning" if note.warning else "fault",
        "pages": pages,
        "outlined": [{"file": _encodable(file), "key": _encodable(key)} for file, key in texts],
    }


def _encodable(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="backslashreplace").decode()
