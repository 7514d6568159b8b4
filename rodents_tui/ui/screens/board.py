"""A screen that shows a game: what playing it and watching it have in common."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from textual.app import ComposeResult
from textual.containers import Container
from textual.events import Key
from textual.geometry import Size

from rodents_tui.art.marks import Mark, death_marks
from rodents_tui.art.scene import Scene
from rodents_tui.art.tiles import TILE_SETS, largest_fit
from rodents_tui.core import Corrected, Direction, Event, Game, HookFailed, Level
from rodents_tui.core.guard import OWN_ACTS
from rodents_tui.play.text.spans import KeyHint, TextStyle
from rodents_tui.ui.keys import bind
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.terminal import log_error, speaks_unicode
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.overlay import PANEL_WIDTH, Overlay
from rodents_tui.ui.widgets.rules_panel import RulesPanel, room_for_board

_MOST_CORRECTIONS = 3
_BARS = 3  # rows: the heading, the message and the keys
_WAYS = {
    "up": Direction.UP,
    "down": Direction.DOWN,
    "left": Direction.LEFT,
    "right": Direction.RIGHT,
}


class BoardScreen(BaseScreen[None]):
    """A board with its rules and its overlay. A subclass gives `redraw` and `useful_keys`."""

    BINDINGS = [
        bind("look"),
        bind("look_up", "look_toward(0, -1)"),
        bind("look_down", "look_toward(0, 1)"),
        bind("look_left", "look_toward(-1, 0)"),
        bind("look_right", "look_toward(1, 0)"),
        bind("marks"),
        bind("larger", "zoom(1)"),
        bind("smaller", "zoom(-1)"),
        bind("help"),
    ]

    main_commands: Sequence[str] = ()
    """The commands for the help's first page. With none, the help has a single page."""

    def __init__(self) -> None:
        super().__init__()
        self.message.is_centred = True
        self.board = self.app.make(BoardView, with_legend=True)
        self.rules = self.app.make(RulesPanel)
        self.overlay = Overlay(self.board, self.new_key_bar())
        self._stage = Container(self.board, self.rules, self.overlay, id="stage")
        self._is_looking = False
        self._game: Game | None = None
        self._rules_placed_for: object = None
        self._failures_told: set[tuple[type, str]] = set()

    def body(self) -> ComposeResult:
        yield self._stage

    def on_mount(self) -> None:
        self.board.use_tiles(self.app.tiles)

    def on_resize(self) -> None:
        self._is_looking = False
        self.redraw()
        self.call_after_refresh(self._follow_the_board)

    def on_screen_resume(self) -> None:
        self._show_cursor()

    def on_screen_suspend(self) -> None:
        if not any(isinstance(top, BoardScreen) for top in self.app.screen_stack[-1:]):
            self.app.show_cursor(False)

    def before_command(self, command: str) -> bool:
        """While the player is looking around, the arrows move the view. Other commands end that."""
        if not self._is_looking or command.startswith("look_"):
            return False
        if way := _WAYS.get(command):
            self.action_look_toward(way.dx, way.dy)
            return True
        self._is_looking = False
        self.board.look_back()
        self.redraw()
        return command in ("look", "back", "confirm")

    def take_key(self, event: Key) -> bool:
        self.board.end_animation()
        return super().take_key(event)

    def redraw(self) -> None:
        """Show the game as it stands."""
        raise NotImplementedError

    def pause(self) -> None:
        """Stop whatever plays by itself, because the player has turned to something else."""

    def useful_keys(self) -> list[KeyHint]:
        """Return what the key bar should show now, the most needed first."""
        raise NotImplementedError

    def show_key_hints(self) -> None:
        """Fill the key bar. The way back from a zoom comes early, so that it is never cut off."""
        hints = self.useful_keys()
        if command := self._way_back_from_zoom():
            hints = [hint for hint in hints if hint[0] != command]
            hints.insert(1, (command, command))
        self.keys.show_key_hints(hints)

    def draw_game(self, game: Game, events: Sequence[Event], marks: Iterable[Mark] = ()) -> None:
        scene = Scene.of_game(game, marks=self.app.settings.current.marks)
        scene.add(death_marks(events))
        scene.add(marks)
        self._game = game
        self._place_rules(game.level)
        self.board.show(scene)
        self.rules.show(game, self.board.tiles.name)
        self.overlay.keep_clear()

    def announce(self, events: Sequence[Event]) -> None:
        """Start the animation and the toast that a turn's events call for."""
        self.board.look_back()
        if self.app.settings.current.effects:
            self.board.animate_turn(events)
        told = (self._tell_of(event) for event in events if isinstance(event, Corrected))
        if corrections := [text for text in told if text]:
            if (more := len(corrections) - _MOST_CORRECTIONS) > 1:
                corrections[_MOST_CORRECTIONS:] = [f"and {more} more like these"]
            self.overlay.toast(*corrections)

    def _tell_of(self, event: Corrected) -> str:
        """Return the toast for a correction or a failed hook, whose traceback is logged once.

        A piece's own act may fail at every turn, so that is told only the first time. A turn that
        was taken back is always told, or the key would seem dead.
        """
        if not isinstance(event, HookFailed):
            return event.message
        if (event.kind, event.hook) in self._failures_told:
            return "" if event.hook in OWN_ACTS else event.message
        self._failures_told.add((event.kind, event.hook))
        where = log_error(event.error, "pieces.log")
        return f"{event.message} ({where})" if where else event.message

    def warn(self, message: str) -> None:
        self.overlay.toast(*self.overlay.toast_text.splitlines()[-1:], message)

    def action_marks(self) -> None:
        settings = self.app.settings
        settings.change("marks", not settings.current.marks)
        self.redraw()
        self.message.say(f"Marks are {'on' if settings.current.marks else 'off'}.")

    def action_zoom(self, by: int) -> None:
        if self.app.is_in_page:  # The same tiles are drawn larger or smaller.
            self.board.zoom(by)
            return
        level = self.board.scene.level
        room = room_for_board(level, self._room())
        self.app.tiles = self.board.zoom(by, room)
        self.app.settings.change("tiles", self.app.tiles)
        self._show_cursor()
        self.redraw()
        tiles = TILE_SETS.get(self.app.tiles) or largest_fit((level.width, level.height), room)
        fit = ", the largest that fit" if self.app.tiles == "auto" else ""
        self.message.say(f"Tiles: {tiles.name}{fit}.")

    def action_look_toward(self, dx: int, dy: int) -> None:
        self.board.look_a_page(dx, dy)

    def action_look(self) -> None:
        self._is_looking = self.board.is_cut_off
        if self._is_looking:
            self.message.say(
                "Looking around. Any other command goes back to the game.", TextStyle.ACCENT
            )
            self.keys.show_key_hints([("left up down right", "look"), ("back", "done")])
        else:
            self.message.say("The whole board is in view.", TextStyle.DIM)

    def commands_for_help(self) -> dict[str, str]:
        commands = super().commands_for_help()
        if not self.board.is_cut_off:
            del commands["look"]
        return commands

    def action_help(self) -> None:
        from rodents_tui.ui.screens.help import HelpScreen  # Late, for start-up.

        level, tiles = self.board.scene.level, self.board.tiles.name
        listed = self.commands_for_help()
        help_screen = self.app.make(
            HelpScreen, level, tiles, listed, self._game, self.main_commands
        )
        self.app.push_screen(help_screen, self.run_command)

    def _follow_the_board(self) -> None:
        """Update what depends on the board's size, which it learns later than the screen does."""
        self.show_key_hints()
        self.overlay.keep_clear()
        if self._game:
            self._place_rules(self._game.level)
            self.rules.show(self._game, self.board.tiles.name)

    def _place_rules(self, level: Level) -> None:
        placed_for = id(level), self._room(), self.app.tiles
        if placed_for != self._rules_placed_for:
            self._rules_placed_for = placed_for
            self.rules.place(level, self._room(), self.app.tiles)
            # A panel lies over the board alone, and leaves the rules clear, if it fits there.
            columns = self._room().width - self.rules.columns_beside
            self.overlay.styles.width = columns if columns >= PANEL_WIDTH else "100%"

    def _room(self) -> Size:
        """Return the room that the board and the rules share, or before a layout a guess at it."""
        width, height = self.app.size
        return self._stage.size or Size(width, height - _BARS)

    def _show_cursor(self) -> None:
        """In ASCII the board keeps the cursor on the player, for a screen reader to follow."""
        self.app.show_cursor(self.app.tiles == "ascii")

    def _way_back_from_zoom(self) -> str:
        """Return "larger" or "smaller", if that leads back to the largest tiles that fit."""
        if self.app.tiles == "auto" or self.app.is_in_page or not speaks_unicode():
            return ""
        level, names = self.board.scene.level, list(TILE_SETS)  # The largest come first.
        best = largest_fit((level.width, level.height), room_for_board(level, self._room()))
        if best.name == self.app.tiles:
            return ""
        return "larger" if names.index(self.app.tiles) > names.index(best.name) else "smaller"
