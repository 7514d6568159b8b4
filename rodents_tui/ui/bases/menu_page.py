"""A screen from which a level can be opened, by its path or by pasting it."""

from __future__ import annotations

import asyncio
from pathlib import Path

from rodents_tui.formats import FormatError
from rodents_tui.formats.errors import ChoiceError
from rodents_tui.formats.files import split_at_file
from rodents_tui.play.clipboard import pack_in, path_in
from rodents_tui.play.stages import PASTED, FileOptions
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import ToArchive, ToPack


class MenuPage(Page):
    def take_paste(self, text: str) -> None:
        async def read() -> None:
            try:
                pack = await asyncio.to_thread(pack_in, text)
            except FormatError as error:
                self.message.say(str(error), TextStyle.WARNING)
                return
            if self.is_active:
                self.rodents.open(ToPack(pack, PASTED))

        if path := path_in(text, Path()):
            self.open_file(str(path))
        else:
            self.work(read, "opening")

    def open_file(self, path: str, encoding: str | None = None) -> None:
        """Read a file off the input path, since a large one takes seconds, and then show it."""
        app = self.rodents
        options = FileOptions.recalled(app.store, path)
        options = options._replace(encoding=encoding or options.encoding)

        async def read() -> None:
            try:
                pack = await asyncio.to_thread(options.load, Path(path))
            except ChoiceError as choice:
                if self.is_active:
                    app.open(ToArchive(Path(path), choice.members))
            except FormatError as error:
                if not split_at_file(Path(path))[0].exists():
                    app.store.recent.remove(path)
                app.tell(str(error))
            else:
                if self.is_active:
                    app.open(ToPack(pack, path, None, *options))
            self.message.say("")

        self.message.say(f"Opening {Path(path).name}…", TextStyle.DIM)
        self.work(read, "opening")
