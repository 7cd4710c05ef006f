"""The manual's commands run as written. They are whole products, and too slow for `make test`."""

import re
import shlex
from pathlib import Path

import pytest

from proofing import Proof
from support import treepress

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
COMMAND = re.compile(r"(?m)(?:^|`)treepress ([a-z]+[^`\n]*)(?:`|$)")


def commands_in(page):
    return COMMAND.findall(re.sub(r"(?m)^treepress builds .*", "", page.read_text("utf-8")))


@pytest.mark.parametrize(
    "page", [page for page in PAGES if commands_in(page)], ids=lambda page: page.name
)
def test_commands(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("class.csv").write_text("Name\nAl\n")
    Path("back.csv").write_text("key,translation\nstar-on-top/sheet.name,Nome\n")
    for command in commands_in(page):
        name, *options = shlex.split(command.replace("returned.xlsx", "back.csv"))
        if name == "proof":  # it serves until it is ended
            with Proof(*options) as proof:
                assert proof.get("/").status == 200
            continue
        result = treepress(name, *options)
        assert result.exit_code == 0, (command, result.output)
