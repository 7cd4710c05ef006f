"""No child loses their sheet: a file of other children moves aside, under a name that says whose.

A file's bookmarks say who is in it. A kept file is in no record, so nothing ever removes it.
"""

import logging
import os
import unicodedata
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from treepress import console
from treepress.delivery.drafts import numbered, writing
from treepress.delivery.record import digest, read_record
from treepress.outputs import Output

BEFORE_CLASS = " \N{BULLET} "
NAMES_SHOWN = 2
LONGEST_PART = 16  # letters of a class or a child, in a file's name


def bookmark(name: str, class_: str) -> str:
    return f"{name}{BEFORE_CLASS}{class_}" if class_ else name


def keep_other_children(folder: Path, outputs: Sequence[Output], names: Sequence[str]) -> None:
    """Of the files that the outputs, which have these names, are about to replace."""
    for output in outputs:
        file = folder / output.path
        if not (sha := digest(file)):
            continue
        marks = _bookmarks(file)
        children = [mark.partition(BEFORE_CLASS)[0] for mark in marks or ()]
        if marks is not None and _all_stay(children, names):
            continue
        classes = " ".join(dict.fromkeys(m.partition(BEFORE_CLASS)[2] for m in marks or ()))
        lists = (e.title for e in read_record(folder) if (e.path, e.sha256) == (output.path, sha))
        whose = _whose(classes.strip() or next(lists, ""), children)
        places = numbered(file.with_stem(f"{file.stem}-{whose}"))
        place = next(p for p in places if not os.path.lexists(p) or digest(p) == sha)
        with writing(file):
            file.replace(place)
        whom = "has other children" if children else "cannot be read"
        console.say(f"The earlier file {whom}, so it is kept as {place}")


def _bookmarks(file: Path) -> list[str] | None:
    """None if that cannot be told."""
    from pypdf import PdfReader

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        return [str(item.title) for item in PdfReader(file).outline if not isinstance(item, list)]
    except Exception:  # pypdf has no one kind of error
        return None


def _all_stay(before: Sequence[str], now: Sequence[str]) -> bool:
    """An "Emma" stays if a namesake has joined her, and she is now "Emma Q."."""
    gone, come = Counter(before) - Counter(now), Counter(now) - Counter(before)
    starts = ((name[:-1] if name.endswith(".") else f"{name} ", n) for name, n in gone.items())
    return all(sum(new.startswith(start) for new in come) > n for start, n in starts)


def _whose(title: str, children: Sequence[str]) -> str:
    """As "3b-Anna-Ben-and-22-more"."""
    parts = [_safe(part) for part in (title, *children[:NAMES_SHOWN])]
    more = [f"and-{len(children) - NAMES_SHOWN}-more"] * (len(children) > NAMES_SHOWN)
    return "-".join(filter(None, [*parts, *more])) or "earlier"


def _safe(text: str) -> str:
    """Its letters and digits. A long one keeps both ends."""
    letters = (c if unicodedata.category(c)[0] in "LMN" else " " for c in text)
    text, half = "-".join("".join(letters).split()), LONGEST_PART // 2
    return text if len(text) <= LONGEST_PART else f"{text[:half]}-{text[-half:]}"
