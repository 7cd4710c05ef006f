"""American English, and a publisher's regional languages."""

import re

import pypdf
import pytest

from american import american_files, texts_in
from drafts import copy_ours
from support import edit, page_texts, treepress
from treepress.content.progress import unfinished
from treepress.press import Press

BRITISH = re.compile(
    r"(?i)\b(baubles?|tick(s|ed|ing)?|maths|grey|matt|cosy|by post|towards|whilst|rubbish"
    r"|jumpers?|biscuits?|sweets|father christmas|sledges?|fairy lights|(way|all) round|licence"
    r"|\w*(col|fav|flav|neighb|hon|hum|behavi)our\w*|\w*(cent|met|lit|theat)res?"
    r"|(organ|recogn|real|personal|custom|memor|apolog|summar)is(e[sd]?|ing)"
    r"|(label|travel|cancel)l(ed|ing)|(on|thick|thin|heavy) card(?=[ ,.](at|on|\s|$)))\b"
)
AMERICAN_FILES = dict(american_files())


def words(folder, language, game="star-on-top"):
    press = Press(folder)
    (job,) = press.jobs(game, language)
    return job.kit.say


@pytest.mark.parametrize(("file", "wanted"), AMERICAN_FILES.items(), ids=lambda _: "")
def test_the_american_texts_keep_up_with_the_english_and_differ_from_it(file, wanted):
    assert file.read_text("utf-8") == wanted, "Run `make american`, and read what it changes."
    english = texts_in(file.with_stem("en"))
    assert all(text != english[key] for key, text in texts_in(file).items())


@pytest.mark.parametrize("file", AMERICAN_FILES, ids=lambda f: f.parts[-3])
def test_no_american_text_has_a_british_word(file):
    texts = texts_in(file.with_stem("en")) | texts_in(file)
    said = {key: re.sub(r"\{\w+\}", "", text) for key, text in texts.items()}
    assert {key: found[0] for key, text in said.items() if (found := BRITISH.search(text))} == {}


def test_the_american_files_are_american_and_say_so(tmp_path):
    result = treepress("build", "--lang", "en-US", "--paper", "letter", "--out", tmp_path)
    assert result.exit_code == 0
    assert "Warning" not in result.output
    for game in ("star-on-top", "tree-trimming"):
        pdf = tmp_path / game / f"{game}-full-en-us-letter.pdf"
        assert not BRITISH.findall(" ".join(page_texts(pdf)))
        assert pypdf.PdfReader(pdf).root_object["/Lang"] == "en-US"
        page = (tmp_path / game / f"{game}-rules-full-en-us.html").read_text("utf-8")
        assert '<html lang="en-US">' in page


def test_an_edit_to_the_english_is_not_hidden_by_our_american(own):
    folder = own({"star-on-top/text/en.toml": 'tagline = "Deck the tree!"'})
    assert words(folder, "en-us")("tagline") == "Deck the tree!"
    assert words(folder, "en-us")("score.baubles.name") == "Ornaments"
    own({"star-on-top/text/en-us.toml": 'tagline = "Trim the tree!"'})
    assert words(folder, "en-us")("tagline") == "Trim the tree!"
    assert words(folder, "en")("tagline") == "Deck the tree!"


def test_nor_by_their_unedited_copy_of_it(tmp_path):
    copy_ours(tmp_path)
    edit(tmp_path / "text/en.toml", "Nothing is sent by post.", "No parcel comes.")
    assert words(tmp_path, "en-us")("listing.download").endswith("No parcel comes.")


def test_nor_is_a_theme_s_english():
    (job,) = Press(None, "cherry-on-top").jobs(None, "en-us")
    say = job.kit.say
    assert say("score.baubles.name") == "Scoops"
    assert say("sheet.rolls") == "Check off each roll"


def test_their_own_spelling_of_american_lies_over_ours(own):
    folder = own({"star-on-top/text/en_US.toml": 'title = "Top Star"'})
    say = words(folder, "en-us")
    assert (say.language, say("title"), say("score.baubles.name")) == (
        "en_US",
        "Top Star",
        "Ornaments",
    )


def test_one_file_makes_a_regional_language_of_every_game(own):
    folder = own({"text/de-ch.toml": 'start.title = "Grüezi"'})
    result = treepress("check", "--game", "tree-trimming", "--lang", "de-CH", "--templates", folder)
    assert (result.exit_code, "Warning" in result.output) == (0, False)
    swiss, german = (words(folder, code, "tree-trimming") for code in ("de-ch", "de"))
    assert (swiss("start.title"), swiss("tagline")) == ("Grüezi", german("tagline"))


def test_a_region_of_their_own_language(own):
    files = {"pt": 'title = "Estrela"\ntagline = "Olá"', "pt-br": 'tagline = "Oi"'}
    folder = own({f"star-on-top/text/{code}.toml": text for code, text in files.items()})
    say = words(folder, "pt-br")
    assert (say("title"), say("tagline"), say.untranslated) == ("Estrela", "Oi", [])


def test_a_british_word_in_their_english_is_told(own):
    folder = own({"star-on-top/text/en.toml": 'tagline = "Baubles!"\nsheet.rolls = "Rolls"'})
    say = words(folder, "en-us")
    assert (say("tagline"), say("sheet.rolls")) == ("Baubles!", "Rolls")
    (warning,) = unfinished([say], Press(folder).templates)
    assert warning.problem.startswith("1 text is British")
    assert warning.problem.endswith(": tagline")
