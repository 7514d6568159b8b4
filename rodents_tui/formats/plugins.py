"""Pieces from other packages, found by the entry-point group `rodents_tui.pieces`.

A level file holds only map characters, so it never names code. The lookup reads the metadata of
every installed package, which is slow, so nothing asks for it until a character is unknown.
"""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from types import MappingProxyType

from rodents_tui.core import LEGEND, Entity, Game, Legend, Level, Pad
from rodents_tui.core.board import OUTSIDE
from rodents_tui.core.legend import RULES
from rodents_tui.core.words import Word
from rodents_tui.formats.text import clean

GROUP = "rodents_tui.pieces"
# Besides those of the legend: what a grid is written with, and what shows an unknown token.
_RESERVED = {Word.symbol, OUTSIDE, "+", Entity.symbol}
_untold: list[str] = []


@cache
def installed_legend() -> Legend:
    """Return the game's legend, with each installed piece that loads and has a free character."""
    from importlib.metadata import entry_points  # Start-up must not pay for this.

    legend = dict(LEGEND)
    for entry in sorted(entry_points(group=GROUP), key=lambda each: (each.name, each.value)):
        try:
            legend |= _entries(entry.load(), legend)
        except (Exception, SystemExit) as error:  # Importing runs the other package's code.
            cause = error if isinstance(error, _UnfitError) else f"{type(error).__name__}: {error}"
            _untold.append(clean(f"The piece {entry.name!r} ({entry.value}) is left out: {cause}"))
    return LEGEND if legend == LEGEND else MappingProxyType(legend)


def installed_rules() -> tuple[str, ...]:
    """Return every name that a level's `about` may list."""
    own = {kind.audit_rule for kinds in installed_legend().values() for kind in kinds}
    return (*RULES, *sorted(own - {"", *RULES}))


def with_installed_pieces(level: Level) -> Level:
    """Return a level that knows the installed pieces, if it has a character that it does not."""
    if level.legend is LEGEND and has_unknown_character(level):
        return replace(level, legend=installed_legend())
    return level


def has_unknown_character(level: Level) -> bool:
    return not set("".join(level.rows)) <= {*level.legend, Word.symbol}


def take_troubles() -> list[str]:
    """Return a message for each piece that was left out. Each is returned only once."""
    troubles = list(_untold)
    _untold.clear()
    return troubles


class _UnfitError(Exception):
    """An entry point that loads, and yet gives no piece that the game can use."""


def _entries(kind: object, legend: Legend) -> dict[str, tuple[type[Entity], ...]]:
    """Return what a piece adds to a legend: itself, and perhaps itself on a pad."""
    if not (isinstance(kind, type) and issubclass(kind, Entity)):
        raise _UnfitError("it is not a subclass of Entity")
    piece = kind()  # A map can give it no arguments.
    entries: dict[str, tuple[type[Entity], ...]] = {kind.symbol: (kind,)}
    # A subclass of a box inherits the box's character for standing on a pad.
    if kind.symbol_on_pad and kind.symbol_on_pad not in LEGEND:
        entries[kind.symbol_on_pad] = kind, Pad
    for symbol, kinds in entries.items():
        if not (len(symbol) == 1 and symbol.isprintable()):
            raise _UnfitError(f"its symbol must be one character, not {symbol!r}")
        if symbol in _RESERVED or legend.get(symbol, kinds) != kinds:
            raise _UnfitError(f"the character {symbol!r} is taken")
    _check_sprite(piece)
    _check_pose(kind, {**legend, **entries})
    return entries


def _check_sprite(piece: Entity) -> None:
    try:
        rows = list(piece.sprite or ())
    except Exception as error:
        raise _UnfitError(f"its sprite raises {type(error).__name__}: {error}") from None
    if not all(isinstance(row, str) for row in rows):
        raise _UnfitError("its sprite must be rows of text")


def _check_pose(kind: type[Entity], legend: Legend) -> None:
    """Refuse a piece whose `pose` fails both alone and in a pair, since some come in pairs."""
    for count in (1, 2):
        level = Level(("P" + kind.symbol * count,), legend=legend)
        if level.errors():  # It is a kind of player, and so needs no other.
            level = Level((kind.symbol,), legend=legend)
        game = Game(level)
        try:
            if all(isinstance(piece.pose(game) or "", str) for piece in game.board.find(kind)):
                return
            cause = "its pose must return text"
        except Exception as error:
            cause = f"its pose raises {type(error).__name__}: {error}"
    raise _UnfitError(cause)
