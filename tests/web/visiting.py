"""A visit to the site in Chromium. For the tests and the benchmark."""

import shutil
import time
from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from rodents_tui.formats import load
from tests.web.hosting import BOARD_BOX, IS_CACHED, PATIENCE, SCREEN_TEXT

DESKTOP = {"viewport": {"width": 1000, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 844, "height": 390}}
ARROWS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight"}

_TIMEOUT = PATIENCE * 1000  # milliseconds


@contextmanager
def chromium(*flags):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need chromium on the PATH."
    expect.set_options(timeout=_TIMEOUT)
    with sync_playwright() as playwright:
        # The second gives WebGL with no graphics card.
        flags = ["--disable-quic", "--enable-unsafe-swiftshader", *flags]
        browser = playwright.chromium.launch(executable_path=program, args=flags, timeout=_TIMEOUT)
        try:
            yield browser
        finally:
            browser.close()


class Visit:
    """One tab."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(_TIMEOUT)
        self.page.goto(address)
        self._session = context.new_cdp_session(self.page)

    def playing(self):
        """Wait for the game to start, and fail at once if the page says that it cannot."""
        self.page.wait_for_selector("body:not([data-state=loading])", state="attached")
        assert self.page.get_attribute("body", "data-state") == "playing", self.cover.inner_text()
        self.wait_for("() => document.getElementById('mirror').children.length")
        return self

    @property
    def cover(self):
        return self.page.locator("#cover-text")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hear(self, text, timeout=_TIMEOUT):
        """Wait for some words in what a screen reader is given."""
        expect(self.page.locator("#mirror[aria-live]")).to_contain_text(text, timeout=timeout)

    def see(self, text):
        """Wait for some words on the terminal's screen."""
        self.wait_for(f"text => ({SCREEN_TEXT})().includes(text)", text)

    def screen(self):
        return self.page.evaluate(SCREEN_TEXT)

    def size(self):
        return self.page.locator("#terminal").evaluate(
            "({ terminal }) => [terminal.cols, terminal.rows]"
        )

    def board(self):
        """Return the corner of the board in view, its columns, and a cell's side."""
        self.wait_for(BOARD_BOX)
        return self.page.evaluate(BOARD_BOX)

    def place_of_cell(self, x, y):
        """Return where on the page a cell is. Fractions are within it."""
        board = self.board()
        return board["x"] + x * board["side"], board["y"] + y * board["side"]

    def tap(self, text):
        self.page.touchscreen.tap(*self.place_of(text))

    def click(self, text):
        self.page.mouse.click(*self.place_of(text))

    def put_fingers(self, *steps):
        """Put fingers down, and move them. Each step is a list of all their places."""
        for number, places in enumerate(steps):
            points = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(places)]
            event = {"type": "touchMove" if number else "touchStart", "touchPoints": points}
            self._session.send("Input.dispatchTouchEvent", event)

    def lift_fingers(self):
        self._session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def win_level_1(self):
        self.press(*(ARROWS[move] for move in load("campaign").levels[0].solution.lower()))
        self.hear("You win")

    def wait_until_kept(self):
        """Leave the tab, and wait until all it holds is in IndexedDB."""
        self.page.evaluate("dispatchEvent(new Event('blur'))")
        self.page.wait_for_selector("body:not([data-is-saving])", state="attached")

    def wait_until_cached(self, build):
        """Wait until the copy for offline play is that build's, and no other is kept."""
        self.wait_for(IS_CACHED, build)

    def wait_for(self, script, argument=None):
        self.wait_until(lambda: self.page.evaluate(script, argument))

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"waited in vain:\n{self.screen()}"
            self.page.wait_for_timeout(100)

    def place_of(self, text):
        """Return where on the page some words of the terminal's screen begin, once it is still."""
        places = []
        while len(places) < 3 or len(set(places[-3:])) > 1:  # New buttons may resize the terminal.
            self.see(text)
            lines = self.screen().split("\n")
            y = next((y for y, line in enumerate(lines) if text in line), None)
            if y is not None:
                places.append((lines[y].index(text), y, len(lines)))
            self.page.wait_for_timeout(100)
        (x, y, _), (columns, rows) = places[-1], self.size()
        box = self.page.locator(".xterm-screen").bounding_box()
        return (
            box["x"] + box["width"] * (x + 0.5) / columns,
            box["y"] + box["height"] * (y + 0.5) / rows,
        )
