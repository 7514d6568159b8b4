"""Watch moves being played: play, pause, step, seek and change speed."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from rodents_tui.play.playback import Playback, Replay
from rodents_tui.play.text.spans import KeyHint, Span, TextStyle
from rodents_tui.play.text.status import Counters
from rodents_tui.ui.keys import bind
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.screens.board import BoardScreen

_SPEEDS = (1, 2, 4, 8, 16, 32, 64)  # moves a second
_AROUND = 16  # letters shown on each side of the next move


class ViewerScreen(BoardScreen):
    """Plays some replays, one at a time. Nothing is recorded."""

    BINDINGS = [
        bind("confirm", description="play or pause"),
        bind("drop", description="play or pause"),
        bind("up", "change_speed(1)", "faster"),
        bind("down", "change_speed(-1)", "slower"),
        bind("left", description="back a move"),
        bind("right", description="on a move"),
        bind("page_up", "seek_push(-1)"),
        bind("page_down", "seek_push(1)"),
        bind("first"),
        bind("last"),
        bind("restart", description="rewind"),
        bind("previous", "change_replay(-1)"),
        bind("next", "change_replay(1)"),
    ]

    def __init__(self, replays: Sequence[Replay]) -> None:
        super().__init__()
        self._replays = replays
        self._speed = _SPEEDS.index(4)
        self._clock = Metronome(self, 1 / _SPEEDS[self._speed], self._advance)
        self._load(0)

    def on_mount(self) -> None:
        self._clock.start()
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._clock.stop()

    def on_screen_resume(self) -> None:
        self.redraw()

    def pause(self) -> None:
        self._clock.stop()
        self.redraw()

    def redraw(self) -> None:
        playback = self._playback
        game, done = playback.game, playback.done
        self.draw_game(game, playback.events)
        self.heading.show(
            self._counters.spans(), [Span(f"{game.level.title[:24]} ", TextStyle.HEADING)]
        )
        if self._playback.is_at_end:
            state = game.cause or game.outcome.reason if game.outcome else "No more moves."
        else:
            state = (
                f"Playing, {_SPEEDS[self._speed]} a second" if self._clock.is_running else "Paused"
            )
        letters = [
            Span(playback.letters(done - _AROUND, done), TextStyle.DIM),
            Span(playback.letters(done, done + 1), TextStyle.CURSOR),
            Span(playback.letters(done + 1, done + _AROUND)),
        ]
        count = Span(f" {done}/{len(playback.moves)}  ")
        self.message.show([count, *letters], [Span(f" {state} ", TextStyle.ACCENT)])
        self.show_key_hints()

    def action_confirm(self) -> None:
        if self._playback.is_at_end:
            self._show((self._index + 1) % len(self._replays))
        else:
            self._clock.set_running(not self._clock.is_running)
            self.redraw()

    def action_drop(self) -> None:
        self.action_confirm()  # The space bar pauses, as it does in any player.

    def action_right(self) -> None:
        self._clock.stop()
        self._advance()

    def action_left(self) -> None:
        self._seek(self._playback.go_to, self._playback.done - 1)

    def action_seek_push(self, by: int) -> None:
        self._seek(self._playback.seek_push, by)

    def action_first(self) -> None:
        self._seek(self._playback.go_to, 0)

    def action_last(self) -> None:
        self._seek(self._playback.go_to, len(self._playback.moves))

    def action_restart(self) -> None:
        self._show(self._index)

    def action_change_replay(self, by: int) -> None:
        self._show((self._index + by) % len(self._replays))

    def action_change_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)
        self._clock.seconds = 1 / _SPEEDS[self._speed]
        self._clock.start()
        self.redraw()

    def _seek(self, move: Callable[[int], None], argument: int) -> None:
        self._clock.stop()
        move(argument)
        self.redraw()

    def useful_keys(self) -> list[KeyHint]:
        # As wide as each other, so that the keys after it stay where they are.
        toggle = "pause" if self._clock.is_running else "play "
        others = [("previous next", "level")] if len(self._replays) > 1 else []
        steps = [("left", "back"), ("right", "step"), ("up", "faster"), ("down", "slower")]
        leaving = [("back", "leave"), ("help", "help")]
        seeking = [("page_up page_down", "push"), ("restart", "rewind")]
        return [("confirm", toggle), *steps, *others, *leaving, *seeking]

    def _load(self, index: int) -> None:
        self._index = index
        self._playback = Playback(*self._replays[index])
        self._counters = Counters(self._playback.game)

    def _show(self, index: int) -> None:
        self._load(index)
        self._clock.start()
        self.redraw()

    def _advance(self) -> None:
        playback = self._playback
        was_at_end = playback.is_at_end
        playback.go_to(playback.done + 1)
        if playback.is_at_end:
            self._clock.stop()
        self.redraw()
        if not was_at_end:
            self.announce(playback.events)
