"""The graphics state that a form inherits, and the dictionaries that change it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from treepress.preflight.colour import Colour
from treepress.preflight.fonts import Font
from treepress.preflight.reading import entry, is_true, items

OPAQUE_BLENDS = ("/Normal", "/Compatible")
PLAIN_TRANSFERS = ("/Identity", "/Default")


class State(NamedTuple):
    """All but the matrix, which does not change what a form paints in its own space."""

    fill: Colour = Colour()
    stroke: Colour = Colour()
    fill_overprints: bool = False
    stroke_overprints: bool = False
    line_width: float = 1
    font: Font | None = None
    size: float = 0
    letter_spacing: float = 0
    word_spacing: float = 0
    stretch: float = 100  # percent
    leading: float = 0
    rise: float = 0
    text_mode: float = 0

    def with_parameters(self, parameters: Any) -> "State":
        state = self._replace(line_width=entry(parameters, "/LW", default=self.line_width))
        if "/OP" in parameters:  # it speaks for fills too, unless /op does
            overprints = is_true(parameters["/OP"])
            state = state._replace(fill_overprints=overprints, stroke_overprints=overprints)
        if "/op" in parameters:
            state = state._replace(fill_overprints=is_true(parameters["/op"]))
        return state


def transparency_in(parameters: Any) -> Iterator[str]:
    for key in ("/ca", "/CA"):
        if (opacity := entry(parameters, key, default=1)) < 1:
            yield f"an opacity of {100 * opacity:.3g} %"
    for blend in items(entry(parameters, "/BM"))[:1]:
        if blend not in OPAQUE_BLENDS:
            yield f"the blend mode {blend.removeprefix('/')}"
    if entry(parameters, "/SMask", default="/None") != "/None":
        yield "a soft mask"


def has_transfer_curve(parameters: Any) -> bool:
    curves = (entry(parameters, key, default="/Identity") for key in ("/TR", "/TR2"))
    return any(curve not in PLAIN_TRANSFERS for curve in curves)
