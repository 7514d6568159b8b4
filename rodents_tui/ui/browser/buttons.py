"""The buttons that stand for keys on a touch screen. The far side is assets/web/pad.js."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Iterable, Iterator, Sequence
from typing import Any, TypedDict

from textual.app import App
from textual.timer import Timer

from rodents_tui.core import Action
from rodents_tui.core.lookahead.foresight import Foresight
from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.keys import SHARED_COMMANDS, Keymap
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.board import BoardScreen
from rodents_tui.ui.screens.game import GameScreen
from rodents_tui.ui.screens.help import HelpScreen
from rodents_tui.ui.screens.level_list import LevelListScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.bars import KeyBar

GO_TO_LEVEL = "go_to_level"
"""A command of the page's own, in place of typing a level's number."""

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_ACTIONS = {
    "up": Action.UP,
    "down": Action.DOWN,
    "left": Action.LEFT,
    "right": Action.RIGHT,
    "wait": Action.WAIT,
}
_REPEATING = ("undo", "redo", "wait")
_NEAR_THE_THUMB = (
    "confirm",
    "drop",
    "wait",
    "paint",
    "erase",
    "copy_block",
    "undo",
    "rest",
    "words",
)
_WITHOUT_A_BUTTON = (*_ARROWS, "quit", "suspend", "look", "next_piece", "previous_piece")
_MOST_IN_THE_BAR = _MOST_NEAR_THE_THUMB = 4
_REPEAT_AFTER, _REPEAT_EVERY = 0.45, 0.15  # seconds
# Messages name these commands, so each has the same name on every screen.
_PLAY_OR_PAUSE = "Play/pause"
_NAMES = {
    "back": "Back",
    "copy_block": "Copy here",
    "drop": "Pellet",
    "erase": "Erase",
    "evidence": "Why it fails",
    "help": "Help",
    "hint": "Hint",
    "jump": "Go to",
    "levels": "Levels",
    "paint": "Paint",
    "place": "Move to",
    "restart": "Restart",
    "save_as": "Save as",
    "undo": "Undo",
    "wait": "Wait",
}


class ButtonKeymap(Keymap):
    """Calls each command by the name of its button, so that no message names a key."""

    def labels(self, command: str) -> list[str]:
        if command.startswith("piece:"):  # It is tapped in the editor's palette.
            return []
        if command in _ARROWS:
            return [_ARROWS[command]]
        if command == "confirm":  # Only a live game names it.
            return [_PLAY_OR_PAUSE]
        return [_NAMES.get(command) or command.removeprefix("tool:").replace("_", " ").capitalize()]


class HiddenKeyBar(KeyBar):
    """Stands for a key bar, whose commands the page shows as buttons."""

    def __init__(self, *arguments: Any, on_change: Callable[[], object]) -> None:
        super().__init__(*arguments)
        self.display = False
        self.offered: Sequence[KeyHint] = ()
        self._on_change = on_change

    def show_key_hints(self, key_hints: Sequence[KeyHint]) -> None:
        if key_hints != self.offered:
            self.offered = key_hints
            self._on_change()


class Button(TypedDict):
    """One button, and whether holding it repeats its command."""

    command: str
    label: str
    repeats: bool


class ButtonPad(TypedDict):
    """All the buttons of a screen."""

    bar: list[Button]
    thumb: list[Button]
    """Those beside the arrows: the commands of most turns, or the answers to a panel."""
    more: list[Button]
    """The rest, which the More button lists."""
    has_arrows: bool
    is_asking: bool


def has_arrows(screen: BaseScreen[Any]) -> bool:
    """Does a screen need all four arrows? A list does not, nor the help: they are dragged."""
    is_dragged = isinstance(screen, ListScreen | HelpScreen)
    return not is_dragged and all(way in screen.commands for way in _ARROWS)


def pad_for(screen: BaseScreen[Any]) -> ButtonPad:
    """Share out the commands of a screen's key bars, and then its others."""
    bars = [bar for bar in screen.children if isinstance(bar, HiddenKeyBar)]
    bars.reverse()  # Of the editor's two, the lower has the commands that matter most.
    offered = dict(_with_buttons(hint for bar in bars for hint in bar.offered))
    if isinstance(screen, ListScreen | LevelListScreen) and not has_arrows(screen):
        offered.pop("confirm", None)  # A tap on a row chooses it.
    if isinstance(screen, GameScreen) and "confirm" in offered:
        offered["confirm"] = _PLAY_OR_PAUSE
    near = [name for name in _NEAR_THE_THUMB if name in offered and has_arrows(screen)]
    near = near[:_MOST_NEAR_THE_THUMB]
    bar = sorted((name for name in offered if name not in near), key=lambda name: name != "back")
    bar = bar[:_MOST_IN_THE_BAR]
    labels = dict(_with_buttons(_other_commands(screen))) | offered
    thumb = [_button(name, labels[name]) for name in near]
    notice = screen.overlay.notice if isinstance(screen, BoardScreen) else None
    if notice:
        answers = list(_with_buttons(notice.key_hints))[:_MOST_NEAR_THE_THUMB]
        thumb = [_button(name, label, keeps_label=True) for name, label in answers]
    elsewhere = {*bar, *(each["command"] for each in thumb), "back", "confirm"}
    return ButtonPad(
        bar=[_button(name, labels[name]) for name in bar],
        thumb=thumb,
        more=[_button(name, label) for name, label in labels.items() if name not in elsewhere],
        has_arrows=has_arrows(screen),
        is_asking=notice is not None,
    )


def _other_commands(screen: BaseScreen[Any]) -> Iterator[KeyHint]:
    """Yield what the help would list, and the commands that only this screen has."""
    if isinstance(screen, LevelListScreen):
        yield GO_TO_LEVEL, "go to a level"
    for name, binding in screen.commands.items():
        if name not in SHARED_COMMANDS and binding.description:
            yield name, binding.description
    if isinstance(screen, BoardScreen | LevelListScreen):
        yield from screen.commands_for_help().items()


def _with_buttons(hints: Iterable[KeyHint]) -> Iterator[KeyHint]:
    """Leave out what needs no button, and split a pair of commands that share a label."""
    for commands, label in hints:
        names = [name for name in commands.split() if name not in _WITHOUT_A_BUTTON]
        if len(names) == 2:
            yield names[0], f"previous {label}"
            yield names[1], f"next {label}"
        elif names:
            yield names[0], label


def _button(command: str, label: str, *, keeps_label: bool = False) -> Button:
    label = label.strip() if keeps_label else _NAMES.get(command, label.strip())
    repeats = command in _REPEATING and not keeps_label
    return Button(command=command, label=label[:1].upper() + label[1:], repeats=repeats)


class HeldButton:
    """Repeats a command while a button or a swipe is held, but never into a fatal step."""

    def __init__(self, app: App[None], run_command: Callable[[str], Awaitable[None]]) -> None:
        self._app = app
        self._run_command = run_command
        self._timer: Timer | None = None

    async def press(self, command: str) -> None:
        self.let_go()
        screen = self._app.screen

        async def repeat() -> None:
            if self._timer and screen.is_active and _is_safe_to_repeat(screen, command):
                await self._run_command(command)
                if self._timer:
                    self._timer = self._app.set_timer(_REPEAT_EVERY, repeat)

        await self._run_command(command)
        self._timer = self._app.set_timer(_REPEAT_AFTER, repeat)

    def let_go(self) -> None:
        if self._timer:
            self._timer.stop()
            self._timer = None


def _is_safe_to_repeat(screen: object, command: str) -> bool:
    if not (isinstance(screen, GameScreen) and command in _ACTIONS):
        return True
    if _ACTIONS[command] in Foresight(screen.game).fatal_actions():
        screen.message.say("Stopped short: the next step would be fatal.", TextStyle.WARNING)
        return False
    return not screen.game.outcome
