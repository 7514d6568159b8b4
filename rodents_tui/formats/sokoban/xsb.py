"""Sokoban collections in plain text: `.xsb`, `.sok`, `.txt`, or any other name."""

from contextlib import suppress

from rodents_tui.core import Level, LevelError, Pack
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.limits import Allowance, check_level_count
from rodents_tui.formats.moves import to_lurd
from rodents_tui.formats.sokoban.board import Drawing, from_map, to_map, unfold
from rodents_tui.formats.sokoban.notes import Gap, read_gap
from rodents_tui.formats.sokoban.scan import sections
from rodents_tui.formats.sokoban.solutions import affordable, first_win
from rodents_tui.formats.sokoban.titles import credits_of
from rodents_tui.formats.text import clean

_WRAP = 70


def read_xsb(text: str) -> Pack:
    """Return the levels in a text, which may be none. A broken level keeps its place."""
    drawings, gaps = _survey(text) if "#" in text else ([], [])
    if not drawings:
        return Pack(())
    collection, credited = credits_of(gaps)
    levels = []
    for drawing, credit, below in zip(drawings, credited, gaps[1:], strict=True):
        rows, faults = to_map(drawing)
        solution = "" if faults else first_win(rows, below.solutions)
        levels.append(
            Level(rows, credit.title, credit.author, push_limit=1, solution=solution, faults=faults)
        )
    return Pack(tuple(levels), collection.title, collection.author)


def write_xsb(pack: Pack) -> str:
    """Return a pack as a collection, or raise `FormatError` if a level does not fit."""
    parts = [_notes(Collection=pack.title, Author=pack.author)]
    for number, level in enumerate(pack.levels, 1):
        with located(f"level {number}"):
            # An empty row would end the board.
            rows = [row or "-" for row in from_map(level)]
        author = "" if level.author == pack.author else level.author
        parts += [rows + _notes(Title=level.title, Author=author), _solution(level)]
    return "\n".join("\n".join(part) + "\n" for part in parts if part)


def _survey(text: str) -> tuple[list[Drawing], list[Gap]]:
    """Return the boards and the gaps around them. Every limit is checked before a level is made."""
    allowance = Allowance()
    drawings: list[Drawing] = []
    gaps = []
    for lines, board in sections(text):
        gap = read_gap(lines, after_board=bool(drawings), before_board=bool(board))
        gap.solutions = affordable(gap.solutions, allowance, f"level {len(drawings)}")
        gaps.append(gap)
        if board:
            drawings.append(unfold(board, allowance, f"level {len(drawings) + 1}"))
            check_level_count(len(drawings))
    return drawings, gaps


def _notes(**values: str) -> list[str]:
    return [f"{key}: {clean(value)}" for key, value in values.items() if value]


def _solution(level: Level) -> list[str]:
    moves = ""
    if level.solution:
        with suppress(FormatError, LevelError):
            moves = to_lurd(level, level.solution)
    lines = [moves[at : at + _WRAP] for at in range(0, len(moves), _WRAP)]
    return ["Solution", *lines] if lines else []
