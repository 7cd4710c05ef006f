"""The little that we read of an ICC profile, to spare loading Pillow."""

import re
import struct

ICC_TAGS = 132  # where a profile's table starts, after the number of its rows


def is_of_a_press(profile: bytes) -> bool:
    return (profile[12:20], profile[36:40]) == (b"prtrCMYK", b"acsp")


def title(profile: bytes) -> str:
    """What a profile calls itself."""
    tags = profile[ICC_TAGS : ICC_TAGS + 12 * int.from_bytes(profile[ICC_TAGS - 4 : ICC_TAGS])]
    for tag, start, length in struct.iter_unpack(">4sII", tags[: len(tags) // 12 * 12]):
        if tag == b"desc":  # ASCII in version 2, UTF-16 in version 4
            text = profile[start + 12 : start + length].replace(b"\0", b"").decode("latin-1")
            return max(re.findall(r"[ -~]+", text), key=len, default="")
    return ""
