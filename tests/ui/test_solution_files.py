from rodents_tui.formats import load
from rodents_tui.store.results import Win
from tests.ui.driving import app_picking, paste, press, see

LEVELS = "######\n#@$ .#\n######\n\n######\n#@ $.#\n######\n"


def picking(folder):
    path = folder / "rooms.xsb"
    path.write_text(LEVELS, encoding="utf-8")
    return app_picking(load(path), str(path))


async def answer(pilot, key, text):
    await press(pilot, key)
    pilot.app.screen.field.value = ""
    await paste(pilot, str(text))
    return await press(pilot, "enter")


async def test_solutions_are_imported_from_the_picker(tmp_path):
    solved = tmp_path / "solved.sok"
    solved.write_text(f"{LEVELS}Solution\nrR\n", encoding="utf-8")
    async with picking(tmp_path).run_test(notifications=True) as pilot:
        assert "There is no file" in await answer(pilot, "i", tmp_path / "missing.sok")
        await press(pilot, "escape")
        await answer(pilot, "i", solved)
        await see(pilot, "1 level newly solved")
        await see(pilot, "1 of 2 levels solved")
        await answer(pilot, "i", tmp_path)
        await see(pilot, "That failed")


async def test_solutions_are_exported_from_the_picker_and_nothing_is_overwritten_unasked(tmp_path):
    app, out = picking(tmp_path), tmp_path / "mine.sok"
    out.write_text("precious", encoding="utf-8")
    app.store.results.record(load(tmp_path / "rooms.xsb").levels[0], Win("rr", pushes=2))
    async with app.run_test(notifications=True) as pilot:
        await answer(pilot, "f", out)
        await see(pilot, "The file exists")
        await press(pilot, "enter")
        await see(pilot, "rooms-solutions.sok")
        await press(pilot, "escape")
        assert out.read_text(encoding="utf-8") == "precious"
        await answer(pilot, "f", out)
        await see(pilot, "The file exists")
        await press(pilot, "down", "enter")
        await see(pilot, "Wrote 2 levels")
        assert [level.solution.lower() for level in load(out).levels] == ["rr", ""]
        await answer(pilot, "f", tmp_path / "no such folder" / "mine.sok")
        await see(pilot, "That failed")


async def test_an_export_over_its_own_file_first_names_all_that_would_go(tmp_path):
    path = tmp_path / "notes.toml"
    text = '# Mine.\nstory = "Once."\n' + '[[level]]\nsolution = "rr"\nmap = "P.F"\n' * 2
    path.write_text(text, encoding="utf-8")
    async with app_picking(load(path), str(path)).run_test(notifications=True) as pilot:
        await answer(pilot, "f", path)
        screen = " ".join((await see(pilot, "The file exists")).split())
        assert "would lose stored solutions, story, comments." in screen
        assert path.read_text(encoding="utf-8") == text
