"""All of a player's progress as one file, and how such a file is merged into another store.

A backup is JSON with three keys: `rodents-tui backup` is its version, `progress` holds the wins,
unfinished games, notes and settings, and `checksum` covers those. A merge only ever adds: it
keeps the better of two records, and where neither is better it keeps the one already here.
"""

from __future__ import annotations

import hashlib
import json
import sqlite3
from collections import Counter
from dataclasses import dataclass
from typing import Any

from rodents_tui.formats.errors import FormatError
from rodents_tui.formats.files import decode
from rodents_tui.formats.loading import BACKUP_KEY
from rodents_tui.formats.text import counted
from rodents_tui.store.codec import UNREADABLE
from rodents_tui.store.games import GameRows, add_game, all_games
from rodents_tui.store.notes import DRAFT_SOURCE, Topic, all_notes, put_note, remove_note
from rodents_tui.store.results import Records, Win, all_records, merge_records
from rodents_tui.store.settings import SettingsFile
from rodents_tui.store.store import Store

VERSION = 1
MAX_BACKUP_BYTES = 256 * 2**20
"""More than a level file may have, since one draft can hold a whole level file."""

_DAMAGED = "the backup is damaged or cut short, or has been edited"
_FOREIGN = "this is not a backup of rodents-tui"
_WIN_FIELDS = {"solution": str, "pushes": int, "seed": int, "assisted": bool}


@dataclass(frozen=True)
class Backup:
    """One player's progress, apart from any store."""

    wins: dict[str, Records]
    """By `level_id`, as are the games."""
    games: dict[str, GameRows]
    notes: dict[str, Topic]
    settings: str | None
    """The text of the settings file, if there is one."""


def make_backup(store: Store, settings: SettingsFile) -> bytes:
    """Return the content of a backup file, or raise `FormatError`."""

    def read(connection: sqlite3.Connection) -> dict[str, Any]:
        wins, games = all_records(connection), all_games(connection)
        return {
            "wins": {name: _encode_records(records) for name, records in wins.items()},
            "games": {name: game._asdict() for name, game in games.items()},
            "notes": all_notes(connection),
            "settings": settings.text(),
        }

    try:
        progress = store.database.read_together(read)
    except sqlite3.Error as error:
        raise FormatError(f"the saved progress cannot be read: {error}") from None
    document = {BACKUP_KEY: VERSION, "checksum": _checksum(progress), "progress": progress}
    data = json.dumps(document, indent=1).encode() + b"\n"
    if len(data) > MAX_BACKUP_BYTES:
        raise FormatError(f"the backup would pass the limit of {MAX_BACKUP_BYTES // 2**20} MB")
    return data


def read_backup(data: bytes) -> Backup:
    """Return what a backup file holds, or raise `FormatError` if it is not one that is whole."""
    text = decode(data)
    if f'"{BACKUP_KEY}"' not in text:
        raise FormatError(_FOREIGN)
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        raise FormatError(_DAMAGED) from None
    if not (isinstance(document, dict) and BACKUP_KEY in document):
        raise FormatError(_FOREIGN)
    version = document[BACKUP_KEY]
    if type(version) is not int or version < 1:
        raise FormatError(_DAMAGED)
    if version > VERSION:
        raise FormatError(
            f"the backup has version {version}, which is newer than this version of the game: "
            f"it reads up to {VERSION}"
        )
    try:
        if document["checksum"] == _checksum(document["progress"]):
            return _decode(document["progress"])
    except UNREADABLE:
        pass
    raise FormatError(_DAMAGED)


def restore_backup(backup: Backup, store: Store, settings: SettingsFile) -> str:
    """Merge a backup in, and return what came of it in words.

    Raises `FormatError` if the result is not on the disk.
    """
    gained: Counter[str] = Counter()
    stayed: Counter[str] = Counter()

    def merge(connection: sqlite3.Connection) -> None:
        gained.clear()  # A write that fails is tried again.
        stayed.clear()
        for name, records in backup.wins.items():
            gained["win"] += merge_records(connection, name, records)
        here = all_games(connection)
        for name, game in backup.games.items():
            if name not in here:
                add_game(connection, name, game)
                gained["unfinished game"] += 1
            elif (here[name].steps, here[name].cursor) != (game.steps, game.cursor):
                stayed["unfinished game"] += 1
        gained.update(_merge_notes(connection, backup.notes))

    store.database.write(merge)
    if not store.flush():
        raise FormatError(f"the backup is not restored: {store.database.trouble}")
    news = [counted(count, what) for what, count in gained.items() if count]
    remarks = []
    if games := stayed["unfinished game"]:
        remarks.append(f"For {counted(games, 'level')}, the unfinished game already here stays.")
    if backup.settings is not None and backup.settings != settings.text():
        if settings.path.exists():
            remarks.append("The settings already here stay.")
        elif settings.adopt(backup.settings):
            news.append("the settings")
        else:
            remarks.append("The settings could not be written.")
    summary = f"Restored {', '.join(news)}." if news else "The backup has nothing new."
    return " ".join([summary, *remarks])


def _checksum(progress: object) -> str:
    """Return a digest that stays the same if the file is only laid out another way."""
    return hashlib.sha256(json.dumps(progress, sort_keys=True).encode()).hexdigest()


def _encode_records(records: Records) -> dict[str, object]:
    return {
        record: {field: getattr(win, field) for field in _WIN_FIELDS}
        for record, win in records._asdict().items()
        if win
    }


def _decode(progress: Any) -> Backup:
    """Return a backup's content, or raise one of `UNREADABLE` if it has the wrong shape."""
    wins = {
        name: Records(**{record: Win(**win) for record, win in records.items()})
        for name, records in progress["wins"].items()
    }
    games = {name: GameRows(**game) for name, game in progress["games"].items()}
    notes = {topic: dict(values.items()) for topic, values in progress["notes"].items()}
    settings = progress["settings"]
    is_sound = (
        all(win.is_sound for records in wins.values() for win in records if win)
        and all(game.is_sound for game in games.values())
        and isinstance(settings, str | None)
    )
    if not is_sound:
        raise ValueError(_DAMAGED)
    "".join([*wins, *games, *notes, settings or ""]).encode()  # The store takes only Unicode.
    return Backup(wins, games, notes, settings)


def _merge_notes(connection: sqlite3.Connection, notes: dict[str, Topic]) -> Counter[str]:
    """Merge each topic by its own rule, and return how many things of each kind were gained."""
    rules = {
        "daily": ("daily win", _merge_days),
        "endless": ("Endless run", _merge_runs),
        "drafts": ("draft", _merge_drafts),
    }
    gained = Counter({what: 0 for what, _ in rules.values()})
    before = all_notes(connection)
    for topic, theirs in notes.items():
        ours = before.get(topic, {})
        merged = dict(ours)
        if topic in rules:
            what, merge = rules[topic]
            gained[what] = merge(merged, theirs)
        else:
            merged = theirs | ours
        for key in ours.keys() - merged.keys():
            remove_note(connection, topic, key)
        for key, value in merged.items():
            if key not in ours or ours[key] != value:
                put_note(connection, topic, key, json.dumps(value))
    return gained


def _numbers(note: object, *names: str) -> tuple[int, ...] | None:
    """Return some whole numbers of a note, or None if it is not a note that has them."""
    if isinstance(note, dict) and all(isinstance(note.get(name), int) for name in names):
        return tuple(note[name] for name in names)
    return None


def _merge_days(ours: Topic, theirs: Topic) -> int:
    """Keep each day's better win. A day that counts for a streak on either side still does."""
    gained = 0
    for key, their_note in theirs.items():
        our_note = ours.get(key)
        our_rank = _numbers(our_note, "assisted", "moves")
        their_rank = _numbers(their_note, "assisted", "moves")
        if their_rank is None:  # Not a win: a puzzle, kept so that it need not be made again.
            ours.setdefault(key, their_note)
            continue
        if our_rank is None:
            ours[key] = their_note
        else:
            better = their_note if their_rank < our_rank else ours[key]
            ours[key] = better | {"counts": ours[key].get("counts") or their_note.get("counts")}
        gained += ours[key] != our_note
    return gained


def _merge_runs(ours: Topic, theirs: Topic) -> int:
    """Keep each difficulty's further run, with the puzzles that were made from its seed."""
    gained = 0
    for difficulty, their_run in theirs.items():
        their_progress = _numbers(their_run, "number", "cleared")
        our_progress = _numbers(ours.get(difficulty), "number", "cleared")
        if their_progress is None or (our_progress and our_progress >= their_progress):
            continue
        puzzle = f"Endless, {difficulty} "
        for key in [key for key in ours if key.startswith(puzzle)]:
            del ours[key]
        ours.update({key: note for key, note in theirs.items() if key.startswith(puzzle)})
        ours[difficulty] = their_run
        gained += 1
    return gained


def _merge_drafts(ours: Topic, theirs: Topic) -> int:
    """Add each draft that is not here. One that was edited on both sides becomes two."""
    gained = 0
    for key, draft in theirs.items():
        if key.endswith(DRAFT_SOURCE) or draft in ours.values():
            continue
        free_key = key
        while free_key in ours:
            free_key += "+"
        ours[free_key] = draft
        ours[free_key + DRAFT_SOURCE] = theirs.get(key + DRAFT_SOURCE)
        gained += 1
    return gained
