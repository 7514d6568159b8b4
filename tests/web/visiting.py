"""The built site on loopback, and a visit to it in Chromium. For the tests and the benchmark."""

import shutil
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect, sync_playwright

from assets.scripts.build_site import ROOT
from rodents_tui.formats import load

SITE = ROOT / "site"
PATIENCE = 240_000  # milliseconds
DESKTOP = {"viewport": {"width": 1000, "height": 640}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
ARROWS = {"u": "ArrowUp", "d": "ArrowDown", "l": "ArrowLeft", "r": "ArrowRight"}

_FOLDER = "/some/folder"
_SCREEN_TEXT = """() => {
    const { buffer, rows } = document.getElementById("screen").terminal;
    const line = (_, y) => buffer.active.getLine(y).translateToString(true);
    return Array.from({ length: rows }, line).join("\\n");
}"""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        is_inside = path.startswith(_FOLDER)
        return super().translate_path(path.removeprefix(_FOLDER) if is_inside else "/absent")

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Serve a site as a folder of a host, with no special headers, and yield its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{_FOLDER}/"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need chromium on the PATH."
    assert SITE.exists(), "Build the site first: nox -s web"
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        flags = ["--disable-quic", "--enable-unsafe-swiftshader"]  # WebGL with no graphics card
        browser = playwright.chromium.launch(executable_path=program, args=flags, timeout=PATIENCE)
        try:
            yield browser
        finally:
            browser.close()


class Visit:
    """One tab."""

    def __init__(self, context, address):
        self.page = context.new_page()
        self.page.set_default_timeout(PATIENCE)
        self.page.goto(address)

    def playing(self):
        """Wait for the game to start, and fail at once if the page says that it cannot."""
        self.page.wait_for_selector("body:not([data-state=loading])", state="attached")
        assert self.page.get_attribute("body", "data-state") == "playing", self.cover.inner_text()
        return self

    @property
    def cover(self):
        return self.page.locator("#cover-text")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hear(self, text, timeout=PATIENCE):
        """Wait for some words in what a screen reader is given."""
        expect(self.page.locator("#mirror[aria-live]")).to_contain_text(text, timeout=timeout)

    def see(self, text):
        """Wait for some words on the terminal's screen."""
        self._wait_for(f"text => ({_SCREEN_TEXT})().includes(text)", text)

    def screen(self):
        return self.page.evaluate(_SCREEN_TEXT)

    def size(self):
        return self.page.locator("#screen").evaluate(
            "({ terminal }) => [terminal.cols, terminal.rows]"
        )

    def tap(self, text):
        self.page.touchscreen.tap(*self._place_of(text))

    def click(self, text):
        self.page.mouse.click(*self._place_of(text))

    def swipe(self, dx, dy):
        session = self.page.context.new_cdp_session(self.page)
        for kind, points in (
            ("touchStart", [{"x": 195, "y": 300}]),
            ("touchMove", [{"x": 195 + 80 * dx, "y": 300 + 80 * dy}]),
            ("touchEnd", []),
        ):
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.detach()

    def win_level_1(self):
        self.press(*(ARROWS[move] for move in load("campaign").levels[0].solution.lower()))
        self.hear("You win")

    def wait_until_kept(self):
        """Leave the tab, and wait until all it holds is in IndexedDB."""
        self.page.evaluate("dispatchEvent(new Event('blur'))")
        self.page.wait_for_selector("body:not([data-is-saving])", state="attached")

    def wait_until_cached(self, build):
        """Wait until the copy for offline play is that build's, and no other is kept."""
        script = """async build => {
            const registration = await navigator.serviceWorker.getRegistration();
            const { active, installing, waiting } = registration ?? {};
            const names = await caches.keys();
            const isSettled = active?.state === "activated" && !installing && !waiting;
            return isSettled && names.length === 1 && names[0].endsWith(build);
        }"""
        self._wait_for(script, build)

    def _wait_for(self, script, argument):
        deadline = time.monotonic() + PATIENCE / 1000
        while not self.page.evaluate(script, argument):
            assert time.monotonic() < deadline, f"waited in vain for {argument!r}:\n{self.screen()}"
            self.page.wait_for_timeout(100)

    def _place_of(self, text):
        """Return where on the page some words of the terminal's screen begin."""
        self.see(text)
        lines = self.screen().split("\n")
        y = next(y for y, line in enumerate(lines) if text in line)
        columns, rows = self.size()
        box = self.page.locator(".xterm-screen").bounding_box()
        return (
            box["x"] + box["width"] * (lines[y].index(text) + 0.5) / columns,
            box["y"] + box["height"] * (y + 0.5) / rows,
        )
