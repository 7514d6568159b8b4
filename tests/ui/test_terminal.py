"""The faults that only a real terminal shows, each tried in a pseudo-terminal."""

import shlex
import shutil
import signal
import sys
from contextlib import closing

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from rodents_tui.core import Level
from rodents_tui.formats import encode_share
from rodents_tui.store.store import Store
from tests.tools.ptyprobe import PtyProbe
from tests.ui.terminals import GAME, PATIENCE, quits_cleanly, started, step_to

PACK = r"""
[[level]]
title = "a [b [/] \u001b]0;x\u0007c"
author = "[/]"
hint = "[/] [@click=app.quit]"
map = "P.........F"
[[level]]
map = "PF"
"""


@pytest.fixture
def command(tmp_path):
    path = tmp_path / "[pack].toml"
    path.write_text(PACK, encoding="utf-8")
    return [*GAME, "play", str(path), "--level", "1"]


def test_markup_and_control_codes_in_a_file_stay_text(command):
    with started(command) as probe:
        assert "a [b [/] ]0;xc" in probe.text()
        probe.press("t")
        probe.wait_for_text("[/] [@click=app.quit]", PATIENCE)
        probe.press("escape")
        probe.wait_for_text("by [/]", PATIENCE)
        assert quits_cleanly(probe)


@pytest.mark.parametrize("name", ["SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_restores_the_terminal_and_saves(command, name):
    with started(command) as probe:
        step_to(probe, 1)
        probe.send_signal(getattr(signal, name))
        assert probe.wait_for_exit(PATIENCE) == 128 + getattr(signal, name)
        assert probe.unrestored() == []
    started(command, "Moves 1").close()


def test_closing_the_terminal_ends_the_game_and_saves(command, home):
    with started(command) as probe:
        step_to(probe, 1)
        probe.hang_up()
        probe.process.wait(PATIENCE)
    assert not (home / "crash.log").exists()
    started(command, "Moves 1").close()


def test_kill_9_loses_nothing_once_the_player_has_paused(command, home):
    def saved_moves():
        with closing(Store(home, print)) as store:
            latest = store.games.latest()
            return latest and store.games.slot(latest.level).load().game.moves

    with started(command) as probe:
        step_to(probe, 1)
        step_to(probe, 2)
        probe.wait_until(lambda: saved_moves() == 2, PATIENCE)
        probe.send_signal(signal.SIGKILL)
    with started(command, "Moves 2") as probe:
        probe.press("u")
        probe.wait_for_text("Moves 1", PATIENCE)


@pytest.mark.parametrize("redirect", ["</dev/null", "2>/dev/null"])
def test_without_a_terminal_it_points_to_the_plain_game(redirect):
    with started(["sh", "-c", f"{shlex.join(GAME)} {redirect}"], "--plain", cols=200) as probe:
        assert probe.wait_for_exit(PATIENCE) == 2


def test_a_byte_that_is_not_utf_8_is_ignored(command):
    with started(command) as probe:
        probe.send(b"\xff\xfe\x80")
        step_to(probe, 1)
        assert quits_cleanly(probe)


@pytest.mark.parametrize(
    "env",
    [
        {"NO_COLOR": "1"},
        {"TERM": "xterm", "COLORTERM": None},
        {"TERM": "screen", "COLORTERM": None},
        {"PYTHONIOENCODING": "ascii"},
    ],
    ids=str,
)
def test_a_poor_terminal_still_shows_the_board_and_the_help(command, env):
    with started(command, env=env) as probe:
        probe.wait_for_text("P." if "PYTHONIOENCODING" in env else "▄", PATIENCE)
        probe.press("?")
        probe.wait_for_text("Take the flag", PATIENCE)
        assert quits_cleanly(probe)


def test_a_crash_is_one_line_and_a_failing_status(command, home):
    script = (
        "import sys; from rodents_tui.cli import main; from rodents_tui.ui.screens import game\n"
        "game.GameScreen.action_undo = lambda self, secret='private': 1 / 0\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    with started([sys.executable, "-c", script, *command[len(GAME) :]]) as probe:
        probe.press("right", "u")
        assert (probe.wait_for_exit(PATIENCE), probe.unrestored()) == (1, [])
        assert "internal error" in probe.text()
        assert "private" not in probe.text()
    assert "ZeroDivisionError" in (home / "crash.log").read_text(encoding="utf-8")
    started(command, "Moves 1").close()


def test_exported_columns_and_lines_do_not_stop_resizing(command):
    with started(command, env={"COLUMNS": "80", "LINES": "24"}) as probe:
        probe.resize(140, 40)
        probe.wait_until(lambda: "undo" in probe.text().split("\n")[39], PATIENCE)


def test_ctrl_c_quits_with_the_game_saved(command):
    with started(command) as probe:
        step_to(probe, 1)
        assert quits_cleanly(probe, "ctrl+c")
    started(command, "Moves 1").close()


def test_a_crash_in_the_input_thread_is_logged_and_fails(command, home):
    script = (
        "import sys; from rodents_tui.cli import main; from rodents_tui.ui import terminal_input\n"
        "terminal_input.InputParser.parse_mouse_code = lambda self, code: 1 / 0\n"
        "sys.exit(main(sys.argv[1:]))"
    )
    with started([sys.executable, "-c", script, *command[len(GAME) :]]) as probe:
        probe.click(1, 1)
        assert (probe.wait_for_exit(PATIENCE), probe.unrestored()) == (1, [])
    assert "ZeroDivisionError" in (home / "crash.log").read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs a shell with job control")
@pytest.mark.parametrize("launcher", ["", "sh -c '\"$@\"; true' launcher"])
def test_one_ctrl_z_gives_the_shell_back_until_fg(command, launcher):
    shell = ["bash", "--norc", "--noediting", "-i"]
    with started(shell, "ready>", env={"PS1": "ready>", "HISTFILE": ""}) as probe:
        probe.send(f"{launcher} {shlex.join(command)}\n")
        probe.wait_for_text("Moves 0", PATIENCE)
        probe.press("ctrl+z")
        probe.wait_for_text("Stopped", PATIENCE)
        assert probe.unrestored() == []
        probe.send("bg; wait %1; fg\n")  # In the background it stops again, which ends `wait`.
        probe.wait_until(lambda: "bracketed paste" in probe.unrestored(), PATIENCE)
        step_to(probe, 1)
        probe.wait_for_text("restart", PATIENCE)
        probe.press("q")
        probe.wait_until(lambda: not probe.unrestored(), PATIENCE)


def test_ctrl_z_with_no_shell_to_come_back_from_plays_on(command):
    with started(command) as probe:
        probe.press("ctrl+z")
        # Keys that arrive while the terminal is being handed back are dropped, so keep pressing.
        probe.wait_until(lambda: probe.press("?") or "This room" in probe.text(), PATIENCE)
        assert quits_cleanly(probe)


@pytest.mark.parametrize("name", ["xterm-ghostty", "alacritty", "foot", "xterm-direct"])
def test_a_terminal_s_name_can_imply_full_colour(command, name):
    with started(command) as full, started(command, env={"TERM": name, "COLORTERM": None}) as probe:
        assert probe.cell(0, 0).bg == full.cell(0, 0).bg


def test_no_size_crashes_it(command):
    with PtyProbe(command, cols=1, rows=1) as probe:
        for size in (2, 2), (1, 30), (100, 1), (7, 5), (80, 24), (1, 1), (80, 24):
            probe.wait_until(probe.unrestored, PATIENCE)
            drawn = probe.bytes_read
            probe.resize(*size)
            probe.wait_until(lambda drawn=drawn: probe.bytes_read > drawn, PATIENCE)
        probe.wait_for_text("Moves 0", PATIENCE)
        assert quits_cleanly(probe)


def test_replay_is_a_viewer(command):
    with started([*GAME, "replay", *command[-3:], "--moves", "2r"], "2/2") as probe:
        assert quits_cleanly(probe)


def test_a_double_click_opens_one_screen(command):
    with started(command[:-2], "Level 2") as probe:
        probe.click(5, 2)
        probe.click(5, 2)
        probe.wait_for_text("Moves 0", PATIENCE)
        probe.press("escape")
        probe.wait_for_text("2 levels", PATIENCE)


def test_a_pasted_share_code_may_be_wrapped():
    code = encode_share(Level(("PcF",)))
    with started(GAME, "Settings") as probe:
        probe.press("end", "up", "up", "enter", "enter")
        probe.send(f"\x1b[200~{code[:9]}\n{code[9:]}\n\x1b[201~")
        probe.wait_for_text("Coins 0/1", PATIENCE)


def test_a_coloured_paste_runs_no_command_and_ctrl_c_quits_from_one_with_no_end():
    with started([*GAME, "play", "campaign", "--level", "1"]) as probe:
        probe.send("\x1b[200~\x1b[1;34mquest\x1b[0m.txt\x1b[201~")
        probe.wait_for_text("Nothing was played", PATIENCE)
        probe.send("\x1b[200~\x1b[32mr\x1b[0m\x1b[201~")
        probe.wait_for_text("Moves 1", PATIENCE)
        probe.send("\x1b[200~abc")
        assert quits_cleanly(probe, "ctrl+c")


def test_in_ascii_the_cursor_sits_on_the_player(command, home):
    def is_on_the_player():
        return probe.cursor and probe.cell(*probe.cursor).data == "P"

    home.mkdir()
    (home / "settings.toml").write_text('tiles = "ascii"', encoding="utf-8")
    with started(command) as probe:
        probe.wait_until(is_on_the_player, PATIENCE)
        step_to(probe, 1)
        probe.wait_until(is_on_the_player, PATIENCE)
        probe.press("escape")
        probe.wait_until(lambda: probe.cursor is None, PATIENCE)
