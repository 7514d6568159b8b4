"""Word levels in the editor."""

from rodents_tui.core import Level, Status
from rodents_tui.formats import load
from tests.ui.driving import click_text, play, press, see
from tests.ui.editor.driving import answer, editing, editing_copy, level_in


async def test_a_word_level_is_drawn_judged_won_and_saved(tmp_path):
    async with editing(tmp_path / "words.toml").run_test() as pilot:
        await press(pilot, "P", "space", "down", "down", "B", "space", "up", "right", "/")
        await answer(pilot, "box is")
        await press(pilot, "W", "right", "right", "down")
        await click_text(pilot, "WIN")
        await press(pilot, "space")
        await see(pilot, "winnable, par")
        moves = pilot.app.screen.finding.solution
        await press(pilot, "t")
        await play(pilot, moves)
        assert pilot.app.screen.game.status is Status.WON
        await press(pilot, "escape", "ctrl+s")
        await see(pilot, "Saved")
    (level,) = load(tmp_path / "words.toml").levels
    assert level.grid[1:4] == ("# P . . . . . . #", "# . BOX IS . . . . #", "# B . . WIN . . . #")
    assert level.solution


async def test_every_word_and_thing_is_on_the_palette_at_80_by_24():
    async with editing_copy("P.").run_test() as pilot:
        assert "MELT" not in await press(pilot)
        screen = await press(pilot, "W")
        assert all(name in screen for name in ("VOLE", "RUG", "MELT", "fern"))
        assert "vole" in await press(pilot, "W")


async def test_pieces_stack_when_asked_to():
    async with editing_copy("PF").run_test() as pilot:
        await press(pilot, "6", "c", "space")
        assert level_in(pilot.app).grid == ("P c+F",)
        await press(pilot, "6", "space")
        assert level_in(pilot.app) == Level(("Pc",))


async def test_typed_words_that_are_unknown_or_too_many_change_nothing():
    async with editing_copy("P..", "...", "...").run_test() as pilot:
        await press(pilot, "/")
        assert "nearest known one is 'DOOR'" in await answer(pilot, "dor")
        assert "no room for WIN" in await answer(pilot, "me is win")
        await answer(pilot, "me is down")
        assert level_in(pilot.app).grid == ("P . .", ". ME .", ". IS .")


async def test_nature_scenery_and_the_rules_of_words_are_settings():
    async with editing_copy("P.F").run_test() as pilot:
        assert "About: word" not in await press(pilot, "e", "end")
        await click_text(pilot, "Nature")
        await click_text(pilot, "Scenery")
        await click_text(pilot, "About: rodent-word")
        level = level_in(pilot.app)
        assert (level.nature, level.scenery, level.about) == (False, "attic", ("rodent-word",))
