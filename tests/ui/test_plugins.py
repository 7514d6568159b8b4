"""A piece from another package, on the screens."""

from rodents_tui.core import LEGEND, Level, Updatable
from rodents_tui.formats import load
from rodents_tui.ui.app import RodentsApp
from tests.core.test_guard import Tile, slip, yes
from tests.formats.test_plugins import ICE, RINK
from tests.ui.driving import app_playing, click_cell, play, press, see
from tests.ui.editor.driving import editing_copy, level_in


async def test_a_game_with_ice_is_saved_hinted_and_won(install_pieces):
    install_pieces(ICE)
    async with RodentsApp(
        lambda navigator: navigator.open_pack(load(RINK), str(RINK))
    ).run_test() as pilot:
        await see(pilot, "ice slides on")
        await play(pilot, "d")
    async with RodentsApp().run_test() as pilot:
        assert "Moves 1" in await press(pilot, "enter")
        await press(pilot, "t", "t")
        await see(pilot, "Have a hunter")
        await press(pilot, "t")
        await see(pilot, "Stand on the mark")
        await play(pilot, "uld")
        assert pilot.app.screen.game.status == "won"


async def test_the_editor_paints_and_judges_it_and_tells_of_one_that_is_left_out(install_pieces):
    install_pieces(ICE, "other = absent:Piece")
    async with editing_copy("P...F").run_test(notifications=True) as pilot:
        await see(pilot, "The piece 'other'")
        await press(pilot, "~", "space", "right", "space")
        assert level_in(pilot.app).rows == ("P~~.F",)
        await see(pilot, "winnable, par 2")
        assert "About: ice" in await press(pilot, "e", "end")


def app_with(rows="P.%..", solution="", **members):
    kind = type("Faulty", (Tile, Updatable), {"update": yes, "value_correction": yes, **members})
    return app_playing(Level.from_map(rows, solution=solution, legend={**LEGEND, "%": (kind,)}))


async def test_a_failing_update_gets_one_toast_and_the_turns_stand(home):
    async with app_with(update=slip).run_test() as pilot:
        assert "The piece 'tile' failed in update" in await play(pilot, "r")
        pilot.app.screen.overlay.toast()
        screen = await play(pilot, "r")
        assert "Moves 2" in screen and "failed" not in screen
    assert (home / "pieces.log").read_text(encoding="utf-8").count("ZeroDivisionError:") == 1


async def test_a_failing_answer_takes_the_turn_back_for_a_key_and_for_a_click():
    async with app_with(refusal=slip).run_test() as pilot:
        screen = await play(pilot, "rr")
        assert "failed in refusal" in screen and "Moves 1" in screen
        pilot.app.screen.overlay.toast()
        assert "failed in refusal" in await click_cell(pilot, 4, 0)
        assert "Moves 2" in await play(pilot, "l")


async def test_a_piece_whose_sprite_fails_in_play_is_drawn_as_its_letter():
    async with app_with(sprite=property(lambda self: 1 / 0)).run_test() as pilot:
        assert "%" in await play(pilot, "r")


async def test_a_level_opens_although_a_piece_fails_in_its_stored_solution():
    async with app_with("P.%.F", "4r", refusal=slip).run_test() as pilot:
        assert "failed in refusal" in await play(pilot, "rr")
