"""Import and export a player's solutions, from a list of levels."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Awaitable, Callable
from functools import partial
from pathlib import Path

from rodents_tui.core import Pack
from rodents_tui.formats import FormatError
from rodents_tui.formats.contents import Contents
from rodents_tui.formats.loading import load_contents
from rodents_tui.formats.text import clean
from rodents_tui.play.clipboard import path_in
from rodents_tui.play.solution_exchange import (
    ENDINGS,
    export_solutions,
    import_solutions,
    replay_solutions,
)
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.destinations import Answers, ToPrompt, ToQuestion


class SolutionFilesPage(ListPage):
    pack: Pack
    source: str

    def do_import(self) -> None:
        def accept(answer: str) -> None:
            if not (path := path_in(answer, Path())):
                raise ValueError(f"There is no file {answer}")
            self.rodents.back()
            self._report(partial(self._import, path))

        question = (
            "The path of a file with solutions. Each that wins becomes yours, if it is better."
        )
        own_file = self.source if path_in(self.source, Path()) else ""
        self.rodents.open(ToPrompt("Import solutions", question, accept, own_file))

    def do_export(self) -> None:
        def accept(answer: str) -> None:
            path = path_in(answer, Path()) or Path(os.path.expanduser(answer.strip("'\"")))  # noqa: PTH111 - this one never raises
            if path.suffix.lower() not in ENDINGS:
                raise ValueError(f"The name must end in one of {', '.join(ENDINGS)}")
            write = partial(self._report, partial(self._export, path))
            if os.path.exists(path):  # noqa: PTH110 - nor does this
                answers: Answers = {"Choose another name": self.do_export, "Overwrite it": write}
                question = f"There is a file {path} already."
                self.rodents.replace(ToQuestion("The file exists", question, answers))
            else:
                self.rodents.back()
                write()

        is_sokoban = all(level.push_limit == 1 for level in self.pack.levels)
        name = f"{Path(self.source).stem or 'my'}-solutions{'.sok' if is_sokoban else '.toml'}"
        question = "A path for a file of these levels, with your best wins as their solutions:"
        self.rodents.open(ToPrompt("Export solutions", question, accept, name))

    async def _import(self, path: Path) -> str:
        stored = await asyncio.to_thread(lambda: replay_solutions(load_contents(path)))
        return import_solutions(stored, self.rodents.store.results)

    async def _export(self, path: Path) -> str:
        records = self.rodents.store.results.all_records()
        return await asyncio.to_thread(export_solutions, Contents(self.pack), records, path)

    def _report(self, job: Callable[[], Awaitable[str]]) -> None:
        """Run a job off the input path, and then show what it says of itself, or why it failed."""

        async def run() -> None:
            try:
                self.notify(clean(await job()), timeout=15, markup=False)
            except (FormatError, OSError) as error:
                self.rodents.tell(f"That failed: {getattr(error, 'strerror', None) or error}")
            self.reload()

        self.work(run, "solutions")
