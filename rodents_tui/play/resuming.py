"""Where Continue leads."""

from __future__ import annotations

import time
from dataclasses import asdict
from typing import Any

from rodents_tui.play.campaign import Building
from rodents_tui.play.stages import (
    CAMPAIGN,
    CLASSIC,
    DAILY,
    ENDLESS,
    FILE,
    CampaignStage,
    ClassicStage,
    FileStage,
    Stage,
)
from rodents_tui.store.codec import UNREADABLE, decode_level, encode_level
from rodents_tui.store.games import Origin, Unfinished
from rodents_tui.store.store import Store

_NEXT = "next"


def note_next(store: Store, stage: Stage | None) -> None:
    """Remember the level that follows a win, in case the player stops before its first move."""
    if stage and stage.origin:
        store.last.put(_NEXT, note_of(stage))
    else:
        store.last.remove(_NEXT)


def note_of(stage: Stage) -> list[object]:
    """Return a stage that has an origin as plain data, with the time."""
    assert stage.origin
    return [encode_level(stage.level), asdict(stage.origin), time.time()]


def stage_in(note: object) -> Stage | None:
    """Return the stage that `note_of` was given, if the note can be read and played."""
    place = _place_in(note)
    return _stage_at(place) if place else None


def stage_to_continue(store: Store) -> Stage | None:
    """Return the level last left, or else the campaign's next. None if there is nothing left."""
    places = [place for place in (store.games.latest(), _place_in(store.last.get(_NEXT))) if place]
    if places:
        return _stage_at(max(places, key=lambda place: place.updated))
    number = Building(store.results.all()).next_to_clear()
    return CampaignStage.number(number) if number else None


def _place_in(note: Any) -> Unfinished | None:
    try:
        level, origin, updated = note
        noted = Unfinished(decode_level(level), Origin(**origin), float(updated))
        return None if noted.level.errors() else noted
    except UNREADABLE:
        return None


def _stage_at(place: Unfinished) -> Stage:
    return _stage_class(place.origin.kind)(place.level, place.origin)


def _stage_class(kind: str) -> type[Stage]:
    if kind in (DAILY, ENDLESS):
        from rodents_tui.play import daily, endless  # Late, for start-up.

        return daily.DailyStage if kind == DAILY else endless.EndlessStage
    return {CAMPAIGN: CampaignStage, CLASSIC: ClassicStage, FILE: FileStage}.get(kind, Stage)
