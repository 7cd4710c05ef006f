"""The brief's own words."""

import tomllib
from importlib.resources import files

from treepress.content.toml import flat
from treepress.content.words import Phrase

FILE = "words.toml"
TEXTS = dict(flat(tomllib.loads((files("treepress.brief") / FILE).read_text("utf-8"))))


def say(key: str, **values: object) -> Phrase:
    return Phrase(str(TEXTS[key]).format(**values), FILE, key)
