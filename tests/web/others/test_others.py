"""The main jobs, and each way in which progress was once lost."""

import queue
from urllib.parse import unquote

from selenium.webdriver import Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from rodents_tui.core import Level
from rodents_tui.formats import encode_share, load
from tests.web.hosting import (
    BOARD_BOX,
    DROP,
    IS_CACHED,
    PATIENCE,
    ROOM,
    SITE,
    build_of,
    other_page,
    serving,
)
from tests.web.others.browsers import Browser, webkit

DOOR = Level(("#######", "#P.KDF#", "#######"), title="Door")
# WebDriver is gone after the drop, so a page plays the game in a frame, and reports to the server.
# Under WebDriver storage is in memory, so whatever the game finds there was written after the drop.
WIN_ONCE_STORAGE_DROPS = """([address, moves]) => void (async () => {
    const frame = Object.assign(document.createElement("iframe"), { width: 900, height: 600 });
    frame.src = address;
    document.body.prepend(frame);
    const find = (id) => frame.contentDocument.getElementById(id);
    const type = (key) => find("terminal").terminal.input(key);
    const until = async (holds) => {
        while (!holds()) await new Promise((done) => setTimeout(done, 100));
    };
    const hear = (text) => until(() => find("mirror")?.textContent.includes(text));
    await hear("Start");
    type("\\r");
    await hear("Moves 0");
    const witness = indexedDB.open("witness");
    await new Promise((done) => (witness.onsuccess = done));
    self.isReady = true;
    await new Promise((done) => (witness.result.onclose = done));

    const before = frame.contentDocument;
    for (const move of moves) type({ u: "w", d: "s", l: "a", r: "d" }[move]);
    await until(() => frame.contentDocument !== before);
    await until(() => find("mirror")?.textContent);
    fetch(`report?${find("mirror").textContent}`);
})()"""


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
    browser.see(" 2/")  # The page as it was left may show for a moment, before it reloads.
    browser.wait_to_play()
    browser.press(Keys.ENTER, Keys.RIGHT)
    browser.hear("Moves 1")
    browser.wait_until_kept()

    driver.switch_to.window(second)
    browser.see_cover("moved to another tab")
    driver.refresh()
    browser.wait_to_play()
    browser.press(Keys.ESCAPE)
    browser.hear("Rooms 2/")


def test_saving_goes_on_after_webkit_s_connection_to_storage_drops(display):
    reports = queue.Queue()
    with serving(SITE, on_request=reports.put) as address, webkit() as driver:
        browser = Browser(driver)
        driver.get(other_page(address))
        browser.run(WIN_ONCE_STORAGE_DROPS, [address, load("campaign").levels[0].solution.lower()])
        browser.wait_for("() => self.isReady")
        with browser.without_its_network_process():
            while "report?" not in (path := reports.get(timeout=PATIENCE)):
                pass
    assert "Special Delivery" in unquote(path)  # The title offers to continue with room 2.


def test_it_starts_online_and_offline_from_a_host_with_clean_urls(browser):
    with serving(SITE, clean_urls=True) as address:
        browser.open(address)
        browser.wait_for(IS_CACHED, build_of(SITE))
        browser.open(f"{address}index.html")
    browser.driver.get("about:blank")
    browser.open(address)  # The server has gone.
    browser.see("Campaign")
