"""Pick a level from a file."""

from __future__ import annotations

from functools import cached_property
from pathlib import Path

from rodents_tui.formats.text import counted
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.store.codec import level_id
from rodents_tui.ui.bases.level_list import LevelList


class PackPicker(LevelList):
    @cached_property
    def _ids(self) -> list[str]:
        return [level_id(level) for level in self.pack.levels]

    def fill(self) -> None:
        pack = self.pack
        author = Span(f", by {pack.author}" if pack.author else "", TextStyle.DIM)
        title = Span(f" {pack.title or Path(self.source).name}", TextStyle.HEADING)
        solved = sum(name in self.wins for name in self._ids) if self.wins else 0
        count = f" {solved} of {counted(len(pack.levels), 'level')} solved "
        self.heading.show([title, author], [Span(count, TextStyle.DIM)])
        self.choices.show(len(pack.levels), lambda index: self.level_row(index + 1))

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(number - 1)
