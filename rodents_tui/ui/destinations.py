"""The places that a screen, or a command, can ask the app to go to.

Each is plain data, and `router.py` knows its screen. Nothing here loads Textual or the editor,
so a command can name its destination before it has paid for either.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, Literal, NamedTuple, Protocol

if TYPE_CHECKING:
    from datetime import date
    from pathlib import Path

    from textual.signal import Signal

    from rodents_tui.core import Game, Level, Pack, Position
    from rodents_tui.editor.document import Document
    from rodents_tui.editor.drafts import Draft
    from rodents_tui.editor.judge import Judge
    from rodents_tui.editor.verdict import Finding
    from rodents_tui.play.generated import PuzzleRequest
    from rodents_tui.play.stages import Stage
    from rodents_tui.ui.keys import Keymap


class To(Enum):
    """The screens that need to be told nothing."""

    TITLE = auto()
    CLASSIC = auto()
    FILES = auto()
    SETTINGS = auto()
    ENDING = auto()


class ToGame(NamedTuple):
    stage: Stage


class ToPuzzle(NamedTuple):
    """A daily or Endless puzzle, by way of a wait if it has not been made yet."""

    request: PuzzleRequest


class ToPack(NamedTuple):
    """A pack that was just read: the level of that number, or its only one, or else its list."""

    pack: Pack
    source: str
    number: int | None = None
    start: Position | None = None
    encoding: str | None = None


class ToArchive(NamedTuple):
    """A zip of several collections, and the encoding to read them in if that is known."""

    path: Path
    members: Sequence[str]
    encoding: str | None = None


class ToPicker(NamedTuple):
    pack: Pack
    source: str


class ToCalendar(NamedTuple):
    day: date | None = None


class ToEndless(NamedTuple):
    difficulty: str = ""


class Replay(NamedTuple):
    level: Level
    moves: str
    seed: int | None = None
    rules_off: Sequence[str] = ()


class ToViewer(NamedTuple):
    replays: Sequence[Replay]


class ToHelp(NamedTuple):
    """A level's legend, beside a screen's commands. `obey` carries out one that is clicked."""

    level: Level
    tiles: str
    commands: Mapping[str, str]
    """What each does on that screen."""
    obey: Callable[[str], object]
    game: Game | None = None
    """The game whose rules are listed, if it is of a word level."""


class ToCopied(NamedTuple):
    title: str
    text: str


class ToPrompt(NamedTuple):
    """A line of text for `accept`, which leaves the prompt or raises `ValueError`."""

    title: str
    question: str
    accept: Callable[[str], object]
    answer: str = ""


Answers = Mapping[str, Callable[[], object]]


class ToQuestion(NamedTuple):
    """The first answer is the safe one. Each is carried out once the question has gone."""

    title: str
    question: str
    answers: Answers


class ToEditor(NamedTuple):
    """A document, a copy of a level, or a new pack. Any unsaved work on it is offered first."""

    subject: Document | Level | None = None


class ToDraft(NamedTuple):
    """The editor itself, with no such offer."""

    document: Document
    draft: Draft | None = None


class OpenEditor(Protocol):
    """What the editor's side screens may ask of its main one."""

    document: Document
    judge: Judge
    redrawn: Signal[None]

    @property
    def keymap(self) -> Keymap: ...
    @property
    def finding(self) -> Finding: ...
    def obey(self, command: str) -> bool: ...
    def changed(self) -> None: ...
    def reconsider(self) -> None: ...


class ToEditorSide(NamedTuple):
    name: Literal["audit", "help", "levels", "settings", "size"]
    editor: OpenEditor


Destination = (
    To
    | ToGame
    | ToPuzzle
    | ToPack
    | ToArchive
    | ToPicker
    | ToCalendar
    | ToEndless
    | ToViewer
    | ToHelp
    | ToCopied
    | ToPrompt
    | ToQuestion
    | ToEditor
    | ToDraft
    | ToEditorSide
)
