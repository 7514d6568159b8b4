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
from textual.events import Load

from rodents_tui.core import Pack
from rodents_tui.formats import FormatError, load
from rodents_tui.formats.share import decode_share, is_share_code
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.jobs.web_worker import StartWorker, WebWorkerRunner
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.browser import uploads
from rodents_tui.ui.browser.driver import PageDriver
from rodents_tui.ui.browser.mirror import words_of
from rodents_tui.ui.destinations import Destination, To, ToCopied, ToPack

_WARM_UP_AFTER = 0.5  # seconds, so that the first screen is drawn first


class Tab(Protocol):
    """What assets/web/game-worker.js gives the app."""

    start_worker: StartWorker

    def post(self, kind: str, *values: object) -> None:
        """Call the handler of that name in assets/web/page.js."""


class BrowserApp(RodentsApp, inherit_bindings=False):
    CSS_PATH = "../style.tcss"
    has_editable_settings = False

    def __init__(self, tab: Tab, code: str = "") -> None:
        self._tab = tab  # First: the app makes its runners at once.
        super().__init__()
        self.driver_class = cast(type[Driver], self._make_driver)
        self._folder = Path.cwd()
        self._mirrored: list[str] = []
        self._start = self._destination_of(code) or To.TITLE

    async def run_in_browser(self, columns: int, rows: int) -> str:
        """Run until the player quits. Return the traceback, if it crashed."""
        await self.run_async(size=(columns, rows))
        crash = self.crash or self._exception
        return "".join(traceback.format_exception(crash)) if crash else ""

    def receive(self, *message: object) -> None:
        """Act on a message from the page."""
        self.call_later(self._obey_page, message)  # In the app's own task, as timers require.

    def make_runner(self) -> JobRunner:
        return WebWorkerRunner(self._tab.start_worker)

    def on_load(self, event: Load) -> None:  # type: ignore[override]
        event.prevent_default()  # A tab gets no signals.

    def on_ready(self) -> None:
        self._tab.post("ready")
        self.run_worker(self._warm_up())

    def open(self, destination: Destination) -> None:
        if isinstance(destination, ToCopied):  # The page can copy it, and can let it be selected.
            self._tab.post("copy", *destination, is_share_code(destination.text))
        elif destination is To.FILES and not uploads.names_in(self._folder):
            self._tab.post("files")  # There is nothing to browse until something is uploaded.
        else:
            super().open(destination)

    def post_display_hook(self) -> None:
        """Keep the page's copy of the screen's words up to date, for screen readers."""
        page = self.screen_stack[-1] if self.screen_stack else None
        if isinstance(page, Page) and (words := words_of(page)) != self._mirrored:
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
                if destination := self._destination_of(code):
                    self.open(destination)
            case "upload", name, content:
                self._upload(name, bytes(content))
            case ("list_files",):
                self._tab.post("files", *uploads.names_in(self._folder))
            case "download", name:
                self._tab.post("download", name, (self._folder / name).read_bytes())
            case "trouble", text:
                self.tell(text)

    def _upload(self, name: str, content: bytes) -> None:
        """Keep a file and open it. One that holds no levels is not kept."""
        path = uploads.place_for(self._folder, name, content)
        is_new = not path.exists()
        try:
            path.write_bytes(content)
            self.open(ToPack(load(path), str(path)))
        except (FormatError, OSError) as error:
            self.tell(str(error))
            if is_new:
                with suppress(OSError):
                    path.unlink()

    def _make_driver(self, app: BrowserApp, **options: Any) -> Driver:
        self._page_driver = PageDriver(app, partial(self._tab.post, "write"), **options)
        return self._page_driver

    def _destination_of(self, code: str) -> ToPack | None:
        """Return where the part of an address after its # leads."""
        code = unquote(code)
        try:
            return ToPack(Pack((decode_share(code),)), code) if code else None
        except FormatError as error:
            self.tell(f"That link cannot be opened: {error}")
            return None

    async def _warm_up(self) -> None:
        """Start the solver's worker early: that takes seconds, which a first hint should not."""
        await asyncio.sleep(_WARM_UP_AFTER)
        with suppress(JobError):
            await self.solver.call(exec, "import rodents_tui.hints.advice", {})
