"""No work goes without a word, and nothing is called kept unless it is on the disk."""

import asyncio

import pytest

from rodents_tui.formats import load
from tests.cli.commands import pack_file
from tests.cli.test_failing_pieces import SNAG, SOURCE
from tests.ui.driving import app_picking, click_text, paste, press, see
from tests.ui.editor.driving import HAND_WRITTEN, answer, editing, editing_copy, hand_written


@pytest.fixture
def no_room_for_drafts(home):
    home.write_text("A file stands where the store's folder should be.", encoding="utf-8")


def flat(screen):
    return " ".join(screen.split())


@pytest.mark.usefixtures("no_room_for_drafts")
@pytest.mark.parametrize("detour", [[], ["t"], ["e"]], ids=["board", "trial", "settings"])
async def test_quitting_asks_if_no_draft_can_be_kept(detour, tmp_path):
    async with editing(hand_written(tmp_path)).run_test() as pilot:
        await press(pilot, "space", *detour, "q")
        assert "cannot be kept as a draft" in flat(await see(pilot, "lose your changes?"))
        await press(pilot, "escape", "q")
        await click_text(pilot, "Save them somewhere else")
        await answer(pilot, str(tmp_path / "rescued.toml"))
        async with asyncio.timeout(30):
            while pilot.app.return_code is None:
                await asyncio.sleep(0.05)
    assert load(tmp_path / "rescued.toml").levels[0].rows[1] == ".#.."


@pytest.mark.usefixtures("no_room_for_drafts")
async def test_leaving_offers_no_draft_that_cannot_be_kept(tmp_path):
    async with editing(hand_written(tmp_path)).run_test() as pilot:
        screen = await press(pilot, "space", "escape")
        assert "Discard them" in screen and "keep them as a draft" not in screen


@pytest.mark.parametrize("way", [["down", "e"], ["down", "enter", "e"]], ids=["list", "game"])
async def test_e_edits_your_own_pack_and_the_list_follows(way, tmp_path):
    path = hand_written(tmp_path)
    async with app_picking(load(path), str(path)).run_test() as pilot:
        assert "Level 2/2" in await press(pilot, *way)
        await press(pilot, "m", "c", "enter", "ctrl+s")
        await see(pilot, "Saved cellar.toml")
        await press(pilot, *["escape"] * (len(way) - 1))
        await see(pilot, "3. Two (copy)")
    assert "# The easy one." in path.read_text(encoding="utf-8")


async def test_a_game_goes_on_with_the_level_that_was_saved_from_it(tmp_path):
    path = pack_file(tmp_path, {"map": "P...F\n....."})
    async with app_picking(load(path), str(path)).run_test() as pilot:
        await press(pilot, "enter", "right", "e", "space", "ctrl+s")
        await see(pilot, "Saved pack.toml")
        await press(pilot, "escape")
        await see(pilot, "Moves 0")
        assert pilot.app.screen.game.board.rows() == ["P...F", ".#..."]

        await press(pilot, "e", "up", "left", "space", "ctrl+s")
        await see(pilot, "Saved pack.toml")
        await press(pilot, "escape")
        await see(pilot, "from before your edit")


async def test_e_edits_a_copy_of_a_level_of_any_other_file(tmp_path):
    (path := tmp_path / "rooms.xsb").write_text("#@$.#\n\n#.$@#\n", encoding="utf-8")
    async with app_picking(load(path), str(path)).run_test() as pilot:
        assert "level.toml (new)  Level 1/1" in await press(pilot, "e")


async def test_the_editor_opens_a_file_once_unsaved_changes_are_seen_to(tmp_path):
    async with editing_copy("P.F").run_test() as pilot:
        await press(pilot, "space", "ctrl+o")
        assert "There is no file" in await answer(pilot, str(tmp_path / "absent.toml"))
        await answer(pilot, str(hand_written(tmp_path)))
        await click_text(pilot, "keep them as a draft")
        await see(pilot, "cellar.toml (saved)  Level 1/2")


async def test_the_overwrite_question_says_what_would_be_lost(tmp_path):
    async with editing_copy("PKDF", title="Two").run_test() as pilot:
        await press(pilot, "ctrl+s")
        screen = flat(await answer(pilot, str(hand_written(tmp_path))))
        assert "would lose level 1 (One), the collection's title, comments." in screen


async def test_a_paste_names_what_it_leaves_out():
    text = HAND_WRITTEN.replace('title = "Cellar"', "") + 'other_solutions = ["rrr"]\n'
    async with editing().run_test() as pilot:
        await paste(pilot, text)
        await see(pilot, "Pasted 2 levels. Left out: comments, other solutions and saved games.")


async def test_a_level_with_a_failing_piece_is_judged_shared_and_saved(install_pieces, tmp_path):
    install_pieces("snag = more_pieces:Snag", source=SOURCE)
    path = pack_file(tmp_path, SNAG)
    async with editing(path).run_test() as pilot:
        await see(pilot, "The piece 'snag' failed")
        assert "rodents2:" in await press(pilot, "x")
        await press(pilot, "escape", "ctrl+s")
        await see(pilot, "Saved")
    assert load(path).levels[0].solution == SNAG["solution"]


async def test_a_toast_covers_neither_the_verdict_nor_the_message_nor_the_keys(tmp_path):
    async with editing(tmp_path / "new.toml").run_test(notifications=True) as pilot:
        bars = (await see(pilot, "not playable")).splitlines()[-4:]
        pilot.app.warn("The disk is full. " * 6)
        assert (await see(pilot, "The disk is full.")).splitlines()[-4:] == bars
