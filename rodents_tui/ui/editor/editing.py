"""The editor's main screen: the drawing, its live verdict, and the ways to the other screens."""

from __future__ import annotations

import asyncio
from dataclasses import replace
from functools import partial
from pathlib import Path

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.signal import Signal

from rodents_tui.core import Wanderer
from rodents_tui.editor.document import Document
from rodents_tui.editor.drafts import Draft
from rodents_tui.editor.drawing import name_of, symbol_at
from rodents_tui.editor.files import open_document
from rodents_tui.editor.verdict import Finding, Judge, question_of, with_best
from rodents_tui.formats import FormatError, encode_share
from rodents_tui.formats.losses import listed, lost_by_copying
from rodents_tui.formats.text import counted
from rodents_tui.play.clipboard import contents_in, path_in, path_to_read
from rodents_tui.play.playback import Replay
from rodents_tui.play.stages import Stage
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.store.results import Win
from rodents_tui.store.store import Store
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.editor.drawing import DrawingScreen
from rodents_tui.ui.editor.help import EditorHelpScreen
from rodents_tui.ui.editor.keymap import SAVE_KEYS
from rodents_tui.ui.editor.levels import LevelsScreen
from rodents_tui.ui.editor.report import AuditScreen, Report, evidence_replays
from rodents_tui.ui.editor.saving import Saver
from rodents_tui.ui.editor.settings import LevelSettingsScreen
from rodents_tui.ui.editor.size import SizeScreen
from rodents_tui.ui.editor.unsaved import UnsavedWork
from rodents_tui.ui.keys import bind, bind_keys
from rodents_tui.ui.screens.dialogs import PromptScreen

_SEARCH = "verdict"
_BARS = 4  # rows: the heading, the message and two of keys
_WRAPPED_VERDICT = 2  # rows
_VERDICT_AND_STAGES = 2
_ROOM_FOR_STAGES = 30
_FULL_REPORT = 9
_ROOM_FOR_A_REPORT = 46

# What the two key bars offer, as far as there is room. The first depends on the palette's page.
_PAINTING_KEYS = (("left up down right", "move"), ("paint", "paint"), ("erase", "erase"))
_PIECE_KEYS = (("next_piece", "piece"), ("words", "words"))
_WORD_KEYS = (("words", "pieces"), ("sentence", "type"), ("stack", "stack"))
_BLOCK_KEYS = (
    ("left up down right", "carry"),
    ("paint", "put down"),
    ("copy_block", "copy here"),
    ("erase", "erase"),
    ("back", "cancel"),
)
_EDITING_KEYS = (
    ("undo", "undo"),
    ("size", "size"),
    ("audit", "audit"),
    ("redo", "redo"),
)
_ZOOM_KEYS = (("larger", "larger"), ("smaller", "smaller"))
_OTHER_KEYS = (
    ("help", "help"),
    ("try", "try"),
    ("save", "save"),
    ("settings", "settings"),
    ("levels", "levels"),
    ("share", "share"),
    ("back", "back"),
    ("quit", "quit"),
    ("save_as", "save as"),
    ("open", "open"),
    ("previous_level", "previous level"),
    ("next_level", "next level"),
)


class TrialStage(Stage):
    """A level that is played to see how it feels. Nothing is recorded."""

    par_name = "par"
    best: Win | None = None

    @property
    def caption(self) -> str:
        return f"Trying: {super().caption}"

    def note_win(self, store: Store, win: Win) -> list[str]:
        self.best = min(self.best or win, win, key=lambda each: each.moves)
        return []


class EditorScreen(DrawingScreen):
    """Edits a document, and keeps a draft of it until it is saved."""

    BINDINGS = [
        bind_keys("try", ["t"], "try the level"),
        bind_keys("save", SAVE_KEYS, "save"),
        bind_keys("save_as", ["v"], "save under another name"),
        bind_keys("open", ["ctrl+o"], "open another file"),
        bind_keys("settings", ["e"], "level and pack settings"),
        bind_keys("size", ["g"], "change the map's size"),
        bind_keys("audit", ["i"], "the audit in full"),
        bind_keys("shortest", ["n"], "watch the shortest win"),
        bind_keys("evidence", ["!"], "watch why the audit fails"),
        bind_keys("levels", ["m"], "add, copy, order, delete levels"),
        bind_keys("previous_level", ["["], "previous level"),
        bind_keys("next_level", ["]"], "next level"),
        bind("share"),
        bind("help"),
    ]

    def __init__(self, document: Document, draft: Draft | None = None) -> None:
        super().__init__(document)
        self.judge = Judge(self.app.solver)
        self.report = Report()
        self.saver = Saver(self, self.judge)
        self.redrawn = Signal[None](self, "redrawn")
        self._unsaved = UnsavedWork(self, self.saver, draft or Draft(self.app.store.drafts))
        self._drawing_keys = self.new_key_bar()
        self._kept: object = None
        self._question: object = None
        self._trial: TrialStage | None = None
        self._fitted_for: object = None

    @property
    def finding(self) -> Finding:
        return self.judge.finding(self.document.level)

    def compose(self) -> ComposeResult:
        yield self.heading
        yield Horizontal(self.palette, Vertical(self.tool_bar, self.board), id="body")
        yield self.report
        yield self.message
        yield self._drawing_keys
        yield self.keys

    def on_mount(self) -> None:
        self.board.use_tiles(self.app.tiles)
        self.keys.show_key_hints(_OTHER_KEYS)
        self.changed()

    def on_resize(self) -> None:
        self._share_out_rows()

    def on_screen_resume(self) -> None:
        if self._trial and self.is_active:
            trial, self._trial = self._trial, None
            if trial.best:
                self._keep_win(trial.best)
        self.changed()

    def changed(self) -> None:
        document = self.document
        if self._kept != (document.revision, document.index):
            self._kept = document.revision, document.index
            self.app.save_soon(self._unsaved.keep_draft)
        question = question_of(document.level)
        if question != self._question and not (self._trial or self.saver.is_busy):
            self._question = question
            self.work(partial(self.judge.examine, document.level, self.redraw), _SEARCH)
        self.redraw()

    def advice(self) -> str:
        document, label = self.document, self.keymap.label
        if document.level.faults:
            return f"Some of this level's text could not be read. {label('settings')} can drop it."
        if document.is_guessed and not document.revision:
            return "Not UTF-8, so read as Latin-1. If text is garbled, quit and give --encoding."
        is_saved = document.digest and not document.is_changed
        if is_saved and self.finding.solution and not document.level.solution:
            return f"The file has no solution for this level. {label('save')} stores the one found."
        if (audit := self.finding.audit) and audit.gates[1].evidence:
            return f"It can be won without a rule that it is about. {label('evidence')} shows how."
        if (makeable := self.finding.makeable) and makeable.moves:
            advice = (
                f"{label('evidence')} plays the way to each sentence; {label('audit')} lists them."
            )
            return advice if makeable.is_complete else f"{advice} The search was cut short."
        return super().advice()

    def pause_search(self) -> None:
        self._question = None
        self.workers.cancel_group(self, _SEARCH)

    def reconsider(self) -> None:
        """Judge the level anew, because it has been given a solution."""
        self.pause_search()
        self.judge.forget(self.document.level)

    def redraw(self) -> None:
        level, finding = self.document.level, self.finding
        self._share_out_rows()
        self.board.draw(level, finding.idle)
        self.report.show(level, finding)
        self.show_tools()
        page_keys = _WORD_KEYS if self.is_on_words else _PIECE_KEYS
        drawing_keys = (*_PAINTING_KEYS, *page_keys, *_EDITING_KEYS, *_ZOOM_KEYS)
        if self.app.tiles not in ("auto", "text", "ascii"):  # The way back must not be cut off.
            drawing_keys = (*_PAINTING_KEYS, *_ZOOM_KEYS, *page_keys, *_EDITING_KEYS)
        self._drawing_keys.show_key_hints(_BLOCK_KEYS if self.tools.held else drawing_keys)
        self._show_heading()
        self.redrawn.publish(None)

    def action_try(self) -> None:
        level, finding = self.document.level, self.finding
        if errors := level.errors():
            self.say(f"It cannot be tried yet: {errors[0]}", TextStyle.WARNING)
            return
        self.pause_search()
        solved = replace(level, solution=finding.solution or level.solution)
        self._trial = TrialStage(solved)
        self.app.navigator.open_game(self._trial)

    def action_shortest(self) -> None:
        if moves := self.finding.solution:
            title = "The shortest win" if self.finding.is_shortest else "The best win known"
            self.app.navigator.open_viewer(
                [Replay(replace(self.document.level, title=title), moves)]
            )
        else:
            self.say(f"There is no win to watch: {self.finding.headline}.", TextStyle.DIM)

    def action_evidence(self) -> None:
        if replays := evidence_replays(self.document.level, self.finding):
            self.app.navigator.open_viewer(replays)
        else:
            self.say(
                "The audit has no moves to show. It has some when a gate fails.", TextStyle.DIM
            )

    def take_paste(self, text: str) -> None:
        """Add the levels in pasted text. A path, as a dragged file gives, opens that file."""

        async def read() -> None:
            try:
                contents = await asyncio.to_thread(contents_in, text)
                self.tools.release()
                self.document.paste(contents.pack.levels)
            except FormatError as error:
                self.say(str(error), TextStyle.WARNING)
                return
            lost = lost_by_copying(contents)
            if contents.pack.title and len(contents.pack.levels) > 1:
                lost.append("the collection's title")
            remark = listed("Left out", lost) or f" {self.keymap.label('undo')} takes that back."
            pasted = counted(len(contents.pack.levels), "level")
            self.say_in_full(f"Pasted {pasted}.{remark}", TextStyle.GOOD)
            self.changed()

        if path_in(text, Path()):
            self.action_open(text.strip())
        else:
            self.work(read, "pasting")

    def action_open(self, suggestion: str = "") -> None:
        def open_next(document: Document | None) -> None:
            if document:
                self.saver.when_idle(partial(self._unsaved.leave, document))

        question = "The path of a pack to edit. Any other level file is edited as a copy:"
        prompt = PromptScreen("Open a file", question, _document_at, suggestion)
        self.app.push_screen(prompt, open_next)

    def action_save(self) -> None:
        self.saver.save()

    def action_save_as(self) -> None:
        self.saver.save_as()

    def action_settings(self) -> None:
        self.app.push_screen(LevelSettingsScreen(self), self.run_command)

    def action_size(self) -> None:
        self.app.push_screen(SizeScreen(self), self.run_command)

    def action_levels(self) -> None:
        self.app.push_screen(LevelsScreen(self), self.run_command)

    def action_audit(self) -> None:
        self.app.push_screen(AuditScreen(self), self.run_command)

    def action_help(self) -> None:
        self.app.push_screen(EditorHelpScreen(self), self.run_command)

    def action_previous_level(self) -> None:
        self.document.go_to(self.document.index - 1)

    def action_next_level(self) -> None:
        if self.document.index + 1 == len(self.document.entries):
            self.say(
                f"This is the last level. {self.keymap.label('levels')} adds more.", TextStyle.DIM
            )
        self.document.go_to(self.document.index + 1)

    def action_share(self) -> None:
        if errors := self.document.level.errors():
            self.say(f"It cannot be shared yet: {errors[0]}", TextStyle.WARNING)
        else:
            try:
                solved = with_best(self.document.level, self.finding.solution)
                self.copy("Share code", encode_share(solved, with_par=True))
            except FormatError as error:
                self.say(str(error), TextStyle.WARNING)

    def action_back(self) -> None:
        if self.tools.stroke or self.tools.held:
            self.tools.cancel()
        else:
            self.saver.when_idle(self._unsaved.leave)

    def action_quit(self) -> None:
        self.saver.when_idle(super().action_quit)

    def takes_over_quitting(self) -> bool:
        return self._unsaved.sees_to_quitting()

    def _share_out_rows(self) -> None:
        """Give the verdict as many rows as the screen can spare, and the palette the rest."""
        width, height = self.app.size
        rows = 1
        if is_narrow(self):
            rows = _WRAPPED_VERDICT
        elif height >= _ROOM_FOR_A_REPORT:
            rows = _FULL_REPORT
        elif height >= _ROOM_FOR_STAGES and self.document.level.has_words:
            rows = _VERDICT_AND_STAGES
        if self._fitted_for != (width, height, rows):
            self._fitted_for = width, height, rows
            self.report.styles.height = rows
            self.palette.fit(Size(width, height - _BARS - rows), self.app.tiles)

    def _keep_win(self, win: Win) -> None:
        """Keep the moves that won a trial, if they are better than any the solver has found."""
        level, known = self.document.level, self.finding.solution
        if (level.count(Wanderer) and level.seed is None) or (known and len(known) <= win.moves):
            return
        if self.document.edit(with_best(level, win.solution, win.solution)):
            self.reconsider()
            self.say(f"Your win in {win.moves} moves is now the level's solution.", TextStyle.GOOD)

    def _show_heading(self) -> None:
        document, level, cursor = self.document, self.document.level, self.tools.cursor
        state = "unsaved" if document.is_changed else "saved" if document.digest else "new"
        self.heading.show(
            [
                Span(f" {document.name} ", TextStyle.HEADING),
                Span(f"({state})  Level ", TextStyle.DIM),
                Span(f"{document.index + 1}/{len(document.entries)}  {level.title}"),
            ],
            [
                Span(f" {name_of(level, symbol_at(level, cursor))} at {cursor} ", TextStyle.DIM),
                Span(f" {level.width} × {level.height} "),
            ],
        )


def _document_at(answer: str) -> Document:
    """Return the document for a typed path, or raise `ValueError`."""
    return open_document(str(path_to_read(answer)))
