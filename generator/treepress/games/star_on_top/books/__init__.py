"""Books of puzzles and new trees, as books.toml lists them."""

GAME = "star-on-top"  # the one that has books
FILE = f"{GAME}/books.toml"
USUAL_SEED = 1
