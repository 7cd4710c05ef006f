"""Gathers from the laid-out games where each figure is printed, for the illustrator's brief."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cache, partial
from pathlib import PurePosixPath

from msgspec.structs import replace

from treepress.brief.pages import NAME, Entry, brief, say
from treepress.content.layer import BUILT_IN, INK_SAVER
from treepress.content.templates import OURS
from treepress.content.theme import Theme
from treepress.content.words import ENGLISH
from treepress.drawing.extent import extent
from treepress.drawing.figures import Drawing
from treepress.drawing.geometry import Box
from treepress.drawing.palette import Palette
from treepress.drawing.scene import Node, Symbol, bounds, inverse, placed, scale_of, then
from treepress.games.star_on_top.books import FILE as BOOKS
from treepress.games.star_on_top.books import USUAL_SEED
from treepress.games.star_on_top.books.plan import book_names
from treepress.legibility import grounds
from treepress.legibility.measure import Place
from treepress.outputs import Output
from treepress.press import Job, Press
from treepress.production.books import Shelf
from treepress.store.pictures import listings

FILE = f"{NAME}.pdf"
CLEARANCE = 0.3  # ems round a line's letters


def brief_file(theme: str) -> Output:
    press = Press(None, theme)
    jobs = press.jobs(None, ENGLISH)
    files = press.templates.stack[OURS].editable
    entries = {entry.figure.file: entry for job in jobs for entry in _figures(job, files)}
    for job in jobs:
        _survey(job, [*_places(job), *_further_places(press, job)], entries, press.theme.swatches)
    titles = {f"{job.game.name}/art": job.kit.say("title") for job in jobs} | {"art": say("shared")}
    ranked = sorted(entries.values(), key=lambda entry: -entry.scale * entry.figure.box.width)
    chapters: dict[str, Sequence[Entry]] = {
        title: [entry for entry in ranked if entry.folder == folder]
        for folder, title in titles.items()
    }
    pdf = press.home_pdf(brief(jobs[0].kit, chapters), "a4")
    press.faults.refuse_if_any()
    return replace(pdf, path=FILE)


def _figures(job: Job, files: Sequence[str]) -> Iterator[Entry]:
    theme, paths = job.kit.theme, [*map(PurePosixPath, files)]
    for path in paths:
        is_of_game = str(path.parent) in (f"{job.game.name}/art", "art")
        if is_of_game and not path.stem.endswith(INK_SAVER):
            slots = [slot for slot in theme.slots if path.stem in theme.figures(slot)]
            slots = [slot for slot in slots if _is_meant(path, slot, theme, paths)]
            yield Entry(job.kit.art.figure(path.stem, False), path.stem, str(path.parent), slots)


def _is_meant(path: PurePosixPath, slot: str, theme: Theme, paths: list[PurePosixPath]) -> bool:
    """Both games have a bell. A slot means that of the game which fills more of its table."""
    table = [other for other in theme.slots if other.split(".")[0] == slot.split(".")[0]]
    names = {name for other in table for name in theme.figures(other)}
    filled = Counter(other.parent for other in paths if other.stem in names)
    return all(
        filled[path.parent] >= filled[twin.parent] for twin in paths if twin.name == path.name
    )


def _survey(job: Job, places: Sequence[Place], entries: dict[str, Entry], palette: Palette) -> None:
    drawn_into = cache(partial(_drawn_into, palette))

    def note(entry: Entry, scale: float, place: str) -> None:
        if entry.folder == "art":
            place = say("places.in_game", place=place, game=job.kit.say("title"))
        entry.scale, entry.places[place] = max(entry.scale, scale), None

    for place, drawing in places:
        for node, matrix, _ in placed(drawing):
            if isinstance(node, Symbol) and (entry := entries.get(node.file)):
                note(entry, scale_of(matrix), place)
                for name, room in drawn_into(node.file):
                    inner = entries[job.kit.art.figure(name, False).file]
                    scale = scale_of(matrix) * room.scale_to_hold(extent([inner.figure]) or room)
                    note(inner, scale, place)
        for written in grounds.texts_in(drawing, set()):
            for drawn, matrix, _ in written.grounds:
                if isinstance(drawn, Symbol) and (entry := entries.get(drawn.file)):
                    area = bounds(_round_letters(written), inverse(then(matrix, written.to_patch)))
                    entry.covered.add(Box(*(math.floor(side * 2) / 2 for side in area)))


def _drawn_into(palette: Palette, file: str) -> list[tuple[str, Box]]:
    """The figures that one of ours holds, each with the room that a publisher's would get."""

    def marked(names: str, shapes: list[Node]) -> list[Node]:
        return [Symbol(names.split()[0], room, shapes)] if (room := extent(shapes)) else shapes

    drawing = Drawing((BUILT_IN / file.partition("/")[2]).read_bytes(), file, palette, None)
    parts = placed(shapes) if (shapes := drawing.shapes(marked)) else ()
    return [(part.name, bounds(part.box, at)) for part, at, _ in parts if isinstance(part, Symbol)]


def _round_letters(written: grounds.Written) -> Box:
    em = grounds.PIXELS_PER_EM
    return Box(0, 0, written.text.run.width * em, grounds.LETTER_HEIGHT * em).inset(-CLEARANCE * em)


def _places(job: Job) -> Iterator[Place]:
    """The cards, then the pages of each edition, from the largest."""
    printables = job.printables(job.kit)
    for card in dict.fromkeys(card for deck in printables.decks for card in deck.cards):
        yield say("places.card", title=" ".join(card.title.split())), card.front()
    files, seen = {file.name: file for file in printables.files}, set()
    for edition in reversed(job.game.editions):
        for number, leaf in enumerate(files[edition.name].leaves, start=1):
            if (drawing := leaf.content()) in seen:
                continue
            seen.add(drawing)
            page = say("places.page", number=number) if number > 1 else say("places.cover")
            if edition.name in job.game.largest:
                yield page, drawing
            elif number > 1:
                yield say("places.of_edition", page=page, edition=edition.name), drawing


def _further_places(press: Press, job: Job) -> Iterator[Place]:
    """The other files, the books, and a store's pictures."""
    colour, saver = (job.printables(kit) for kit in (job.kit, job.kit.ink_saver()))
    editions = [edition.name for edition in job.game.editions]
    for file in (file for file in colour.files if file.name not in editions):
        place = say("places.file", name=job.season.file_name(file.name))
        yield from ((place, leaf.content()) for leaf in file.leaves)
    shelf, seen = Shelf(press, [job]), set[Hashable]()
    for name in book_names(press.templates) if BOOKS.startswith(f"{job.game.name}/") else ():
        for _, book in shelf.books(shelf.stock(name, USUAL_SEED), [False]):
            yield from ((say("places.book", name=name), page) for _, page in book.specimens(seen))
    for _, pictures in listings(job.kit, colour, saver)[-1:]:
        yield from ((say("places.listing"), picture) for _, picture in pictures.places)
