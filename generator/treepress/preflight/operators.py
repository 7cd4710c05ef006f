"""What each of PDF's drawing operators does to the state, and what it paints."""

from collections.abc import Callable
from functools import partial
from typing import Any, Protocol

from treepress.preflight import colour
from treepress.preflight.fonts import Font
from treepress.preflight.geometry import IDENTITY, Matrix, compose
from treepress.preflight.images import inline_image_finding
from treepress.preflight.limits import Budget
from treepress.preflight.marks import Marks
from treepress.preflight.reading import entry, is_true, items
from treepress.preflight.report import unjudged
from treepress.preflight.state import State, has_transfer_curve, transparency_in
from treepress.preflight.text import set_out
from treepress.preflight.tokens import Operation

GROUP = "a transparency group"
FILLING_TEXT, STROKING_TEXT = (0, 2, 4, 6), (1, 2, 5, 6)  # text rendering modes
INVISIBLE_TEXT = 3


class Shared(Protocol):
    """What a drawing asks of the file round it."""

    budget: Budget

    def form(self, form: Any, outer_resources: Any, inherited: State) -> Marks: ...
    def image(self, image: Any, resources: Any) -> Marks: ...
    def font(self, font: Any) -> Font: ...


class Drawing:
    """One page or form, part-way through its instructions."""

    def __init__(self, shared: Shared, resources: Any, state: State) -> None:
        self.marks = Marks()
        self._shared, self._resources = shared, resources
        self._steps = shared.budget.steps
        self._state, self._ctm = state, IDENTITY
        self._saved: list[tuple[State, Matrix]] = []
        self._at = self._line = IDENTITY  # the text matrix, and the start of its line

    def begin(self, owner: Any) -> None:
        """Notes the keys of a page or form that bear on all of its colours."""
        if entry(owner, "/Group", "/S") == "/Transparency":
            self.marks.transparency.add(GROUP)
            if colour.space_family(entry(owner, "/Group", "/CS"), self._resources) == colour.RGB:
                self.marks.findings.add(colour.rgb_in(GROUP))
        if {"/DefaultCMYK", "/DefaultGray"} & set(entry(self._resources, "/ColorSpace") or ()):
            self.marks.findings.add(unjudged("ink that a default colour space will convert"))

    def follow(self, instructions: list[Operation]) -> None:
        self._steps.spend(len(instructions))
        for operator, operands in instructions:
            if operator in OPERATORS:
                try:
                    OPERATORS[operator](self, *operands)
                except TypeError as error:
                    raise ValueError(f"wrong operands for {operator}") from error
            elif operator not in HARMLESS:
                self.marks.findings.add(unjudged(f'the unknown operator "{operator:.20}"'))

    def _resource(self, kind: str, name: str) -> Any:
        resource = entry(self._resources, kind, name)
        if resource is None:
            raise ValueError(f"{kind} {name} is missing")
        return resource

    # The graphics state

    def save(self) -> None:
        self._saved.append((self._state, self._ctm))

    def restore(self) -> None:
        if not self._saved:
            raise ValueError("a Q has no q")
        self._state, self._ctm = self._saved.pop()

    def transform(self, *matrix: Any) -> None:
        self._ctm = compose(matrix, self._ctm)

    def _change(self, **changes: Any) -> None:
        self._state = self._state._replace(**changes)

    def set_value(self, value: float, *, of: str) -> None:
        self._change(**{of: value})

    def set_parameters(self, name: str) -> None:
        parameters = self._resource("/ExtGState", name)
        self._state = self._state.with_parameters(parameters)
        self.marks.transparency.update(transparency_in(parameters))
        if has_transfer_curve(parameters):
            self.marks.findings.add(unjudged("ink that a transfer curve will change"))
        if "/Font" in parameters:
            font, size = items(parameters["/Font"])
            self._change(font=self._shared.font(font), size=size)

    def set_space(self, name: str, *, of: str) -> None:
        self.set_colour(of=of, space=colour.space_family(name, self._resources))

    def set_colour(self, *values: Any, of: str, space: str | None = None) -> None:
        space = space or getattr(self._state, of).space
        self._change(**{of: colour.colour_in(space, values)})

    # Painting

    def fill(self, what: str = "a fill") -> None:
        self.marks.paint(self._state.fill, self._state.fill_overprints, what)

    def stroke(self, path: bytes = b"", what: str = "a line") -> None:
        self.marks.paint(self._state.stroke, self._state.stroke_overprints, what)
        self.marks.stroke(self._state.line_width, self._ctm, path)

    def fill_and_stroke(self, path: bytes) -> None:
        self.fill()
        self.stroke(path)

    def shade(self, name: str) -> None:
        space = entry(self._resource("/Shading", name), "/ColorSpace")
        is_rgb = colour.space_family(space, self._resources) == colour.RGB
        finding = colour.rgb_in("a shading") if is_rgb else unjudged("the ink of a shading")
        self.marks.findings.add(finding)

    def draw_inline_image(self, image: bytes) -> None:
        self.marks.findings.add(inline_image_finding(image))

    def draw_object(self, name: str) -> None:
        drawn = self._resource("/XObject", name)
        kind = entry(drawn, "/Subtype")
        if kind == "/Form" and "/Ref" not in drawn:
            self._draw_form(drawn)
        elif kind == "/Image":
            self._draw_image(drawn)
        else:
            self.marks.findings.add(unjudged(f"the object {name}, which is no image or plain form"))

    def _draw_form(self, form: Any) -> None:
        marks = self._shared.form(form, self._resources, self._state)
        matrix: Any = items(entry(form, "/Matrix")) or IDENTITY
        self._steps.spend(len(marks.pens) + len(marks.texts) + len(marks.pixels))
        self.marks.place(marks, compose(matrix, self._ctm))

    def _draw_image(self, image: Any) -> None:
        if is_true(entry(image, "/ImageMask")):
            self.fill("an image")
            return
        self.marks.place(self._shared.image(image, self._resources), self._ctm)
        if self._state.fill_overprints:
            self.marks.findings.add(unjudged("the ink of an image that overprints"))

    # Text

    def set_font(self, name: str, size: float) -> None:
        self._change(font=self._shared.font(self._resource("/Font", name)), size=size)

    def move_text_to(self, *matrix: Any) -> None:
        self._at = self._line = matrix or IDENTITY

    def move_line(self, x: float, y: float) -> None:
        self._at = self._line = compose((1, 0, 0, 1, x, y), self._line)

    def move_line_and_lead(self, x: float, y: float) -> None:
        self._change(leading=-y)
        self.move_line(x, y)

    def next_line(self) -> None:
        self.move_line(0, -self._state.leading)

    def show_on_next_line(self, string: bytes) -> None:
        self.next_line()
        self.show(string)

    def show_spaced(self, word_spacing: float, letter_spacing: float, string: bytes) -> None:
        self._change(word_spacing=word_spacing, letter_spacing=letter_spacing)
        self.show_on_next_line(string)

    def show(self, *pieces: bytes | float) -> None:
        style, start = self._state, self._at
        if style.font is None:
            raise ValueError("text has no font")
        self._steps.spend(sum(len(piece) if isinstance(piece, bytes) else 1 for piece in pieces))
        advance, box = set_out(pieces, style.font, style)
        self._at = compose((1, 0, 0, 1, advance, 0), start)
        if box is None:
            return
        self.marks.findings.update(style.font.findings)
        if style.text_mode == INVISIBLE_TEXT:
            self.marks.has_unseen_text = True
        else:
            self.marks.texts.add(compose(compose(box, start), self._ctm))
        if style.text_mode in FILLING_TEXT:
            self.fill("text")
        if style.text_mode in STROKING_TEXT:
            self.stroke(what="text")


OPERATORS: dict[str, Callable[..., None]] = {
    "q": Drawing.save,
    "Q": Drawing.restore,
    "cm": Drawing.transform,
    "w": partial(Drawing.set_value, of="line_width"),
    "gs": Drawing.set_parameters,
    "cs": partial(Drawing.set_space, of="fill"),
    "CS": partial(Drawing.set_space, of="stroke"),
    "g": partial(Drawing.set_colour, of="fill", space=colour.GREY),
    "G": partial(Drawing.set_colour, of="stroke", space=colour.GREY),
    "rg": partial(Drawing.set_colour, of="fill", space=colour.RGB),
    "RG": partial(Drawing.set_colour, of="stroke", space=colour.RGB),
    "k": partial(Drawing.set_colour, of="fill", space=colour.CMYK),
    "K": partial(Drawing.set_colour, of="stroke", space=colour.CMYK),
    **dict.fromkeys(("sc", "scn"), partial(Drawing.set_colour, of="fill")),
    **dict.fromkeys(("SC", "SCN"), partial(Drawing.set_colour, of="stroke")),
    **dict.fromkeys(("f", "F", "f*"), Drawing.fill),
    **dict.fromkeys(("S", "s"), Drawing.stroke),
    **dict.fromkeys(("B", "B*", "b", "b*"), Drawing.fill_and_stroke),
    "sh": Drawing.shade,
    "BI": Drawing.draw_inline_image,
    "Do": Drawing.draw_object,
    "Tc": partial(Drawing.set_value, of="letter_spacing"),
    "Tw": partial(Drawing.set_value, of="word_spacing"),
    "Tz": partial(Drawing.set_value, of="stretch"),
    "TL": partial(Drawing.set_value, of="leading"),
    "Ts": partial(Drawing.set_value, of="rise"),
    "Tr": partial(Drawing.set_value, of="text_mode"),
    "Tf": Drawing.set_font,
    **dict.fromkeys(("BT", "Tm"), Drawing.move_text_to),
    "Td": Drawing.move_line,
    "TD": Drawing.move_line_and_lead,
    "T*": Drawing.next_line,
    **dict.fromkeys(("Tj", "TJ"), Drawing.show),
    "'": Drawing.show_on_next_line,
    '"': Drawing.show_spaced,
}
HARMLESS = {
    *("ri", "i"),  # rendering hints
    *("n", "W", "W*"),  # clipping: what it hides is judged all the same
    *("ET", "BMC", "BDC", "EMC", "MP", "DP", "BX", "EX"),
}
