"""Where the player is: the link that a visit opens, the room that a reload keeps, and how deep."""

from __future__ import annotations

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from urllib.parse import unquote

from textual.content import Content
from textual.events import Key
from textual.widgets import Static

from rodents_tui.core import Pack
from rodents_tui.formats import FormatError
from rodents_tui.formats.share import decode_share
from rodents_tui.formats.text import clean
from rodents_tui.play.resuming import note_of, stage_in
from rodents_tui.play.stages import Stage
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.dialogs import PromptScreen, TextScreen
from rodents_tui.ui.screens.game import GameScreen
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.screens.title import TitleScreen


class BrokenLinkScreen(TextScreen[None]):
    """Says why a link did not open, until any key is pressed."""

    key_hints = (("back", "back"),)

    def __init__(self, reason: str) -> None:
        advice = "It may have been cut short on its way. Ask for it again."
        words = Static(Content(f"{clean(reason)}\n\n{advice}"), classes="note")
        super().__init__("That link cannot be opened", words)

    def take_key(self, event: Key) -> bool:
        self.action_back()
        return True


def open_first_screen(app: RodentsApp, code: str, room: str) -> None:
    """Open a link's level, or else the room that the tab was in, or else the title."""
    if code:
        open_link(app, code)
    elif stage := _stage_of(room):
        app.navigator.open_game(stage.as_it_stands(app.store))
    else:
        app.navigator.open_title()


def open_link(app: RodentsApp, code: str) -> None:
    """Open the level in the part of an address after its #."""
    code = unquote(code)
    try:
        level = decode_share(code)
    except FormatError as error:
        app.push_screen(BrokenLinkScreen(str(error)))
    else:
        app.navigator.open_pack(Pack((level,)), code)


def ask_for_level(screen: LevelListScreen) -> None:
    """Ask for a level's number. With a keyboard it would simply be typed on the list."""
    count = len(screen.pack.levels)

    def number_in(answer: str) -> int:
        if not (answer.isdecimal() and 1 <= int(answer) <= count):
            raise ValueError(f"Give a number from 1 to {count}.")
        return int(answer)

    def go(number: int | None) -> None:
        if number:
            screen.go_to_level(number)

    screen.app.push_screen(PromptScreen("Go to a level", "Its number:", number_in), go)


def room_in(screens: Sequence[object]) -> str:
    """Return the game that is open, even under its help, as text for `open_first_screen`."""
    games = [screen for screen in screens[-2:] if isinstance(screen, GameScreen)]
    return _text_of(games[-1].stage) if games else ""


def depth_of(screens: Sequence[object]) -> int:
    """Return how many steps back lead to the title. It need not be open yet."""
    return len(screens) - 1 if isinstance(screens[0], TitleScreen) else len(screens)


@lru_cache(maxsize=1)
def _text_of(stage: Stage) -> str:
    return json.dumps(note_of(stage)) if stage.origin else ""


def _stage_of(room: str) -> Stage | None:
    with suppress(ValueError):
        return stage_in(json.loads(room))
    return None
