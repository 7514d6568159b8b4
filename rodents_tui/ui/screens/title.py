"""The title screen, which is also the menu."""

from __future__ import annotations

from functools import partial
from itertools import islice
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.events import Key
from textual.widgets import Static

from rodents_tui.core import Level
from rodents_tui.formats.campaign import campaign_pack, campaign_size
from rodents_tui.play.campaign import Building
from rodents_tui.play.clipboard import pack_in
from rodents_tui.play.resuming import stage_to_continue
from rodents_tui.play.stages import CAMPAIGN, Stage, shared_stage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.bases.list_page import ListPage
from rodents_tui.ui.bases.menu_page import MenuPage
from rodents_tui.ui.destinations import (
    To,
    ToCalendar,
    ToEditor,
    ToEndless,
    ToGame,
    ToPicker,
    ToPrompt,
)
from rodents_tui.ui.widgets.choices import Row
from rodents_tui.ui.widgets.demo import DEMO, Demo
from rodents_tui.ui.widgets.logo import Logo

_RECENT_SHOWN = 3


def _scene(scenery: str, *rows: str) -> Level:
    """Return a room that is only to look at, of the same size as the demo's."""
    return Level(rows, scenery=scenery)


class TitlePage(MenuPage, ListPage):
    key_hints = (("up down", "select"), ("confirm", "choose"), ("quit", "quit"))
    _is_drawn = False

    def __init__(self) -> None:
        super().__init__()
        self.demo = Demo(self.preview)

    def on_mount(self) -> None:
        # A screen reader would read out every move.
        if self.rodents.settings.current.effects and self.rodents.tiles != "ascii":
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
        yield Vertical(Logo(), tagline, *self.body(), id="poster")
        yield self.message
        yield self.keys

    def rows(self) -> list[Row]:
        app = self.rodents
        return [
            *self._continue_row(),
            Row(
                "Campaign",
                lambda: app.open(ToPicker(campaign_pack(), CAMPAIGN)),
                self._campaign_count(),
                "Clear the MBCC building floor by floor, with rodents as your tools.",
                _scene("lobby", "#########", "#H.B..*T#", "S..r.P..F", "#########"),
            ),
            Row(
                "Classic",
                partial(app.open, To.CLASSIC),
                about="Rodents' Revenge: wanderers ignore bait, so drop pellets in their way.",
                preview=_scene("", "R.R..R..R", ".R.*...R.", "..*.R.*..", "R....*..P"),
            ),
            Row(
                "Daily puzzle",
                partial(app.open, ToCalendar()),
                about="One a day, the same for everyone: easy on Monday, hard by the weekend.",
                preview=_scene("mathematics", "#########", "#H.K..D.F", "#.P.B.o##", "#########"),
            ),
            Row(
                "Endless",
                partial(app.open, ToEndless()),
                about="New puzzles, made as you play: easy, normal or hard.",
                preview=_scene("computing", "#########", "#o.B..H.#", "#.*.P...T", "#########"),
            ),
            Row(
                "Open a level file",
                partial(app.open, To.FILES),
                about="Sokoban collections, level packs and lab maps.",
                preview=_scene("basement", "#########", "#o.B..O.#", "#oB..P..#", "#########"),
            ),
            *self._recent_rows(),
            Row(
                "Open a share code",
                self._ask_for_share_code,
                about="Paste a code, a Sokoban board or a path: here, or on any menu.",
                preview=_scene("business", "#########", "#P.K..D.F", "#.c.c.###", "#########"),
            ),
            Row(
                "Editor",
                partial(app.open, ToEditor()),
                about="Draw levels of your own. The solver says whether they can be won.",
                preview=_scene("print-shop", "######   ", "#P.B...  ", "#..K..V. ", "###......"),
            ),
            Row(
                "Settings",
                partial(app.open, To.SETTINGS),
                about="Theme, tiles, effects and marks.",
                preview=_scene("top-floor", "#########", "S..r.b..#", "#..P....S", "#########"),
            ),
            Row("Quit", self.do_quit, about="Everything is saved.", preview=DEMO),
        ]

    def do_back(self) -> None:
        self.do_first()

    def _campaign_count(self) -> list[Span]:
        """Counting wins reads every chapter, so the first frame does not wait for it."""
        wins = self.rodents.store.results.all()
        if wins and not self._is_drawn:
            self.call_after_refresh(self._count_now)
            return []
        return [Span(f"{Building(wins).cleared}/{campaign_size()}", TextStyle.DIM)]

    def _count_now(self) -> None:
        if not self._is_drawn:
            self._is_drawn = True
            self.reload()

    def _continue_row(self) -> list[Row]:
        store = self.rodents.store
        stage = stage_to_continue(store)
        if not stage:
            return []
        start = partial(self._play, stage)
        if not (store.results.all() or store.games.ids()):
            return [Row("Start", start, about="Begin at level 1. No manual needed.", preview=DEMO)]
        return [Row("Continue", start, about=stage.caption, preview=DEMO)]

    def _recent_rows(self) -> list[Row]:
        return [
            Row(f"  {Path(path).name}", partial(self.open_file, path), about=f"{title}")
            for path, title in islice(self.rodents.store.recent.all().items(), _RECENT_SHOWN)
        ]

    def _ask_for_share_code(self) -> None:
        def play(code: str) -> None:
            self.rodents.replace(ToGame(shared_stage(pack_in(code).levels[0])))

        self.rodents.open(ToPrompt("Open a share code", "Paste the code, then press enter.", play))

    def _play(self, stage: Stage) -> None:
        self.rodents.open(ToGame(stage.as_it_stands(self.rodents.store)))
