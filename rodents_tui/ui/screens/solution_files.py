"""Import and export a player's solutions, from a list of levels."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from rodents_tui.core import Pack
from rodents_tui.core.guard import fault_of
from rodents_tui.formats import FormatError
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.files import write_atomic
from rodents_tui.formats.loading import load_contents
from rodents_tui.formats.losses import overwrite_warning
from rodents_tui.formats.text import clean
from rodents_tui.play.clipboard import path_in, path_to_read, path_to_write
from rodents_tui.play.solution_exchange import (
    ENDINGS,
    import_solutions,
    plan_export,
    replay_solutions,
)
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.dialogs import PromptScreen, QuestionScreen


class SolutionFiles:
    """Asks for a file's path, reads or writes it off the input path, and says how that went."""

    def __init__(self, screen: BaseScreen[None], pack: Pack, source: str) -> None:
        self._screen = screen
        self._app = screen.app
        self._pack = pack
        self._source = source

    @property
    def export_name(self) -> str:
        is_sokoban = all(level.push_limit == 1 for level in self._pack.levels)
        return f"{Path(self._source).stem or 'my'}-solutions{'.sok' if is_sokoban else '.toml'}"

    def ask_to_import(self) -> None:
        question = (
            "The path of a file with solutions. Each that wins becomes yours, if it is better."
        )
        own_file = self._source if path_in(self._source, Path()) else ""
        prompt = PromptScreen("Import solutions", question, path_to_read, own_file)
        self._app.push_screen(prompt, self._start_import)

    def ask_to_export(self) -> None:
        question = "A path for a file of these levels, with your best wins as their solutions:"
        prompt = PromptScreen("Export solutions", question, _export_path, self.export_name)
        self._app.push_screen(prompt, self._start_export)

    def _start_import(self, path: Path | None) -> None:
        if path:
            self._report(partial(self._import, path))

    def _start_export(self, path: Path | None) -> None:
        if path:
            self._report(partial(self._export, path))

    async def _import(self, path: Path) -> str:
        stored = await asyncio.to_thread(lambda: replay_solutions(load_contents(path)))
        return import_solutions(stored, self._app.store.results)

    async def _export(self, path: Path) -> str:
        """Write the levels with the player's wins. If that would overwrite a file, ask first."""
        records = self._app.store.results.all_records()
        export = await asyncio.to_thread(lambda: plan_export(self._contents(), records, path))
        if os.path.lexists(path):
            warning = await asyncio.to_thread(overwrite_warning, path, export.text)
            question = f"There is a file {path} already. {warning}"
            answers = {"Choose another name": False, "Overwrite it": True}
            overwrite = await self._app.push_screen_wait(
                QuestionScreen("The file exists", question, answers)
            )
            if overwrite is False:
                self.ask_to_export()
            if not overwrite:
                return ""
        await asyncio.to_thread(write_atomic, path, export.text)
        return export.report

    def _contents(self) -> Contents:
        """Return the levels, with what their file has besides, so that an export can name that."""
        try:
            return Contents(self._pack, passed_over=load_contents(self._source).passed_over)
        except FormatError:  # They were pasted, or their file has gone.
            return Contents(self._pack)

    def _report(self, job: Callable[[], Awaitable[str]]) -> None:
        """Run a job off the input path, and then show what it says of itself, or why it failed."""

        async def run() -> None:
            try:
                if report := await job():
                    self._screen.notify(clean(report), timeout=15, markup=False)
            except (FormatError, OSError) as error:
                self._app.warn(f"That failed: {getattr(error, 'strerror', None) or error}")
            except Exception as error:
                if not (fault := fault_of(error)):
                    raise
                self._app.warn(str(fault))
            self._screen.reload()

        self._screen.work(run, "solutions")


def _export_path(answer: str) -> Path:
    path = path_to_write(answer)
    if path.suffix.lower() not in ENDINGS:
        raise ValueError(f"The name must end in one of {', '.join(ENDINGS)}")
    return path
