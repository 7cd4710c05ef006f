import re
import zipfile

import pytest
from PIL import Image, ImageStat

from support import treepress


@pytest.fixture(scope="module", params=["etsy", "itch"])
def store(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("store")
    result = treepress("package", "--store", request.param, "--out", folder)
    assert result.exit_code == 0, result.output
    return folder / request.param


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


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_a_buyer_gets_every_file_of_the_build(store, built, game):
    files = [*(built / game).rglob("*.*"), *built.glob("printer-test*")]
    wanted = {file.name: file.read_bytes() for file in files if "-free-" not in file.name}
    assert delivered(store / f"{game}-en" / "full") == wanted


def test_the_free_folder_holds_nothing_of_the_full_edition(store):
    pdfs = {
        f"star-on-top-{name}-en-{paper}.pdf"
        for name in ("free", "sheet")
        for paper in ("a4", "letter")
    }
    assert delivered(store / "star-on-top-en" / "free").keys() == pdfs | {"sheet.svg"}
    assert not (store / "tree-trimming-en" / "free").exists()


def test_uploads_are_within_the_limits_with_the_main_files_unzipped(store):
    for folder in store.glob("*/f*"):
        files = list(folder.iterdir())
        assert len(files) <= 5 or store.name == "itch"
        assert all(re.fullmatch(r"[\w.-]{1,70}", f.name) and f.stat().st_size < 20e6 for f in files)
        assert any(file.name.endswith(f"{folder.name}-en-a4.pdf") for file in files)


@pytest.mark.parametrize("game", ["star-on-top", "tree-trimming"])
def test_listing_pictures(store, game):
    sizes = {}
    for file in sorted((store / f"{game}-en" / "listing").iterdir()):
        with Image.open(file) as image:
            sizes[file.name] = image.size
            assert ImageStat.Stat(image.convert("L")).stddev[0] > 20
    wanted = dict.fromkeys(
        ["1-cover.jpg", "2-inside.jpg", "3-how-to-play.jpg", "4-cards.jpg"], (2400, 2400)
    )
    assert sizes == wanted | ({"itch-cover.png": (630, 500)} if store.name == "itch" else {})
