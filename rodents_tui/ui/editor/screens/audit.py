"""The audit in full. It fills in while the search goes on."""

from __future__ import annotations

from typing import ClassVar

from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.bases.text_page import TextPage
from rodents_tui.ui.destinations import OpenEditor
from rodents_tui.ui.editor.base import KeyedPage
from rodents_tui.ui.editor.commands import DRAWING
from rodents_tui.ui.editor.report import Report
from rodents_tui.ui.keys import Command


class AuditPage(KeyedPage, TextPage):
    commands: ClassVar[dict[str, Command]] = {
        name: DRAWING[name] for name in ("evidence", "shortest")
    }
    key_hints = (
        ("evidence", "watch why it fails"),
        ("shortest", "watch the win"),
        ("up down", "scroll"),
        ("back", "back"),
        ("quit", "quit"),
    )

    def __init__(self, editor: OpenEditor) -> None:
        self.editor = editor
        self.report = Report(in_full=True)
        super().__init__("Audit", self.report)

    def on_mount(self) -> None:
        self.message.say(
            "The audit is advice: a level that fails it still saves and plays.", TextStyle.DIM
        )
        self.editor.redrawn.subscribe(self, lambda _: self._show(), immediate=True)
        self._show()

    def do_evidence(self) -> None:
        self._watch("evidence")

    def do_shortest(self) -> None:
        self._watch("shortest")

    def do_quit(self) -> None:
        self.editor.obey("quit")

    def _watch(self, command: str) -> None:
        self.do_back()
        self.editor.obey(command)

    def _show(self) -> None:
        self.report.show(self.editor.document.level, self.editor.finding)
