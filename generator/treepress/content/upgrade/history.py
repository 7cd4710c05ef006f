"""What a comparison of the files cannot tell. A changed or an added value needs no entry here."""

from typing import NamedTuple


class Moved(NamedTuple):
    """A publisher's edit of `old` goes to `new`. With no `new`, it is dropped with a warning.

    `place` is a file, or a folder of texts or of art. `old` is one of these:
        "events.kitten"     a key, with the keys under it
        "events.*.copies"   where there is no `new`: any key, or any entry of a list, at the *
        "sheet.rule {sum}"  a placeholder under a key, or in any text if it stands alone;
                            `new` is another, or the words that it stood for
        "owl"               a figure, with its ink-saver twin
    """

    place: str
    old: str
    new: str | None
    to: str = ""  # the place, if that is another
    stays: bool = False  # `old` is still in use, and `new` has taken over a part of its work
    advice: str = ""  # what to do instead, where there is no `new`
    orders: bool = False  # `old` numbered a list's entries, whose order now says the same


STAR, FIXED = "star-on-top/game.toml", "The rules fix this, so remove it."


# Oldest first. A text or a figure that is simply gone needs a row only to give advice.
MOVED = (
    Moved("palette.toml", "butter.rgb", "bauble-gold.rgb", stays=True),
    Moved("palette.toml", "butter.cmyk", "bauble-gold.cmyk", stays=True),
    Moved("palette.toml", "yellow.rgb", "garland-yellow.rgb", stays=True),
    Moved("palette.toml", "yellow.cmyk", "garland-yellow.cmyk", stays=True),
    Moved("tree-trimming/art", "again", "one-more"),
    Moved(STAR, "garlands.*.row", None, advice="For other rows, add a [trees.NAME].", orders=True),
    Moved(STAR, "garlands.*.points", None, advice=FIXED),
    Moved(STAR, "card_rolls", None, advice=FIXED),
    Moved(STAR, "help_cards", None, advice=FIXED),
    Moved(STAR, "events.*.alert", None, advice=FIXED),
    Moved(STAR, "events.*.copies", None, advice="Add more cards under [expansion.events]."),
    Moved("tree-trimming/text", "describe.kept_cards", "ending.cards"),
)

# Values that are right only beside one another: if a publisher has edited one, the others stay as
# their file has them. Each pattern matches the start of a key, and keys belong together if its
# first group is the same.
TOGETHER = {
    STAR: (
        r"()(golden|ladder|example|pictures\.dream_tree)",
        r"(pictures\.\w+|events\.\w+\.choice|trees\.[^.]+)",
        r"(events\.\w+)\.(scene|title_colour)",
        r"(garlands)\.(colour|text_colour)",
    ),
    "tree-trimming/game.toml": (
        r"()(ornaments|tiles_of_each|board)",
        r"(pictures\.\w+|card_kinds\.[^.]+)",
        r"(cards)\.(another_turn|reverses)",
    ),
    "palette.toml": (r"([^.]+)\.(rgb|cmyk)",),
    "print-shops.toml": (
        r"([^.]+)\.(trim|bleed|safe)",
        r"([^.]+)\.(format|condition|description|profile|ink_limit)",
    ),
    "text": (r"(.+)\.(lead|text)",),
}

# Lists that bear on the values beside them only by their length.
COUNTED = {("ornaments",)}

# Lists whose entries follow ours one by one. An entry is known by its `id`, or else by its place.
ENTRY_BY_ENTRY = {("cards",), ("garlands",)}
