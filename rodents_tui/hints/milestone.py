"""The next stage of a win and the reason for it, which say what to aim for but not how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice, zip_longest

from rodents_tui.core import (
    Compacted,
    Dropped,
    Evicted,
    Game,
    Pellet,
    Position,
    Removed,
    SentenceBroken,
    SentenceMade,
    Unlocked,
    Word,
)
from rodents_tui.core.goals import Goal
from rodents_tui.core.words import TRAITS, VERBS
from rodents_tui.hints.trace import Motion, TurnRecord, called, replay

_MOST_TURNS = 400
"""How far into a win to look. A stage that ends later is described by how it stands then."""
_GRACE = 4
"""An errand that begins within this many turns of a rodent's end is what that end was for."""


@dataclass(frozen=True)
class Milestone:
    """One stage of a win, in a sentence that fits one line."""

    text: str
    position: Position | None = None
    """The cell of the piece that it is about, if any."""
    pad: Position | None = None
    """The pad that the piece is bound for, if any."""
    stages_left: int = 0
    """How many stages the win has from here, with this one. 0 if they were not counted."""


Dated = tuple[int, Milestone]
"""The turn by which stages are put in order, and a stage's description."""


def first_milestone(game: Game, moves: str) -> Milestone | None:
    """Play a win on a game, and describe its first stage.

    A stage is a sentence made or broken, a rodent gone, a change to a piece from another package,
    or an *errand*: the pushes that one kind of piece gives to another. Steps, drops and flips only
    serve those, so they are no stage.
    """
    if not moves:
        return None
    places = {id(piece): piece.position for piece in game.board.changeable()}
    turns = list(islice(replay(game, moves), _MOST_TURNS))
    sentence_stages = list(_sentence_stages(turns))
    stages = [
        *sentence_stages,
        *_errand_stages(turns, places, set(game.goal.pads), with_words=not sentence_stages),
        *_rodent_stages(turns, places, game.goal),
        *_touch_stages(game, turns, places),
    ]
    if not stages:
        goal = "the flag" if game.goal.has_flag else "the goal"
        return Milestone(f"Nothing has to be pushed any more: get to {goal}.")
    _, first = min(stages, key=lambda stage: stage[0])
    return replace(first, stages_left=len(stages) if len(moves) <= _MOST_TURNS else 0)


def _sentence_stages(turns: Sequence[TurnRecord]) -> Iterator[Dated]:
    """Yield each sentence made or broken, but for those that are only lost on the way."""
    has_dropped = False
    for number, turn in enumerate(turns):
        has_dropped |= any(isinstance(each, Dropped) for each in turn.events)
        made = [each.sentence for each in turn.events if isinstance(each, SentenceMade)]
        broken = [each.sentence for each in turn.events if isinstance(each, SentenceBroken)]
        if not (made or broken):
            continue
        sentence = (made or broken)[0]
        verb, purpose = "make" if made else "break", _purpose(sentence, is_made=bool(made))
        movers = [each for each in turn.motions if isinstance(each.piece, Word)]
        if made and sentence in broken:
            verb, purpose, movers = "mend", "you can afford to break it", movers[-1:]
        if not purpose:
            continue
        order = f"{verb.capitalize()} {sentence}"
        if movers and not any(each.by_player for each in movers):
            mover = movers[0]
            is_baited = has_dropped and not isinstance(mover.cause, Pellet)
            how = "Bait the {} to" if is_baited else "Have the {}"
            order = f"{how.format(mover.cause_name)} {verb} {sentence}"
        yield number, Milestone(f"{order}, so that {purpose}.")


def _purpose(sentence: str, *, is_made: bool) -> str:
    """Say what making or breaking a sentence is for, or "" if it only serves another sentence."""
    subject, verb, predicate = sentence.split()
    name = _named(subject, "the")
    if entry := VERBS.get(verb) or TRAITS.get(predicate):
        purpose = entry.once_made if is_made else entry.once_broken
        return purpose.format(name, _named(predicate, "the"))
    if predicate == subject:
        return f"{name} stays as it is" if is_made else f"{name} can change"
    return f"{_named(subject, 'each')} becomes {_named(predicate, 'a')}" if is_made else ""


def _named(noun: str, article: str) -> str:
    return noun if noun == "ME" else f"{article} {'pellet' if noun == 'FOOD' else noun.lower()}"


def _errand_stages(
    turns: Sequence[TurnRecord],
    places: dict[int, Position],
    pads: set[Position],
    *,
    with_words: bool,
) -> Iterator[Dated]:
    """Yield each errand, dated by its first push.

    Words are usually pushed for a sentence, which is a stage already. Where the win has no such
    stage, they are only in the way, and are counted `with_words`.
    """
    motions = [(number, each) for number, turn in enumerate(turns) for each in turn.motions]
    pushes_of: dict[int, list[tuple[int, Motion]]] = {}
    for number, motion in motions:
        if motion.is_push and (with_words or not isinstance(motion.piece, Word)):
            pushes_of.setdefault(id(motion.piece), []).append((number, motion))
    for identity, pushes in pushes_of.items():
        errands = [list(run) for _, run in groupby(pushes, key=lambda push: _pusher(push[1]))]
        for errand, next_errand in zip_longest(errands, errands[1:]):
            (began, first), (_, last) = errand[0], errand[-1]
            name, pad = first.piece_name, None
            if sink := _sink_of(last, turns):
                where = f"into the {sink}, so that both are gone"
            elif next_errand:
                where = f"to where {_pusher(next_errand[0][1])} can push it"
            elif last.event.position in pads and last.piece.covers_pads:
                name, pad, where = f"marked {name}", last.event.position, "onto the marked pad"
            else:
                later = [each for number, each in motions if number >= began]
                where = _reason(first, last, [m for m in later if m.piece is not first.piece])
            order = "Push" if first.by_player else f"Have {_pusher(first)} push"
            yield began, Milestone(f"{order} the {name} {where}.", places.get(identity), pad)


def _sink_of(push: Motion, turns: Sequence[TurnRecord]) -> str:
    """Return the name of what a push sinks its piece in, if it does."""
    turn = next(each for each in turns if any(motion is push for motion in each.motions))
    sunk = (each for each in turn.events if isinstance(each, Removed) and each.trait == "SINK")
    others = (each.kind for each in sunk if each.position == push.event.position)
    return next((kind.name for kind in others if kind is not type(push.piece)), "")


def _reason(first: Motion, last: Motion, later: Sequence[Motion]) -> str:
    """Say where an errand leaves its piece, or why, from what other pieces do once it has begun."""
    if isinstance(last.event, Unlocked):
        user = next((each for each in later if each.event.position == last.event.position), None)
        if user is None:
            return "into the door"
        is_same = user.cause is last.cause and not user.by_player
        return f"into the door, so {'it' if is_same else _pusher(user)} can pass"
    # Whatever next comes into the cell that it left, the pusher apart, is what it was blocking.
    arrivals = (each for each in later if each.event.position == first.event.source)
    user = next((each for each in arrivals if each.piece is not first.cause), None)
    if user is None or (user.by_player and not user.is_push):
        whose = "your" if user or first.by_player else "its"
    elif user.piece.name == first.piece.name:
        whose = f"another {user.piece_name}'s"
    else:
        whose = f"the {user.piece_name}'s"
    if isinstance(last.event, Compacted):
        return "into the compactor, to clear the way"
    return f"out of {whose} way"


def _rodent_stages(
    turns: Sequence[TurnRecord], places: dict[int, Position], goal: Goal
) -> Iterator[Dated]:
    if goal.has_win_word:
        why = ""  # Reaching what is WIN wins with any number of rodents left.
    else:
        why = ", so that the flag opens" if goal.has_flag else ": no rodent may be left"
    for number, turn in enumerate(turns):
        for motion in turn.motions:
            if motion.is_push or motion.by_player:
                continue
            if isinstance(motion.event, Compacted):
                end = "run into the compactor"
            elif Evicted(motion.event.position, type(motion.piece)) in turn.events:
                end = "reach some bait"
            else:
                continue
            text = f"Have a {motion.piece_name} {end}{why}."
            yield number + _GRACE, Milestone(text, places.get(id(motion.piece)))


def _touch_stages(
    game: Game, turns: Sequence[TurnRecord], places: dict[int, Position]
) -> Iterator[Dated]:
    seen: set[int] = set()
    for number, turn in enumerate(turns):
        if (piece := turn.touched) and id(piece) not in seen:
            seen.add(id(piece))
            text = f"Deal with the {called(piece, game)}."
            yield number, Milestone(text, places.get(id(piece)))


def _pusher(motion: Motion) -> str:
    return "you" if motion.by_player else f"a {motion.cause_name}"
