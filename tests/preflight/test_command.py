import re
import subprocess
import sys

import pytest

from support import treepress


@pytest.fixture
def judge(tmp_path):
    def run(data, *options, name="cards.pdf"):
        (tmp_path / name).write_bytes(data)
        return treepress("preflight", tmp_path / name, *options)

    return run


def test_built_files_pass_under_the_preset_in_their_name(any_cards, shop_pdfs):
    result = treepress("preflight", shop_pdfs[any_cards.preset])
    assert result.exit_code == 0, result.output
    assert re.search(f"Using the {any_cards.preset} preset .*from the file's name", result.output)
    assert re.search(r"36 pages, peak ink \d+ %, thinnest line \d\.\d\d pt", result.stdout)
    assert "checked against these rules" in result.stdout


def test_a_harmless_save_still_passes(any_cards):
    for page in any_cards.writer.pages:
        page.compress_content_streams()
    any_cards.writer.compress_identical_objects()
    assert any_cards.findings() == []


def test_a_name_with_no_preset_gets_standard(judge, europe):
    result = judge(europe.data(), name="european.pdf")
    assert result.exit_code == 1
    assert "Using the standard preset" in result.output
    assert "pages 1-36: the trim is 63.00 x 88.00 mm" in result.output


def test_the_option_outranks_the_name(judge, europe):
    assert judge(europe.data(), "--preset", "Europe", name="standard.pdf").exit_code == 0


def test_a_publishers_own_preset(judge, cards, own):
    preset = """[europe-light]
        format = "PDF/X-1a:2003"
        trim = [63.5, 88.9]
        bleed = 3.175
        safe = 4
        ink_limit = 100
        condition = "CGATS TR 001"
    """
    folder = own({"print-shops.toml": preset})
    result = judge(cards.data(), "--templates", folder, name="a-print-shop-europe-light-en.pdf")
    assert "the preset allows 100 %" in result.output


@pytest.mark.parametrize(
    ("preset", "message"),
    [("thegamecrafter", "is for PNG images"), ("eurpoe", 'Did you mean "europe"?')],
)
def test_a_preset_that_will_not_do(judge, cards, preset, message):
    result = judge(cards.data(), "--preset", preset)
    assert result.exit_code == 1
    assert message in result.output


def test_faults_and_doubts_are_told_apart(judge, cards):
    cards.stamp(1, "sparkle")
    result = judge(cards.data())
    assert (result.exit_code, result.stdout) == (3, "Not passed. Faults: 0. Not judged: 1.\n")
    cards.set(cards.page(2), Rotate=90)
    result = judge(cards.data())
    assert (result.exit_code, result.stdout) == (1, "Failed. Faults: 1. Not judged: 1.\n")
    assert "cards.pdf: page 2: the page is rotated by 90 degrees. Turn it back." in result.stderr


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "it is empty"),
        (lambda data: b"\x89PNG" + data, "it is not a PDF"),
        (lambda data: data[: len(data) // 2], "it is cut off"),
        (lambda data: data[:9] + b"%%EOF", "it is too damaged to read"),
    ],
)
def test_a_file_that_cannot_be_opened(judge, cards, spoil, message):
    result = judge(spoil(cards.data()))
    assert result.exit_code == 1
    assert message in result.output


def test_a_file_past_the_limit(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(250_000_001)
    assert "it is larger than 250 MB" in treepress("preflight", file.name).output


def test_a_missing_file(tmp_path):
    result = treepress("preflight", tmp_path / "gone.pdf")
    assert result.exit_code == 1
    assert "gone.pdf: it cannot be read" in result.output


@pytest.mark.parametrize("password", ["", "secret"])
def test_an_encrypted_file(judge, cards, password):
    cards.writer.encrypt(password, "owner")
    result = judge(cards.data())
    assert result.exit_code == 1
    assert "it is encrypted" in result.output


def test_too_many_pages(judge, cards):
    for _ in range(1001 - 36):
        cards.writer.add_blank_page(9, 9)
    assert "it has 1001 pages, and preflight reads 1 to 1000" in judge(cards.data()).output


def test_a_repair_is_reported_once_and_pypdf_stays_quiet(cards, tmp_path):
    """In a process of its own, since pytest would swallow the log."""
    file = tmp_path / "cards.pdf"
    file.write_bytes(re.sub(rb"startxref\s+\d+", b"startxref\n77", cards.data()))
    command = [sys.executable, "-m", "treepress", "preflight", file]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.returncode == 3
    _preset, warning = result.stderr.splitlines()
    assert "cannot judge damaged content" in warning
