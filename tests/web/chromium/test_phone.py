"""The game on a phone, with fingers only."""

import io
from urllib.parse import urljoin

from PIL import Image
from playwright.sync_api import expect

from rodents_tui.core import Level
from rodents_tui.formats import encode_share
from tests.web.visiting import PHONE, SIDEWAYS, Visit

CORRIDOR = Level(("#" * 14, "#P..........F#", "#" * 14))
FIELD = Level(("P" + "." * 59, *["." * 60] * 58, "." * 59 + "F"))
SMALLEST_BUTTON = """() => Math.min(...[...document.querySelectorAll("button")]
    .filter((button) => button.checkVisibility())
    .flatMap((button) => [button.offsetWidth, button.offsetHeight]))"""


def test_a_room_fills_the_width_and_back_goes_back(new_profile, address):
    tab = Visit(new_profile(PHONE), address).playing()
    tab.tap("Campaign")
    tab.hear("Medals")
    tab.button("Play").tap()
    tab.hear("Moves 0")
    tab.wait_until(lambda: tab.board()["side"] * tab.board()["columns"] > 0.95 * 390)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    assert tab.page.evaluate(SMALLEST_BUTTON) >= 44
    tab.button("Right").tap()
    tab.hear("Moves 1")
    tab.button("Undo").tap()
    tab.hear("Moves 0")

    tab.page.set_viewport_size(SIDEWAYS["viewport"])
    tab.wait_until(lambda: tab.board()["side"] * tab.board()["columns"] > 500)
    assert tab.page.evaluate(SMALLEST_BUTTON) >= 44
    tab.button("More").tap()
    tab.page.go_back()
    expect(tab.page.locator("#more")).to_be_hidden()
    tab.wait_for("() => history.state?.depth === 2")
    tab.page.go_back()
    tab.hear("Medals")
    tab.button("Back").tap()
    tab.see("Revenge")
    tab.wait_for("() => !history.state?.depth")  # One more Back would leave the site.


def test_fingers_tap_hold_and_pinch(new_profile, address):
    tab = Visit(new_profile(PHONE), f"{address}#{encode_share(CORRIDOR)}").playing()
    tab.place_of("Moves 0")
    tab.page.touchscreen.tap(*tab.place_of_cell(4.08, 1.08))
    tab.hear("Moves 3")
    tab.put_fingers([(100, 300)], [(180, 300)])
    tab.hear("You win")
    tab.lift_fingers()

    tab.page.goto(f"{address}#{encode_share(FIELD)}")
    tab.wait_until(lambda: tab.board()["columns"] == 60)
    side = tab.board()["side"]
    tab.put_fingers([(170, 300), (220, 300)], [(145, 300), (245, 300)])
    tab.lift_fingers()
    tab.wait_until(lambda: tab.board()["side"] == 2 * side)
    left = tab.board()["x"]
    tab.put_fingers([(200, 300), (300, 300)], [(100, 300), (200, 300)])
    tab.lift_fingers()
    tab.wait_until(lambda: tab.board()["x"] < left - 50)
    tab.hear("Moves 0")


def test_the_keyboard_comes_and_goes_with_a_text_field(new_profile, address):
    tab = Visit(new_profile(PHONE), address).playing()
    field = tab.page.locator("#field")
    tab.tap("Campaign")
    tab.hear("Medals")
    expect(tab.page.locator(".xterm textarea")).to_have_attribute("inputmode", "none")
    tab.button("More").tap()
    tab.button("Go to a level").tap()
    expect(field).to_be_focused()
    field.fill("2")
    tab.button("Accept").tap()
    tab.hear("Special Delivery")
    expect(field).to_be_hidden()


def test_it_can_be_installed_with_an_icon(profile, address):
    tab = Visit(profile, address)
    manifest = profile.new_cdp_session(tab.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    content = profile.request.get(manifest["url"]).json()
    assert (urljoin(manifest["url"], content["start_url"]), content["display"]) == (
        address,
        "standalone",
    )
    for icon in content["icons"]:
        picture = Image.open(io.BytesIO(profile.request.get(urljoin(address, icon["src"])).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]
        assert len(picture.getcolors()) > 3
