"""A Star on Top sheet for each player of a class or a party."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from treepress.commands.outputs import Output
from treepress.commands.press import Job, Press
from treepress.content.art import INK_SAVER
from treepress.content.files import read_bytes
from treepress.content.words import Phrase
from treepress.drawing.fonts import Font
from treepress.drawing.scene import Document, described, group, spoken
from treepress.export.pdf_text import embeddable
from treepress.faults import Fault, Refusal
from treepress.games.star_on_top.game import GAME
from treepress.games.star_on_top.name_tag import name_on_tag
from treepress.games.star_on_top.sheet import sheet, untagged_sheet
from treepress.paper.leaves import AREA, PAPERS, Leaf, later, on_paper

LARGEST_FONT = 50_000_000


@dataclass(frozen=True)
class Party:
    players: Sequence[Phrase]
    blanks: int  # sheets with no name, which come last
    paper: str
    saver: bool
    fonts: Sequence[Font]


def sheet_files(press: Press, language: str, party: Party) -> list[Output]:
    documents = [_document(job, party) for job in press.jobs(GAME.name, language)]
    press.conclude()
    stem = f"{GAME.name}/{GAME.name}-sheets{INK_SAVER * party.saver}"
    return [
        Output(
            f"{stem}-{document.language}-{party.paper}.pdf",
            press.pdf(document, "grey" if party.saver else "rgb"),
            "a class or a party",
            len(document.pages),
        )
        for document in documents
    ]


def load_name_font(path: Path) -> Font:
    data = read_bytes(path, str(path), LARGEST_FONT)
    font = Font(f"NameFont-{zlib.crc32(data):08X}", data)
    try:
        embeddable(font)
    except Exception as error:  # reportlab's font parser fails in many ways on a damaged file
        problem = "it is not a TrueType font that may be embedded"
        raise Refusal(
            Fault(str(path), "", problem, "Use a .ttf file, such as a Noto font.")
        ) from error
    return font


def _document(job: Job, party: Party) -> Document:
    kit = replace(job.kit, saver=party.saver)
    leaves = []
    if party.players:
        art = untagged_sheet(kit, job.content)
        whole = described(
            spoken(art), AREA, art
        )  # as one figure, so that a class's file stays small
        leaves = [
            Leaf(name, partial(group, whole, name_on_tag(kit, name, party.fonts)), name)
            for name in party.players
        ]
    if party.blanks:
        leaves += [Leaf("sheet", later(sheet, kit, job.content))] * party.blanks
    title = kit.file_title("start.parts.sheet.name")
    return Document(
        title, job.language, [on_paper(kit, leaf, PAPERS[party.paper]) for leaf in leaves], "one"
    )
