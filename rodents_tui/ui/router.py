"""The screen for each destination.

Only this module imports screens. It imports each as it is needed, to keep start-up short.
"""

from __future__ import annotations

from pathlib import Path
from typing import assert_never

from rodents_tui.core import Level
from rodents_tui.formats.share import is_share_code
from rodents_tui.play.stages import CAMPAIGN, PASTED, FileOptions, FileStage, shared_stage
from rodents_tui.store.store import Store
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import (
    Destination,
    To,
    ToArchive,
    ToCalendar,
    ToCopied,
    ToDraft,
    ToEditor,
    ToEditorSide,
    ToEndless,
    ToGame,
    ToHelp,
    ToPack,
    ToPicker,
    ToPrompt,
    ToPuzzle,
    ToQuestion,
    ToViewer,
)


def page_for(destination: Destination, store: Store) -> Page:
    match destination:
        case To.TITLE:
            from rodents_tui.ui.screens.title import TitlePage

            return TitlePage()
        case To.CLASSIC:
            from rodents_tui.ui.screens.classic import ClassicPage

            return ClassicPage()
        case To.FILES:
            from rodents_tui.ui.screens.files import FilesPage

            return FilesPage()
        case To.SETTINGS:
            from rodents_tui.ui.screens.settings import SettingsPage

            return SettingsPage()
        case To.ENDING:
            from rodents_tui.ui.screens.ending import EndingPage

            return EndingPage()
        case ToGame(stage):
            from rodents_tui.ui.screens.game import GamePage

            return GamePage(stage)
        case ToPuzzle(request):
            from rodents_tui.ui.screens.making import WaitingPage

            level = request.made(store)
            return page_for(ToGame(request.stage(level)), store) if level else WaitingPage(request)
        case ToPack():
            return page_for(_enter_pack(destination, store), store)
        case ToArchive():
            from rodents_tui.ui.screens.archive import ArchivePage

            return ArchivePage(destination)
        case ToPicker(source=source) if source == CAMPAIGN:
            from rodents_tui.ui.screens.campaign import CampaignPicker

            return CampaignPicker()
        case ToPicker(pack, source):
            from rodents_tui.ui.screens.picker import PackPicker

            return PackPicker(pack, source)
        case ToCalendar(day):
            from rodents_tui.ui.screens.daily import DailyPage

            return DailyPage(day)
        case ToEndless(difficulty):
            from rodents_tui.ui.screens.endless import EndlessPage

            return EndlessPage(difficulty)
        case ToViewer(replays):
            from rodents_tui.ui.screens.viewer import ViewerPage

            return ViewerPage(replays)
        case ToHelp():
            from rodents_tui.ui.screens.help import HelpPage

            return HelpPage(destination)
        case ToCopied():
            from rodents_tui.ui.screens.copied import CopiedPage

            return CopiedPage(destination)
        case ToPrompt():
            from rodents_tui.ui.screens.prompt import PromptPage

            return PromptPage(destination)
        case ToQuestion():
            from rodents_tui.ui.screens.question import QuestionPage

            return QuestionPage(destination)
        case ToEditor() | ToDraft() | ToEditorSide():
            return _editor_page_for(destination)
        case _:
            assert_never(destination)


def _editor_page_for(destination: ToEditor | ToDraft | ToEditorSide) -> Page:
    from rodents_tui.editor.files import copy_of, new_document
    from rodents_tui.ui.editor.screens import audit, editing, help, levels, recovery, settings, size

    match destination:
        case ToEditor(subject):
            document = copy_of(subject) if isinstance(subject, Level) else subject or new_document()
            recovery_page = recovery.RecoveryPage(document)
            return recovery_page if recovery_page.drafts else editing.EditorPage(document)
        case ToDraft(document, draft):
            return editing.EditorPage(document, draft)
        case ToEditorSide(name, editor):
            pages = {
                "audit": audit.AuditPage,
                "help": help.EditorHelp,
                "levels": levels.LevelsPage,
                "settings": settings.LevelSettings,
                "size": size.SizePage,
            }
            page: Page = pages[name](editor)
            return page


def _enter_pack(opened: ToPack, store: Store) -> ToGame | ToPicker:
    """Put a file among the recent ones, and return where opening it leads."""
    pack, source, number, start, encoding = opened
    if is_share_code(source) or (source == PASTED and len(pack.levels) == 1):
        if not pack.levels[0].errors():
            return ToGame(shared_stage(pack.levels[0]))
    elif source not in (CAMPAIGN, PASTED):
        source = str(Path(source).resolve())
        store.recent.put(source, pack.title or Path(source).name)
        FileOptions(start, encoding).remember(store, source)
    if len(pack.levels) == 1 and not pack.levels[0].errors():
        number = 1
    return ToGame(FileStage.at(pack, source, number)) if number else ToPicker(pack, source)
