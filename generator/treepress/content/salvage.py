"""What can still be used of a file with mistakes, so that the check goes on to the other faults."""

import re
from collections.abc import Sequence
from contextlib import suppress

from treepress.content.files import read_bytes
from treepress.content.records import Record, convert
from treepress.content.templates import Templates
from treepress.content.toml import LARGEST_FILE, merged, names_in
from treepress.faults import Fault, Refusal


def salvaged(
    templates: Templates, file: str, record: type[Record], faults: Sequence[Fault]
) -> tuple[Record, set[str]]:
    """Ours stands in for each top-level key with a fault. The names lost that way come too."""
    ours, broken = templates.built_in(file), {re.split(r"[.\[]", f.where)[0] for f in faults}
    with suppress(Refusal):  # a file that is not TOML has no keys to keep
        theirs = templates.tables(file)[-1]
        sound = {key: value for key, value in theirs.items() if key not in broken}
        lost = set(names_in([theirs.get(key) for key in broken])).difference(names_in(ours))
        return convert(merged(ours, sound), record, file), lost
    words = []
    with suppress(Refusal):  # but any word in it may be a new card's name
        data = read_bytes(templates.layers(file)[-1], file, LARGEST_FILE)
        words = re.findall(r"[\w-]+", data.decode(errors="replace"))
    return convert(ours, record, file), set(words).difference(names_in(ours))
