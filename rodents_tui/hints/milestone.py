"""The next stage of a win and the reason for it, which say what to aim for but not how."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice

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
from rodents_tui.hints.trace import Beat, Motion, beats, called

_MOST_TURNS = 400
"""How far into a win to look. A stage that ends later is described by how it stands then."""
_GRACE = 4
"""An errand that begins within this many turns of a rodent's end is what that end was for."""

# What a sentence is for once it is made, and once it is broken. {} is its noun's piece.
# With no purpose it is no stage: to stop being YOU is only ever a step towards another sentence.
_PURPOSES = {
    "YOU": ("you can move as {}", ""),
    "WIN": ("touching {} wins", ""),
    "STOP": ("{} blocks the way", "{} no longer blocks"),
    "PUSH": ("{} can be pushed", "{} is no longer pushed"),
    "HUNT": ("{} comes after you", "{} stops hunting"),
    "FLEE": ("you can herd {}", "{} stops running"),
    "BAIT": ("a rodent goes for {}", "rodents ignore {}"),
    "OPEN": ("{} unlocks what is SHUT", "{} is not used up"),
    "SHUT": ("what is OPEN removes {}", "{} is not used up"),
    "MOVE": ("{} moves by itself", "{} stands still"),
    "KILL": ("{} is deadly", "{} is safe to touch"),
    "SINK": ("{} takes something with it", "{} can be crossed"),
    "HOT": ("{} destroys what is MELT", "{} is safe to touch"),
    "MELT": ("heat destroys {}", "{} survives heat"),
}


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
        *_touch_stages(game, turns, places),
    ]
    if stages:
        return min(stages, key=lambda stage: stage[0])[1]
    goal = "the flag" if has_flag else "the goal"
    return Milestone(f"Nothing has to be moved any more: get to {goal}.") if moves else None


Dated = tuple[int, Milestone]
"""The turn by which stages are put in order, and a stage's description."""


def _sentence_stages(turns: Sequence[Beat]) -> Iterator[Dated]:
    """Yield each sentence made or broken, but for those that are only lost on the way."""
    has_dropped = False
    for number, beat in enumerate(turns):
        has_dropped |= any(isinstance(each, Dropped) for each in beat.events)
        made = [each.sentence for each in beat.events if isinstance(each, SentenceMade)]
        broken = [each.sentence for each in beat.events if isinstance(each, SentenceBroken)]
        if not (made or broken):
            continue
        sentence = (made or broken)[0]
        verb, purpose = "make" if made else "break", _purpose(sentence, is_made=bool(made))
        movers = [each for each in beat.motions if isinstance(each.piece, Word)]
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
    subject, _, predicate = sentence.split()
    name = _named(subject, "the")
    if predicate in _PURPOSES:
        return _PURPOSES[predicate][not is_made].format(name)
    if predicate == subject:
        return f"{name} {'stays as it is' if is_made else 'can change'}"
    return f"{_named(subject, 'each')} becomes {_named(predicate, 'a')}" if is_made else ""


def _named(noun: str, article: str) -> str:
    return noun if noun == "ME" else f"{article} {'pellet' if noun == 'FOOD' else noun.lower()}"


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
        text = f"First, {_pusher(first)} {verb} to push the {first.piece_name} {whither}."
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
        whose = f"another {user.piece_name}'s"
    else:
        whose = f"the {user.piece_name}'s"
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
            text = f"First, a {motion.piece_name} has to {end}{why}."
            yield number + _GRACE, Milestone(text, places.get(id(motion.piece)))


def _touch_stages(
    game: Game, turns: Sequence[Beat], places: dict[int, Position]
) -> Iterator[Dated]:
    for number, beat in enumerate(turns):
        if piece := beat.touched:
            text = f"First, you have to deal with the {called(piece, game)}."
            yield number, Milestone(text, places.get(id(piece)))


def _pusher(motion: Motion) -> str:
    return "you" if motion.by_player else f"a {motion.cause_name}"
