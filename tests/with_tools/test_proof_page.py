"""The proof in Chromium: edit, break, mend."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from proofing import PATIENCE, TEXT, Proof, named

CARD = "[data-page='card/star-die']"

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture
def page(own, tab):
    """With every page drawn. It may raise no error, and ask nothing of anyone but the proof."""
    with Proof("--templates", own(named("Sparkle"))) as proof:
        page, errors, asked = tab(viewport={"width": 1280, "height": 720}), [], []
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: asked.append(request.url))
        page.goto(proof.address)
        expect(page.locator("[data-page^='printer-test']").last).to_be_attached()
        yield page
    assert not errors
    assert all(address.startswith(proof.address) for address in asked)
    expect(page.get_by_role("status")).to_have_text("Stopped")


def seen(page):
    picture = page.locator("#table img")
    picture.evaluate("image => image.decode()")
    return Image.open(io.BytesIO(picture.screenshot())).convert("RGB")


def test_edit_break_mend(page, own, axe):
    card, beside = page.locator(CARD), page.locator("#here")
    expect(card).not_to_be_in_viewport()
    own(named("<img src=x>"))
    expect(card).to_contain_text("Changed")
    expect(card).to_be_in_viewport()
    assert "color-contrast" in axe(page)

    card.click()
    mark = page.locator("#table .marks .changed").bounding_box()
    expect(page.locator("#sources")).to_contain_text("<img src=x>")
    page.mouse.move(mark["x"] + mark["width"] / 2, mark["y"] + mark["height"] / 2)
    expect(page.get_by_role("tooltip")).to_have_text(f"events.star_die.character{own({}) / TEXT}")
    axe(page)
    page.mouse.move(0, 0)
    good, address = seen(page), page.locator("#table img").get_attribute("src")

    own({TEXT: '[events.star_die]\ncharacter = "Spa'})
    expect(page.locator("#title")).to_contain_text("Old")
    expect(page.locator("#notes")).to_contain_text("not valid TOML")
    expect(page.locator("#table img")).to_have_attribute("src", address)

    own(named("Far too long " * 20))
    for part in ("does not fit", "Shorten it", "events.star_die.character", TEXT):
        expect(beside).to_contain_text(part)
    expect(page.get_by_role("alert")).to_be_hidden()
    axe(page)
    assert ImageChops.difference(good, seen(page)).getbbox()

    own(named("<img src=x>"))
    expect(beside).to_be_hidden()
    expect(page.locator("#table img")).to_have_attribute("src", address)
    page.reload()
    expect(page.locator("#title")).to_contain_text("Star Die")


def test_a_clash_of_colours_is_one_card_s_and_fades_when_mended(page, own):
    dusk = Image.linear_gradient("L").resize((830, 1130)).point(lambda grey: 40 + grey // 2)
    dusk.save(picture := io.BytesIO(), "png")
    own({"star-on-top/art/scene-kitten.png": picture.getvalue()})
    page.locator("[data-page='card/kitten']").click()
    fault = page.locator(".note", has_text="events.kitten.title_colour")
    expect(fault).to_contain_text("game.toml")
    expect(page.locator("#table .marks .fault").first).to_be_visible()
    expect(page.locator("[data-page^='card/'] .badge.fault")).to_have_count(1)
    own({"palette.toml": "# This might have mended it."})
    expect(fault).to_contain_text("Checking again")
    expect(fault).to_contain_text("Fault")


def test_a_menu_a_reload_and_back_keep_the_reader_s_place(page):
    card, language = page.locator(CARD), page.get_by_label("Language")
    card.scroll_into_view_if_needed()
    language.focus()
    language.select_option("de")
    expect(card).to_contain_text("Stern")
    for key in "et":
        page.keyboard.press(key)
    expect(language).to_have_value("de")
    expect(card).to_be_in_viewport()

    page.reload()
    expect(card).to_be_in_viewport()
    expect(page.get_by_label("Seen")).to_have_value("grey")
    expect(page.get_by_label("Trim, bleed and safe zone")).to_be_checked()
    card.click()
    page.go_back()
    expect(page.locator("#large")).to_be_hidden()
    page.go_back()
    expect(card).to_contain_text("Star Die")


def test_enter_opens_the_page_that_the_arrows_have_reached(page):
    expect(page.locator(".thumb").nth(2)).to_be_visible()
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    reached = page.locator(".thumb[aria-current=true]").get_attribute("data-page")
    page.keyboard.press("Enter")
    expect(page.locator("#large")).to_be_visible()
    assert reached.replace("/", "%2F") in page.url


def test_by_keyboard_and_with_other_eyes(page):
    title, press = page.locator("#title"), page.keyboard.press
    page.get_by_label("Trim, bleed and safe zone").focus()
    for key in ("Tab", "Enter", "ArrowRight"):
        press(key)
    expect(title).to_contain_text("Page 2:")
    press("Escape")
    expect(page.locator(".thumb").nth(1)).to_be_focused()

    page.locator("[data-page='card/little-bell']").press("Enter")
    looks = []
    for _ in range(4):
        picture = seen(page)
        looks.append(picture.getpixel((picture.width // 12, picture.height // 5)))
        press("e")
    red, grey, *colour_blind = looks
    assert red[0] > 3 * red[1]
    assert max(grey) - min(grey) <= 1
    assert all(abs(r - g) < 25 and b < g for r, g, b in colour_blind)

    plain = seen(page)
    press("t")
    expect(page.locator("#legend")).to_be_visible()
    assert ImageChops.difference(plain, seen(page)).getbbox()

    page.get_by_label("Language").select_option("de")
    expect(page.locator("#sources")).to_contain_text("text/de.toml")
    assert "card%2Flittle-bell" in page.url
