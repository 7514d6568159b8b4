"""A screen that asks for one line of text."""

from __future__ import annotations

from collections.abc import Callable

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Key, Paste
from textual.widgets import Input, Static

from rodents_tui.formats.text import clean
from rodents_tui.ui.screens.page import Page

_COMMANDS = {"enter": "confirm", "escape": "back", "ctrl+c": "quit", "ctrl+z": "suspend"}


class Field(Input):
    def on_paste(self, event: Paste) -> None:
        # Input would keep only the first line, and mail wraps a long share code.
        event.prevent_default().stop()
        self.replace(clean(event.text.strip()), *sorted(self.selection))


class PromptPage(Page):
    """Gives the answer to `accept`, which leaves this screen, or raises `ValueError`."""

    AUTO_FOCUS = "Input"

    def __init__(
        self, title: str, question: str, accept: Callable[[str], object], answer: str = ""
    ) -> None:
        super().__init__()
        self.heading.say(title, "A")
        self._question = Static(Content(clean(question)), classes="note")
        self._problem = Static(id="problem")
        self._accept = accept
        self.field = Field(clean(answer))
        self.field.cursor_blink = False  # Nothing animates while the game is idle.

    def compose(self) -> ComposeResult:
        yield self.heading
        yield VerticalScroll(self._question, self.field, self._problem, can_focus=False)
        yield self.keys

    def on_mount(self) -> None:
        self.keys.offer([("confirm", "accept"), ("back", "cancel")])

    def take_key(self, event: Key) -> bool:
        if event.key in _COMMANDS:
            return self.obey(_COMMANDS[event.key])
        # Typing is handled here, not queued for the field, so that enter cannot overtake it.
        if event.is_printable and event.character:
            self.field.replace(event.character, *sorted(self.field.selection))
        elif event.key == "backspace":
            self.field.action_delete_left()
        else:
            return False
        return True

    def do_confirm(self) -> None:
        try:
            self._accept(self.field.value.strip())
        except ValueError as error:
            self._problem.update(Content(clean(str(error))))
