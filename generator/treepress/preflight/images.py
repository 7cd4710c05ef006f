"""The ink in an image, and the size of its pixels."""

import io
import re
from typing import Any

from PIL import Image, ImageChops, ImageMath, JpegImagePlugin

from treepress.faults import Fault
from treepress.preflight.colour import CMYK, GREY, rgb_in, space_family, unmeasured
from treepress.preflight.limits import Budget, LimitError
from treepress.preflight.marks import Marks
from treepress.preflight.reading import entry, items, unpacked
from treepress.preflight.report import unjudged

MODES = {(CMYK, 8): "CMYK", (GREY, 8): "L", (GREY, 1): "1"}
LOSSLESS = {"/FlateDecode", "/LZWDecode", "/RunLengthDecode", "/ASCII85Decode", "/ASCIIHexDecode"}
JPEG = "/DCTDecode"
LARGEST_TINT = 16  # pixels a side: an image this small is a tint or a blend, with no detail to lose
FULL = 255  # a sample's highest value


def image_marks(image: Any, resources: Any, budget: Budget) -> Marks:
    marks = Marks()
    if entry(image, "/SMask") is not None or entry(image, "/SMaskInData"):
        marks.transparency.add("an image with a soft mask")
    width, height = (abs(int(entry(image, side, default=0))) for side in ("/Width", "/Height"))
    if min(width, height) > LARGEST_TINT:
        marks.pixels.add((1 / width, 0, 0, 1 / height, 0, 0))
    space = space_family(entry(image, "/ColorSpace"), resources)
    if space not in (GREY, CMYK):
        marks.findings.add(unmeasured(space, "an image"))
        return marks
    try:
        marks.knockout_ink = _peak_ink(_samples(image, space, budget), entry(image, "/Decode"))
    except LimitError:
        raise
    except Exception as error:  # each decoder has errors of its own
        remedy = "Save it as 8-bit CMYK, with ZIP or JPEG compression."
        marks.findings.add(unjudged(f"an image that cannot be decoded ({error!s:.100})", remedy))
    return marks


def inline_image_finding(image: bytes) -> Fault:
    """Without decoding its data we cannot even be sure where such an image ends."""
    if re.search(rb"/(Device)?RGB\b", re.split(rb"\bID\s", image, maxsplit=1)[0]):
        return rgb_in("an image")
    return unjudged("an inline image")


def _samples(image: Any, space: str, budget: Budget) -> Image.Image:
    size = abs(int(entry(image, "/Width"))), abs(int(entry(image, "/Height")))
    budget.pixels.spend(size[0] * size[1])
    bits, filters = entry(image, "/BitsPerComponent"), items(entry(image, "/Filter"))
    if unknown := set(filters) - LOSSLESS - {JPEG}:
        raise ValueError(f"it is compressed with {min(unknown)}")
    if (space, bits) not in MODES:
        raise ValueError(f"it has {bits} bits a sample")
    if JPEG not in filters:
        return Image.frombytes(MODES[space, bits], size, unpacked(image))
    jpeg = JpegImagePlugin.JpegImageFile(io.BytesIO(unpacked(image)))
    if (jpeg.size, jpeg.mode) != (size, MODES[space, bits]):
        raise ValueError("its JPEG data is of another size or colour space")
    # Pillow undoes Adobe's inverted CMYK, which in a PDF is the job of /Decode.
    return ImageChops.invert(jpeg) if space == CMYK else jpeg


def _peak_ink(samples: Image.Image, decode: Any) -> float:
    plates = samples.split() if samples.mode == "CMYK" else (samples.convert("L"),)
    ends = items(decode) or [0, 1] * len(plates)
    if len(plates) == 1:  # grey counts light, not ink
        ends = [1 - end for end in ends]
    total: Any = Image.new("I", samples.size)
    for plate, low, high in zip(plates, ends[::2], ends[1::2], strict=True):
        inks = plate.point([round(FULL * low + (high - low) * level) for level in range(FULL + 1)])
        total = ImageMath.lambda_eval(lambda of: of["total"] + of["inks"], total=total, inks=inks)
    return float(100 * total.getextrema()[1] / FULL)
