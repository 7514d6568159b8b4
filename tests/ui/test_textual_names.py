"""The names in Textual that we replace or override. If one goes, our correction goes with it."""

import inspect

import pytest
from textual._xterm_parser import XTermParser
from textual.app import App

from rodents_tui.ui import terminal_input


@pytest.mark.parametrize(
    ("module", "name"),
    [(module, name) for module, name, _ in terminal_input.patches()],
    ids=lambda value: getattr(value, "__name__", value),
)
def test_a_name_that_is_replaced_is_still_there(module, name):
    assert hasattr(module, name)


def test_the_game_does_not_start_without_one(monkeypatch):
    module, name, _ = next(terminal_input.patches())
    monkeypatch.delattr(module, name)
    with pytest.raises(AttributeError, match=name):
        terminal_input.correct_input()


@pytest.mark.parametrize(
    ("owner", "name"),
    [(App, "_fatal_error"), (App, "_driver"), (XTermParser, "_sequence_to_key_events")],
)
def test_textual_still_uses_a_private_name_that_we_rely_on(owner, name):
    assert f"self.{name}" in inspect.getsource(inspect.getmodule(owner))
