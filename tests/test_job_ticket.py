"""What a ticket says beyond the cards' measures, which test_shop.py holds to the presets."""

import pytest

from support import MM, PAPER_SIZES, open_pdf, page_texts, treepress


def tickets(folder, preset, *options):
    arguments = "--game", "tree-trimming", "--preset", preset, "--out", folder / "out", *options
    result = treepress("shop", *arguments)
    assert result.exit_code == 0, result.output
    return sorted(folder.rglob("*-job-ticket-*"))


@pytest.mark.parametrize(
    ("preset", "stated", "paper"),
    [("standard", "", "letter"), ("europe", "", "a4"), ("standard", 'paper = "a4"', "a4")],
)
def test_it_is_on_the_region_s_paper_with_lines_to_fill_in(own, tmp_path, preset, stated, paper):
    folder = own({"print-shops.toml": f"[{preset}]\n{stated}"})
    (ticket,) = tickets(tmp_path, preset, "--templates", folder)
    size = [side / MM for side in open_pdf(ticket)[0].get_size()]
    assert size == pytest.approx(PAPER_SIZES[paper], abs=0.1)
    (text,) = page_texts(ticket)
    for words in ("Quantity", "Packing", "Contact", "Not in this order The board, the 63 tiles"):
        assert words in text
