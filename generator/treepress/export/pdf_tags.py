"""A tagged scene as marked content: what is read aloud, under which role, and what is decoration.

PDF/UA allows no tags in a form that is used twice. So a symbol with tags is cut into plain forms,
which the page marks. Its art is still stored once.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import groupby, takewhile
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from treepress.drawing.geometry import Box
from treepress.drawing.paths import rect
from treepress.drawing.prose import gap
from treepress.drawing.scene import IDENTITY, Group, Holder, Matrix, Node, Symbol, Tag, Text
from treepress.export.pdf_forms import Forms, Needs
from treepress.export.pdf_paint import entering

MCID = "\0"  # stands for the number of a marked passage, which depends on the page
LINE_ROLES = {"H1", "H2", "H3", "P", "Link", "Lbl"}  # these cannot hold a paragraph
TEXT_ROLES = {*LINE_ROLES, "LBody", "TH", "TD"}
EVERYWHERE = Box(-5000, -5000, 10000, 10000)  # the page does the clipping for a cut symbol
TOUCHING = 0.01


class Element(NamedTuple):
    """A tag, or with no tag only a transform. A child that is None is the next marked passage."""

    tag: Tag | None
    transform: Matrix
    children: Sequence["Element | None"]  # in the order painted, which numbers the passages
    last_is_first: bool = False  # when they are read


class Marked(Struct):
    operators: list[str] = []
    needs: Needs = {}


class _Place(NamedTuple):
    role: str = ""  # of the nearest tag
    in_symbol: bool = False


class Marker:
    def __init__(self, forms: Forms) -> None:
        self._forms = forms
        self._once = cache(self._mark_alone)
        self._has_tags, self._has_text = cache(self._find_tags), cache(self._find_text)

    def page(self, content: Group) -> tuple[Marked, list[Element | None]]:
        """Pages on two papers differ only in their outermost group, so its parts are kept."""
        marked = Marked([entering(content)])
        read = [each for part in content.children for each in self._reuse(part, _Place(), marked)]
        marked.operators.append("Q")
        return marked, [Element(None, content.transform, read)]

    def _reuse(self, node: Node, place: _Place, marked: Marked) -> list[Element | None]:
        operators, needs, read = self._once(node, place)
        marked.operators.append(operators)
        marked.needs |= needs
        return read

    def _mark_alone(self, node: Node, place: _Place) -> tuple[str, Needs, list[Element | None]]:
        if isinstance(node, Symbol) and self._treatment(node, place) == "open":
            node, place = Group(node.children, clip=rect(node.box)), _Place(place.role, True)
        marked = Marked()
        read = self._mark([node], place, marked)
        return "\n".join(marked.operators), marked.needs, read

    def _mark(self, nodes: Sequence[Node], place: _Place, marked: Marked) -> list[Element | None]:
        read: list[Element | None] = []
        for treatment, alike in groupby(nodes, lambda node: self._treatment(node, place)):
            if treatment == "hide":
                self._passage("/Artifact BMC", list(alike), place, marked)
            elif treatment == "read":
                texts = list(_spaced([node for node in alike if isinstance(node, Text)]))
                self._passage(f"/Span<</MCID {MCID}>>BDC", texts, place, marked)
                read.append(None)
            else:
                for node in alike:
                    if isinstance(node, Group):
                        read += self._open(node, place, marked)
                    else:
                        read += self._reuse(node, place, marked)
        return read

    def _open(self, group: Group, place: _Place, marked: Marked) -> list[Element | None]:
        tag = group.tag
        if tag and tag.role == "Figure":
            self._passage(f"/Figure<</MCID {MCID}>>BDC", [group], place, marked)
            return [Element(tag, group.transform, [None])]
        if tag and tag.role == "P" and place.role in LINE_ROLES:
            tag = None
        if enclosed := group.clip or group.transform != IDENTITY:
            marked.operators.append(entering(group))
        read = self._mark(group.children, place._replace(role=tag.role) if tag else place, marked)
        if enclosed:
            marked.operators.append("Q")
        read = _heading_first(read)
        if not tag and group.transform == IDENTITY:
            return read
        is_needed = read or (tag and tag.role in ("TD", "TH", "Link"))  # a cell keeps its column
        return [Element(tag, group.transform, read)] if is_needed else []

    def _passage(self, mark: str, nodes: Sequence[Node], place: _Place, marked: Marked) -> None:
        if place.in_symbol and not (len(nodes) == 1 and isinstance(nodes[0], Symbol)):
            nodes = [Symbol("part", EVERYWHERE, nodes)]
        marked.operators += mark, self._forms.operators(nodes, marked.needs), "EMC"

    def _treatment(self, node: Node, place: _Place) -> Literal["hide", "read", "open"]:
        if isinstance(node, Text):
            return "read" if place.role in TEXT_ROLES and node.run.glyphs else "hide"
        if not isinstance(node, Holder):
            return "hide"
        says = self._has_tags(node) or (place.role in TEXT_ROLES and self._has_text(node))
        return "open" if says else "hide"

    def _find_tags(self, node: Holder) -> bool:
        if isinstance(node, Group) and node.tag:
            return not _is_decoration(node.tag)
        return any(self._has_tags(part) for part in node.children if isinstance(part, Holder))

    def _find_text(self, node: Holder) -> bool:
        if isinstance(node, Group) and node.tag and _is_decoration(node.tag):
            return False
        return any(
            self._has_text(part) if isinstance(part, Holder) else isinstance(part, Text)
            for part in node.children
        )


def _heading_first(read: list[Element | None]) -> list[Element | None]:
    """A picture above or beside its heading would be heard as part of the section before."""
    pictures = list(takewhile(_is_picture, read))
    heading, *rest = read[len(pictures) :] or [None]
    if pictures and heading and heading.tag and heading.tag.role == "H3":
        return [Element(None, IDENTITY, [*pictures, heading], last_is_first=True), *rest]
    return read


def _is_picture(element: Element | None) -> bool:
    if element and not element.tag:
        return all(map(_is_picture, element.children))
    return bool(element and element.tag and element.tag.role == "Figure")


def _is_decoration(tag: Tag) -> bool:
    return tag.role == "Artifact" or (tag.role == "Figure" and not tag.description.strip())


def _spaced(texts: Sequence[Text]) -> Iterator[Text]:
    """With the spaces that line breaks took away, or words would be read as one."""
    for text, following in zip(texts, [*texts[1:], None], strict=True):
        is_settled = text.run.text.endswith(" ") or (following and _runs_on(text, following))
        is_settled = is_settled or not gap(text.run.text, following.run.text if following else "")
        yield text if is_settled else replace(text, run=text.run.font.spaced(text.run))


def _runs_on(text: Text, following: Text) -> bool:
    """Whether one word is set as two runs, side by side or broken at its hyphen."""
    if text.run.text.endswith("-"):
        return f"{text.run.text} {following.run.text}" not in text.wording
    if text.run.backwards or following.run.backwards:  # these need not meet end to start
        return text.start.y == following.start.y and text.wording == following.wording
    end = text.start.moved(text.run.width * text.em)
    return abs(end.x - following.start.x) + abs(end.y - following.start.y) < TOUCHING
