"""What a page or a form paints, reduced to what preflight asks about."""

from itertools import starmap

from msgspec import Struct

from treepress.faults import Fault
from treepress.preflight.colour import Colour, Inks, unmeasured
from treepress.preflight.geometry import Matrix, compose
from treepress.preflight.lines import line_width
from treepress.preflight.report import breach


class Marks(Struct):
    """Positions are in the form's own space, so that one analysis serves every use of it."""

    findings: set[Fault] = set()
    transparency: set[str] = set()  # each kind met, in words
    knockout_ink: float = 0  # the most in any colour that replaces what lies under it
    tones: set[Inks] = set()  # every colour whose inks are known
    has_unseen_text: bool = False
    overprints: set[Inks] = set()
    # Each turns a unit circle into a stroke's nib, and has the paths that it draws.
    pens: dict[Matrix, set[bytes]] = {}
    pixels: set[Matrix] = set()  # each turns a unit square into a picture's
    texts: set[Matrix] = set()  # each turns a unit square into a text's box

    def paint(self, colour: Colour, overprint: bool, what: str) -> None:
        self.tones.update([colour.inks] if colour.inks else ())
        if colour.inks is None:
            self.findings.add(unmeasured(colour.space, what))
        elif not overprint:
            self.knockout_ink = max(self.knockout_ink, sum(colour.inks))
        elif any(colour.inks):
            self.overprints.add(colour.inks)
        else:
            problem = f"{what} is white and overprints, so it would vanish"
            self.findings.add(breach(problem, "Turn overprint off for it."))

    def stroke(self, width: float, ctm: Matrix, path: bytes) -> None:
        self.pens.setdefault(compose((width, 0, 0, width, 0, 0), ctm), set()).add(path)

    def place(self, other: "Marks", ctm: Matrix) -> None:
        self.findings |= other.findings
        self.transparency |= other.transparency
        self.knockout_ink = max(self.knockout_ink, other.knockout_ink)
        self.overprints |= other.overprints
        self.tones |= other.tones
        self.has_unseen_text |= other.has_unseen_text
        # A nib is the same wherever it is, and leaving its place out keeps the set small.
        for pen, paths in other.pens.items():
            self.pens.setdefault((*compose(pen, ctm)[:4], 0, 0), set()).update(paths)
        self.pixels.update((*compose(pixel, ctm)[:4], 0, 0) for pixel in other.pixels)
        self.texts.update(compose(text, ctm) for text in other.texts)

    @property
    def thinnest_line(self) -> float | None:
        return round(min(starmap(line_width, self.pens.items())), 3) if self.pens else None

    @property
    def certain_ink(self) -> float:
        """The heaviest single colour."""
        return max([self.knockout_ink, *map(sum, self.overprints)])

    @property
    def possible_ink(self) -> float:
        """The ink if every overprint fell on the heaviest ground."""
        overprinted: float = sum(map(max, zip(*self.overprints, strict=True)))
        return self.knockout_ink + overprinted
