"""Sokoban collections in plain text: `.xsb`, `.sok`, `.txt`, or any other name."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial

from rodents_tui.core import Level, LevelError, Pack
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError, located
from rodents_tui.formats.limits import Allowance, check_level_count
from rodents_tui.formats.moves import to_lurd
from rodents_tui.formats.sokoban.board import Drawing, from_map, to_map, unfold
from rodents_tui.formats.sokoban.notes import Gap, NearbyNotes, read_gap
from rodents_tui.formats.sokoban.saved_games import ReplayBoard, ranked
from rodents_tui.formats.sokoban.scan import sections, stray_row
from rodents_tui.formats.sokoban.titles import UNTITLED, Credit, credits_of
from rodents_tui.formats.text import clean, quote

_WRAP = 70
_WORD = re.compile(r"\w++|\$")  # A box counts, for the sake of a board in a comment.
# A title that no program takes for a row, for moves, for a note or for a comment. Some also read
# `m` and `o` as pieces, and the points of the compass as moves.
_SAFE_TITLE = re.compile(
    r"[0-9]++|(?![\W\dbpwmo_]*+$)(?![\W\dudlrnsew_]*+$)(?!comment)[^\W_][^#:=|]*+", re.IGNORECASE
)


def read_xsb(text: str) -> Contents:
    """Return the levels in a text, which may be none. A broken level keeps its place."""
    drawings, gaps = _survey(text) if "#" in text or "W" in text else ([], [])
    if not drawings:
        return Contents(Pack(()))
    collection, credited = credits_of(gaps)
    levels, others = [], {}
    for index, (drawing, credit) in enumerate(zip(drawings, credited, strict=True)):
        rows, faults = to_map(drawing)
        best = ""
        if games := gaps[index + 1].games:
            best, rest = ranked(() if faults else rows, games)
            others[index] = tuple(rest)
        levels.append(
            Level(rows, credit.title, credit.author, push_limit=1, solution=best, faults=faults)
        )
    pack = Pack(tuple(levels), collection.title, collection.author)
    return Contents(pack, others, _passed_over(gaps, collection, credited))


def write_xsb(pack: Pack, other_solutions: Mapping[int, Sequence[str]] | None = None) -> str:
    """Return a pack as a collection, or raise `FormatError` if a level does not fit.

    Programs look for a title in one of two places, so it is written in both. By the SOK format
    the last line of text above a board is its title; older programs read a `Title:` note below.
    """
    parts = [_notes(Collection=pack.title, Author=pack.author)]
    follows_notes = bool(parts[0])
    for index, level in enumerate(pack.levels):
        with located(f"level {index + 1}"):
            # An empty row would end the board.
            rows = [row or "-" for row in from_map(level)]
        title, author = clean(level.title), "" if level.author == pack.author else level.author
        if title or follows_notes:  # Otherwise the last of those notes would become its title.
            parts.append([title if _SAFE_TITLE.fullmatch(title) else UNTITLED])
            rows.append(f"Title: {title}".rstrip())
        games = _saved_games(level, [level.solution, *(other_solutions or {}).get(index, ())])
        parts += [rows + _notes(Author=author), *games]
        follows_notes = bool(title or follows_notes or author) and not games
    return "\n".join("\n".join(part) + "\n" for part in parts if part)


def _survey(text: str) -> tuple[list[Drawing], list[Gap]]:
    """Return the boards and the gaps around them. Every limit is checked before a level is made."""
    allowance = Allowance()
    drawings: list[Drawing] = []
    gaps: list[Gap] = []
    above: list[str] = []
    for lines, board, remark in sections(text):
        previous = drawings[-1] if drawings else Drawing(())
        if drawings and (stray := stray_row(above, lines)):
            drawings[-1] = replace(previous, doubt=f"{quote(stray)} beside it may be a row of it")
        board_above = cache(partial(_replay_board, previous))
        gap = read_gap(lines, NearbyNotes(gaps[0] if gaps else None, board_above, not board))
        gap.texts.append(remark)
        for game in gap.games:
            allowance.spend(sum(game.readings.values()), f"level {len(drawings)}")
        gaps.append(gap)
        above = lines
        if board:
            drawings.append(unfold(board, allowance, f"level {len(drawings) + 1}"))
            check_level_count(len(drawings))
    return drawings, gaps


def _replay_board(drawing: Drawing) -> ReplayBoard:
    return ReplayBoard(to_map(drawing)[0])


def _passed_over(gaps: list[Gap], collection: Credit, credited: list[Credit]) -> tuple[str, ...]:
    """Return the kinds of text in a file that went into no title, author or solution."""
    found = []
    if any(game.has_own_name for gap in gaps for game in gap.games):
        found.append("the names of solutions")
    for index, gap in enumerate(gaps):
        near = [collection, *credited[max(index - 1, 0) : index + 1]]
        kept = _words(["by", UNTITLED, *(f"{each.title} {each.author}" for each in near)])
        if not _words(gap.texts) <= kept:
            return (*found, "notes")
    return tuple(found)


def _words(texts: Iterable[str]) -> set[str]:
    return set(_WORD.findall(" ".join(texts)))


def _notes(**values: str) -> list[str]:
    return [f"{key}: {clean(value)}" for key, value in values.items() if value]


def _saved_games(level: Level, texts: Iterable[str]) -> list[list[str]]:
    """Return the lines of each move string that can be played: its name, and then it as LURD."""
    games = {}
    for text in filter(None, texts):
        with suppress(FormatError, LevelError):
            if moves := to_lurd(level, text):
                score = ReplayBoard(level.rows).score(moves)
                name = f"Solution {score.moves}/{score.pushes}" if score else "Saved game"
                games[moves] = [
                    name,
                    *(moves[at : at + _WRAP] for at in range(0, len(moves), _WRAP)),
                ]
    return list(games.values())
