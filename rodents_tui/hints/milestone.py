"""The next stage of a win and the reason for it, which say what to aim for but not how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

from rodents_tui.core import (
    Compacted,
    Evicted,
    Game,
    Position,
    Removed,
    SentenceBroken,
    SentenceMade,
    Unlocked,
    Word,
)
from rodents_tui.core.goals import Goal
from rodents_tui.hints.trace import Beat, Motion, beats, called

_MOST_TURNS = 400
"""How far into a win to look. A stage that ends later is described by how it stands then."""
_GRACE = 4
"""An errand that begins within this many turns of a rodent's end is what that end was for."""

# What a sentence is for once it is made, and once it is broken. {} is its noun's piece.
_PURPOSES = {
    "YOU": ("you can move as the {}", "the {} is no longer you"),
    "WIN": ("touching the {} wins", ""),
    "STOP": ("the {} blocks the way", "the {} no longer blocks"),
    "PUSH": ("the {} can be pushed", "the {} is no longer pushed"),
    "HUNT": ("the {} comes after you", "the {} stops hunting"),
    "FLEE": ("you can herd the {}", "the {} stops running"),
    "BAIT": ("a rodent goes for the {}", "rodents ignore the {}"),
    "OPEN": ("the {} unlocks what is SHUT", "the {} is not used up"),
    "SHUT": ("what is OPEN removes the {}", "the {} is not used up"),
    "MOVE": ("the {} moves by itself", "the {} stands still"),
    "KILL": ("the {} is deadly", "the {} is safe to touch"),
    "SINK": ("the {} takes something with it", "the {} can be crossed"),
    "HOT": ("the {} destroys what is MELT", "the {} is safe to touch"),
    "MELT": ("heat destroys the {}", "the {} survives heat"),
}
_EVERYDAY = {"ME": "caretaker", "FOOD": "pellet"}


@dataclass(frozen=True)
class Milestone:
    """A sentence that fits one line, and the cell of the piece that it is about, if any."""

    text: str
    position: Position | None = None


def first_milestone(game: Game, moves: str) -> Milestone | None:
    """Play a win on a game, and describe its first stage.

    A stage is a sentence made or broken, a rodent gone, a change to a piece from another package,
    or an *errand*: the pushes that one kind of piece gives to another. Steps, drops and flips only
    serve those, so they are no stage.
    """
    places = {id(piece): piece.position for piece in game.board.changeable()}
    has_flag, pads = game.goal.has_flag, set(game.goal.pads)
    turns = list(islice(beats(game, moves), _MOST_TURNS))
    stages = [
        *_sentence_stages(turns),
        *_errand_stages(turns, places, pads),
        *_rodent_stages(turns, places, game.goal),
        *_touch_stages(turns, places),
    ]
    if stages:
        return min(stages, key=lambda stage: stage[0])[1]
    goal = "the flag" if has_flag else "the goal"
    return Milestone(f"Nothing has to be moved any more: get to {goal}.") if moves else None


Dated = tuple[int, Milestone]
"""The turn by which stages are put in order, and a stage's description."""


def _sentence_stages(turns: Sequence[Beat]) -> Iterator[Dated]:
    """Yield each sentence made or broken, but for those that are only lost on the way."""
    for number, beat in enumerate(turns):
        changes = [each for each in beat.events if isinstance(each, SentenceMade | SentenceBroken)]
        if not changes:
            continue
        change = max(changes, key=lambda each: isinstance(each, SentenceMade))
        is_made = isinstance(change, SentenceMade)
        if not (purpose := _purpose(change.sentence, is_made)):
            continue
        movers = [each for each in beat.motions if isinstance(each.piece, Word)]
        order = f"{'make' if is_made else 'break'} {change.sentence}"
        if movers and not any(each.by_player for each in movers):
            order = f"have the {called(movers[0].cause)} {order}"
        yield number, Milestone(f"{order[0].upper()}{order[1:]}, so that {purpose}.")


def _purpose(sentence: str, is_made: bool) -> str:
    subject, _, predicate = sentence.split()
    name, into = (_EVERYDAY.get(word, word.lower()) for word in (subject, predicate))
    if predicate in _PURPOSES:
        return _PURPOSES[predicate][not is_made].format(name)
    if predicate == subject:
        return f"the {name} {'stays as it is' if is_made else 'can change'}"
    return f"each {name} becomes a {into}" if is_made else ""


def _errand_stages(
    turns: Sequence[Beat], places: dict[int, Position], pads: set[Position]
) -> Iterator[Dated]:
    """Yield each piece's first errand, dated by its first push."""
    motions = [(number, each) for number, beat in enumerate(turns) for each in beat.motions]
    pushes_of: dict[int, list[Motion]] = {}
    began: dict[int, int] = {}
    for number, motion in motions:
        if motion.is_push and not isinstance(motion.piece, Word):
            pushes_of.setdefault(id(motion.piece), []).append(motion)
            began.setdefault(id(motion.piece), number)
    for identity, pushes in pushes_of.items():
        first = pushes[0]
        _, own_pushes = next(groupby(pushes, key=_pusher))
        errand = list(own_pushes)
        if sink := _sink_of(errand[-1], turns):
            whither = f"into the {sink}, so that both are gone"
        elif len(errand) < len(pushes):
            whither = f"to where {_pusher(pushes[len(errand)])} can push it"
        else:
            later = [each for number, each in motions if number >= began[identity]]
            whither = _whither(errand, [m for m in later if m.piece is not first.piece], pads)
        verb = "have" if first.by_player else "has"
        text = f"First, {_pusher(first)} {verb} to push the {called(first.piece)} {whither}."
        yield began[identity], Milestone(text, places.get(identity))


def _sink_of(push: Motion, turns: Sequence[Beat]) -> str:
    """Return the name of what a push sinks its piece in, if it does."""
    beat = next(each for each in turns if any(motion is push for motion in each.motions))
    sunk = (each for each in beat.events if isinstance(each, Removed) and each.trait == "SINK")
    others = (each.kind for each in sunk if each.position == push.event.position)
    return next((kind.name for kind in others if kind is not type(push.piece)), "")


def _whither(errand: Sequence[Motion], later: Sequence[Motion], pads: set[Position]) -> str:
    """Say where an errand leaves its piece, or why, from what other pieces do once it has begun."""
    first, last = errand[0], errand[-1]
    if isinstance(last.event, Unlocked):
        user = next((each for each in later if each.event.position == last.event.position), None)
        if user is None:
            return "into the door"
        is_same = user.cause is last.cause and not user.by_player
        return f"into the door, so {'it' if is_same else _pusher(user)} can pass"
    if last.event.position in pads and last.piece.covers_pads:
        return "onto a pad"
    # Whatever next comes into the cell that it left, the pusher apart, is what it was blocking.
    arrivals = (each for each in later if each.event.position == first.event.source)
    user = next((each for each in arrivals if each.piece is not first.cause), None)
    if user is None or (user.by_player and not user.is_push):
        whose = "your" if user or first.by_player else "its"
    elif user.piece.name == first.piece.name:
        whose = f"another {called(user.piece)}'s"
    else:
        whose = f"the {called(user.piece)}'s"
    where = "into the compactor, " if isinstance(last.event, Compacted) else ""
    return f"{where}out of {whose} way"


def _rodent_stages(
    turns: Sequence[Beat], places: dict[int, Position], goal: Goal
) -> Iterator[Dated]:
    if goal.has_win_word:
        why = ""  # Reaching what is WIN wins with any number of rodents left.
    else:
        why = ": the flag is shut till it goes" if goal.has_flag else ": no rodent may be left"
    for number, beat in enumerate(turns):
        for motion in beat.motions:
            if motion.is_push or motion.by_player:
                continue
            if isinstance(motion.event, Compacted):
                end = "run into the compactor"
            elif Evicted(motion.event.position, type(motion.piece)) in beat.events:
                end = "reach some bait"
            else:
                continue
            text = f"First, a {called(motion.piece)} has to {end}{why}."
            yield number + _GRACE, Milestone(text, places.get(id(motion.piece)))


def _touch_stages(turns: Sequence[Beat], places: dict[int, Position]) -> Iterator[Dated]:
    for number, beat in enumerate(turns):
        if piece := beat.touched:
            text = f"First, you have to deal with the {called(piece)}."
            yield number, Milestone(text, places.get(id(piece)))


def _pusher(motion: Motion) -> str:
    return "you" if motion.by_player else f"a {called(motion.cause)}"
