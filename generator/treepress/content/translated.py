"""What each text that came from a translator's workbook was made from."""

import msgspec

from treepress.content.files import read_bytes
from treepress.content.layer import Layer
from treepress.faults import Fault, Refusal

FILE = "translated-from.json"
LARGEST = 20_000_000


class Made(msgspec.Struct):
    english: str
    text: str


Translated = dict[str, dict[str, Made]]  # by file and key


def read_translated(folder: Layer) -> Translated:
    if not (path := folder.files.get(FILE)):
        return {}
    try:
        return msgspec.json.decode(read_bytes(path, str(path), LARGEST), type=Translated)
    except (ValueError, RecursionError) as error:
        remedy = "Restore it. Or delete it, and lose only what tells which translations are stale."
        raise Refusal(Fault(str(path), "", "it is damaged", remedy)) from error


def spelt(translated: Translated) -> bytes:
    return msgspec.json.format(msgspec.json.encode(translated, order="sorted")) + b"\n"
