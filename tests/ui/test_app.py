"""Keys reach the screen that they were meant for, under the player's keymap."""

import importlib
import pkgutil

import pytest
from textual.actions import parse
from textual.events import MouseDown, MouseUp

from rodents_tui import ui
from rodents_tui.store.paths import settings_file
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.base import BaseScreen
from rodents_tui.ui.screens.classic import ClassicScreen
from tests.ui.driving import app_on, app_playing, click_text, level, press, see
from tests.ui.editor.driving import editing_copy


def screen_classes():
    names = (each.name for each in pkgutil.walk_packages(ui.__path__, f"{ui.__name__}."))
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    return {each for each in values if isinstance(each, type) and issubclass(each, BaseScreen)}


def remap(keys):
    settings_file().parent.mkdir(parents=True, exist_ok=True)
    settings_file().write_text(f"format = 1\n[keys]\n{keys}\n", encoding="utf-8")


def test_no_screen_has_more_than_two_of_our_classes_above_it():
    """The browser's own version of a screen has that screen above it as well."""
    for screen in screen_classes():
        above = [cls for cls in screen.mro()[1:] if cls.__module__.startswith("rodents_tui")]
        is_page_version = screen.__module__.startswith("rodents_tui.ui.browser.")
        assert len(above) <= 2 + is_page_version, screen


def test_every_binding_has_an_id_priority_and_an_action():
    for screen in screen_classes():
        for binding in screen.BINDINGS:
            assert binding.id and binding.priority, (screen, binding)
            assert hasattr(screen, f"action_{parse(binding.action)[1]}"), (screen, binding)


async def test_no_key_is_lost_in_a_burst_from_the_title_through_the_help_and_back():
    async with RodentsApp().run_test() as pilot:
        there_and_back = ["enter", "?", "escape", "escape"] * 3
        assert "Moves 1" in await press(pilot, *there_and_back, "enter", ".", "right")


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_the_keys_after_a_prompt_reach_the_game_that_it_opens(by_mouse):
    async with app_on(ClassicScreen).run_test() as pilot:
        if by_mouse:
            await click_text(pilot, "Your own room")
        opening = [] if by_mouse else ["up", "up", "enter"]
        await press(pilot, *opening, *"9,9,1", "enter", "up", "left")
        assert pilot.app.screen.game.moves == 2


async def test_two_commands_can_swap_keys_and_a_third_can_lose_its_only_one():
    remap('undo = "y"\nredo = ["u", ","]\nright = "r"')
    async with app_playing(level("P...F")).run_test() as pilot:
        assert "Moves 2" in await press(pilot, "r", "R", "right", "d")
        assert "Moves 0" in await press(pilot, "y", "y", "z")
        assert "Moves 2" in await press(pilot, "u", ",")
        assert "Moves 0" in await click_text(pilot, "restart")


async def test_a_key_that_is_given_to_the_game_is_taken_from_the_menus_too():
    remap('undo = "j"')
    async with app_on(ClassicScreen).run_test() as pilot:
        await press(pilot, "j", "s")
        assert pilot.app.screen.choices.cursor == 1


async def test_the_editor_keeps_its_own_keys_and_the_game_it_opens_has_the_player_s():
    remap('right = "t"')
    async with editing_copy("P..F").run_test() as pilot:
        screen = await press(pilot, "t", "t")
        assert "Trying" in screen
        assert "Moves 1" in screen


async def test_ctrl_z_is_undo_where_there_is_no_shell_to_go_back_to():
    async with app_playing(level("P..F")).run_test() as pilot:
        assert "Moves 1" in await press(pilot, "right", "right", "ctrl+z")


async def click_as_a_terminal_does(pilot, x, y):
    for kind in MouseDown, MouseUp:
        pilot.app.post_message(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
    return await press(pilot)


@pytest.mark.parametrize(("pause", "is_double"), [(0.45, True), (0.6, False)])
async def test_a_double_click_s_second_half_misses_the_next_screen(monkeypatch, pause, is_double):
    now = 0
    monkeypatch.setattr("rodents_tui.ui.app.monotonic", lambda: now)
    show_rows = ClassicScreen.reload

    def open_slowly(screen):
        nonlocal now
        now = 3
        show_rows(screen)

    monkeypatch.setattr(ClassicScreen, "reload", open_slowly)
    async with RodentsApp().run_test(size=(55, 48)) as pilot:
        lines = (await press(pilot)).splitlines()
        y = next(y for y, line in enumerate(lines) if "Revenge" in line)
        await click_as_a_terminal_does(pilot, 5, y)
        await see(pilot, "The original")
        now += pause
        await click_as_a_terminal_does(pilot, 6, y)
        assert isinstance(pilot.app.screen, ClassicScreen) == is_double
