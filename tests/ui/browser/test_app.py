from rodents_tui.core import Level
from rodents_tui.core.classic import Room
from rodents_tui.formats import load, write_pack
from rodents_tui.play.stages import ClassicStage
from tests.ui.browser.paging import visiting

HALL = b"######\n#@$ .#\n######\nTitle: Hall\n"


async def test_a_reload_comes_back_to_the_room_unless_its_note_is_damaged():
    async with visiting(Level(("P..F",), title="Hall")) as tab:
        tab.send("command", "right")
        await tab.see("Moves 1")
        room = tab.last("room")
    async with visiting(room=room) as tab:
        await tab.see("Moves 1 Hall")
    for damaged in room[:-9], "[1, 2, 3]":
        async with visiting(room=damaged) as tab:
            await tab.see("Campaign")


async def test_a_live_game_pauses_behind_a_dialog():
    async with visiting() as tab:
        stage = ClassicStage.of(Room(20, 20, 1), tick=30)
        tab.app.call_later(tab.app.navigator.open_game, stage)
        await tab.see("Paused. Press Play")
        await tab.until(lambda: "Play/pause" in tab.buttons("thumb"))
        tab.send("command", "confirm")
        await tab.until(lambda: "Paused" not in tab.text)
        tab.send("list_files")
        await tab.see("Paused")


async def test_a_file_of_one_level_is_exported_by_download(folder):
    async with visiting(is_touch=False) as tab:
        tab.send("upload", "hall.xsb", HALL)
        await tab.see("Hall")
        for command in "right", "right", "export":
            tab.send("command", command)
        await tab.until(lambda: tab.all("download"))
        ((name, content),) = tab.all("download")
        assert name == "hall-solutions.sok"
        (folder / name).write_bytes(content)
        assert load(folder / name).levels[0].solution.lower() == "rr"


async def test_a_deleted_file_leaves_the_lists_and_no_other_folder_is_shown(folder):
    async with visiting(is_touch=False) as tab:
        tab.send("upload", "hall.xsb", HALL)
        await tab.see("Moves 0")
        tab.send("back")
        await tab.see("hall.xsb")
        tab.app.call_later(tab.app.navigator.open_files)
        await tab.see("Your files hall.xsb")
        tab.send("command", "left")
        tab.send("delete", "hall.xsb")
        await tab.until(lambda: "hall.xsb" not in tab.text)
        assert "../" not in tab.text
        assert (list(folder.iterdir()), tab.app.store.recent.all()) == ([], {})


async def test_a_damaged_backup_is_refused_and_not_kept(folder):
    async with visiting(is_touch=False) as tab:
        tab.send("upload", "mine.json", b'{"rodents-tui backup": 1, "checks')
        await tab.until(lambda: "mine.json: the backup is damaged" in " ".join(tab.last("mirror")))
        assert list(folder.iterdir()) == []


async def test_solutions_are_imported_from_a_list_of_the_player_s_files(folder):
    async with visiting() as tab:
        tab.app.call_later(tab.app.navigator.open_pack, load("lab"), "lab")
        await tab.see("0 of 3")
        tab.send("command", "import")
        await tab.see("First upload the file")
        (folder / "wins.toml").write_text(write_pack(load("lab")), encoding="utf-8")
        tab.send("command", "import")
        await tab.see("wins.toml")
        tab.send("command", "confirm")
        await tab.see("3 of 3")
