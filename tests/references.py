"""Pictures and transcripts beside their references. `make references` renews those that differ."""

import os
from functools import partial, reduce
from pathlib import Path

import numpy as np
from PIL import Image, ImageChops

REFERENCES = Path(__file__).with_name("reference")
FAILURES = REFERENCES.parent.parent / "build" / "looks"
RENEWING = bool(os.environ.get("RENEW_REFERENCES"))
NOTICEABLE, STRAY_PIXELS = 64, 1  # of 255; a pip of the smallest die changes more pixels
NOTICEABLE_WHERE_FLAT = 3  # only edges differ from one version of a renderer to the next
FEW_COLOURS = (16, 48, 200)


def hold_pictures(folder, pictures):
    """The folder has each named picture, and no other."""
    changed, left_over = [], set((REFERENCES / folder).glob("*.png"))
    for name, image in pictures:
        reference = REFERENCES / folder / f"{name}.png"
        left_over.discard(reference)
        differing = differences(reference, image)
        if differing.sum() > STRAY_PIXELS:
            changed.append(name)
            (FAILURES / folder).mkdir(parents=True, exist_ok=True)
            image.save(FAILURES / folder / f"{name}.png")
            Image.fromarray(differing).save(FAILURES / folder / f"{name}-difference.png")
            if RENEWING:
                _store(reference, image)
    if RENEWING:
        for reference in left_over:
            reference.unlink()
    else:
        assert not changed, f"The new pictures and their differences are in {FAILURES / folder}."
        assert not left_over


def hold_text(name, lines):
    reference = REFERENCES / name
    if RENEWING:
        reference.write_text("".join(f"{line}\n" for line in lines), "utf-8", newline="\n")
    assert lines == reference.read_text("utf-8").splitlines()


def differences(reference, image):
    """True at each pixel where the two differ."""
    if not reference.exists():
        return np.ones(image.size[::-1], bool)
    with Image.open(reference) as stored:
        apart = _apart(stored.convert("RGB").resize(image.size), image)
    return apart > np.where(_flat(image, reach=2), NOTICEABLE_WHERE_FLAT, NOTICEABLE)


def _apart(one, other):
    bands = ImageChops.difference(one, other).split()
    return np.asarray(reduce(ImageChops.lighter, bands))


def _flat(image, reach):
    """Where the colour is the same for `reach` pixels each way."""
    colours = np.asarray(image.convert("RGBX")).view(np.uint32)[..., 0]
    flat = np.ones(colours.shape, bool)
    for axis in (0, 1):  # a flat square is a row of flat columns, all of one colour
        steps = [partial(np.roll, shift=step, axis=axis) for step in range(-reach, reach + 1)]
        flat = np.all([moved(flat) & (moved(colours) == colours) for moved in steps], axis=0)
    return flat


def _store(reference, image):
    """With exact flat areas, and elsewhere as few colours as keep it alike."""
    for colours in FEW_COLOURS:
        few = _in_colours(image, colours).convert("RGB")
        if _apart(few, image).max() <= NOTICEABLE / 2:
            break
    few.paste(image, mask=Image.fromarray(_flat(image, reach=1)))
    reference.parent.mkdir(parents=True, exist_ok=True)
    if used := few.getcolors():
        few = _in_colours(few, len(used))
    few.save(reference, optimize=True)


def _in_colours(image, count):
    return image.quantize(count, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
