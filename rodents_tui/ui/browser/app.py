"""The app, with a page in place of the terminal, the child process, the clipboard and the disk."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypedDict, TypeVar, cast

from textual.driver import Driver
from textual.worker import WorkType

from rodents_tui.formats.share import is_share_code
from rodents_tui.jobs.runner import JobError, JobRunner
from rodents_tui.jobs.web_worker import WebWorkerRunner
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.browser import files, places
from rodents_tui.ui.browser.board import PixelBoard, PixelCanvas, board_on
from rodents_tui.ui.browser.buttons import GO_TO_LEVEL, ButtonKeymap, HeldButton, HiddenKeyBar
from rodents_tui.ui.browser.driver import PageDriver
from rodents_tui.ui.browser.folder import names_in
from rodents_tui.ui.browser.gestures import Fingers
from rodents_tui.ui.browser.help import TouchHelpScreen
from rodents_tui.ui.browser.page import CharacterGrid, Page, Point, Tab
from rodents_tui.ui.browser.pictures import Pictures
from rodents_tui.ui.browser.reports import report
from rodents_tui.ui.browser.widgets import (
    PageRulesPanel,
    PixelLegend,
    PixelLogo,
    PixelPalette,
    TouchPalette,
)
from rodents_tui.ui.editor.canvas import Canvas
from rodents_tui.ui.editor.palette import Palette
from rodents_tui.ui.navigation import Navigator
from rodents_tui.ui.screens.backups import Backups
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.board import BoardScreen
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.screens.help import HelpScreen
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.screens.solution_files import SolutionFiles
from rodents_tui.ui.screens.title import Logo
from rodents_tui.ui.widgets.bars import KeyBar
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.legend import Legend
from rodents_tui.ui.widgets.rules_panel import RulesPanel

Arguments = ParamSpec("Arguments")
Part = TypeVar("Part")

_WARM_UP_AFTER = 0.5  # seconds, so that the first screen is drawn first


class PageVisit(TypedDict):
    """What the page knows when the game starts."""

    grid: dict[str, Any]
    is_touch: bool
    code: str
    """What follows the # of the address."""
    room: str
    """The game that this tab had open before a reload."""


class BrowserNavigator(Navigator):
    """Leaves to the page what a page does better."""

    def __init__(self, app: RodentsApp, page: Page, pause: Callable[[], None]) -> None:
        super().__init__(app, app.store, app.save_now)
        self._pause = pause
        self._page = page

    def open_files(self) -> None:
        self.app.push_screen(files.PageFilesScreen(self._page))

    def show_copied(self, title: str, text: str) -> None:
        self._pause()
        self._page.post("copy", title, text, is_share_code(text))


class BrowserApp(RodentsApp, inherit_bindings=False):
    """The app in a tab."""

    CSS_PATH = ["../style.tcss", "page.tcss"]
    is_in_page = True
    most_to_upload = staticmethod(files.most_to_upload)

    def __init__(self, tab: Tab, visit: PageVisit) -> None:
        # These come first, because the app makes its runners and its navigator at once.
        self._tab = tab
        self.page = Page(tab, CharacterGrid(**visit["grid"]))
        super().__init__(lambda _: places.open_first_screen(self, visit["code"], visit["room"]))
        self.driver_class = cast(type[Driver], self._make_driver)
        self._pictures = Pictures(self.page)
        self._versions = self._page_versions()
        self._held = HeldButton(self, self._run_command)
        self._toast = ""

    async def run_in_browser(self) -> str:
        """Run until the player quits. Return the traceback, if it crashed."""
        await self.run_async(size=(self.page.grid.columns, self.page.grid.rows))
        return "".join(traceback.format_exception(self.crash)) if self.crash else ""

    def receive(self, message: list[Any]) -> None:
        """Act on a message from the page."""
        self.call_later(self._obey_page, message)  # In the app's own task, as timers require.

    def make_runner(self) -> JobRunner:
        return WebWorkerRunner(self._tab.start_worker)

    def make_navigator(self) -> Navigator:
        return BrowserNavigator(self, self.page, self._pause)

    def make(
        self, usual: Callable[Arguments, Part], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> Part:
        part = self._versions.get(usual, usual)(*args, **kwargs)
        if isinstance(part, PixelBoard):
            part.paint_in(self.page, self._pictures)
        return cast(Part, part)

    def notify(self, message: str, **options: Any) -> None:
        """Show a toast, and give it to screen readers for as long."""

        def forget() -> None:
            if self._toast == message:
                self._toast = ""

        self._toast = message
        self.set_timer(options.get("timeout") or self.NOTIFICATION_TIMEOUT, forget)
        super().notify(message, **options)

    def on_ready(self) -> None:
        self.page.post("ready")
        self.set_timer(_WARM_UP_AFTER, self._warm_up)

    def post_display_hook(self) -> None:
        screens = [screen for screen in self.screen_stack if isinstance(screen, BaseScreen)]
        if screens and screens[-1].is_mounted:
            report(self.page, screens, self._toast)

    def _page_versions(self) -> dict[object, Callable[..., object]]:
        """Return what a page makes in place of each part that is made for a terminal."""
        page, pictures = self.page, self._pictures
        return {
            BoardView: PixelBoard,
            Canvas: PixelCanvas,
            RulesPanel: PageRulesPanel,
            Logo: partial(PixelLogo, pictures),
            Legend: partial(PixelLegend, pictures=pictures),
            Palette: partial(PixelPalette, pictures=pictures),
            Backups: partial(files.PageBackups, page=page),
            SolutionFiles: partial(files.PageSolutionFiles, page=page),
        }

    async def _obey_page(self, message: list[Any]) -> None:
        screen = await self._ready_screen()
        if screen is None:  # The app is closing.
            return
        match message:
            case "input", typed:
                self._page_driver.feed(typed)
            case "mouse", kind, point, button, shift:
                self._page_driver.use_mouse(kind, Point(*point), button, shift)
            case "fingers", points, time:
                await self._fingers.are_at(screen, [Point(*point) for point in points], time)
            case "zoom", point, factor:
                if board := board_on(screen):
                    board.pinch(Point(*point), factor)
            case "command", command:
                await self._run_command(command)
            case ["open"] if "open" in screen.commands:  # The editor has its own use for ctrl+o.
                await self._run_command("open")
            case "hold", command:
                await self._held.press(command)
            case ["let_go"]:
                self._held.let_go()
                self._fingers.let_go()
            case ["back"]:
                await self._run_command("back")
                self.page.tell_again("depth")  # The screen may have stayed, to ask something.
                self.call_after_refresh(self.post_display_hook)
            case "field", text if isinstance(screen, PromptScreen):
                screen.field.value = text
            case "resize", grid:
                self._page_driver.resize(CharacterGrid(**grid))
                if board := board_on(screen):
                    board.fit()  # The characters may be as many as before, but of another size.
            case "link", code if code:
                places.open_link(self, code)
            case _:
                self._keep_or_hand_over(screen, message)

    def _keep_or_hand_over(self, screen: BaseScreen[Any], message: list[Any]) -> None:
        """Act on a message about saving, leaving, or the player's files."""
        match message:
            case ["pause"]:
                self._pause()
            case ["save"]:
                self.save_now()
                self.page.post("saved")
            case ["quit"]:
                self.exit()
            case "trouble", text:
                self.warn(text)
            case "upload", name, content:
                files.take_upload(screen, name, bytes(content))
            case ["list_files"] | ["open"]:
                self._pause()
                self.page.post("files", names_in(Path.cwd()))
            case "download", name:
                self.page.post("download", name, (Path.cwd() / name).read_bytes())
            case "delete", name:
                files.delete_file(screen, name)
                self.page.post("files", names_in(Path.cwd()))

    async def _run_command(self, command: str) -> None:
        screen = await self._ready_screen()
        if isinstance(screen, BoardScreen):
            screen.board.end_animation()
        if command == GO_TO_LEVEL and isinstance(screen, LevelListScreen):
            places.ask_for_level(screen)
        elif screen:
            await screen.run_command(command)

    def _pause(self) -> None:
        self._held.let_go()
        if isinstance(self.screen, BoardScreen):
            self.screen.pause()

    def _make_driver(self, app: BrowserApp, **options: Any) -> Driver:
        self._page_driver = PageDriver(app, self.page, **options)
        self._fingers = Fingers(self._page_driver, self._held)
        return self._page_driver

    def _warm_up(self) -> None:
        """Start the solver's worker early: that takes seconds, which a first hint should not."""

        async def import_hints() -> None:
            with suppress(JobError):
                await self.solver.call(exec, "import rodents_tui.hints.advice", {})

        self.run_worker(cast("WorkType[None]", import_hints))


class TouchApp(BrowserApp, inherit_bindings=False):
    """The app on a touch screen, where the page's buttons stand for the keys."""

    VERTICAL_BREAKPOINTS = [(0, "short"), (20, "tall")]  # Its rows are higher, and so fewer.
    is_touch = True

    def __init__(self, tab: Tab, visit: PageVisit) -> None:
        super().__init__(tab, visit)
        self.keymap = ButtonKeymap(self.keymap.commands)

    def _page_versions(self) -> dict[object, Callable[..., object]]:
        on_change = partial(self.call_later, self.post_display_hook)
        return super()._page_versions() | {
            HelpScreen: TouchHelpScreen,
            KeyBar: partial(HiddenKeyBar, on_change=on_change),
            Palette: partial(TouchPalette, pictures=self._pictures),
        }


def app_for(tab: Tab, visit: PageVisit) -> BrowserApp:
    return TouchApp(tab, visit) if visit["is_touch"] else BrowserApp(tab, visit)
