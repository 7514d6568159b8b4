"""Single lines that change without moving the layout: status, message and keys."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from textual.events import Click
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.play.messages import Offer, Span, width_of
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.widgets.painted import paint

_WIDE = 100  # columns


class Line(Widget):
    """One line of spans, at its left and its right."""

    def __init__(self, paper: str = "_") -> None:
        super().__init__()
        self._paper = paper
        self.is_centred = False
        """Should it lie under the middle of a board, in a wide terminal?"""
        self._spans: tuple[Sequence[Span], Sequence[Span]] = (), ()

    @property
    def text(self) -> str:
        return "".join(span.text for side in self._spans for span in side).strip()

    def show(self, left: Sequence[Span], right: Sequence[Span] = ()) -> None:
        if (left, right) != self._spans:
            self._spans = left, right
            self.refresh()

    def say(self, text: str, ink: str = "i") -> None:
        self.show([Span(f" {text}", ink)])

    def render_line(self, y: int) -> Strip:
        (left, right), width = self._spans, self.size.width
        if self.is_centred and width > _WIDE:
            left = [Span(" " * ((width - width_of(left)) // 2)), *left]
        return paint(left, right, width, self.app.theme, self._paper)


class KeyBar(Line):
    """Commands with their keys, each of which can be clicked. The last ones give way first."""

    def __init__(self, keymap: Callable[[], Keymap], obey: Callable[[str], object]) -> None:
        super().__init__("j")
        self._keymap = keymap
        self._obey = obey
        self._offers: Sequence[Offer] = ()
        self._ends: list[tuple[int, str]] = []

    def offer(self, offers: Sequence[Offer]) -> None:
        """Show these commands. Several joined by spaces share one label."""
        if offers != self._offers:
            self._offers = offers
            self._arrange()

    def on_resize(self) -> None:
        self._arrange()

    def on_click(self, event: Click) -> None:
        event.stop()
        command = next((name for end, name in self._ends if event.x < end), "")
        if command and " " not in command and self.screen.is_active:
            self._obey(command)

    def _arrange(self) -> None:
        spans: list[Span] = []
        self._ends = []
        for commands, label in self._offers:
            keys = list(map(self._keymap().label, commands.split()))
            key = ("" if all(len(key) < 2 for key in keys) else "/").join(keys)
            item = [Span(f" {key}", "A"), Span(f" {label} ", "o")]
            if spans and 0 < self.size.width < width_of([*spans, *item]):
                break
            spans += item
            self._ends.append((width_of(spans), commands))
        self.show(spans)
