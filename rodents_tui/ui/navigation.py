"""Where Back and a win lead, from each kind of stage."""

from __future__ import annotations

from rodents_tui.play.daily_stage import DailyOrder, DailyStage
from rodents_tui.play.endless_stage import EndlessOrder
from rodents_tui.play.orders import MadeStage, Order
from rodents_tui.play.stages import CampaignStage, ClassicStage, FileStage, Stage
from rodents_tui.ui.destinations import (
    Destination,
    To,
    ToCalendar,
    ToEndless,
    ToGame,
    ToOrder,
    ToPicker,
)
from rodents_tui.ui.host import Host


def menu_of(puzzle: Stage | Order) -> Destination:
    """Return the screen that a puzzle is chosen from."""
    match puzzle:
        case FileStage() if len(puzzle.pack.levels) > 1:
            return ToPicker(puzzle.pack, puzzle.origin.source)
        case ClassicStage():
            return To.CLASSIC
        case MadeStage():
            return menu_of(puzzle.order)
        case DailyOrder(day):
            return ToCalendar(day)
        case EndlessOrder(difficulty):
            return ToEndless(difficulty)
    return To.TITLE


def go_on(app: Host, stage: Stage) -> None:
    """Leave a level that has been won."""
    if isinstance(stage, CampaignStage) and stage.is_last:
        app.replace(To.ENDING)
    elif isinstance(stage, DailyStage):
        app.back(to=menu_of(stage))
    elif isinstance(stage, MadeStage) and (order := stage.next_order(app.store)):
        app.replace(ToOrder(order))
    elif following := stage.following(app.store):
        app.replace(ToGame(following))
    else:
        app.back()
