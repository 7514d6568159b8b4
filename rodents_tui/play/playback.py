"""A string of moves being watched, a letter or a push at a time, forward or back."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from rodents_tui.core import Event, Game, GameState, History, Level, guard
from rodents_tui.play.session import seed_for

_LONGEST_SEEK = 2.0  # seconds; a seek that needs more stops there, and the next goes on


class PlayedMove(NamedTuple):
    """One letter of the moves, with the state that it led to and what happened."""

    letter: str
    """In upper case if it was a push, as Sokoban programs write it."""
    state: GameState
    events: list[Event]


class Replay(NamedTuple):
    """Moves to watch, and the level, seed and switched-off rules that they are played with."""

    level: Level
    moves: str
    seed: int | None = None
    rules_off: Sequence[str] = ()


class Playback:
    """A replay that can be wound forward and back.

    `game` shows the position after `done` letters. A second game plays ahead of it, only as far
    as has been asked for, and keeps every state that it passes.
    """

    def __init__(
        self, level: Level, moves: str, seed: int | None = None, rules_off: Sequence[str] = ()
    ) -> None:
        seed = seed_for(level) if seed is None else seed
        self.game = Game(level, seed, rules_off=rules_off)
        self.moves = moves
        self.done = 0
        self._ahead = History(Game(level, seed, rules_off=rules_off))
        self._played = [PlayedMove("", self._ahead.state, [])]

    @property
    def events(self) -> list[Event]:
        """What happened in the last move that is done."""
        return self._played[self.done].events

    @property
    def is_at_end(self) -> bool:
        return not self._play_ahead(self.done + 1)

    def letters(self, start: int, stop: int) -> str:
        """Return a slice of the moves. Those that come after the game's end are left out."""
        self._play_ahead(stop)
        return "".join(move.letter for move in self._played[max(start, 0) + 1 : stop + 1])

    def go_to(self, done: int) -> None:
        """Go to the position after so many letters, or as near as there is."""
        self._play_ahead(done)
        self.done = min(max(done, 0), len(self._played) - 1)
        self.game.restore(self._played[self.done].state)

    def seek_push(self, way: int) -> None:
        """Go to just after the next push (1), or to just before the last one (-1)."""
        done = self.done + way
        deadline = time.monotonic() + _LONGEST_SEEK
        pushes = self.game.pushes
        while done > 0 and self._play_ahead(done) and time.monotonic() < deadline:
            if self._played[done].state.pushes != pushes:
                break
            done += way
        self.go_to(done)

    def _play_ahead(self, done: int) -> bool:
        """Play ahead until so many letters have been played; return whether they could be."""
        game = self._ahead.game
        deadline = time.monotonic() + _LONGEST_SEEK
        for letter in self.moves[len(self._played) - 1 : max(done, 0)]:
            if game.outcome or time.monotonic() > deadline:
                break
            pushes = game.pushes
            try:
                events = self._ahead.play(letter)
            except Exception as error:
                events = [guard.as_event(error, game.player.position)]
            shown = letter.upper() if game.pushes > pushes else letter
            self._played.append(PlayedMove(shown, self._ahead.state, events))
        return done < len(self._played)
