"""The end of the campaign."""

from __future__ import annotations

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from rodents_tui.art.scene import Scene
from rodents_tui.core import Level
from rodents_tui.formats.campaign import campaign_pack, chapters
from rodents_tui.play.progress import medal_count
from rodents_tui.ui.bases.page import Page
from rodents_tui.ui.widgets.board import BoardView
from rodents_tui.ui.widgets.logo import Logo

_ROOF = Level(("c.F..P..F.c", "###########"))


class EndingPage(Page):
    offers = (("confirm", "back to the menu"), ("quit", "quit"))

    def compose(self) -> ComposeResult:
        earned, offered = medal_count(campaign_pack(), self.rodents.store.results.all())
        thanks = f"You hold {earned} of {offered} medals. Thank you for playing."
        words = f"{chapters()[-1].ending}\n\n{thanks}"
        roof = BoardView(self.rodents.tiles)
        roof.show(Scene.of_level(_ROOF))
        yield Vertical(Logo(), roof, Static(Content(words), id="words"), id="poster")
        yield self.keys

    def do_confirm(self) -> None:
        self.do_back()
