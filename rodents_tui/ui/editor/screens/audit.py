"""The audit in full. It fills in while the search goes on."""

from __future__ import annotations

from rodents_tui.ui.bases.text_page import TextPage
from rodents_tui.ui.destinations import OpenEditor
from rodents_tui.ui.editor.report import Report


class AuditPage(TextPage):
    def __init__(self, editor: OpenEditor) -> None:
        self.editor = editor
        self.report = Report(in_full=True)
        super().__init__("Audit", self.report)

    def on_mount(self) -> None:
        self.message.say("The audit is advice: a level that fails it still saves and plays.", "o")
        self.editor.redrawn.subscribe(self, lambda _: self._show(), immediate=True)
        self._show()

    def do_quit(self) -> None:
        self.editor.obey("quit")

    def _show(self) -> None:
        self.report.show(self.editor.document.level, self.editor.finding)
