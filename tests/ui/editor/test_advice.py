"""What the editor shows of a level's faults, and the shortcuts it gives its author."""

from rodents_tui.core import Level, Pack, Status
from rodents_tui.editor.document import Document, Source
from rodents_tui.formats import decode_share
from rodents_tui.ui.app import RodentsApp
from tests.ui.driving import paste, press, screen_text, see
from tests.ui.editor.driving import editing, editing_copy, level_in

BYPASS = ("P.F", "KD.")


async def test_a_bypass_is_named_and_played():
    async with editing_copy(*BYPASS, about=("key",)).run_test() as pilot:
        await see(pilot, "without a rule that it is about. ! shows how")
        screen = await press(pilot, "i")
        assert "Change the map so that this no longer wins" in screen
        assert "list them under About" not in screen
        await press(pilot, "!")
        await see(pilot, "Why it fails Rules")
        await press(pilot, "end")
        assert pilot.app.screen._playback.game.status is Status.WON


async def test_the_shortest_win_is_played_and_its_par_is_shared():
    async with editing_copy(*BYPASS).run_test() as pilot:
        await see(pilot, "winnable, par 2 ·")
        assert "The shortest win" in await press(pilot, "n")
        await press(pilot, "escape", "x")
        assert decode_share(pilot.app.clipboard).par == 2


async def test_with_nothing_to_watch_one_line_says_so():
    async with editing().run_test() as pilot:
        assert "There is no win to watch: not playable" in await press(pilot, "n")
        assert "The audit has no moves to show" in await press(pilot, "!")


async def test_a_pasted_board_becomes_a_level_and_other_text_gets_one_line():
    async with editing().run_test() as pilot:
        for board in ("#####\n#@$.#\n#####", "#####\n# $.#\n#####"):
            await paste(pilot, board)
            await see(pilot, "Pasted 1 level")
            await press(pilot, "left")
        await paste(pilot, "Dear all")
        await see(pilot, "That is not a board")
        rows = [entry.level.rows[1] for entry in pilot.app.screen.document.entries]
        assert rows == ["#PBo#", "#.Bo#"]


async def test_the_list_marks_a_level_that_cannot_be_won():
    pack = Pack((Level(("PF",), "Open"), Level(("P#F",), "Shut")))
    async with RodentsApp(
        lambda navigator: navigator.open_editor(Document(Source(pack)))
    ).run_test() as pilot:
        await press(pilot, "m")
        await see(pilot, "cannot be won")
        lines = screen_text(pilot.app).split("\n")
        assert ["Shut" in line for line in lines if "cannot be won" in line] == [True]


async def test_a_click_on_a_steppers_arrow_steps():
    async with editing_copy("PF", cooldown=5).run_test() as pilot:
        await press(pilot, "e")
        for arrow, cooldown in ((">", 6), (">", 7), ("<", 6)):
            lines = screen_text(pilot.app).split("\n")
            y = next(y for y, line in enumerate(lines) if "Compactor cooldown" in line)
            await pilot.click(offset=(lines[y].index(arrow, 5), y))
            assert level_in(pilot.app).cooldown == cooldown


async def test_a_guessed_encoding_is_said_before_a_save_could_garble_the_file(tmp_path):
    (path := tmp_path / "a.toml").write_bytes(
        '[[level]]\ntitle = "Склад"\nmap = "PF"'.encode("cp1251")
    )
    async with editing(path).run_test() as pilot:
        await see(pilot, "give --encoding")


async def test_the_audit_offers_to_watch_only_what_there_is():
    async with editing().run_test() as pilot:
        await see(pilot, "not playable")
        screen = await press(pilot, "i")
        assert "The audit is advice" in screen and "watch" not in screen
    async with editing_copy(*BYPASS, about=("key",)).run_test() as pilot:
        await press(pilot, "i")
        assert "watch the win" in await see(pilot, "watch why it fails")
