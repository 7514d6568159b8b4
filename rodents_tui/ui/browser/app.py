"""The app, with a page in place of the terminal, the child process, the clipboard and the disk."""

from __future__ import annotations

import asyncio
import traceback
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Protocol, cast
from urllib.parse import unquote

from textual.driver import Driver

from rodents_tui.core import Pack
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.share import decode_share, is_share_code
from rodents_tui.formats.text import clean
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.jobs.web_worker import StartWorker, WebWorkerRunner
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.browser import uploads
from rodents_tui.ui.browser.driver import PageDriver
from rodents_tui.ui.navigation import Navigator
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.board import BoardScreen
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.screens.lists import ListScreen

_WARM_UP_AFTER = 0.5  # seconds, so that the first screen is drawn first


class Tab(Protocol):
    """What assets/web/game-worker.js gives the app."""

    start_worker: StartWorker

    def post(self, kind: str, *values: object) -> None:
        """Call the handler of that name in assets/web/page.js."""


class BrowserNavigator(Navigator):
    """Leaves to the page what a page does better."""

    def __init__(self, app: RodentsApp, tab: Tab) -> None:
        super().__init__(app, app.store, app.save_now)
        self._tab = tab

    def show_copied(self, title: str, text: str) -> None:
        self._tab.post("copy", title, text, is_share_code(text))

    def open_files(self) -> None:
        if uploads.names_in(Path.cwd()):
            super().open_files()
        else:
            self._tab.post("files")  # There is nothing to browse until something is uploaded.


class BrowserApp(RodentsApp, inherit_bindings=False):
    """The app in a tab. `code` is what follows the # of its address."""

    CSS_PATH = "../style.tcss"
    is_in_page = True

    def __init__(self, tab: Tab, code: str = "") -> None:
        self._tab = tab  # First: the app makes its runners at once.
        super().__init__(partial(self._open_first_screen, code))
        self.driver_class = cast(type[Driver], self._make_driver)
        self._folder = Path.cwd()
        self._mirrored: list[str] = []

    async def run_in_browser(self, columns: int, rows: int) -> str:
        """Run until the player quits. Return the traceback, if it crashed."""
        await self.run_async(size=(columns, rows))
        return "".join(traceback.format_exception(self.crash)) if self.crash else ""

    def receive(self, *message: object) -> None:
        """Act on a message from the page."""
        self.call_later(self._obey_page, message)  # In the app's own task, as timers require.

    def make_runner(self) -> JobRunner:
        return WebWorkerRunner(self._tab.start_worker)

    def make_navigator(self) -> Navigator:
        return BrowserNavigator(self, self._tab)

    def on_ready(self) -> None:
        self._tab.post("ready")
        self.run_worker(self._warm_up())

    def post_display_hook(self) -> None:
        """Keep the page's copy of the screen's words up to date, for screen readers."""
        screen = self.screen_stack[-1] if self.screen_stack else None
        if isinstance(screen, BaseScreen) and (words := _words_of(screen)) != self._mirrored:
            self._mirrored = words
            self._tab.post("mirror", *words)

    def _obey_page(self, message: tuple[Any, ...]) -> None:
        match message:
            case "input", typed:
                self._page_driver.feed(typed)
            case "resize", columns, rows:
                self._page_driver.resize(columns, rows)
            case ("save",):
                self.save_now()
                self._tab.post("saved")
            case ("quit",):
                self.exit()
            case "link", code:
                self._open_link(code)
            case "upload", name, content:
                self._upload(name, bytes(content))
            case ("list_files",):
                self._tab.post("files", *uploads.names_in(self._folder))
            case "download", name:
                self._tab.post("download", name, (self._folder / name).read_bytes())
            case "trouble", text:
                self.warn(text)

    def _upload(self, name: str, content: bytes) -> None:
        """Keep a file and open it. One that holds no levels is not kept."""
        path = uploads.place_for(self._folder, name, content)
        is_new = not path.exists()
        try:
            path.write_bytes(content)
            self.navigator.open_pack(load(path), str(path))
        except (FormatError, OSError) as error:
            self.warn(str(error))
            if is_new:
                with suppress(OSError):
                    path.unlink()

    def _make_driver(self, app: BrowserApp, **options: Any) -> Driver:
        self._page_driver = PageDriver(app, partial(self._tab.post, "write"), **options)
        return self._page_driver

    def _open_first_screen(self, code: str, navigator: Navigator) -> None:
        if not self._open_link(code):
            navigator.open_title()

    def _open_link(self, code: str) -> bool:
        """Open the level in the part of an address after its #. Return whether there is one."""
        code = unquote(code)
        if not code:
            return False
        try:
            level = decode_share(code)
        except FormatError as error:
            self.warn(f"That link cannot be opened: {error}")
            return False
        self.navigator.open_pack(Pack((level,)), code)
        return True

    async def _warm_up(self) -> None:
        """Start the solver's worker early: that takes seconds, which a first hint should not."""
        await asyncio.sleep(_WARM_UP_AFTER)
        with suppress(JobError):
            await self.solver.call(exec, "import rodents_tui.hints.advice", {})


def _words_of(screen: BaseScreen[Any]) -> list[str]:
    """Return the status bar, the message line, and the chosen row or what lies over the board."""
    lines = [screen.heading.text, screen.message.text]
    if isinstance(screen, ListScreen | LevelListScreen):
        lines += [screen.choices.current.label, screen.choices.current.about]
    elif isinstance(screen, BoardScreen):
        notice = screen.overlay.notice
        lines += [screen.overlay.toast_text, *([notice.title, *notice.lines] if notice else [])]
    return [clean(line) for line in lines]
