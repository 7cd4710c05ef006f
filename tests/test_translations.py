"""What a publisher is told about words that do not match their language."""

import tomllib

import pytest

from support import page_texts, refused, treepress
from treepress.content.layer import BUILT_IN

OUTDATED, ENGLISH = "but not this translation: ", "still in English: "
SMUDGE = 'events.kitten.character = "Smudge the Kitten"'


def check(folder, language):
    result = treepress("check", "--game", "star-on-top", "--lang", language, "--templates", folder)
    assert result.exit_code == 0, result.output
    return result.output


def test_a_changed_english_text_is_named_until_its_translation_follows(own):
    folder = own({"star-on-top/text/en.toml": SMUDGE})
    assert f"{OUTDATED}events.kitten.character." in check(folder, "de")
    own({"star-on-top/text/de.toml": 'events.kitten.character = "Klecks das Kätzchen"'})
    assert "Warning" not in check(folder, "de")


def test_a_sentence_left_in_english_is_named_and_a_half_translation_is_not_shipped(own, tmp_path):
    english = tomllib.loads((BUILT_IN / "star-on-top/text/en.toml").read_text("utf-8"))
    text = f'title = "Stella"\ntagline = "{english["tagline"]}"'
    folder = own({"star-on-top/text/it.toml": text, "printer-test/text/it.toml": ""})
    options = "--lang", "it", "--templates", folder, "--out", tmp_path / "out"
    said = refused("package", "--store", "etsy", *options)
    assert f"{ENGLISH}tagline." in said
    assert "a half-translated game is not shipped" in said


@pytest.mark.parametrize(("language", "terms"), [("de", "Nur daheim."), ("fr", "Home use only.")])
def test_terms_by_language(own, tmp_path, language, terms):
    folder = own({"publisher.toml": 'terms = { en = "Home use only.", de = "Nur daheim." }'})
    options = "--edition", "free", "--paper", "a4", "--lang", language, "--out", tmp_path / "out"
    said = treepress("build", "--game", "star-on-top", "--templates", folder, *options).output
    assert terms in page_texts(next(tmp_path.rglob("*-free-*.pdf")))[0]
    assert ("Add terms.fr." in said) == (language == "fr")


@pytest.mark.parametrize(
    "file", sorted(BUILT_IN.glob("[st]*/text/*.toml")), ids=lambda f: f"{f.parts[-3]}-{f.stem}"
)
def test_our_listings_fit_etsy_whole(file):
    words = tomllib.loads(file.read_text("utf-8"))
    tags = words["listing"]["tags"].split(", ")
    assert len(set(tags)) == 13
    assert all(len(tag) <= 20 and tag.replace(" ", "").isalpha() for tag in tags)
    assert len(words["listing"]["title"].format(game=words["title"])) <= 140


def test_the_check_fits_a_publisher_s_listing_words(own):
    folder = own({"star-on-top/text/en.toml": f'listing.play.headline = "{"Long words " * 40}"'})
    said = refused("check", "--game", "star-on-top", "--lang", "en", "--templates", folder)
    assert "listing.play.headline: the text does not fit" in said
