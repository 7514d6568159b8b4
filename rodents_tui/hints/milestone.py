"""The next stage of a win and the reason for it, which say what to aim for but not how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from rodents_tui.core import (
    Compacted,
    Entity,
    Evicted,
    Flag,
    Game,
    Moved,
    Position,
    SentenceBroken,
    SentenceMade,
    Unlocked,
    Word,
)
from rodents_tui.core.words import NOUNS
from rodents_tui.hints.trace import Beat, Motion, beats, called

_MOST_TURNS = 400
"""How far into a win to look. A stage that ends later is described by how it stands then."""

# What a sentence is for once it is made, and once it is broken. {} is its noun's piece.
_PURPOSES = {
    "YOU": ("so that you can move as the {}", "so that the {} is no longer you"),
    "WIN": ("so that touching the {} wins", ""),
    "STOP": ("so that the {} blocks the way", "so that the {} no longer blocks"),
    "PUSH": ("so that the {} can be pushed", "so that the {} is no longer pushed"),
    "HUNT": ("so that the {} comes after you", "so that the {} stops hunting"),
    "FLEE": ("so that you can herd the {}", "so that the {} stops running"),
    "BAIT": ("so that a rodent goes for the {}", "so that rodents ignore the {}"),
    "OPEN": ("so that the {} unlocks what is SHUT", "so that the {} is not used up"),
    "SHUT": ("so that what is OPEN removes the {}", "so that the {} is not used up"),
    "MOVE": ("so that the {} goes where you cannot", "so that the {} stands still"),
    "KILL": ("so that the {} is deadly", "so that the {} is safe to touch"),
    "SINK": ("so that the {} takes something with it", "so that the {} can be crossed"),
    "HOT": ("so that the {} destroys what is MELT", "so that the {} is safe to touch"),
    "MELT": ("so that heat destroys the {}", "so that the {} survives heat"),
}


@dataclass(frozen=True)
class Milestone:
    """A sentence that fits one line, and the cell of the piece that it is about, if any."""

    text: str
    position: Position | None = None


def first_milestone(game: Game, moves: str) -> Milestone | None:
    """Play a win on a game, and describe the stage of it that is finished first.

    A stage is a sentence made or broken, a rodent gone, or an *errand*: the pushes that one kind
    of piece gives to another. Steps, drops and flips only serve those, so they are no stage.
    """
    places = {id(piece): piece.position for piece in game.board.changeable()}
    has_flag, pads = game.board.count(Flag) and game.goal.has_flag, set(game.goal.pads)
    turns = list(islice(beats(game, moves), _MOST_TURNS))
    stages = [
        *_sentence_stages(turns),
        *_errand_stages(turns, places, pads),
        *_rodent_stages(turns, places, has_flag=bool(has_flag)),
    ]
    if stages:
        return min(stages, key=lambda stage: stage[0])[1]
    goal = "the flag" if has_flag else "the goal"
    return Milestone(f"Nothing has to be moved any more: get to {goal}.") if moves else None


Dated = tuple[int, Milestone]
"""The turn in which a stage is finished, and its description."""


def _sentence_stages(turns: Sequence[Beat]) -> Iterator[Dated]:
    for number, beat in enumerate(turns):
        changes = [each for each in beat.events if isinstance(each, SentenceMade | SentenceBroken)]
        if changes:
            change = max(changes, key=lambda each: isinstance(each, SentenceMade))
            is_made = isinstance(change, SentenceMade)
            movers = [each for each in beat.motions if isinstance(each.piece, Word)]
            order = f"{'make' if is_made else 'break'} {change.sentence}"
            if movers and not any(each.by_player for each in movers):
                order = f"have the {called(movers[0].cause)} {order}"
            text = ", ".join(filter(None, [order, _purpose(change.sentence, is_made)]))
            yield number, Milestone(f"{text[0].upper()}{text[1:]}.")


def _purpose(sentence: str, is_made: bool) -> str:
    subject, _, predicate = sentence.split()
    name = NOUNS[subject].name
    if predicate in _PURPOSES:
        return _PURPOSES[predicate][not is_made].format(name)
    if predicate == subject:
        return f"so that the {name} {'stays as it is' if is_made else 'can change'}"
    return f"so that each {name} becomes a {NOUNS[predicate].name}" if is_made else ""


def _errand_stages(
    turns: Sequence[Beat], places: dict[int, Position], pads: set[Position]
) -> Iterator[Dated]:
    motions = [(number, each) for number, beat in enumerate(turns) for each in beat.motions]
    errands: dict[int, list[tuple[int, Motion]]] = {}
    for number, motion in motions:
        if motion.is_push and not isinstance(motion.piece, Word):
            errands.setdefault(id(motion.piece), []).append((number, motion))
    for identity, pushes in errands.items():
        pusher = pushes[0][1].by_player, type(pushes[0][1].cause)
        length = next(
            (
                n
                for n, (_, each) in enumerate(pushes)
                if (each.by_player, type(each.cause)) != pusher
            ),
            len(pushes),
        )
        (began, first), (ended, last) = pushes[0], pushes[length - 1]
        later = [
            each for number, each in motions if number >= began and each.piece is not last.piece
        ]
        who = "you have" if first.by_player else f"a {called(first.cause)} has"
        if length < len(pushes):
            heir = pushes[length][1]
            whither = f"to where {_who(heir.cause, heir.by_player)} can push it"
        else:
            whither = _whither(first, last, later, pads)
        text = f"First, {who} to push the {called(first.piece)} {whither}."
        yield ended, Milestone(text, places.get(identity))


def _whither(first: Motion, last: Motion, later: Sequence[Motion], pads: set[Position]) -> str:
    """Say where an errand leaves its piece, or why, from what happens once it has begun."""
    end = last.event.position
    if isinstance(last.event, Compacted):
        return "into the compactor"
    if isinstance(last.event, Unlocked):
        users = [each for each in later if each.event.position == end and not each.is_push]
        return (
            f"into the door, to let {_who(users[0].piece, users[0].by_player)} by"
            if users
            else "into the door"
        )
    if end in pads and last.piece.covers_pads:
        return "onto a pad"
    start = first.event.source
    users = [
        each
        for each in later
        if each.event.position == start
        and each.piece is not first.cause
        and isinstance(each.event, Moved)
    ]
    if users:
        return f"out of {_whose(users[0])} way"
    return "out of your way" if first.by_player else "out of its way"


def _rodent_stages(
    turns: Sequence[Beat], places: dict[int, Position], *, has_flag: bool
) -> Iterator[Dated]:
    why = ": the flag is shut till it goes" if has_flag else ", to be rid of it"
    for number, beat in enumerate(turns):
        for motion in beat.motions:
            where, event = places.get(id(motion.piece)), motion.event
            if motion.is_push or motion.by_player:
                continue
            name = called(motion.piece)
            if isinstance(event, Compacted):
                yield (
                    number,
                    Milestone(f"First, a {name} has to run into the compactor{why}.", where),
                )
            elif Evicted(event.position, type(motion.piece)) in beat.events:
                yield number, Milestone(f"First, a {name} has to reach some bait{why}.", where)


def _who(piece: Entity, is_player: bool) -> str:
    return "you" if is_player else f"a {called(piece)}"


def _whose(motion: Motion) -> str:
    return "your" if motion.by_player and not motion.is_push else f"the {called(motion.piece)}'s"
