"""The verdict and the audit in words: under the board, and on a screen of their own."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from dataclasses import replace

from textual.geometry import Size
from textual.strip import Strip
from textual.widget import Widget

from rodents_tui.audit.findings import Verdict
from rodents_tui.core import Hunter, Level
from rodents_tui.editor.drawing import name_of
from rodents_tui.editor.verdict import Finding, Winnability
from rodents_tui.formats.text import counted
from rodents_tui.play.playback import Replay
from rodents_tui.play.text.spans import Span, TextStyle
from rodents_tui.solver.sentences import Makeable, describe_stages
from rodents_tui.ui.breakpoints import is_narrow
from rodents_tui.ui.editor.keymap import editor_keymap
from rodents_tui.ui.editor.side import OpenEditor
from rodents_tui.ui.keys import bind, bind_keys
from rodents_tui.ui.screens.dialogs import TextScreen
from rodents_tui.ui.widgets.painted import paint, wrap

Lines = list[list[Span]]

_STYLES = {
    Winnability.WINNABLE: TextStyle.GOOD,
    Winnability.UNWINNABLE: TextStyle.WARNING,
    Winnability.INVALID: TextStyle.WARNING,
}
_GATE_STYLES = {
    Verdict.PASSED: TextStyle.GOOD,
    Verdict.FAILED: TextStyle.WARNING,
    Verdict.UNKNOWN: TextStyle.ACCENT,
}
_INDENT = 22
_LONGEST = 600  # characters
_NO_AUDIT = {
    Winnability.CHANCE: "No search can settle a level with wanderers. Try it to see how it plays.",
    Winnability.GAVE_UP: "It may still be winnable. If you try it and win, your moves are kept.",
    Winnability.UNWINNABLE: "The audit needs a level that can be won.",
}


def verdict_line(finding: Finding, *, with_sentences: bool = True) -> list[Span]:
    """Return whether a level can be won, what happens to its sentences, and a remark."""
    spans = [Span(f" {finding.headline}", _STYLES.get(finding.winnability, TextStyle.ACCENT))]
    if with_sentences and finding.sentences:
        spans += [Span(" · ", TextStyle.DIM), Span(finding.sentences)]
    if finding.remark:
        spans.append(Span(f" · {finding.remark}", TextStyle.DIM))
    return spans


def details(level: Level, finding: Finding) -> Iterator[tuple[str, Span, str]]:
    """Yield each thing that is known: its name, a word for how it went, and a sentence."""
    for error in level.errors():
        yield "Problem", Span("error", TextStyle.WARNING), error
    for warning in level.warnings():
        yield "Problem", Span("warning", TextStyle.ACCENT), warning
    if finding.winnability is Winnability.UNWINNABLE and level.count(Hunter) and level.pellets == 0:
        yield (
            "Pellets",
            Span("none", TextStyle.ACCENT),
            "To give the player some, open the level's settings.",
        )
    if stages := describe_stages(finding.stages):
        yield "Stages", Span(""), stages
    if finding.makeable:
        yield from _makeable_details(finding.makeable)
    if advice := _NO_AUDIT.get(finding.winnability):
        yield "Audit", Span("none", TextStyle.DIM), advice
    if audit := finding.audit:
        for gate in audit.gates:
            yield (
                gate.name.capitalize(),
                Span(gate.verdict, _GATE_STYLES[gate.verdict]),
                gate.detail,
            )
        if bypass := audit.gates[1].evidence:
            yield "Bypass", Span(""), f"{bypass}. Change the map so that this no longer wins."
        needs = ", ".join(audit.needs)
        if needs and not (level.about or level.lesson):
            needs += ". To pass Rules, list them under About in the level's settings."
        yield "Needs", Span(""), needs or "no one rule"
    if finding.solution:
        yield "Solution", Span(""), finding.solution
    if finding.audit and finding.audit.reachable:
        yield "Positions", Span(""), f"{finding.audit.reachable:,} can be reached"


def _makeable_details(makeable: Makeable) -> Iterator[tuple[str, Span, str]]:
    lines = [
        f"{sentence}, in {counted(len(moves), 'move')}: {moves}"
        for sentence, moves in makeable.moves.items()
    ]
    if makeable.is_complete:
        lines.append("No other new sentence can be made." if lines else "No new sentence.")
    else:
        lines.append("The search was cut short, so there may be more sentences.")
    yield "Can make", Span(str(len(makeable.moves)), TextStyle.ACCENT), lines[0]
    for line in lines[1:]:
        yield "", Span(""), line


def evidence_replays(level: Level, finding: Finding) -> list[Replay]:
    """Return a replay for each failed gate that has moves to show, titled by what they show.

    For a word level with no win, each replay makes one of the sentences that can be made.
    """
    if finding.makeable:
        ways = finding.makeable.moves.items()
        return [Replay(replace(level, title=sentence), moves) for sentence, moves in ways]
    replays = []
    for gate in finding.audit.gates if finding.audit else ():
        if shown := gate.evidence:
            title = f"Why it fails {gate.name.capitalize()}"
            if shown.change:
                title = f"With {shown.change[0]} as {name_of(level, shown.change[1])}"
            elif shown.rule_off:
                title = f"With {shown.rule_off} off"
            played = replace(shown.game(level).level, title=title)
            rules_off = [shown.rule_off] if shown.rule_off else []
            replays.append(Replay(played, shown.moves, rules_off=rules_off))
    return replays


class Report(Widget):
    """The verdict, and under it as many details as there is room for."""

    def __init__(self, *, in_full: bool = False) -> None:
        super().__init__()
        self._in_full = in_full
        self._level, self._finding = Level(()), Finding()
        self._lines: Lines | None = None

    @property
    def text(self) -> str:
        return "\n".join("".join(span.text for span in line) for line in self._laid_out())

    def show(self, level: Level, finding: Finding) -> None:
        if level is not self._level or finding is not self._finding:
            self._level, self._finding, self._lines = level, finding, None
            self.refresh(layout=self._in_full)

    def on_resize(self) -> None:
        self._lines = None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lay_out(width))

    def render_line(self, y: int) -> Strip:
        lines = self._laid_out()
        return paint(lines[y] if y < len(lines) else (), (), self.size.width, self.app.theme)

    def _laid_out(self) -> Lines:
        self._lines = self._lines or self._lay_out(self.size.width)
        return self._lines

    def _lay_out(self, width: int) -> Lines:
        finding = self._finding
        if not self._in_full:
            if is_narrow(self):
                return wrap(verdict_line(finding), width)
            if self.size.height < 2:
                return [verdict_line(finding)]
            if self.size.height == 2:
                verdict = verdict_line(finding, with_sentences=False)
                return [verdict, [Span(f" {finding.sentences}")]]
        lines = [verdict_line(finding, with_sentences=False)]
        if finding.audit:
            del lines[0][1:]  # The details say it better.
        if is_narrow(self):
            lines = wrap(lines[0], width)
        if self._in_full:
            lines.append([])
        for name, result, words in details(self._level, self._finding):
            label = [Span(f" {name:12}", TextStyle.DIM), result._replace(text=result.text.ljust(9))]
            if is_narrow(self):
                lines += [label, *wrap([Span(f" {words}")], width), []]
                continue
            first, *rest = [words]
            if self._in_full:
                first, *rest = textwrap.wrap(words[:_LONGEST], max(width - _INDENT - 1, 10))
            lines.append([*label, Span(first)])
            lines += [[Span(" " * _INDENT + line)] for line in rest]
        return lines


class AuditScreen(TextScreen[str]):
    """Returns a command for the editor to run, or None."""

    BINDINGS = [
        bind_keys("evidence", ["!"], "watch why the audit fails", "dismiss('evidence')"),
        bind_keys("shortest", ["n"], "watch the shortest win", "dismiss('shortest')"),
        bind("quit", "dismiss('quit')"),
    ]

    key_hints = ()  # They depend on the finding.

    def __init__(self, editor: OpenEditor) -> None:
        self.editor = editor
        self.report = Report(in_full=True)
        super().__init__("Audit", self.report)
        self.keymap = editor_keymap(self)

    def on_mount(self) -> None:
        self.message.say("The audit is advice: it never stops you from saving.", TextStyle.DIM)
        self.editor.redrawn.subscribe(self, lambda _: self._show(), immediate=True)
        self._show()

    def _show(self) -> None:
        finding = self.editor.finding
        self.report.show(self.editor.document.level, finding)
        watching = []
        if finding.makeable:
            watching.append(("evidence", "watch the way to each sentence"))
        elif finding.audit and any(gate.evidence for gate in finding.audit.gates):
            watching.append(("evidence", "watch why it fails"))
        if finding.solution:
            watching.append(("shortest", "watch the win"))
        self.keys.show_key_hints([*watching, *TextScreen.key_hints])
