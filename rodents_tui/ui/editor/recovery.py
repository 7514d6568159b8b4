"""The offer of unsaved work, before the editor opens."""

from __future__ import annotations

import time
from functools import partial

from rodents_tui.editor.document import Document
from rodents_tui.editor.drafts import Draft, Summary, drafts_for
from rodents_tui.formats.text import counted
from rodents_tui.play.text.spans import TextStyle
from rodents_tui.ui.editor.editing import EditorScreen
from rodents_tui.ui.editor.keymap import editor_keymap
from rodents_tui.ui.editor.side import ClickedChoices
from rodents_tui.ui.keys import bind_keys
from rodents_tui.ui.screens.dialogs import QuestionScreen
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row


class RecoveryScreen(ListScreen[None]):
    """Lists a document's drafts, and gives way to the editor once one is chosen."""

    BINDINGS = [bind_keys("discard", ["delete", "backspace"], "discard a draft")]

    key_hints = (
        ("up down", "select"),
        ("confirm", "open"),
        ("discard", "discard"),
        ("back", "back"),
    )
    is_menu = False

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.keymap = editor_keymap(self)
        self.choices = ClickedChoices(self.describe)
        self._document = document
        self._notes = self.app.store.drafts
        self.drafts = drafts_for(self._notes, document.source.address)

    def rows(self) -> list[Row]:
        document = self._document
        self.heading.say(
            "You have unsaved work" if self.drafts else "No drafts are left", TextStyle.HEADING
        )
        label = (
            "Open it without those changes" if document.source.pack.levels else "Start a new pack"
        )
        about = "The unsaved work is kept, and will be offered again." if self.drafts else ""
        afresh = Row(label, partial(self._edit, document), about=about, preview=document.level)
        return [*map(self._row, self.drafts), afresh]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "discard" or self.choices.cursor < len(self.drafts)

    def action_discard(self) -> None:
        draft = self.drafts[self.choices.cursor]

        def answered(discard: bool | None) -> None:
            if discard:
                self._discard(draft)

        question = f"The unsaved changes to {draft.name} cannot be brought back afterwards."
        answers = {"Keep them": None, "Discard them": True}
        self.app.push_screen(QuestionScreen("Discard this draft?", question, answers), answered)

    def _row(self, draft: Summary) -> Row:
        when = time.strftime("%Y-%m-%d at %H:%M", time.localtime(draft.written))
        about = f"{counted(draft.levels, 'level')}, last changed on {when}."
        restore = partial(self._restore, draft)
        return Row(f"Go on with {draft.name}", restore, about=about, preview=draft.level)

    def _restore(self, summary: Summary) -> None:
        draft = Draft(self._notes, summary.key)
        if document := draft.restore():
            self._edit(document, draft)
        else:
            self.message.say("That draft is gone, or can no longer be read.", TextStyle.WARNING)

    def _discard(self, summary: Summary) -> None:
        Draft(self._notes, summary.key).discard()
        self.drafts.remove(summary)
        self.reload()

    def _edit(self, document: Document, draft: Draft | None = None) -> None:
        self.app.switch_screen(EditorScreen(document, draft))
