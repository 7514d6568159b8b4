"""What happens to the sentences of a word level: in one win, and in any play at all.

>>> level = Level.from_grid("RUG IS . WIN P u")
>>> describe_stages(stages_of(level, "lrr"))
'move 1: RUG IS WIN'
>>> makeable_sentences(level).moves
{'RUG IS WIN': 'l'}
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from rodents_tui.core import Game, Level
from rodents_tui.solver.budget import Budget, GaveUp, collector_paused
from rodents_tui.solver.general.graph import Graph

MAX_STATES = 200_000


@dataclass(frozen=True)
class SentenceChange:
    """A stage of a win: a move that makes or breaks sentences. Moves count from 1."""

    move: int
    made: tuple[str, ...]
    broken: tuple[str, ...]

    def as_dict(self) -> dict[str, object]:
        return {"move": self.move, "made": list(self.made), "broken": list(self.broken)}


@dataclass(frozen=True)
class Makeable:
    """The sentences that play can make, other than those that the level starts with."""

    moves: Mapping[str, str]
    """For each sentence, the fewest moves from the start that make it. The nearest comes first."""
    is_complete: bool
    """False if the search was cut short, so that there may be others."""


def stages_of(level_or_game: Level | Game, moves: str) -> tuple[SentenceChange, ...]:
    """Return a stage for each of some plain move letters that changes the sentences.

    They are played from a level's start, or from where a game stands. The game is left as it is.
    """
    level = level_or_game if isinstance(level_or_game, Level) else level_or_game.level
    if not level.has_words:
        return ()
    game = Game(level) if isinstance(level_or_game, Level) else level_or_game.copy()
    stages = []
    before = game.sentences
    for number, action in enumerate(moves, 1):
        game.play(action)
        after = game.sentences
        if after != before:
            made = tuple(sentence for sentence in after if sentence not in before)
            broken = tuple(sentence for sentence in before if sentence not in after)
            stages.append(SentenceChange(number, made, broken))
        before = after
    return tuple(stages)


def describe_stages(stages: Iterable[SentenceChange]) -> str:
    """Return stages as one line, such as "move 6: FERN IS RAT; move 11: RAT IS FLEE".

    It says when a sentence that stood at the start is broken, since that is a way round a rule.
    A sentence that the win made is often broken only to use its words again, which goes unsaid.
    """
    made_so_far: set[str] = set()
    parts = []
    for stage in stages:
        breaks = [f"breaks {sentence}" for sentence in stage.broken if sentence not in made_so_far]
        made_so_far.update(stage.made)
        if changes := [*stage.made, *breaks]:
            parts.append(f"move {stage.move}: {', '.join(changes)}")
    return "; ".join(parts)


@collector_paused()
def makeable_sentences(level: Level, budget: Budget | None = None) -> Makeable:
    """Search a playable level breadth first, and note each sentence when it is first made."""
    graph = Graph(level)
    found: dict[str, str] = {}
    try:
        start = graph.start()
        first_context, _ = start
        for (context, _), moves in graph.breadth_first(start, budget or Budget(MAX_STATES)):
            for sentence in context.sentences:
                if sentence not in found and sentence not in first_context.sentences:
                    found[sentence] = moves
    except GaveUp:
        return Makeable(found, is_complete=False)
    return Makeable(found, is_complete=graph.keys.are_exact)
