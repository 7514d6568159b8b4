"""Text to and from the clipboard: what a paste means, and a position written for copying."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from rodents_tui.core import Game, Level, Pack, TrashCompactor
from rodents_tui.formats import FormatError, parse_moves, write_pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.limits import MAX_BYTES, SIZE_LIMIT
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.share import is_share_code
from rodents_tui.formats.sokoban.board import from_map

_LONGEST_PATH = 4096  # characters
# On Windows the path follows a slash, as in file:///C:/levels.xsb.
_FILE_URL = re.compile(r"file://[^/]*(?:/(?=[A-Z]:))?(.+)", re.IGNORECASE)
_LIKE_A_PATH = re.compile(
    r"""['"]?(file:|[~.]{0,2}/|[A-Z]:\\).*|.*\.[a-z]{2,4}['"]?""", re.IGNORECASE
)
# Sokoban programs copy moves under a line such as "Solution (12/3):".
_MOVES_LABEL = re.compile(r"\s*(solution|moves|snapshot|savegame)\b([^:\n]*:|.*\n)", re.IGNORECASE)


def path_in(text: str, folder: Path) -> Path | None:
    """Return the file or folder that some text names, however a terminal has quoted it."""
    text = text.strip()
    if not 0 < len(text) <= _LONGEST_PATH:
        return None
    with suppress(OSError):  # The current folder has been deleted.
        for spelling in _spellings(text):
            # These functions accept any text, where those of `Path` raise for some.
            path = os.path.abspath(folder / os.path.expanduser(spelling))  # noqa: PTH100, PTH111
            if os.path.exists(path):  # noqa: PTH110
                return Path(path)
    return None


def path_to_read(answer: str) -> Path:
    """Return the file that an answer to a prompt names, or raise `ValueError` if there is none."""
    path = path_in(answer, Path())
    if path is None:
        raise ValueError(f"There is no file {answer}")
    return path


def path_to_write(answer: str) -> Path:
    """Return the file that an answer to a prompt names, whether or not it exists yet."""
    typed = os.path.expanduser(answer.strip("'\""))  # noqa: PTH111 - this one never raises
    return path_in(answer, Path()) or Path(typed)


def contents_in(text: str) -> Contents:
    """Return all that is in pasted text, or raise `FormatError` with a line on why not."""
    if len(text) > MAX_BYTES:
        raise FormatError(f"That is too much to paste: the limit is {SIZE_LIMIT}.")
    try:
        return read_any(_with_newlines(text).encode("utf-8-sig", "replace"))
    except FormatError as error:
        raise FormatError(_why_no_level(text.strip(), error)) from None


def pack_in(text: str) -> Pack:
    """Return the levels to play in pasted text, or raise `FormatError` with a line on why not."""
    pack = contents_in(text).pack
    if len(pack.levels) == 1:
        errors = pack.levels[0].errors()
        if errors:
            raise FormatError(f"That level cannot be played: {errors[0]}")
    return replace(pack, title=pack.title or "Pasted levels")


def moves_in(text: str) -> str:
    """Return pasted moves as plain letters, or raise `FormatError` with a line on why not."""
    text = _with_newlines(text)
    label = _MOVES_LABEL.match(text)
    unlabelled = text[label.end() :] if label else text
    try:
        moves = parse_moves(unlabelled.strip().strip("`'\""))
    except FormatError as error:
        if is_share_code(text) or "##" in text or path_in(text, Path()):
            raise FormatError("Only moves can be pasted here. Paste a level on a menu.") from None
        raise FormatError(f"Nothing was played: {error}.") from None
    if not moves:
        raise FormatError("Nothing was played: the paste holds no moves.")
    return moves


def _spellings(text: str) -> Iterator[str]:
    """Yield what a typed or dragged path may stand for, the most literal first."""
    spellings = [text, text.removeprefix("& ").strip("'\"")]  # PowerShell adds the ampersand.
    with suppress(ValueError):
        if len(words := shlex.split(text)) == 1:
            spellings += words
    for each in filter(None, spellings):
        url = _FILE_URL.fullmatch(each)
        yield unquote(url[1], errors="surrogateescape") if url else each


def _why_no_level(text: str, error: FormatError) -> str:
    if not str(error).startswith("no level found"):
        return f"That cannot be opened: {error}"
    if len(text) <= _LONGEST_PATH and _LIKE_A_PATH.fullmatch(text):
        return f"There is no file {text}"
    with suppress(FormatError):
        moves_in(text)
        return "Those are moves. Open their level, and paste them there."
    return "That is not a board, a share code or the path of a level file."


def _with_newlines(text: str) -> str:
    """Terminals paste each end of a line as a carriage return."""
    return re.sub(r"\r\n?", "\n", text)


def position_text(game: Game) -> str:
    """Return the board as it stands: a Sokoban board if it is one, and otherwise a pack."""
    now = _as_a_level(game)
    try:
        return "\n".join(row or "-" for row in from_map(now))  # An empty row would end the board.
    except FormatError:
        return write_pack(Pack((now,)))


def left_out(game: Game) -> str:
    """Return what a map cannot say of this position, or "" if it says it all."""
    from rodents_tui.formats.losses import lost_by_redrawing  # Late, for start-up.

    return " and ".join(lost_by_redrawing(game, _as_a_level(game)))


def _as_a_level(game: Game) -> Level:
    level, board = game.level, game.board
    cooldowns = tuple(compactor.cooldown for compactor in board.find(TrashCompactor))
    return replace(
        level,
        rows=tuple(board.rows()),
        grid=tuple(board.cells()) if level.grid else (),
        pellets=game.pellets_left,
        start_cooldowns=cooldowns if any(cooldowns) else (),
        # These were for the level's start.
        hint="",
        more_hints=(),
        solution="",
        solution_all_coins="",
        about=(),
        par=None,
    )
