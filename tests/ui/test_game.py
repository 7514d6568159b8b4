"""Playing by keyboard and mouse."""

import pytest
from textual.events import MouseDown, MouseUp

from rodents_tui.core import Room
from rodents_tui.play.stages import ClassicStage, Stage
from tests.core.fuse import FUSED
from tests.ui.driving import (
    app_at,
    app_playing,
    click_cell,
    click_text,
    level,
    play,
    press,
    see,
    until,
)

LOCKED = level("PK.DF", title="Locked")
CHASE = level("P.....H", pellets=1)


async def test_a_puzzle_is_won_and_enter_goes_past_a_broken_level_to_the_next():
    async with app_playing(LOCKED, level("PP"), level("PcF", title="Purse")).run_test() as pilot:
        assert "You took the flag. 4 moves" in await play(pilot, "rrrr")
        screen = await press(pilot, "enter")
        assert "3. Purse" in screen
        assert "Moves 0  Coins 0/1" in screen


async def test_a_puzzle_is_lost_to_a_named_rodent_and_undone():
    async with app_playing(CHASE).run_test() as pilot:
        assert "A hunter caught you from the right." in await play(pilot, "rrr")
        screen = await press(pilot, "u")
        assert "Caught" not in screen
        assert "Moves 2  Rodents 1  Pellets 1" in screen
        assert "Caught" in await press(pilot, "y")


async def test_classic_is_won_and_keeps_a_best_score():
    app = app_at(ClassicStage.of(Room(1, 6, 1), seed=1))
    async with app.run_test() as pilot:
        assert "Every rodent has been evicted" in await play(pilot, "lpr" + "w" * 200)
        assert app.store.results.best(app.screen.stage.level).moves == app.screen.game.moves


async def test_classic_is_lost_for_good():
    app = app_at(ClassicStage.of(Room(2, 2, 3), seed=1))
    async with app.run_test() as pilot:
        assert "bubonic plague" in await play(pilot, "w" * 30)
        screen = await press(pilot, "u")
        assert "bubonic plague" in screen
        assert "no undo here" in screen
        assert app.store.games.latest() is None
        assert "Moves 0" in await press(pilot, "r")


async def test_a_live_game_starts_paused_and_then_moves_by_itself():
    app = app_at(ClassicStage.of(Room(30, 30, 1), tick=0.02, seed=1))
    async with app.run_test() as pilot:
        await pilot.pause(0.1)
        assert "Paused" in await play(pilot, "l")
        assert app.screen.game.moves == 0
        await press(pilot, "enter")
        while app.screen.game.moves < 3:
            await pilot.pause(0.02)
        assert "Paused" in await press(pilot, "enter")
        moves = app.screen.game.moves
        await pilot.pause(0.1)
        assert app.screen.game.moves == moves


@pytest.mark.parametrize("keys", ["sdwa", "jlkh", "SDWA"])
async def test_letters_step_too(keys):
    async with app_playing(level("P.", "..", "F#")).run_test() as pilot:
        assert "Moves 4" in await press(pilot, *keys)


async def test_a_restart_can_be_undone():
    async with app_playing(LOCKED).run_test() as pilot:
        assert "Moves 0" in await press(pilot, "right", "right", "r")
        assert "Moves 2" in await press(pilot, "z")


async def test_refusals_are_explained_without_moving_the_board():
    app = app_playing(level("PD..H"))
    async with app.run_test() as pilot:
        region = app.screen.board.region
        assert "into it. The hunter moved, so that cost a turn." in await play(pilot, "r")
        assert "You have no pellet to drop.  " in await play(pilot, "p")
        assert app.screen.board.region == region


@pytest.mark.parametrize("row", range(7))
async def test_the_toast_covers_neither_the_player_nor_the_status_bar(row):
    rows = ["P" * (y == row) + "." * (13 - (y == row)) for y in range(7)]
    rows[0] = rows[0][:-2] + "TF"
    app = app_playing(level(*rows, start_cooldowns=(-3,)))
    async with app.run_test() as pilot:
        assert "Compactor at 11,0: cooldown -3 was reset to 0" in await play(pilot, "r")
        for move in "dduuuu":
            await play(pilot, move)
            toast, board = app.screen.query_one("#toast").region, app.screen.board
            player = [board.region.y + y for y in board.rows_of(app.screen.game.player.position.y)]
            assert toast.height == 1
            assert toast.y not in [0, *player]


async def test_a_piece_from_outside_is_drawn_and_its_error_is_shown():
    async with app_at(Stage(FUSED)).run_test() as pilot:
        screen = await play(pilot, "r")
        assert "Fuse at 2,0: heat 99 was reset to 0" in screen
        assert "Z" in screen
        assert "Fuse: Overheats" in await press(pilot, "?", "pagedown")


async def test_a_piece_is_introduced_once_ever_and_then_the_goal_is_given():
    room = level("P.......", "c......F")
    async with app_playing(room).run_test() as pilot:
        assert "This is you" in await press(pilot)
        assert "Take the flag to win" in await play(pilot, "r")
        assert "Coins are optional" in await play(pilot, "rr")
    async with app_playing(level("P...F", "c....", author="Ann")).run_test() as pilot:
        assert "Coins are optional" in await press(pilot)
        assert "by Ann   Take the flag." in await play(pilot, "r")


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("P.H", "fatal step"),
        ("P.#H", "round a wall"),
        ("P.#HH", "share a cell"),
        ("PB*#H", "underneath"),
    ],
)
async def test_a_mark_or_a_state_is_explained_when_it_shows(row, words):
    app = app_playing(level(row))
    for name in "player", "hunter", "box", "pellet", "ghost", *["stalled"] * ("wall" not in words):
        app.store.met.put(name, True)
    async with app.run_test() as pilot:
        assert words in await play(pilot, "r" if "HH" in row or "B" in row else "")


async def test_a_missed_medal_is_worded_as_missed():
    async with app_playing(level("c.PF", solution="r")).run_test() as pilot:
        assert "(no ★: 2 over best known)   (no $: 1 coin left)" in await play(pilot, "lrr")


async def test_the_largest_tiles_that_fit_are_chosen_again_on_resize():
    app = app_playing(level("P" + "." * 11 + "F", *["." * 13] * 6))
    async with app.run_test() as pilot:
        sizes = {(200, 60): "12x12", (80, 24): "6x6", (60, 20): "4x4", (30, 12): "text"}
        for size, tiles in [
            *sizes.items(),
            ((14, 18), "ascii"),
            ((5, 5), "text"),
            ((80, 24), "6x6"),
        ]:
            await pilot.resize_terminal(*size)
            await until(lambda tiles=tiles: app.screen.board.tiles.name == tiles)
        assert "Tiles: 8x8" in await press(pilot, "+")
        assert "Tiles: 4x4" in await press(pilot, "-", "-", "-")


async def test_a_large_board_scrolls_with_the_player():
    async with app_playing(level("P" + "." * 150 + "F")).run_test() as pilot:
        screen = await play(pilot, "r" * 140)
        assert "@" in screen
        assert "F►" in screen


async def test_a_click_walks_and_stops_before_a_fatal_step():
    async with app_playing(CHASE).run_test() as pilot:
        screen = await click_cell(pilot, 5, 0)
        assert "Moves 2" in screen
        assert "Stopped short" in screen


async def test_two_clicks_push_a_box_and_one_undo_takes_it_back():
    async with app_playing(
        level(".....", "PB...", ".....", "...o.", push_limit=1)
    ).run_test() as pilot:
        await click_cell(pilot, 1, 1)
        assert "6 moves, 4 pushes" in await click_cell(pilot, 3, 3)
        assert "Moves 0  Pushes 0" in await click_text(pilot, "undo")


async def test_a_push_that_cannot_be_made_says_so_and_a_second_click_shoves_a_row():
    async with app_playing(level("PBB.F")).run_test() as pilot:
        await click_cell(pilot, 1, 0)
        assert "can't be pushed there" in await click_cell(pilot, 3, 0)
        await click_cell(pilot, 1, 0)
        assert "Moves 1" in await click_cell(pilot, 1, 0)


async def test_help_runs_a_command_that_is_clicked():
    async with app_playing(LOCKED).run_test() as pilot:
        assert "A key is pushed like a box" in await press(pilot, "?")
        await click_text(pilot, "all keys")
        await click_text(pilot, "step right")
        await see(pilot, "Moves 1")


async def test_the_best_solution_is_copied_and_watched():
    app = app_playing(level("P.Bo", push_limit=1))
    async with app.run_test() as pilot:
        assert "no win of this level yet" in await press(pilot, "c")
        await press(pilot, "right", "right", "c")
        assert app.clipboard == "rR"
        await press(pilot, "escape", "v")
        await see(pilot, "2/2")


async def test_keys_are_remapped_in_the_settings_file(home):
    home.mkdir()
    text = '[keys]\nundo = "r"\nrestart = ["u", "f5"]\nright = ","\nundoo = "b"'
    (home / "settings.toml").write_text(text, encoding="utf-8")
    async with app_playing(LOCKED).run_test() as pilot:
        await see(pilot, "r undo  u restart")
        await see(pilot, "'undoo' is no command")
        assert "Moves 1" in await press(pilot, ",", ",", "right", "r")
        assert "Moves 0" in await press(pilot, "f5")


async def test_a_box_that_is_dragged_to_a_cell_is_pushed_there():
    async with app_playing(level("P.B...o")).run_test() as pilot:
        await see(pilot, "Moves 0")
        board = pilot.app.screen.board
        start, end = ((board.columns_of(x).start, board.rows_of(0).start) for x in (2, 5))
        for kind, place in (MouseDown, start), (MouseUp, end):
            x, y = board.region.offset + place
            pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
        await see(pilot, "Moves 4")
        assert str(pilot.app.screen.game.board) == "....PBo"


async def test_a_bump_that_costs_a_turn_says_why():
    async with app_playing(level("#P....H")).run_test() as pilot:
        assert "The hunter moved, so that cost a turn." in await play(pilot, "l")


async def test_a_classic_game_in_progress_is_not_restarted_without_a_question():
    async with app_at(ClassicStage.of(Room(9, 9, 1))).run_test() as pilot:
        await play(pilot, "p")
        assert "Start again?" in await press(pilot, "r")
        assert "Moves 1" in await press(pilot, "enter")
        assert "Moves 0" in await press(pilot, "r", "down", "enter")
