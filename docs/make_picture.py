"""Composes the README's picture from built files: make_picture.py OUTPUT_FOLDER PICTURE.jpg"""

import sys
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

GROUND, GAP = "#1F6B4F", 18
PAGE_HEIGHT, CARD_HEIGHT = 560, 300


def page(pdf: Path, number: int, height: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        image = document[number - 1].render(scale=3).to_pil().convert("RGB")
    return ImageOps.contain(image, (10 * height, height), Image.Resampling.LANCZOS)


def compose(rows: list[list[Image.Image]]) -> Image.Image:
    """Each row is scaled to the width of the first."""
    width = sum(image.width + GAP for image in rows[0]) + GAP
    picture, y = Image.new("RGB", (width, width), GROUND), GAP
    for row in rows:
        scale = (width - GAP * (len(row) + 1)) / sum(image.width for image in row)
        x = GAP
        for image in row:
            scaled = ImageOps.scale(image, scale, Image.Resampling.LANCZOS)
            picture.paste(scaled, (x, y))
            x += scaled.width + GAP
        y += scaled.height + GAP
    return picture.crop((0, 0, width, y))


def main(output: Path, target: Path) -> None:
    def pages(game: str, name: str, height: int, *numbers: int) -> list[Image.Image]:
        return [page(output / game / f"{game}-{name}.pdf", number, height) for number in numbers]

    cards = "print-shop-standard-en"
    rows = [
        pages("star-on-top", "full-en-a4", PAGE_HEIGHT, 1, 9)
        + pages("star-on-top", "book-puzzles-en-a4", PAGE_HEIGHT, 8)
        + pages("tree-trimming", "full-en-a4", PAGE_HEIGHT, 1, 3),
        pages("star-on-top", cards, CARD_HEIGHT, 1, 9, 17, 21, 2)
        + pages("tree-trimming", cards, CARD_HEIGHT, 1, 11, 35, 2),
    ]
    compose(rows).save(target, quality=88)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
