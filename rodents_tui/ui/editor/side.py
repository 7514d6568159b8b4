"""What the screens that open over the editor share."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from textual.events import Click, MouseMove
from textual.signal import Signal

from rodents_tui.editor.document import Document
from rodents_tui.editor.verdict import Finding, Judge
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.editor.keymap import SAVE_KEYS
from rodents_tui.ui.keys import Keymap, bind, bind_keys
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.dialogs import PromptScreen
from rodents_tui.ui.widgets.choices import Choices

# A side screen returns a command for the editor to run, or None.
SIDE_BINDINGS = [
    bind("undo"),
    bind("redo"),
    bind("quit", "dismiss('quit')"),
    bind_keys("save", SAVE_KEYS, "save", "dismiss('save')"),
]


class OpenEditor(Protocol):
    """What the editor's side screens may ask of its main one."""

    document: Document
    judge: Judge
    keymap: Keymap
    redrawn: Signal[None]

    @property
    def finding(self) -> Finding: ...
    def changed(self) -> None: ...
    def reconsider(self) -> None: ...


class Edits:
    """Changes the editor's document from a side screen, and keeps both screens up to date."""

    def __init__(self, screen: BaseScreen[str], editor: OpenEditor) -> None:
        self._screen = screen
        self._editor = editor

    def make(self, edit: Callable[[], object]) -> None:
        """Make a change and show it, or say why it cannot be made."""
        self._screen.message.say("")
        try:
            edit()
        except ValueError as error:
            self._screen.message.say(str(error), TextStyle.WARNING)
        self._editor.changed()
        self._screen.reload()

    def ask(self, title: str, question: str, edit: Callable[[str], object], now: str) -> None:
        """Ask for a line of text. `edit` makes the change, or raises `ValueError`."""
        prompt = PromptScreen(title, question, edit, now)
        self._screen.app.push_screen(prompt, lambda _: self._editor.changed())


class ClickedChoices(Choices):
    """A list whose cursor stays put while the mouse crosses it on its way to the key bar.

    One click selects a row, and another chooses it.
    """

    def on_mouse_move(self, event: MouseMove) -> None:
        event.prevent_default()

    def on_click(self, event: Click) -> None:
        if self.index_at(event.y) != self.cursor:
            event.prevent_default()
            self._point_at(event.y)
