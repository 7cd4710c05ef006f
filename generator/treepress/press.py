"""A run's shared state: the templates, the faults found so far, and the games opened from them."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from copy import copy
from pathlib import Path
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from treepress import console
from treepress.content import swatches
from treepress.content.art import Art
from treepress.content.layer import plain
from treepress.content.leftovers import leftovers
from treepress.content.materials import Room
from treepress.content.progress import unfinished
from treepress.content.publisher import load_publisher
from treepress.content.references import swatches_in, texts_in
from treepress.content.salvage import salvaged
from treepress.content.season import Season
from treepress.content.templates import Templates
from treepress.content.theme import load_theme
from treepress.content.typefaces import Typefaces
from treepress.content.words import Phrase, Words
from treepress.drawing.geometry import ORIGIN, Point
from treepress.drawing.palette import Inks
from treepress.drawing.scene import Document, Text
from treepress.export.pdf import PdfExporter
from treepress.export.pdf_metadata import Imprint
from treepress.export.pdfx import PressStandard
from treepress.faults import Fault, Faults, Refusal, suggestion
from treepress.games.catalogue import GAMES, game_named
from treepress.games.game import Game, Printables
from treepress.outputs import Output
from treepress.paper import printer_test
from treepress.paper.kit import Kit
from treepress.paper.leaves import HomeFile

Loaded = TypeVar("Loaded")

ALL_LANGUAGES = "all"


class Job(Struct, frozen=True):
    """One game in one language."""

    game: Game[Any]
    content: Any
    kit: Kit  # in colour
    is_drawable: bool  # false beside a fault that leaves a colour unknown
    season: Season

    @property
    def name(self) -> str:
        """For its files: the theme's, or else the game's."""
        return self.season.name or self.game.name

    def path(self, part: str) -> str:
        """Of one of its files, in the output folder."""
        return f"{self.name}/{self.name}-{self.season.file_name(part)}"

    @property
    def language(self) -> str:
        return self.kit.say.language

    def stem(self, file: HomeFile) -> str:
        return self.path(file.name + file.kit.theme.suffix)

    def batch(self, *choices: str) -> str:
        """For the outputs that one request makes: its command, and each option that picks files."""
        return " ".join([self.name, self.language, *choices])

    def printables(self, kit: Kit) -> Printables:
        """In that kit's look. A file that names no edition is given to the largest."""
        found = self.game.printables(kit, self.content)
        files = [replace(f, editions=f.editions or self.game.largest) for f in found.files]
        return replace(found, files=files)


class Press:
    def __init__(
        self, folder: Path | None, theme: str = "", pause: Callable[[], None] = lambda: None
    ) -> None:
        self.pause = pause  # long work calls it often, so that a proof can break off
        self.templates = Templates(folder, theme)
        pause()
        self.faults, self._told = Faults(), 0
        self._notes = self.templates.notes()
        self._words: list[Words] = []
        self.opened: list[Job] = []  # the last that were asked for
        self.file_names: set[str] = set()  # of the pieces and files that have been laid out
        self.rooms: list[Room] | None = None
        palette = self._or_built_in(swatches.load_palette)
        self.faults.warn(*swatches.half_changed(self.templates, palette))
        self.theme = self._or_built_in(lambda found: load_theme(found, palette))
        self.publisher = self._or_built_in(lambda found: load_publisher(found, self.faults))
        self.fonts = Typefaces(self.templates, self.faults)
        self.faults.add(*self.templates.warnings(), *self.templates.unused())
        self._pdfs = PdfExporter(Imprint(self.publisher.name, self.publisher.date))
        self._art: dict[str, Art] = {}

    def jobs(self, game: str | None, language: str) -> list[Job]:
        """The chosen game, or all, with its content held against the rules."""
        jobs = []
        for name, languages in self.languages(game, language).items():
            with self.faults.gathering():
                chosen = game_named(name)
                content, unread = self._content(chosen)
                numbers, added = chosen.numbers(content), self.added_keys(chosen, content)
                is_drawable = self._has_colours(chosen, content)
                for code in languages:
                    with self.faults.gathering():
                        kit = self.kit(name, code, numbers, added, unread)
                        jobs.append(Job(chosen, content, kit, is_drawable, self.templates.season))
        self.opened = jobs
        return jobs

    def languages(self, only: str | None, wanted: str) -> dict[str, list[str]]:
        """A game that lacks the language is left out, as long as another has it."""
        games = self.templates.games(only, GAMES)
        written = {game: self.templates.languages(game) for game in games}
        chosen = {
            game: [code for code in codes if plain(wanted) in (ALL_LANGUAGES, plain(code))]
            for game, codes in written.items()
        }
        if not any(chosen.values()):
            known = ", ".join(sorted({code for codes in written.values() for code in codes}))
            remedy = f"Use {known} or {ALL_LANGUAGES}, or add the language to your templates."
            theme = self.templates.season.name
            problem = f'{f"the theme {theme} has" if theme else "there is"} no text in "{wanted}"'
            raise Refusal(Fault("--lang", "", problem, remedy))
        for game in games:
            if not chosen[game]:
                file = self.templates.shown(f"{game}/text/{wanted}.toml")
                problem = f"it is missing, so {game} is left out"
                self.faults.warn(Fault(file, "", problem, "Add it."))
        return {game: codes for game, codes in chosen.items() if codes}

    def kit(
        self,
        folder: str,
        language: str,
        numbers: Mapping[str, int],
        added_keys: Iterable[str] = (),
        unread: Container[str] = (),
    ) -> Kit:
        words = Words(self.templates, folder, language, self.faults, numbers, added_keys, unread)
        self._words.append(words)
        if folder not in self._art:
            self._art[folder] = Art(
                self.templates, folder, self.theme, self.faults, self.publisher.logo
            )
        publisher = self.publisher.in_language(language, self.faults)
        art, faces = self._art[folder], self.fonts.of(language)
        return Kit(words, art, faces, publisher, self.faults, self.theme, self.rooms, self.pause)

    def printer_test(self, language: str) -> HomeFile:
        kit = self.kit(printer_test.FOLDER, language, numbers={})
        return printer_test.sheet(kit.ink_saver())

    def reworded(self, job: Job, texts: Iterable[Phrase]) -> tuple["Press", Job] | None:
        """A new run with these texts, if it can keep all else that this one has read and drawn."""
        press = copy(self)
        press.pause = lambda: None  # one page is soon drawn, and must leave the art whole
        press.faults, press._told, press._words = Faults(), 0, []
        press._art = {name: art.reporting_to(press.faults) for name, art in self._art.items()}
        if not (words := job.kit.say.amended(texts, press.faults)):
            return None
        art = press._art[job.game.name]
        kit = replace(job.kit, say=words, art=art, faults=press.faults, pause=press.pause, _kept={})
        return press, replace(job, kit=kit)

    def take_stock(self) -> None:
        """Adds what is known only once every page has been laid out."""
        self.faults.warn(*unfinished(self._words, self.templates))
        for art in self._art.values():
            self.faults.warn(*art.doubts())
        self.faults.warn(*self.fonts.warnings())
        self.faults.add(*self._leftovers())

    def forbid_leftovers(self) -> None:
        """Refuses a theme if what has been laid out is partly of another season."""
        if found := self._leftovers():
            raise Refusal(*self.faults.errors, *(fault.but(warning=False) for fault in found))

    def conclude(self) -> None:
        """Ends the checking of the pages."""
        self.take_stock()
        self.report()

    def report(self) -> None:
        """Tells the warnings since the last report, and refuses to go on if anything is wrong."""
        console.note(self._notes)
        self._notes = []
        console.warn(self.faults.warnings[self._told :])
        self._told = len(self.faults.warnings)
        self.faults.refuse_if_any()

    def reporting(self, outputs: Iterable[Output]) -> Iterator[Output]:
        """What shows only as files are made is told after the last, and may refuse them all."""
        yield from outputs
        self.report()

    def pdf(
        self, document: Document, inks: Inks | None = None, standard: PressStandard | None = None
    ) -> bytes:
        """In colour, unless other inks are given."""
        return self._pdfs.write(document, inks or self.theme.inks, standard)

    def home_pdf(
        self, file: HomeFile, paper: str, stem: str = "", back_offset: Point = ORIGIN
    ) -> Output:
        """`stem` is its path, as far as the language."""
        language, size = file.kit.say.language, file.paper(paper).name
        document = Document(file.title, language, file.pages(paper, back_offset), file.sides)
        pdf = self.pdf(document, file.kit.theme.inks)
        facts = file.audience, len(file.leaves), file.editions, file.name, file.title, language
        return Output(f"{stem}-{language}-{size}.pdf", pdf, *facts, size)

    def shows_letters(self, text: Text) -> bool:
        """Whether a PDF does, or else draws the text as outlines under unseen letters."""
        return not self._pdfs.typeface(text.run.font).needs_spelling(text.run)

    def added_keys(self, game: Game[Any], content: Any) -> list[str]:
        """The keys of the texts that a publisher's own content may have."""
        return [*texts_in(content), *game.more_texts(self.templates)]

    def _leftovers(self) -> list[Fault]:
        return list(leftovers(self.templates, self._words, self._art.values(), self.file_names))

    def _or_built_in(self, load: Callable[[Templates], Loaded]) -> Loaded:
        """Ours stands in for a broken file, so that the other faults are still found."""
        with self.faults.gathering():
            return load(self.templates)
        return load(Templates(None, self.templates.theme))

    def _content(self, game: Game[Any]) -> tuple[Any, Container[str]]:
        """With the names in any part that could not be read, for which ours stands in."""
        try:
            content = self.templates.load(game.file, game.content)
        except Refusal as refusal:
            self.faults.add(*refusal.faults)
            return salvaged(self.templates, game.file, game.content, refusal.faults)
        file = self.templates.shown(game.file)
        self.faults.add(*(fault.in_file(file) for fault in game.check(content)))
        return content, ()

    def _has_colours(self, game: Game[Any], content: Any) -> bool:
        file, named = self.templates.shown(game.file), swatches_in(content)
        unknown = {
            key: swatch for key, swatch in named.items() if swatch not in self.theme.swatches
        }
        for key, swatch in unknown.items():
            problem = f'{swatches.FILE} has no swatch "{swatch}"'
            self.faults.add(Fault(file, key, problem, suggestion(swatch, self.theme.swatches)))
        return not unknown
