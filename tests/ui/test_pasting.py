import pytest
from textual.events import Paste

from rodents_tui.formats import FormatError, encode_share
from rodents_tui.play.clipboard import pack_in
from rodents_tui.ui.app import RodentsApp
from rodents_tui.ui.screens.classic import ClassicScreen
from rodents_tui.ui.screens.daily import DailyScreen
from rodents_tui.ui.screens.endless import EndlessScreen
from rodents_tui.ui.screens.files import FilesScreen
from rodents_tui.ui.screens.settings import SettingsScreen
from rodents_tui.ui.screens.title import TitleScreen
from tests.ui.driving import app_on, app_playing, level, paste, press, see

BOARD = "######\n#@$ .#\n######\n"
CODE = encode_share(level("PcF"))


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "my levels (1).xsb"
    path.write_text(BOARD, encoding="utf-8")
    return path


@pytest.mark.parametrize(
    "menu",
    [TitleScreen, FilesScreen, ClassicScreen, SettingsScreen, DailyScreen, EndlessScreen],
    ids=str,
)
async def test_a_board_pasted_on_any_menu_opens(menu):
    async with app_on(menu).run_test() as pilot:
        await paste(pilot, BOARD)
        await see(pilot, "Pads 0/1")


async def test_several_boards_open_as_a_list_and_continue_finds_them_again():
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, f"{BOARD}\n{BOARD.replace('@$ ', '@ $')}")
        await see(pilot, "Pasted levels")
        assert "Moves 1" in await press(pilot, "down", "enter", "right")
    async with RodentsApp().run_test() as pilot:
        assert "Moves 1" in await press(pilot, "enter")


@pytest.mark.parametrize("text", [CODE, f"Try this one! {CODE} (it's easy)"])
async def test_a_share_code_opens_even_from_a_chat_line(text):
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, text)
        await see(pilot, "Coins 0/1")


async def test_a_share_code_with_a_par_gives_a_friend_that_par():
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, encode_share(level("P..F", solution="3r"), with_par=True))
        await see(pilot, "best known 3")


async def test_a_path_opens_however_it_was_dragged(file):
    escaped = file.as_posix().replace(" ", "\\ ").replace("(", "\\(").replace(")", "\\)")
    async with RodentsApp().run_test() as pilot:
        for text in str(file), f"'{file}' ", f'"{file}"', f"{escaped} ", f"{file.as_uri()}\n":
            await paste(pilot, text)
            await see(pilot, "Pads 0/1")
            await press(pilot, "escape")


@pytest.mark.parametrize("then", [[], ["enter"]], ids=["alone", "then enter"])
@pytest.mark.parametrize("what", ["path", "board"])
async def test_a_paste_into_the_prompt_opens_as_on_a_menu(file, what, then):
    async with app_on(FilesScreen).run_test() as pilot:
        await press(pilot, "enter")
        pilot.app.post_message(Paste(file.as_uri() if what == "path" else BOARD))
        await press(pilot, *then)
        await see(pilot, "Pads 0/1")


async def test_a_paste_can_finish_a_typed_path_and_a_bad_one_can_be_corrected(file):
    async with app_on(FilesScreen).run_test() as pilot:
        await press(pilot, "enter")
        assert "There is no file" in await paste(pilot, f"{file.parent}/x")
        await press(pilot, "backspace")
        await paste(pilot, file.name)
        await press(pilot, "enter")
        await see(pilot, "Pads 0/1")


async def test_a_coloured_board_opens():
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, BOARD.replace("#", "\x1b[1;34m#\x1b(B\x1b[m"))
        await see(pilot, "Pads 0/1")


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("Hello [/] there", "not a board, a share code or the path"),
        ("\0\x1b[31m", "That "),
        ("/no/such/levels.xsb", "There is no file /no/such/levels.xsb"),
        ("rrUUl", "Those are moves"),
        (CODE[:-3], "damaged or cut short"),
        (BOARD.replace("@", " "), "That level cannot be played"),
    ],
)
async def test_anything_else_gets_one_line(text, why):
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, text)
        assert "Settings" in await see(pilot, why)


async def test_pasted_moves_that_are_blocked_are_not_said_to_cost_a_turn():
    async with app_playing(level("#P..F")).run_test() as pilot:
        await paste(pilot, "lr")
        await see(pilot, "Played 1 of 2 moves. The rest changed nothing.")
        assert "in the way" not in await press(pilot, "T")


@pytest.mark.parametrize("menu", [TitleScreen, FilesScreen, DailyScreen], ids=str)
async def test_the_advice_on_a_damaged_code_is_shown_to_its_end(menu):
    with pytest.raises(FormatError) as refusal:
        pack_in(CODE[:-4])
    async with app_on(menu).run_test() as pilot:
        await paste(pilot, CODE[:-4])
        screen = await see(pilot, "damaged or cut short")
        assert str(refusal.value) in " ".join(screen.split())
