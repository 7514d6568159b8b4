"""Every setting of the level on the board, and of its pack."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rodents_tui.core import Level
from rodents_tui.core.words.sentences import is_sentence
from rodents_tui.editor.fields import (
    FIELDS,
    PAR,
    Field,
    mended,
    next_scenery,
    rules_for,
    toggle_rule,
    with_further_hint,
    with_sentence,
)
from rodents_tui.formats.pack.table import SOLUTIONS
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.ui.editor.keymap import editor_keymap
from rodents_tui.ui.editor.side import SIDE_BINDINGS, Edits, OpenEditor
from rodents_tui.ui.screens.lists import ListScreen
from rodents_tui.ui.widgets.choices import Row

_SHOWN = 14  # characters of a value
_WITHOUT = {
    "bait": "pellets",
    "hunter-push": "a hunter pushing",
    "push": "the player pushing",
    "compact": "a compactor crushing",
    "switch": "flipping a switch",
    "key": "opening a door",
    "flee": "a rodent being afraid",
    "word": "a word being pushed",
    "rodent-word": "a rodent pushing a word",
    "love": "a piece following what it loves",
}
_NATURE = (
    "Yes: a piece whose noun has no word in the level behaves as it always does. "
    "No: every piece that has a noun does only what the sentences say."
)
_FURTHER_HINT = "A further hint, which gives away a little more. Clear it to remove it."
_A_SENTENCE = "A sentence, such as RAT IS FLEE. The audit checks that every win needs it."
_HEADER = {
    "title": "The name of the whole pack.",
    "author": "Who made the pack. Its levels have this author unless they name another.",
}


class LevelSettingsScreen(ListScreen[str]):
    """A row for each setting, beside the level."""

    BINDINGS = [*SIDE_BINDINGS]

    key_hints = (
        ("up down", "select"),
        ("confirm", "change"),
        ("left right", "less, more"),
        ("undo", "undo"),
        ("back", "done"),
    )
    is_menu = False

    def __init__(self, editor: OpenEditor) -> None:
        super().__init__()
        self.keymap = editor_keymap(self)
        self.editor = editor
        self.document = editor.document
        self.edits = Edits(self, editor)
        self._sentences: dict[str, None] = {}
        """Those that have a row. One stays when it is switched off, so that the rows hold still."""

    def rows(self) -> list[Row]:
        level = self.document.level
        self.heading.say(f"Settings of level {self.document.index + 1}", TextStyle.HEADING)
        lesson = "A teaching level, which may be easy and need list no rule."
        rows = [
            *self._mend_row(level),
            *(row for field in FIELDS for row in self._field_rows(field)),
            *([self._field_row(PAR)] if level.par else []),
            Row("For the audit"),
            self._switch("Lesson", level.lesson, lesson, replace(level, lesson=not level.lesson)),
            *(self._rule_row(rule) for rule in rules_for(level) if not is_sentence(rule)),
            *self._sentence_rows(),
            Row("Looks and words"),
            self._scenery_row(),
            self._switch("Nature", level.nature, _NATURE, replace(level, nature=not level.nature)),
            Row("The pack"),
            *map(self._header_row, _HEADER),
        ]
        return [replace(row, preview=level) for row in rows]

    def action_undo(self) -> None:
        self.edits.make(self.document.undo)

    def action_redo(self) -> None:
        self.edits.make(self.document.redo)

    def _mend_row(self, level: Level) -> list[Row]:
        about = f"{'; '.join(level.faults)}. Saving turns a bad key into a comment."
        row = Row("Drop what could not be read", self._setter(mended(level)), about=about)
        return [row] if level.faults else []

    def _field_rows(self, field: Field) -> list[Row]:
        """Return a setting's row. Under the hint stand the further ones, and a row to add one."""
        level, rows = self.document.level, [self._field_row(field)]
        if field.key == "hint" and (level.hint or level.more_hints):
            rows += [self._hint_row(*each) for each in enumerate([*level.more_hints, ""])]
        return rows

    def _hint_row(self, index: int, text: str) -> Row:
        def edit(answer: str) -> None:
            self.document.edit(with_further_hint(self.document.level, index, answer))

        label = f"Hint {index + 2}"
        ask = partial(self.edits.ask, label, _FURTHER_HINT, edit, text)
        return Row(label, ask, [Span(_short(text), TextStyle.ACCENT)], text or _FURTHER_HINT)

    def _sentence_rows(self) -> list[Row]:
        """Return a switch for each sentence that is listed or that the win makes, and a prompt."""
        level = self.document.level
        made = [sentence for stage in self.editor.finding.stages for sentence in stage.made]
        self._sentences |= dict.fromkeys([*made, *filter(is_sentence, level.about)])
        rows = [self._rule_row(sentence) for sentence in self._sentences]

        def edit(answer: str) -> None:
            self.document.edit(with_sentence(self.document.level, answer))

        if level.has_words:
            ask = partial(self.edits.ask, "About a sentence", _A_SENTENCE, edit, "")
            rows.append(Row("About a sentence…", ask, about=_A_SENTENCE))
        return rows

    def _field_row(self, field: Field) -> Row:
        level = self.document.level
        text = field.text(level)

        def edit(answer: str) -> None:
            if self.document.edit(field.typed(level, answer)) and field.key in SOLUTIONS:
                self.editor.reconsider()

        def step(by: int) -> None:
            self._setter(field.stepped(level, by))()

        ask = partial(self.edits.ask, field.label, field.about, edit, text)
        shown = f"< {_short(text)} >" if field.steps else _short(text)
        return Row(field.label, ask, [Span(shown, TextStyle.ACCENT)], field.about, adjust=step)

    def _rule_row(self, rule: str) -> Row:
        level, audit = self.document.level, self.editor.finding.audit
        about = f"Yes: the audit checks that it cannot be won without {_WITHOUT.get(rule, rule)}."
        if audit and rule in audit.needs:
            about += " The solver has found that it cannot."
        return self._switch(f"About: {rule}", rule in level.about, about, toggle_rule(level, rule))

    def _scenery_row(self) -> Row:
        level = self.document.level

        def step(by: int) -> None:
            self._setter(next_scenery(level, by))()

        shown = Span(f"< {_short(level.scenery or 'usual')} >", TextStyle.ACCENT)
        about = "The look of the walls and the floor."
        return Row("Scenery", partial(step, 1), [shown], about, adjust=step)

    def _header_row(self, key: str) -> Row:
        header, label = self.document.header, f"Pack {key}"

        def edit(answer: str) -> None:
            self.document.set_header(header._replace(**{key: answer}))

        ask = partial(self.edits.ask, label, _HEADER[key], edit, getattr(header, key))
        return Row(label, ask, [Span(_short(getattr(header, key)), TextStyle.ACCENT)], _HEADER[key])

    def _switch(self, label: str, is_on: bool, about: str, flipped: Level) -> Row:
        flip = self._setter(flipped)
        shown = Span("< yes >", TextStyle.ACCENT) if is_on else Span("< no >", TextStyle.DIM)
        return Row(label, flip, [shown], about, adjust=lambda by: flip())

    def _setter(self, level: Level) -> Callable[[], None]:
        return partial(self.edits.make, partial(self.document.edit, level))


def _short(text: str) -> str:
    return text[: _SHOWN - 1] + "…" if len(text) > _SHOWN else text or "…"
