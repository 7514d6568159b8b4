"""A list from which a level file can be opened."""

from __future__ import annotations

import asyncio
from pathlib import Path

from rodents_tui.core import Position
from rodents_tui.formats import FormatError, load
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.destinations import ToPack


class MenuPage(ListPage):
    def open_file(self, path: str) -> None:
        """Read a file off the input path, since a large one takes seconds, and then show it."""
        app = self.rodents
        given = app.store.starts.get(path)
        start = Position(*given) if given else None

        async def read() -> None:
            try:
                pack = await asyncio.to_thread(load, Path(path), start=start)
            except FormatError as error:
                if not Path(path).exists():
                    app.store.recent.remove(path)
                app.tell(str(error))
            else:
                if self.is_active:
                    app.open(ToPack(pack, path, start=start))
            self.message.say("")

        self.message.say(f"Opening {Path(path).name}…", "o")
        self.work(read, "opening")
