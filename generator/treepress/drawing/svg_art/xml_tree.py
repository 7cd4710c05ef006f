"""An SVG file's elements, each with its line, within limits."""

from collections.abc import Iterator
from xml.parsers import expat

from msgspec import Struct

from treepress.faults import Refusal, unfit

SVG_NAMESPACE = "http://www.w3.org/2000/svg"
HTML_NAMESPACE = "http://www.w3.org/1999/xhtml"
KEPT_NAMES = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
DEEPEST = 50
MOST_PARTS = 100_000  # elements and path segments; a clone's count again
MOST_CHARACTERS = 100_000_000  # once entities and clones are spelt out
NO_LINKS = "Embed what it links to (in Illustrator: Embed; in Inkscape: Embed Image)."


class Element(Struct, eq=False):
    tag: str  # empty outside the SVG namespace: an editor's own notes
    attributes: dict[str, str]  # as written, less an editor's own
    line: int
    settings: dict[str, str]  # the styles laid over the attributes; a survey makes them plain
    parent: "Element | None" = None
    styles: dict[str, str] = {}  # the CSS that applies
    children: list["Element"] = []
    text: str = ""  # before its first child
    tail: str = ""  # after its end

    def descendants(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            yield from child.descendants()

    @property
    def own_words(self) -> str:
        return "".join([self.text, *(child.tail for child in self.children)]).strip()

    @property
    def has_words(self) -> bool:
        """A stray click with the text tool leaves an element that has none."""
        return any(element.own_words for element in self.descendants())


def too_complex(line: int) -> Refusal:
    problem = f"with its clones it has over {MOST_PARTS:,} parts or {DEEPEST} levels"
    return unfit(problem, "Simplify the drawing, or save it as PNG.", line)


def cannot_print(feature: str, line: int = 0) -> Refusal:
    problem = f"it uses {feature[:80]!r}, which we cannot print"
    return unfit(problem, "Take that out, or save the drawing as PNG.", line)


def parse(data: bytes) -> list[Element]:
    """Every element in the file's order, so the root is the first."""
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text, parser.buffer_size = True, len(data) + 1
    unclosed = [Element("", {}, 0, {})]
    elements: list[Element] = []
    references = data.count(b"&")

    def start(name: str, written: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        if len(unclosed) > DEEPEST:
            raise unfit(f"elements nest more than {DEEPEST} deep", "Ungroup them.", line)
        if len(elements) > MOST_PARTS:
            raise too_complex(line)
        namespace, _, tag = name.rpartition(" ")
        for key in [key for key in written if " " in key]:
            value = written.pop(key)
            if key in KEPT_NAMES:
                written.setdefault(KEPT_NAMES[key], value)
        if namespace == HTML_NAMESPACE and tag == "link":
            raise unfit("it links to a style sheet", NO_LINKS, line)
        counts = namespace in (SVG_NAMESPACE, "") or name == f"{HTML_NAMESPACE} style"
        parent = unclosed[-1] if elements else None
        element = Element(tag if counts else "", written, line, written, parent)
        unclosed[-1].children.append(element)
        unclosed.append(element)
        elements.append(element)

    def keep_words(text: str) -> None:
        if (parent := unclosed[-1]).children:
            parent.children[-1].tail += text
        else:
            parent.text += text

    def check_entity(_name: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Illustrator's are harmless: each stands for a namespace or a style."""
        if value is None or "&" in value or len(value) * references > MOST_CHARACTERS:
            problem = "it declares an XML entity that is long, nested or in another file"
            raise unfit(problem, "Save it as plain SVG.", parser.CurrentLineNumber)

    def check_instruction(target: str, _: str) -> None:
        if target == "xml-stylesheet":
            raise unfit("it links to a style sheet", NO_LINKS, parser.CurrentLineNumber)

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: unclosed.pop()
    parser.CharacterDataHandler = keep_words
    parser.EntityDeclHandler = check_entity
    parser.ProcessingInstructionHandler = check_instruction
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        problem = f"it is not whole, well-formed XML ({error})"
        raise unfit(problem, "Save it again as plain SVG.", parser.ErrorLineNumber) from error
    return elements
