"""What can be done with any level, from its game or from a list."""

from __future__ import annotations

from rodents_tui.core import Level, Wanderer
from rodents_tui.formats import FormatError, encode_share, to_lurd
from rodents_tui.formats.checking import unless_a_piece_fails
from rodents_tui.play.playback import Replay
from rodents_tui.play.stages import FileOptions
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.store.results import Win
from rodents_tui.ui.screens.base import BaseScreen


def watch_best(screen: BaseScreen[None], level: Level | None) -> None:
    best = _best_win(screen, level)
    if level and best:
        screen.app.navigator.open_viewer([Replay(level, best.solution, best.seed)])


def copy_best(screen: BaseScreen[None], level: Level | None) -> None:
    best = _best_win(screen, level)
    if level and best:
        copy_moves(screen, "Your best solution", level, best.solution, best.seed)


def copy_moves(screen: BaseScreen[None], title: str, level: Level, moves: str, seed: int) -> None:
    if not moves:
        screen.message.say("There are no moves to copy yet.", TextStyle.DIM)
    elif level.count(Wanderer):
        screen.copy(f"{title}, with seed {seed}", moves)
    else:
        with unless_a_piece_fails():
            moves = to_lurd(level, moves)
            title += ", pushes in upper case"
        screen.copy(title, moves)


def copy_share_code(screen: BaseScreen[None], level: Level | None) -> None:
    if level:
        try:
            screen.copy("Share code", encode_share(level, with_par=True))
        except FormatError as error:
            screen.message.say(str(error), TextStyle.WARNING)


def edit_level(screen: BaseScreen[None], level: Level | None, source: str = "") -> None:
    """Edit a level in its pack, if `source` is a pack's path, and otherwise edit a copy of it."""
    from rodents_tui.editor.files import document_for  # Late, for start-up.

    if level:
        encoding = FileOptions.recalled(screen.app.store, source).encoding
        screen.app.navigator.open_editor(document_for(level, source, encoding))


def _best_win(screen: BaseScreen[None], level: Level | None) -> Win | None:
    """Return the player's best win, or say that there is none."""
    best = screen.app.store.results.best(level) if level else None
    if best is None:
        screen.message.say("You have no win of this level yet.", TextStyle.DIM)
    return best
