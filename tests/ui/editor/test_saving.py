"""Saving, leaving and coming back, through the real screens."""

import sys
import time

import pytest

from rodents_tui.editor.drafts import drafts_for
from rodents_tui.formats import load, problems
from rodents_tui.store.store import Store
from tests.ui.driving import app_picking, click_text, play, press, see
from tests.ui.editor.driving import HAND_WRITTEN, answer, editing, hand_written, level_in


async def save(pilot):
    await press(pilot, "ctrl+s")
    return await see(pilot, "Saved")


def read(path):
    return path.read_text(encoding="utf-8")


async def test_a_level_is_drawn_from_nothing_saved_and_won(tmp_path):
    path = tmp_path / "mine.toml"
    async with editing().run_test() as pilot:
        for piece in "PKDF":
            await press(pilot, piece, "space", "right")
        await press(pilot, "home", "down", "#", "3", "space", "end", "space")
        await see(pilot, "winnable, par 3")
        await press(pilot, "ctrl+s")
        await answer(pilot, str(path))
        await see(pilot, "Saved mine.toml, with the solution.")
    pack = load(path)
    async with app_picking(pack, str(path)).run_test() as pilot:
        assert drafts_for(pilot.app.store.drafts, "") == []
        assert "You win!" in await play(pilot, pack.levels[0].solution)


async def test_saving_keeps_comments_and_solves_each_level_that_changed(tmp_path):
    path = hand_written(tmp_path)
    async with editing(path).run_test() as pilot:
        await press(pilot, "up", "space", "down", "c", "space", "m", ">", "up", "enter")
        await save(pilot)
    two, one = load(path).levels
    assert (two.solution, len(one.solution), len(one.solution_all_coins)) == ("rrr", 5, 5)
    assert problems(one) == []
    for comment in ("# My first pack.", "# for now", "# checked", "# The easy one.\n[[level]]"):
        assert comment in read(path)


@pytest.mark.parametrize(
    ("keys", "verdict", "is_kept"),
    [("space up space", "cannot be won", False), ("home up delete", "not playable", True)],
)
async def test_an_unfinished_level_saves_and_reopens_with_a_solution_that_may_yet_win(
    tmp_path, keys, verdict, is_kept
):
    path = hand_written(tmp_path)
    async with editing(path).run_test() as pilot:
        await press(pilot, *keys.split())
        assert ("No solution is known for level 1" in await save(pilot)) != is_kept
        drawn = level_in(pilot.app)
    async with editing(path).run_test() as pilot:
        await see(pilot, verdict)
        assert (level_in(pilot.app), bool(drawn.solution)) == (drawn, is_kept)


async def test_a_bad_key_survives_a_save_until_it_is_dropped(tmp_path):
    path = tmp_path / "a.toml"
    path.write_text('[[level]]\npelets = 1\nsolution = "r"\nmap = "PF"\n', encoding="utf-8")
    async with editing(path).run_test() as pilot:
        await see(pilot, "unknown key 'pelets'")
        await save(pilot)
        assert '\npelets = 1\nsolution = "r"' in read(path)
        await press(pilot, "e", "enter")
        await save(pilot)
    assert "# pelets = 1" in read(path)
    assert problems(load(path).levels[0]) == []


async def test_a_file_that_changed_on_disk_is_overwritten_only_on_request(tmp_path):
    path, theirs = hand_written(tmp_path), HAND_WRITTEN + "# Theirs.\n"
    async with editing(path).run_test() as pilot:
        path.write_text(theirs, encoding="utf-8")
        assert "has changed on disk" in await press(pilot, "space", "ctrl+s")
        assert "(unsaved)" in await press(pilot, "escape")
        assert read(path) == theirs
        await press(pilot, "ctrl+s")
        await click_text(pilot, "Overwrite it")
        await see(pilot, "Saved")
        assert load(path).levels[0].rows[1] == ".#.."
        await press(pilot, "u")
        await save(pilot)  # Its own last save is no one else's change.
    assert read(path) == HAND_WRITTEN


async def test_a_change_that_arrives_during_the_save_is_noticed_too(tmp_path, monkeypatch):
    path = hand_written(tmp_path)

    async def meanwhile(level, seconds):
        path.write_text("# Theirs.", encoding="utf-8")
        return "", ""

    async with editing(path).run_test() as pilot:
        await press(pilot, "space")
        monkeypatch.setattr(pilot.app.screen.judge, "wins_within", meanwhile)
        await press(pilot, "ctrl+s")
        await see(pilot, "has changed on disk")
    assert read(path) == "# Theirs."


async def test_a_sokoban_file_is_saved_as_a_pack_and_over_no_other_file(tmp_path):
    taken, source = hand_written(tmp_path), tmp_path / "boxes.xsb"
    source.write_text("#####\n#@$.#\n#####\n", encoding="utf-8")
    async with editing(source).run_test() as pilot:
        assert "boxes.toml" in await press(pilot, "ctrl+s")
        assert "The editor saves packs" in await answer(pilot, str(source))
        assert "The file exists" in await answer(pilot, str(taken))
        await press(pilot, "enter")
        await answer(pilot, str(tmp_path / "boxes"))
        await see(pilot, "Saved boxes.toml")
    assert (read(taken), read(source)[:7]) == (HAND_WRITTEN, "#####\n#")
    (level,) = load(tmp_path / "boxes.toml").levels
    assert (level.push_limit, level.solution) == (1, "r")


async def test_a_failed_save_says_why_and_does_not_leave(tmp_path):
    (folder := tmp_path / "gone").mkdir()
    async with editing(folder / "a.toml").run_test() as pilot:
        folder.rmdir()
        await press(pilot, "space", "escape", "enter")
        assert "(unsaved)" in await see(pilot, "Not saved: ")


async def test_quitting_waits_for_a_save_that_is_under_way(tmp_path):
    path = hand_written(tmp_path)
    app = editing(path)
    async with app.run_test() as pilot:
        await press(pilot, "space")
        editor = app.screen
        editor.action_save()
        editor.action_quit()
        await next(each for each in app.workers if each.group == "save").wait()
    assert (load(path).levels[0].rows[1], app.return_code) == (".#..", 0)


async def test_work_left_unsaved_is_offered_back_until_it_is_discarded(tmp_path):
    path = hand_written(tmp_path)
    async with editing(path).run_test() as pilot:
        await press(pilot, "space", "q")
    async with editing(path).run_test() as pilot:
        assert "Go on with cellar.toml" in await press(pilot)
        assert "(saved)" in await press(pilot, "down", "enter")
    async with editing().run_test() as pilot:
        await press(pilot, "enter")
        assert level_in(pilot.app).rows[1] == ".#.."
        await press(pilot, "escape")
        await click_text(pilot, "Discard them")
        assert pilot.app.store.drafts.all() == {}
    assert read(path) == HAND_WRITTEN


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
async def test_work_survives_a_kill_and_still_notices_a_change_on_disk(tmp_path, home):
    from tests.tools.ptyprobe import PtyProbe

    path = hand_written(tmp_path)
    with PtyProbe([sys.executable, "-m", "rodents_tui", "edit", str(path)]) as probe:
        probe.wait_for_text("cellar.toml", 60)
        probe.press("B", "space")
        store, deadline = Store(home, pytest.fail), time.monotonic() + 60
        while not drafts_for(store.drafts, "") and time.monotonic() < deadline:
            probe.sleep(0.05)
        store.close()
        probe.process.kill()
    path.write_text(HAND_WRITTEN + "# Later.\n", encoding="utf-8")
    async with editing(path).run_test() as pilot:
        assert "(unsaved)" in await press(pilot, "enter")
        assert level_in(pilot.app).rows[1] == ".B.."
        assert "has changed on disk" in await press(pilot, "ctrl+s")
