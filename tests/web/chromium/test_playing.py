"""The game with a keyboard and a mouse."""

import io

from PIL import Image
from playwright.sync_api import expect

from rodents_tui.art.painting import paint
from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.formats import decode_share, encode_share
from tests.web.visiting import Visit

DOOR = Level(("#######", "#P.KDF#", "#######"), title="Door")
# The hunter is walled in: no win, and no end of pellets.
ENDLESS = Level.from_map("H#.......\n##.......\n....P....\n........F", pellets=None)


def test_a_level_is_won_by_keys_with_a_hint(profile, address):
    tab = Visit(profile, address).playing()
    tab.press("Enter")
    tab.hear("Moves 0")
    tab.page.locator("nav").click(position={"x": 5, "y": 5})  # The keys must still work.
    tab.press("t")
    tab.hear("Hint")
    tab.win_level_1()
    tab.see("Moves 8")


def test_the_board_shows_the_art_pixel_for_pixel_and_a_panel_covers_it(profile, address):
    level = Level(("#######", *["#.....#"] * 4, "#PF.D.#", "#######"))
    tab = Visit(profile, f"{address}#{encode_share(level)}").playing()
    tab.hear("Moves 0")
    scene = Scene.of_level(level)
    art = paint(scene.look_at(2, 0), 16, "dark", scene.scenery).pixels
    tab.wait_until(lambda: art_on_screen(tab, 2, 0) == art)
    assert tab.board()["side"] * level.height > 0.8 * tab.page.viewport_size["height"]

    tab.press("ArrowRight")
    title = tab.place_of("You win")
    board = tab.board()
    assert 0 < title[0] - board["x"] < board["side"] * level.width
    opacity = """([x, y]) => {
        const canvas = document.getElementById("pictures");
        const box = canvas.getBoundingClientRect();
        return canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data[3];
    }"""
    tab.wait_until(lambda: tab.page.evaluate(opacity, title) == 0)
    assert tab.page.evaluate(opacity, tab.place_of_cell(1.5, 5.5)) == 255


def test_a_link_opens_its_level_and_sharing_copies_one(profile, address):
    tab = Visit(profile, f"{address}#{encode_share(DOOR)[:-3]}").playing()
    tab.hear("That link cannot be opened")
    tab.press("a")
    tab.see("Campaign")
    tab.page.goto(f"{address}#{encode_share(DOOR)}")
    tab.hear("Door")
    tab.press("x")
    expect(tab.page.locator("#copied-note")).to_have_text("Copied.")
    place, _, code = tab.page.evaluate("navigator.clipboard.readText()").partition("#")
    assert (place, decode_share(code).rows) == (address, DOOR.rows)
    tab.press("Enter")
    expect(tab.page.locator(".xterm textarea")).to_be_focused()
    tab.press("ArrowRight")
    tab.hear("Moves 1")


def test_a_cancelled_search_makes_way_for_the_next(profile, address):
    tab = Visit(profile, f"{address}#{encode_share(ENDLESS)}").playing()
    tab.hear("Moves 0")
    tab.press("t")
    tab.hear("positions so far")
    tab.press("Escape")
    tab.hear("Stopped")
    tab.page.goto(f"{address}#{encode_share(DOOR)}")
    tab.hear("Door")
    tab.press("t")
    tab.hear("the key into", timeout=50_000)  # Left alone, the first runs for a minute.


def test_classic_and_the_daily_puzzle_can_be_played(profile, address):
    tab = Visit(profile, address).playing()
    tab.click("Revenge")
    tab.hear("First steps")
    tab.press("Enter")
    tab.hear("Moves 0")
    tab.press(".")
    tab.hear("Moves 1")
    tab.press("Escape", "Escape")
    tab.click("Daily puzzle")
    tab.hear("Streak")
    tab.press("Enter")
    tab.hear("Moves 0")


def art_on_screen(tab, x, y):
    """Return the colour in the middle of each of a cell's 16 x 16 pixels, from a screenshot."""
    picture = Image.open(io.BytesIO(tab.page.screenshot())).convert("RGB")
    (left, top), size = tab.place_of_cell(x, y), tab.board()["side"] / 16
    middles = [(index + 0.5) * size for index in range(16)]
    return [
        [f"#{bytes(picture.getpixel((left + dx, top + dy))).hex()}" for dx in middles]
        for dy in middles
    ]
