"""Art made of pixels, drawn at whatever size a file needs."""

import base64
import hashlib
import io
import math
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from PIL.Image import Image

Made = TypeVar("Made")
Size = tuple[int, int]

STORED_DPI = 320  # at least; the steps between sizes give up to 450
MOST_PIXELS = 16_000_000  # stored for one picture: an A4 page at 400 dpi
LONGEST_SIDE = 8000  # well within what JPEG and WebP can hold
SIZE_STEPS = 2  # per doubling: files that need nearly one size share one encoding


class Raster:
    """`draw` gives RGBA. Pixels are let go after use: a deck's would fill the memory."""

    def __init__(
        self,
        identity: bytes,
        aspect: float,
        draw: Callable[[Size], Image],
        width: int = 0,
        sharp_to: float = math.inf,
    ) -> None:
        self.name = "P" + hashlib.sha256(identity).hexdigest()[:12]
        self.aspect = aspect  # height over width
        self.width = width  # in pixels; 0 for a drawing, which can have any
        self.sharp_to = sharp_to  # the width past which it, or a picture inside it, is blurred
        self.image = draw
        self._made: dict[Hashable, Any] = {}

    def size_for(self, width: float, in_steps: bool = True) -> Size:
        """A size at least this many pixels wide, if the source and the limit allow it."""
        step = 2 ** (math.ceil(math.log2(max(width, 1)) * SIZE_STEPS) / SIZE_STEPS)
        wanted = step if in_steps else math.ceil(width)
        across = min(wanted, self.width or wanted, math.sqrt(MOST_PIXELS / self.aspect))
        across = min(across, LONGEST_SIDE / max(1, self.aspect))
        return max(1, round(across)), max(1, round(across * self.aspect))

    def preview(self, side: int) -> Image:
        """The picture with its longer side of this many pixels."""
        across = side / max(1, self.aspect)
        return self.image((max(1, round(across)), max(1, round(across * self.aspect))))

    def once(self, key: Hashable, make: Callable[[], Made]) -> Made:
        """Keeps the bytes that are made from the pixels, for as long as the art itself is kept."""
        if key not in self._made:
            self._made[key] = make()
        made: Made = self._made[key]
        return made


def encoded(image: Image, kind: str, **options: Any) -> bytes:
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def data_address(kind: str, file: bytes) -> str:
    return f"data:{kind};base64,{base64.b64encode(file).decode()}"
