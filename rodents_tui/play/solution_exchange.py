"""A player's wins, into and out of level files. Levels are matched by their content."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rodents_tui.core import Coin, Game, Level, LevelError, Status
from rodents_tui.formats import FormatError, parse_moves
from rodents_tui.formats.checking import play_out
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.losses import listed
from rodents_tui.formats.text import clean, counted
from rodents_tui.formats.writing import convert
from rodents_tui.store.codec import level_id
from rodents_tui.store.results import Records, Results, Win

ENDINGS = (".toml", ".sok", ".xsb", ".txt")
"""The file endings of the formats that can hold solutions."""

Replayed = tuple[Level, Win | None]
"""A level, and the win that one of its stored solutions comes to, if it does."""


def replay_solutions(contents: Contents) -> list[Replayed]:
    """Play every solution that a file stores. This is the slow part of an import."""
    return [
        (level, _replayed(level, moves))
        for index, level in enumerate(contents.pack.levels)
        for moves in contents.solutions_of(index)
    ]


def import_solutions(stored: list[Replayed], results: Results) -> str:
    """Take each solution that wins as the player's; return what came of it, in words."""
    if not stored:
        return "The file has no solutions."
    wins = [(level, win) for level, win in stored if win]
    before = results.all_records()
    results.record_all(wins)
    changed = [name for name, now in results.all_records().items() if now != before.get(name)]
    new = sum(name not in before for name in changed)
    report = (
        f"Read {counted(len(wins), 'winning solution')}: "
        f"{counted(new, 'level')} newly solved, {len(changed) - new} improved."
    )
    if failed := len(stored) - len(wins):
        report += f" Passed over {failed} that did not win."
    return report


class Export(NamedTuple):
    """A file of levels with the player's wins, which is yet to be written."""

    text: str
    report: str
    """What to say once it is written."""


def plan_export(contents: Contents, all_records: Mapping[str, Records], path: Path) -> Export:
    """Return levels with the player's own best wins in place of their stored solutions.

    The ending of `path` names the format. Raises `FormatError`.
    """
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise FormatError(f"{clean(str(path))}: its ending must be one of {', '.join(ENDINGS)}")
    levels: list[Level] = []
    others = {}
    lacking = Counter[str]()
    for level in contents.pack.levels:
        if level.faults:
            lacking["levels that could not be read"] += 1
            continue
        records = all_records.get(level_id(level), Records())
        own = _own_records(level, records)
        lacking.update(_lacking(records, own))
        moves, pushes, coins = (win.solution if win else "" for win in own)
        if pushes not in ("", moves, coins):
            others[len(levels)] = (pushes,)
        levels.append(replace(level, solution=moves, solution_all_coins=coins))
    pack = replace(contents.pack, levels=tuple(levels))
    conversion = convert(Contents(pack, others, contents.passed_over, first=contents.first), ending)
    solved = sum(bool(level.solution) for level in levels)
    report = (
        f"Wrote {counted(len(levels), 'level')} to {clean(str(path))}, {solved} with your wins."
    )
    left_out = [*(f"{what} ({count})" for what, count in lacking.items()), *conversion.left_out]
    return Export(conversion.text, report + listed("Left out", left_out))


def _replayed(level: Level, text: str) -> Win | None:
    """Return the win that a move string comes to, if it does."""
    try:
        game = Game(level)
        seed = game.chance.state
        moves = play_out(game, parse_moves(text)).moves
    except (FormatError, LevelError):
        return None
    if game.status is not Status.WON:
        return None
    all_coins = game.coins > 0 and game.coins == level.count(Coin)
    return Win(moves, game.pushes, seed, all_coins=all_coins)


def _own_records(level: Level, records: Records) -> Records:
    """Return the records that are the player's own work, and that win when read from a file.

    Moves against wanderers win only with their seed, so those of an unseeded level do not.
    """
    unassisted = dict.fromkeys(win.solution for win in records if win and not win.assisted)
    own = Records()
    for moves in unassisted:
        replayed = _replayed(level, moves)
        if replayed:
            own = own.including(replayed)
    if records.coins and not own.coins:
        # Version 1 of the store kept the medal for all coins, and not the moves. The level's stored
        # solution is written in their place, unless importing it would also beat another record.
        stand_in = _replayed(level, level.solution_all_coins or level.solution)
        with_it = own.including(stand_in) if stand_in else own
        if (with_it.moves, with_it.pushes) == (own.moves, own.pushes):
            return with_it
    return own


def _lacking(records: Records, own: Records) -> Iterator[str]:
    """Yield the kind of record that the player has and that an export cannot hold, if any."""
    if records.moves and not own.moves:
        yield "assisted wins" if records.moves.assisted else "wins that depend on chance"
    elif records.coins and not own.coins:
        yield "all-coins medals whose moves were not kept"
