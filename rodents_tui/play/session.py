"""One level being played: its game, its undo history and its save. No widget is needed."""

from __future__ import annotations

import os
from collections.abc import Iterable

from rodents_tui.core import Action, Event, Game, GameState, History, Level, Rodent, Status, guard
from rodents_tui.core.words.table import makes_a_roamer
from rodents_tui.play.resuming import note_next
from rodents_tui.play.stages import Stage
from rodents_tui.store.results import Records, Win
from rodents_tui.store.store import Store


def seed_for(level: Level) -> int:
    """Return the level's own seed, or else a fresh one."""
    return int.from_bytes(os.urandom(8)) if level.seed is None else level.seed


def _can_have_rodents(level: Level) -> bool:
    """Has a level rodents, or words that could make one of something?"""
    return bool(level.count(Rodent)) or any(makes_a_roamer(text) for _, text in level.words())


class Session:
    """One stage being played. It resumes the saved game if there is one, and records a win."""

    def __init__(self, stage: Stage, store: Store) -> None:
        self.stage = stage
        stage.note_opened()
        self._store = store
        self._slot = store.games.slot(stage.level) if stage.origin else None
        saved = self._slot.load() if self._slot else None
        self.history = saved or History(Game(stage.level, seed_for(stage.level)))
        self.game = self.history.game
        self.has_rodents = _can_have_rodents(stage.level)
        self._saved = self.history.state
        if self.game.status is Status.LOST and stage.allows_undo:
            self._take_back_fatal_move()
        self.events: list[Event] = []
        """What happened in the turn that led here, if it has just been played."""
        self.records = Records()
        """The best wins before this one."""
        self.news: list[str] = []
        """What this win has changed, such as a chapter opened."""
        self._wait_tried_at: GameState | None = None
        self._wait_counts = False

    def _take_back_fatal_move(self) -> None:
        """Undo the last move alone, although the last step of the history may hold several."""
        fatal = self.history.steps[self.history.cursor]
        self.history.undo()
        self.history.play(fatal.moves[:-1], assisted=fatal.assisted)

    def waiting_changes_anything(self) -> bool:
        """Try a wait and take it back, once for each position."""
        game = self.game
        if self._wait_tried_at is not self.history.state:
            self._wait_tried_at = self.history.state
            moves = game.moves
            try:
                game.play(Action.WAIT)
            except Exception as error:
                if not guard.fault_of(error):
                    raise
            self._wait_counts = game.moves > moves
            game.take_back()
        return self._wait_counts

    def play(self, actions: Iterable[Action | str], *, assisted: bool = False) -> None:
        """Play actions that one undo takes back."""
        if self.game.outcome:
            return
        try:
            self.events = self.history.play(actions, assisted=assisted)
        except Exception as error:
            self.events = [guard.as_event(error, self.game.player.position)]
        if not self.stage.allows_undo:
            self.history.collapse()
        if self.game.status is Status.WON:
            self._record_win()

    def _record_win(self) -> None:
        win = Win.of(self.history)
        self.news = self.stage.note_win(self._store, win)
        if self.stage.origin:
            self.records = self._store.results.records(self.stage.level)
            self._store.results.record(self.stage.level, win)
            note_next(self._store, self.stage.following(self._store))

    def go_to(self, index: int) -> bool:
        """Undo or redo as far as one step of the history; return whether there is one."""
        self.events = []
        return self.stage.allows_undo and self.history.go_to(index)

    def step_by_push(self, way: int) -> int:
        """Return the step just after the next push (1) or just before the last (-1), or an end."""
        steps, index = self.history.steps, self.history.cursor + way
        while 0 < index < len(steps) - 1 and steps[index].state.pushes == self.game.pushes:
            index += way
        return index

    def restart(self) -> None:
        self.events = []
        self.history.restart(seed_for(self.stage.level))
        if not self.stage.allows_undo:
            self.history.collapse()

    def save(self) -> None:
        """Keep the game if anything can still be done with it, and otherwise forget it."""
        if self._slot is None or self.stage.origin is None:
            return
        # Write only after a change, or this would overwrite what another window has saved since.
        if self.history.state is self._saved:
            return
        self._saved = self.history.state
        status = self.game.status
        is_over = status is Status.WON or (status is Status.LOST and not self.stage.allows_undo)
        if is_over or len(self.history.steps) == 1:
            self._slot.clear()
        else:
            self._slot.save(self.history, self.stage.origin)
