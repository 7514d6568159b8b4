"""Saving from the editor: the name, the questions, the solutions, and then the write."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from rodents_tui.core import Level
from rodents_tui.editor import files
from rodents_tui.editor.document import LevelEntry
from rodents_tui.editor.verdict import Judge, with_best
from rodents_tui.formats import FormatError
from rodents_tui.formats.files import write_atomic
from rodents_tui.formats.losses import listed, overwrite_warning
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.store.codec import level_id
from rodents_tui.ui.editor.drawing import DrawingScreen
from rodents_tui.ui.screens.dialogs import PromptScreen, QuestionScreen

_PATIENCE = 3.0  # seconds that a save waits, in all, for solutions that are not known yet

Then = Callable[[], object] | None


class Saver:
    """Saves off the input path. Editing can go on meanwhile, and leaving waits for it."""

    def __init__(self, editor: DrawingScreen, judge: Judge) -> None:
        self._editor = editor
        self._judge = judge
        self._document = editor.document
        self._then: Then = None
        self.is_busy = False

    def save(self, then: Then = None) -> None:
        """Save, and if that succeeds call `then`."""
        if self.is_busy:
            self._then = partial(self.save, then)
        elif path := self._document.path:
            self._start(path, self._document.digest, then)
        else:
            self.save_as(then)

    def save_as(self, then: Then = None) -> None:
        app, document = self._editor.app, self._document

        def start(path: Path | None) -> None:
            if path:
                expected = document.digest if path == document.path else ""
                self.when_idle(partial(self._start, path, expected, then))

        question = "A path for the pack, or a name for it in the current folder:"
        name = str(document.path or document.name)
        if app.is_in_page:
            question, name = "A name for the pack, among your files:", Path(name).name
        app.push_screen(PromptScreen("Save as", question, files.pack_path, name), start)

    def when_idle(self, then: Callable[[], object]) -> None:
        """Call `then` now, or once the save that is under way has succeeded."""
        if self.is_busy:
            self._then = then
        else:
            then()

    def _start(self, path: Path, expected: str, then: Then) -> None:
        if self._is_free(path, expected, then):
            self.is_busy, self._then = True, then
            self._editor.say("Saving…", TextStyle.DIM)
            self._editor.pause_search()
            self._editor.work(partial(self._save, path, expected), "save")

    def _is_free(self, path: Path, expected: str, then: Then) -> bool:
        """Is a file absent, or just as expected? If not, ask what to do."""
        found = files.digest_on_disk(path)
        if found in ("", expected):
            return True
        title, question = "The file exists", f"There is a file {path} already."
        if path == self._document.path:
            title = "The file has changed on disk"
            question = f"Something else has written {path} since the editor read or saved it."
        document = self._document
        with suppress(FormatError):  # The save itself will say why the pack cannot be written.
            text = files.pack_text(document.source, document.header, document.entries)
            question += f" {overwrite_warning(path, text)}"

        def answered(overwrite: bool | None) -> None:
            if overwrite:
                self._start(path, found, then)
            elif overwrite is False:
                self.save_as(then)

        answers = {"Save under another name": False, "Overwrite it": True}
        self._editor.app.push_screen(QuestionScreen(title, question, answers), answered)
        return False

    async def _save(self, path: Path, expected: str) -> None:
        try:
            is_saved = await self._write(path, expected)
        except (OSError, FormatError) as error:
            cause = getattr(error, "strerror", None) or error
            key = self._editor.keymap.label("save_as")
            self._editor.say_in_full(
                f"Not saved: {cause}. {key} saves under another name.", TextStyle.WARNING
            )
            is_saved = False
        self.is_busy, then, self._then = False, self._then, None
        self._editor.changed()
        if is_saved and then:
            then()

    async def _write(self, path: Path, expected: str) -> bool:
        document = self._document
        header, before, index = document.header, list(document.entries), document.index
        wins = await self._find_wins(before, index)
        entries = await asyncio.to_thread(_solved, before, wins)
        text = await asyncio.to_thread(files.pack_text, document.source, header, entries)
        self._editor.say("")
        if not self._is_free(path, expected, self._then):  # All that took time.
            return False
        write_atomic(path, text)
        document.path, document.digest = path, files.digest_of(text.encode())
        document.note_saved(header, before, entries)
        self._editor.app.store.recent.put(str(path), header.title or path.name)
        unsolved = sorted(number + 1 for number in wins if not entries[number].level.solution)
        note = _solutions_note(unsolved, len(wins))
        note += listed("Left out", files.left_out(document.source, before, entries))
        self._editor.say_in_full(f"Saved {path.name}{note}", TextStyle.GOOD)
        return True

    async def _find_wins(self, entries: list[LevelEntry], index: int) -> dict[int, tuple[str, str]]:
        """Return what is known to win each level whose stored solutions may be out of date."""
        deadline = time.monotonic() + _PATIENCE
        numbers = [n for n, entry in enumerate(entries) if self._may_be_stale(entry)]
        if not entries[index].level.errors():
            numbers.insert(0, index)
        return {
            n: await self._judge.wins_within(entries[n].level, (deadline - time.monotonic()) / 2)
            for n in dict.fromkeys(numbers)
        }

    def _may_be_stale(self, entry: LevelEntry) -> bool:
        was, level = self._document.original(entry), entry.level
        return was is not level and (
            was is None or _stored_solutions(was) != _stored_solutions(level)
        )


def _stored_solutions(level: Level) -> object:
    return level_id(level), level.solution, level.solution_all_coins


def _solved(entries: list[LevelEntry], wins: Mapping[int, tuple[str, str]]) -> list[LevelEntry]:
    return [
        entry._replace(level=with_best(entry.level, *wins[number])) if number in wins else entry
        for number, entry in enumerate(entries)
    ]


def _solutions_note(unsolved: list[int], checked: int) -> str:
    if unsolved:
        more = f" and {len(unsolved) - 1} more" if len(unsolved) > 1 else ""
        return f". No solution is known for level {unsolved[0]}{more}."
    return {0: ".", 1: ", with the solution."}.get(checked, ", with the solutions.")
