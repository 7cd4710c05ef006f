"""An offer as files: its uploads, and the words, pictures and preview of its listing."""

import io
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from PIL.Image import Image

from treepress.drawing.geometry import INCH
from treepress.drawing.scene import Document, Page
from treepress.export import images
from treepress.outputs import Output
from treepress.press import Press
from treepress.store import uploads
from treepress.store.offer import Offer
from treepress.store.pictures import Pictures
from treepress.store.preview import preview
from treepress.store.read_me import read_me
from treepress.store.stores import Store
from treepress.store.words import listing_toml

SQUARE_PIXELS, BANNER_PIXELS = 2400, 630
LARGEST_PICTURE = 1_000_000  # bytes
JPEG_QUALITIES = range(88, 0, -8)
LISTING = "the store's page"


def pack(
    press: Press, store: Store, game: str, offer: Offer, pictures: Pictures, files: Sequence[Output]
) -> list[Output]:
    made = _edition(press, store, game, offer, [f for f in files if offer.name in f.editions])
    made += _into("listing", _pictures(press, store, offer, pictures))
    if offer.is_largest:
        made += _into("listing", [_preview(press, store, game, offer)])
    language = offer.kit.say.language
    batch = f"package {game} {language} {store.name}"
    return [
        replace(
            file,
            title=file.title or offer.title,
            language=language,
            editions=(offer.name,),
            batch=batch,
        )
        for file in _into(f"{store.name}/{game}-{language}", made)
    ]


def _into(folder: str, files: Iterable[Output]) -> list[Output]:
    return [replace(file, path=f"{folder}/{file.path}") for file in files]


def _edition(
    press: Press, store: Store, game: str, offer: Offer, files: Sequence[Output]
) -> list[Output]:
    """The files to upload, and the words that list them."""
    code, arranged = offer.kit.say.language, uploads.arrange(store, offer.name, files)
    entries = uploads.entries(offer, arranged)
    guide = press.pdf(read_me(offer, entries, store.paper), "rgb")
    inside = [Output(f"0-READ-ME-{code}.pdf", guide, "buyers"), *arranged.zipped]
    name = f"{game}-{offer.name}{'-extras' if arranged.loose else ''}-{code}.zip"
    sent = [*arranged.loose, uploads.zipped(name, inside, press.publisher.date)]
    press.faults.add(*uploads.past_limits(store, sent))
    words = listing_toml(offer, entries, store, press.faults)
    return [
        *_into(offer.name, sent),
        Output(f"listing/listing-{offer.name}.toml", words, LISTING, 0, kind="listing"),
    ]


def _preview(press: Press, store: Store, game: str, offer: Offer) -> Output:
    document = preview(offer, store.paper, partial(press.pdf, inks="rgb"))
    name = f"{game}-preview-{document.language}.pdf"
    return Output(
        name,
        press.pdf(document, "rgb"),
        LISTING,
        len(document.pages),
        kind="preview",
        title=document.title,
    )


def _pictures(press: Press, store: Store, offer: Offer, pictures: Pictures) -> Iterator[Output]:
    def rendered(page: Page, pixels: int) -> Image:
        pdf = press.pdf(Document(offer.title, offer.kit.say.language, [page]), "rgb")
        (image,) = images.render(pdf, pixels / page.width * INCH)
        return image

    prefix = "" if offer.is_largest else f"{offer.name}-"
    for name, page in sorted(islice(pictures.squares.items(), store.most_pictures)):
        yield Output(
            f"{prefix}{name}.jpg",
            _jpeg(rendered(page(), SQUARE_PIXELS)),
            LISTING,
            0,
            kind="picture",
        )
    if store.has_banner:
        banner = images.png(rendered(pictures.banner(), BANNER_PIXELS), dpi=72)
        yield Output(f"{prefix}{store.name}-cover.png", banner, LISTING, 0, kind="picture")


def _jpeg(image: Image) -> bytes:
    """At the best quality that a store takes without fuss."""
    for quality in JPEG_QUALITIES:
        image.save(file := io.BytesIO(), "jpeg", quality=quality, optimize=True)
        if file.tell() < LARGEST_PICTURE:
            break
    return file.getvalue()
