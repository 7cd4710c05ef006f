"""An offer as files: its uploads, and the words, pictures and preview of its listing."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from msgspec.structs import replace
from PIL.Image import Image

from treepress.drawing.geometry import INCH
from treepress.drawing.raster import encoded
from treepress.drawing.scene import Document, Page
from treepress.export import images
from treepress.outputs import Output
from treepress.press import Job, Press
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


def pack(
    press: Press, store: Store, job: Job, offer: Offer, pictures: Pictures, files: Sequence[Output]
) -> Iterator[Output]:
    """Of `files`, those of the offer's edition go to its buyers."""
    game, language = job.name, job.language
    arranged = uploads.arrange(store, offer.name, [f for f in files if offer.name in f.editions])
    entries = uploads.entries(offer, arranged)
    guide = press.home_pdf(read_me(offer, entries), store.paper).data
    inside = [Output(f"0-READ-ME-{language}.pdf", guide, "buyers"), *arranged.zipped]
    name = f"{game}-{offer.name}{'-extras' if arranged.loose else ''}-{language}.zip"
    sent = [*arranged.loose, uploads.zipped(name, inside, press.publisher.date)]
    press.faults.add(*uploads.past_limits(store, sent))
    words = _for_listing(f"listing-{offer.name}.toml", listing_toml(offer, entries, store), "words")
    shown = chain(
        [words], _pictures(press, store, offer, pictures), _preview(press, store, game, offer)
    )
    for folder, made in ((offer.name, sent), ("listing", shown)):
        for file in made:
            yield replace(
                file,
                path=f"{store.name}/{game}{offer.suffix}-{language}/{folder}/{file.path}",
                title=file.title or offer.title,
                language=language,
                editions=(offer.name,),
                batch=job.batch("package", store.name + offer.suffix),
            )


def _for_listing(name: str, data: bytes, kind: str, pages: int = 0) -> Output:
    return Output(name, data, "the store's page", pages, kind=f"listing-{kind}")


def _preview(press: Press, store: Store, game: str, offer: Offer) -> Iterator[Output]:
    if offer.is_largest:
        document = preview(offer, store.paper, press.pdf)
        name = f"{game}{offer.suffix}-preview-{document.language}.pdf"
        yield _for_listing(name, press.pdf(document), "preview", len(document.pages))


def _pictures(press: Press, store: Store, offer: Offer, pictures: Pictures) -> Iterator[Output]:
    def rendered(page: Page, pixels: int) -> Image:
        pdf = press.pdf(Document(offer.title, offer.kit.say.language, [page]))
        (image,) = images.render(pdf, pixels / page.width * INCH)
        return image

    prefix = "" if offer.is_largest else f"{offer.name}-"
    for name, page in islice(pictures.squares.items(), store.most_pictures):
        square = _jpeg(rendered(page(), SQUARE_PIXELS))
        yield _for_listing(f"{prefix}{name}.jpg", square, "picture")
    if store.has_banner:
        banner = images.png(rendered(pictures.banner(), BANNER_PIXELS), dpi=72)
        yield _for_listing(f"{prefix}{store.name}-cover.png", banner, "picture")


def _jpeg(image: Image) -> bytes:
    """At the best quality that a store takes without fuss."""
    for quality in JPEG_QUALITIES:
        if len(jpeg := encoded(image, "jpeg", quality=quality, optimize=True)) < LARGEST_PICTURE:
            break
    return jpeg
