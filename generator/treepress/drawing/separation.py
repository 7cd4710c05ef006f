"""RGB as the four inks of one press."""

import io
from collections.abc import Callable
from functools import cached_property
from typing import Any

from PIL import Image

from treepress.drawing.raster import encoded

FULL = 255
ROOM = 0.5  # bytes a pixel, at which a deck of paintings fits a store's 20 MB
SMALL_PICTURE = 200_000  # bytes, which are not worth any loss
QUALITIES = (95, 90, 85, 75)  # the first that fits the room is taken
BLOCK = 8  # pixels a side
DECODERS_DIFFER = 4  # by a level in each ink
MOST_TRIES = 12


class Separation:
    """The profile is asked for only when there is a colour that no swatch has a recipe for."""

    def __init__(self, profile: Callable[[], bytes], ink_limit: float) -> None:
        self._profile, self._most = profile, int(ink_limit / 100 * FULL)

    def recipe(self, colour: str) -> tuple[float, ...]:
        """The inks for "#RRGGBB", from 0 to 1."""
        inks = self.inks(Image.new("RGB", (1, 1), colour)).tobytes()
        return tuple(ink * 1000 // FULL / 1000 for ink in inks)  # down, to stay within the limit

    def inks(self, image: Image.Image) -> Image.Image:
        return self.limited(self.transform.apply(image.convert("RGB")))

    def limited(self, image: Image.Image, spare: Any = 0) -> Image.Image:
        """Where there is too much ink, the three colours give way and black stays.

        `spare` is how far to stay under the limit: one level, or an array with each pixel's.
        """
        import numpy as np

        inks = np.array(image)
        excess = _total(inks) + spare - self._most
        heavy = inks[over := excess > 0][:, :3].astype(np.int32)
        coloured = heavy.sum(axis=1, keepdims=True)
        inks[over, :3] = heavy * (coloured - excess[over, None]).clip(0) // coloured.clip(1)
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    def as_jpeg(self, inks: Image.Image, smaller_than: int) -> bytes | None:
        """A JPEG file that is still within the limit once decoded, unless it would not pay."""
        import numpy as np

        room = ROOM * inks.width * inks.height
        if smaller_than <= max(room, SMALL_PICTURE):
            return None
        for quality in QUALITIES:
            if len(jpeg := encoded(inks, "jpeg", quality=quality, subsampling=0)) <= room:
                break
        spare = np.zeros(inks.size[::-1], np.int16)
        for _ in range(MOST_TRIES):
            excess = _total(np.asarray(Image.open(io.BytesIO(jpeg)))) - self._most
            if excess.max() <= -DECODERS_DIFFER:
                return jpeg if len(jpeg) < smaller_than else None
            # JPEG's ripples stay in their own block, so only that block gives up ink.
            for axis, side in enumerate(spare.shape):
                blocks = np.maximum.reduceat(excess, range(0, side, BLOCK), axis)
                excess = blocks.take(np.arange(side) // BLOCK, axis)
            spare += (excess + 3 * DECODERS_DIFFER) * (excess > -DECODERS_DIFFER)
            jpeg = encoded(self.limited(inks, spare), "jpeg", quality=quality, subsampling=0)
        return None

    @cached_property
    def transform(self) -> Any:
        from PIL import ImageCms  # our own art needs no profile

        srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB"))
        transform = ImageCms.buildTransform(
            srgb,
            ImageCms.ImageCmsProfile(io.BytesIO(self._profile())),
            "RGB",
            "CMYK",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
        transform.output_profile = srgb  # Pillow copies it to every result, and a press's is large
        return transform


def _total(inks: Any) -> Any:
    """Of each pixel's four."""
    return sum(inks[..., plate].astype("int16") for plate in range(4))
