"""Picture files as a browser shows them: upright, and in sRGB."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import ExifTags, Image, ImageOps

from treepress.drawing import colour_spaces
from treepress.drawing.raster import Raster, Size, encoded
from treepress.faults import Refusal, unfit

FORMATS = ("PNG", "JPEG", "WEBP", "TIFF", "GIF")  # the last comes under other names, and inside SVG
MOVING = ("PNG", "WEBP", "GIF")  # in the others, a second frame is a preview
MOST_PIXELS = 64_000_000
LONGEST_SIDE = 30_000
JPEG_START = b"\xff\xd8"
KEPT_SIDE = 1000  # at least, in a copy of a large file, which is quicker to decode for small places
NEAR_ENOUGH = 0.95  # of the pixels asked for, which still leaves 300 dpi
SMOOTH = 1.2  # times the size asked for, at least, so that reducing leaves no stairs
STRIP = 16  # rows
SIDEWAYS = (5, 6, 7, 8)  # of EXIF's orientations


def read_bitmap(data: bytes) -> Raster:
    width, height = size_of(data)
    shrink = max(1, max(width, height) // KEPT_SIDE)
    reduced = decoded(data, shrink)  # which also finds any damage
    is_quick = shrink == 1 or data.startswith(JPEG_START)  # JPEG can be decoded small
    kept = data if is_quick else encoded(reduced, "png", compress_level=1)
    kept_width = width if is_quick else reduced.width

    def draw(size: Size) -> Image.Image:
        enough = kept_width >= size[0] * NEAR_ENOUGH
        file, across = (kept, kept_width) if enough else (data, width)
        source = decoded(file, shrink=max(1, int(across / size[0] / SMOOTH)))
        return source.resize(size, Image.Resampling.HAMMING)

    return Raster(data, height / width, draw, width, sharp_to=width)


def size_of(data: bytes) -> Size:
    with _opened(data) as image:
        # Image's own method reads only the header, where a PNG's would decode the whole file.
        sideways = Image.Image.getexif(image).get(ExifTags.Base.Orientation) in SIDEWAYS
        is_upright = image.format == "TIFF"  # Pillow has turned it already
        return (image.height, image.width) if sideways and not is_upright else image.size


def decoded(data: bytes, shrink: int = 1) -> Image.Image:
    """RGBA, with each side divided by `shrink`."""
    with _opened(data) as image:
        profile, width = colour_spaces.profile_of(image, data), image.width
        halved = min(shrink & -shrink, 8)  # as much of it as a JPEG's decoder can do
        image.draft(None, (max(1, width // halved), max(1, image.height // halved)))
        shrink = max(1, shrink // round(width / image.width))
        if Image.Image.getexif(image).get(ExifTags.Base.Orientation):
            ImageOps.exif_transpose(image, in_place=True)
        return colour_spaces.in_srgb(_reduced(_eight_bit(image), shrink), profile)


@contextmanager
def _opened(data: bytes) -> Iterator[Image.Image]:
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes that we refuse, and of odd EXIF
            image = Image.open(io.BytesIO(data), formats=FORMATS)
            if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
                raise Image.DecompressionBombError
            if image.format in MOVING and getattr(image, "is_animated", False):
                raise unfit("the picture is an animation", "Save one frame of it as PNG.")
            if image.mode in ("I", "F"):
                raise unfit("the picture has 32 bits a channel", "Save it with 8 or 16.")
            yield image
    except Refusal:
        raise
    except Image.DecompressionBombError as error:
        limits = f"{MOST_PIXELS // 10**6} megapixels, or a side over {LONGEST_SIDE:,} px"
        remedy = "Save it smaller: 2,500 x 3,500 px fill a whole page."
        raise unfit(f"the picture has over {limits}", remedy) from error
    except Exception as error:  # each decoder has errors of its own
        problem = "the picture is damaged, cut off, or not a PNG, JPEG, WebP or TIFF"
        raise unfit(problem, "Save it again as PNG or JPEG.") from error


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip to white
        levels, clear = image.convert("I"), image.info.get("transparency")
        grey = levels.point([level >> 8 for level in range(2**16)], "L")
        alpha = levels.point([255 * (level != clear) for level in range(2**16)], "L")
        return Image.merge("LA", (grey, alpha))
    if image.mode in ("1", "P", "PA", "LAB") or "transparency" in image.info:
        return image.convert("LA" if image.mode in ("1", "L") else "RGBA")
    return image


def _reduced(image: Image.Image, shrink: int) -> Image.Image:
    """A strip at a time, or Pillow would first make a second copy of the whole."""
    if shrink == 1:
        return image
    small = Image.new(image.mode, (-(-image.width // shrink), -(-image.height // shrink)))
    for top in range(0, image.height, STRIP * shrink):
        strip = image.crop((0, top, image.width, min(top + STRIP * shrink, image.height)))
        if drawn := strip.getbbox():  # much of a character's page is clear
            left, right = drawn[0] // shrink, -(-drawn[2] // shrink)
            part = strip.crop((left * shrink, 0, min(right * shrink, image.width), strip.height))
            small.paste(part.reduce(shrink), (left, top // shrink))
    return small
