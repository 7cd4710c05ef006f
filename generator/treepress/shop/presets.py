"""Presets held against what our cards can give."""

import io
import re
from collections.abc import Iterator

from msgspec import Struct
from PIL import ImageCms

from treepress.content.files import read_bytes
from treepress.content.layer import BUILT_IN
from treepress.content.presets import FILE, Preset, load_presets, presses_in
from treepress.content.templates import Templates
from treepress.drawing.geometry import INCH, Box
from treepress.drawing.separation import Separation
from treepress.export.pdfx import PressStandard
from treepress.faults import Fault, Faults, Refusal
from treepress.paper.cards import FULL, SAFE
from treepress.paper.pieces import Form

LARGEST_PROFILE = 10_000_000
TOLERANCE = 1e-6
LEAST_MILLIMETRES = 0.9  # no shop asks for less bleed or margin, so less than this is inches
USUAL_INK_LIMIT = 240
PROFILES = {"SWOP": "icc/SWOP_TR003_230.icc", "FOGRA39": "icc/FOGRA39L_coated.icc"}


class Shop(Struct, frozen=True):
    name: str
    preset: Preset
    standard: PressStandard | None  # None for a shop that takes images
    separation: Separation

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.preset.trim)

    @property
    def card(self) -> Form:
        return Form(self.trim, self.preset.bleed)


def load_shops(templates: Templates, told: Faults | None = None) -> dict[str, Shop]:
    faults, shops, file = Faults(), {}, templates.shown(FILE)
    for name, preset in load_presets(templates).items():
        with faults.gathering():
            faults.add(*_in_inches(file, f"{name}.bleed", preset.bleed))
            faults.warn(*_in_inches(file, f"{name}.safe", preset.safe))
            _check_size(file, name, preset)
            standard = _standard(templates, name, preset)
            if standard:  # of a condition that we do not know, we cannot be sure
                tell = faults.add if presses_in(standard.condition) else faults.warn
                tell(*_two_presses(file, name, standard))
            shops[name] = Shop(name, preset, standard, _separation(preset, standard))
    (told or Faults()).add(*faults.warnings)
    faults.refuse_if_any()
    return shops


def _in_inches(file: str, key: str, length: float) -> Iterator[Fault]:
    if 0 < length < LEAST_MILLIMETRES:
        problem = f"{length:g} mm is next to nothing, and looks like inches"
        yield Fault(file, key, problem, f"Give millimetres: {length:g} in is {length * INCH:g}.")


def _two_presses(file: str, name: str, standard: PressStandard) -> Iterator[Fault]:
    """The PDF has the condition and the profile, and the job ticket the description."""
    wanted = presses_in(standard.condition)
    title = _press_named_in(standard.profile) or ""
    for key, words in (("description", standard.description), ("profile", title)):
        if (named := presses_in(words)) and not named & wanted:
            problem = f'it names the press "{words}", but the condition is "{standard.condition}"'
            remedy = "Change condition, description and profile together."
            yield Fault(file, f"{name}.{key}", problem, remedy)


def usual_separation() -> Separation:
    """For a printer who names no press."""
    return Separation((BUILT_IN / PROFILES["SWOP"]).read_bytes, USUAL_INK_LIMIT)


def _separation(preset: Preset, standard: PressStandard | None) -> Separation:
    """Through the preset's profile, or else ours for its condition, or else ours for SWOP."""
    press = min(presses_in(preset.condition) & PROFILES.keys(), default="SWOP")
    theirs = standard.profile if standard else b""
    return Separation(lambda: theirs or (BUILT_IN / PROFILES[press]).read_bytes(), preset.ink_limit)


def _check_size(file: str, name: str, preset: Preset) -> None:
    trim = Box(0, 0, *preset.trim)
    page, safe = trim.inset(-preset.bleed), trim.inset(preset.safe)
    if page.width > FULL.width + TOLERANCE or page.height > FULL.height + TOLERANCE:
        problem = f"trim and bleed need more than the art's {FULL.width:g} x {FULL.height:g} mm"
        raise Refusal(Fault(file, f"{name}.trim", problem, "Use a smaller trim or bleed."))
    if safe.width < SAFE.width - TOLERANCE or safe.height < SAFE.height - TOLERANCE:
        problem = f"the safe zone is smaller than the text's {SAFE.width:g} x {SAFE.height:g} mm"
        most = min(trim.width - SAFE.width, trim.height - SAFE.height) / 2
        key, remedy = ("safe", f"With this trim it can be {most:.2f} at most.")
        if most <= 0:
            key, remedy = "trim", "Give millimetres, for a card of about poker size."
        raise Refusal(Fault(file, f"{name}.{key}", problem, remedy))


def _standard(templates: Templates, name: str, preset: Preset) -> PressStandard | None:
    if preset.format == "PNG":
        return None
    if not preset.condition:
        problem, remedy = "PDF/X needs a press condition", 'Add one, such as "FOGRA39".'
        raise Refusal(Fault(templates.shown(FILE), f"{name}.condition", problem, remedy))
    has_profile = preset.profile or preset.format == "PDF/X-4"
    profile = _profile(templates, f"{name}.profile", preset.profile) if has_profile else b""
    description = preset.description or preset.condition
    return PressStandard(preset.format, preset.condition, description, profile)


def _profile(templates: Templates, key: str, name: str) -> bytes:
    if re.fullmatch(r"icc/\w[\w .()+-]*", name) and (paths := templates.layers(name)):
        data = read_bytes(paths[-1], templates.shown(name), LARGEST_PROFILE)
        if _press_named_in(data) is not None:
            return data
        problem = "this is not the ICC profile of a CMYK press"
    else:
        problem = f'there is no profile "{name}"' if name else "PDF/X-4 needs a profile"
    remedy = "Put the shop's profile into your templates' icc folder, and write \"icc/NAME.icc\"."
    raise Refusal(Fault(templates.shown(FILE), key, problem, remedy))


def _press_named_in(profile: bytes) -> str | None:
    """What an ICC profile calls itself, or None unless it is that of a CMYK press."""
    try:
        read = ImageCms.ImageCmsProfile(io.BytesIO(profile)).profile
        is_of_a_press = (read.device_class, read.xcolor_space) == ("prtr", "CMYK")
    except (OSError, UnicodeError):
        return None
    return (read.profile_description or "") if is_of_a_press else None
