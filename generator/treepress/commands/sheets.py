"""A Star on Top sheet for each player of a class or a party."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from treepress import console
from treepress.content.layer import INK_SAVER
from treepress.content.typefaces import load_font
from treepress.content.words import Phrase
from treepress.drawing.any_script import NameFonts
from treepress.drawing.fonts import WEIGHTS
from treepress.drawing.scene import Document, described, group, spoken
from treepress.games.star_on_top.game import GAME
from treepress.games.star_on_top.name_tag import name_on_tag
from treepress.games.star_on_top.sheet import sheet, untagged_sheet
from treepress.legibility.measure import Legibility
from treepress.outputs import Output
from treepress.paper.leaves import AREA, PAPERS, Leaf, later, on_paper
from treepress.press import Job, Press


@dataclass(frozen=True)
class Party:
    players: Sequence[Phrase]
    blanks: int  # sheets with no name, which come last
    paper: str
    saver: bool
    font_files: Sequence[Path]


def sheet_files(press: Press, language: str, party: Party) -> list[Output]:
    fonts = NameFonts(press.faces, [load_font(file, WEIGHTS["bold"]) for file in party.font_files])
    jobs, legibility = press.jobs(GAME.name, language), Legibility(press)
    documents = [_document(job, party, fonts) for job in jobs]
    for job, document in zip(jobs, documents, strict=True):
        legibility.measure(job, [("the tree sheet", document.pages[0].content)], party.saver)
        legibility.pieces(job)
    if used := fonts.installed_used:
        console.progress(console.printable(f"Installed fonts used for names: {', '.join(used)}"))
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


def _document(job: Job, party: Party, fonts: NameFonts) -> Document:
    kit = job.kit.ink_saver() if party.saver else job.kit
    leaves = []
    if party.players:
        art = untagged_sheet(kit, job.content)
        whole = described(spoken(art), AREA, art)  # one figure keeps a class's file small
        leaves = [
            Leaf(name, partial(group, whole, name_on_tag(kit, name, fonts)), name)
            for name in party.players
        ]
    if party.blanks:
        leaves += [Leaf("sheet", later(sheet, kit, job.content))] * party.blanks
    title = kit.file_title("start.parts.sheet.name")
    return Document(
        title, job.language, [on_paper(kit, leaf, PAPERS[party.paper]) for leaf in leaves], "one"
    )
