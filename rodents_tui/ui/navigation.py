"""The ways to the screens that are reached from many places, and from the command line.

Games, menus and the editor all lead to each other, so they ask `app.navigator` and not one
another. Each screen is imported when it is first opened, to keep start-up short.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual.app import App
from textual.screen import Screen

from rodents_tui.core import Level, Pack, Position
from rodents_tui.formats.loading import LAB, is_built_in
from rodents_tui.formats.share import is_share_code
from rodents_tui.play.generated import GeneratedStage, PuzzleRequest
from rodents_tui.play.playback import Replay
from rodents_tui.play.stages import (
    CAMPAIGN,
    CLASSIC,
    DAILY,
    ENDLESS,
    PASTED,
    CampaignStage,
    FileOptions,
    FileStage,
    Stage,
    shared_stage,
)
from rodents_tui.store.store import Store

if TYPE_CHECKING:
    from rodents_tui.editor.document import Document


class Navigator:
    """Opens a screen over the one on top, or goes back from it."""

    def __init__(self, app: App[None], store: Store, save_now: Callable[[], None]) -> None:
        self.app = app
        self._store = store
        self._save_now = save_now

    def open_title(self) -> None:
        self.app.push_screen(_menu_of(None))

    def open_classic(self) -> None:
        from rodents_tui.ui.screens.classic import ClassicScreen

        self.app.push_screen(ClassicScreen())

    def open_lab(self) -> None:
        """Open the list of the maps of Prog Meth is You."""
        from rodents_tui.formats.lab import built_in_maps

        self.app.push_screen(_list_of(built_in_maps(), LAB))

    def open_files(self) -> None:
        from rodents_tui.ui.screens.files import FilesScreen

        self.app.push_screen(FilesScreen())

    def open_archive(self, path: Path, members: Sequence[str], encoding: str | None = None) -> None:
        """Offer the collections in a zip."""
        from rodents_tui.ui.screens.files import ArchiveScreen

        self.app.push_screen(ArchiveScreen(path, members, encoding))

    def open_pack(
        self,
        pack: Pack,
        source: str,
        number: int | None = None,
        start: Position | None = None,
        encoding: str | None = None,
    ) -> None:
        """Open a pack that was just read: the level of that number, its only one, or its list."""
        is_one_playable_level = len(pack.levels) == 1 and not pack.levels[0].errors()
        is_file = not (source == PASTED or is_built_in(source) or is_share_code(source))
        if is_file:
            source = str(Path(source).resolve())
            self._store.recent.put(source, pack.title or Path(source).name)
            FileOptions(start, encoding).remember(self._store, source)
        if is_one_playable_level and not is_file:
            self.open_game(shared_stage(pack.levels[0]))
        elif is_one_playable_level or number:
            self.open_game(FileStage.at(pack, source, number or 1))
        else:
            self.app.push_screen(_list_of(pack, source))

    def open_game(self, stage: Stage) -> None:
        self.app.push_screen(_game_of(stage))

    def open_puzzle(self, request: PuzzleRequest) -> None:
        """Open a daily or Endless puzzle, by way of a wait if it has not been made yet."""
        self.app.push_screen(self._game_or_wait(request))

    def open_viewer(self, replays: Sequence[Replay]) -> None:
        from rodents_tui.ui.screens.viewer import ViewerScreen

        self.app.push_screen(ViewerScreen(replays))

    def open_editor(self, subject: Document | Level | None = None) -> None:
        """Edit a document, a copy of a level, or a new pack. Unsaved work is offered first."""
        from rodents_tui.editor.files import copy_of, new_document
        from rodents_tui.ui.editor.editing import EditorScreen
        from rodents_tui.ui.editor.recovery import RecoveryScreen

        document = copy_of(subject) if isinstance(subject, Level) else subject or new_document()
        recovery = RecoveryScreen(document)
        self.app.push_screen(recovery if recovery.drafts else EditorScreen(document))

    def show_copied(self, title: str, text: str) -> None:
        from rodents_tui.ui.screens.dialogs import CopiedScreen

        self.app.push_screen(CopiedScreen(title, text))

    def switch_to_game(self, stage: Stage) -> None:
        """Open a game in place of the screen on top."""
        self.app.switch_screen(_game_of(stage))

    def go_on(self, stage: Stage) -> None:
        """Leave a level that has been won, for whatever follows it."""
        store = self._store
        if isinstance(stage, CampaignStage) and stage.leads_to_ending(store):
            from rodents_tui.ui.screens.ending import EndingScreen

            self.app.switch_screen(EndingScreen(is_finale=not stage.ends_the_floors))
        elif isinstance(stage, CampaignStage) and stage.leads_to_building(store):
            self._back_to_building()
        elif stage.origin and stage.origin.kind == DAILY:
            self._back_to_calendar(stage)
        elif isinstance(stage, GeneratedStage) and (request := stage.next_request(store)):
            self.app.switch_screen(self._game_or_wait(request))
        elif following := stage.following(store):
            self.switch_to_game(following)
        else:
            self.back(stage)

    def back(self, puzzle: Stage | PuzzleRequest | None = None) -> None:
        """Close the screen on top. If it is the only one, show its puzzle's menu or the title."""
        self._save_now()
        if self._screen_beneath():
            self.app.screen.dismiss()
        else:
            self.app.switch_screen(_menu_of(puzzle))

    def _back_to_calendar(self, stage: Stage) -> None:
        """Show the streak after a daily puzzle, even if that was resumed from the title."""
        from rodents_tui.ui.screens.daily import DailyScreen

        if isinstance(self._screen_beneath(), DailyScreen):
            self.back()
        else:
            self.app.switch_screen(_menu_of(stage))

    def _back_to_building(self) -> None:
        """Show the building after a room, even if that was continued from the title."""
        from rodents_tui.ui.screens.campaign import CampaignScreen

        if isinstance(self._screen_beneath(), CampaignScreen):
            self.back()
        else:
            self.app.switch_screen(CampaignScreen())

    def _screen_beneath(self) -> Screen[Any] | None:
        ours = self.app.screen_stack[1:]  # The first is Textual's own blank screen.
        return ours[-2] if len(ours) > 1 else None

    def _game_or_wait(self, request: PuzzleRequest) -> Screen[None]:
        if level := request.made(self._store):
            return _game_of(request.stage(level))
        from rodents_tui.ui.screens.waiting import WaitingScreen

        return WaitingScreen(request)


Start = Callable[[Navigator], object]
"""What opens the app's first screen."""


def _game_of(stage: Stage) -> Screen[None]:
    from rodents_tui.ui.screens.game import GameScreen

    return GameScreen(stage)


def _list_of(pack: Pack, source: str) -> Screen[None]:
    if source == CAMPAIGN:
        from rodents_tui.ui.screens.campaign import CampaignScreen

        return CampaignScreen()
    from rodents_tui.ui.screens.level_list import PackScreen

    return PackScreen(pack, source)


def _menu_of(puzzle: Stage | PuzzleRequest | None) -> Screen[None]:
    """Return the screen that a puzzle is chosen from. With none, that is the title."""
    if isinstance(puzzle, FileStage) and len(puzzle.pack.levels) > 1:
        return _list_of(puzzle.pack, puzzle.origin.source)
    origin = puzzle.origin if puzzle else None
    if origin and origin.kind == CLASSIC:
        from rodents_tui.ui.screens.classic import ClassicScreen

        return ClassicScreen()
    if origin and origin.kind == DAILY:
        from rodents_tui.ui.screens.daily import DailyScreen

        return DailyScreen(date.fromordinal(origin.number))
    if origin and origin.kind == ENDLESS:
        from rodents_tui.ui.screens.endless import EndlessScreen

        return EndlessScreen(origin.source)
    from rodents_tui.ui.screens.title import TitleScreen

    return TitleScreen()
