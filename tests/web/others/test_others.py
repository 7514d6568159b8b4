"""The main jobs, and each way in which progress was once lost."""

import pytest
from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from rodents_tui.core import Level
from rodents_tui.formats import encode_share
from tests.web.hosting import BOARD_BOX, DROP, IS_CACHED, ROOM, SITE, build_of, other_page, serving
from tests.web.others.browsers import webkit

DOOR = Level(("#######", "#P.KDF#", "#######"), title="Door")


def test_a_link_a_click_a_hint_a_file_the_editor_and_back(browser, address):
    browser.open(f"{address}#{encode_share(DOOR)}")
    browser.wait_for(BOARD_BOX)
    board, mouse = browser.run(BOARD_BOX), ActionBuilder(browser.driver)
    x, y = board["x"] + 2.5 * board["side"], board["y"] + 1.5 * board["side"]
    mouse.pointer_action.move_to_location(int(x), int(y)).click()
    mouse.perform()
    browser.hear("Moves 1")
    browser.press("t")
    browser.hear("the key into")
    browser.press(Keys.ESCAPE)
    browser.see("Campaign")

    browser.run(DROP, ["hall.xsb", f"{ROOM}Title: Hall\n"])
    browser.hear("Moves 0")
    browser.press("e")
    browser.see("innable")
    browser.press(Keys.F2)
    browser.hear("Save as")
    browser.press(Keys.ENTER)
    browser.hear("Saved")
    browser.wait_for("() => history.state?.depth === 2")
    browser.driver.back()
    browser.hear("Moves 0")


def test_wins_survive_leaving_a_second_tab_and_back(browser, address):
    driver = browser.driver
    browser.open(address)
    browser.press(Keys.ENTER)
    browser.win(1)
    driver.get(other_page(address))
    browser.open(address)  # The page that was left must not keep this one waiting.
    browser.press(Keys.ESCAPE)
    browser.hear("Rooms 1/")

    driver.get(other_page(address))
    first = browser.open_tab(address)
    second = driver.current_window_handle
    browser.press(Keys.ENTER)
    browser.win(2)
    driver.switch_to.window(first)
    driver.back()
    browser.wait_to_play()
    browser.see(" 2/")
    browser.press(Keys.ENTER, Keys.RIGHT)
    browser.hear("Moves 1")
    browser.wait_until_kept()

    driver.switch_to.window(second)
    browser.see_cover("moved to another tab")
    driver.refresh()
    browser.wait_to_play()
    browser.press(Keys.ESCAPE)
    browser.hear("Rooms 2/")


@pytest.mark.parametrize("browser", [webkit], indirect=True)
def test_saving_goes_on_after_the_connection_to_storage_drops(browser, address):
    browser.open(address)
    browser.wait_for(IS_CACHED, build_of(SITE))
    browser.drop_storage()
    browser.press(Keys.ENTER)
    browser.win(1)
    browser.driver.refresh()
    browser.wait_to_play()
    browser.press(Keys.ESCAPE)
    browser.hear("Rooms 1/")


def test_it_starts_online_and_offline_from_a_host_with_clean_urls(browser):
    with serving(SITE, clean_urls=True) as address:
        browser.open(address)
        browser.wait_for(IS_CACHED, build_of(SITE))
        browser.open(f"{address}index.html")
    browser.driver.get("about:blank")
    browser.open(address)  # The server has gone.
    browser.see("Campaign")
