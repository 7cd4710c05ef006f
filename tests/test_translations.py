"""What a publisher is told about words that do not match their language."""

import json
import tomllib

import pytest

from drafts import draft
from support import page_texts, refused, treepress
from treepress.content.english import English
from treepress.content.layer import BUILT_IN
from treepress.content.toml import flat

OUTDATED, ENGLISH = "since the English has changed: ", "still in English: "
TERMS = {"publisher.toml": 'terms = { en = "Home use only.", de = "Nur daheim." }'}
SMUDGE = 'events.kitten.character = "Smudge the Kitten"'


def test_a_changed_english_text_is_named_until_its_translation_follows(own):
    english = f'{SMUDGE}\nevents.little_bell.character = "Pip the Robin"'
    german = 'events.little_bell.character = "Pip das Rotkehlchen"'
    own(TERMS)  # which are complete, and so add no warning
    folder = own({"star-on-top/text/en.toml": english, "star-on-top/text/de.toml": german})
    result = treepress("check", "--game", "star-on-top", "--lang", "de", "--templates", folder)
    assert result.exit_code == 0, result.output
    (warning,) = (line for line in result.output.splitlines() if "Warning" in line)
    assert f"{OUTDATED}events.kitten.character. " in warning


def ours(folder, language):
    return dict(flat(tomllib.loads((BUILT_IN / folder / f"{language}.toml").read_text("utf-8"))))


def luxembourgish(copied=(), missing=()):
    """Our German, as a publisher's own language."""
    files = {}
    for folder in ("text", "star-on-top/text", "printer-test/text"):
        texts = ours(folder, "de") | {k: v for k, v in ours(folder, "en").items() if k in copied}
        lines = (f"{k} = {json.dumps(v)}" for k, v in texts.items() if k not in missing)
        files[f"{folder}/lb.toml"] = "\n".join(lines)
    return files


def package_errors(folder, language):
    options = "--game", "star-on-top", "--lang", language, "--templates", folder
    said = refused("package", "--store", "etsy", *options, "--out", folder / "out")
    assert not (folder / "out").exists()
    return [line for line in said.splitlines() if line.startswith(("Error", "Warning"))]


def test_package_names_just_what_is_still_english(own):
    harmless = "title", "logo", "events.kitten.character", "sheet.name", "describe.name_tag"
    files = luxembourgish(
        copied=("tagline", "listing.title", "read_me.thanks", *harmless),
        missing=("listing.tags", "example.players.mia", "printing.file_title", "describe.qr_code"),
    )
    folder = own(files | {"publisher.toml": 'terms = { en = "Home use only." }'})
    terms, game, shared = package_errors(folder, "lb")
    assert 'terms.en: the "lb" edition would print these English terms' in terms
    assert f"{ENGLISH}listing.tags, listing.title, tagline. Translate them." in game
    assert str(folder / "text/lb.toml") in shared
    assert f"{ENGLISH}read_me.thanks. Translate them." in shared


def test_a_barely_begun_translation_is_refused_briefly(own):
    errors = package_errors(own({"star-on-top/text/it.toml": 'title = "Stella"'}), "it")
    assert "more. Translate them. 'treepress translate it' writes" in errors[0]
    assert len("".join(errors)) < 1000


@pytest.mark.parametrize(
    ("key", "english", "text", "is_copied"),
    [
        ("ours", "Start here", "start  here", True),
        ("ours", "{name} wins!", "{name} wins !", True),
        ("ours", "Mouse and Bear", "Mouse and Bear", True),
        ("ours", "Total", "Total", False),
        ("ours", "Northern Lights", "Northern Lights", False),
        ("ours", "Print and play", "Print and play", False),
        ("ours", "Roll {dice} dice.", "Wirf {dice} Würfel.", False),
        ("theirs", "Hop like a rabbit.", "Hop like a rabbit.", True),
        ("theirs", "Rudolph the Reindeer", "Rudolph the Reindeer", False),
        ("theirs", "Ho, ho, ho!", "Ho, ho, ho!", False),
        ("listing.title", "{game} | The Best Game", "{game} | The Best Game", True),
    ],
)
def test_what_counts_as_copied(key, english, text, is_copied):
    built_in = ours("tree-trimming/text", "en") | {"ours": english if key == "ours" else ""}
    assert English(built_in, {key: english}).is_copied(key, text) == is_copied


@pytest.mark.parametrize(
    "file", sorted(BUILT_IN.glob("**/text/de.toml")), ids=lambda f: f.parts[-3]
)
def test_none_of_our_translations_counts_as_copied(file):
    english = English(*[ours(file.parent, "en")] * 2)
    for language in ("de", "fr", "es"):
        assert not [
            key for key, t in ours(file.parent, language).items() if english.is_copied(key, t)
        ]


@pytest.mark.parametrize(("language", "terms"), [("de", "Nur daheim."), ("fr", "Home use only.")])
def test_terms_by_language(own, capsys, language, terms):
    game = draft(own(TERMS), language=language)
    assert terms in page_texts(game.pdf("free"))[0]
    assert ("Add terms.fr." in capsys.readouterr().err) == (language == "fr")


@pytest.mark.parametrize(
    "file", sorted(BUILT_IN.glob("[st]*/text/??.toml")), ids=lambda f: f"{f.parts[-3]}-{f.stem}"
)
def test_our_listings_fit_etsy_whole(file):
    words = tomllib.loads(file.read_text("utf-8"))
    tags = words["listing"]["tags"].split(", ")
    assert len(set(tags)) == 13
    assert all(len(tag) <= 20 and tag.replace(" ", "").isalpha() for tag in tags)
    assert len(words["listing"]["title"].format(game=words["title"])) <= 140
