"""What can be done with any level, from the game or from the picker."""

from __future__ import annotations

from rodents_tui.core import Level, Wanderer
from rodents_tui.formats import FormatError, encode_share, to_lurd
from rodents_tui.store.results import Win
from rodents_tui.ui.screens.page import Page


def watch_best(page: Page, level: Level) -> None:
    from rodents_tui.ui.screens.viewer import Replay, ViewerPage

    if best := _best(page, level):
        page.rodents.open(ViewerPage([Replay(level, best.solution, best.seed)]))


def copy_best(page: Page, level: Level, instead: str | None = None) -> None:
    if instead:
        copy(page, "Your result", instead)
    elif best := _best(page, level):
        if level.count(Wanderer):
            copy(page, f"Your best game, with seed {best.seed}", best.solution)
        else:
            copy(page, "Your best solution, pushes in upper case", to_lurd(level, best.solution))


def share(page: Page, level: Level) -> None:
    try:
        copy(page, "Share code", encode_share(level))
    except FormatError as error:
        page.message.say(str(error), "X")


def edit_a_copy(page: Page, level: Level) -> None:
    from rodents_tui.ui.editor import editor_for_copy

    page.rodents.open(editor_for_copy(level))


def copy(page: Page, title: str, text: str) -> None:
    """Copy text, and show it too: not every terminal lets a program reach the clipboard."""
    from rodents_tui.ui.screens.copied import CopiedPage

    page.rodents.copy_to_clipboard(text)
    page.rodents.open(CopiedPage(title, text))


def _best(page: Page, level: Level) -> Win | None:
    best = page.rodents.store.results.best(level)
    if not best:
        page.message.say("You have no win of this level yet.", "o")
    return best
