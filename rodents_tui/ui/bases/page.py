"""What every screen shares: commands, a heading, a message line and a key bar."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Sequence
from typing import cast

from textual.app import ComposeResult
from textual.events import Key
from textual.screen import Screen
from textual.worker import Worker, WorkType

from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.breakpoints import classes_for
from rodents_tui.ui.destinations import Destination, To, ToCopied
from rodents_tui.ui.host import Host
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.widgets.bars import KeyBar, Line
from rodents_tui.ui.widgets.painted import Background


class Page(Screen[None]):
    """A screen that obeys the commands of `keys.py`: `undo` calls its `do_undo`, if it has one."""

    AUTO_FOCUS = ""
    key_hints: Sequence[KeyHint] = ()
    """What the key bar shows at first."""

    def __init__(self) -> None:
        super().__init__()
        self.add_class(*classes_for(self.app.size), update=False)
        self.heading = Line(Background.BAR)
        self.message = Line(classes="message")
        self.keys = self.new_key_bar()

    @property
    def rodents(self) -> Host:
        return cast(Host, self.app)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield from self.body()
        yield self.message
        yield self.keys

    def body(self) -> ComposeResult:
        """Yield what lies between the heading and the message line."""
        raise NotImplementedError

    def on_mount(self) -> None:
        if self.key_hints:
            self.keys.show_key_hints(self.key_hints)

    @property
    def keymap(self) -> Keymap:
        return self.rodents.keymap

    def new_key_bar(self) -> KeyBar:
        return KeyBar(lambda: self.keymap, self.obey)

    def take_key(self, event: Key) -> bool:
        """Act on a key, and return whether it is used up. If not, the focused widget gets it."""
        command = self.keymap.command(event)
        if command is None and event.is_printable and not (event.character or "").isascii():
            advice = "Switch to a Latin keyboard layout; ctrl+c quits."
            self.message.say(f"{event.character} is no command. {advice}", TextStyle.WARNING)
        return command is not None and self.obey(command)

    def take_paste(self, text: str) -> None:
        self.message.say("Nothing can be pasted here.", TextStyle.DIM)

    def obey(self, command: str) -> bool:
        """Carry out a command; return whether this screen has it."""
        if self.has_command(command):
            getattr(self, f"do_{command}")()
        return self.has_command(command)

    def has_command(self, command: str) -> bool:
        return hasattr(self, f"do_{command}")

    def work(self, job: Callable[[], Awaitable[None]], group: str) -> Worker[None]:
        """Run a job off the input path, in place of any other of its group, while this is open."""
        return self.run_worker(cast("WorkType[None]", job), group=group, exclusive=True)

    def tell(self, message: str) -> None:
        """Show something that went wrong, without stopping the player."""
        self.notify(message, severity="warning", timeout=10, markup=False)

    def preview_tiles(self) -> str:
        """Return the tiles for a preview: those that fit, unless the player reads only text."""
        tiles = self.rodents.tiles
        return tiles if tiles in ("text", "ascii") else "auto"

    def copy(self, title: str, text: str) -> None:
        """Copy text, and show it too: not every terminal lets a program reach the clipboard."""
        self.rodents.copy_to_clipboard(text)
        self.rodents.open(ToCopied(title, text))

    def menu(self) -> Destination:
        """Return where Back leads if this screen was opened directly."""
        return To.TITLE

    def do_back(self) -> None:
        self.rodents.back()

    def do_quit(self) -> None:
        self.app.exit()

    def do_suspend(self) -> None:
        self.rodents.save_now()
        self.app.action_suspend_process()
