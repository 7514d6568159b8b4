"""Watch moves being played: play, pause, step and change speed."""

from __future__ import annotations

from collections.abc import Sequence

from rodents_tui.core import Event, Game, History
from rodents_tui.play.messages import Span
from rodents_tui.play.reports import Counters
from rodents_tui.play.session import seed_for
from rodents_tui.ui.bases.board_page import BoardPage
from rodents_tui.ui.destinations import Replay
from rodents_tui.ui.metronome import Metronome

_SPEEDS = (1, 2, 4, 8, 16, 32, 64)  # moves a second
_AROUND = 16  # letters shown on each side of the next move


class ViewerPage(BoardPage):
    def __init__(self, replays: Sequence[Replay]) -> None:
        super().__init__()
        self._replays = replays
        self._speed = _SPEEDS.index(4)
        self._clock = Metronome(self, 1 / _SPEEDS[self._speed], self._advance)
        self._events: list[Event] = []
        # Where the history stood after each letter: one that changes nothing adds no step to it.
        self._cursors = [0]
        self._load(0)

    def on_mount(self) -> None:
        self._clock.start()
        self.redraw()

    def on_screen_suspend(self) -> None:
        self._clock.stop()

    def on_screen_resume(self) -> None:
        self.redraw()

    def redraw(self) -> None:
        game, (level, moves, _), done = self._history.game, self._replays[self._index], self._done
        self.draw_game(game, self._events)
        self.heading.show(self._counters.spans(), [Span(f"{level.title[:24]} ", "A")])
        if self._is_at_end:
            state = game.outcome.reason if game.outcome else "No more moves."
        else:
            state = (
                f"Playing, {_SPEEDS[self._speed]} a second" if self._clock.is_running else "Paused"
            )
        letters = [
            Span(moves[max(done - _AROUND, 0) : done], "o"),
            Span(moves[done : done + 1], "k", "y"),
            Span(moves[done + 1 : done + _AROUND]),
        ]
        self.message.show([Span(f" {done}/{len(moves)}  "), *letters], [Span(f" {state} ", "A")])
        self._offer_keys()

    def do_confirm(self) -> None:
        if self._is_at_end:
            self._show((self._index + 1) % len(self._replays))
        else:
            self._clock.stop() if self._clock.is_running else self._clock.start()
            self.redraw()

    def do_drop(self) -> None:
        self.do_confirm()  # The space bar pauses, as it does in any player.

    def do_right(self) -> None:
        self._clock.stop()
        self._advance()

    def do_left(self) -> None:
        self._clock.stop()
        if self._done:
            self._cursors.pop()
            self._history.go_to(self._cursors[-1])
        self._events = []
        self.redraw()

    def do_up(self) -> None:
        self._change_speed(1)

    def do_down(self) -> None:
        self._change_speed(-1)

    def do_restart(self) -> None:
        self._show(self._index)

    def do_page_up(self) -> None:
        self._show((self._index - 1) % len(self._replays))

    def do_page_down(self) -> None:
        self._show((self._index + 1) % len(self._replays))

    @property
    def _done(self) -> int:
        return len(self._cursors) - 1

    @property
    def _is_at_end(self) -> bool:
        is_over = self._history.game.outcome is not None
        return is_over or self._done == len(self._replays[self._index].moves)

    def _offer_keys(self) -> None:
        # As wide as each other, so that the keys after it stay where they are.
        toggle = "pause" if self._clock.is_running else "play "
        others = [("page_up page_down", "level")] if len(self._replays) > 1 else []
        steps = [("left", "back"), ("right", "step"), ("up", "faster"), ("down", "slower")]
        self.keys.offer(
            [("confirm", toggle), *steps, *others, ("back", "leave"), ("restart", "rewind")]
        )

    def _load(self, index: int) -> None:
        level, _, seed = self._replays[index]
        self._index = index
        self._history = History(Game(level, seed_for(level) if seed is None else seed))
        self._counters = Counters(self._history.game)
        self._events, self._cursors = [], [0]

    def _show(self, index: int) -> None:
        self._load(index)
        self._clock.start()
        self.redraw()

    def _advance(self) -> None:
        if not self._is_at_end:
            self._events = self._history.play(self._replays[self._index].moves[self._done])
            self._cursors.append(self._history.cursor)
            self.announce(self._events)
        if self._is_at_end:
            self._clock.stop()
        self.redraw()

    def _change_speed(self, by: int) -> None:
        self._speed = min(max(self._speed + by, 0), len(_SPEEDS) - 1)
        self._clock.seconds = 1 / _SPEEDS[self._speed]
        self._clock.start()
        self.redraw()
