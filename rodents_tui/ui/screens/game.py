"""The game screen: a key becomes an action, and the turn's events are shown."""

from __future__ import annotations

import time
from collections.abc import Iterable
from functools import partial
from itertools import takewhile

from textual.events import Click, MouseDown, MouseEvent

from rodents_tui.core import Action, Position, Status, Wanderer, guard
from rodents_tui.core.lookahead.routes import follow
from rodents_tui.formats import FormatError
from rodents_tui.formats.files import stamp_of
from rodents_tui.formats.text import counted
from rodents_tui.play.auto_moves import NoRouteError, Pointer, rest
from rodents_tui.play.clipboard import left_out, moves_in, position_text
from rodents_tui.play.generated import GeneratedStage
from rodents_tui.play.medals import par
from rodents_tui.play.resuming import note_next
from rodents_tui.play.session import Session
from rodents_tui.play.stages import FILE, FileStage, Stage
from rodents_tui.play.text.endings import end_notice
from rodents_tui.play.text.guide import piece_entries
from rodents_tui.play.text.narration import Narrator
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle, width_of
from rodents_tui.play.text.status import Counters, game_key_hints, status_line
from rodents_tui.play.text.tips import tips_for
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.keys import bind
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.screens.board import BoardScreen
from rodents_tui.ui.screens.hinting import Hinting
from rodents_tui.ui.screens.level_actions import (
    copy_best,
    copy_moves,
    copy_share_code,
    edit_level,
    watch_best,
)

_LONGEST_WALK = 2.0  # seconds; among thousands of rodents each step is slow
_NEED_A_HISTORY = ("undo", "redo", "first", "last", "page_up", "page_down", "solve")


class GameScreen(BoardScreen):
    """Plays one stage. Its `Session` holds the game and the history, and saves them."""

    # Each command's keys are in ui/keys.py. The letters here are those of a move string.
    BINDINGS = [
        bind("up", "play('u')"),
        bind("down", "play('d')"),
        bind("left", "play('l')"),
        bind("right", "play('r')"),
        bind("drop", "play('p')"),
        bind("wait"),
        bind("rest"),
        bind("undo"),
        bind("redo"),
        bind("page_up", "back_a_push"),
        bind("page_down", "on_a_push"),
        bind("first"),
        bind("last"),
        bind("restart"),
        bind("confirm"),
        bind("hint"),
        bind("solve"),
        bind("watch"),
        bind("copy"),
        bind("share"),
        bind("edit"),
        bind("export"),
        bind("position", "copy_position"),
        bind("moves", "copy_moves"),
    ]

    main_commands = ("drop", "wait", "rest", "undo", "restart", "hint", "back", "quit")

    def __init__(self, stage: Stage) -> None:
        super().__init__()
        app, level = self.app, stage.level
        app.last_origin = stage.origin
        self.stage = stage
        self.session = session = Session(stage, app.store)
        self.game = session.game
        self.hinting = Hinting(
            self,
            session,
            redraw=self.redraw,
            toast=partial(self.overlay.toast, mood="plain"),
            play=partial(self.play, assisted=True),
            go_to=self.go_to,
        )
        self._hints = self.hinting.state
        self._pointer = Pointer(self.game)
        self._pressed: Position | None = None
        """The cell in which the mouse's button went down."""
        self._counters = Counters(self.game)
        tips = tips_for(level, with_marks=app.settings.current.marks)
        self._narrator = Narrator(
            session, app.store.met, [*piece_entries(level, app.keymap.label), *tips]
        )
        tick = self.stage.origin.tick if self.stage.origin else None
        self._clock = Metronome(self, tick, self.action_wait) if tick else None
        self._story = [] if self.game.moves else self.stage.story()
        self._par = par(level)
        self._stamp_before_editing: object = None
        """How the level's file stood when the editor was opened from here."""

    def on_mount(self) -> None:
        store = self.app.store
        if isinstance(self.stage, GeneratedStage) and (request := self.stage.next_request(store)):
            note_next(store, self.stage)
            if not request.made(store):  # Make it while the player is on this one.
                self.app.generator.start(request)
        if self._story:
            self.overlay.toast(*self._story, mood="plain")
        elif self.game.moves and not self._clock:
            self._narrator.say_resumed(self.keymap.label("restart"))
        self.redraw()

    def on_screen_suspend(self) -> None:
        self.hinting.interrupt()
        if self._clock:
            self._clock.stop()

    def on_screen_resume(self) -> None:
        if self._clock:
            self.redraw()
        if self._stamp_before_editing and self.is_active:
            self._take_up_edits()

    def on_mouse_down(self, event: MouseDown) -> None:
        self._pressed = self._cell_under(event)

    def on_click(self, event: Click) -> None:
        cell, pressed, self._pressed = self._cell_under(event), self._pressed, None
        if cell is None or self.game.outcome or self.hinting.interrupt():
            return
        try:
            route = self._pointer.route_for(cell, dragged_from=pressed)
        except NoRouteError as error:
            self.redraw()
            self.message.say(str(error), TextStyle.WARNING)
            return
        except Exception as error:
            self.announce([guard.as_event(error, cell)])
            return
        if not route:
            self.redraw()
            return
        played, is_in_time = self._play_briefly(follow(self.game, route))
        if played < len(route) and is_in_time and self._is_in_danger():
            self.message.say(
                "Stopped short: a rodent could catch you on the next step.", TextStyle.WARNING
            )

    def pause(self) -> None:
        if self._clock:
            self._clock.stop()
            self.redraw()

    def before_command(self, command: str) -> bool:
        return self.hinting.answer(command) or super().before_command(command)

    def take_paste(self, text: str) -> None:
        self.hinting.interrupt()
        try:
            moves = moves_in(text)
        except FormatError as error:
            self.message.say(str(error), TextStyle.WARNING)
            return
        if self.game.outcome or self._is_paused():
            state = "over" if self.game.outcome else "paused"
            self.message.say(f"Nothing was played: the game is {state}.", TextStyle.WARNING)
            return
        played, is_in_time = self._play_briefly(moves)
        self._narrator.forget_refusal()
        pasted = counted(len(moves), "move")
        report = f"Played {played} of {pasted}." if played < len(moves) else f"Played {pasted}."
        if played < len(moves) and is_in_time and not self.game.outcome:
            report += " The rest changed nothing."
        if played and self.stage.allows_undo:
            report += f" {self.keymap.label('undo')} takes the paste back."
        self.message.say(report)

    def commands_for_help(self) -> dict[str, str]:
        """Leave out the commands that could only say that they are of no use in this level."""
        commands = super().commands_for_help()
        if not self.stage.allows_undo:
            for command in _NEED_A_HISTORY:
                del commands[command]
        if not self.game.board.count(Wanderer):
            del commands["rest"]
        if self.game.level.pellets == 0:
            del commands["drop"]
        if not (self.stage.origin and self.stage.origin.kind == FILE):
            del commands["export"]
        return commands

    def play(self, actions: Iterable[Action | str], *, assisted: bool = False) -> None:
        """Play actions as one step of the history, and show what happened."""
        if self.game.outcome or self._is_paused():
            self.redraw()
            return
        self.session.play(actions, assisted=assisted)
        self._narrator.action_taken(was_in_view=not self._hints.line)
        self._changed()
        self.announce(self.session.events)
        if self._clock:
            self._clock.set_running(not self.game.outcome)

    def go_to(self, index: int, otherwise: str = "") -> None:
        """Undo or redo as far as one step of the history."""
        if self.session.go_to(index):
            self._changed()
        else:
            reason = (
                otherwise if self.stage.allows_undo else "There is no undo here: risk is the game."
            )
            self.message.say(reason, TextStyle.DIM)

    def redraw(self) -> None:
        marks = self._hints.marks() if self._hints.line else self._narrator.marks()
        self.draw_game(self.game, self.session.events, [*marks, *self._pointer.marks()])
        self._show_lines()
        self.show_key_hints()
        is_won = self.game.status is Status.WON
        onward = self.stage.onward_label(self.app.store) if is_won else ""
        self.overlay.show(self._hints.question or end_notice(self.session, onward))

    def useful_keys(self) -> list[KeyHint]:
        hint, is_cut_off = self._hints.key_label, self.board.is_cut_off
        return game_key_hints(self.session, hint, can_look_around=is_cut_off)

    def _show_lines(self) -> None:
        width, is_dead_end = self.app.size.width, self._hints.is_dead_end
        note = [Span(f" {self.stage.par_name} {self._par} ", TextStyle.DIM)] if self._par else []
        if is_dead_end:
            note = [Span(" no way out ", TextStyle.WARNING)]
        room = 2 * width if is_narrow(self) else width  # A narrow heading wraps.
        left, right = status_line(
            self._counters.spans(), self.stage.caption, note, room, is_urgent=is_dead_end
        )
        self.heading.show(left, right)
        # A par that the heading has no room for goes beside the message, if that leaves room.
        message, displaced = self._message(), [span for span in note if span not in right]
        self.message.show(message, displaced if width_of(message + displaced) <= width else ())

    def action_play(self, letter: str) -> None:
        """Take a turn. The letter is that of the action in a solution."""
        self.play([Action(letter)])

    def action_wait(self) -> None:
        self.play([Action.WAIT])

    def action_rest(self) -> None:
        if not self.game.board.count(Wanderer):
            self.action_wait()
        elif turns := self._play_briefly(rest(self.game))[0]:
            self.message.say(f"Rested for {counted(turns, 'turn')}.", TextStyle.DIM)
        elif self._is_in_danger():
            self.message.say("A rodent is too near to rest.", TextStyle.WARNING)

    def action_undo(self) -> None:
        self.go_to(self.session.history.cursor - 1, "Nothing to undo.")

    def action_redo(self) -> None:
        self.go_to(self.session.history.cursor + 1, "Nothing to redo.")

    def action_back_a_push(self) -> None:
        self.go_to(self.session.step_by_push(-1), "Nothing to undo.")

    def action_on_a_push(self) -> None:
        self.go_to(self.session.step_by_push(1), "Nothing to redo.")

    def action_first(self) -> None:
        history = self.session.history
        self.go_to(history.cursor + 1 - len(history.line))

    def action_last(self) -> None:
        self.go_to(len(self.session.history.steps) - 1)

    def action_restart(self) -> None:
        """Start again. With no undo, a game in progress would be lost for good, so ask first."""
        if self.stage.allows_undo or self.game.outcome or not self.game.moves:
            self._restart()
            return
        from rodents_tui.ui.screens.dialogs import QuestionScreen  # Late, for start-up.

        question = f"This game, of {counted(self.game.moves, 'move')}, cannot be brought back."
        answers = {"Keep playing": None, "Start a new game": True}
        self.app.push_screen(QuestionScreen("Start again?", question, answers), self._restart)

    def _restart(self, is_wanted: bool | None = True) -> None:
        if not is_wanted:
            return
        self.session.restart()
        if self._clock:
            self._clock.stop()
        self._changed()

    def action_confirm(self) -> None:
        if self.game.status is Status.WON:
            self.app.navigator.go_on(self.stage)
        elif self.game.status is Status.LOST:
            self.action_restart()
        elif self._clock:
            self._clock.set_running(self._is_paused())
            self.redraw()

    def action_back(self) -> None:
        self.app.navigator.back(self.stage)

    def action_hint(self) -> None:
        self.hinting.give_more()

    def action_solve(self) -> None:
        self.hinting.offer_solution()

    def action_copy(self) -> None:
        if result := self.stage.result_text(self.app.store):
            self.copy("Your result", result)
        else:
            copy_best(self, self.stage.level)

    def action_watch(self) -> None:
        watch_best(self, self.stage.level)

    def action_share(self) -> None:
        copy_share_code(self, self.stage.level)

    def action_edit(self) -> None:
        origin = self.stage.origin
        if origin and origin.kind == FILE:
            self._stamp_before_editing = stamp_of(origin.source)
        edit_level(self, self.stage.level, origin.source if origin else "")

    def _take_up_edits(self) -> None:
        """If the editor has saved the level's file, play the level as it now is."""
        before, self._stamp_before_editing = self._stamp_before_editing, None
        if not isinstance(self.stage, FileStage) or stamp_of(self.stage.origin.source) == before:
            return
        if edited := self.stage.read_again(self.app.store):
            self.app.navigator.switch_to_game(edited)
        else:
            self.warn("This is the level from before your edit: the saved one cannot be played.")

    def action_export(self) -> None:
        """Export from here too, since a file of one level has no list to do it from."""
        from rodents_tui.ui.screens.solution_files import SolutionFiles  # Late, for start-up.

        stage = self.stage
        if isinstance(stage, FileStage) and stage.origin.kind == FILE:
            self.app.make(SolutionFiles, self, stage.pack, stage.origin.source).ask_to_export()

    def action_copy_position(self) -> None:
        lost = left_out(self.game)
        title = f"This position, without {lost}" if lost else "This position"
        self.copy(title, position_text(self.game))

    def action_copy_moves(self) -> None:
        history = self.session.history
        copy_moves(
            self, "Your moves so far", self.stage.level, history.moves, history.line[0].state.chance
        )

    def _cell_under(self, event: MouseEvent) -> Position | None:
        widget, _ = self.get_widget_at(event.screen_x, event.screen_y)
        return self.board.cell_at(event) if widget is self.board else None

    def _changed(self) -> None:
        """Follow up any change of position."""
        self._pointer.selected = None
        if self._story and self.overlay.toast_text == "\n".join(self._story):
            self.overlay.toast()
        self._narrator.position_changed()
        self.hinting.position_changed()
        self.redraw()
        self.app.save_soon(self.session.save)
        if self.game.outcome:
            self.app.save_now()

    def _play_briefly(self, actions: Iterable[Action | str]) -> tuple[int, bool]:
        """Play for a limited time; return the moves made, and whether that time sufficed."""
        before, deadline = self.game.moves, time.monotonic() + _LONGEST_WALK
        self.play(
            takewhile(lambda _: not self.game.outcome and time.monotonic() < deadline, actions)
        )
        return self.game.moves - before, time.monotonic() < deadline

    def _is_paused(self) -> bool:
        return self._clock is not None and not self._clock.is_running

    def _is_in_danger(self) -> bool:
        return not self.game.outcome and self.game.rodents_left > 0 and not self._is_paused()

    def _message(self) -> list[Span]:
        if self._is_paused() and not (self.game.outcome or self._hints.line):
            key = self.app.keymap.label("confirm")
            return [Span(f" Paused. Press {key} to play, and again to pause.", TextStyle.ACCENT)]
        if self._pointer.selected:
            return [Span(f" {self._pointer.advice()}")]
        return self._hints.line or self._narrator.line()
