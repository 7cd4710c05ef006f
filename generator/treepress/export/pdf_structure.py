"""The structure tree of a PDF/UA file: its tags in reading order, tied to the marked passages."""

from collections.abc import Sequence
from functools import cache
from string import punctuation
from urllib.parse import quote

from msgspec import Struct

from treepress.drawing.geometry import Box
from treepress.drawing.prose import one_line
from treepress.drawing.scene import IDENTITY, Matrix, Tag, bounds, then
from treepress.export.notation import numbers, pdf_string
from treepress.export.pdf_file import PdfFile
from treepress.export.pdf_tags import Element

HEADINGS = ("H1", "H2", "H3")
TITLES = HEADINGS[:2]  # of a game and of a page
PRINTABLE = 4  # an annotation's flag


class _Page(Struct):
    number: int  # of its object
    owners: list[str] = []  # of each marked passage
    links: list[str] = []
    title: str = ""  # read first, though a name on a sheet has to be painted last


class Structure:
    def __init__(self, file: PdfFile) -> None:
        self._file = file
        self._root, self._document = file.reserve(), file.reserve()
        self._top: list[str] = []
        self._parents: list[str] = []  # the parent tree: what each page and link belongs to
        self._headings: list[str] = []  # those above the place that has been reached
        self._last_role = ""
        self._pages: list[int] = []
        self._leaps: list[tuple[int, str, int]] = []  # links to pages, which may be yet to come
        self._string = cache(lambda text: file.add(pdf_string(one_line(text))))
        self._corners = cache(_corners)

    def add_page(self, number: int, read: Sequence[Element | None]) -> None:
        """For the page that the file was given last."""
        page = _Page(number)
        self._pages.append(number)
        kids = self._kids(read, self._document, IDENTITY, page)
        self._top += sorted(kids, key=lambda kid: kid != page.title)
        self._file.set_page(StructParents=self._belongs(f"[{' '.join(page.owners)}]"), Tabs="/S")
        self._file.annotate(page.links)

    def finish(self) -> None:
        file, kids = self._file, " ".join(self._top)
        places = {n: f"/Dest[{page} 0 R/Fit]" for n, page in enumerate(self._pages, start=1)}
        for annotation, entries, page in self._leaps:
            file.define(annotation, f"<<{entries}{places.get(page, '')}>>")
        file.define(self._document, f"<</S/Document/P {self._root} 0 R/K[{kids}]>>")
        pairs = " ".join([f"{key} {parent}" for key, parent in enumerate(self._parents)])
        file.define(
            self._root,
            f"<</Type/StructTreeRoot/K {self._document} 0 R/ParentTreeNextKey {len(self._parents)}"
            f"/ParentTree {file.add(f'<</Nums[{pairs}]>>')}>>",
        )
        file.set_catalog(StructTreeRoot=f"{self._root} 0 R", MarkInfo="<</Marked true>>")

    def _kids(
        self,
        read: Sequence[Element | None],
        parent: int,
        matrix: Matrix,
        page: _Page,
        scope: str = "",
    ) -> list[str]:
        kids = []
        for element in read:
            if element is None:
                kids.append(str(len(page.owners)))
                page.owners.append(f"{parent} 0 R")
                continue
            tag, transform, children, last_is_first = element
            placed = matrix if transform == IDENTITY else then(transform, matrix)
            if not tag:
                own = self._kids(children, parent, placed, page, scope)
                kids += own[-1:] + own[:-1] if last_is_first else own
                continue
            number = self._file.reserve()
            role = self._heading(tag.role) if tag.role in HEADINGS else tag.role
            if (self._last_role, role) == ("TR", "TD") and children and scope == "Row":
                role = "TH"  # the first cell names its row
            self._last_role = role
            own = self._kids(
                children, number, placed, page, _scope(children) if role == "TR" else ""
            )
            if role == "Link" and tag.box:
                own.append(self._link(tag, self._corners(tag.box, placed), number, page))
            more = f"/A<</O/Table/Scope/{scope}>>" if role == "TH" else ""
            if role == "Figure":
                more = self._figure(tag, placed)
            body = f"<</S/{role}/P {parent} 0 R/Pg {page.number} 0 R/K[{' '.join(own)}]{more}>>"
            self._file.define(number, body)
            kids.append(f"{number} 0 R")
            if tag.role in TITLES and not page.title:
                page.title = kids[-1]
        return kids

    def _heading(self, role: str) -> str:
        """No level is skipped, though a card or a page may stand in files of different depth."""
        self._headings = [above for above in self._headings if above < role] + [role]
        return HEADINGS[len(self._headings) - 1]

    def _figure(self, tag: Tag, matrix: Matrix) -> str:
        box = f"/A<</O/Layout/BBox{self._corners(tag.box, matrix)}>>" if tag.box else ""
        return f"/Alt {self._string(tag.description)}{box}"

    def _link(self, tag: Tag, corners: str, element: int, page: _Page) -> str:
        annotation = self._file.reserve()
        entries = (
            f"/Type/Annot/Subtype/Link/Rect{corners}/Border[0 0 0]/F {PRINTABLE}"
            f"/Contents {self._string(tag.description or str(tag.address))}"
            f"/StructParent {self._belongs(f'{element} 0 R')}"
        )
        if isinstance(tag.address, int):
            self._leaps.append((annotation, entries, tag.address))
        else:
            address = pdf_string(quote(tag.address, safe=punctuation))  # PDF takes only ASCII here
            self._file.define(annotation, f"<<{entries}/A<</S/URI/URI{address}>>>>")
        page.links.append(f"{annotation} 0 R")
        return f"<</Type/OBJR/Obj {annotation} 0 R>>"

    def _belongs(self, parent: str) -> str:
        self._parents.append(parent)
        return str(len(self._parents) - 1)


def _scope(row: Sequence[Element | None]) -> str:
    """Headers head their own row if it ends in data. An empty corner may come before them."""
    last = row[-1] if row else None
    if last and not last.tag:
        return _scope(last.children)
    return "Row" if last and last.tag and last.tag.role == "TD" else "Column"


def _corners(box: Box, matrix: Matrix) -> str:
    placed = bounds(box, matrix)
    return f"[{numbers([*placed.corner, placed.right, placed.bottom], 1)}]"
