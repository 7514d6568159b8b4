"""Hill climbing: change a room a little, and keep the change unless the room got worse."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from rodents_tui.core import Chance, Level
from rodents_tui.generator.rooms import draw_room, pick, simplify, vary
from rodents_tui.generator.survey import Survey
from rodents_tui.generator.themes import Standard, Theme
from rodents_tui.solver.packed.world import WON, State

# What counts as a fault: each event too few, each turn of filler, each rule that is not needed.
_PER_EVENT = 2
_PER_FILLER = 2
_PER_RULE = 14
_PAR_SPREAD = 3
"""A climb stops at the first par that will do, so each aims a little higher or lower."""
_HALFWAY = 6
"""How many faults a draft has that is shown as half done."""
_SETTING_UP = 100
"""What it costs to start a survey, in positions."""
_NO_CAP = 10**6
"""More positions than a room this small has within its par, even with a piece taken out."""
_PATIENCE, _NEAR = 650, 3
"""Without getting higher, a climb may spend `_PATIENCE / (_NEAR + faults)` full surveys."""

_LONGEST_WALK = 5
"""Quiet turns in a row, beyond which each counts as filler."""
_REVERSALS = ("ud", "du", "lr", "rl")


@dataclass(frozen=True)
class Candidate:
    """A room that a climb has judged, with its first shortest win."""

    room: Level
    faults: int
    """How far the room is from its standard, in points. At 0 it meets it."""
    solution: str = ""

    @property
    def percent(self) -> int:
        """How near it is to done. The last faults take longest to mend, so they weigh most."""
        return 100 * _HALFWAY // (_HALFWAY + self.faults)


class Climb:
    """One attempt at a puzzle. It ends with one, or when it has stopped getting higher."""

    def __init__(self, chance: Chance, standard: Standard, theme: Theme) -> None:
        self._chance = chance
        self._standard = standard
        self._theme = theme
        self._spent = 0
        self._tried: set[tuple[str, ...]] = set()
        self._least_par = standard.least_par + chance.below(_PAR_SPREAD)
        self._worst = 2 * standard.most_par + _PER_RULE * len(theme.rules)
        """The faults of a room that cannot be won."""

    def drafts(self) -> Iterator[Candidate]:
        """Yield the draft in hand after each room tried. Only a finished puzzle has no faults."""
        size = pick(self._chance, self._standard.sizes)
        patience = _PATIENCE * self._standard.positions
        draft = Candidate(Level(()), self._worst)
        record = draft.faults
        deadline = patience // _NEAR
        while draft.faults and self._spent < deadline:
            if draft.solution:
                room = vary(self._chance, draft.room, self._theme)
            else:
                room = draw_room(self._chance, *size, self._theme)
            draft = self._try(room, draft) or draft
            if draft.faults < record:
                record = draft.faults
                deadline = self._spent + patience // (_NEAR + record)
            yield draft

    def _try(self, room: Level, best: Candidate) -> Candidate | None:
        self._spent += _SETTING_UP
        if room.rows in self._tried:
            return None
        self._tried.add(room.rows)
        draft = self._judge(room, best.faults)
        if draft is None or draft.faults:
            return draft
        # Tidying keeps the par, but may take away the very piece that made a rule needed.
        room = simplify(room, lambda other: self._has_par(other, len(draft.solution)))
        tidy = self._judge(room, self._worst)
        if tidy and not tidy.faults and self._survey(room).is_won_by_chance():
            # A longer win is a less likely one.
            self._least_par = len(tidy.solution) + 1
            return Candidate(room, 1, tidy.solution)
        return tidy

    def _judge(self, room: Level, most_faults: int) -> Candidate | None:
        """Return the room as a draft, or None as soon as it is seen to have too many faults."""
        standard, survey = self._standard, self._survey(room)
        if survey.par is None:
            return None
        faults = max(self._least_par - survey.par, 0) + max(survey.par - standard.most_par, 0)
        if faults > most_faults:
            return None
        moves, states = survey.solution()
        plot = Plot.of(moves, states)
        faults += _PER_EVENT * max(standard.least_events - plot.events, 0)
        faults += _PER_FILLER * max(plot.filler - standard.most_filler, 0)
        faults += max(plot.aftermath - standard.most_aftermath, 0)
        for rule in self._theme.rules:
            if faults > most_faults:
                return None
            without = self._survey(room, rule)
            if not without.is_lost:
                # A rule that saves moves is on its way to being needed.
                saving = _PER_RULE if without.par is None else without.par - survey.par
                faults += _PER_RULE - max(min(saving, _PER_RULE // 2), 0)
        return Candidate(room, faults, moves) if faults <= most_faults else None

    def _survey(self, room: Level, *off: str) -> Survey:
        survey = Survey(room, self._standard.positions, off)
        self._spent += _SETTING_UP + survey.positions
        return survey

    def _has_par(self, room: Level, par: int) -> bool:
        survey = Survey(room, _NO_CAP, limit=par)
        self._spent += _SETTING_UP + survey.positions
        return survey.par == par


@dataclass(frozen=True)
class Plot:
    """What happens in a solution: enough to tell a puzzle from a long walk."""

    events: int
    """How many times something new happens. Pushing a box three cells is one event."""
    filler: int
    """How many turns go on waiting, pacing to and fro, or walking a long way."""
    aftermath: int
    """How many turns are played with no hunter left."""

    @classmethod
    def of(cls, moves: str, states: Sequence[State]) -> Plot:
        """Read a win, given with every position from the start to the end."""
        events = filler = quiet_run = 0
        last_action, last_events = "", set[str]()
        for action, (before, after) in zip(moves, pairwise(states), strict=True):
            happened = _events(before, action, after)
            events += len(happened - last_events)
            quiet_run = 0 if happened else quiet_run + 1
            is_pacing = quiet_run > 1 and last_action + action in _REVERSALS
            if action == "w" or is_pacing or quiet_run > _LONGEST_WALK:
                filler += 1
            last_action, last_events = action, happened
        return cls(events, filler, sum(not state.world.hunters for state in states[:-1]))


def _events(before: State, action: str, after: State) -> set[str]:
    if after.world is WON:
        return {"win"}
    old, new = before.world, after.world
    then, now = old.layout.boards, new.layout.boards
    happened = {
        "drop": action == "p",
        f"push {action}": then.loose >> after.player & 1,
        "hunter's push": any(then.loose >> hunter & 1 for hunter in new.hunters),
        "flip": then.switch_on != now.switch_on,
        "unlocking": then.doors != now.doors,
        "eviction": len(new.hunters) < len(old.hunters),
    }
    return {event for event, did in happened.items() if did}
