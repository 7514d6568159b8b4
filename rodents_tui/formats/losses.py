"""What a write, an overwrite, a paste or a copy would lose.

Commands and screens both ask here, so that they name the same things in the same words. Each
answer is a list of names, such as `["level 2 (Two)", "hint", "comments"]`.
"""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from rodents_tui.core import LEGEND, Direction, Entity, Game, Level
from rodents_tui.core.words import TABLE, Word
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.files import read_bytes
from rodents_tui.formats.loading import read_any
from rodents_tui.formats.moves import parse_moves
from rodents_tui.formats.pack import PROSE, comments_in, read_document
from rodents_tui.formats.pack.table import DRAWINGS, SOLUTIONS, to_table
from rodents_tui.formats.text import counted

_EXTRA_SOLUTIONS = "other solutions and saved games"
_LEVELS_NAMED = 3
# These decide how a level plays in every format, so a writer refuses what it cannot hold of them.
_CHECKED_BY_WRITERS = (*DRAWINGS, "nature", "pellets", "push_limit")


def listed(heading: str, names: Sequence[str]) -> str:
    """Return a sentence to add to a message, or nothing if there are no names.

    >>> "Saved." + listed("Left out", ["hint", "comments"])
    'Saved. Left out: hint, comments.'
    """
    return f" {heading}: {', '.join(names)}." if names else ""


def lost_by_copying(contents: Contents) -> list[str]:
    """Return what is lost when only the levels of a file are taken, as a paste takes them."""
    names = list(contents.passed_over)
    if any(contents.other_solutions.values()):
        names.append(_EXTRA_SOLUTIONS)
    return names


def lost_by_converting(original: Contents, copy: Contents) -> list[str]:
    """Return what some levels have that the same levels, written and read back, have not."""
    names = list(_lost_credits(original, copy))
    pairs = zip(original.pack.levels, copy.pack.levels, strict=True)
    for index, (level, copied) in enumerate(pairs):
        keys = _lost_keys(level, copied)
        names += [key for key in keys if key not in _CHECKED_BY_WRITERS]
        # A format may spell the moves its own way, so they are counted and not compared.
        if level.solution and not copy.solutions_of(index):
            names.append("solution")
        if level.solution_all_coins and not copied.solution_all_coins:
            names.append("solution_all_coins")
        others = set(original.other_solutions.get(index, ())) - {level.solution}
        if others and len(copy.solutions_of(index)) < len(others) + bool(level.solution):
            names.append(_EXTRA_SOLUTIONS)
    return list(dict.fromkeys(names))


def lost_by_redrawing(game: Game, drawn: Level) -> list[str]:
    """Return what a position has that a level drawn from its board has not."""
    names = []
    if game.switch_on:
        names.append("the switch's state")
    pieces, taken_over = game.board.find(Entity), game.level.taken_over()
    # A grid can hold several pieces in a cell. A map shows only the top one.
    if not drawn.grid and len(list(drawn.pieces())) < len(pieces):
        names.append("what lies under other pieces")
    if any(TABLE[word].reads_facing for _, word in drawn.words()):
        facings = {piece.facing for piece in pieces if type(piece) in taken_over}
        if facings - {Direction.RIGHT}:
            names.append("the way that pieces face")
    if drawn.taken_over() != taken_over or _has_win(drawn) != _has_win(game.level):
        names.append("the effect of words that are gone")
    own_kinds = {kind for kinds in LEGEND.values() for kind in kinds} | {Word}
    for piece in pieces:
        kind = type(piece)
        if kind not in own_kinds and piece.capture().extras != kind().capture().extras:
            names.append(f"the state of the {piece.name}")
    return list(dict.fromkeys(names))


def lost_by_overwriting(path: Path, content: str | bytes) -> list[str]:
    """Return what a file holds that would be gone if it were given other content."""
    if not os.path.lexists(path):
        return []
    data = content.encode(errors="replace") if isinstance(content, str) else content
    try:
        old_data = read_bytes(path)
        if old_data == data or not old_data.strip():
            return []
        old = read_any(old_data, path.name)
    except FormatError:
        return ["all that it holds"]
    try:
        new = read_any(data, path.name)
    except FormatError:
        return [f"its {counted(len(old.pack.levels), 'level')}"]
    names = [*_lost_from_levels(old, new), *_lost_credits(old, new), *_lost_prose(old, new)]
    return list(dict.fromkeys(names))


def overwrite_warning(path: Path, content: str | bytes) -> str:
    """Return the sentence to show before a file is overwritten."""
    lost = lost_by_overwriting(path, content)
    return f"Overwriting it would lose {', '.join(lost) or 'nothing'}."


def _lost_from_levels(old: Contents, new: Contents) -> list[str]:
    """Name the levels that are gone, and then what is gone from those that are still there."""
    places: dict[object, list[int]] = {}
    for place, level in enumerate(new.pack.levels):
        places.setdefault(level.grid or level.rows, []).append(place)
    gone: list[str] = []
    names: list[str] = []
    for index, level in enumerate(old.pack.levels):
        same_drawing = places.get(level.grid or level.rows)
        if not same_drawing:
            gone.append(f"level {index + 1}" + (f" ({level.title[:40]})" if level.title else ""))
            continue
        place = same_drawing.pop(0)
        names += _lost_keys(level, new.pack.levels[place])
        if level.faults != new.pack.levels[place].faults and level.faults:
            names.append("what could not be read")
        if _plain(old.solutions_of(index)) - _plain(new.solutions_of(place)):
            names.append("stored solutions")
    if len(gone) > _LEVELS_NAMED:
        gone = [f"{len(gone):,} of its {counted(len(old.pack.levels), 'level')}"]
    return gone + names


def _lost_keys(level: Level, copied: Level) -> Iterator[str]:
    """Yield each setting that a level has, and its copy has not. Solutions are left aside."""
    kept = to_table(copied)
    for key, value in to_table(level).items():
        if key in SOLUTIONS or key in DRAWINGS:
            continue
        if isinstance(value, str):
            is_kept = value.strip() == str(kept.get(key, "")).strip()
        else:
            is_kept = value == kept.get(key)
        if not is_kept:
            yield key


def _lost_credits(original: Contents, copy: Contents) -> Iterator[str]:
    for key in ("title", "author"):
        wanted = getattr(original.pack, key).strip()
        # A pack's author, or the title of a lab map, may stand with every level instead.
        is_in_levels = all(getattr(level, key) == wanted for level in original.pack.levels)
        if wanted and wanted != getattr(copy.pack, key).strip() and not is_in_levels:
            yield f"the collection's {key}"


def _lost_prose(old: Contents, new: Contents) -> Iterator[str]:
    """Yield the kinds of text around the levels that are lost. Only packs can be compared."""
    if not (old.text and new.text):
        yield from old.passed_over
        return
    old_document, new_document = read_document(old.text), read_document(new.text)
    for key in PROSE:
        if old_document.get(key) and old_document[key] != new_document.get(key):
            yield key
    if set(comments_in(old.text)) - set(comments_in(new.text)):
        yield "comments"


def _has_win(level: Level) -> bool:
    """Has it the word WIN? A level that starts with one has no other goal."""
    return any(word == "WIN" for _, word in level.words())


def _plain(solutions: Sequence[str]) -> set[str]:
    """Return move strings as plain letters, so that `2R` and `rr` count as the same."""
    plain = set()
    for text in solutions:
        try:
            plain.add(parse_moves(text))
        except FormatError:
            plain.add(text)
    return plain
