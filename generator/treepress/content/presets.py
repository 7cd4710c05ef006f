"""What a print shop wants, from print-shops.toml."""

import re
from collections.abc import Mapping
from typing import Annotated, Literal, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import replace

from treepress.content.templates import Templates
from treepress.faults import Fault, Refusal, suggestion

FILE = "print-shops.toml"
STANDARD = "standard"
DIE_LINE = "box-die-line"
ANY_TRIM = (0, 0)
NAME = r"[a-z0-9][a-z0-9_-]{0,29}"  # it goes into file names
# The families of presses that a registry name, a description or a profile's title may speak of.
PRESSES = {
    "SWOP": r"SWOP|TR ?00[135]|CRPC ?5",
    "GRACoL": r"GRACoL|TR ?006|CRPC ?6",
    "SNAP": r"SNAP|TR ?002|CRPC ?1",
    "Japan Color": r"Japan|\bJC[NW]?20",
    "FOGRA39": r"ISO ?Coated.?v2",
    "FOGRA51": r"PSO ?Coated.?v3",
    "FOGRA52": r"PSO ?Uncoated.?v3",
}

Chosen = TypeVar("Chosen")
Length = Annotated[float, Meta(ge=0, le=1000)]
Label = Annotated[str, Meta(max_length=80)]
Extent = Annotated[float, Meta(ge=20, le=600)]
Inset = Annotated[float, Meta(ge=0, le=9)]


class Size(Struct, frozen=True):
    trim: tuple[Extent, Extent]
    safe: Inset = 3.175
    product: Label = ""


class Template(Struct, frozen=True):
    page: tuple[Extent, Extent]
    back: tuple[Length, Length]


class BoxSize(Struct, frozen=True):
    size: tuple[Extent, Extent, Annotated[float, Meta(ge=7, le=100)]] | None = None
    template: Template | None = None
    card_thickness: Annotated[float, Meta(ge=0.1, le=2)] = 0.33
    safe: Inset = 3.175
    product: Label = ""


class Deck(Struct, frozen=True):
    product: Label = ""


class Parts(Struct, frozen=True):
    cards: Deck | None = None
    box: BoxSize | None = None
    booklet: Size | None = None
    pad: Size | None = None
    board: Size | None = None
    tiles: Size | None = None


class Preset(Struct, frozen=True):
    format: Literal["PDF/X-1a:2003", "PDF/X-4", "PNG"]
    trim: tuple[Length, Length]
    bleed: Annotated[float, Meta(gt=0, le=1000)]
    safe: Length
    order: Literal["front-first", "back-first"] = "front-first"
    ink_limit: Annotated[float, Meta(ge=100, le=400)] = 240
    condition: Label = ""
    description: Label = ""
    profile: str = ""
    paper: Literal["a4", "letter"] | None = None  # of the job ticket
    parts: Parts | None = None

    def product(self, part: str) -> str:
        """What the shop calls it, if it has a name of its own."""
        return str(getattr(getattr(self.parts, part, None), "product", ""))

    def of_part(self, part: str) -> "Preset":
        """What a part's file must be. A box's trim follows from its net, so any will do."""
        size = getattr(self.parts, part, None)
        trim = size.trim if isinstance(size, Size) else ANY_TRIM
        return replace(self, trim=trim, safe=size.safe if size else 0) if part else self


def presses_in(words: str) -> set[str]:
    numbered = {"".join(found).upper() for found in re.findall(r"(?i)(FOGRA|IFRA) ?(\d+)", words)}
    return numbered | {press for press, names in PRESSES.items() if re.search(names, words, re.I)}


def load_presets(templates: Templates) -> dict[str, Preset]:
    presets = templates.load(FILE, dict[str, Preset])
    if odd := [name for name in presets if not re.fullmatch(NAME, name)]:
        problem = "this cannot be a preset's name"
        remedy = "Use up to 30 small letters, digits and hyphens."
        raise Refusal(*(Fault(templates.shown(FILE), name, problem, remedy) for name in odd))
    return presets


def choose_preset(presets: Mapping[str, Chosen], name: str) -> Chosen:
    if name not in presets:
        remedy = suggestion(name, presets)
        raise Refusal(Fault("--preset", "", f'there is no preset "{name}"', remedy))
    return presets[name]
