"""What the editor's screens share: keys of their own, beside those that every screen has."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import ClassVar

from textual.events import Click, MouseMove

from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import OpenEditor, ToPrompt
from rodents_tui.ui.editor.commands import DRAWING
from rodents_tui.ui.keys import Command, Keymap
from rodents_tui.ui.widgets.choices import Choices

# The game's other commands mean nothing here, so their keys are free.
_SHARED = {
    *("up", "down", "left", "right", "page_up", "page_down", "first", "last", "larger", "smaller"),
    *("undo", "redo", "share", "confirm", "help", "back", "quit", "suspend"),
}


class EditorKeymap(Keymap):
    """One screen's commands. The shared ones keep their keys, as the player has mapped them."""

    def __init__(self, shared: Keymap, own: Mapping[str, Command]) -> None:
        super().__init__()
        mine = {key: name for name, command in own.items() for key in command.keys}
        usual, chosen = (
            {key: name for key, name in keymap.commands.items() if name in _SHARED}
            for keymap in (self, shared)
        )
        # A remapped key may take a piece's key, since tab reaches every piece, but no other.
        # A command that is left with no key has its usual ones back.
        held = {key for key, name in mine.items() if ":" not in name and key not in usual}
        kept = {key: name for key, name in chosen.items() if key not in held}
        back = {key: name for key, name in usual.items() if name not in kept.values()}
        # The order counts too: a command's first key is the one that is shown.
        self.commands = back | kept
        self.commands |= {key: name for key, name in mine.items() if key not in self.commands}

    def labels(self, command: str) -> list[str]:
        return [label.replace("delete", "del") for label in super().labels(command)]


class KeyedPage(Page):
    """A page with `commands` of its own. One named `piece:#` calls `do_piece("#")`."""

    commands: ClassVar[Mapping[str, Command]] = {}

    @cached_property
    def keymap(self) -> Keymap:
        return EditorKeymap(self.rodents.keymap, self.commands)

    def obey(self, command: str) -> bool:
        name, _, argument = command.partition(":")
        if not argument or not self.has_command(name):
            return super().obey(command)
        getattr(self, f"do_{name}")(argument)
        return True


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


class SidePage(KeyedPage, ListPage):
    """A list that changes the editor's document."""

    commands: ClassVar[Mapping[str, Command]] = {"save": DRAWING["save"]}

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__()
        self.editor = editor
        self.document = editor.document

    def change(self, edit: Callable[[], object]) -> None:
        """Make a change and show it, or say why it cannot be made."""
        self.message.say("")
        try:
            edit()
        except ValueError as error:
            self.message.say(str(error), TextStyle.WARNING)
        self.editor.changed()
        self.reload()

    def ask(self, title: str, question: str, edit: Callable[[str], object], now: str) -> None:
        """Ask for a line of text. `edit` makes the change, or raises `ValueError`."""

        def accept(answer: str) -> None:
            edit(answer)
            self.editor.changed()
            self.rodents.back()

        self.rodents.open(ToPrompt(title, question, accept, now))

    def do_undo(self) -> None:
        self.change(self.document.undo)

    def do_redo(self) -> None:
        self.change(self.document.redo)

    def do_save(self) -> None:
        self.do_back()
        self.editor.obey("save")

    def do_quit(self) -> None:
        self.editor.obey("quit")
