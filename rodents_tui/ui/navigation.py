"""Which screen leads to which."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, TypeGuard

from rodents_tui.core import Pack, Position
from rodents_tui.formats.share import is_share_code
from rodents_tui.play.session import Session
from rodents_tui.play.stages import (
    CAMPAIGN,
    DAILY,
    ENDLESS,
    CampaignStage,
    ClassicStage,
    FileStage,
    Stage,
    shared_stage,
)
from rodents_tui.store.store import Store
from rodents_tui.ui.screens.game import GamePage
from rodents_tui.ui.screens.page import Page

if TYPE_CHECKING:
    from rodents_tui.play.maker import MadeStage
    from rodents_tui.ui.app import RodentsApp


def game_page(app: RodentsApp, stage: Stage) -> Page:
    app.save_now()
    app.last_origin = stage.origin
    if _is_made(stage):
        stage.begin(app)
    return GamePage(Session(stage, app.store))


def pack_page(
    app: RodentsApp,
    pack: Pack,
    source: str,
    number: int | None = None,
    start: Position | None = None,
) -> Page:
    """Return the screen for a pack that was just opened: a game, or else its picker."""
    if source != CAMPAIGN and is_share_code(source) and not pack.levels[0].errors():
        return game_page(app, shared_stage(pack.levels[0]))
    if source != CAMPAIGN and not is_share_code(source):
        source = _remember(app.store, pack, source, start)
    if len(pack.levels) == 1 and not pack.levels[0].errors():
        number = 1
    if number:
        return game_page(app, FileStage.at(pack, source, number))
    return _picker(pack, source)


def page_above(stage: Stage) -> Page | None:
    """Return the list that a stage is picked from."""
    if isinstance(stage, FileStage) and len(stage.pack.levels) > 1:
        return _picker(stage.pack, stage.origin.source)
    if isinstance(stage, ClassicStage):
        from rodents_tui.ui.screens.classic import ClassicPage

        return ClassicPage()
    if _is_made(stage):
        return stage.order.menu()
    return None


def go_on(app: RodentsApp, stage: Stage) -> None:
    """Leave a level that has been won."""
    if isinstance(stage, CampaignStage) and stage.is_last:
        from rodents_tui.ui.screens.ending import EndingPage

        app.replace(EndingPage())
    elif _is_made(stage):
        stage.go_on(app)
    elif following := stage.following(app.store):
        app.replace(game_page(app, following))
    else:
        app.back()


def _is_made(stage: Stage) -> TypeGuard[MadeStage]:
    """Is it the generator's? Asking by kind keeps those classes out of the start-up."""
    return stage.origin is not None and stage.origin.kind in (DAILY, ENDLESS)


def _picker(pack: Pack, source: str) -> Page:
    from rodents_tui.ui.screens.picker import CampaignPicker, Picker

    return CampaignPicker() if source == CAMPAIGN else Picker(pack, source)


def _remember(store: Store, pack: Pack, source: str, start: Position | None) -> str:
    path = Path(source).resolve()
    store.recent.put(str(path), pack.title or path.name)
    store.starts.put(str(path), start)
    return str(path)
