"""Presets held against what our cards can give."""

import re
from dataclasses import dataclass

from treepress.content.files import read_bytes
from treepress.content.presets import FILE, Preset, load_presets
from treepress.content.templates import Templates
from treepress.drawing.geometry import Box
from treepress.export.pdfx import PressStandard
from treepress.faults import Fault, Faults, Refusal
from treepress.paper.cards import FULL, SAFE

LARGEST_PROFILE = 10_000_000
TOLERANCE = 1e-6


@dataclass(frozen=True)
class Shop:
    name: str
    preset: Preset
    standard: PressStandard | None  # None for a shop that takes images

    @property
    def trim(self) -> Box:
        return Box(0, 0, *self.preset.trim)


def load_shops(templates: Templates) -> dict[str, Shop]:
    faults, shops = Faults(), {}
    for name, preset in load_presets(templates).items():
        with faults.gathering():
            _check_size(templates.shown(FILE), name, preset)
            shops[name] = Shop(name, preset, _standard(templates, name, preset))
    faults.refuse_if_any()
    return shops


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
    file = templates.shown(FILE)
    if not preset.condition:
        raise Refusal(
            Fault(
                file,
                f"{name}.condition",
                "PDF/X needs a press condition",
                'Add one, such as "FOGRA39".',
            )
        )
    profile = (
        _profile(templates, f"{name}.profile", preset.profile)
        if preset.profile or preset.format == "PDF/X-4"
        else b""
    )
    return PressStandard(
        preset.format, preset.condition, preset.description or preset.condition, profile
    )


def _profile(templates: Templates, key: str, name: str) -> bytes:
    def refusal(problem: str) -> Refusal:
        remedy = (
            "Put the shop's profile into your templates' icc folder, and write \"icc/NAME.icc\"."
        )
        return Refusal(Fault(templates.shown(FILE), key, problem, remedy))

    if not re.fullmatch(r"icc/\w[\w .()+-]*", name) or not templates.layers(name):
        raise refusal(f'there is no profile "{name}"' if name else "PDF/X-4 needs a profile")
    data = read_bytes(templates.layers(name)[-1], templates.shown(name), LARGEST_PROFILE)
    if (data[12:20], data[36:40]) != (b"prtrCMYK", b"acsp"):
        raise refusal("this is not the ICC profile of a CMYK press")
    return data
