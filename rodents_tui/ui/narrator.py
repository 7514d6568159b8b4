"""What the message line says when nothing more urgent is there."""

from __future__ import annotations

from collections import deque

from rodents_tui.core import Blocked, Refused
from rodents_tui.store.notes import Notes
from rodents_tui.ui.art.marks import INTRODUCED, Mark
from rodents_tui.ui.guide import Entry, piece_entries
from rodents_tui.ui.keys import Keymap
from rodents_tui.ui.session import Session
from rodents_tui.ui.widgets.painted import Span

_TURNS_TO_READ = 3


class Narrator:
    """Explains a refused step; else introduces new pieces, one at a time; else names the level."""

    def __init__(self, session: Session, met: Notes, keymap: Keymap) -> None:
        self._session = session
        self._met = met
        known = met.all()
        self._strangers: deque[Entry] = deque(
            entry
            for entry in piece_entries(session.stage.level, keymap)
            if entry.kind and entry.kind.name not in known
        )
        self._turns = 0

    def turn_passed(self) -> None:
        """Count a turn for which an introduction was in view, and go on when it has been read."""
        if self._strangers and not self._refusal():
            self._turns += 1
            if self._turns >= _TURNS_TO_READ or self._session.game.outcome:
                self._turns = 0
                if kind := self._strangers.popleft().kind:
                    self._met.put(kind.name, True)

    def line(self) -> list[Span]:
        if refusal := self._refusal():
            return [Span(f" {refusal}", "X")]
        if self._strangers:
            return [Span(" "), Span("?", "k", "y"), Span(f" {self._strangers[0].words}", "A")]
        stage = self._session.stage
        author = f", by {stage.level.author}" if stage.level.author else ""
        return [Span(f" {stage.caption}"), Span(author, "o")]

    def marks(self) -> list[Mark]:
        """Return a mark on one piece of the kind that is being introduced."""
        kind = self._strangers[0].kind if self._strangers and not self._refusal() else None
        pieces = self._session.game.board.find(kind) if kind else []
        return [(piece.position, INTRODUCED) for piece in pieces if type(piece) is kind][:1]

    def _refusal(self) -> str:
        events = self._session.events
        return next((e.reason for e in events if isinstance(e, Blocked | Refused)), "")
