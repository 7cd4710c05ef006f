"""Who publishes the files, and when."""

import datetime
import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from treepress.content.templates import ART, Templates
from treepress.content.words import Phrase, tidy
from treepress.faults import Fault, Faults, Refusal, suggestion

FILE = "publisher.toml"
LONGEST_LINK = 120  # a longer one makes a QR code too fine for a home printer


class _Stated(Struct):
    name: str
    copyright: str
    terms: str
    full_edition_link: str
    version: Annotated[str, Meta(max_length=20, description='up to 20 characters, as in "1.2"')]
    date: datetime.date
    logo: str = ""


@dataclass(frozen=True)
class Publisher:
    name: Phrase
    copyright: Phrase
    terms: Phrase
    full_edition_link: Phrase
    version: Phrase
    date: datetime.datetime
    logo: Path | None


def load_publisher(templates: Templates, faults: Faults) -> Publisher:
    stated = templates.load(FILE, _Stated)
    name, notice, terms, link, version = (
        tidy(getattr(stated, key), templates.shown(FILE), key, faults)
        for key in ("name", "copyright", "terms", "full_edition_link", "version")
    )
    if link and not re.fullmatch(rf"(?i)(?=.{{,{LONGEST_LINK}}}$)https?://\S+", link):
        remedy = f"Start it with https://, with no spaces and at most {LONGEST_LINK} characters."
        faults.add(link.fault("this is not a link that we can print", remedy))
        link = link.reworded("")
    logo = None
    with faults.gathering():
        logo = _logo(templates, stated.logo) if stated.logo else None
    return Publisher(name, notice, terms, link, version, _date(stated.date), logo)


def _logo(templates: Templates, name: str) -> Path:
    folder = templates.folders[-1]
    path = folder / name.replace("\\", "/")
    if "\0" in name or not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        problem, remedy = "the logo lies outside the templates folder", "Copy it in."
    elif not re.fullmatch(ART, path.suffix):
        problem, remedy = "a logo must be an SVG, PNG or JPEG file", "Save it as one."
    elif not os.path.isfile(path):  # noqa: PTH113 - Path's raises for a name that is too long
        files = [file.name for file in folder.iterdir()]
        problem, remedy = f"there is no file {name!r}", suggestion(name, files, "Add it.")
    else:
        return path
    raise Refusal(Fault(templates.shown(FILE), "logo", problem, remedy))


def _date(stated: datetime.date) -> datetime.datetime:
    if not (epoch := os.environ.get("SOURCE_DATE_EPOCH")):
        return datetime.datetime.combine(stated, datetime.time(), datetime.UTC)
    try:
        return datetime.datetime.fromtimestamp(int(epoch), datetime.UTC)
    except (ValueError, OverflowError, OSError) as error:
        fault = Fault("SOURCE_DATE_EPOCH", "", "this is not a time", "Give seconds since 1970.")
        raise Refusal(fault) from error
