"""The rules as a web page. tests/with_tools looks at it in a browser."""

import base64
import io
import re
import tomllib
from functools import cache
from html.parser import HTMLParser

import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from edits import LINK, MARKUP, NAME
from support import page_texts
from treepress.content.layer import BUILT_IN
from treepress.press import Press
from treepress.production.files import name_sheets_file
from treepress.web.markup import link
from treepress.web.rules import rules_page

PAGES = {
    "star-on-top/star-on-top-rules-free-en.html": "star-on-top/star-on-top-free-en-a4.pdf",
    "star-on-top/star-on-top-rules-full-en.html": "star-on-top/star-on-top-full-en-a4.pdf",
    "tree-trimming/tree-trimming-rules-full-en.html": "tree-trimming/tree-trimming-full-en-a4.pdf",
}
FREE, FULL, _ = PAGES


class WebPage(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.source, self.tags, self.texts, self._open = source, [], [], []
        self.feed(self.source)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        if tag not in ("meta", "link"):
            self._open.append(tag)

    def handle_endtag(self, tag):
        assert self._open.pop() == tag

    def handle_data(self, data):
        if data.strip() and not {"style", "script"} & set(self._open):
            self.texts.append((set(self._open), " ".join(data.split())))

    def text_in(self, *tags):
        return [text for around, text in self.texts if around.issuperset(tags)]

    def values(self, attribute, tag=None):
        return [
            has[attribute] for name, has in self.tags if attribute in has and tag in (None, name)
        ]


@cache
def web_page(file):
    return WebPage(file.read_text("utf-8"))


@pytest.mark.parametrize("name", PAGES)
def test_it_is_one_small_file_that_needs_no_other(built, name):
    page = web_page(built / name)
    assert (built / name).stat().st_size <= 600_000
    assert "default-src 'none'" in page.source
    ids = page.values("id")
    assert len(ids) == len(set(ids))
    addresses = page.values("href") + page.values("src") + re.findall(r"url\((.*?)\)", page.source)
    assert {a for a in addresses if not a.startswith("data:")} <= {f"#{key}" for key in ids}


@pytest.mark.parametrize("name", PAGES)
def test_it_says_what_the_paper_says_under_a_list_of_contents(built, name):
    page, paper = web_page(built / name), "".join("".join(page_texts(built / PAGES[name])).split())
    said = [text for tag in ("p", "h2", "h3") for text in page.text_in("main", tag)]
    buttons = page.text_in("button")
    said = [text for text in said if text not in buttons]
    assert len(said) > 60
    assert [
        text for text in said if "".join(text.split()) not in paper.replace("\ufffe", "-")
    ] == []
    titles = page.text_in("nav", "a")
    assert len(titles) >= 5
    assert set(page.text_in("main", "h2")) < set(titles) <= set(said)
    assert "Get ready" in titles
    assert page.text_in("title")[0].startswith(f"How to play {page.text_in('h1')[0]}")
    assert len(page.values("aria-label", "svg")) > 15


def test_its_fonts_hold_every_letter_and_little_else(built):
    page = web_page(built / FULL)
    fonts = re.findall(r"font/woff;base64,([^)]*)", page.source)
    held = {
        code for data in fonts for code in TTFont(io.BytesIO(base64.b64decode(data))).getBestCmap()
    }
    assert set(map(ord, "".join(page.text_in("body")))) <= held
    assert len(held) < 100


def test_its_fonts_give_up_their_names_and_keep_their_licences(built):
    for data in re.findall(r"font/woff;base64,([^)]*)", web_page(built / FULL).source):
        names = TTFont(io.BytesIO(base64.b64decode(data)))["name"]
        assert names.getBestFullName() == "Web Subset"
        assert {record.nameID for record in names.names} - {7} == {0, 1, 2, 3, 4, 6, 13, 14}
        assert "Open Font License" in names.getDebugName(13)


def test_the_name_sheets_offer_a_publishers_tree_under_their_brand(own):
    files = {
        "star-on-top/game.toml": "[trees.blue-spruce]\nrows = 3\ngolden = [[2, 1]]\ngarlands = []",
        "publisher.toml": 'name = "Fir <&> Co"',
    }
    press = Press(own(files))
    (job,) = press.jobs("star-on-top", "en")
    page = name_sheets_file(job, job.game.player_sheet).data.decode()
    assert re.findall(r'name="kind" value="(.)"', page) == list("01234")
    assert "Blue spruce" in page
    assert "Fir &lt;&amp;&gt; Co" in page
    assert "default-src 'none'" in page


def test_what_is_left_out(built):
    free, full = (web_page(built / name).source for name in (FREE, FULL))
    for paid in ("Northern Lights", "must use the smaller number", "Shining tree"):
        assert paid in full
        assert paid not in free
    for on_paper_only in ("Flip on the long edge", "What is needed for printing", "Our best trees"):
        assert on_paper_only not in free + full


def test_every_card_is_there_in_words(built):
    page = web_page(built / "tree-trimming/tree-trimming-rules-full-en.html")
    cards = tomllib.loads((BUILT_IN / "tree-trimming/text/en.toml").read_text("utf-8"))["cards"]
    assert len(cards) == 24
    for card in cards.values():
        assert card["title"] in page.text_in("h3")
        assert " ".join(card["text"].split()) in page.text_in("p")


def rules_pages(folder):
    """Star on Top's, the free edition's first."""
    press = Press(folder)
    (job,) = press.jobs("star-on-top", "en")
    for rules in job.game.printables(job.kit, job.content).rule_books:
        yield rules_page(job.kit, rules)


def test_only_the_free_page_leads_to_the_store(own):
    pages = [
        *rules_pages(own({"publisher.toml": 'full_edition_link = "https://example.org/full"'}))
    ]
    assert [page.count(b"https://example.org/full") for page in pages] == [2, 0]
    assert b"Get the game" in pages[0].partition(b"</header>")[0]


def test_a_publishers_words_stay_text(own):
    page = WebPage(next(rules_pages(own(MARKUP))).decode())
    assert NAME in page.text_in("footer")
    assert {href for href in page.values("href", "a") if href[0] != "#"} == {LINK}
    assert not {"b", "i"} & {tag for tag, _ in page.tags}
    assert page.source.count("<script>") == 1
    assert page.text_in("title")[0].startswith("Tops </title><i>Star on Top")


@pytest.mark.parametrize("address", ["javascript:alert(1)", "data:text/html,https://a", "//a.org"])
def test_only_a_web_address_becomes_a_link(address):
    assert link(address, "words") == "words"


def test_a_photograph_on_the_cover_is_made_to_fit(own):
    """Not through `build`, whose check would trace the noise for the ink-saver look."""
    noise, file = Image.effect_noise((1900, 1180), 90), io.BytesIO()
    noise.convert("RGB").save(file, "jpeg")
    press = Press(own({"star-on-top/art/cover.jpg": file.getvalue()}))
    (job,) = press.jobs("star-on-top", "en")
    rules = job.game.printables(job.kit, job.content).rule_books[-1]
    page = rules_page(job.kit, rules)
    assert page.count(b"<image ") == 1
    assert len(page) <= 600_000
