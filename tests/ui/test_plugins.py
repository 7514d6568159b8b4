"""A piece from another package, on the screens."""

from rodents_tui.formats import load
from rodents_tui.ui.app import RodentsApp
from tests.formats.test_plugins import ICE, RINK
from tests.ui.driving import play, press, see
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
