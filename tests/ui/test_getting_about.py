"""Seeking through a history or a replay, looking around, and pasting and copying in a game."""

import pytest

from rodents_tui.art.marks import WITHIN_REACH
from rodents_tui.core import Pack, Position
from rodents_tui.play.clipboard import pack_in
from rodents_tui.play.playback import Replay
from rodents_tui.store.results import Win
from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import app_picking, app_playing, click_cell, level, paste, play, press

ROOM = level("#########", "#P.B...o#", "#.......#", "#########", push_limit=1)
WANDER = "rrdurdur"  # Its pushes are the second, fifth and eighth moves.
TALL = level("#####", "#PB.#", *["#...#"] * 60, "#.o.#", "#####", push_limit=1)


async def test_the_page_keys_seek_through_the_history_push_by_push():
    async with app_playing(ROOM).run_test() as pilot:
        await play(pilot, f"{WANDER}d")
        stops = {"pageup": [7, 4, 1, 0], "end": [9], "home": [0], "pagedown": [2, 5, 8, 9, 9]}
        for key, counts in stops.items():
            for count in counts:
                assert f"Moves {count} " in await press(pilot, key)


async def test_home_stops_at_the_last_restart():
    async with app_playing(ROOM).run_test() as pilot:
        await press(pilot, "down", "r", "right", "right", "home")
        assert "Moves 2  Pushes 1" in await press(pilot, "pagedown")


async def test_the_viewer_seeks_push_by_push_and_shows_pushes_in_upper_case():
    replays = [Replay(ROOM, f"{WANDER}d"), Replay(level("PF"), "r")]
    async with RodentsApp(lambda navigator: navigator.open_viewer(replays)).run_test() as pilot:
        assert "0/9  rRduRduRd" in await press(pilot, "home")
        for key, done in ("pagedown", 2), ("pagedown", 5), ("end", 9), ("pageup", 7), ("home", 0):
            screen = await press(pilot, key)
            assert f"{done}/9" in screen
            assert f"Moves {done} " in screen
        assert "0/1" in await press(pilot, "]", "home")
        assert "faster" in (screen := await press(pilot, "?"))
        assert "step up" not in screen


@pytest.mark.parametrize("text", ["rRR", "3r\n", "Solution (3/2):\nrR\nR\n"])
async def test_pasted_moves_are_played_as_one_undo(text):
    async with app_playing(ROOM).run_test() as pilot:
        screen = await paste(pilot, text)
        assert "Moves 3  Pushes 2" in screen
        assert "Played 3 moves" in screen
        assert "Moves 0" in await press(pilot, "u")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("hello", "'h' at character 1 is not a move"),
        ("#####\n#@$.#\n#####", "Paste a level on a menu"),
        (" ", "no moves"),
        ("uuu", "Played 0 of 3 moves"),
    ],
)
async def test_another_paste_in_a_game_gets_one_line(text, why):
    async with app_playing(ROOM).run_test() as pilot:
        screen = await paste(pilot, text)
        assert why in screen
        assert "Moves 0" in screen


async def test_the_position_and_the_moves_are_copied_as_standard_text():
    async with app_playing(ROOM).run_test() as pilot:
        await press(pilot, "right", "right", "b")
        assert pilot.app.clipboard == "#########\n#  @$  .#\n#       #\n#########"
        assert "Option or Fn" in await press(pilot, "escape", "g")
        assert pilot.app.clipboard == "rR"


async def test_a_position_with_other_pieces_is_copied_as_a_pack_and_says_what_it_lacks():
    async with app_playing(level("SP.K.DF", pellets=2)).run_test() as pilot:
        assert "without" not in await press(pilot, "p", "right", "right", "b")
        (copied,) = pack_in(pilot.app.clipboard).levels
        assert (copied.rows, copied.pellets) == (("S*.PKDF",), 1)
        screen = await press(pilot, "escape", "left", "left", "left", "b")
        assert "without the switch's state and what lies under other pieces" in screen


async def test_a_selected_box_shows_where_it_can_go():
    def dotted():
        cells = pilot.app.screen.board.scene.cells
        return {cell for cell, look in cells.items() if WITHIN_REACH.sprites[0] in look.sprites}

    async with app_playing(level("PB.o#.")).run_test() as pilot:
        assert "Pick a dot" in await click_cell(pilot, 1, 0)
        assert dotted() == {Position(2, 0), Position(3, 0)}
        await click_cell(pilot, 2, 0)
        assert dotted() == set()


@pytest.mark.parametrize("keys", [["o", *["down"] * 8], ["shift+down"] * 8], ids=["o", "shift"])
async def test_a_tall_board_can_be_looked_over_by_key(keys):
    async with app_playing(TALL).run_test() as pilot:
        board = pilot.app.screen.board
        assert "o look around" in await press(pilot)
        assert "Moves 0" in await press(pilot, *keys)
        assert 0 <= board.rows_of(62).start < board.size.height
        assert "Moves 1" in await press(pilot, *["escape"] * ("o" in keys), "down")
        assert 0 <= board.rows_of(2).start < board.size.height


async def test_the_picker_counts_what_is_solved_and_jumps_to_the_next_unsolved():
    levels = level("PF"), level("P.F"), level("PP"), level("P..F")
    app = app_picking(Pack(levels))
    app.store.results.record(levels[1], Win("rr"))
    async with app.run_test() as pilot:
        assert "1 of 4 levels solved" in await press(pilot)
        assert "> Level 4" in await press(pilot, "n")
        assert "> Level 1" in await press(pilot, "n")
        assert "2 of 4 levels solved" in await press(pilot, "enter", "right", "escape")
        await press(pilot, "n", "enter", "right", "right", "right", "escape")
        assert "Every level that can be played is solved" in await press(pilot, "n")


async def test_best_moves_and_best_pushes_are_both_shown():
    app = app_picking(Pack((ROOM, level("PF"))))
    app.store.results.record(ROOM, Win("r" * 4, pushes=9))
    app.store.results.record(ROOM, Win("r" * 30, pushes=6))
    async with app.run_test() as pilot:
        assert "Your best: 4 moves, 9 pushes." in await press(pilot)
        assert "Fewest pushes: 6, in 30 moves." in await press(pilot)
        await press(pilot, "enter")
        await play(pilot, "rrrrr")
        assert "your best 4, your fewest pushes yet" in pilot.app.screen.overlay.notice.lines[0]
