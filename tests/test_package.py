"""A store's folder: what a buyer gets, and what the store's page shows."""

import datetime
import io
import re
import tomllib
import zipfile
from itertools import chain

import pytest
from PIL import Image, ImageChops, ImageStat
from pypdf import PdfReader

from drafts import errors, write
from support import difference, near, page_texts, refused, render, treepress
from treepress.content.templates import Templates
from treepress.outputs import Output
from treepress.store import uploads
from treepress.store.stores import load_stores

EDITIONS = [("star-on-top", "free"), ("star-on-top", "full"), ("tree-trimming", "full")]
PICTURES = {"1-cover", "2-inside", "3-how-to-play", "4-cards", "5-in-play", "6-finished"}
READ_ME = "0-READ-ME-en.pdf"
ETSY, ITCH = "https://www.etsy.com/listing/123", "https://fir.itch.io/star"
TPT = "https://www.teacherspayteachers.com/Product/Star-1"
MAGENTA = "#FF00FF"  # the logo's, and nothing else's
PUBLISHER = f"""name = "Fir & Co"
terms = {{ en = "For one class.", de = "Für eine Klasse." }}
logo = "logo.png"
version = "1.2"
declare_model_made = false
include_svgs = true
full_edition_link = "{ETSY}"
links = {{ etsy = "{ETSY}", itch = "{ITCH}" }}
"""
STAR = "--game", "star-on-top"


def branded(once, store, language, files):
    def fill(folder):
        Image.new("RGB", (1500, 500), MAGENTA).save(folder / "logo.png")
        write(folder, {"publisher.toml": PUBLISHER, **files})

    own = once(f"brand-for-{store}", fill)
    return "package", "--store", store, *STAR, "--lang", language, "--templates", own


@pytest.fixture(scope="module")
def etsy(run_once):
    folder, said = run_once("package", "--store", "etsy")
    terms, link = (line for line in said.splitlines() if "Warning" in line)
    assert "terms: there are none" in terms
    assert "For your own home or classroom. Please do not share or resell." in terms
    assert "the free edition leads nobody to the full one. Give its page as links.etsy." in link
    return folder / "etsy"


@pytest.fixture(scope="module")
def itch(once, run_once):
    """In German, with a publisher's brand and an expansion."""
    files = {"star-on-top/game.toml": "[expansion]\nblank_cards = 6"}
    folder, said = run_once(*branded(once, "itch", "de", files))
    assert "Warning" not in said
    return folder / "itch/star-on-top-de"


@pytest.fixture(scope="module")
def tpt(once, run_once):
    """From a publisher whose links all lead to other stores, and whose shop takes images."""
    files = {
        "stores.toml": 'tpt.chosen.star-on-top.grades = ["Kindergarten"]',
        "print-shops.toml": 'standard.format = "PNG"',
    }
    folder, said = run_once(*branded(once, "tpt", "en", files))
    return folder / "tpt/star-on-top-en", said


def delivered(folder):
    """What a buyer has after unpacking, by file name."""
    files = {}
    for file in folder.iterdir():
        if file.suffix == ".zip":
            with zipfile.ZipFile(file) as archive:
                files |= {
                    name.rpartition("/")[2]: archive.read(name) for name in archive.namelist()
                }
        else:
            files[file.name] = file.read_bytes()
    return files


def listing(folder, edition):
    return tomllib.loads((folder / f"listing/listing-{edition}.toml").read_text("utf-8"))


def readable(name, data):
    """A file's words and links. Base64 would spell any short word by chance."""
    if not name.endswith(".pdf"):
        return re.sub(r"base64,[\w+/=]+", "", data.decode())
    reader = PdfReader(io.BytesIO(data))
    links = [note.get_object() for page in reader.pages for note in page.get("/Annots", [])]
    return " ".join([*page_texts(data), str(reader.metadata), *(str(n.get("/A")) for n in links)])


def has_qr_code(pdf):
    """It is the only pure black on a cover."""
    return render(pdf, 1, 8).crop(150, 150, 60, 130).convert("L").getextrema()[0] < 20


def has_logo(image):
    small = image.convert("RGB").resize((100, 100), Image.Resampling.NEAREST)
    return any(near(colour, MAGENTA, 12) for _, colour in small.getcolors(10_000))


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_a_buyer_gets_every_file_of_the_build_but_the_svgs(etsy, built, game):
    files = [*(built / game).glob("*.*"), *built.glob("printer-test*")]
    wanted = {file.name: file.read_bytes() for file in files if "-free-" not in file.name}
    got = delivered(etsy / f"{game}-en/full")
    del got[READ_ME]
    assert got == wanted


def test_svgs_are_given_and_promised_only_if_the_publisher_asks(etsy, itch):
    for folder, language, asked in ((etsy / "star-on-top-en", "en", False), (itch, "de", True)):
        for edition in ("free", "full"):
            files = delivered(folder / edition)
            (read_me,) = page_texts(files[f"0-READ-ME-{language}.pdf"])
            assert ("sheet.svg" in files) == asked
            assert ("SVG" in read_me) == ("SVG" in listing(folder, edition)["description"]) == asked


def test_a_zip_is_the_same_on_any_system(monkeypatch):
    files, date = [Output("a.pdf", b"a", "")], datetime.datetime.now(datetime.UTC)
    here = uploads.zipped("a.zip", files, date)
    monkeypatch.setattr("sys.platform", "win32")
    assert uploads.zipped("a.zip", files, date) == here


def test_a_free_listing_says_that_etsy_has_a_minimum_price(etsy, itch):
    listings = [*etsy.rglob("*.toml"), *itch.rglob("*.toml")]
    told = [file for file in listings if "minimum price" in file.read_text("utf-8")]
    assert told == [etsy / "star-on-top-en/listing/listing-free.toml"]


def test_the_free_folder_holds_nothing_of_the_full_edition(etsy):
    assert delivered(etsy / "star-on-top-en/free").keys() == {
        *(f"star-on-top-{n}-en-{p}.pdf" for n in ("free", "sheet") for p in ("a4", "letter")),
        *("star-on-top-rules-free-en.html", READ_ME),
    }
    assert not (etsy / "tree-trimming-en/free").exists()


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_etsy_gets_five_files_with_the_main_ones_unzipped(etsy, game, edition):
    second = "sheet" if edition == "free" else "full-ink-saver"
    files = list((etsy / f"{game}-en" / edition).iterdir())
    assert {file.name for file in files} == {
        *(f"{game}-{n}-en-{paper}.pdf" for n in (edition, second) for paper in ("a4", "letter")),
        f"{game}-{edition}-extras-en.zip",
    }
    assert all(file.stat().st_size < 20e6 for file in files)


def test_itch_gets_every_pdf_unzipped_and_tpt_one_zip(itch, tpt):
    with zipfile.ZipFile(itch / "full/star-on-top-full-extras-de.zip") as archive:
        assert [name for name in archive.namelist() if ".pdf" in name] == ["0-READ-ME-de.pdf"]
    assert (itch / "full/star-on-top-expansion-de-a4.pdf").exists()
    assert [file.name for file in (tpt[0] / "full").iterdir()] == ["star-on-top-full-en.zip"]


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_the_read_me_comes_first_and_names_every_file(etsy, game, edition):
    folder = etsy / f"{game}-en" / edition
    with zipfile.ZipFile(next(folder.glob("*.zip"))) as archive:
        names = archive.namelist()
        (text,) = page_texts(archive.read(READ_ME))
    assert names[0] == min(names) == READ_ME
    assert f"{game}-rules-{edition}-en.html" in names
    if edition == "full":  # page 1 names these two
        assert {f"{game}-cards-fold-en-a4.pdf", "printer-test-en-a4.pdf"} <= set(names)
        assert f"{game}-box-en-a4.pdf" in names
    for name in delivered(folder).keys() - {READ_ME}:  # pdfium has a sign for a broken line
        alike = "Files with “ink-saver” in the name" if "saver" in name else name
        assert any(each in text.replace("\ufffe", "-") for each in (name, alike))


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_the_words_are_within_the_limits_and_true_of_the_files(etsy, game, edition):
    words = listing(etsy / f"{game}-en", edition)
    assert words.keys() == {"title", "tags", "description"}
    assert len(words["title"]) <= 140
    assert len(words["tags"]) == 13
    assert max(map(len, words["tags"])) <= 20
    pages = len(page_texts(etsy / f"{game}-en/{edition}/{game}-{edition}-en-a4.pdf"))
    said = words["description"]
    assert said == said.lstrip()
    assert said.startswith("A printable Christmas ")
    assert f". ({pages}\N{NO-BREAK SPACE}pages)" in said
    assert ("Bonus: print-shop files and web rules" in said) == (edition == "full")
    assert "job ticket" not in said
    for needed in ("digital download", "To print:", "To play:", "under 3 years", "generative AI"):
        assert needed in said
    assert ("cards" in said) == (edition == "full")


def test_the_words_follow_the_language_the_publisher_and_the_store(itch, tpt):
    words = listing(itch, "full")
    assert words["title"] == "Hoch zum Stern | Weihnachts-Würfelspiel zum Ausdrucken"
    assert len(words["tags"]) == 10
    assert "Für eine Klasse." in words["description"]
    assert "Erweiterungskarten" in words["description"]
    assert "KI" not in words["description"]
    words = listing(tpt[0], "full")
    assert words["tags"] == ["Christmas-Chanukah-Kwanzaa", "Winter", "Printables", "Activities"]
    assert words["grades"] == ["Kindergarten"]
    assert words["subjects"] == ["Math", "Numbers", "Basic Operations"]


def test_card_images_stay_in_the_folder_that_their_ticket_names(tpt):
    folder = "star-on-top-print-shop-standard-en/"
    with zipfile.ZipFile(tpt[0] / "full/star-on-top-full-en.zip") as archive:
        images = [name for name in archive.namelist() if name.endswith(".png")]
        (read_me,) = page_texts(archive.read(READ_ME))
    assert len(images) == 20
    assert all(name.startswith(f"print-shop/{folder}") for name in images)
    assert f"{folder} The cards for a print shop" in read_me


def test_each_edition_has_its_pictures(etsy, itch, tpt):
    def names(folder):
        return {file.stem for file in folder.glob("listing/*.jpg")}

    free = {f"free-{name}" for name in (*PICTURES - {"4-cards"}, "7-download")}
    last = {"8-ink-saver", "9-box", "10-download"}
    assert names(etsy / "tree-trimming-en") == {*PICTURES, "7-close-up", *last}
    assert names(etsy / "star-on-top-en") == {*PICTURES, "7-levels", *last, *free}
    assert names(itch) == {*PICTURES, "7-levels", "8-expansion", "9-ink-saver", "10-box", *free}
    four = {*PICTURES, *free} - {
        "3-how-to-play",
        "6-finished",
        "free-6-finished",
        "free-7-download",
    }
    assert names(tpt[0]) == four
    for file in [*etsy.rglob("*.jpg"), *itch.rglob("*.jpg"), *itch.rglob("*.png")]:
        with Image.open(file) as image:
            assert image.size == ((2400, 2400) if file.suffix == ".jpg" else (630, 500))
            image.draft(None, (600, 600))  # a JPEG decodes far quicker at a quarter of its size
            assert ImageStat.Stat(image.convert("L")).stddev[0] > 20
            assert has_logo(image) == file.is_relative_to(itch)
        assert file.stat().st_size < 1e6
    assert {file.name for file in itch.rglob("*.png")} == {"itch-cover.png", "free-itch-cover.png"}


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_the_preview_is_five_coarse_watermarked_pictures(etsy, built, game):
    preview = etsy / f"{game}-en/listing/{game}-preview-en.pdf"
    assert page_texts(preview) == [""] * 5
    for page in PdfReader(preview).pages:
        (picture,) = page.images
        assert picture.image.width < 1000
    whole = built / game / f"{game}-full-en-a4.pdf"
    is_alike = [
        1.5
        < difference(*(render(*at).image.reduce(4) for at in ((preview, n), (whole, real))))
        < 12
        for n, real in enumerate((9 if game == "star-on-top" else 1, 2), start=1)
    ]
    assert is_alike == [game == "star-on-top", True]  # the whole board, and never the cover


def test_the_ink_saver_page_is_pictured_without_colour(etsy):
    with Image.open(etsy / "star-on-top-en/listing/8-ink-saver.jpg") as image:
        page = image.crop((500, 750, 1150, 1700)).convert("RGB")
    red, _, blue = page.split()
    assert red.getextrema()[0] < 100
    assert ImageChops.difference(red, blue).getextrema()[1] < 20


def test_the_pages_that_the_preview_shows_do_not_mention_the_free_edition(etsy, itch):
    english = page_texts(etsy / "star-on-top-en/full/star-on-top-full-en-a4.pdf")
    german = page_texts(itch / "full/star-on-top-full-de-a4.pdf")
    assert not re.search(r"(?i)\bfree\b|gratis", " ".join(english[:2] + german[:2]))


def test_the_version_and_the_logo_reach_the_buyer(itch):
    files = delivered(itch / "full")
    for name, data in files.items():
        if name.endswith(".pdf") and "print-shop" not in name:
            assert all("Version 1.2" in text for text in page_texts(data)), name
    assert "Version 1.2" in files["star-on-top-rules-full-de.html"].decode()
    for name in ("0-READ-ME-de.pdf", "star-on-top-job-ticket-standard-de.pdf"):
        assert has_logo(render(files[name], 1).image)


def test_only_buyers_of_the_full_edition_get_the_expansion(itch):
    for name in ("de-letter", "cards-fold-ink-saver-de-a4", "print-shop-standard-de"):
        assert f"star-on-top-expansion-{name}.pdf" in delivered(itch / "full")
    assert not [name for name in delivered(itch / "free") if re.search("expansion|blank", name)]


def test_a_store_prints_its_own_link(itch):
    files = delivered(itch / "free")
    assert has_qr_code(files["star-on-top-free-de-a4.pdf"])
    for name in ("star-on-top-free-de-a4.pdf", "star-on-top-rules-free-de.html"):
        assert ITCH in readable(name, files[name])
        assert "etsy" not in readable(name, files[name])


def test_no_file_for_tpt_leads_to_another_store(tpt):
    folder, said = tpt
    assert "full_edition_link: Teachers Pay Teachers allows no link to another store" in said
    files = {name: data for part in folder.iterdir() for name, data in delivered(part).items()}
    assert len(files) > 50
    for name, data in files.items():
        if not name.endswith((".jpg", ".png")):
            assert not re.search(r"(?i)etsy|itch\.io", readable(name, data)), name
    assert not has_qr_code(files["star-on-top-free-en-a4.pdf"])


@pytest.mark.parametrize(
    "texts",
    [
        {
            "publisher.toml": {"terms": "More at etsy.com/shop/fir", "copyright": "© fir.itch.io"},
            "star-on-top/text/en.toml": {"listing.pitch": "A hit on Etsy!"},
        },
        {
            "publisher.toml": {"terms.en": "Also on Gumroad"},
            "star-on-top/text/en.toml": {"describe.name_tag": "From Etsy"},
        },
    ],
)
def test_tpt_refuses_a_text_that_names_another_store(own, tmp_path, texts):
    files = {name: "\n".join(f'{k} = "{v}"' for k, v in its.items()) for name, its in texts.items()}
    out = tmp_path / "out"
    said = refused("package", "--store", "tpt", *STAR, "--templates", own(files), "--out", out)
    for key in chain(*texts.values()):
        assert f"{key}: it names" in errors(said)
    assert not out.exists()


def test_etsy_refuses_a_title_that_it_would_not_take(own, tmp_path):
    folder = own({"tree-trimming/text/en.toml": 'listing.title = "A & B & C"'})
    options = "--game", "tree-trimming", "--templates", folder, "--out", tmp_path / "out"
    assert 'Etsy takes "&" only once' in refused("package", "--store", "etsy", *options)


def test_etsy_warns_of_whatever_points_elsewhere_and_of_a_lost_headline(own, tmp_path):
    stated = f'full_edition_link = "{TPT}"\nterms = "See www.fir.example and Gumroad."'
    files = {
        "publisher.toml": stated,
        "palette.toml": 'teal.rgb = "#7FC8D0"',
        "stores.toml": "etsy.most_pictures = 1",  # which is quicker
    }
    options = "--game", "tree-trimming", "--templates", own(files), "--out", tmp_path
    result = treepress("package", "--store", "etsy", *options)
    said = result.output
    assert result.exit_code == 0, said
    assert "on the picture 4-cards, listing.cards.headline is unreadable" in said
    assert "full_edition_link: this link leads away from Etsy" in said
    assert 'terms: it names "Gumroad"' in said
    assert "terms: www.fir.example leads away from Etsy" in said


def test_painted_files_too_heavy_for_one_zip_go_up_by_themselves():
    megabytes = {"full": 6, "full-ink-saver": 1, "cards-fold": 6}
    files = [
        Output(
            f"game-{name}-{paper}.pdf",
            bytes(size * 10**6),
            "",
            kind=name.removesuffix("-ink-saver"),
        )
        for name, size in megabytes.items()
        for paper in ("a4", "letter")
    ]
    files.append(Output("game-print-shop.pdf", bytes(12 * 10**6), "", kind="print-shop"))
    arranged = uploads.arrange(load_stores(Templates(None))["etsy"], "full", files)
    loose = ["full-a4", "full-letter", "print-shop", "cards-fold-a4"]
    assert [file.path for file in arranged.loose] == [f"game-{name}.pdf" for name in loose]
    assert sum(len(file.data) for file in arranged.zipped) == 8 * 10**6
