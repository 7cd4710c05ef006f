"""What a picture's numbers mean as colours."""

import io
import math
import struct
from contextlib import suppress
from importlib.resources import files

from PIL import Image, ImageCms

from treepress.faults import unfit

PRESS = "icc/SWOP_TR003_230.icc"  # for inks that come with no profile
# The x and y of white, red, green and blue.
SRGB = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)
DISPLAY_P3 = (0.3127, 0.329, 0.68, 0.32, 0.265, 0.69, 0.15, 0.06)
CODED_SPACES = {b"\x01\x0d": SRGB, b"\x0c\x0d": DISPLAY_P3}  # in a cICP chunk; with sRGB's curve
USUAL_GAMMA = 1 / 2.2  # which stands for sRGB's curve
NEAR_ENOUGH = 0.005
ICC_WHITE = (0.9642, 1, 0.8249)
BRADFORD = ((0.8951, 0.2664, -0.1614), (-0.7502, 1.7135, 0.0367), (0.0389, -0.0685, 1.0296))


def profile_of(image: Image.Image, file: bytes) -> bytes | None:
    """The ICC profile that the file holds, or that a PNG's chunks amount to."""
    profile: bytes | None = image.info.get("icc_profile")
    if image.format != "PNG":
        return profile
    code = file[: file.find(b"IDAT")].partition(b"\0\0\0\x04cICP")[2][:2]
    if code in CODED_SPACES:
        return _profile(CODED_SPACES[code])
    if code and not profile:
        raise unfit("the picture is in an HDR or video colour space (cICP)", "Save it in sRGB.")
    if profile or "srgb" in image.info or not image.info.get("gamma"):
        return profile
    corners, gamma = image.info.get("chromaticity", SRGB), image.info["gamma"]
    is_srgb = math.dist((*corners, gamma), (*SRGB, USUAL_GAMMA)) < NEAR_ENOUGH
    return None if is_srgb else _profile(corners, gamma)


def in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """RGBA."""
    plain = image.convert("RGBA")
    if profile:
        with suppress(OSError, ImageCms.PyCMSError):  # a browser too passes over an unfit profile
            theirs = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            is_rgb = theirs.profile.xcolor_space == "RGB " and image.mode != "CMYK"
            colours = image.convert("RGB" if is_rgb else image.mode.removesuffix("A"))
            srgb = ImageCms.createProfile("sRGB")
            converted = ImageCms.buildTransform(theirs, srgb, colours.mode, "RGB").apply(colours)
            converted.putalpha(plain.getchannel("A"))
            return converted
    if image.mode == "CMYK":
        return in_srgb(image, files("treepress.templates").joinpath(PRESS).read_bytes())
    return plain


def _profile(corners: tuple[float, ...], gamma: float | None = None) -> bytes:
    """sRGB's profile with other primaries and, given a gamma, another curve."""
    import numpy as np

    points = zip(corners[::2], corners[1::2], strict=True)
    white, *primaries = (np.array([x, y, 1 - x - y]) for x, y in points)
    mixed, cones = np.transpose(primaries), np.array(BRADFORD)
    adapt = np.linalg.inv(cones) @ np.diag(cones @ ICC_WHITE / (cones @ white)) @ cones
    columns = (adapt @ mixed * np.linalg.solve(mixed, white)).T
    icc = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())

    def put(tag: bytes, skipped: int, *numbers: float) -> None:
        [start] = struct.unpack_from(">I", icc, icc.index(tag) + len(tag))
        fixed = (round(number * 2**16) for number in numbers)
        struct.pack_into(f">{len(numbers)}i", icc, start + skipped, *fixed)

    for tag, column in zip((b"rXYZ", b"gXYZ", b"bXYZ"), columns, strict=True):
        put(tag, 8, *column)
    if gamma:
        put(b"rTRC", 12, 1 / gamma, 1, 0, 0, 0)  # the three share one curve
    return bytes(icc)
