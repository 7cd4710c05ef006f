"""Reads pages into marks, analysing each form, image and font that they share only once."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from treepress.preflight.fonts import Font, read_font
from treepress.preflight.images import image_marks
from treepress.preflight.limits import DEEPEST_FORMS, Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.operators import Drawing
from treepress.preflight.reading import entry, items, unpacked
from treepress.preflight.report import breach, damaged, unjudged
from treepress.preflight.state import State
from treepress.preflight.tokens import Operation, operations

Read = TypeVar("Read")


class Interpreter:
    """Serves one file, and remembers what its pages share."""

    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self._operations: dict[bytes, list[Operation]] = {}
        # pypdf keeps every object that it has read, so id() names one for as long as we run.
        self._read: dict[tuple[object, int], Any] = {}
        self._forms: dict[tuple[int, int, State], Marks] = {}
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
        return self._once(image_marks, image, resources, self.budget)

    def font(self, font: Any) -> Font:
        return self._once(read_font, font, self.budget)

    def _once(self, read: Callable[..., Read], held: Any, *arguments: Any) -> Read:
        if (key := (read, id(held))) not in self._read:
            self._read[key] = read(held, *arguments)
        return cast(Read, self._read[key])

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
        content = self._once(unpacked, stream)
        self.budget.content.spend(len(content))
        return content
