from itertools import product

import pypdfium2
import pytest

from support import treepress

EDITIONS = ["star-on-top-rules-free", "star-on-top-rules-full", "tree-trimming-rules-full"]
OTHER_PAGES = ["star-on-top-name-sheets", "index"]
WIDTHS = {
    "phone at 200 %": 195,
    "between": 250,
    "small phone": 320,
    "phone": 360,
    "laptop at 200 %": 640,
    "tablet": 820,
    "projector": 1920,
}
SCROLLING_TABLES = """[...document.querySelectorAll(".table")]
  .filter(table => table.scrollWidth > table.clientWidth + 1).map(table => table.innerText)"""
# Words that stick out of their box, or are cut in two for want of room.
MISFITS = """() => [...document.querySelectorAll("h2, h3, p, nav a, label")].flatMap(block => {
  const box = block.getBoundingClientRect(), range = document.createRange(), found = [];
  const texts = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    if (texts.currentNode.data.startsWith("https:") || block.matches(".name")) continue;
    for (const word of texts.currentNode.data.matchAll(/\\p{L}+/gu)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const [first, ...more] = range.getClientRects();
      if (more.length || first?.right > box.right + 1) found.push(word[0]);
    }
  }
  return found;
})"""


@pytest.fixture
def show(tab, published):
    def open_page(edition, language, width):
        page = tab(viewport={"width": width, "height": 800})
        (file,) = published.glob(
            "index.html" if edition == "index" else f"*/{edition}-{language}.html"
        )
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        return page

    return open_page


@pytest.mark.parametrize(("language", "width"), [("en", 1280), ("de", 360)])
@pytest.mark.parametrize("edition", EDITIONS)
def test_axe_finds_nothing(show, axe, edition, language, width):
    assert {"color-contrast", "svg-img-alt"} <= axe(show(edition, language, width))


def test_axe_finds_nothing_in_the_index_and_its_pictures_load(show, axe):
    page = show("index", "en", 1280)
    assert {"color-contrast", "image-alt"} <= axe(page)
    loaded = "[...document.images].map(image => (image.loading = 'eager', image.decode()))"
    assert len(page.evaluate(f"Promise.all({loaded})")) > 20


@pytest.mark.parametrize(
    ("edition", "language"),
    [*product(EDITIONS, ["en", "de", "fr", "es"]), *product(OTHER_PAGES, ["de"])],
)
def test_it_fits_every_screen(show, edition, language):
    assert_fits(show(edition, language, 360))


def test_another_seasons_pages_fit_and_pass_axe(tab, axe, tmp_path):
    options = ["--theme", "cherry-on-top", "--paper", "a4", "--out", tmp_path]
    assert treepress("build", *options).exit_code == 0
    page, files = tab(), sorted(tmp_path.rglob("*.html"))
    assert len(files) == 4
    for file in files:
        page.goto(file.as_uri())
        page.evaluate("document.fonts.ready")
        assert_fits(page)
        assert "color-contrast" in axe(page)


def assert_fits(page):
    for screen, width in WIDTHS.items():
        page.set_viewport_size({"width": width, "height": 800})
        assert page.evaluate("document.documentElement.scrollWidth") == width, screen
        assert not page.evaluate(SCROLLING_TABLES), screen
        assert page.evaluate(MISFITS) == [], screen


def test_zooming_a_laptop_to_200_percent_doubles_the_type(show):
    pages = [show(EDITIONS[0], "en", width) for width in (1280, 640)]
    size = "getComputedStyle(document.querySelector('main p')).fontSize"
    assert [page.evaluate(size) for page in pages] == ["20px", "20px"]


def test_a_picture_is_heard_after_its_heading_and_seen_before_it(show):
    page = show(EDITIONS[1], "en", 1280)
    for title, description in (("Light garlands", "garland lights"), ("Helper Elf", "round badge")):
        panel = page.locator(".panel", has=page.get_by_role("heading", name=title))
        heard = panel.aria_snapshot()
        assert heard.index(title) < heard.index(description)
        picture, heading = (panel.get_by_role(role).bounding_box() for role in ("img", "heading"))
        assert picture["y"] + picture["height"] <= heading["y"] or picture["x"] < heading["x"]


def test_it_asks_for_nothing_and_uses_its_own_fonts(tab, published):
    page, asked = tab(), []
    page.on("request", lambda request: asked.append(request.url))
    address = next(published.rglob("tree-*-fr.html")).as_uri()
    page.goto(address)
    fonts = page.evaluate("document.fonts.ready.then(all => [...all].map(font => font.status))")
    assert fonts == ["loaded"] * 3
    assert [url for url in asked if not url.startswith("data:")] == [address]


def test_the_contents_lead_to_a_section_and_back(tab, published):
    page = tab(viewport={"width": 360, "height": 640}, reduced_motion="reduce")
    page.goto(next(published.rglob("*-free-en.html")).as_uri())
    page.get_by_role("link", name="Count your points").click()
    assert 0 < page.get_by_role("heading", name="Count your points").bounding_box()["y"] < 100
    page.locator("#scoring").get_by_role("link", name="Contents").click()
    assert 0 < page.get_by_role("heading", name="Contents").bounding_box()["y"] < 100


@pytest.mark.parametrize("edition", [*EDITIONS[1:], "index"])
def test_printing_strands_no_heading(show, edition):
    page = show(edition, "de", 1280)
    headings, signs = (
        {"".join(text.split()) for text in page.locator(found).all_text_contents()}
        for found in ("h2, h3", "#cards p")  # a card ends with its sign, which is a heading too
    )
    for leaf in pypdfium2.PdfDocument(page.pdf(format="A4", margin={"bottom": "1cm"})):
        *_, last = "", *leaf.get_textpage().get_text_range().splitlines()
        assert "".join(last.split()) not in headings - signs


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_free_page_prints_one_sheet_at_its_true_size(show, paper):
    page = show(EDITIONS[0], "en", 360)
    margins = dict.fromkeys(["left", "right"], "1cm")
    *_, last_of_the_rules = pypdfium2.PdfDocument(page.pdf(format=paper, margin=margins))
    page.evaluate("() => { window.print = () => {} }")
    page.get_by_role("button", name="Print").click()
    (alone,) = pypdfium2.PdfDocument(page.pdf(format=paper, margin=margins))
    for leaf in (alone, last_of_the_rules):
        ink = leaf.render().to_pil().convert("L").point(lambda grey: grey < 200)
        left, _, right, _ = ink.getbbox()
        assert (right - left) / 72 * 25.4 == pytest.approx(190, abs=1)
        assert left == pytest.approx(ink.width - right, abs=3)


def test_in_forced_colours_pictures_keep_their_paper(tab, published):
    page = tab(forced_colors="active", color_scheme="dark")
    page.goto(next(published.rglob("*-free-en.html")).as_uri())
    grounds = "all => all.map(picture => getComputedStyle(picture).backgroundColor)"
    assert set(page.eval_on_selector_all("main svg", grounds)) == {"rgb(255, 255, 255)"}
