"""Endless: a run of numbered puzzles at each difficulty."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from functools import partial

from rodents_tui.core import Level
from rodents_tui.play.generated import GeneratedStage, PuzzleRequest, values_of, write_note
from rodents_tui.play.stages import ENDLESS, Stage
from rodents_tui.store.games import Origin
from rodents_tui.store.notes import Notes
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store


@dataclass(frozen=True)
class Run:
    """How far the player is at one difficulty."""

    seed: int
    """The seed of its first puzzle. Each later one has the next."""
    number: int = 1
    """The puzzle that is next to clear."""
    cleared: int = 0
    """How many of its puzzles the player has won unassisted."""

    @classmethod
    def of(cls, store: Store, difficulty: str) -> Run:
        """Return the run that is kept, or else a fresh one."""
        values = values_of(store.endless.get(difficulty), seed=int, number=int, cleared=int)
        return cls(**values) if values else cls(int.from_bytes(os.urandom(4)))

    def save(self, store: Store, difficulty: str) -> None:
        write_note(store.endless, difficulty, **asdict(self))


@dataclass(frozen=True)
class EndlessRequest(PuzzleRequest):
    """One numbered puzzle of the run at a difficulty."""

    difficulty: str
    number: int

    @property
    def name(self) -> str:
        return f"Endless, {self.difficulty} {self.number}"

    @property
    def successor(self) -> EndlessRequest:
        return replace(self, number=self.number + 1)

    @property
    def origin(self) -> Origin:
        return Origin(ENDLESS, self.difficulty, self.number)

    def notes(self, store: Store) -> Notes:
        return store.endless

    def job(self, store: Store) -> Callable[..., Level]:
        from rodents_tui.generator import generate  # Late, for start-up.

        run = Run.of(store, self.difficulty)
        run.save(store, self.difficulty)
        return partial(generate, run.seed + self.number - 1, self.difficulty)

    def stage(self, level: Level) -> Stage:
        return EndlessStage(level, self.origin)

    def advance(self, store: Store, *, cleared: bool) -> Run:
        """Move the run on to the next puzzle, unless it is past this one already."""
        run = Run.of(store, self.difficulty)
        if run.number <= self.number:
            count = run.cleared + 1 if cleared else run.cleared
            run = Run(run.seed, self.number + 1, count)
            run.save(store, self.difficulty)
            store.endless.remove(self.name)
        return run


class EndlessStage(GeneratedStage):
    """An Endless puzzle. Any win moves the run on, and the first unassisted win is counted."""

    @property
    def request(self) -> EndlessRequest:
        return EndlessRequest(self.origin.source, self.origin.number)

    @property
    def caption(self) -> str:
        return f"{self.origin.source.capitalize()} {self.origin.number}. {self.level.title}"

    def note_win(self, store: Store, win: Win) -> list[str]:
        difficulty = self.origin.source
        run = Run.of(store, difficulty)
        if run.number <= self.origin.number:
            run = self.request.advance(store, cleared=not win.assisted)
        elif not win.assisted and self._was_won_only_with_help(store):
            run = replace(run, cleared=run.cleared + 1)
            run.save(store, difficulty)
        return [f"Cleared on {difficulty}: {run.cleared:,}."] if run.cleared else []

    def _was_won_only_with_help(self, store: Store) -> bool:
        best = store.results.best(self.level)
        return best is not None and best.assisted

    def following(self, store: Store) -> Stage | None:
        request = self.next_request(store)
        level = request.made(store)
        return request.stage(level) if level else None

    def onward_label(self, store: Store) -> str:
        return "next"

    def next_request(self, store: Store) -> EndlessRequest:
        number = max(Run.of(store, self.origin.source).number, self.origin.number + 1)
        return EndlessRequest(self.origin.source, number)
