"""What players must be able to tell apart, on a photocopy too."""

from treepress.content.kit import Kit
from treepress.drawing.scene import Symbol
from treepress.games.game import Distinct
from treepress.games.star_on_top import baubles
from treepress.games.star_on_top.content import Content


def told_apart(kit: Kit, content: Content) -> list[Distinct]:
    drawn = {
        "a plain bauble": baubles.bauble(kit),
        "a golden one": baubles.bauble(kit, golden=True),
    }
    for garland in content.garlands:
        drawn[f"a bauble of row {garland.row}"] = baubles.bauble(kit, garland=garland)
    name, most = max(content.trees.items(), key=lambda named: len(named[1].garlands))
    for garland in content.garlands_on(most)[len(content.garlands) :]:
        drawn[f'a bauble of row {garland.row} on "{name}"'] = baubles.bauble(kit, garland=garland)
    kinds = {name: Symbol("bauble", baubles.BOUNDS, [node]) for name, node in drawn.items()}
    remedy = "Give the garlands colours that their patterns show on, and keep the swatch ink dark."
    return [Distinct("garlands", kinds, remedy, in_grey_too=True)]
