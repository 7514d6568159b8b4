"""What every screen shares: its commands, a heading, a message line and a key bar."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, TypeVar, cast

from textual.app import ComposeResult
from textual.binding import Binding
from textual.events import Key
from textual.screen import Screen
from textual.worker import Worker, WorkType

from rodents_tui.formats.plugins import take_troubles
from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.breakpoints import classes_for
from rodents_tui.ui.keys import COMMANDS, bind
from rodents_tui.ui.widgets.bars import KeyBar, Line
from rodents_tui.ui.widgets.painted import Background

if TYPE_CHECKING:
    from rodents_tui.ui.app import RodentsApp

Result = TypeVar("Result")


class BaseScreen(Screen[Result], inherit_bindings=False):
    """A screen whose bindings can be remapped, clicked in its key bar, and listed in the help.

    A command is the id of a binding. A subclass gives `BINDINGS`, their actions, and `body`.
    """

    AUTO_FOCUS = ""
    BINDINGS = [bind("back"), bind("quit"), bind("suspend")]

    key_hints: Sequence[KeyHint] = ()
    """What the key bar shows at first."""

    app: RodentsApp

    def __init__(self) -> None:
        super().__init__()
        self.app.save_now()  # This screen may read what the last one has yet to write.
        self.add_class(*classes_for(self.app), update=False)
        self.set_class(self.app.is_touch, "touch", update=False)
        self.keymap = self.app.keymap
        self.heading = Line(Background.BAR)
        self.message = Line(classes="message")
        self.keys = self.new_key_bar()

    def compose(self) -> ComposeResult:
        yield self.heading
        yield from self.body()
        yield self.message
        yield self.keys

    def body(self) -> ComposeResult:
        """Yield what lies between the heading and the message line."""
        raise NotImplementedError

    def new_key_bar(self) -> KeyBar:
        return self.app.make(KeyBar, lambda: self.keymap, self.run_command)

    def on_mount(self) -> None:
        if self.key_hints:
            self.keys.show_key_hints(self.key_hints)
        self.reload()
        for trouble in take_troubles():
            self.app.warn(trouble)

    def on_screen_resume(self) -> None:
        self.app.double_clicks.note_change()
        if self.key_hints:  # A restored backup may have brought other keys.
            self.keys.show_key_hints(self.key_hints)
        self.reload()

    def reload(self) -> None:
        """Show what is in the store. This is called whenever the screen comes into view."""

    @cached_property
    def commands(self) -> dict[str, Binding]:
        """The bindings of this class and its bases, by id."""
        commands: dict[str, Binding] = {}
        for cls in reversed(type(self).mro()):
            if issubclass(cls, BaseScreen):
                commands |= {binding.id: binding for binding in vars(cls).get("BINDINGS", ())}
        return commands

    def command_of(self, action: object) -> str:
        """Return the command whose binding has this action, or "" if there is none."""
        return next((name for name, each in self.commands.items() if each.action == action), "")

    def commands_for_help(self) -> dict[str, str]:
        """Return the commands that the help lists, with what each does here."""
        return {name: self.commands[name].description for name in COMMANDS if name in self.commands}

    async def run_command(self, command: str | None) -> None:
        """Run a command as its key would: one that was clicked, or that a screen returned."""
        if command in self.commands:
            await self.run_action(self.commands[command].action)

    def before_command(self, command: str) -> bool:
        """Let a mode, such as looking around, end. Return True if that uses the command up."""
        return False

    def after_command(self) -> None:
        """Follow up whatever a command may have changed."""

    def take_key(self, event: Key) -> bool:
        """See a key before the bindings do. Return True if that uses it up, as typing does."""
        character = event.character or ""
        if event.is_printable and not character.isascii() and not self.keymap.command(event):
            advice = "Switch to a Latin keyboard layout; ctrl+c quits."
            self.message.say(f"{character} is no command. {advice}", TextStyle.WARNING)
        return False

    def take_paste(self, text: str) -> None:
        self.message.say("Nothing can be pasted here.", TextStyle.DIM)

    def action_back(self) -> None:
        self.app.navigator.back()

    def action_quit(self) -> None:
        for screen in self.app.screen_stack:
            if isinstance(screen, BaseScreen) and screen.takes_over_quitting():
                return
        self.app.exit()

    def takes_over_quitting(self) -> bool:
        """Return True to end the app from here instead, as a screen with unsaved work must."""
        return False

    async def action_suspend(self) -> None:
        """Give the shell back. On Windows and in a browser, ctrl+z is undo."""
        if self.app.can_suspend:
            self.app.save_now()
            self.app.action_suspend_process()
        else:
            await self.run_command("undo")

    def work(self, job: Callable[[], Awaitable[None]], group: str) -> Worker[None]:
        """Run a job off the input path, in place of any other of its group, while this is open."""
        return self.run_worker(cast("WorkType[None]", job), group=group, exclusive=True)

    def warn(self, message: str) -> None:
        """Show something that went wrong, without stopping the player."""
        self.notify(message, severity="warning", timeout=10, markup=False)

    def preview_tiles(self) -> str:
        """Return the tiles for a preview: those that fit, unless the player reads only text."""
        tiles = self.app.tiles
        return tiles if tiles in ("text", "ascii") else "auto"

    def copy(self, title: str, text: str) -> None:
        """Copy text, and show it too: not every terminal lets a program reach the clipboard."""
        self.app.copy_to_clipboard(text)
        self.app.navigator.show_copied(title, text)
