import sys
from types import SimpleNamespace

import pytest

from rodents_tui.cli import screen
from rodents_tui.cli.output import CommandError


@pytest.mark.parametrize(("platform", "stream"), [("win32", "output"), ("linux", "error")])
def test_the_stream_that_is_drawn_on_must_be_a_terminal(monkeypatch, platform, stream):
    terminal = SimpleNamespace(isatty=lambda: True)
    system = SimpleNamespace(
        platform=platform, stdin=terminal, stdout=sys.stdout, stderr=sys.stderr
    )
    monkeypatch.setattr(screen, "sys", system)
    with pytest.raises(CommandError, match=f"standard {stream} is not one"):
        screen.open_app(lambda navigator: navigator.open_title())


@pytest.mark.parametrize(("platform", "colours"), [("win32", "truecolor"), ("linux", None)])
def test_windows_has_full_colour_without_being_told(monkeypatch, platform, colours):
    terminal = SimpleNamespace(isatty=lambda: True)
    system = SimpleNamespace(platform=platform, stdin=terminal, stdout=terminal, stderr=terminal)
    environment = {}
    monkeypatch.setattr(screen, "sys", system)
    monkeypatch.setattr(screen, "os", SimpleNamespace(environ=environment))
    monkeypatch.setattr(screen.gc, "disable", lambda: None)
    screen._prepare_terminal()
    assert environment.get("TEXTUAL_COLOR_SYSTEM") == colours
