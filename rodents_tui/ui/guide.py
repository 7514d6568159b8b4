"""What each piece and mark is, in words: for first meetings and for the legend."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rodents_tui.core import (
    BlueBox,
    Box,
    Coin,
    Direction,
    Door,
    Entity,
    Flag,
    Hunter,
    Key,
    Level,
    Pad,
    Pellet,
    Player,
    RedBox,
    Switch,
    TrashCompactor,
    Wall,
    Wanderer,
)
from rodents_tui.ui.art import marks
from rodents_tui.ui.art.look import Look
from rodents_tui.ui.art.pieces import Situation, look_of
from rodents_tui.ui.art.scene import AT_RISK
from rodents_tui.ui.keys import Keymap


class Entry(NamedTuple):
    words: str
    looks: tuple[Look, ...]
    kind: type[Entity] | None = None


def _look(*pieces: Entity, switch_on: bool = False, flag_open: bool = True) -> Look:
    return look_of(pieces, Situation(switch_on, flag_open))


# In the order they are introduced: what can kill first. Each fits a line of 80 columns.
_PIECES: dict[type[Entity], str] = {
    Player: "This is you, in the blue cap. Step with {up} {down} {left} {right}.",
    Hunter: "A hunter goes for the nearest pellet, or else for you. It pushes things.",
    Wanderer: "A wanderer moves at random. If it ends its move on you, you lose.",
    Pellet: "Press {drop} to drop a pellet, then step away. A rodent that eats it is evicted.",
    Flag: "Take the flag to win. It is lowered while a rodent or a bare pad is left.",
    Pad: "A pad wants a box. Cover every pad to win.",
    Box: "Walk into a box to push it. It cannot be pulled.",
    Key: "A key is pushed like a box, never carried. Push it into a door.",
    Door: "A door is solid until a key is pushed into it. Then both are gone.",
    Switch: "Bump a switch to flip it. On frees red boxes; off frees blue ones.",
    RedBox: "A red box moves only while the switch is on. Off, it is clamped.",
    BlueBox: "A blue box moves only while the switch is off. On, it is clamped.",
    TrashCompactor: "A compactor crushes a box or a hunter, then cools for some turns.",
    Coin: "Coins are optional. Walk over one, or push something onto it.",
}
_STATES: dict[type[Entity], tuple[Look, ...]] = {
    Pellet: (_look(Pellet()), _look(Box(), Pellet())),
    Flag: (_look(Flag()), _look(Flag(), flag_open=False)),
    Pad: (_look(Pad()), _look(Box(), Pad())),
    Switch: (_look(Switch()), _look(Switch(on=True))),
    RedBox: (_look(RedBox(), switch_on=True), _look(RedBox())),
    BlueBox: (_look(BlueBox()), _look(BlueBox(), switch_on=True)),
    TrashCompactor: (_look(TrashCompactor()), _look(TrashCompactor(cooldown=3))),
}
_MARKS = {
    Hunter: (
        Entry(
            "The arrow points to a hunter's target, which is in brackets.",
            (_look(Hunter()).under(marks.heading(Direction.RIGHT)), marks.TARGET),
        ),
        Entry(
            "A step toward a cross or a ! would be fatal. With ! on you, so would waiting.",
            (marks.FATAL_STEP, _look(Player()).under(marks.FATAL_HERE)),
        ),
        Entry(
            "A hunter steps diagonally if it can, else up or down, else sideways. "
            "It pushes only straight.",
            (),
        ),
    ),
    Wanderer: (
        Entry("A wanderer could reach this cell next turn.", (AT_RISK,)),
        Entry("A number counts the rodents in one cell.", (_look(Wanderer(), Wanderer()),)),
    ),
}


def piece_entries(level: Level, keymap: Keymap) -> Iterator[Entry]:
    """Yield an entry for each kind of piece that a level has, or lets the player drop."""
    present = {kind for symbol in set("".join(level.rows)) for kind in level.legend.get(symbol, ())}
    if level.pellets != 0:
        present.add(Pellet)
    keys = {command: keymap.label(command) for command in ("up", "down", "left", "right", "drop")}
    for kind, words in _PIECES.items():
        if kind in present:
            yield Entry(words.format(**keys), _STATES.get(kind) or (_look(kind()),), kind)
    for kind in sorted(present - _PIECES.keys(), key=lambda each: each.name):
        if not issubclass(kind, Wall):
            summary = (kind.__doc__ or "").strip().partition("\n")[0]
            yield Entry(f"{kind.name.capitalize()}: {summary}", (_look(kind()),), kind)


def mark_entries(level: Level) -> list[Entry]:
    return [entry for kind, entries in _MARKS.items() if level.count(kind) for entry in entries]
