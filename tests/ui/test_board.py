"""The board in the app: motion, looking around, and the title screen's demo."""

import asyncio

import pytest
from textual.events import MouseScrollDown

from rodents_tui.core import Game, Status
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.title import DEMO, ROUNDS
from tests.ui.driving import app_playing, level, play, press, screen_text

CHASE = level("P........", ".........", "........H")
TALL = level("P..", *["..."] * 58, "..F")


@pytest.fixture
def stopped_clock(monkeypatch):
    """Hold every animation on its first frame, however slow the machine."""
    monkeypatch.setattr("rodents_tui.art.motion.SLIDE_SECONDS", 3600)


def write_settings(home, text):
    home.mkdir()
    (home / "settings.toml").write_text(text, encoding="utf-8")


def drawn(board):
    return [board.render_line(y) for y in range(board.size.height)]


async def test_the_next_key_ends_a_slide_and_none_is_lost(stopped_clock):
    async with app_playing(CHASE).run_test() as pilot:
        board = pilot.app.screen.board
        await play(pilot, "rrl")
        assert board.is_animating
        assert board.scene.focus == (1, 0)
        sliding = drawn(board)
        await press(pilot, "f12")
        assert not board.is_animating
        assert drawn(board) != sliding


async def test_a_slide_ends_by_itself_on_the_board_as_it_stands():
    async with app_playing(CHASE).run_test() as pilot:
        board = pilot.app.screen.board
        await play(pilot, "r")
        async with asyncio.timeout(20):
            while board.is_animating:
                await asyncio.sleep(0.02)
        ended = drawn(board)
        await press(pilot, "m", "m")
        assert drawn(board) == ended


async def test_with_effects_off_a_step_is_one_frame(home, stopped_clock):
    write_settings(home, "effects = false")
    async with app_playing(CHASE).run_test() as pilot:
        await play(pilot, "r")
        assert not pilot.app.screen.board.is_animating


async def test_a_tall_board_says_that_it_goes_on_and_the_wheel_looks_along_it():
    async with app_playing(TALL).run_test() as pilot:
        board, screen = pilot.app.screen.board, await press(pilot)
        assert "▼ 41 more ▼" in screen
        assert screen.count("F►") == 1  # It is in the legend, and not yet in view on the board.
        for _ in range(20):
            board.post_message(MouseScrollDown(board, 0, 0, 0, 0, 0, False, False, False))
        screen = await press(pilot)
        assert "▲ 41 more ▲" in screen
        assert screen.count("F►") == 2
        assert "▼ 41 more ▼" in await play(pilot, "u")


async def test_a_wide_board_says_so_too():
    async with app_playing(level("P" + "." * 150 + "F")).run_test() as pilot:
        assert "►" in await press(pilot)
        pilot.app.screen.board.look_around(9, 0)
        assert "◄" in await press(pilot)


ROOM_OF_14_ROWS = level("P.B.K.D.c......#", *["..r.b...T..S...."] * 12, "..............#F")


async def test_a_board_of_14_rows_is_in_pictures_with_every_piece_named_beside_it():
    async with app_playing(ROOM_OF_14_ROWS).run_test() as pilot:
        beside = [line[69:].strip() for line in (await press(pilot)).splitlines()[1:22]]
        assert pilot.app.screen.board.tiles.name == "4x3"
        assert ", ".join(beside[::2]) == (
            "you, box, red box, blue box, switch, compactor, key, door, coin, flag, wall"
        )


@pytest.mark.parametrize("size", [(80, 24), (80, 14)])
async def test_cells_that_share_a_row_are_redrawn_as_a_new_board_would_draw_them(home, size):
    write_settings(home, 'tiles = "4x3"\neffects = false')
    async with app_playing(ROOM_OF_14_ROWS).run_test(size=size) as pilot:
        board = pilot.app.screen.board
        for move in "ddddddru":
            await play(pilot, move)
            shown = drawn(board)
            board._forget_all()
            assert drawn(board) == shown


@pytest.mark.parametrize("tiles", ["text", "ascii"])
async def test_text_tiles_have_a_legend_that_names_the_things(home, tiles):
    write_settings(home, f'tiles = "{tiles}"')
    async with app_playing(level("Pfgt", "vu.F")).run_test() as pilot:
        words = (await press(pilot)).split()
        assert {"fire", "goo", "trap", "fern", "rug"} <= set(words)


async def test_a_legend_never_makes_a_board_scroll():
    async with app_playing(level("P" + "." * 38 + "F")).run_test() as pilot:
        await press(pilot)
        board = pilot.app.screen.board
        assert (board.legend, board.is_cut_off) == (None, False)


async def test_in_ascii_the_cursor_is_on_the_player(home):
    write_settings(home, 'tiles = "ascii"\neffects = false')
    async with app_playing(CHASE).run_test() as pilot:
        await play(pilot, "rd")
        x, y = pilot.app.cursor_position
        assert screen_text(pilot.app).splitlines()[y][x] == "P"


def test_the_demo_wins():
    game = Game(DEMO)
    game.play_all(DEMO.solution)
    assert game.status is Status.WON


async def test_the_title_plays_its_demo_in_sprites_a_few_times_and_then_rests(monkeypatch):
    monkeypatch.setattr("rodents_tui.ui.screens.title._BEAT", 3600)
    async with RodentsApp().run_test() as pilot:
        await press(pilot)
        title, wins = pilot.app.screen, 0
        assert title.preview.board.tiles.name == "6x6"
        for _ in range(100):
            was_won = title.preview.board.scene.is_won
            title.demo.beat()
            wins += title.preview.board.scene.is_won and not was_won
        assert wins == ROUNDS
        assert not (title.demo.is_running or title.preview.board.is_animating)


async def test_any_key_stops_the_demo(monkeypatch):
    monkeypatch.setattr("rodents_tui.ui.screens.title._BEAT", 3600)
    async with RodentsApp().run_test() as pilot:
        await press(pilot)
        assert pilot.app.screen.demo.is_running
        await press(pilot, "f12")
        assert not pilot.app.screen.demo.is_running
