"""What a returned workbook changes, and what is wrong with it."""

import re
from collections.abc import Iterable, Iterator, Mapping

from treepress.content.translated import Made
from treepress.content.words import PLACEHOLDER, no_placeholder, placeholders, tidy
from treepress.drawing.fonts import has_right_to_left
from treepress.faults import Fault, Faults, suggestion
from treepress.spreadsheets.sheet import is_error
from treepress.translating.returned import OURS, Row, stamp
from treepress.translating.texts import Status, Text

# As the reader spells a date, a time and a truth value
RETYPED = re.compile(r"\d{4}-\d\d-\d\d( \d\d:\d\d:\d\d)?|(\d+ days?, )?\d+:\d\d:\d\d|True|False")


def changes_in(rows: Iterable[Row], texts: Mapping[str, Text], faults: Faults) -> dict[str, Made]:
    """By the texts' names."""
    changes: dict[str, Made] = {}
    seen: dict[str, tuple[Row, str]] = {}
    english = {text.english for text in texts.values()}
    for row in rows:
        if not (text := texts.get(row.name)):
            remedy = suggestion(row.name, texts, "Put its key back, or delete the row.")
            faults.add(row.fault("no text has this key" if row.name else "it has no key", remedy))
            continue
        new = _tidy(row.translation, row, faults)
        source = _tidy(row.english, row, Faults()) or str(text.english)
        first, earlier = seen.setdefault(row.name, (row, new))
        if new != earlier:
            faults.add(row.fault(f"{first.place} translates it otherwise", "Keep one of the two."))
        elif source in english and source not in (text.english, text.made_from):
            problem = "its English is another key's, as if only some columns had been sorted"
            faults.add(row.fault(problem, "Undo that, or put the right English back."))
        elif new == text.translation:
            if text.status is Status.STALE and _is_confirmed(row, source, text):
                changes[row.name] = Made(source, new)
        elif not _is_overtaken(row, new, text, faults):
            faults.add(*_mistakes(row, new, text))
            changes[row.name] = Made(source, new)
    return changes


def _tidy(cell: str, row: Row, faults: Faults) -> str:
    return str(tidy(cell, row.file, row.where, faults))


def _is_confirmed(row: Row, source: str, text: Text) -> bool:
    return row.status.casefold() == Status.DONE and source == text.english


def _is_overtaken(row: Row, new: str, text: Text, faults: Faults) -> bool:
    """A row that came back as it was sent does not undo what has been corrected since."""
    was_ours = row.sent.startswith(OURS)
    if not text.translation or row.sent != stamp(new, was_ours) or (text.is_ours and not was_ours):
        return False
    if not text.is_ours:
        problem = "it came back unchanged, so the newer text in your folder stays"
        faults.warn(row.fault(problem, "To replace that, empty the row's last cell."))
    return True


def _mistakes(row: Row, new: str, text: Text) -> Iterator[Fault]:
    if is_error(new) or RETYPED.fullmatch(new):
        problem = f'the spreadsheet has made "{new}" of it'
        yield row.fault(problem, "Type it again, with an apostrophe before it.")
        return
    if has_right_to_left(new):
        yield row.fault("it runs from right to left", "Such editions cannot be built.")
    wanted, before, used = map(placeholders, (text.english, text.translation, new))
    known = {*wanted, *before, *text.numbers}
    for found in PLACEHOLDER.finditer(new):
        if found[0] not in ("{{", "}}") and found[1] not in known:
            yield row.fault(*no_placeholder(found[0], wanted))
    # A finished translation that does without one shows that it can be spared.
    needed = [name for name in wanted if text.status is not Status.DONE or name in before]
    if lost := ", ".join(f"{{{name}}}" for name in needed if name not in used):
        yield row.fault(f"it has lost {lost}", "Put that back, spelt as in the English.")
