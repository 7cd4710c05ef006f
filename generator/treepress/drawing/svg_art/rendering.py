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
from html import escape
from importlib.resources import files
from pathlib import Path
from urllib.parse import unquote_to_bytes

import uharfbuzz
from PIL import Image

from treepress.drawing import bitmaps
from treepress.drawing.art_error import ArtError
from treepress.drawing.fonts import describe
from treepress.drawing.raster import Raster, Size
from treepress.drawing.scene import Matrix, scale_of
from treepress.drawing.svg_art import values
from treepress.drawing.svg_art.document import Svg
from treepress.drawing.svg_art.survey import TO_PATHS, Survey
from treepress.drawing.svg_art.xml_tree import SVG_NAMESPACE, Element
from treepress.faults import Fault, Refusal

PATIENCE = 20  # seconds for one drawing
WORKER = Path(__file__).with_name("resvg_worker.py")
PAINTS = ("style", "fill", "stroke", "color", "stop-color", "flood-color")
COLOUR = re.compile(r"(?<!\()#[0-9A-Fa-f]{3,6}\b|rgb\([^()]*\)")
INNER_SIDE = 3500  # pixels that are kept, at least, of a picture inside a drawing
MAIN_PICTURE = 0.2  # of the page's width; a smaller one may well be a soft shadow


def as_raster(
    svg: Svg,
    survey: Survey,
    shown: str,
    folder: Path | None,
    recoloured: Mapping[str, str],
    left_out: Collection[Element] = (),
) -> Raster:
    fonts = _font_files(folder) if survey.texts else []
    families = _check_fonts(survey, fonts)
    pictures, sharp_to = _pictures(svg, survey)
    page = {"viewBox": " ".join(map(str, svg.view))}
    if math.isclose(svg.box.width / svg.box.height, svg.view.width / svg.view.height):
        page["preserveAspectRatio"] = "none"  # or whole pixels would leave a clear edge

    def paint(text: str) -> str:
        return COLOUR.sub(lambda found: _swapped(found[0], recoloured), text)

    def markup(element: Element) -> str:
        if not element.tag or element in left_out:
            return ""
        written = {k: paint(v) if k in PAINTS else v for k, v in element.attributes.items()}
        link = written.pop("href", "").strip()
        # To resvg even "#name" is a file's name, where it expects a picture.
        is_local = link.startswith("#") and element.tag != "image" and svg.target(link)
        if is_local or element in pictures:
            written["href"] = pictures.get(element, link)
        if element is svg.root:
            written = {k: v for k, v in (written | page).items() if k not in ("width", "height")}
        attributes = "".join(f' {key}="{escape(value)}"' for key, value in written.items())
        inside = "".join(markup(child) + escape(child.tail) for child in element.children)
        text = paint(element.text) if element.tag == "style" else element.text
        return f"<{element.tag}{attributes}>{escape(text)}{inside}</{element.tag}>"

    rest = markup(svg.root).removeprefix("<svg").encode()
    options = {"font_files": list(map(str, fonts)), "font_family": families[0]} if families else {}

    def draw(size: Size) -> Image.Image:
        start = f'<svg xmlns="{SVG_NAMESPACE}" width="{size[0]}" height="{size[1]}"'
        return _run_resvg(start.encode() + rest, json.dumps(options), shown).resize(size)

    return Raster(rest, svg.box.height / svg.box.width, draw, sharp_to=sharp_to)


def _run_resvg(drawing: bytes, options: str, shown: str) -> Image.Image:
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
    return Image.open(io.BytesIO(done.stdout)).convert("RGBA")


def _swapped(colour: str, recoloured: Mapping[str, str]) -> str:
    with suppress(KeyError, ValueError):
        return recoloured[values.colour(colour)]
    return colour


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
            raise ArtError(f"its text is in {font}, which we do not have", remedy, element.line)
        for letter in "".join(element.own_words.split()):
            if ord(letter) not in letters[known[0]]:
                raise ArtError(f"{known[0]} has no {describe(letter)}", TO_PATHS, element.line)
    return list(letters)


def _pictures(svg: Svg, survey: Survey) -> tuple[dict[Element, str], float]:
    """Each embedded picture as a plain PNG, and how many pixels across the page they give."""
    pictures, sharp_to, pixels = {}, math.inf, 0
    for element, matrix in survey.pictures.items():
        try:
            data = _unpacked(element.attributes["href"])
            width, height = bitmaps.size_of(data)
            if (pixels := pixels + width * height) > 2 * bitmaps.MOST_PIXELS:
                problem = f"its pictures have over {2 * bitmaps.MOST_PIXELS // 10**6} megapixels"
                raise ArtError(problem, "Make them smaller, or save the whole as PNG.")
            sized = {"width", "height"} <= element.settings.keys()
            image = bitmaps.decoded(data, max(1, max(width, height) // INNER_SIDE) if sized else 1)
        except ArtError as error:
            raise ArtError(error.problem, error.remedy, element.line) from error
        image.save(png := io.BytesIO(), "png", compress_level=1, icc_profile=None)
        pictures[element] = f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
        if (share := _width(element, width, matrix) / svg.box.width) > MAIN_PICTURE:
            sharp_to = min(sharp_to, width / share)
    return pictures, sharp_to


def _unpacked(address: str) -> bytes:
    kind, _, content = address.partition(",")
    if "svg" in kind:
        raise ArtError("it has another SVG file packed inside", "Paste the shapes themselves.")
    data = unquote_to_bytes(content)
    with suppress(ValueError):  # it will be found to be no picture
        return base64.b64decode(data + b"==") if kind.endswith("base64") else data
    return b""


def _width(picture: Element, pixels: int, matrix: Matrix) -> float:
    with suppress(ValueError):
        return values.length(picture.settings.get("width", str(pixels))) * scale_of(matrix)
    return 0
