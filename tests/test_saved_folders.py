"""The first release's whole templates folder, as a publisher keeps it, through the commands."""

import re
import shutil

import pytest

from drafts import copy_ours, draft
from support import edit, page_texts, saved_with, treepress
from treepress.content.templates import Templates

TEXTS = ("star-on-top", "tree-trimming", "printer-test")
SILVER = 'butter = { rgb = "#FFF0BE"', 'butter = { rgb = "#E0E0E8"'
GEEKS = "If you have the treepress command,", "Geeks:"
PUBLISHER = """name = "Fir & Co"
copyright = "© 2027 Fir & Co"
terms = "For use at home and in one classroom. Please do not pass the files on, or sell prints."
full_edition_link = "https://example.org/star"
date = 2027-01-02
"""


@pytest.fixture
def saved(tmp_path):
    saved_with(1, tmp_path / "saved")
    (tmp_path / "saved" / "publisher.toml").write_text(PUBLISHER, "utf-8")
    return tmp_path / "saved"


def run(folder, *arguments):
    out = [] if arguments[0] in ("check", "balance") else ["--out", folder.parent / "out"]
    result = treepress(*arguments, "--templates", folder, *out)
    assert result.exit_code == 0, result.output
    return result.output


def printed(folder, name):
    return " ".join(page_texts(next((folder.parent / "out").rglob(name))))


def test_unedited_it_builds_todays_files_and_says_so(built, tmp_path):
    folder = saved_with(1, tmp_path / "unedited")
    said = run(folder, "build", "--paper", "a4", "--game", "tree-trimming")
    assert "Warning" not in said
    assert said.count("Note: ") == 1
    assert "tiles_of_each (10 to 7)" in said
    made = list((tmp_path / "out").rglob("tree-trimming*.pdf"))
    assert len(made) > 3
    for file in made:
        assert file.read_bytes() == (built / file.relative_to(tmp_path / "out")).read_bytes()


def test_their_edits_stay_their_swatches_colour_nothing_of_ours_and_the_rest_is_corrected(saved):
    edit(saved / "star-on-top/text/en.toml", "Mittens the Kitten", "Smudge the Kitten")
    edit(saved / "tree-trimming/text/en.toml", '"Start here"', '"Begin here"')
    dark = '{ rgb = "#5A4208", cmyk = [30, 50, 100, 50] }'
    with (saved / "palette.toml").open("a", encoding="utf-8") as palette:
        palette.writelines(f"{name} = {dark}\n" for name in ("golden", "lemon", "shade"))
    assert "Warning" not in run(saved, "check", "--lang", "en")
    star, trimming = (" ".join(page_texts(draft(saved, game).pdf("full"))) for game in TEXTS[:2])
    assert "Smudge the Kitten" in star
    assert "Start here" in star
    assert "Never. Pick either" not in star
    assert "Begin here" in trimming
    assert "63 tiles" in trimming


def test_an_edited_text_that_no_page_has_now_is_told_of(saved):
    edit(saved / "printer-test/text/en.toml", *GEEKS)
    said = run(saved, "sheets", "--copies", "1")
    assert "no longer used: advice.command.lead." in said


def test_half_a_card_of_theirs_is_never_joined_to_a_new_half_of_ours_unsaid(saved):
    words, lead = saved / "tree-trimming/text/en.toml", "Pick someone from the Nativity."
    edit(words, "Secretly pick an animal or a Christmas visitor.", lead)
    assert "Warning" not in run(saved, "shop", "--game", "tree-trimming")
    assert f"{lead} We ask who you are." in " ".join(printed(saved, "*shop*.pdf").split())
    words.write_text(f'cards.who_am_i.lead = "{lead}"\ncards.sock.lead = "Unwrap it."', "utf-8")
    assert "edits of cards.who_am_i.lead" in run(saved, "shop", "--game", "tree-trimming")


def test_their_wording_of_a_rule_that_has_changed_is_told_of(saved):
    edit(saved / "tree-trimming/text/en.toml", "lay it beside the board", "put it under the deck")
    said = run(saved, "shop", "--game", "tree-trimming")
    assert re.search("ours has changed beside your edits of .*rules.starred.text", said)


def test_golden_baubles_keep_the_colour_that_they_gave_them(saved):
    edit(saved / "palette.toml", *SILVER)
    sheet = draft(saved).svg("sheet", saved.parent).read_text("utf-8").upper()
    assert "#E0E0E8" in sheet
    assert "#FFD256" not in sheet


def test_a_new_copy_of_the_shared_words_leaves_each_game_its_own(saved):
    copy_ours(saved)
    run(saved, "shop", "--game", "tree-trimming")
    assert "The board, the 63" in " ".join(printed(saved, "*ticket*.pdf").split())


def test_a_figure_that_they_emptied_is_left_out_with_a_warning(saved):
    gifts = saved / "star-on-top/art/gifts.svg"
    gifts.write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><g/></svg>')
    for look in ([], ["--ink-saver"]):
        assert f"Warning: {gifts}: " in run(saved, "sheets", "--copies", "1", *look)


def test_their_own_languages_still_fit_and_keep_their_words(saved):
    for folder in TEXTS:
        for ours, theirs in (("de", "lb"), ("fr", "wa"), ("es", "gl")):
            text = saved / folder / "text"
            shutil.copy(text / f"{ours}.toml", text / f"{theirs}.toml")
    for language in ("wa", "gl"):
        run(saved, "check", "--lang", language)
    edit(saved / "palette.toml", *SILVER)  # which a whole build must take too
    assert "English stands in" in run(saved, "build", "--lang", "lb", "--paper", "letter")
    cover = printed(saved, "star-on-top-full-lb-letter.pdf")
    assert "Karton ab 200 g" in cover


def test_the_other_commands_open_it(saved):
    assert "Warning" not in run(saved, "shop", "--preset", "europe")
    assert "Warning" not in run(saved, "sheets", "--name", "Al", "--lang", "fr")
    shop_file = next((saved.parent / "out").rglob("star*print-shop*.pdf"))
    assert treepress("preflight", shop_file, "--templates", saved).exit_code == 0
    copy_ours(saved)
    assert "Warning" not in run(saved, "check", "--lang", "de")


def test_a_page_that_is_a_little_too_full_of_their_words_and_ours_is_set_smaller(saved):
    more = ", where all the others can see it" * 21
    edit(saved / "tree-trimming/text/en.toml", "lay it beside the board", f"keep it{more}")
    half = "The lower half of the Christmas tree playing board"
    edit(saved / "tree-trimming/text/en.toml", '"Board, lower half"', f'"{half}"')
    edit(saved / "printer-test/text/en.toml", *GEEKS)
    said = run(saved, "check", "--game", "tree-trimming", "--lang", "en")
    assert re.search("Warning: .*rules.starred.text: .* so it is set at 10", said)
    # The check, too, tells what the lighter commands do above.
    assert "no longer used: advice.command.lead." in said
    assert re.search("ours has changed beside your edits of .*rules.starred.text", said)


@pytest.mark.parametrize("art", ["art", "star-on-top/art"])
def test_a_figure_of_their_cards_keeps_apart_from_a_newer_one_of_ours(saved, art):
    edit(saved / "star-on-top/game.toml", 'character = "kitten"', 'character = "bauble"')
    (theirs := saved / art / "bauble.svg").write_text("<svg/>")
    templates = Templates(saved)
    character = templates.table("star-on-top/game.toml")["events"]["kitten"]["character"]
    assert templates.figure("star-on-top", character).theirs == [theirs]
    assert templates.figure("star-on-top", "bauble").theirs == []
