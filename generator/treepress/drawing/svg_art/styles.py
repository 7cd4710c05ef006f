"""CSS, resolved into each element's own declarations. Only a file that has any imports this."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any
from xml.etree import ElementTree

import cssselect2
import tinycss2

from treepress.drawing.svg_art.values import LONGEST_VALUE
from treepress.drawing.svg_art.xml_tree import NO_LINKS, SVG_NAMESPACE, Element, cannot_print
from treepress.faults import unfit

Declaration = tuple[str, str, bool]  # a property, its value, and whether it is !important

# Whether each holds where we look: on a screen, in daylight.
MEDIA = {
    **{"": True, "all": True, "screen": True, "print": False},
    **{"(prefers-color-scheme:light)": True, "(prefers-color-scheme:dark)": False},
}
IDLE_RULES = {"charset", "namespace", "font-face", "page", "keyframes", "-webkit-keyframes"}
IDLE_PSEUDO_ELEMENTS = {"before", "after", "selection"}
FONT = re.compile(r"((?:(?:[a-z]+|\d00) )*)([\d.]+(?:[a-z]+|%))(?: ?/ ?\S+)? (.+)")
LONGEST_SHEET = 2_000_000  # characters
MOST_STEPS = 3_000_000  # selectors tried and declarations applied
DEEPEST_VARIABLE = 20


def apply(elements: Sequence[Element], cloned: Iterable[Element]) -> None:
    """Gives each element its `styles`, which must hold for its clones too."""
    matcher, steps = _matcher(element for element in elements if element.tag == "style"), 0

    def cascade(top: Element) -> Iterator[tuple[Element, dict[str, str]]]:
        nonlocal steps
        tree = twin = _as_etree(top)
        if top.parent:  # a clone's selectors see nothing around it, yet it is not the :root
            (tree := ElementTree.Element("-")).append(twin)
        wrappers = list(cssselect2.ElementWrapper.from_xml_root(tree).iter_subtree())
        for element, wrapper in zip(top.descendants(), wrappers[bool(top.parent) :], strict=True):
            rules = (rule for *_, pseudo, rule in matcher.match(wrapper) if not pseudo)
            declared = [*chain(*rules), *_declarations(element.attributes.get("style", ""))]
            steps += 1 + len(declared) + len(matcher.other_selectors)
            if steps > MOST_STEPS:
                raise cannot_print("more style rules than any editor writes", element.line)
            yield element, {key: value for key, value, _ in sorted(declared, key=lambda d: d[2])}

    for element, styles in cascade(elements[0]):
        element.styles, element.settings = styles, element.attributes | styles
    for original in cloned if matcher.order else ():
        if any(styles != element.styles for element, styles in cascade(original)):
            raise cannot_print("a selector that styles a shape but not its clone", original.line)


def substituted(value: str, variables: Mapping[str, str]) -> str:
    """With var() and light-dark() spelt out; "unset" if a variable is missing."""

    def spelt(tokens: Iterable[Any], depth: int) -> str:
        text = ""
        for token in tokens:
            text += call(token, depth + 1) if token.type == "function" else token.serialize()
            if len(text) > LONGEST_VALUE or depth > DEEPEST_VARIABLE:
                raise ValueError("variables that go on and on")
        return text.strip()

    def call(function: Any, depth: int) -> str:
        arguments = function.arguments
        comma = arguments.index(",") if "," in arguments else len(arguments)
        if function.lower_name == "light-dark":
            return spelt(arguments[:comma], depth)
        if function.lower_name != "var":
            return f"{function.name}({spelt(arguments, depth)})"
        name = spelt(arguments[:comma], depth)
        if variables.get(name, "unset") not in ("unset", "initial"):
            return spelt(tinycss2.parse_component_value_list(variables[name]), depth)
        if comma == len(arguments):
            raise KeyError(name)
        return spelt(arguments[comma + 1 :], depth)

    try:
        return spelt(tinycss2.parse_component_value_list(value), 0)
    except KeyError:
        return "unset"


def _matcher(sheets: Iterable[Element]) -> Any:
    matcher = cssselect2.Matcher()
    for sheet in sheets:
        if len(sheet.text) > LONGEST_SHEET:
            raise cannot_print(f"over {LONGEST_SHEET:,} characters of styles", sheet.line)
        is_css = sheet.attributes.get("type", "").lower() in ("", "text/css")
        if is_css and _holds(sheet.attributes.get("media", ""), sheet.line):
            for rule in _rules(tinycss2.parse_stylesheet(sheet.text, True, True), sheet.line):
                declared = _declarations(tinycss2.serialize(rule.content))
                for selector in _selectors(rule.prelude, sheet.line):
                    matcher.add_selector(selector, declared)
    return matcher


def _rules(rules: Iterable[Any], line: int) -> Iterator[Any]:
    for rule in rules:
        if rule.type == "qualified-rule":
            yield rule
        elif rule.type != "at-rule" or rule.lower_at_keyword in IDLE_RULES:
            continue
        elif rule.lower_at_keyword == "import":
            raise unfit("it links to a style sheet", NO_LINKS, line)
        elif rule.lower_at_keyword != "media":
            raise cannot_print(f"@{rule.at_keyword}", line)
        elif _holds(tinycss2.serialize(rule.prelude), line):
            yield from _rules(tinycss2.parse_rule_list(rule.content or [], True, True), line)


def _holds(queries: str, line: int) -> bool:
    def holds(query: str) -> bool:
        terms = re.split(r"\band\b", re.sub(r"^(only|not)\b", "", query))
        answers = [MEDIA.get("".join(term.split())) for term in terms]
        if None in answers and False not in answers:
            raise cannot_print(f"@media {query}", line)
        return all(answers) != query.startswith("not")

    return any(holds(query.strip()) for query in queries.lower().split(","))


def _selectors(prelude: Any, line: int) -> list[Any]:
    try:
        selectors: list[Any] = cssselect2.compile_selector_list(prelude)
        if all(one.pseudo_element in (None, *IDLE_PSEUDO_ELEMENTS) for one in selectors):
            return selectors
    except cssselect2.SelectorError:
        pass
    raise cannot_print(tinycss2.serialize(prelude).strip(), line)


@lru_cache(1024)  # editors repeat one style on many shapes
def _declarations(css: str) -> tuple[Declaration, ...]:
    declared: list[Declaration] = []
    for part in tinycss2.parse_blocks_contents(css, skip_comments=True, skip_whitespace=True):
        if part.type == "declaration":
            key = part.name if part.name.startswith("--") else part.lower_name
            text = tinycss2.serialize(token for token in part.value if token.type != "comment")
            if value := " ".join(text.split()):
                declared += [(*pair, part.important) for pair in _longhands(key, value).items()]
        elif part.type != "error":
            raise cannot_print(f"a nested rule, {part.serialize()}")
    return tuple(declared)


def _longhands(key: str, value: str) -> dict[str, str]:
    if key == "marker":
        return dict.fromkeys(("marker-start", "marker-mid", "marker-end"), value)
    if key == "font" and (font := FONT.fullmatch(value)):
        longhands = {"font-style": "normal", "font-weight": "normal"}
        for word in font[1].replace("normal", "").split():
            longhands["font-style" if word in ("italic", "oblique") else "font-weight"] = word
        return longhands | {"font-size": font[2], "font-family": font[3]}
    return {"background-color" if key == "background" else key: value}


def _as_etree(element: Element) -> ElementTree.Element:
    twin = ElementTree.Element(f"{{{SVG_NAMESPACE}}}{element.tag or '-'}", element.attributes)
    twin.text = element.text
    twin.extend(map(_as_etree, element.children))
    return twin
