"""One game's words, art and fonts in one language and one look, and how they go into a box."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, Self, TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from treepress.content import typefaces
from treepress.content.art import LOGO, Art
from treepress.content.layer import OF_A_FIGURE
from treepress.content.publisher import Publisher
from treepress.content.theme import Theme
from treepress.content.words import Phrase, Words
from treepress.drawing import restyle, typeset
from treepress.drawing.faces import Faces
from treepress.drawing.fonts import Face, describe, has_right_to_left
from treepress.drawing.geometry import Box, Point
from treepress.drawing.prose import run_on
from treepress.drawing.scene import Group, Line, Node, Role, Symbol, centred, tagged
from treepress.drawing.typeset import MIDDLE, TOP, Paragraph, Span, Style, Wording, spans_of
from treepress.faults import Fault, Faults, counted

Drawn = TypeVar("Drawn")

SAME_SCALE = 9  # decimals; like boxes give scales that differ beyond them


class Room(NamedTuple):
    """What a paragraph may fill."""

    folder: str
    spans: Sequence[Span]
    style: Style  # at its smallest
    width: float
    height: float


class Materials(Struct, frozen=True, eq=False):
    say: Words
    art: Art
    faces: Faces
    publisher: Publisher
    faults: Faults
    theme: Theme
    rooms: list[Room] | None = None  # gathered only for a translator
    pause: Callable[[], None] = lambda: None  # the press's
    _kept: dict[Hashable, Any] = {}

    def ink_saver(self) -> Self:
        return replace(self, theme=self.theme.ink_saver)

    def once(self, draw: Callable[..., Drawn], *arguments: Hashable) -> Drawn:
        """The same drawing each time it is asked for, so that a file stores it once."""
        key = draw, self.theme, arguments
        if key not in self._kept:
            self._kept[key] = draw(self, *arguments)
        return cast(Drawn, self._kept[key])

    def file_title(self, key: str) -> Phrase:
        """The game's name, with the name of one of its files."""
        return self.say("printing.file_title", game=self.say("title"), part=self.say(key))

    def spans(self, key: str, case: str = "", /, **values: object) -> list[Span]:
        """The text at `key.lead` in bold, running on into `key.text` or its form for the case."""
        lead = Span(self.say(f"{key}.lead", **values), "bold")
        return [lead, Span(self.say.variant(f"{key}.text", case, **values))]

    def sized(self, name: str, style: Style) -> Style:
        return replace(style, size=self.theme.size(name, style.size))

    def line(self, purpose: str, width: float) -> Line:
        return self.theme.line(purpose, width)

    def edge(self, width: float, purpose: str = "line.tint") -> Line | None:
        """A line that a theme may do without."""
        return self.line(purpose, width) if self.theme.has(purpose) else None

    def only(self, purpose: str, *nodes: Node) -> Group:
        """Decoration that goes where a theme does without its colour."""
        return Group(nodes if self.theme.has(purpose) else ())

    def text(
        self, wording: Wording, box: Box, style: Style, down: float = TOP, role: Role = "P"
    ) -> Group:
        """Text fitted into a box. Text that cannot fit is a fault."""
        spans, style = self.prepared(wording, style)
        paragraph = typeset.fit(self.faces, spans, style, box)
        if self.rooms is not None:
            smallest = replace(style, size=style.smallest or style.size)
            self.rooms.append(Room(self.say.folder, spans, smallest, box.width, box.height))
        if not paragraph.fits(box):
            self.report_misfit(spans, paragraph, box)
        return tagged(role, *paragraph.draw(box, down).children)

    def tried(self, wording: Wording, box: Box, style: Style) -> Paragraph:
        """As `text` would set it, for a page that has another way if it does not fit."""
        return typeset.fit(self.faces, *self.prepared(wording, style), box)

    def label(
        self, text: object, centre: Point, size: float, face: Face = "bold", colour: str = "text"
    ) -> Group:
        """A number or a sign that no translation changes."""
        return typeset.label(
            self.faces, str(text), centre, size, face, self.theme.lettering(colour)
        )

    def drawing(self, name: str) -> Symbol:
        """A figure at its own size."""
        self.pause()
        return self.art.figure(name, self.theme.is_ink_saver)

    def figure(self, slot: str, box: Box, down: float = MIDDLE, turn: float = 0) -> Group:
        """The figure in a slot, or of that name, as large as fits the box."""
        if not (name := next(iter(self.theme.figures(slot)), None)):
            return Group(())
        size = self.drawing(name).box
        scale = box.scale_to_hold(size)
        spare = box.height - size.height * scale
        centre = box.centre.moved(down=spare * (down - MIDDLE))
        return self._placed(name, centre, scale, turn)

    def backdrop(self, slot: str, box: Box) -> Group:
        """A figure that covers the box; what is over hangs out evenly, for the caller to clip."""
        if not (name := next(iter(self.theme.figures(slot)), None)):
            return Group(())
        self.art.grounds.add(name)
        size = self.drawing(name).box
        scale = max(box.width / size.width, box.height / size.height)
        return self._placed(name, box.centre, scale)

    def description(self, *slots: str) -> str:
        """What the figures show, where a text says so. Ours would mislead beside their drawing."""
        keys = {name: OF_A_FIGURE + name for s in slots for name in self.theme.figures(s)}
        return run_on(
            self.say(key)
            for name, key in keys.items()
            if key in self.say and (self.art.is_as_we_drew_it(name) or not self.say.is_ours(key))
        )

    def publisher_logo(self, box: Box) -> Group | None:
        """As large as fits the box, if they have one."""
        return self.figure(LOGO, box) if self.publisher.logo else None

    def thumbnail(self, drawing: Symbol, box: Box) -> Group:
        """A picture of a piece, as large as fits the box."""
        scale = box.scale_to_hold(drawing.box)
        return centred(box.centre, self.shrunk(drawing, scale), scale)

    def shrunk(self, drawing: Symbol, scale: float) -> Symbol:
        """The drawing made fit to print at a scale; the same one each time, to be stored once."""
        return self.once(_for_scale, drawing, round(scale, SAME_SCALE))

    def prepared(self, wording: Wording, style: Style) -> tuple[list[Span], Style]:
        """Spans and style as this look has them, with every letter looked up in its font."""
        self.pause()
        spans = spans_of(wording)
        for text, face, _ in spans:
            lacking = self.faces.stack(face or style.face).lacks(text)
            if lacking and isinstance(text, Phrase):
                problem = f"the fonts have no {', '.join(map(describe, lacking))}"
                self.faults.add(text.fault(problem, "Use other characters."))
            elif isinstance(text, Phrase) and self.faces.own and has_right_to_left(text):
                problem = "only players' names can be set from right to left"
                self.faults.add(text.fault(problem, "Write it in a left-to-right script."))
        if self.theme.is_ink_saver:
            style = replace(style, colour="text", face=self.faces.lighter(style.face))
            return [span._replace(colour=None) for span in spans], style
        return spans, style

    def report_misfit(self, spans: Sequence[Span], paragraph: Paragraph, box: Box) -> None:
        phrases = [span.text for span in spans if isinstance(span.text, Phrase)]
        misfit = f"does not fit its place at {paragraph.style.size:g} pt"
        if not phrases:  # a number or a sign, which ours would have fitted
            problem = f'"{paragraph.widest_word}" {misfit}'
            self.faults.add(Fault(typefaces.FILE, "", problem, "Use a narrower font."))
            return
        if paragraph.height > box.height:
            over = math.ceil(len(paragraph.lines) * (1 - box.height / paragraph.height))
            remedy = f"Shorten it by {counted(over, 'line')}."
        else:
            remedy = f'Shorten or hyphenate "{paragraph.widest_word}".'
        if self.faces.own.keys() & {span.face or paragraph.style.face for span in spans}:
            remedy += f" Or use a narrower font in {typefaces.FILE}."
        self.faults.add(max(phrases, key=len).fault(f"the text {misfit}", remedy))

    def _placed(self, name: str, centre: Point, scale: float, turn: float = 0) -> Group:
        return centred(centre, self.art.at_scale(name, self.theme.is_ink_saver, scale), scale, turn)


def _for_scale(materials: Materials, drawing: Symbol, scale: float) -> Symbol:
    return restyle.for_scale(drawing, scale, materials.theme.is_ink_saver)
