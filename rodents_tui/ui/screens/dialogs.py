"""Small screens that ask one thing or show one thing, and are then dismissed."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.events import Key
from textual.widget import Widget
from textual.widgets import Input, Static

from rodents_tui.formats.text import clean
from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.keys import FIXED_KEYS, NEEDED_KEYS, Keymap, bind
from rodents_tui.ui.screens.base import BaseScreen, Result
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_MOST_SHOWN = 20_000  # characters
_ABOUT_COPYING = (
    "Copied to the clipboard, if your terminal allows that. If not, select it here while "
    "you hold shift, or on macOS Option or Fn. It is also printed when you quit."
)


class QuestionScreen(ListScreen[Result]):
    """Asks before something is lost. It returns the chosen answer's value, or None if cancelled.

    The cursor starts on the first answer, so that should be the safe one. Cancel is added as
    the last answer, unless one of the answers already stands for it, with the value None.
    """

    key_hints = (("up down", "select"), ("confirm", "choose"), ("back", "cancel"))
    is_menu = False

    def __init__(self, title: str, question: str, answers: Mapping[str, Result | None]) -> None:
        super().__init__()
        self.heading.say(title, TextStyle.HEADING)
        self._question = Static(Content(clean(question)), classes="note")
        self._answers = dict(answers)
        if None not in answers.values():
            self._answers["Cancel"] = None

    def body(self) -> ComposeResult:
        yield self._question
        yield self.choices

    def rows(self) -> list[Row]:
        return [Row(label, partial(self.dismiss, value)) for label, value in self._answers.items()]

    def describe(self, row: Row) -> None:
        """Show nothing: this list has no preview."""


class PromptScreen(BaseScreen[Result]):
    """Asks for a line of text. It returns what `parse` makes of that, or None if cancelled.

    If `parse` raises `ValueError`, its message is shown and the prompt stays.
    """

    AUTO_FOCUS = "Input"
    BINDINGS = [bind("confirm")]

    key_hints = (("confirm", "accept"), ("back", "cancel"))

    def __init__(
        self, title: str, question: str, parse: Callable[[str], Result], answer: str = ""
    ) -> None:
        super().__init__()
        self.keymap = Keymap(NEEDED_KEYS | FIXED_KEYS)  # The player's keys may be needed to type.
        self.heading.say(title, TextStyle.HEADING)
        self._parse = parse
        self._question = Static(Content(clean(question)), classes="note")
        self._problem = Static(id="problem")
        self.field = Input(clean(answer))
        self.field.cursor_blink = False  # Nothing animates while the game is idle.

    def body(self) -> ComposeResult:
        yield VerticalScroll(self._question, self.field, self._problem, can_focus=False)

    def take_key(self, event: Key) -> bool:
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

    def action_confirm(self) -> None:
        self.accept(self.field.value.strip())

    def accept(self, text: str) -> None:
        try:
            result = self._parse(text)
        except ValueError as error:
            self._problem.update(Content(clean(str(error))))
        else:
            self.dismiss(result)


class TextScreen(BaseScreen[Result]):
    """Text that scrolls."""

    BINDINGS = [bind("up"), bind("down"), bind("confirm", "dismiss")]

    key_hints: Sequence[KeyHint] = (("up down", "scroll"), ("back", "back"), ("quit", "quit"))

    def __init__(self, title: str, *parts: Widget) -> None:
        super().__init__()
        self.heading.say(title, TextStyle.HEADING)
        self._scroll = VerticalScroll(*parts, can_focus=False)

    def body(self) -> ComposeResult:
        yield self._scroll

    def action_up(self) -> None:
        self._scroll.scroll_up()

    def action_down(self) -> None:
        self._scroll.scroll_down()


class CopiedScreen(TextScreen[None]):
    """Text that has just been copied, shown so that it can be selected by hand as well."""

    def __init__(self, title: str, text: str) -> None:
        note = Static(_ABOUT_COPYING, classes="note")
        super().__init__(title, note, Static(Content(text[:_MOST_SHOWN])))
