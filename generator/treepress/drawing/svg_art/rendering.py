"""Any SVG as pixels, drawn by resvg from a copy that holds only what the survey has passed."""

import base64
import io
import json
import math
import subprocess
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import unquote_to_bytes

import uharfbuzz
from PIL import Image

from treepress.drawing import bitmaps
from treepress.drawing.fonts import describe
from treepress.drawing.geometry import Box
from treepress.drawing.raster import Raster, Size, data_address, encoded
from treepress.drawing.scene import Matrix, bounds, inverse, scale_of
from treepress.drawing.svg_art import values, vocabulary
from treepress.drawing.svg_art.document import Svg
from treepress.drawing.svg_art.settings import INITIAL
from treepress.drawing.svg_art.survey import TO_PATHS, Survey
from treepress.drawing.svg_art.xml_tree import SVG_NAMESPACE, Element
from treepress.faults import Fault, Refusal, blaming, unfit
from treepress.workers import run_worker

PATIENCE = 20  # seconds for one drawing
WORKER = Path(__file__).with_name("resvg_worker.py")
SIZE = {"width", "height"}
PAINTS = {"fill", "stroke", "color", "stop-color", "flood-color"}
MOST_PIXELS = 2 * bitmaps.MOST_PIXELS  # in all the pictures of one drawing
ONLY_IN_CSS = {"mix-blend-mode", "isolation", "font-kerning", "image-rendering"}  # for resvg
BOLD = 600
INNER_SIDE = 3500  # pixels that are kept, at least, of a picture inside a drawing
MAIN_PICTURE = 0.2  # of the page's width; a smaller one may well be a soft shadow


class Renderer:
    """Text may be in our fonts or in those of the publisher's folder."""

    def __init__(self, shown: str, folder: Path | None, recoloured: Mapping[str, str]) -> None:
        self._shown, self._folder, self._recoloured = shown, folder, recoloured
        self._options: dict[str, object] = {}
        self._pixels = 0

    def raster(self, svg: Svg, survey: Survey, left_out: Collection[Element]) -> Raster:
        rest, sharp_to = self._copy(svg, survey, left_out, is_inner=False)

        @cache
        def png(size: Size) -> bytes:
            return _run_resvg(_sized(rest, *size), json.dumps(self._options), self._shown)

        def draw(size: Size) -> Image.Image:
            return Image.open(io.BytesIO(png(size))).convert("RGBA").resize(size)

        return Raster(rest, svg.box.height / svg.box.width, draw, sharp_to=sharp_to)

    def _copy(
        self, svg: Svg, survey: Survey, left_out: Collection[Element], is_inner: bool
    ) -> tuple[bytes, float]:
        """All after "<svg" but its size, and how many pixels its pictures have across the page."""
        if survey.texts:
            fonts = _font_files(self._folder)
            family = _check_fonts(survey, fonts)[0]
            self._options = {"font_files": list(map(str, fonts)), "font_family": family}
        pictures, sharp_to = {}, math.inf
        for element, matrix in survey.pictures.items():
            with blaming(line=element.line):
                pictures[element], pixels = self._picture(element, is_inner)
            if pixels and (share := _width(element, pixels, matrix) / svg.box.width) > MAIN_PICTURE:
                sharp_to = min(sharp_to, pixels / share)

        shown = survey.shown - set(left_out)

        def markup(element: Element) -> str:
            inside = "".join(markup(child) + escape(child.tail) for child in element.children)
            if element not in shown:  # but it may hold what a link points to, and style that
                holds = "<" in inside and element not in left_out
                passed_on = _inherited(element) if element in survey.around else {}
                return self._tag("defs", passed_on, inside) if holds else ""
            written = dict(element.settings)
            # To resvg even "#name" is a file's name, where it expects a picture.
            if svg.target(written.get("href", "")) not in shown:
                written.pop("href", None)
            if element in pictures:
                written["href"] = pictures[element]
            if element is svg.root:
                written |= _page(svg)
                inside = self._ground(svg, written.pop("background-color", "none")) + inside
            elif element.tag in ("svg", "symbol"):  # resvg clips only one that states its size
                written = dict.fromkeys(sorted(SIZE), "100%") | written
            if element.tag == "symbol":  # resvg would pass over its place and size
                return f"<defs>{self._tag('svg', written, inside)}</defs>"
            return self._tag(element.tag, written, escape(element.text) + inside)

        return (markup(svg.root) or "<svg/>").removeprefix("<svg").encode(), sharp_to

    def _tag(self, tag: str, settings: Mapping[str, str], inside: str = "") -> str:
        """With each colour that stands for a swatch as that swatch prints."""
        written = {
            key: self._recoloured.get(value[:7], value[:7]) + value[7:] if key in PAINTS else value
            for key, value in settings.items()
        }
        if written.get("white-space") == "pre":
            written["xml:space"] = "preserve"
        in_css = sorted(written.keys() & ONLY_IN_CSS)
        written["style"] = ";".join(f"{key}:{written.pop(key)}" for key in in_css)
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in written.items())
        return f"<{tag}{attributes}>{inside}</{tag}>"

    def _ground(self, svg: Svg, colour: str) -> str:
        page = map(str, bounds(svg.box, inverse(svg.to_mm)))
        plain = {**INITIAL, "fill": colour}
        return self._tag("rect", plain | dict(zip(Box._fields, page, strict=True)))

    def _picture(self, element: Element, is_inner: bool) -> tuple[str, int]:
        """An embedded file as resvg can be trusted with it, and its width in pixels."""
        kind, data = _unpacked(element.attributes["href"])
        if "svg" in kind and not is_inner:
            inner = Svg(data)
            rest, _ = self._copy(inner, Survey(inner), (), is_inner=True)
            size = (side * values.PIXELS_PER_UNIT["mm"] for side in inner.box[2:])
            return data_address("image/svg+xml", _sized(rest, *size)), 0
        width, height = bitmaps.size_of(data)
        self._pixels += width * height
        if self._pixels > MOST_PIXELS:
            problem = f"its pictures have over {MOST_PIXELS // 10**6} megapixels"
            raise unfit(problem, "Make them smaller, or save the whole as PNG.")
        shrink = max(width, height) // INNER_SIDE if element.settings.keys() >= SIZE else 1
        image = bitmaps.decoded(data, max(1, shrink))
        png = encoded(image, "png", compress_level=1, icc_profile=None)
        return data_address("image/png", png), width


def _inherited(element: Element) -> dict[str, str]:
    kept = vocabulary.INHERITED | vocabulary.TYPE
    return {key: value for key, value in element.settings.items() if key in kept}


def _page(svg: Svg) -> dict[str, str]:
    page = {"viewBox": " ".join(map(str, svg.view))}
    if math.isclose(svg.box.width / svg.box.height, svg.view.width / svg.view.height):
        page["preserveAspectRatio"] = "none"  # or whole pixels would leave a clear edge
    return page


def _sized(rest: bytes, *size: float) -> bytes:
    return f'<svg xmlns="{SVG_NAMESPACE}" width="{size[0]}" height="{size[1]}"'.encode() + rest


def _run_resvg(drawing: bytes, options: str, shown: str) -> bytes:
    """In a process of its own: a short file of filters can take hours, or all memory."""
    try:
        done = run_worker(WORKER, options, drawing, PATIENCE)
        done.check_returncode()
    except subprocess.SubprocessError as error:
        slow = isinstance(error, subprocess.TimeoutExpired)
        problem = f"it takes over {PATIENCE} seconds to draw" if slow else "it cannot be drawn"
        raise Refusal(Fault(shown, "", problem, "Save it as PNG instead.")) from error
    return done.stdout


def _font_files(folder: Path | None) -> list[Path]:
    folders = [Path(str(files("treepress.fonts"))), *([folder / "fonts"] if folder else [])]
    paths = [path for folder in folders for path in sorted(folder.glob("[!.]*"))]
    return [path for path in paths if path.suffix.lower() in (".ttf", ".otf") and path.is_file()]


def _check_fonts(survey: Survey, fonts: Sequence[Path]) -> list[str]:
    """The families that we have. resvg would drop text in any other without a word."""
    letters: dict[str, set[int]] = {}
    cuts: set[tuple[str, str]] = set()  # a browser fakes a missing one, and resvg does not
    for path in fonts:
        face = uharfbuzz.Face(uharfbuzz.Blob(path.read_bytes()))
        ids = uharfbuzz.OTNameIdPredefined
        if family := face.get_name(ids.TYPOGRAPHIC_FAMILY) or face.get_name(ids.FONT_FAMILY):
            letters.setdefault(family, set()).update(face.unicodes)
            measure = uharfbuzz.Font(face).get_style_value
            if face.has_var_data or measure(uharfbuzz.StyleTag.WEIGHT) >= BOLD:
                cuts.add((family, "bold"))
            if measure(uharfbuzz.StyleTag.ITALIC):
                cuts.add((family, "italic"))
    for element, style in survey.texts:
        named, weight = style.get("font-family", ""), style.get("font-weight", "normal")
        wanted = [name.strip(" \"'") for name in named.split(",")]
        known = [family for name in wanted for family in letters if name == family]
        if not known:
            font = f"the font {wanted[0][:60]!r}" if named else "no named font"
            remedy = f"{TO_PATHS} We have {', '.join(sorted(letters))}."
            raise unfit(f"its text is in {font}, which we do not have", remedy, element.line)
        is_bold = weight == "bold" or (weight.isdigit() and int(weight) >= BOLD)
        for cut in ("bold" if is_bold else "normal", style.get("font-style", "normal")):
            if cut != "normal" and (known[0], cut) not in cuts:
                raise unfit(f"we have no {cut} {known[0]}", TO_PATHS, element.line)
        for letter in "".join(element.own_words.split()):
            if ord(letter) not in letters[known[0]]:
                raise unfit(f"{known[0]} has no {describe(letter)}", TO_PATHS, element.line)
    return list(letters)


def _unpacked(address: str) -> tuple[str, bytes]:
    kind, _, content = address.partition(",")
    data = unquote_to_bytes(content)
    with suppress(ValueError):
        return kind, base64.b64decode(data + b"==") if kind.endswith("base64") else data
    return kind, b""  # which will be found to be no picture


def _width(picture: Element, pixels: int, matrix: Matrix) -> float:
    with suppress(ValueError):
        return values.length(picture.settings.get("width", str(pixels))) * scale_of(matrix)
    return 0
