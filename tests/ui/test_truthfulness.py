"""What the screen says is so, and what the player needs is on it."""

import pytest

from rodents_tui.core import Pack, Room
from rodents_tui.formats.campaign import room_name
from rodents_tui.play.stages import CampaignStage, ClassicStage, FileStage
from rodents_tui.store.results import Win
from tests.ui.driving import app_at, app_picking, app_playing, level, paste, play, press, see

CHASE = level("P......H")


@pytest.mark.parametrize("die", [play, paste])
async def test_a_game_left_on_a_death_reopens_one_move_earlier(die):
    async with app_playing(CHASE).run_test() as pilot:
        assert "Caught!" in await die(pilot, "rrrr")
    async with app_playing(CHASE).run_test() as pilot:
        screen = await press(pilot)
        assert "Resumed after 3 moves" in screen
        assert "Caught!" not in screen


async def test_classic_offers_no_way_back():
    async with app_at(ClassicStage.of(Room(2, 2, 3), seed=1)).run_test(size=(80, 40)) as pilot:
        screen = await press(pilot, "?")
        assert "restart" in screen
        assert not any(words in screen for words in ("undo", "redo", "back a push"))
        assert "Caught!" in await press(pilot, "escape", *"." * 20)
        assert "No hint can help now. Start again." in await press(pilot, "t")


async def test_a_paused_live_game_shows_its_hint():
    async with app_at(ClassicStage.of(Room(5, 5, 2), tick=60, seed=1)).run_test() as pilot:
        assert "Paused" in await press(pilot)
        await press(pilot, "t")
        await see(pilot, "Least risky")


async def test_with_caps_lock_on_a_hint_is_still_within_reach():
    async with app_playing(level("P.F", hint="Go right.")).run_test() as pilot:
        assert "T only a hint" in await press(pilot, "T")
        assert "Hint: Go right." in await press(pilot, "T")
    async with app_playing(level("P.R")).run_test() as pilot:
        await press(pilot, "T")
        await see(pilot, "Least risky")


async def test_the_name_of_a_level_with_many_counters_is_in_view_at_80_columns():
    async with app_at(CampaignStage.number(1)).run_test() as pilot:
        for number in 42, 45, 46, 47, 48:
            pilot.app.navigator.switch_to_game(CampaignStage.number(number))
            heading = (await press(pilot)).splitlines()[0]
            assert room_name(number) in heading


async def test_the_list_keeps_the_best_score_of_a_level_being_replayed_and_has_help():
    levels = level("P......F"), level("PF")
    app = app_picking(Pack(levels))
    app.store.results.record(levels[0], Win("r" * 7))
    async with app.run_test() as pilot:
        assert "7… ✓" in await press(pilot, "enter", "right", "escape")
        screen = await press(pilot, "?")
        assert "next unsolved level" in screen
        assert "Take the flag" in screen


@pytest.mark.parametrize(
    ("title", "caption"),
    [
        ("2 The Dungeon", "2. The Dungeon"),
        ("002. The Dungeon", "2. The Dungeon"),
        ("Level 2 - The Dungeon", "2. The Dungeon"),
        ("#2", "Level 2"),
        ("Level 2", "Level 2"),
        ("", "Level 2"),
        ("2-1", "2. 2-1"),
        ("20 Questions", "2. 20 Questions"),
    ],
)
def test_a_caption_has_its_number_once(title, caption):
    pack = Pack((level("PF"), level("PF", title=title)))
    assert FileStage.at(pack, "levels.xsb", 2).caption == caption


async def test_the_player_is_not_described_by_a_look_that_text_tiles_lack():
    app = app_playing(level("P.F"))
    app.tiles = "ascii"
    async with app.run_test() as pilot:
        assert "This is you. Step with" in await press(pilot)
