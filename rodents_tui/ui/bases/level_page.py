"""The commands that go with any level, in the game or in a list."""

from __future__ import annotations

from rodents_tui.core import Level, Wanderer
from rodents_tui.formats import FormatError, encode_share, to_lurd
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.store.results import Win
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import Replay, ToEditor, ToViewer


class LevelPage(Page):
    def level_in_view(self) -> Level | None:
        raise NotImplementedError

    def do_watch(self) -> None:
        if found := self._best():
            level, best = found
            self.rodents.open(ToViewer([Replay(level, best.solution, best.seed)]))

    def do_copy(self) -> None:
        if found := self._best():
            level, best = found
            self.copy_moves("Your best solution", level, best.solution, best.seed)

    def copy_moves(self, title: str, level: Level, moves: str, seed: int) -> None:
        if not moves:
            self.message.say("There are no moves to copy yet.", TextStyle.DIM)
        elif level.count(Wanderer):
            self.copy(f"{title}, with seed {seed}", moves)
        else:
            self.copy(f"{title}, pushes in upper case", to_lurd(level, moves))

    def do_share(self) -> None:
        if level := self.level_in_view():
            try:
                self.copy("Share code", encode_share(level, with_par=True))
            except FormatError as error:
                self.message.say(str(error), TextStyle.WARNING)

    def do_edit(self) -> None:
        if level := self.level_in_view():
            self.rodents.open(ToEditor(level))

    def _best(self) -> tuple[Level, Win] | None:
        level = self.level_in_view()
        if level and (best := self.rodents.store.results.best(level)):
            return level, best
        self.message.say("You have no win of this level yet.", TextStyle.DIM)
        return None
