"""The collections in a zip, to choose one from."""

from __future__ import annotations

from functools import partial

from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.bases.menu_page import MenuPage
from rodents_tui.ui.destinations import ToArchive
from rodents_tui.ui.widgets.choices import Row


class ArchivePage(MenuPage, ListPage):
    def __init__(self, archive: ToArchive) -> None:
        super().__init__()
        self._archive = archive

    def rows(self) -> list[Row]:
        path, members, encoding = self._archive
        self.heading.show(
            [
                Span(" Choose a collection  ", TextStyle.HEADING),
                Span(clean(path.name), TextStyle.DIM),
            ]
        )
        return [Row(name, partial(self.open_file, str(path / name), encoding)) for name in members]
