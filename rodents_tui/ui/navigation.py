"""Where Back and a win lead, from each kind of stage."""

from __future__ import annotations

from datetime import date

from rodents_tui.play.generated import GeneratedStage, PuzzleRequest
from rodents_tui.play.stages import CLASSIC, DAILY, ENDLESS, CampaignStage, FileStage, Stage
from rodents_tui.ui.destinations import (
    Destination,
    To,
    ToCalendar,
    ToEndless,
    ToGame,
    ToPicker,
    ToPuzzle,
)
from rodents_tui.ui.host import Host


def menu_of(puzzle: Stage | PuzzleRequest) -> Destination:
    """Return the screen that a puzzle is chosen from."""
    if isinstance(puzzle, FileStage) and len(puzzle.pack.levels) > 1:
        return ToPicker(puzzle.pack, puzzle.origin.source)
    origin = puzzle.origin
    if origin and origin.kind == CLASSIC:
        return To.CLASSIC
    if origin and origin.kind == DAILY:
        return ToCalendar(date.fromordinal(origin.number))
    if origin and origin.kind == ENDLESS:
        return ToEndless(origin.source)
    return To.TITLE


def go_on(app: Host, stage: Stage) -> None:
    """Leave a level that has been won."""
    if isinstance(stage, CampaignStage) and stage.leads_to_ending(app.store):
        app.replace(To.ENDING)
    elif stage.origin and stage.origin.kind == DAILY:
        app.back(to=menu_of(stage))
    elif isinstance(stage, GeneratedStage) and (request := stage.next_request(app.store)):
        app.replace(ToPuzzle(request))
    elif following := stage.following(app.store):
        app.replace(ToGame(following))
    else:
        app.back()
