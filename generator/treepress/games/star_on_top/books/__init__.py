"""Books of puzzles and new trees, as books.toml lists them."""

FILE = "star-on-top/books.toml"
USUAL_SEED = 1
