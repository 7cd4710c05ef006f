"""palette.toml, with the edits caught that would spoil a print without any other sign."""

from collections.abc import Iterator

from treepress.content.records import convert
from treepress.content.templates import Templates
from treepress.drawing.palette import Palette, Swatch
from treepress.faults import Fault, Refusal

FILE = "palette.toml"
LIGHTEST_TEXT, LEAST_TEXT_INK = 140, 60  # mean of red, green and blue; percent


def load_palette(templates: Templates) -> Palette:
    palette, file = templates.load(FILE, dict[str, Swatch]), templates.shown(FILE)
    if faults := [Fault(file, *mistake) for mistake in _mistakes(palette, built_in(templates))]:
        raise Refusal(*faults)
    return palette


def half_changed(templates: Templates, palette: Palette) -> Iterator[Fault]:
    """Swatches that are now one colour at home and another at the print shop."""
    for name, was in built_in(templates).items():
        new_rgb, new_cmyk = palette[name].rgb.upper() != was.rgb, palette[name].cmyk != was.cmyk
        if new_rgb and not new_cmyk:
            problem = "rgb is changed and cmyk is not, so a print shop still gets the old colour"
            yield Fault(templates.shown(FILE), name, problem, "Change cmyk too.")


def built_in(templates: Templates) -> Palette:
    """The built-in swatches, where a publisher's lie over them."""
    return convert(templates.built_in(FILE), dict[str, Swatch], FILE) if templates.own else {}


def _mistakes(palette: Palette, ours: Palette) -> Iterator[tuple[str, str, str]]:
    for name, swatch in palette.items():
        if 0 < max(swatch.cmyk) <= 1:
            yield f"{name}.cmyk", "these inks would print as white", "Give percent, from 0 to 100."
        drawn_as = ours[name].drawn_as if name in ours else None
        if drawn_as and (swatch.drawn_as or "").upper() != drawn_as:
            problem = "the built-in art is drawn in the old colour"
            yield f"{name}.drawn_as", problem, f'Leave it as "{drawn_as}", and change rgb alone.'
    text = palette["text"]
    pale = sum(bytes.fromhex(text.rgb[1:])) / 3 > LIGHTEST_TEXT or sum(text.cmyk) < LEAST_TEXT_INK
    if pale or text.ink_saver != "black":
        yield "text", "text this pale could not be read", "Keep rgb, cmyk and ink_saver dark."
