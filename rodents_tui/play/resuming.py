"""Where Continue leads."""

from __future__ import annotations

import time
from dataclasses import asdict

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
        note = [encode_level(stage.level), asdict(stage.origin), time.time()]
        store.last.put(_NEXT, note)
    else:
        store.last.remove(_NEXT)


def stage_to_continue(store: Store) -> Stage | None:
    """Return the level last left, or else the campaign's next. None if there is nothing left."""
    places = [place for place in (store.games.latest(), _noted_next(store)) if place]
    if places:
        latest = max(places, key=lambda place: place.updated)
        stage_class = _stage_class(latest.origin.kind)
        return stage_class(latest.level, latest.origin)
    number = Building(store.results.all()).next_to_clear()
    return CampaignStage.number(number) if number else None


def _noted_next(store: Store) -> Unfinished | None:
    """Return what `note_next` stored, if it can be read and played."""
    try:
        level, origin, updated = store.last.get(_NEXT)
        noted = Unfinished(decode_level(level), Origin(**origin), float(updated))
        return None if noted.level.errors() else noted
    except UNREADABLE:
        return None


def _stage_class(kind: str) -> type[Stage]:
    if kind in (DAILY, ENDLESS):
        from rodents_tui.play import daily, endless  # Late, for start-up.

        return daily.DailyStage if kind == DAILY else endless.EndlessStage
    return {CAMPAIGN: CampaignStage, CLASSIC: ClassicStage, FILE: FileStage}.get(kind, Stage)
