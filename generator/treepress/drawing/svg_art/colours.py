"""Newer ways to write a colour, put into the old ones. resvg would paint them black."""

import re

from treepress.drawing.svg_art.xml_tree import Element

PAINTS = ("style", "fill", "stroke", "color", "stop-color", "flood-color")
SIGNS = (b"var(", b"color(", b"cmyk(", b"currentcolor", b"rgb", b"hsl")
VARIABLE = re.compile(r"(--[\w-]{1,80})\s*+:\s*+([^;}]{1,80});?")
VARIABLE_USE = re.compile(r"var\((--[\w-]{1,80}),? ?((?:[^()]|\([^()]{,80}\)){,80})\)")
# Each of these comes after a plain colour: Figma's wide gamut, and Inkscape's inks.
SECOND_THOUGHT = re.compile(
    r"(?<![\w-])(?P<kept>(?P<key>[\w-]{1,20}): ?[^;]{1,40};)\s{,20}(?P=key): ?color\([^()]{,80}\);?"
    r"| (?:icc-color|device-cmyk)\([^()]{,200}\)"
)
FUNCTION = re.compile(r"\b(rgb|hsl)a?\(([^()]{,80})\)")


def may_be_newer(svg: bytes) -> bool:
    return any(sign in svg for sign in SIGNS)


def spell_out(elements: list[Element]) -> None:
    sheets = [element for element in elements if element.tag == "style"]
    styles = [e.text for e in sheets] + [e.attributes.get("style", "") for e in elements]
    variables: dict[str, str] = dict(found for style in styles for found in VARIABLE.findall(style))

    def plain(css: str) -> str:
        css = VARIABLE_USE.sub(lambda use: variables.get(use[1]) or use[2], VARIABLE.sub("", css))
        css = FUNCTION.sub(_with_commas, SECOND_THOUGHT.sub(r"\g<kept>", css))
        return css.replace("currentcolor", "currentColor")

    for sheet in sheets:
        sheet.text = plain(sheet.text)
    for element in elements:
        for key in element.attributes.keys() & PAINTS:
            element.attributes[key] = plain(element.attributes[key])


def _with_commas(colour: re.Match[str]) -> str:
    """`hsl(120deg 60% 40% / 50%)` as `hsla(120,60%,40%,50e-2)`."""
    parts = re.findall(r"[^\s,/]+", colour[2].replace("deg", ""))
    parts[3:] = [alpha.replace("%", "e-2") for alpha in parts[3:]]
    return f"{colour[1]}{'a' * len(parts[3:])}({','.join(parts)})"
