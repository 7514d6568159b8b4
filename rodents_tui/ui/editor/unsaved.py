"""What becomes of unsaved work: its draft, and the questions on leaving and on quitting."""

from __future__ import annotations

from functools import partial

from rich.text import Text

from rodents_tui.editor.document import Document
from rodents_tui.editor.drafts import Draft
from rodents_tui.ui.editor.drawing import DrawingScreen
from rodents_tui.ui.editor.saving import Saver
from rodents_tui.ui.screens.dialogs import QuestionScreen


class UnsavedWork:
    """Keeps an editor's draft, and never calls it kept until it is on the disk."""

    def __init__(self, editor: DrawingScreen, saver: Saver, draft: Draft) -> None:
        self._editor = editor
        self._app = editor.app
        self._document = editor.document
        self._saver = saver
        self._draft = draft
        self._is_discarded = False
        self._is_asking_to_quit = False

    def keep_draft(self) -> None:
        if not self._is_discarded:
            self._draft.keep(self._document)

    def sees_to_quitting(self) -> bool:
        """Quit with a word on the draft, or ask if there can be none. False if neither applies."""
        if not self._document.is_changed or self._is_asking_to_quit:
            return False
        if self._is_in_a_draft():
            note = "Unsaved changes are kept as a draft, which 'rodents-tui edit' offers back."
            self._app.exit(message=Text(note))
            return True

        def answered(save: bool | None) -> None:
            self._is_asking_to_quit = False
            if save:
                self._saver.save_as(self._app.exit)
            elif save is False:
                self._app.exit()

        self._is_asking_to_quit = True
        answers = {"Save them somewhere else, and quit": True, "Quit, and lose them": False}
        question = QuestionScreen("Quit, and lose your changes?", self._why_no_draft(), answers)
        self._app.push_screen(question, answered)
        return True

    def leave(self, next_document: Document | None = None) -> None:
        """Close the editor, or go on to another document. Unsaved changes are asked about."""
        if not self._editor.is_active:
            return

        def go() -> None:
            self._app.navigator.back()
            if next_document:
                self._app.navigator.open_editor(next_document)

        def answered(answer: str | None) -> None:
            if answer == "save":
                self._saver.save(partial(self.leave, next_document))
            elif answer == "keep":
                go()
            elif answer == "discard":
                self._is_discarded = True
                self._draft.discard()
                go()

        is_in_a_draft = self._is_in_a_draft()
        if not self._document.is_changed:
            go()
            return
        answers = {"Save and leave": "save"}
        question = f"{self._document.name} has changes that are not saved."
        if is_in_a_draft:
            answers["Leave, and keep them as a draft"] = "keep"
        else:
            question = self._why_no_draft()
        answers["Discard them"] = "discard"
        self._app.push_screen(QuestionScreen("Leave the editor?", question, answers), answered)

    def _is_in_a_draft(self) -> bool:
        """Write the draft now, and return whether it has reached the disk."""
        self.keep_draft()  # Again: another copy of the game may have discarded it.
        return self._app.store.flush()

    def _why_no_draft(self) -> str:
        return (
            f"{self._document.name} has changes that are not saved, and they cannot be kept as a "
            f"draft: {self._app.store.database.trouble}."
        )
