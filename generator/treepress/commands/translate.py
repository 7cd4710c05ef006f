"""A workbook for a translator, and their work read back."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

import click

from treepress import console
from treepress.content.layer import read_layer
from treepress.content.progress import command
from treepress.content.templates import has_templates
from treepress.delivery.deliver import deliver
from treepress.delivery.drafts import write_all
from treepress.faults import Fault, Refusal
from treepress.games.catalogue import GAMES
from treepress.outputs import Output
from treepress.press import Press
from treepress.production.books import check_books
from treepress.production.examination import examine
from treepress.translating.changes import changes_in
from treepress.translating.places import survey
from treepress.translating.returned import Row, rows_in, sent_as
from treepress.translating.saving import new_files
from treepress.translating.texts import Status, Text, language_named, texts_of

NO_LETTERS = "the fonts have no"


def run(
    code: str, file: Path | None, game: str | None, folder: Path | None, theme: str, out: Path
) -> None:
    desk = Desk(folder, theme, game, code)
    if not file:
        desk.send(out)
    elif folder:
        desk.receive(file, folder)
    else:
        raise click.UsageError("--from goes with --templates DIR: our own texts are not changed.")


class Desk:
    def __init__(self, folder: Path | None, theme: str, game: str | None, code: str) -> None:
        self._folder, self._theme, self._game = folder, theme, game
        self._press = self._opened()
        self._language = language_named(self._press, code)

    def send(self, out: Path) -> None:
        from treepress.translating.workbook import workbook

        language, folder, templates = self._language, self._folder, self._press.templates
        texts = texts_of(self._press, self._game, language).values()
        if folder and not templates.own:
            console.note([f"{folder} has no templates yet, so the workbook has our texts."])
        console.progress("Laying out the pages, to see where each text prints")
        data = workbook(language, templates.theme, texts, survey(self._press, self._game))
        name = f"words-{language}.xlsx"
        deliver(out, [Output(name, data, "a translator", pages=0, language=language)])
        back = command(language, templates, folder)
        console.say(_counts(texts), f"Read it back with: {back} --from FILE")

    def receive(self, file: Path, folder: Path) -> None:
        press, language = self._press, self._language
        if press.templates.is_borrowed:
            problem = f"it is not for {self._theme}, whose words would replace its own"
            raise Refusal(Fault(str(folder), "", problem, "Name a new folder for the theme."))
        chosen = press.templates.games(self._game, GAMES)
        edition = sent_as(language, press.templates.theme)
        others = tuple(f"{name}/" for name in GAMES if name not in chosen)
        rows = [row for row in rows_in(file, edition) if not row.name.startswith(others)]
        texts = texts_of(press, None, language)
        changes = changes_in(rows, texts, press.faults)
        console.warn(fault for fault in press.faults.warnings if fault.file == str(file))
        press.faults.refuse_if_any()
        if not changes:
            console.say(f"{file} has nothing new, so nothing has changed.")
            return
        begun = [name for name in chosen if any(row.name.startswith(f"{name}/") for row in rows)]
        files = new_files(press.templates, folder, language, texts, changes, begun or chosen)
        write_all(folder, files)
        written = ", ".join(output.path for output in files)
        console.say(f"Wrote {len(changes)} of its texts into {folder}: {written}")
        self._check({row.name: row for row in rows})

    def _check(self, rows: Mapping[str, Row]) -> None:
        """What does not fit has been kept, since it is most easily mended in the live proof."""
        press = self._opened()
        texts = texts_of(press, self._game, self._language).values()
        with press.faults.gathering():
            layout = examine(press, self._game, self._language, console.progress)
            check_books(press, layout, regardless=True)
        placed = {(text.file, text.key): rows[text.name] for text in texts if text.name in rows}
        console.warn(_by_row(list(press.faults), placed))
        console.say(_counts(texts))
        if press.faults.errors:
            console.say(
                "It cannot be built yet. Mend those rows, and read the workbook back again."
            )

    def _opened(self) -> Press:
        """A folder that has nothing in it yet, or only workbooks, is not read."""
        folder = self._folder
        is_begun = folder and (folder.is_file() or has_templates(read_layer(folder)))
        return Press(folder if is_begun else None, self._theme)


def _by_row(faults: list[Fault], rows: Mapping[tuple[str, str], Row]) -> Iterator[Fault]:
    """A script that the fonts lack is told once, and not in every row."""
    unset = [fault for fault in faults if fault.problem.startswith(NO_LETTERS)]
    if len(unset) > len(rows) / 2 > 1:
        faults = [fault for fault in faults if fault not in unset]
        remedy = "Name a font that has them in fonts.toml."
        yield Fault(unset[0].file, "", f"the fonts lack letters in {len(unset)} places", remedy)
    for fault in faults:
        if row := rows.get((fault.file, fault.where)):
            beside = {key: other.place for (file, key), other in rows.items() if file == fault.file}
            words = re.split(r"(\w+(?:\.[\w-]+)+)", fault.remedy)
            fault = row.fault(fault.problem, "".join(beside.get(w, w) for w in words))
        yield fault


def _counts(texts: Iterable[Text]) -> str:
    counts = Counter(text.status for text in texts)
    return f"{counts.total()} texts: {', '.join(f'{counts[s]} {s}' for s in Status)}."
