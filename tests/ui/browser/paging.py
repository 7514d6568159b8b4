"""Run the browser's app with a stand-in for the page, which records what it is told."""

import asyncio
import time
from contextlib import asynccontextmanager
from unittest.mock import Mock

from rodents_tui.formats import encode_share
from rodents_tui.ui.browser.app import app_for
from rodents_tui.ui.browser.board import board_on
from tests.ui.driving import screen_text

PHONE = {"columns": 43, "rows": 30, "column_width": 9, "row_height": 22, "pixel_ratio": 3}
SIDEWAYS = PHONE | {"columns": 73, "rows": 17}
DESKTOP = {"columns": 100, "rows": 30, "column_width": 10, "row_height": 20, "pixel_ratio": 1}


class FakeTab:
    """What the page and its worker would be."""

    def __init__(self):
        self.posted = []
        self.app = None

    def start_worker(self, on_reply, on_end):
        return Mock()  # It never answers.

    def post(self, kind, *values):
        self.posted.append((kind, values))

    def all(self, kind):
        return [values for each, values in self.posted if each == kind]

    def last(self, kind):
        """Return the first value of the last message of a kind, or None."""
        return next((values[0] for values in reversed(self.all(kind))), None)

    @property
    def board(self):
        return board_on(self.app.screen)

    @property
    def text(self):
        with self.app._context():  # The app runs in a task of its own.
            return screen_text(self.app)

    def send(self, *message):
        self.app.receive(list(message))

    def put_fingers(self, *points):
        self.send("fingers", list(points), time.monotonic())

    def tap(self, point):
        self.put_fingers(point)
        self.put_fingers()

    def buttons(self, place):
        return [button["label"] for button in self.last("buttons")[place]]

    async def until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < deadline, self.text
            await asyncio.sleep(0.01)

    async def see(self, text):
        await self.until(lambda: text in " ".join(self.text.split()))


@asynccontextmanager
async def visiting(level=None, *, is_touch=True, room="", phone=PHONE):
    """Yield the tab of a running app, at the title or at a link to a level."""
    tab = FakeTab()
    code = encode_share(level) if level else ""
    visit = {"grid": phone if is_touch else DESKTOP, "is_touch": is_touch, "code": code}
    tab.app = app_for(tab, visit | {"room": room})
    running = asyncio.create_task(tab.app.run_in_browser())
    try:
        await tab.until(lambda: running.done() or tab.all("board"))
        yield tab
    finally:
        tab.send("quit")
        assert await running == ""
