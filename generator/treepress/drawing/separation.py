"""RGB as the four inks of one press."""

import io
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from PIL.Image import Image

FULL = 255


class Separation:
    """The profile is asked for only when there is a colour that no swatch has a recipe for."""

    def __init__(self, profile: Callable[[], bytes], ink_limit: float) -> None:
        self._profile, self._most = profile, int(ink_limit / 100 * FULL)

    def recipe(self, colour: str) -> tuple[float, ...]:
        """The inks for "#RRGGBB", from 0 to 1."""
        from PIL import Image

        inks = self.inks(Image.new("RGB", (1, 1), colour)).tobytes()
        return tuple(ink * 1000 // FULL / 1000 for ink in inks)  # down, to stay within the limit

    def inks(self, image: "Image") -> "Image":
        return self.limited(self.transform.apply(image.convert("RGB")))

    def limited(self, image: "Image") -> "Image":
        """Where there is too much ink, the three colours give way and black stays."""
        import numpy as np
        from PIL import Image

        inks = np.array(image)
        total = sum(inks[..., plate].astype(np.uint16) for plate in range(4))
        heavy = inks[over := total > self._most].astype(np.uint32)
        heavy[:, :3] = heavy[:, :3] * (self._most - heavy[:, 3:]) // heavy[:, :3].sum(1)[:, None]
        inks[over] = heavy
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    @cached_property
    def transform(self) -> Any:
        from PIL import ImageCms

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
