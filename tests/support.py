"""Running the command, and reading its files back with a renderer that did not write them."""

import io
import sys
import tarfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
import pytest
import resvg_py
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

from treepress.cli import commands
from treepress.content.layer import BUILT_IN

MM = 72 / 25.4
PAPER_SIZES = {"a4": (210, 297), "letter": (215.9, 279.4)}


def treepress(*arguments):
    """An exception that a user would see as a traceback fails the test."""
    return CliRunner().invoke(commands, [str(word) for word in arguments], catch_exceptions=False)


def refused(*arguments):
    """What the command says when it refuses."""
    result = treepress(*arguments)
    assert result.exit_code != 0, result.output
    return result.output


def edited(name, old, new):
    """A built-in template with one passage replaced."""
    text = (BUILT_IN / name).read_text(encoding="utf-8")
    assert old in text
    return {name: text.replace(old, new, 1)}


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")


def link(path, target):
    """Windows lets few users make one, and then the rest of the test is skipped."""
    try:
        path.symlink_to(target, target.is_dir())
    except OSError:
        if sys.platform != "win32":
            raise
        pytest.skip("this user may not make symbolic links")


def saved_with(release, folder):
    """A release's whole templates folder. The archives stand for publishers': never edit one."""
    saved = Path(__file__).with_name("saved_templates") / f"format-{release}-whole.tar.xz"
    with tarfile.open(saved) as archive:
        for entry in archive:
            (file := folder / entry.name).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(archive.extractfile(entry).read())
    return folder


def bytes_of(source):
    return source if isinstance(source, bytes) else source.read_bytes()


def open_pdf(source):
    return pypdfium2.PdfDocument(bytes_of(source))


def page_texts(source):
    """Each page's text on one line."""
    return list(_page_texts(bytes_of(source)))


@lru_cache(256)
def _page_texts(pdf):
    return [page_text(page) for page in open_pdf(pdf)]


def page_text(page):
    return " ".join(page.get_textpage().get_text_range().split())


def drawings(*pages):
    """The operators of these pypdf pages, and of each form that they can show."""
    owners, seen = list(pages), set()
    for owner in owners:
        for shown in owner["/Resources"].get("/XObject", {}).values():
            if shown.idnum not in seen and shown["/Subtype"] == "/Form":
                seen.add(shown.idnum)
                owners.append(shown.get_object())
    return [owner.get("/Contents", owner).get_object().get_data() for owner in owners]


class Picture(NamedTuple):
    """A rendered page, addressed in millimetres from its top left."""

    image: Image.Image
    per_mm: float

    def at(self, x, y):
        return self.image.getpixel((int(x * self.per_mm), int(y * self.per_mm)))

    def crop(self, x, y, width, height):
        left, top, across, down = (round(side * self.per_mm) for side in (x, y, width, height))
        return self.image.crop((left, top, left + across, top + down))

    def ink_box(self):
        """Left, top, right and bottom of all ink; None on a blank page."""
        box = self.image.convert("L").point(lambda grey: 255 * (grey < 250)).getbbox()
        return box and tuple(side / self.per_mm for side in box)


def render(source, page, per_mm=4):
    """Pages count from 1."""
    return render_page(open_pdf(source)[page - 1], per_mm)


def render_page(page, per_mm=4, without=(0, 0, 0, 0)):
    """`without` is the millimetres to leave off at the left, bottom, right and top."""
    scale = per_mm / MM * (1 - 1e-5)  # pdfium rounds sizes up
    return Picture(page.render(scale, crop=[side * MM for side in without]).to_pil(), per_mm)


def difference(one, other):
    """The mean difference of two images, from 0 to 255."""
    return max(ImageStat.Stat(ImageChops.difference(one, other.resize(one.size))).mean)


def near(colour, hex_code, tolerance=6):
    wanted = bytes.fromhex(hex_code.lstrip("#"))
    return all(abs(a - b) <= tolerance for a, b in zip(colour, wanted, strict=True))


def darkness(source):
    """How much of a page, in percent, a black-only printer covers; summed over the pages."""
    greys = (render_page(page, per_mm=8).image.convert("L") for page in open_pdf(source))
    return sum(100 - ImageStat.Stat(grey).mean[0] / 2.55 for grey in greys)


def render_svg(path, per_mm=4):
    """With no fonts to fall back on."""
    svg = path.read_text(encoding="utf-8")
    png = resvg_py.svg_to_bytes(svg_string=svg, dpi=per_mm * 25.4, skip_system_fonts=True)
    return Picture(Image.open(io.BytesIO(bytes(png))).convert("RGB"), per_mm)
