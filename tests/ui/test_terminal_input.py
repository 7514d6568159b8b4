"""Pastes, as the parser of terminal input gives them."""

import pytest
from textual.events import Paste

from rodents_tui.ui import terminal_input
from rodents_tui.ui.terminal_input import InputParser

START, END = "\x1b[200~", "\x1b[201~"


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(terminal_input, "_PASTE_STALLED_AFTER", -1)
    monkeypatch.setattr("textual.constants.ESCAPE_DELAY", 3600)


def described(events):
    return [("paste", each.text) if isinstance(each, Paste) else each.key for each in events]


@pytest.mark.parametrize("size", [1, 2, 5, 1000])
@pytest.mark.parametrize(
    "text", ["\x1b[1;34mquest\x1b[0m.txt", "q\x1b", "\x1b\x1b[Aq\x03", f"a{START}q", ""]
)
def test_a_paste_comes_whole_however_it_is_split(text, size):
    parser, data = InputParser(), f"a{START}{text}{END}b{START}r{END}"
    events = [each for at in range(0, len(data), size) for each in parser.feed(data[at:][:size])]
    assert described(events) == ["a", ("paste", text), "b", ("paste", "r")]


@pytest.mark.parametrize("ctrl_c", ["\x03", "\x1b[99;5u", "\x1b[1089;5u"])
def test_only_ctrl_c_comes_out_of_a_paste_with_no_end(ctrl_c):
    parser = InputParser()
    assert described([*parser.feed(f"{START}abc"), *parser.tick(), *parser.feed("q")]) == []
    assert described([*parser.feed(ctrl_c), *parser.tick(), *parser.feed("u")]) == ["ctrl+c", "u"]
