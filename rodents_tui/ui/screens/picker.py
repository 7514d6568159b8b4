"""Pick a level from a file."""

from __future__ import annotations

from pathlib import Path

from rodents_tui.formats.text import counted
from rodents_tui.play.messages import Span
from rodents_tui.ui.bases.level_list import LevelList


class PackPicker(LevelList):
    def fill(self) -> None:
        pack = self.pack
        author = Span(f", by {pack.author}" if pack.author else "", "o")
        title = Span(f" {pack.title or Path(self.source).name}", "A")
        self.heading.show([title, author], [Span(f" {counted(len(pack.levels), 'level')} ", "o")])
        self.choices.show(len(pack.levels), lambda index: self.level_row(index + 1))

    def go_to_level(self, number: int) -> None:
        self.choices.go_to(number - 1)
