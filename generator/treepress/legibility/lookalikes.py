"""Drawings that a player could not tell apart."""

from collections.abc import Callable, Iterator, Mapping
from itertools import combinations

from PIL import Image, ImageChops

from treepress.drawing.scene import Symbol
from treepress.legibility.look import Look

SIDE = 96  # pixels; lines that lie within one of each other are the same line
NOTICEABLE, FAINTEST = 40, 12  # of 255
TELLING_SHARE = 0.004  # of the pixels


def alike(drawings: Mapping[str, Symbol], look: Look, mode: str) -> Iterator[tuple[str, str]]:
    """Pairs of names. `mode` is "RGB", or "L" for grey. Size alone tells nothing apart."""
    images = {name: _framed(look.picture(drawing), mode) for name, drawing in drawings.items()}
    ranges = {
        name: (_spread(image, ImageChops.darker), _spread(image, ImageChops.lighter))
        for name, image in images.items()
    }
    for one, other in combinations(images, 2):
        strays = max(_outside(images[one], *ranges[other]), _outside(images[other], *ranges[one]))
        if strays < TELLING_SHARE * SIDE**2:
            yield one, other


def is_blank(picture: Image.Image) -> bool:
    """Whether white paper would show nothing of it."""
    return not _on_paper(picture).point(lambda level: level <= 255 - FAINTEST).getbbox()


def _on_paper(picture: Image.Image) -> Image.Image:
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    return paper


def _framed(picture: Image.Image, mode: str) -> Image.Image:
    """On white, with its ink filling a square as far as its proportions allow."""
    paper = _on_paper(picture)
    inked = paper.crop(ImageChops.invert(paper).getbbox())
    side = max(inked.size)
    square = Image.new("RGB", (side, side), "white")
    square.paste(inked, ((side - inked.width) // 2, (side - inked.height) // 2))
    return square.resize((SIDE, SIDE), Image.Resampling.BOX).convert(mode)


def _spread(image: Image.Image, pick: Callable[..., Image.Image]) -> Image.Image:
    """By a pixel each way. Pillow's rank filters take four times as long."""
    for step in (1, 0), (-1, 0), (0, 1), (0, -1):
        (moved := image.copy()).paste(image, step)
        image = pick(image, moved)
    return image


def _outside(image: Image.Image, darkest: Image.Image, lightest: Image.Image) -> int:
    beyond = ImageChops.lighter(
        ImageChops.subtract(darkest, image), ImageChops.subtract(image, lightest)
    )
    return max(sum(band.histogram()[NOTICEABLE:]) for band in beyond.split())
