from playwright.sync_api import expect

from rodents_tui.core import Level
from rodents_tui.formats import decode_share, encode_share
from tests.web.visiting import PHONE, Visit

DOOR = Level(("#######", "#P.KDF#", "#######"), title="Door")
# The hunter is walled in: no win, and no end of pellets.
ENDLESS = Level.from_map("H#.......\n##.......\n....P....\n........F", pellets=None)


def test_a_level_is_won_by_keys_with_a_hint(profile, address):
    tab = Visit(profile, address).playing()
    tab.press("Enter")
    tab.hear("Moves 0")
    tab.press("t", "t")
    tab.hear("you have to push the box")
    tab.win_level_1()
    tab.see("Moves 8")


def test_a_level_is_won_by_touch_and_no_keyboard_comes_up(new_profile, address):
    tab = Visit(new_profile(PHONE), f"{address}#{encode_share(DOOR)}").playing()
    tab.hear("Moves 0")
    tab.swipe(1, 0)
    tab.hear("Moves 1")
    tab.button("Undo").tap()
    tab.hear("Moves 0")
    tab.button("Right").tap()
    tab.hear("Moves 1")
    for _ in range(3):
        tab.swipe(1, 0)
    tab.hear("You win")
    tab.button("Back").tap()
    tab.tap("Campaign")
    tab.hear("Medals")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    typing = tab.page.locator(".xterm textarea")
    expect(typing).to_have_attribute("inputmode", "none")
    tab.button("Keyboard").tap()
    expect(typing).to_have_attribute("inputmode", "text")


def test_a_link_opens_its_level_and_sharing_copies_one(profile, address):
    tab = Visit(profile, f"{address}#{encode_share(DOOR)[:-3]}").playing()
    tab.see("That link cannot be opened")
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
    tab.hear("push the key into", timeout=50_000)  # Left alone, the first runs for a minute.


def test_classic_and_the_daily_puzzle_can_be_played(profile, address):
    tab = Visit(profile, address).playing()
    tab.click("Classic")
    tab.press("Enter")
    tab.hear("Moves 0")
    tab.press(".")
    tab.hear("Moves 1")
    tab.press("Escape", "Escape")
    tab.click("Daily puzzle")
    tab.hear("Streak")
    tab.press("Enter")
    tab.hear("Moves 0")
