"""The level editor. `model` holds the work and knows no widget; `screens` shows it.

The screens are imported late, because the solver's process and the command line both import
the model, and neither should pay for Textual.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from rodents_tui.core import Level
from rodents_tui.editor.document import Document
from rodents_tui.editor.files import copy_of, new_document, open_document

if TYPE_CHECKING:
    from rodents_tui.ui.screens.page import Page

__all__ = ["editor_for", "editor_for_copy", "editor_for_new", "open_document"]


def editor_for(document: Document) -> Page:
    """Return the editor, or first the offer of any unsaved work from the same source."""
    from rodents_tui.ui.editor.screens.editing import EditorPage
    from rodents_tui.ui.editor.screens.recovery import RecoveryPage

    offer = RecoveryPage(document)
    return offer if offer.drafts else EditorPage(document)


def editor_for_copy(level: Level) -> Page:
    return editor_for(copy_of(level))


def editor_for_new() -> Page:
    return editor_for(new_document())
