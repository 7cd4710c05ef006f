"""The manual's example is accepted, and its links lead somewhere."""

import re
from pathlib import Path

from support import treepress

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_example_of_a_reworded_card(own):
    example = re.search(r"(?s)```toml\n(.*?)```", (ROOT / "docs/publishing.md").read_text("utf-8"))
    folder = own({"star-on-top/text/en.toml": example[1]})
    assert (
        treepress("check", "--game", "star-on-top", "--lang", "en", "--templates", folder).exit_code
        == 0
    )


def test_links():
    for page in PAGES:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), (page.name, target)
