"""The building that levels are picked from, and the ending."""

import subprocess
import sys

import pytest

from rodents_tui.core.words import WORDS
from rodents_tui.formats import load, parse_moves
from rodents_tui.formats.campaign import chapters
from rodents_tui.play.campaign import Building
from rodents_tui.play.stages import CampaignStage
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.campaign import CampaignScreen
from tests.ui.driving import (
    app_at,
    app_on,
    app_picking,
    having_cleared,
    play,
    press,
    screen_text,
    see,
)

PACK = load("campaign")
LEVELS = PACK.levels
FINALE = chapters()[-1].numbers


def building(numbers=()):
    return having_cleared(app_picking(PACK, "campaign"), numbers)


async def test_a_floor_says_what_opens_it_and_a_win_says_what_it_opened():
    async with building(range(1, 6)).run_test() as pilot:
        assert "To open the Cafeteria, clear 1 more in the Lobby." in await press(pilot, "9")
        assert "Moves" not in await press(pilot, "enter")
        await press(pilot, "down", *["right"] * 7, "enter")
        assert "Now open: the Cafeteria" in await play(pilot, parse_moves(LEVELS[7].solution))
        assert f"Cafeteria 1: {LEVELS[8].title}" in await press(pilot, "enter")


async def test_it_opens_on_the_next_level_and_enter_plays_it():
    async with building([1]).run_test() as pilot:
        screen = await press(pilot)
        assert f"Rooms 1/{len(LEVELS)}" in screen and "✓" in screen
        assert "Moves 0" in (screen := await press(pilot, "enter"))
        assert f"Lobby 2: {LEVELS[1].title}" in screen


@pytest.mark.parametrize("size", [(80, 24), (55, 52), (120, 40), (200, 55)])
async def test_every_area_and_room_is_in_view_and_the_arrows_reach_each(size):
    async with building().run_test(size=size) as pilot:
        screen, page = await press(pilot), pilot.app.screen
        assert all(chapter.short_title in screen for chapter in chapters())
        assert page.preview.size.width >= 26 and page.preview.size.height >= 7
        for x, y, width, _ in page.view.section.places.values():
            assert 0 <= x <= page.view.size.width - width and 0 <= y < page.view.size.height
        reached = [1]
        for number in reached:
            page.view.point_at(number)
            beside = {page.view.neighbour(*way) for way in [(0, 1), (0, -1), (1, 0), (-1, 0)]}
            reached += beside - set(reached)
        assert len(reached) == len(LEVELS)


async def test_a_small_terminal_follows_the_cursor():
    async with building().run_test(size=(30, 16)) as pilot:
        assert "@" in await press(pilot, "4", "8")
        assert "Lobby" not in screen_text(pilot.app).split("Top Floor 8")[0]


async def test_the_mouse_picks_a_room_and_a_click_on_the_picked_one_plays_it():
    async with building().run_test() as pilot:
        await press(pilot)
        page = pilot.app.screen
        places = page.view.section.places
        await pilot.hover(page.view, offset=places[4][:2])
        assert f"Lobby 4: {LEVELS[3].title}" in await press(pilot)
        await pilot.click(page.view, offset=places[4][:2])
        assert "Moves 0" in await press(pilot)


async def test_ascii_tiles_get_a_list(home):
    home.mkdir()
    (home / "settings.toml").write_text('tiles = "ascii"', encoding="utf-8")
    async with building().run_test() as pilot:
        screen = await press(pilot, "down")
        assert "> Lobby 2" in screen and "locked" in screen


async def test_enter_takes_a_newcomer_to_the_mail_room():
    async with having_cleared(app_at(CampaignStage.number(3)), [1, 2]).run_test() as pilot:
        screen = await play(pilot, parse_moves(LEVELS[2].solution))
        assert "Now open: the Mail Room" in screen and "to the Mail Room" in screen
        assert f"Mail Room 1: {LEVELS[48].title}" in await press(pilot, "enter")


@pytest.mark.parametrize(("before", "verdict"), [(16, "pass 2 of"), (47, "NO FOOD")])
async def test_the_top_floor_leads_to_an_ending_that_is_true(before, verdict):
    app = having_cleared(app_at(CampaignStage.number(48)), range(1, before + 1))
    async with app.run_test() as pilot:
        await play(pilot, parse_moves(LEVELS[47].solution))
        assert "Thank you for playing" in await press(pilot, "enter")
        assert verdict in str(app.screen.query_one("#words").content)
        assert "Campaign" in await press(pilot, "enter")


async def test_the_last_room_leads_to_the_ending_of_the_finale():
    async with app_at(CampaignStage.number(len(LEVELS))).run_test() as pilot:
        assert "the ending" in await play(pilot, parse_moves(LEVELS[-1].solution))
        screen = await press(pilot, "enter")
        assert "RAT LOVES ME" in screen and "Thank you for playing" in screen
        assert "inspectors" not in screen


async def test_the_inspectors_still_come_after_the_finale():
    app = having_cleared(app_at(CampaignStage.number(48)), range(1, len(LEVELS) + 1))
    async with app.run_test() as pilot:
        await play(pilot, parse_moves(LEVELS[47].solution))
        assert "The inspectors" in await press(pilot, "enter")


@pytest.mark.parametrize("is_picked", [False, True], ids=["continued", "picked"])
async def test_the_first_win_of_the_finale_leads_to_the_building_and_enter_goes_on(is_picked):
    first = FINALE[0]
    app = app_picking(PACK, "campaign") if is_picked else app_at(CampaignStage.number(first))
    async with having_cleared(app, range(1, first)).run_test() as pilot:
        if is_picked:
            await press(pilot, "enter")
        assert "look outside" in await play(pilot, parse_moves(LEVELS[first - 1].solution))
        assert "MBCC IS OPEN" in await press(pilot, "enter")
        screen = await press(pilot, "enter")
        assert "Moves 0" in screen and "Loose Ends 2" in screen


async def test_loose_words_lie_about_the_building_and_hide_no_name():
    async with building([FINALE[0]]).run_test() as pilot:
        screen = await press(pilot)
        assert "MBCC IS OPEN" in screen and "M B C C" not in screen
        assert sum(word in screen for word in WORDS) >= 8
        assert all(chapter.short_title in screen for chapter in chapters())


async def test_a_typed_number_jumps_to_its_room_and_a_locked_room_keeps_its_title_secret():
    async with building([1, 2, 3]).run_test() as pilot:
        assert "Mail Room 2: Express" in await press(pilot, "5", "0")
    async with building().run_test() as pilot:
        screen = await press(pilot, *str(FINALE[1]))
        assert "Loose Ends 2" in screen and "First Day" not in screen


def test_a_first_start_reads_only_the_lobby():
    script = """
import asyncio
from rodents_tui.formats.campaign import chapters
from rodents_tui.ui.app import RodentsApp
async def main():
    async with RodentsApp().run_test() as pilot:
        await pilot.press("enter")
asyncio.run(main())
print(*(chapter.name for chapter in chapters() if "_document" in vars(chapter)))
"""
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    assert ran.stdout.split() == [b"01-lobby"]


async def test_the_buildings_help_lists_all_four_arrows():
    async with RodentsApp().run_test() as pilot:
        await press(pilot, "down", "enter")
        await see(pilot, "Rooms 0/")
        await press(pilot, "?")
        await see(pilot, "select to the left")


async def test_what_opens_each_area_is_shown_whole_at_80_columns():
    building = Building({})
    async with app_on(CampaignScreen).run_test() as pilot:
        campaign = pilot.app.screen
        for area in building.areas[1:]:
            campaign.go_to_level(area.numbers[0])
            lines = (await see(pilot, building.first_step_to_open(area))).splitlines()
            beside = " ".join(line[campaign.preview.region.x :] for line in lines[:-2])
            assert building.how_to_open(area) in " ".join(beside.split())
