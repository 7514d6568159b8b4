"""Choose a difficulty for Endless."""

from __future__ import annotations

from functools import partial

from rodents_tui.core import Level
from rodents_tui.generator.themes import STANDARDS, Difficulty
from rodents_tui.play.endless import EndlessRequest, Run
from rodents_tui.play.resuming import note_next
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.play.text.status import UNFINISHED
from rodents_tui.store.codec import level_id
from rodents_tui.ui.screens.dialogs import QuestionScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

SAMPLES = {
    Difficulty.EASY: Level(("######", "#H.Bo#", "#..P.#", "######")),
    Difficulty.NORMAL: Level(("#######", "#HK.DF#", "#.#B###", "#*..P.#", "#######")),
    Difficulty.HARD: Level(("########", "#H.r.oT#", "#.#K#B.#", "#S.D.PH#", "########")),
}
"""What stands in for a puzzle that has not been made. These are only to look at."""

_PROMISES = {
    Difficulty.EASY: "One idea to find",
    Difficulty.NORMAL: "Two rules that work together",
    Difficulty.HARD: "The hunter has to push for you",
}


class EndlessScreen(ListScreen[None]):
    """A row for each difficulty, and one to skip each puzzle that has been made."""

    def __init__(self, difficulty: str = "") -> None:
        super().__init__()
        self.heading.say("Endless: new puzzles, made as you play", TextStyle.HEADING)
        self._select(difficulty)

    def rows(self) -> list[Row]:
        store = self.app.store
        plays, skips = [], []
        for difficulty, standard in STANDARDS.items():
            run = Run.of(store, difficulty)
            request = EndlessRequest(difficulty.value, run.number)
            about = f"{_PROMISES[difficulty]}, in {standard.least_par} moves or more."
            if level := request.made(store):
                about += f"\n{run.number}. {level.title}, par {len(level.solution)}."
                if level_id(level) in store.games.ids():
                    about += f"\n{UNFINISHED}"
                skip = partial(self._ask_to_skip, request, level)
                warning = "Leave this puzzle for good, and play the next."
                skips.append(Row(f"Skip {difficulty} {run.number}", skip, (), warning, level))
            detail = [Span(f"{run.cleared:,} cleared", TextStyle.GOOD)] if run.cleared else []
            play = partial(self._play, request)
            preview = level or SAMPLES[difficulty]
            plays.append(Row(difficulty.capitalize(), play, detail, about, preview))
        return [*plays, Row(""), *skips]

    def _select(self, difficulty: str) -> None:
        self.choices.cursor = next((i for i, each in enumerate(STANDARDS) if each == difficulty), 0)

    def _play(self, request: EndlessRequest) -> None:
        self.app.navigator.open_puzzle(request)

    def _ask_to_skip(self, request: EndlessRequest, level: Level) -> None:
        """Skip a puzzle, but ask first if the player has made moves in it."""

        def answered(skip: bool | None) -> None:
            if skip:
                self._skip(request, level)

        if level_id(level) in self.app.store.games.ids():
            question = f"You have begun {level.title}. A skipped puzzle cannot be brought back."
            answers = {"Keep it": None, "Skip it, and lose my moves": True}
            self.app.push_screen(QuestionScreen("Skip this puzzle?", question, answers), answered)
        else:
            self._skip(request, level)

    def _skip(self, request: EndlessRequest, level: Level) -> None:
        store = self.app.store
        store.games.slot(level).clear()
        note_next(store, None)
        request.advance(store, cleared=False)
        self._select(request.difficulty)
        self._play(request.successor)
