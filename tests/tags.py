"""A PDF's tree of tags, read back through pypdf."""

import io
from collections import Counter
from functools import cache
from typing import NamedTuple

from pypdf import PdfReader
from pypdf.generic import ContentStream, DecodedStreamObject

PAINTING = {b"Do", b"TJ", b"f", b"f*", b"B", b"B*", b"S"}


class Element(NamedTuple):
    role: str
    text: str
    kids: list
    entries: dict

    def find(self, *roles):
        found = [self] if self.role in roles else []
        return found + [deep for kid in self.kids for deep in kid.find(*roles)]

    @property
    def outline(self):
        return f"{self.role}({' '.join(kid.outline for kid in self.kids) or self.text})"

    def transcript(self, indent=""):
        """A line for each tag, with what a screen reader says there."""
        said = self.entries.get("/Alt") or ("" if self.kids else self.text)
        yield f"{indent}{self.role} {said}".rstrip()
        for kid in self.kids:
            yield from kid.transcript(indent + "  ")


@cache
def operations(data):
    """pypdf parses slowly, and a form is met at each use."""
    stream = DecodedStreamObject()
    stream.set_data(data)
    return ContentStream(stream, None).operations


@cache
def letters_of(to_unicode):
    cmap = to_unicode.decode().split("endcodespacerange")[1]
    pairs = (line[1:-1].split("> <") for line in cmap.splitlines() if line.startswith("<"))
    return {bytes.fromhex(code): bytes.fromhex(text).decode("utf-16-be") for code, text in pairs}


def passages(page):
    """The text of each marked passage. All that is painted is in one, or is an artifact."""
    fonts, texts, marks = page["/Resources"]["/Font"], Counter(), []

    def follow(owner):
        for operands, operator in operations(owner.get("/Contents", owner).get_data()):
            if operator in (b"BDC", b"BMC"):
                marks.append("artifact" if operator == b"BMC" else operands[1].get("/MCID"))
                assert owner is page or marks[-1] is None, "a form has tags"
            elif operator == b"EMC":
                marks.pop()
            elif operator == b"Tf":
                letters = letters_of(fonts[operands[0]]["/ToUnicode"].get_data())
            elif operator in PAINTING:
                (mark,) = (mark for mark in marks if mark is not None)
                texts[mark] = texts[mark] or ""
                if operator == b"TJ":
                    codes = b"".join(getattr(part, "original_bytes", b"") for part in operands[0])
                    texts[mark] += "".join(
                        letters[codes[n : n + 2]] for n in range(0, len(codes), 2)
                    )
                elif operator == b"Do" and mark != "artifact":
                    follow(owner["/Resources"]["/XObject"][operands[0]])

    follow(page)
    return {mark: text for mark, text in texts.items() if mark != "artifact"}


def structure(source):
    """The tree of tags, having checked that it and the pages point at each other."""
    reader = PdfReader(io.BytesIO(source) if isinstance(source, bytes) else source)
    root = reader.root_object["/StructTreeRoot"]
    parents = root["/ParentTree"]["/Nums"][1::2]
    unread = {page.indirect_reference.idnum: passages(page) for page in reader.pages}

    def element(reference):
        entries, kids, text = reference.get_object(), [], ""
        for kid in entries["/K"]:
            if isinstance(kid, int):
                assert parents[entries["/Pg"]["/StructParents"]][kid] == reference
                text += unread[entries.raw_get("/Pg").idnum].pop(kid)
            elif "/Obj" in kid.get_object():
                assert parents[kid["/Obj"]["/StructParent"]] == reference
            else:
                assert kid.get_object().raw_get("/P") == reference
                kids.append(element(kid))
                text += kids[-1].text + " "
        return Element(entries["/S"][1:], text.strip(), kids, entries)

    document = element(root.raw_get("/K"))
    assert not any(unread.values())
    assert {kid.role for item in document.find("LI") for kid in item.kids} <= {"Lbl", "LBody"}
    return document
