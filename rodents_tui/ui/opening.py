"""Open a level file or a share code from inside the app."""

from __future__ import annotations

import asyncio
from pathlib import Path

from rodents_tui.core import Position
from rodents_tui.formats import FormatError, decode_share, load
from rodents_tui.play.stages import shared_stage
from rodents_tui.ui.navigation import game_page, pack_page
from rodents_tui.ui.screens.page import Page


def open_file(page: Page, path: str) -> None:
    """Read a file off the input path, since a large one takes seconds, and then show it."""
    app = page.rodents
    given = app.store.starts.get(path)
    start = Position(*given) if given else None

    async def read() -> None:
        try:
            pack = await asyncio.to_thread(load, Path(path), start=start)
        except FormatError as error:
            if not Path(path).exists():
                app.store.recent.remove(path)
            page.message.say("")
            app.tell(str(error))
        else:
            page.message.say("")
            if page.is_active:
                app.open(pack_page(app, pack, path, start=start))

    page.message.say(f"Opening {Path(path).name}…", "o")
    page.work(read, "opening")


def ask_for_share_code(page: Page) -> None:
    from rodents_tui.ui.screens.prompt import PromptPage

    app = page.rodents

    def play(code: str) -> None:
        level = decode_share(code)
        if errors := level.errors():
            raise FormatError(f"That level cannot be played: {errors[0]}")
        app.replace(game_page(app, shared_stage(level)))

    app.open(PromptPage("Open a share code", "Paste the code, then press enter.", play))
