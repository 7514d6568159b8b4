"""Word levels and voles, in the game and around it."""

import pytest

from rodents_tui.art.marks import INTRODUCED
from rodents_tui.art.samples import word
from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import Level, Pack, Room
from rodents_tui.formats import decode_share
from rodents_tui.formats.campaign import campaign_pack
from rodents_tui.play.clipboard import pack_in
from rodents_tui.play.playback import Replay
from rodents_tui.play.stages import CAMPAIGN, ClassicStage, FileStage
from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import app_at, app_picking, app_playing, click_cell, level, play, press, see


def grid(*rows, **settings):
    return Level((), grid=rows, **settings)


GNAW = grid(
    "DOOR IS   STOP # . .",
    "IS   .    .    # . F",
    ".    BAIT .    D . #",
    "P    .    .    # . H",
    title="Gnaw",
)


async def test_a_sentence_made_is_said_and_listed_and_the_level_is_won():
    async with app_playing(GNAW).run_test() as pilot:
        assert "DOOR IS BAIT" not in await press(pilot)
        screen = await play(pilot, "rrul")
        assert "Made: DOOR IS BAIT. It lures rodents" in screen
        assert screen.count("DOOR IS BAIT") == 2
        assert "DOOR IS BAIT" not in await press(pilot, "u")
        assert "You win!" in await play(pilot, "lrrrur")


@pytest.mark.parametrize("size", [(80, 24), (200, 60), (44, 40)], ids=str)
async def test_the_rules_in_force_can_be_read_on_the_screen(size):
    async with app_playing(GNAW).run_test(size=size) as pilot:
        assert "DOOR IS STOP" in await press(pilot)


async def test_the_help_lists_the_sentences_the_natures_and_the_goal():
    async with app_playing(GNAW).run_test() as pilot:
        screen = await press(pilot, "?")
        for words in (
            "DOOR IS STOP",
            "RAT is HUNT",
            "ME is YOU",
            "Leave no rodent, take the flag.",
        ):
            assert words in screen
        assert "DOOR is" not in screen


@pytest.mark.parametrize(("tiles", "form"), [("text", "Do DOOR"), ("ascii", "d DOOR")])
async def test_text_tiles_come_with_a_legend_of_short_forms(tiles, form):
    app = app_playing(GNAW)
    app.tiles = tiles
    async with app.run_test() as pilot:
        assert form in await press(pilot)


async def test_with_nothing_you_it_offers_to_wait_only_while_something_moves():
    room = grid(". . . F", "ME IS YOU .", ". P . .", "_", "H . . *")
    async with app_playing(room).run_test() as pilot:
        screen = await play(pilot, "u")
        assert "Nothing is YOU. You can wait" in screen
        assert screen.splitlines()[-1].startswith(" . wait  u undo")
        screen = await play(pilot, "ww")
        assert "Moves 3" in screen
        assert "Nothing is YOU, and nothing will move. Undo." in screen
        assert screen.splitlines()[-1].startswith(" u undo")


async def test_the_newest_trait_is_introduced_first():
    async with app_playing(grid("GOO IS SINK", "P g F")).run_test() as pilot:
        await see(pilot, "Whatever is SINK")


@pytest.mark.parametrize("tiles", ["16x16", "8x8", "6x6", "4x4"])
def test_the_badge_of_a_first_meeting_hides_no_letter(tiles):
    rows = TILE_SETS[tiles].chars(word("DOOR").under(INTRODUCED), "dark")
    text = "".join(char[0] for row in rows for char in row)
    assert "DOOR" in text.upper()
    assert "?" in text


async def test_with_nothing_you_it_says_so_until_an_undo():
    async with app_playing(grid(". . . F", "ME IS YOU .", ". P . .")).run_test() as pilot:
        assert "Broken: ME IS YOU. Nothing is YOU" in await play(pilot, "u")
        await click_cell(pilot, 3, 2)
        assert "Nothing is YOU" in await press(pilot, "left", "p", ".")
        assert "Nothing is YOU" not in await press(pilot, "u")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [("GOO IS SINK", "You sank in the goo."), ("GOO IS KILL", "The goo killed you.")],
)
async def test_a_loss_names_its_true_cause(rule, cause):
    room = grid(rule, "P g F")
    async with app_playing(room).run_test() as pilot:
        screen = await play(pilot, "r")
        assert cause in screen
        assert "Caught" not in screen
    async with RodentsApp(
        lambda navigator: navigator.open_viewer([Replay(room, "r")])
    ).run_test() as pilot:
        screen = await see(pilot, cause)
        assert rule in screen


async def test_a_click_walks_through_what_no_longer_blocks_and_pushes_a_word():
    async with app_playing(grid("P # . . . .", "WALL . IS . . F")).run_test() as pilot:
        assert "Moves 2" in await click_cell(pilot, 2, 0)
        assert "Pick a dot" in await click_cell(pilot, 2, 1)
        await click_cell(pilot, 4, 1)
        assert pilot.app.screen.game.board.cells()[1] == "WALL . . P IS F"


async def test_a_word_level_is_listed_shared_and_copied():
    async with app_picking(Pack((GNAW, level("PF")))).run_test() as pilot:
        await press(pilot, "x")
        assert decode_share(pilot.app.clipboard).grid == GNAW.grid
        await press(pilot, "escape", "enter", "right", "b")
        assert pack_in(pilot.app.clipboard).levels[0].grid[3] == ". P . # H ."


async def test_coins_that_a_word_has_taken_over_are_not_counted():
    async with app_playing(grid("COIN IS WIN", "P c .")).run_test() as pilot:
        assert "Coins" not in await press(pilot)
        assert "coin" not in await play(pilot, "r")


async def test_a_vole_and_its_range_are_introduced():
    async with app_playing(level("P" + "." * 12, "." * 13, "." * 12 + "V")).run_test() as pilot:
        screens = [await play(pilot, move) for move in "rlrlrlrl"]
        for words in "A vole is harmless", "a vole's range":
            assert any(words in screen for screen in screens)


async def test_classic_rests_until_a_rodent_is_near_and_never_into_its_reach():
    async with app_at(ClassicStage.of(Room(7, 12, 4), seed=1)).run_test() as pilot:
        game = pilot.app.screen.game
        assert ", rest" in await press(pilot)
        assert "Rested for" in await press(pilot, ",")
        assert game.moves > 1
        assert "too near to rest" in await press(pilot, *"," * 40)
        assert not game.outcome
        await press(pilot, "?", "?")
        await see(pilot, "Wanderers ignore bait")


def campaign_stage(number):
    return FileStage.at(campaign_pack(), CAMPAIGN, number)


@pytest.mark.parametrize("size", [(80, 24), (46, 40)], ids=str)
@pytest.mark.parametrize("number", [64, 73, 83, 91])
async def test_a_wings_story_covers_no_word_and_no_rule(number, size):
    stage = campaign_stage(number)
    async with app_at(stage).run_test(size=size) as pilot:
        await see(pilot, stage.story()[0][:20])
        await see(pilot, "Rules")
        page = pilot.app.screen
        covered = page.query_one("#toast").region.line_range
        for cell, _ in stage.level.words():
            assert not {row + page.board.region.y for row in page.board.rows_of(cell.y)} & {
                *covered
            }


@pytest.mark.parametrize(("width", "height"), [(10, 5), (10, 7), (11, 6)])
async def test_the_rules_take_whatever_room_the_board_leaves(width, height):
    rows = ["DOOR IS STOP" + " ." * (width - 3), "P D F" + " ." * (width - 3)]
    room = grid(*rows, *[" ".join("." * width)] * (height - 2))
    async with app_playing(room).run_test() as pilot:
        assert "DOOR IS STOP" in await press(pilot)
        assert not pilot.app.screen.board.is_cut_off


async def test_zooming_a_word_level_passes_every_size_both_ways():
    async with app_at(campaign_stage(64)).run_test() as pilot:
        for key, sizes in ("-", "5x4 4x4 4x3 text ascii"), ("+", "text 4x3 4x4 5x4 6x6"):
            for size in sizes.split():
                assert f"Tiles: {size}" in await press(pilot, key)
                assert pilot.app.screen.board.tiles.name == size
                assert not pilot.app.screen.board.is_cut_off
        assert pilot.app.tiles == "auto"


async def test_rodents_are_counted_once_a_sentence_makes_one():
    async with app_playing(grid("BOX IS . FLEE P", ". . . . .", "B . . . F")).run_test() as pilot:
        assert "Rodents" not in await press(pilot)
        assert "Rodents 1" in await play(pilot, "l")


async def test_rodents_that_words_make_are_not_counted_where_they_hold_up_nothing():
    room = grid("BOX IS . FLEE P", "RUG IS WIN . .", "B . . . u")
    async with app_playing(room).run_test() as pilot:
        await play(pilot, "l")
        assert "Rodents" not in await see(pilot, "Made: BOX IS FLEE")


async def test_the_news_of_the_longest_trait_fits_its_line():
    async with app_playing(grid("BOX IS . MOVE P", ". . . . .", "B . . . F")).run_test() as pilot:
        assert "Made: BOX IS MOVE. It steps the way it faces each turn. " in await play(pilot, "l")


async def test_the_panel_of_a_win_leaves_the_winning_sentence_in_view():
    rows = ["RUG IS WIN . . .", *[". . . . . ."] * 4, "P u . . . .", *[". . . . . ."] * 3]
    async with app_playing(grid(*rows)).run_test(size=(120, 40)) as pilot:
        await see(pilot, "Rules")
        await pilot.press("right")
        await see(pilot, "You win")
        screen = pilot.app.screen
        covered = screen.query_one("#panel").region.line_range
        for y in 0, 5:
            assert not {row + screen.board.region.y for row in screen.board.rows_of(y)} & {*covered}
