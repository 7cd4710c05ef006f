"""An SVG file's elements, each with its line, within limits."""

from dataclasses import dataclass, field
from xml.parsers import expat

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
XLINK_HREF = "http://www.w3.org/1999/xlink href"
DEEPEST = 50


class ArtError(Exception):
    def __init__(self, line: int, problem: str, remedy: str) -> None:
        super().__init__(problem)
        self.line, self.problem, self.remedy = line, problem, remedy


@dataclass(slots=True)
class Element:
    tag: str  # empty outside the SVG namespace: an editor's own notes
    attributes: dict[str, str]  # with the style attribute's properties merged in
    line: int
    children: list["Element"] = field(default_factory=list)
    has_words: bool = False


def parse(data: bytes) -> tuple[Element, dict[str, Element]]:
    """The root, and the elements by their ids."""
    parser = expat.ParserCreate(namespace_separator=" ")
    unclosed = [Element("", {}, 0)]
    by_id: dict[str, Element] = {}

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        if len(unclosed) > DEEPEST:
            raise ArtError(line, f"elements nest more than {DEEPEST} deep", "Ungroup them.")
        namespace, _, tag = name.rpartition(" ")
        for declaration in attributes.pop("style", "").split(";"):
            key, colon, value = declaration.partition(":")
            if colon:
                attributes[key.strip()] = value.strip()
        element = Element(tag if namespace in (SVG_NAMESPACE, "") else "", attributes, line)
        unclosed[-1].children.append(element)
        unclosed.append(element)
        if "id" in attributes:
            by_id[attributes["id"]] = element

    def note_words(text: str) -> None:
        for element in unclosed if text.strip() else ():
            element.has_words = True

    def refuse_entity(*_: object) -> None:
        problem = "it declares an XML entity, which could pull in another file"
        raise ArtError(parser.CurrentLineNumber, problem, "Save it as plain SVG.")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = note_words
    parser.EntityDeclHandler = refuse_entity
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        problem = f"it is not whole, well-formed XML ({error})"
        raise ArtError(parser.ErrorLineNumber, problem, "Save it again as plain SVG.") from error
    return unclosed[0].children[0], by_id
