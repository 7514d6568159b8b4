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
from rodents_tui.core import Corrected, Direction, Event, Game, Level
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.destinations import ToHelp
from rodents_tui.ui.keys import COMMANDS
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.overlay import Overlay
from rodents_tui.ui.widgets.rules_panel import RulesPanel, room_for_board

_MOST_CORRECTIONS = 3
_BARS = 3  # rows: the heading, the message and the keys
_WAYS = {
    "up": Direction.UP,
    "down": Direction.DOWN,
    "left": Direction.LEFT,
    "right": Direction.RIGHT,
}


class BoardPage(Page):
    def __init__(self) -> None:
        super().__init__()
        self.message.is_centred = True
        self.board = BoardView()
        self.rules = RulesPanel()
        self.overlay = Overlay(self.board, self.new_key_bar())
        self._stage = Container(self.board, self.rules, self.overlay, id="stage")
        self._is_looking = False
        self._game: Game | None = None
        self._rules_placed_for: object = None

    def body(self) -> ComposeResult:
        yield self._stage

    def on_mount(self) -> None:
        self.board.use_tiles(self.rodents.tiles)

    def on_resize(self) -> None:
        self._is_looking = False
        self.redraw()
        self.call_after_refresh(self._follow_the_board)

    def on_screen_resume(self) -> None:
        self._show_cursor()

    def on_screen_suspend(self) -> None:
        if not any(isinstance(top, BoardPage) for top in self.app.screen_stack[-1:]):
            self.rodents.show_cursor(False)

    def obey(self, command: str) -> bool:
        """After `look` the arrows move the view, as they always do with shift."""
        way = _WAYS.get(command.removeprefix("look_"))
        if way and (self._is_looking or command.startswith("look_")):
            self.board.look_a_page(way.dx, way.dy)
            return True
        if self._is_looking:
            self._is_looking = False
            self.board.look_back()
            self.redraw()
            if command in ("look", "back", "confirm"):
                return True
        return super().obey(command)

    def take_key(self, event: Key) -> bool:
        self.board.end_animation()
        return super().take_key(event)

    def redraw(self) -> None:
        """Show the game as it stands."""
        raise NotImplementedError

    def offer_keys(self) -> None:
        """Fill the key bar."""
        raise NotImplementedError

    def draw_game(self, game: Game, events: Sequence[Event], marks: Iterable[Mark] = ()) -> None:
        scene = Scene.of_game(game, marks=self.rodents.settings.current.marks)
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
        if self.rodents.settings.current.effects:
            self.board.animate_turn(events)
        if corrections := [event.message for event in events if isinstance(event, Corrected)]:
            if (more := len(corrections) - _MOST_CORRECTIONS) > 1:
                corrections[_MOST_CORRECTIONS:] = [f"and {more} more like these"]
            self.overlay.toast(*corrections)

    def tell(self, message: str) -> None:
        self.overlay.toast(*self.overlay.toast_text.splitlines()[-1:], message)

    def do_marks(self) -> None:
        settings = self.rodents.settings
        settings.change("marks", not settings.current.marks)
        self.redraw()
        self.message.say(f"Marks are {'on' if settings.current.marks else 'off'}.")

    def do_larger(self) -> None:
        self._zoom(1)

    def do_smaller(self) -> None:
        self._zoom(-1)

    def do_look(self) -> None:
        self._is_looking = self.board.is_cut_off
        if self._is_looking:
            self.message.say(
                "Looking around. Any other command goes back to the game.", TextStyle.ACCENT
            )
            self.keys.show_key_hints([("left up down right", "look"), ("back", "done")])
        else:
            self.message.say("The whole board is in view.", TextStyle.DIM)

    def useful_commands(self) -> dict[str, str]:
        """Return the commands that the help lists, with what each does here."""
        return {
            name: command.does
            for name, command in COMMANDS.items()
            if self.has_command(name) and (name != "look" or self.board.is_cut_off)
        }

    def do_help(self) -> None:
        level, tiles = self.board.scene.level, self.board.tiles.name
        self.rodents.open(ToHelp(level, tiles, self.useful_commands(), self.obey, self._game))

    def _follow_the_board(self) -> None:
        """Update what depends on the board's size, which it learns later than the screen does."""
        self.offer_keys()
        self.overlay.keep_clear()
        if self._game:
            self._place_rules(self._game.level)
            self.rules.show(self._game, self.board.tiles.name)

    def _place_rules(self, level: Level) -> None:
        placed_for = id(level), self._room(), self.rodents.tiles
        if placed_for != self._rules_placed_for:
            self._rules_placed_for = placed_for
            self.rules.place(level, self._room(), self.rodents.tiles)

    def _room(self) -> Size:
        """Return the room that the board and the rules share, or before a layout a guess at it."""
        width, height = self.app.size
        return self._stage.size or Size(width, height - _BARS)

    def _show_cursor(self) -> None:
        """In ASCII the board keeps the cursor on the player, for a screen reader to follow."""
        self.rodents.show_cursor(self.rodents.tiles == "ascii")

    def _zoom(self, by: int) -> None:
        level = self.board.scene.level
        room = room_for_board(level, self._room())
        self.rodents.tiles = self.board.zoom(by, room)
        self._show_cursor()
        self.redraw()
        tiles = TILE_SETS.get(self.rodents.tiles) or largest_fit((level.width, level.height), room)
        fit = ", the largest that fit" if self.rodents.tiles == "auto" else ""
        self.message.say(f"Tiles: {tiles.name}{fit}.")
