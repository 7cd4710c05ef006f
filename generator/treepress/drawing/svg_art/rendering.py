"""Any SVG as pixels, drawn by resvg from a copy that can name no other file."""

import base64
import io
import json
import math
import re
import subprocess
import sys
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
from treepress.drawing.raster import Raster, Size, encoded
from treepress.drawing.scene import Matrix, scale_of
from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.colours import PAINTS
from treepress.drawing.svg_art.document import Svg
from treepress.drawing.svg_art.survey import TO_PATHS, Survey
from treepress.drawing.svg_art.xml_tree import SVG_NAMESPACE, Element
from treepress.faults import Fault, Refusal, blaming, unfit

PATIENCE = 20  # seconds for one drawing
WORKER = Path(__file__).with_name("resvg_worker.py")
SIZE = {"width", "height"}
MOST_PIXELS = 2 * bitmaps.MOST_PIXELS  # in all the pictures of one drawing
COLOUR = re.compile(r"(?:^|(?<=:)|(?<=: ))(?:#[0-9A-Fa-f]{3,6}\b|rgb\([^()]{,80}\))")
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

        def markup(element: Element) -> str:
            if not element.tag or element in left_out:
                return ""
            written = {
                k: self._paint(v) if k in PAINTS else v for k, v in element.attributes.items()
            }
            link = written.pop("href", "").strip()
            # To resvg even "#name" is a file's name, where it expects a picture.
            target = link.startswith("#") and element.tag != "image" and svg.target(link)
            if element in pictures or (target and target.tag and target not in left_out):
                written["href"] = pictures.get(element, link)
            if element is svg.root:
                written = {k: v for k, v in written.items() if k not in SIZE} | _page(svg)
            attributes = "".join(f' {key}="{escape(value)}"' for key, value in written.items())
            inside = "".join(markup(child) + escape(child.tail) for child in element.children)
            text = self._paint(element.text) if element.tag == "style" else element.text
            return f"<{element.tag}{attributes}>{escape(text)}{inside}</{element.tag}>"

        return markup(svg.root).removeprefix("<svg").encode(), sharp_to

    def _picture(self, element: Element, is_inner: bool) -> tuple[str, int]:
        """An embedded file as resvg can be trusted with it, and its width in pixels."""
        kind, data = _unpacked(element.attributes["href"])
        if "svg" in kind and not is_inner:
            inner = Svg(data)
            rest, _ = self._copy(inner, Survey(inner), (), is_inner=True)
            size = (side * values.PIXELS_PER_UNIT["mm"] for side in inner.box[2:])
            return _packed("svg+xml", _sized(rest, *size)), 0
        width, height = bitmaps.size_of(data)
        self._pixels += width * height
        if self._pixels > MOST_PIXELS:
            problem = f"its pictures have over {MOST_PIXELS // 10**6} megapixels"
            raise unfit(problem, "Make them smaller, or save the whole as PNG.")
        shrink = max(width, height) // INNER_SIDE if element.settings.keys() >= SIZE else 1
        image = bitmaps.decoded(data, max(1, shrink))
        return _packed("png", encoded(image, "png", compress_level=1, icc_profile=None)), width

    def _paint(self, css: str) -> str:
        """With each colour that stands for a swatch as that swatch prints."""

        def printed(colour: re.Match[str]) -> str:
            with suppress(KeyError, ValueError):
                return self._recoloured[values.colour(colour[0])]
            return colour[0]

        return COLOUR.sub(printed, css)


def _page(svg: Svg) -> dict[str, str]:
    page = {"viewBox": " ".join(map(str, svg.view))}
    if math.isclose(svg.box.width / svg.box.height, svg.view.width / svg.view.height):
        page["preserveAspectRatio"] = "none"  # or whole pixels would leave a clear edge
    return page


def _sized(rest: bytes, *size: float) -> bytes:
    return f'<svg xmlns="{SVG_NAMESPACE}" width="{size[0]}" height="{size[1]}"'.encode() + rest


def _run_resvg(drawing: bytes, options: str, shown: str) -> bytes:
    """In a process of its own: a short file of filters can take hours, or all memory."""
    command = [sys.executable, "-P", str(WORKER), options]
    try:
        done = subprocess.run(
            command, input=drawing, capture_output=True, timeout=PATIENCE, check=True
        )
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
    for path in fonts:
        face = uharfbuzz.Face(uharfbuzz.Blob(path.read_bytes()))
        ids = uharfbuzz.OTNameIdPredefined
        if family := face.get_name(ids.TYPOGRAPHIC_FAMILY) or face.get_name(ids.FONT_FAMILY):
            letters.setdefault(family, set()).update(face.unicodes)
    for element, named in survey.texts:
        wanted = [name.strip(" \"'") for name in named.split(",")]
        known = [family for name in wanted for family in letters if name == family]
        if not known:
            font = f"the font {wanted[0][:60]!r}" if named else "no named font"
            remedy = f"{TO_PATHS} We have {', '.join(sorted(letters))}."
            raise unfit(f"its text is in {font}, which we do not have", remedy, element.line)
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


def _packed(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


def _width(picture: Element, pixels: int, matrix: Matrix) -> float:
    with suppress(ValueError):
        return values.length(picture.settings.get("width", str(pixels))) * scale_of(matrix)
    return 0
