"""Which figure a card shows: its own picture or, if that no longer suits, its kind's scene."""

from treepress.content.art import INK_SAVER
from treepress.content.kit import Kit
from treepress.content.templates import Templates
from treepress.content.toml import Table
from treepress.games.tree_trimming.content import Content, SpiritCard


def figure_for(kit: Kit, card: SpiritCard, scene: str) -> str:
    picture = f"card-{card.name}"
    return picture if kit.art.is_own(picture) or _is_still_ours(kit, card, scene) else scene


def _is_still_ours(kit: Kit, card: SpiritCard, scene: str) -> bool:
    """Our picture suits our scene and our task. A new title with a new lead is another task."""
    scenes, words = kit.once(_our_deck)
    is_redrawn = kit.art.is_own(scene) or kit.art.is_own(scene + INK_SAVER)
    is_rewritten = card.id in words and all(
        kit.say(f"cards.{card.id}.{part}") != words[card.id][part] for part in ("title", "lead")
    )
    return scene == scenes.get(card.id) and not is_redrawn and not is_rewritten


def _our_deck(kit: Kit) -> tuple[dict[str, str], Table]:
    """Each built-in card's scene, and its words if we have this language."""
    templates = Templates()
    ours = templates.load("tree-trimming/game.toml", Content)
    words = templates.built_in(f"tree-trimming/text/{kit.say.language}.toml").get("cards", {})
    return {card.id: ours.card_kinds[card.kind].scene for card in ours.cards}, words
