"""Reads pages into marks, analysing each form, image and font that they share only once."""

from typing import Any

from treepress.preflight.fonts import Font, read_font
from treepress.preflight.images import image_marks
from treepress.preflight.limits import DEEPEST_FORMS, Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.operators import Drawing
from treepress.preflight.reading import entry, items, unpacked
from treepress.preflight.report import breach, damaged, unjudged
from treepress.preflight.state import State
from treepress.preflight.tokens import Operation, operations


class Interpreter:
    """Serves one file, and remembers what its pages share."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._operations: dict[bytes, list[Operation]] = {}
        # pypdf keeps every object that it has read, so id() names one for as long as we run.
        self._contents: dict[int, bytes] = {}
        self._forms: dict[tuple[int, int, State], Marks] = {}
        self._images: dict[int, Marks] = {}
        self._fonts: dict[int, Font] = {}
        self._open_forms: list[int] = []

    def page(self, page: Any) -> Marks:
        return self._run(page, items(entry(page, "/Contents")), entry(page, "/Resources"), State())

    def form(self, form: Any, outer_resources: Any, inherited: State) -> Marks:
        resources = entry(form, "/Resources", default=outer_resources)
        key = id(form), id(resources), inherited
        if id(form) in self._open_forms:
            return Marks({breach("a form draws itself, so the page would never finish")})
        if len(self._open_forms) >= DEEPEST_FORMS:
            return Marks({unjudged(f"forms nested more than {DEEPEST_FORMS} deep")})
        if key not in self._forms:
            self._open_forms.append(id(form))
            self._forms[key] = self._run(form, [form], resources, inherited)
            self._open_forms.pop()
        return self._forms[key]

    def image(self, image: Any, resources: Any) -> Marks:
        if id(image) not in self._images:
            self._images[id(image)] = image_marks(image, resources, self.budget)
        return self._images[id(image)]

    def font(self, font: Any) -> Font:
        if id(font) not in self._fonts:
            self._fonts[id(font)] = read_font(font, self.budget)
        return self._fonts[id(font)]

    def _run(self, owner: Any, streams: list[Any], resources: Any, state: State) -> Marks:
        drawing = Drawing(self, resources, state)
        try:
            drawing.begin(owner)
            drawing.follow(self._parsed(streams))
        except LimitError:
            raise
        except Exception as error:  # any operand or object may be of the wrong kind
            drawing.marks.findings.add(damaged(error))
        return drawing.marks

    def _parsed(self, streams: list[Any]) -> list[Operation]:
        content = b"\n".join(map(self._content, streams))
        if content not in self._operations:
            self._operations[content] = operations(content, self.budget)
        return self._operations[content]

    def _content(self, stream: Any) -> bytes:
        if id(stream) not in self._contents:
            self._contents[id(stream)] = unpacked(stream)
        self.budget.content.spend(len(self._contents[id(stream)]))
        return self._contents[id(stream)]
