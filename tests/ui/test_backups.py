"""Backing up and restoring from the Settings screen."""

import pytest

from rodents_tui.store.results import Win
from rodents_tui.ui.screens.settings import SettingsScreen
from tests.ui.driving import app_on, click_text, level, press, see
from tests.ui.editor.driving import answer

ROOM = level("P.F")


async def back_up(pilot, path):
    await click_text(pilot, "Back up your progress")
    return await answer(pilot, str(path))


async def restore(pilot, path):
    await click_text(pilot, "Restore a backup")
    return await answer(pilot, str(path))


async def test_wins_settings_and_keys_move_to_another_home(home, tmp_path, monkeypatch):
    home.mkdir()
    (home / "settings.toml").write_text('theme = "light"\n[keys]\nback = "b"', encoding="utf-8")
    async with app_on(SettingsScreen).run_test(notifications=True) as pilot:
        pilot.app.store.results.record(ROOM, Win("rr"))
        await back_up(pilot, tmp_path / "mine.json")
        await see(pilot, "Wrote your progress")
    monkeypatch.setenv("RODENTS_TUI_HOME", str(tmp_path / "another"))
    async with app_on(SettingsScreen).run_test(notifications=True) as pilot:
        await restore(pilot, tmp_path / "mine.json")
        await see(pilot, "Restored 1 win, the settings.")
        assert (pilot.app.store.results.best(ROOM).solution, pilot.app.theme) == ("rr", "light")
        await see(pilot, "b back")
        assert "Campaign" in await press(pilot, "b")


async def test_a_file_is_not_overwritten_unasked(tmp_path):
    path = tmp_path / "notes.json"
    path.write_text("mine", encoding="utf-8")
    async with app_on(SettingsScreen).run_test() as pilot:
        assert "The file exists" in await back_up(pilot, path)
        assert "A path for the backup" in await press(pilot, "enter")
        assert path.read_text(encoding="utf-8") == "mine"
        await answer(pilot, str(path))
        await press(pilot, "down", "enter")
        assert "rodents-tui backup" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "why"), [("", "That is a folder"), ("no/such.json", "No backup was written")]
)
async def test_a_backup_that_cannot_be_written_says_so(tmp_path, name, why):
    async with app_on(SettingsScreen).run_test(notifications=True) as pilot:
        await back_up(pilot, tmp_path / name)
        assert "Wrote" not in await see(pilot, why)


@pytest.mark.parametrize(
    ("content", "why"),
    [(None, "There is no file"), ("{}", "not a backup"), ('{"rodents-tui backup": 1', "damaged")],
)
async def test_what_is_no_backup_gets_one_message(tmp_path, content, why):
    if content:
        (tmp_path / "a.json").write_text(content, encoding="utf-8")
    async with app_on(SettingsScreen).run_test() as pilot:
        assert why in await restore(pilot, tmp_path / "a.json")
