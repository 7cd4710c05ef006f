"""Who publishes the files, and when."""

import datetime
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from treepress.content.layer import serves
from treepress.content.templates import Templates
from treepress.content.words import ENGLISH, Phrase, tidy
from treepress.drawing.figures import SUFFIXES
from treepress.faults import Fault, Faults, Refusal

FILE = "publisher.toml"
LONGEST_LINK = 120  # a longer one makes a QR code too fine for a home printer
AS_A_LINK = f"Start it with https://, with no spaces and at most {LONGEST_LINK} characters."
FOLDED_CARD = 0.42  # how thick ours are, in millimetres


class _Stated(Struct):
    name: str
    copyright: str
    terms: Annotated[
        str | dict[str, str],
        Meta(description='one text, or one for each language, as in { en = "...", de = "..." }'),
    ]
    declare_model_made: bool
    include_svgs: bool
    links: dict[Literal["etsy", "itch", "tpt"], str]
    full_edition_link: str
    version: Annotated[str, Meta(max_length=20, description='up to 20 characters, as in "1.2"')]
    date: datetime.date
    card_thickness: Annotated[float, Meta(ge=0.1, le=2, description="millimetres, from 0.1 to 2")]
    logo: str = ""


class Publisher(Struct, frozen=True):
    name: Phrase
    copyright: Phrase
    terms: Phrase
    full_edition_link: Phrase
    version: Phrase
    date: datetime.datetime
    logo: Path | None
    links: Mapping[str, Phrase]  # by store; `package` prints one in place of full_edition_link
    terms_by_language: Mapping[str, Phrase]  # empty if one text serves all
    declare_model_made: bool
    include_svgs: bool
    card_thickness: float

    @property
    def printed(self) -> tuple[Phrase, ...]:
        """All that a page may show, but for the link."""
        return self.name, self.copyright, self.terms, self.version

    def in_language(self, language: str, faults: Faults) -> Self:
        """With the terms of that language, of its parent (pt for pt-BR), or else the English."""
        if not (given := self.terms_by_language):
            return self
        own = sorted((code for code in given if serves(code, language)), key=len, reverse=True)
        chosen = next(iter(own), ENGLISH if ENGLISH in given else next(iter(given)))
        if not own:
            problem = f'there are no terms in "{language}", so these are printed'
            faults.warn(given[chosen].fault(problem, f"Add terms.{language}."))
        return replace(self, terms=given[chosen])


def load_publisher(templates: Templates, faults: Faults) -> Publisher:
    stated = templates.load(FILE, _Stated)

    def phrase(key: str, text: str) -> Phrase:
        return tidy(text, templates.shown(FILE), key, faults)

    def link(key: str, text: str) -> Phrase:
        url = phrase(key, text)
        if url and not re.fullmatch(rf"(?i)(?=.{{,{LONGEST_LINK}}}$)https?://\S+", url):
            faults.add(url.fault("this is not a link that we can print", AS_A_LINK))
            return url.reworded("")
        return url

    terms, by_language = (stated.terms, {}) if isinstance(stated.terms, str) else ("", stated.terms)
    logo = None
    with faults.gathering():
        logo = _logo(templates, stated.logo) if stated.logo else None
    return Publisher(
        phrase("name", stated.name),
        phrase("copyright", stated.copyright),
        phrase("terms", terms),
        link("full_edition_link", stated.full_edition_link),
        phrase("version", stated.version),
        _date(stated.date),
        logo,
        {store: link(f"links.{store}", text) for store, text in stated.links.items()},
        {code: phrase(f"terms.{code}", text) for code, text in by_language.items()},
        stated.declare_model_made,
        stated.include_svgs,
        stated.card_thickness,
    )


def _logo(templates: Templates, name: str) -> Path:
    if not name.lower().endswith(SUFFIXES):
        problem = f"a logo must be a picture ({', '.join(SUFFIXES)})"
        raise Refusal(Fault(templates.shown(FILE), "logo", problem, "Save it as one."))
    return templates.named_file(FILE, "logo", name)


def _date(stated: datetime.date) -> datetime.datetime:
    if not (epoch := os.environ.get("SOURCE_DATE_EPOCH")):
        return datetime.datetime.combine(stated, datetime.time(), datetime.UTC)
    try:
        return datetime.datetime.fromtimestamp(int(epoch), datetime.UTC)
    except (ValueError, OverflowError, OSError) as error:
        fault = Fault("SOURCE_DATE_EPOCH", "", "this is not a time", "Give seconds since 1970.")
        raise Refusal(fault) from error
