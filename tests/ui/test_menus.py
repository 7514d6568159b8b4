"""Finding a game to play, and finding it again."""

import pytest

from rodents_tui.art.tiles import TILE_SETS
from rodents_tui.core import PRESETS, Pack, Position
from rodents_tui.formats import encode_share, load, parse_moves, write_pack
from rodents_tui.play.playback import Replay
from rodents_tui.play.session import Session
from rodents_tui.play.stages import CampaignStage, ClassicStage, FileStage
from rodents_tui.store.settings import CHOICES
from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import app_at, app_picking, app_playing, click_text, level, play, press, see

CAMPAIGN = load("campaign").levels


async def test_one_enter_is_level_1_and_later_it_is_continue():
    async with RodentsApp().run_test() as pilot:
        assert f"Lobby 1: {CAMPAIGN[0].title}" in await press(pilot, "enter")
        assert "★ at par" in await play(pilot, parse_moves(CAMPAIGN[0].solution))
    async with RodentsApp().run_test() as pilot:
        await see(pilot, "Continue")
        assert f"Lobby 2: {CAMPAIGN[1].title}" in await press(pilot, "enter")


async def test_an_unfinished_level_resumes_with_its_undo_history_even_if_its_file_is_gone():
    async with app_playing(level("P....F")).run_test() as pilot:
        await press(pilot, "right", "right", "right", "u")
    async with RodentsApp().run_test() as pilot:
        assert "Moves 2" in await press(pilot, "enter")
        assert "Moves 3" in await press(pilot, "y")
        assert "Moves 0" in await press(pilot, "u", "u", "u")


async def test_a_resumed_classic_game_keeps_its_chance():
    stage = ClassicStage.of(PRESETS["first steps"])
    async with app_at(stage).run_test() as pilot:
        await play(pilot, "pl")
        left = pilot.app.screen.game.capture()
    async with app_at(stage).run_test() as pilot:
        assert pilot.app.screen.game.capture() == left


async def test_the_picker_jumps_in_20_000_levels_and_explains_a_broken_one():
    levels = [level("P.F", title=f"Room {n}", author="Ann [/]") for n in range(1, 20_000)]
    async with app_picking(Pack((*levels, level("P.P")))).run_test() as pilot:
        assert "2 players" in await press(pilot, "end", "enter")
        await press(pilot, *"12345", "enter")
        await play(pilot, "rr")
        screen = await press(pilot, "escape")
        assert "Room 12345, by Ann [/]" in screen
        assert "Your best: 2 moves" in screen


async def test_a_file_is_picked_by_mouse_and_then_listed_in_the_menu(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine" / "tiny.xsb").write_text("#####\n#@$.#\n#####\n", encoding="utf-8")
    (tmp_path / "mine" / "notes.txt").write_text("No level here.", encoding="utf-8")
    async with RodentsApp().run_test(notifications=True, size=(200, 40)) as pilot:
        for text in "Open", "mine/", "notes.txt":
            await click_text(pilot, text)
        await see(pilot, "no level")
        await click_text(pilot, "tiny.xsb")
        await see(pilot, "Moves 0  Pushes 0")
        assert "tiny.xsb" in await press(pilot, "escape", "escape")


async def test_a_share_code_is_copied_and_opened():
    async with app_playing(level("PcF", title="Gift")).run_test() as pilot:
        await press(pilot, "x")
        code = pilot.app.clipboard
        assert code == encode_share(level("PcF", title="Gift"))
        await press(pilot, "escape", "escape")
        await click_text(pilot, "Open")
        await click_text(pilot, "Paste or type")
        assert "share code" in (await press(pilot, *code[:-1], "enter")).split("\n", 5)[5]
        assert "Coins 0/1" in await press(pilot, code[-1], "enter")


async def test_a_room_of_one_s_own_is_checked_and_played():
    async with RodentsApp().run_test() as pilot:
        await click_text(pilot, "Revenge")
        await click_text(pilot, "Your own room")
        assert "from 1 to 5" in await press(pilot, *"2 3 9", "enter")
        assert "Rodents 4" in await press(pilot, "backspace", "4", "enter")


async def test_settings_take_effect_and_are_kept():
    async with RodentsApp().run_test() as pilot:
        await click_text(pilot, "Settings")
        await press(pilot, "right", "down", "left")
        assert pilot.app.theme == "light"
    async with app_playing(level("P.F")).run_test() as pilot:
        assert pilot.app.theme == "light"
        assert "P.F" in await press(pilot)


async def test_the_viewer_pauses_steps_and_changes_speed():
    replays = [Replay(level("P" + "." * 30 + "F"), "l" + "r" * 31), Replay(level("PF"), "r")]
    async with RodentsApp(lambda navigator: navigator.open_viewer(replays)).run_test() as pilot:
        assert "Paused" in await press(pilot, "r", "enter")
        assert "Moves 2" in await press(pilot, *["right"] * 4, "left")
        assert "8 a second" in await press(pilot, "up")
        await press(pilot, "up", "up", "up")
        await see(pilot, "You took the flag.")
        await press(pilot, "enter")
        await see(pilot, "1/1")


async def test_escape_climbs_from_a_game_to_its_picker_and_the_menu():
    async with app_at(CampaignStage.number(2)).run_test() as pilot:
        assert "Medals" in await press(pilot, "escape")
        assert "Settings" in await press(pilot, "escape", "escape")


async def test_continue_opens_the_next_level_as_the_file_has_it_now(tmp_path):
    path = tmp_path / "pack.toml"
    path.write_text(write_pack(Pack((level("PF"), level("P.F")))), encoding="utf-8")
    async with app_picking(load(path), str(path)).run_test() as pilot:
        await press(pilot, "enter", "right")
    path.write_text(write_pack(Pack((level("PF"), level("PcF")))), encoding="utf-8")
    async with RodentsApp().run_test() as pilot:
        assert "Coins 0/1" in await press(pilot, "enter")


async def test_a_lab_map_is_reopened_with_its_start(tmp_path):
    path, start = tmp_path / "lab.csv", Position(0, 0)
    path.write_text("0,C,F", encoding="utf-8")
    app = RodentsApp(
        lambda navigator: navigator.open_pack(load(path, start=start), str(path), start=start)
    )
    async with app.run_test() as pilot:
        await press(pilot, "escape")
        await click_text(pilot, "lab.csv")
        await see(pilot, "Coins 0/1")


@pytest.mark.parametrize("saved_as", ["cp1251", "utf-8"])
async def test_a_file_is_reopened_with_its_encoding_unless_saved_anew(tmp_path, saved_as):
    path = tmp_path / "two.toml"
    text = '[[level]]\nmap = "P.F"\n[[level]]\ntitle = "Склад"\nmap = "P..F"'
    path.write_bytes(text.encode("cp1251"))

    def opened(navigator):
        navigator.open_pack(load(path, encoding="cp1251"), str(path), 1, encoding="cp1251")

    async with RodentsApp(opened).run_test() as pilot:
        await play(pilot, "r")
    path.write_bytes(text.encode(saved_as))
    async with RodentsApp().run_test() as pilot:
        await click_text(pilot, "  two.toml")
        await see(pilot, "Склад")
    async with RodentsApp().run_test() as pilot:
        await press(pilot, "enter")
        await play(pilot, "r")
        assert "Склад" in await press(pilot, "enter")


async def test_a_shared_classic_room_has_no_undo():
    room = PRESETS["easy"].level()
    async with app_picking(Pack((room,)), encode_share(room)).run_test() as pilot:
        assert "no undo here" in await press(pilot, "p", "u")


async def test_a_copy_that_has_not_moved_leaves_another_s_save_alone():
    room = level("P...F")
    idle = Session(FileStage.at(Pack((room,)), "levels.toml", 1), RodentsApp().store)
    async with app_playing(room).run_test() as pilot:
        await play(pilot, "rr")
    idle.play("l")
    idle.save()
    async with app_playing(room).run_test() as pilot:
        assert "Moves 2" in await press(pilot)


async def test_the_title_has_nine_rows_and_names_both_course_games():
    async with RodentsApp().run_test() as pilot:
        screen = await press(pilot)
        assert pilot.app.screen.choices.count == 9
        assert "Rodents' Revenge" in screen and "Prog Meth is You" in screen


async def test_the_lab_maps_are_played_and_continued_as_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    first = load("lab").levels[0]
    async with RodentsApp().run_test() as pilot:
        assert "0 of 3 levels solved" in await click_text(pilot, "Prog Meth is You")
        await press(pilot, "enter")
        await play(pilot, first.solution)
        await press(pilot, "enter")
    async with RodentsApp().run_test() as pilot:
        assert load("lab").levels[1].title in await press(pilot, "enter")
    async with app_picking(load("lab"), "lab").run_test() as pilot:
        assert "1 of 3 levels solved" in await press(pilot)
        assert not pilot.app.store.recent.all()


@pytest.mark.parametrize("size", [(80, 24), (40, 24)])
@pytest.mark.parametrize(("key", "back", "hint"), [("-", "+", "larger"), ("+", "-", "smaller")])
async def test_a_zoom_is_kept_and_the_way_back_is_on_screen(size, key, back, hint):
    def app():
        return app_at(CampaignStage.number(20))

    async with app().run_test(size=size) as pilot:
        fitting = pilot.app.screen.board.tiles
        await press(pilot, key)
        zoomed = pilot.app.screen.board.tiles
    async with app().run_test(size=size) as pilot:
        await press(pilot)
        assert pilot.app.screen.board.tiles is zoomed is not fitting
        await click_text(pilot, f"{back} {hint}")
    assert app().settings.current.tiles == "auto"


def test_every_size_that_a_zoom_reaches_can_be_kept():
    assert set(TILE_SETS) <= set(CHOICES["tiles"])


async def test_a_toast_leaves_the_message_line_of_a_menu_in_view():
    async with app_picking(Pack((level("P.F"), level("P..F")))).run_test(
        notifications=True
    ) as pilot:
        await see(pilot, "Type a number to jump.")
        pilot.app.warn("The disk is full.")
        assert "Type a number to jump." in await see(pilot, "The disk is full.")


async def test_a_question_does_not_offer_cancel_beside_an_answer_that_does_the_same():
    async with app_at(ClassicStage.of(PRESETS["first steps"], seed=1)).run_test() as pilot:
        screen = await press(pilot, "p", "r")
        assert "Keep playing" in screen and "Cancel" not in screen
        assert "Moves 1" in await press(pilot, "enter")


async def test_continue_names_the_file_that_its_level_is_in():
    async with app_picking(Pack((level("P..F"), level("P...F"))), "mine.toml").run_test() as pilot:
        assert "Moves 1" in await press(pilot, "enter", "right")
    async with RodentsApp().run_test() as pilot:
        await see(pilot, "Level 1, in mine.toml")
