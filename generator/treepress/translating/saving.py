"""A workbook's changes as files of a publisher's folder."""

from collections import defaultdict
from collections.abc import Container, Mapping
from functools import cache
from itertools import groupby
from pathlib import Path

from treepress.content import toml_edit, translated
from treepress.content.layer import BUILT_IN, read_layer
from treepress.content.templates import Templates
from treepress.content.toml import LARGEST_FILE, Table, Values, flat, nested, read_text
from treepress.content.translated import Made
from treepress.content.upgrade.origins import FORMAT_FILE
from treepress.content.words import text_file
from treepress.faults import Fault, Refusal
from treepress.outputs import Output
from treepress.translating.texts import Text

HEADING = "# Texts from a translator's workbook. You can edit them here too.\n"
PARTNERS = {"lead": "text", "text": "lead"}


def new_files(
    templates: Templates,
    folder: Path,
    language: str,
    texts: Mapping[str, Text],
    changes: Mapping[str, Made],
    games: list[str],
) -> list[Output]:
    """Each of the `games` that lacks the language gets a file, so that it can be built."""
    record = defaultdict(dict, {file: dict(made) for file, made in templates.translated.items()})
    tables: dict[str, Values] = defaultdict(dict)
    filed = cache(read_layer(folder).table)
    for game in games:
        if not any(code in templates.languages(game) for code in templates.lineage(language)):
            tables[text_file(game, language)] = {}
    for name, text in texts.items():
        file, made = text_file(text.folder, language), changes.get(name)
        if made:
            record[file][text.key] = made
        if made or _would_give_way(text, changes, filed(file)):
            tables[file][tuple(text.key.split("."))] = str(made.text if made else text.translation)
    files = {file: _edited(folder / file, nested(values)) for file, values in tables.items()}
    if not templates.own:  # or the new folder would be taken for one of the first release
        files[FORMAT_FILE] = _edited(BUILT_IN / FORMAT_FILE, {"theme": templates.theme})
    files[translated.FILE] = translated.spelt(record)
    return [Output(name, data, "") for name, data in files.items()]


def _would_give_way(text: Text, changed: Container[str], filed: Table) -> bool:
    """Whether another text's change would put other words in its place, unless it is written too.

    An edited lead keeps the text beside it as the file has it, which may be an old one of ours.
    And a publisher's shared text lies over our wording of it for one game.
    """
    above, _, last = text.name.rpartition(".")
    is_held = f"{above}.{PARTNERS.get(last)}" in changed and text.key in dict(flat(filed))
    return bool(text.translation) and (is_held or text.key in changed)


def _skeleton(texts: Table) -> str:
    """A new file has a line for each text, where tomlkit would put whole tables on one."""
    tables = groupby(flat(texts), lambda pair: pair[0].partition(".")[0] * ("." in pair[0]))
    blocks = ("".join(f'{key} = ""\n' for key, _ in pairs) for _, pairs in tables)
    return "\n".join([HEADING, *blocks])


def _edited(path: Path, changes: Table) -> bytes:
    old = read_text(path) if path.exists() else _skeleton(changes)
    new = toml_edit.edited(old, changes, str(path)).encode()
    if len(new) > LARGEST_FILE:
        problem = f"the workbook would make it larger than {LARGEST_FILE // 1000} kB"
        raise Refusal(Fault(str(path), "", problem, "Shorten the longest texts."))
    return new
