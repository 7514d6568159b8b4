import pytest
from textual.events import Key

from rodents_tui.ui.keys import Keymap


def remapped(**keys):
    reports = []
    return Keymap.from_settings(
        {name: (key,) for name, key in keys.items()}, reports.append
    ), reports


@pytest.mark.parametrize(
    ("written", "pressed"),
    [
        ("ctrl+R", Key("ctrl+r", "\x12")),
        ("shift+u", Key("U", "U")),
        ("Backspace", Key("backspace", "\x7f")),
        ("shift+ctrl+Left", Key("ctrl+shift+left", None)),
        ("alt+u", Key("alt+u", "u")),
        (" ", Key("space", " ")),
        ("+", Key("plus", "+")),
        ("я", Key("я", "я")),
    ],
    ids=str,
)
def test_a_key_is_understood_as_people_write_it(written, pressed):
    keymap, reports = remapped(undo=written)
    assert (keymap.command(pressed), reports) == ("undo", [])


@pytest.mark.parametrize(
    "written",
    [
        "ctrl+h",
        "ctrl+m",
        "ctrl+c",
        "ctrl+1",
        "shift+1",
        "shift+enter",
        "cmd+z",
        "any",
        "",
        "return",
    ],
)
def test_a_key_that_would_not_work_is_refused_and_the_default_kept(written):
    keymap, reports = remapped(undo=written)
    assert (keymap.commands, len(reports)) == (Keymap.from_settings({}).commands, 1)


def test_enter_can_be_taken_once_confirm_has_another_key():
    keymap, reports = remapped(undo="return", confirm="tab")
    assert (keymap.command(Key("enter", "\r")), reports) == ("undo", [])
