"""A sheet for each player of a class or a party."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import replace

from treepress import console
from treepress.commands.roll_call import Party, Player, call_roll
from treepress.content.typefaces import load_font
from treepress.delivery.classes import bookmark, keep_other_children
from treepress.delivery.deliver import deliver
from treepress.delivery.products import CLASS_SHEETS
from treepress.drawing.faces import Faces, FontStack
from treepress.drawing.fonts import WEIGHTS
from treepress.drawing.scene import described, group, spoken
from treepress.faults import Fault, Refusal, suggestion
from treepress.games.catalogue import GAMES, game_named
from treepress.games.game import PlayerSheet
from treepress.legibility.measure import Legibility
from treepress.paper.leaves import AREA, PAPERS, HomeFile, Leaf, on_paper
from treepress.paper.name_tag import name_on_tag
from treepress.press import Job, Press
from treepress.production.index import update_index


def run(press: Press, language: str, out: Path, **options: Any) -> None:
    party = _checked(Party(**options))
    players = call_roll(party, press.faults)
    game, sheet = next((g, g.player_sheet) for g in map(game_named, GAMES) if g.player_sheet)
    jobs, legibility = press.jobs(game.name, language), Legibility(press)
    if not jobs:
        press.report()
    trees = sheet.trees(jobs[0].content)
    tree = trees[0] if party.tree is None else _chosen(press, party.tree, trees)
    fonts = {faces: _name_fonts(faces, party) for faces in {job.kit.faces for job in jobs}}
    files = [_file(job, sheet, tree, party, players, fonts[job.kit.faces]) for job in jobs]
    for job, file in zip(jobs, files, strict=True):
        first = on_paper(file.kit, file.leaves[0], PAPERS[party.paper])
        legibility.measure(job, [("the tree sheet", first.content)], party.saver)
        legibility.pieces(job)
    if used := {font.name for f in fonts.values() for font in f.used if font not in f.fonts}:
        console.progress(f"Installed fonts used for names: {', '.join(sorted(used))}")
    press.conclude()
    stem = jobs[0].path("sheets") + f"-{tree}" * (tree != trees[0]) + files[0].kit.theme.suffix
    lists = " ".join(dict.fromkeys(player.list_name for player in players))
    outputs = [replace(press.home_pdf(file, party.paper, stem), title=lists) for file in files]
    names = [player.name for player in players]
    deliver(out, outputs, rescue=partial(keep_other_children, out, outputs, names))
    update_index(press, out)


def _checked(party: Party) -> Party:
    has_names = bool(party.files or party.typed)
    if party.tree and not (has_names or party.copies or party.spares):
        party = party._replace(copies=1)
    if has_names == bool(party.copies):
        raise click.UsageError("Give either names (--names FILE, --name NAME) or --copies N.")
    if (party.columns or party.sheets) and not party.files:
        option = "--column" if party.columns else "--sheet"
        raise click.UsageError(f"{option} goes with --names FILE.")
    if party.copies and party.spares:
        raise click.UsageError("--spares goes with --names FILE or --name NAME.")
    return party


def _name_fonts(faces: Faces, party: Party) -> FontStack:
    given = (load_font(file, WEIGHTS["bold"], faces.language) for file in party.fonts)
    return faces.stack("bold", *given, for_names=True)


def _chosen(press: Press, typed: str, trees: Sequence[str]) -> str:
    if (name := typed.strip().lower()) in trees:
        return name
    press.report()  # game.toml may have it, with a fault
    remedy = suggestion(name, trees, "Use one of these, or add [trees.NAME] to your game.toml.")
    problem = f'there is no tree "{typed}", only {", ".join(trees)}'
    raise Refusal(Fault("--tree", "", problem, remedy))


def _file(
    job: Job,
    sheet: PlayerSheet[Any],
    tree: str,
    party: Party,
    players: list[Player],
    fonts: FontStack,
) -> HomeFile:
    kit = job.kit.ink_saver() if party.saver else job.kit
    leaves = []
    if players:
        art = sheet.untagged(kit, job.content, tree)
        whole = described(spoken(art), AREA, art)  # one figure keeps a class's file small
        for name, class_, _ in players:
            tag = name_on_tag(kit, sheet.tag, fonts, name, class_)
            leaves.append(Leaf(name, partial(group, whole, tag), bookmark(name, class_)))
    if blanks := party.copies or party.spares:
        blank = sheet.blank(kit, job.content, tree)
        leaves += [Leaf("sheet", lambda: blank)] * blanks
    title = kit.say("printing.file_title", game=kit.say("title"), part=sheet.title(kit, tree))
    return HomeFile(kit, CLASS_SHEETS, title, "a class or a party", leaves, "one")
