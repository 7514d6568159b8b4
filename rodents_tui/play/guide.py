"""What each piece and mark is, in words: for first meetings and for the legend."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from rodents_tui.art import intent
from rodents_tui.art.look import Look
from rodents_tui.art.samples import ghost_of, posed, stacked, stuck
from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Door,
    Entity,
    Flag,
    Game,
    Hunter,
    Key,
    Level,
    Pad,
    Pellet,
    Player,
    RedBox,
    Rodent,
    Switch,
    TrashCompactor,
    Wall,
    Wanderer,
)
from rodents_tui.core.foresight import fatal_actions


class Topic(NamedTuple):
    name: str
    """What the store remembers it by, once it has been introduced."""
    words: str
    looks: tuple[Look, ...]
    kind: type[Entity] | None = None
    """The piece that it is about, if it is not about a mark."""
    is_in_view: Callable[[Game], object] = lambda game: True


# In the order they are introduced: what can kill first. Each fits a line of 80 columns.
_PIECES: dict[type[Entity], str] = {
    Player: "This is you. Step with {up} {down} {left} {right}.",
    Hunter: "A hunter heads straight for a pellet, or else for you. Don't get caught.",
    Wanderer: "A wanderer moves at random. If it ends its move on you, you lose.",
    Pellet: "Press {drop} to drop a pellet, then step away. A rodent that eats it is evicted.",
    Box: "Walk into a box to push it. It cannot be pulled.",
    Pad: "A pad wants a box. You cannot win until every pad is covered.",
    Key: "A key is pushed like a box, never carried. Push it into a door.",
    Door: "A door is solid until a key is pushed into it. Then both are gone.",
    Switch: "Bump a switch to flip it. On frees red boxes; off frees blue ones.",
    RedBox: "A red box moves only while the switch is on. Off, it is clamped.",
    BlueBox: "A blue box moves only while the switch is off. On, it is clamped.",
    TrashCompactor: "A compactor crushes a box or a hunter, then counts down until it is ready.",
    Flag: "Take the flag to win.",
    Coin: "Coins are optional. Walk over one, or push something onto it.",
}
_STATES: dict[type[Entity], tuple[Look, ...]] = {
    Pad: (stacked(Pad()), stacked(Box(), Pad())),
    Switch: (stacked(Switch()), stacked(Switch(on=True))),
    RedBox: (posed(RedBox), posed(RedBox, "locked")),
    BlueBox: (posed(BlueBox), posed(BlueBox, "locked")),
    TrashCompactor: (stacked(TrashCompactor()), stacked(TrashCompactor(cooldown=3))),
}
_SHUT_FLAG = (posed(Flag, "shut"),)


def _is_covered(kind: type[Entity], game: Game) -> bool:
    return any(len(game.board.at(piece.position)) > 1 for piece in game.board.find(kind))


def _is_stacked(game: Game) -> bool:
    return len({rodent.position for rodent in game.board.find(Rodent)}) < game.rodents_left


def _is_stalled(game: Game) -> bool:
    """Has a hunter a wall in the way of every step toward its target?"""
    lures = game.lures
    return any(
        (ways := hunter.ways(lures))
        and all(Wall in map(type, game.board.at(hunter.position.step(way))) for way in ways)
        for hunter in game.board.find(Hunter)
    )


# Each belongs to the levels that have all the pieces beside it, and is introduced when it shows.
_SIGHTS: list[tuple[tuple[type[Entity], ...], Topic]] = [
    (
        (Hunter,),
        Topic(
            "stalled",
            "A hunter cannot find its way round a wall. Lead it round yourself.",
            (stuck(Hunter),),
            is_in_view=_is_stalled,
        ),
    ),
    (
        (Flag, Rodent),
        Topic(
            "flag shut",
            "The flag is shut until every rodent is gone.",
            _SHUT_FLAG,
            is_in_view=attrgetter("rodents_left"),
        ),
    ),
    (
        (Flag, Pad),
        Topic(
            "flag pads",
            "The flag is shut until every pad is covered.",
            _SHUT_FLAG,
            is_in_view=attrgetter("bare_pads"),
        ),
    ),
    (
        (Rodent,),
        Topic(
            "stack",
            "Rodents can share a cell. The number says how many are there.",
            (stacked(Wanderer(), Wanderer()), stacked(Hunter(), Hunter())),
            is_in_view=_is_stacked,
        ),
    ),
    (
        (Pellet,),
        Topic(
            "covered pellet",
            "A small * means a pellet lies underneath. It is bait all the same.",
            (stacked(Player(), Pellet()), stacked(Box(), Pellet())),
            is_in_view=partial(_is_covered, Pellet),
        ),
    ),
    (
        (Pad,),
        Topic(
            "covered pad",
            "A box on a pad turns green. Anything else there shows a small o.",
            (stacked(Box(), Pad()), stacked(Player(), Pad())),
            is_in_view=partial(_is_covered, Pad),
        ),
    ),
]
_MARKS: list[tuple[tuple[type[Entity], ...], Topic]] = [
    (
        (Hunter,),
        Topic(
            "fatal",
            "A red cross or ! marks a fatal step. With ! on you, waiting is fatal too.",
            (intent.FATAL_STEP, stacked(Player()).under(intent.FATAL_HERE)),
            is_in_view=fatal_actions,
        ),
    ),
    (
        (Hunter,),
        Topic(
            "target",
            "A hunter's ghost shows where it will step if you stay put.",
            (posed(Hunter), ghost_of(Hunter)),
            is_in_view=lambda game: game.board.count(Hunter),
        ),
    ),
    (
        (Wanderer,),
        Topic(
            "risk", "Red speckles mark where a wanderer could step next turn.", (intent.AT_RISK,)
        ),
    ),
]
HOW_HUNTERS_STEP = (
    "A hunter steps diagonally if it can, even between two walls; else up or down; "
    "else sideways. It pushes as you do, but never diagonally."
)


def piece_entries(level: Level, key_for: Callable[[str], str]) -> Iterator[Topic]:
    """Yield an entry for each kind of piece that a level has, or lets the player drop."""
    present = _kinds(level)
    keys = {command: key_for(command) for command in ("up", "down", "left", "right", "drop")}
    words = {kind: text.format(**keys) for kind, text in _PIECES.items() if kind in present}
    for kind in sorted(present - _PIECES.keys(), key=lambda each: each.name):
        if not issubclass(kind, Wall):
            summary = (kind.__doc__ or "").strip().partition("\n")[0]
            words[kind] = f"{kind.name.capitalize()}: {summary}"
    for kind, text in words.items():
        yield Topic(kind.name, text, _STATES.get(kind) or (stacked(kind()),), kind)


def sight_entries(level: Level, *, with_marks: bool = True) -> list[Topic]:
    """Return an entry for each state or mark that may come up in a level."""
    present = _kinds(level)
    return [
        entry
        for needs, entry in (*(_MARKS if with_marks else ()), *_SIGHTS)
        if all(any(issubclass(kind, need) for kind in present) for need in needs)
    ]


def _kinds(level: Level) -> set[type[Entity]]:
    kinds = {kind for symbol in set("".join(level.rows)) for kind in level.legend.get(symbol, ())}
    return kinds | {Pellet} if level.pellets != 0 else kinds
