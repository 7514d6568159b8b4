"""The parts of the audit that need no search: random play, quiet turns, and gate 3's trials."""

from __future__ import annotations

import random
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from rodents_tui.core import (
    Collected,
    Compacted,
    Dropped,
    Entity,
    Event,
    Evicted,
    Flipped,
    Game,
    Level,
    Moved,
    Position,
    SentenceBroken,
    SentenceMade,
    Status,
    TrashCompactor,
    Unlocked,
)
from rodents_tui.core.words.sentences import read
from rodents_tui.solver.space import ACTIONS, Space

TRIES = 500
MOVES_PER_TRY = 100

_EVENTFUL = Unlocked, Compacted, Dropped, Flipped, Collected, Evicted, SentenceMade, SentenceBroken

_EXEMPT = ".#_ PcF"


def random_wins(level: Level, space: Space[Any]) -> Iterator[str]:
    """Play 500 tries at random, and yield the moves of each that wins."""
    start = space.start()
    draw = random.Random(0).random  # The one method whose results no Python version may change.
    for _ in range(TRIES):
        point, stock, moves = start, level.pellets, ""
        for _ in range(MOVES_PER_TRY):
            action = ACTIONS[int(draw() * len(ACTIONS))]
            moves += action
            if action == "p" and stock != 0:
                if stock is not None:
                    stock -= 1
                action = space.same_action(point, action)
            before, point = point, space.step(point, action)
            if space.status(point) is not Status.PLAYING or space.has_failed(before, point):
                break
        if space.status(point) is Status.WON:
            yield moves


def longest_quiet_run(level: Level, moves: str) -> tuple[int, int]:
    """Return the most quiet turns in a row that a move string has, and the move they end with."""
    game = Game(level)
    longest, quiet_run = (0, 0), 0
    for number, action in enumerate(moves, 1):
        cooling = any(each.cooldown > 0 for each in game.board.find(TrashCompactor))
        # While nothing is YOU, all that the player can do is to watch the rodents.
        watched = set() if game.players else {type(rodent) for rodent in game.actors}
        eventful = any(_is_eventful(event, watched) for event in game.play(action))
        quiet_run = 0 if cooling or eventful else quiet_run + 1
        if quiet_run > longest[0]:
            longest = quiet_run, number
    return longest


def _is_eventful(event: Event, watched: Collection[type[Entity]]) -> bool:
    """Does an event keep a turn from being quiet? Any step of a `watched` class does."""
    if isinstance(event, Moved):
        return event.pushed or event.kind in watched
    return isinstance(event, _EVENTFUL)


class Trial(NamedTuple):
    """A change to one cell, to see whether the piece there matters."""

    position: Position
    cell: str
    """What to write there instead."""
    description: str


def trials_of(level: Level) -> Iterator[Trial]:
    """In a word level, take away each word that starts in no sentence. In any other, turn each
    piece into floor and into wall."""
    return _word_trials(level) if level.words() else _piece_trials(level)


def _piece_trials(level: Level) -> Iterator[Trial]:
    for position, cell in level.contents():
        if cell in _EXEMPT:
            continue
        pieces = level.pieces_of(cell)
        # What lies under the player can go, but no wall can take its place.
        under_player = pieces[0].is_player
        swaps = {"floor": "P"} if under_player else {"floor": ".", "wall": "#"}
        for word, swap in swaps.items():
            name = pieces[-1 if under_player else 0].name
            yield Trial(position, swap, f"turning the {name} at {position} into {word}")


def _word_trials(level: Level) -> Iterator[Trial]:
    cells = dict(level.contents())
    in_sentences = {word for sentence in read(level.words()) for word in sentence.words()}
    for position, text in level.words():
        if (position, text) not in in_sentences:
            tokens = level.tokens(cells[position])
            tokens.remove(text)
            yield Trial(position, "+".join(tokens) or ".", f"removing {text} at {position}")
