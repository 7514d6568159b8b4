"""A screen that asks for one line of text."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Key
from textual.widgets import Input, Static

from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import ToPrompt

_COMMANDS = {"enter": "confirm", "escape": "back", "ctrl+c": "quit", "ctrl+z": "suspend"}


class PromptPage(Page):
    AUTO_FOCUS = "Input"
    key_hints = (("confirm", "accept"), ("back", "cancel"))

    def __init__(self, prompt: ToPrompt) -> None:
        super().__init__()
        title, question, self._accept, answer = prompt
        self.heading.say(title, TextStyle.HEADING)
        self._question = Static(Content(clean(question)), classes="note")
        self._problem = Static(id="problem")
        self.field = Input(clean(answer))
        self.field.cursor_blink = False  # Nothing animates while the game is idle.

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._question, self.field, self._problem, can_focus=False)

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

    def take_paste(self, text: str) -> None:
        # Input would keep only the first line, and mail wraps a long share code.
        self.field.replace(clean(text.strip()), *sorted(self.field.selection))

    def do_confirm(self) -> None:
        try:
            self._accept(self.field.value.strip())
        except ValueError as error:
            self._problem.update(Content(clean(str(error))))
