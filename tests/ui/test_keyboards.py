"""What other keyboards, input methods and terminals send, through a pseudo-terminal."""

import sys

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from tests.ui.terminals import GAME, PATIENCE, started, step_to

FIRST_LEVEL = [*GAME, "play", "campaign", "--level", "1"]


def click_text(probe, text):
    y, row = next((y, row) for y, row in enumerate(probe.text().split("\n")) if text in row)
    probe.click(row.index(text), y)


@pytest.mark.parametrize("pixels", ["0;0", "480;800"])
def test_clicks_land_right_after_a_report_of_the_size(pixels):
    with started(FIRST_LEVEL, "help") as probe:
        probe.send(f"\x1b[?2048;2$y\x1b[48;24;80;{pixels}t\x1b[<35;10;10M")
        click_text(probe, "help")
        probe.wait_for_text("This room", PATIENCE)


@pytest.mark.parametrize(
    "sent",
    ["\x1b[1089;5u", "\x1b[3649;5u", "\x1b[1089::99;5u", "\x1b[1089;69u"],
    ids=["Russian", "Thai", "with its US name", "with caps lock"],
)
def test_ctrl_c_quits_in_any_layout(sent):
    with started(FIRST_LEVEL) as probe:
        probe.send(sent)
        assert (probe.wait_for_exit(PATIENCE), probe.unrestored()) == (0, [])


def test_a_letter_of_another_layout_gets_a_line_about_it():
    with started(FIRST_LEVEL) as probe:
        probe.send("\x1b[1082::114;5u")  # ctrl+r, which does nothing
        for sent, letter in ("ф", "ф"), ("\x1b[3615;;3615u", "ฟ"):
            probe.send(sent)
            probe.wait_for_text(f"{letter} is no command. Switch to a Latin", PATIENCE)
        step_to(probe, 1)


def test_an_input_method_s_phrase_is_typed_whole():
    phrase = "складской уровень номер один"
    with started(GAME, "Settings") as probe:
        probe.press("end", "up", "up", "enter", "enter")
        probe.wait_for_text("Paste or type a share code", PATIENCE)
        probe.send(f"\x1b[0;;{':'.join(str(ord(letter)) for letter in phrase)}u")
        probe.wait_for_text(phrase, PATIENCE)
