"""The measured part of the check. The tests measure our own content, so a run need not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from msgspec.structs import replace
from msgspec.structs import replace as changed

from treepress.content import swatches, theme
from treepress.content.words import Phrase
from treepress.drawing.contrast import DOUBTFUL, UNREADABLE, contrast
from treepress.drawing.palette import Swatch, as_hex
from treepress.drawing.scene import Node, Symbol, swatches_in
from treepress.faults import Fault
from treepress.games.game import Printables
from treepress.legibility import lookalikes
from treepress.legibility.grounds import PAPER
from treepress.legibility.look import Look
from treepress.legibility.texts import Faint, faint_texts
from treepress.paper.cards import Deck
from treepress.paper.leaves import HomeFile
from treepress.press import Job, Press

Place = tuple[str, Node]  # a page or a card, as a message names it

PENCIL = (96, 96, 96)
OUTLINES = ("ink", "black")  # the swatches of baubles, spots, pips and cutting lines
KEYS_LISTED = 6


class Legibility:
    """Serves one run, so that all its languages share the pictures of the figures."""

    def __init__(self, press: Press) -> None:
        self._press, self._told = press, set[object]()
        self._seen: dict[Look, set[Symbol]] = defaultdict(set)
        self._colour = Look("", press.theme.inks, press.pdf)
        self._saver = Look(" in the ink-saver look", press.theme.ink_saver.inks, press.pdf)
        ours = swatches.built_in(press.templates) or press.theme.swatches
        recipes = {
            name: changed(swatch, rgb=_as_printed(swatch))
            for name, swatch in press.theme.swatches.items()
            if name not in ours or swatch.cmyk != ours[name].cmyk
        }
        inks = replace(press.theme, swatches={**press.theme.swatches, **recipes}).inks
        self._shop = [Look(" with the cmyk of a shop", inks, press.pdf)] if recipes else []

    def measure(self, job: Job, places: Iterable[Place], saver: bool = False) -> None:
        if self._is_worth(job):
            places, look = list(places), self._saver if saver else self._colour
            self._texts(places, look)
            self._outlines(places, look)

    def cards(self, job: Job, decks: Sequence[Deck]) -> None:
        """A press's colours are estimated, so only what would be unreadable counts there."""
        self.measure(job, _cards(decks))
        for look in self._shop if self._is_worth(job) else ():
            self._texts(_cards(decks), look, UNREADABLE)

    def listing(self, job: Job, pictures: Iterable[Place]) -> None:
        """A store's pictures are not the game, so they get only warnings."""
        if self._is_worth(job):
            self._texts(pictures, self._colour, fault_under=0)

    def game(self, job: Job, colour: Printables, saver: Printables) -> None:
        self.cards(job, colour.decks)
        self.measure(job, _pages(colour.files))
        self.measure(job, [*_cards(saver.decks), *_pages(saver.files)], saver=True)
        self.pieces(job)

    def pieces(self, job: Job) -> None:
        """What has no words is the same in every language."""
        if self._is_worth(job) and self._is_new(job.game.name):
            self._writing_places(job)
            self._lookalikes(job)

    def _is_worth(self, job: Job) -> bool:
        return job.is_drawable and self._press.templates.own is not None

    def _texts(
        self,
        places: Iterable[Place],
        look: Look,
        limit: float = DOUBTFUL,
        fault_under: float = UNREADABLE,
    ) -> None:
        faulty = {fault.where for fault in self._press.faults.errors}
        for place, drawing in places:
            self._press.pause()
            alike: dict[tuple[object, bool], list[Faint]] = defaultdict(list)
            for faint in faint_texts(drawing, look, self._seen[look]):
                if _key(faint) in faulty:  # it may have spilt out of its place
                    continue
                chosen = faint.colour.key if isinstance(faint.colour, Phrase) else ""
                colours = chosen or look.inks.swatch_name(faint.colour), faint.ground
                cause = colours, faint.ratio < fault_under
                if faint.ratio < limit and self._is_new((_key(faint), cause)):
                    alike[cause].append(faint)
            for (_, is_fault), faints in alike.items():
                self._tell(self._about(place, look, faints), is_fault)

    def _about(self, place: str, look: Look, faints: Sequence[Faint]) -> Fault:
        worst = min(faints, key=lambda faint: (not isinstance(faint.wording, Phrase), faint.ratio))
        others = [_key(faint) for faint in faints if faint is not worst]
        listed = ", ".join(others[:KEYS_LISTED]) + " and more" * (len(others) > KEYS_LISTED)
        more = f" (as is {listed})" if others else ""
        problem = (
            f"on {place}{look.phrase or ' in grey' * worst.only_in_grey}, {_key(worst)} is "
            f"{'unreadable' if worst.ratio < UNREADABLE else 'hard to read'}{more}: "
            f'the swatch "{look.inks.swatch_name(worst.colour)}" on {worst.ground} has a contrast '
            f"of {int(worst.ratio * 10) / 10}:1"
        )
        file, key, remedy = self._mend(worst)
        texts = [faint.wording for faint in faints if isinstance(faint.wording, Phrase)]
        meeting = [(text.file, text.key) for text in texts]
        if worst.figure:
            meeting.append((worst.figure, ""))
        return Fault(file, key, problem, f"{remedy}, to reach {DOUBTFUL}:1.", meeting=(*meeting,))

    def _mend(self, faint: Faint) -> tuple[str, str, str]:
        """The file and key where the colours are chosen, and what to do there."""
        press, colour = self._press, faint.colour
        if isinstance(colour, Phrase):
            remedy = "Name another swatch here, or change what lies behind the words"
            return press.templates.place_for(colour.file), colour.key, remedy
        purpose = f" or colours.{colour} in {theme.FILE}" * (colour in press.theme.colours)
        if press.templates.own in PurePath(faint.figure).parents:
            return faint.figure, "", f"Change the figure behind the words{purpose}"
        return self._palette_file, "", f"Change one of the two{purpose}"

    def _outlines(self, places: Sequence[Place], look: Look) -> None:
        for name in OUTLINES:
            ratio = contrast(look.colour(name), PAPER)
            for place, drawing in places if ratio < DOUBTFUL else ():
                if name in swatches_in(drawing) and self._is_new((name, look)):
                    problem = (
                        f"it draws the outlines on {place}, and{look.phrase} has a contrast of"
                        f" {int(ratio * 10) / 10}:1 with the paper"
                    )
                    fault = Fault(self._palette_file, name, problem, "Keep it dark.")
                    self._tell(fault, ratio < UNREADABLE)

    def _writing_places(self, job: Job) -> None:
        for name in job.game.written_on:
            ratio, look = min(
                (contrast(PENCIL, look.colour(name)), look.phrase)
                for look in (self._colour, self._saver)
            )
            if ratio < DOUBTFUL:
                problem = f"players write on this, and{look} pencil has a contrast of {ratio:.1f}:1"
                swatch = self._colour.inks.swatch_name(name)
                self._tell(
                    Fault(self._palette_file, swatch, problem, "Lighten it."), ratio < UNREADABLE
                )

    def _lookalikes(self, job: Job) -> None:
        file = self._press.templates.shown(job.game.file)
        for kit, look, mode, phrase in (
            (job.kit, self._colour, "RGB", ""),
            (job.kit.ink_saver(), self._saver, "L", self._saver.phrase),
            (job.kit, self._colour, "L", " in grey"),
        ):
            for key, drawings, remedy, in_grey_too in job.game.told_apart(kit, job.content):
                self._press.pause()
                for name, drawing in drawings.items():
                    if lookalikes.is_blank(look.picture(drawing)) and self._is_new(name):
                        problem = f"{name} is white on white{phrase}, so nothing of it shows"
                        fault = Fault(drawing.file or file, "", problem, "Give it a dark outline.")
                        self._tell(fault, is_fault=True)
                for one, other in lookalikes.alike(drawings, look, mode):
                    if self._is_new((one, other)):
                        problem = f"{one} and {other} look the same{phrase}"
                        is_fault = in_grey_too or phrase != " in grey"
                        self._tell(Fault(file, key, problem, remedy), is_fault)

    @property
    def _palette_file(self) -> str:
        return self._press.templates.shown(swatches.FILE)

    def _tell(self, fault: Fault, is_fault: bool) -> None:
        self._press.faults.add(fault.but(warning=not is_fault))

    def _is_new(self, finding: object) -> bool:
        """One language or one look is enough to tell of it."""
        is_new = finding not in self._told
        self._told.add(finding)
        return is_new


def _cards(decks: Sequence[Deck]) -> Iterator[tuple[str, Symbol]]:
    for card in dict.fromkeys(card for deck in decks for card in deck.cards):
        yield f'the card "{" ".join(card.title.split())}"', card.front()


def _pages(files: Sequence[HomeFile]) -> Iterator[Place]:
    for file in files:
        for number, leaf in enumerate(file.leaves, start=1):
            yield f"page {number} of the {file.name} file", leaf.content()


def _key(faint: Faint) -> str:
    return faint.wording.key if isinstance(faint.wording, Phrase) else f'"{faint.wording}"'


def _as_printed(swatch: Swatch) -> str:
    *inks, black = (1 - percent / 100 for percent in swatch.cmyk)
    return as_hex(ink * black for ink in inks)
