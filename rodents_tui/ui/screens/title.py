"""The title screen, which is also the menu."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.events import Key
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Static

from rodents_tui.art.scene import Scene
from rodents_tui.art.sheets import palette, sheet
from rodents_tui.art.tiles import half_blocks, segments
from rodents_tui.core import Game, Level
from rodents_tui.formats.campaign import campaign_pack, campaign_size
from rodents_tui.play.campaign import Building
from rodents_tui.play.resuming import stage_to_continue
from rodents_tui.play.stages import CAMPAIGN, FILE, PASTED, Stage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.metronome import Metronome
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.screens.opening import open_file
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.choices import Row
from rodents_tui.ui.widgets.painted import paint

_RECENT_SHOWN = 3

# Nine cells by four is as much as the title screen can show in 6 x 6 sprites at 80 x 24.
DEMO = Level(
    (
        "#########",
        "H.K.D...#",
        "##F##.#c#",
        "#T.B...P#",
    ),
    pellets=1,
    solution="uupddlllllu",
    scenery="cafeteria",
)
ROUNDS = 3
_BEAT = 0.45  # seconds
_PAUSE = 2  # beats, after a win


def _scene(scenery: str, *rows: str) -> Level:
    """Return a room that is only to look at, of the same size as the demo's."""
    return Level(rows, scenery=scenery)


class TitleScreen(ListScreen[None]):
    """The main menu. It imports each other menu when that is chosen, to keep start-up short."""

    key_hints = (("up down", "select"), ("confirm", "choose"), ("quit", "quit"))
    _is_drawn = False

    def __init__(self) -> None:
        super().__init__()
        self.demo = Demo(self.preview.board)

    def on_mount(self) -> None:
        # A screen reader would read out every move.
        if self.app.settings.current.effects and self.app.tiles != "ascii":
            self.demo.start()

    def on_screen_suspend(self) -> None:
        self.demo.stop()

    def take_key(self, event: Key) -> bool:
        self.demo.stop()
        return super().take_key(event)

    def compose(self) -> ComposeResult:
        tagline = Static(
            "They bite. They also push things, if you ask with a pellet.", id="tagline"
        )
        yield Vertical(self.app.make(Logo), tagline, *self.body(), id="poster")
        yield self.message
        yield self.keys

    def rows(self) -> list[Row]:
        navigator = self.app.navigator
        return [
            *self._continue_row(),
            Row(
                "Campaign",
                lambda: navigator.open_pack(campaign_pack(), CAMPAIGN),
                self._campaign_count(),
                "Clear the MBCC building floor by floor, with rodents as your tools.",
                _scene("lobby", "#########", "#H.B..*T#", "S..r.P..F", "#########"),
            ),
            Row(
                "Rodents' Revenge",
                navigator.open_classic,
                about="The classic game: rodents wander the classroom. Drop pellets in their way.",
                preview=_scene("", "R.R..R..R", ".R.*...R.", "..*.R.*..", "R....*..P"),
            ),
            Row(
                "Prog Meth is You",
                navigator.open_lab,
                about="Three large maps of boxes, keys, switches and compactors. Reach the flag.",
                preview=_scene("", "#########", "#P.B.T.c#", "#S.K.D..F", "#########"),
            ),
            Row(
                "Daily puzzle",
                self._open_calendar,
                about="One a day, the same for everyone: easy on Monday, hard by the weekend.",
                preview=_scene("mathematics", "#########", "#H.K..D.F", "#.P.B.o##", "#########"),
            ),
            Row(
                "Endless",
                self._open_endless,
                about="New puzzles, made as you play: easy, normal or hard.",
                preview=_scene("computing", "#########", "#o.B..H.#", "#.*.P...T", "#########"),
            ),
            Row(
                "Open",
                navigator.open_files,
                about="A level file, a share code or a Sokoban board. Any menu takes a pasted one.",
                preview=_scene("basement", "#########", "#o.B..O.#", "#oB..P..#", "#########"),
            ),
            *self._recent_rows(),
            Row(
                "Editor",
                navigator.open_editor,
                about="Draw levels of your own. The solver says whether they can be won.",
                preview=_scene("print-shop", "######   ", "#P.B...  ", "#..K..V. ", "###......"),
            ),
            Row(
                "Settings",
                self._open_settings,
                about="Theme, tiles, effects and marks. Back up or restore your progress.",
                preview=_scene("top-floor", "#########", "S..r.b..#", "#..P....S", "#########"),
            ),
        ]

    def action_back(self) -> None:
        self.choices.go_to(0)

    def _campaign_count(self) -> list[Span]:
        """Counting wins reads every chapter, so the first frame does not wait for it."""
        wins = self.app.store.results.all()
        if wins and not self._is_drawn:
            self.call_after_refresh(self._count_now)
            return []
        return [Span(f"{Building(wins).cleared}/{campaign_size()}", TextStyle.DIM)]

    def _count_now(self) -> None:
        if not self._is_drawn:
            self._is_drawn = True
            self.reload()

    def _continue_row(self) -> list[Row]:
        store = self.app.store
        stage = stage_to_continue(store)
        if not stage:
            return []
        start = partial(self._play, stage)
        if not (store.results.all() or store.games.ids()):
            return [Row("Start", start, about="Begin at level 1. No manual needed.", preview=DEMO)]
        about = stage.caption
        if stage.origin and stage.origin.kind == FILE and stage.origin.source != PASTED:
            about += f", in {Path(stage.origin.source).name}"
        return [Row("Continue", start, about=about, preview=DEMO)]

    def _recent_rows(self) -> list[Row]:
        return [
            Row(f"  {Path(path).name}", partial(open_file, self, path), about=f"{title}")
            for path, title in islice(self.app.store.recent.all().items(), _RECENT_SHOWN)
        ]

    def _open_calendar(self) -> None:
        from rodents_tui.ui.screens.daily import DailyScreen

        self.app.push_screen(DailyScreen())

    def _open_endless(self) -> None:
        from rodents_tui.ui.screens.endless import EndlessScreen

        self.app.push_screen(EndlessScreen())

    def _open_settings(self) -> None:
        from rodents_tui.ui.screens.settings import SettingsScreen

        self.app.push_screen(SettingsScreen())

    def _play(self, stage: Stage) -> None:
        self.app.navigator.open_game(stage.as_it_stands(self.app.store))


class Logo(Widget):
    """The game's name in large letters, or in plain ones where those do not fit."""

    def render_line(self, y: int) -> Strip:
        rows = [".".join(parts) for parts in zip(*sheet("title").values(), strict=True)]
        if len(rows[0]) > self.size.width:
            name = " ".join(self.app.title.upper()) if y == self.size.height // 2 else ""
            return paint(
                [Span(name.center(self.size.width), TextStyle.HEADING)],
                (),
                self.size.width,
                self.app.theme,
            )
        pixels = [row.center(self.size.width, ".").replace(".", "_") for row in rows]
        colours = palette(self.app.theme)
        lines = half_blocks([[colours[letter] for letter in row] for row in pixels])
        return Strip(segments(lines[y % len(lines)])).crop(0, self.size.width)


class Demo:
    """Plays a short level by itself on a board, a few times over."""

    def __init__(self, board: BoardView) -> None:
        self._board = board
        self._beats = self._rounds()
        self._metronome = Metronome(board, _BEAT, self.beat)

    @property
    def is_running(self) -> bool:
        return self._metronome.is_running

    def start(self) -> None:
        self._metronome.start()

    def stop(self) -> None:
        """Stop for good, and put the level back as it starts, unless another is on show."""
        self._metronome.stop()
        self._beats = iter(())
        if self._board.scene.level is DEMO:
            self._board.show(Scene.of_level(DEMO))

    def beat(self) -> None:
        # The mouse can choose another row of the menu, and so another level, with no key.
        if self._board.scene.level is not DEMO or not next(self._beats, False):
            self.stop()

    def _rounds(self) -> Iterator[bool]:
        """Play the level, yielding True after each beat."""
        for _ in range(ROUNDS):
            game = Game(DEMO)
            self._board.show(Scene.of_game(game, marks=True))
            yield True
            for move in DEMO.solution:
                events = game.play(move)
                self._board.show(Scene.of_game(game, marks=True))
                self._board.animate_turn(events)
                yield True
            yield from [True] * _PAUSE
