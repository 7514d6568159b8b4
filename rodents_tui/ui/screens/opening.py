"""Open levels from a menu, by their path or from pasted text."""

from __future__ import annotations

import asyncio
from pathlib import Path
from typing import Any

from rodents_tui.formats import FormatError
from rodents_tui.formats.errors import ChoiceError
from rodents_tui.formats.files import split_at_file
from rodents_tui.play.clipboard import pack_in, path_in
from rodents_tui.play.stages import PASTED, FileOptions
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.screens.base import BaseScreen

_GROUP = "opening"


def open_pasted(menu: BaseScreen[Any], text: str) -> None:
    """Open a board, a share code or a path, or say in the message line why not."""

    async def read() -> None:
        try:
            pack = await asyncio.to_thread(pack_in, text)
        except FormatError as error:
            menu.message.say(str(error), TextStyle.WARNING)
            return
        if menu.is_active:
            menu.app.navigator.open_pack(pack, PASTED)

    if path := path_in(text, Path()):
        open_file(menu, str(path))
    else:
        menu.work(read, _GROUP)


def open_file(menu: BaseScreen[Any], path: str, encoding: str | None = None) -> None:
    """Read a file off the input path, since a large one takes seconds, and then show it."""
    app = menu.app
    options = FileOptions.recalled(app.store, path)
    options = options._replace(encoding=encoding or options.encoding)

    async def read() -> None:
        try:
            pack = await asyncio.to_thread(options.load, Path(path))
        except ChoiceError as choice:
            if menu.is_active:
                app.navigator.open_archive(Path(path), choice.members)
        except FormatError as error:
            if not split_at_file(Path(path))[0].exists():
                app.store.recent.remove(path)
            app.warn(str(error))
        else:
            if menu.is_active:
                app.navigator.open_pack(pack, path, None, options.start, options.encoding)
        menu.message.say("")

    menu.message.say(f"Opening {Path(path).name}…", TextStyle.DIM)
    menu.work(read, _GROUP)


def is_opening(menu: BaseScreen[Any]) -> bool:
    """Is a file or a paste still being read for this menu?"""
    ours = (each for each in menu.workers if each.node is menu and each.group == _GROUP)
    return any(not worker.is_finished for worker in ours)
