"""Files go in by upload or drop, and out by download."""

import io
import os
import subprocess
import sys
import zipfile

from playwright.sync_api import expect

from rodents_tui.formats import load
from tests.web.hosting import DROP, ROOM
from tests.web.visiting import Visit


def test_levels_are_uploaded_edited_downloaded_and_deleted(profile, address):
    tab = Visit(profile, address).playing()
    tab.page.evaluate(DROP, ["letter.txt", "Dear all,"])
    tab.hear("letter.txt")
    tab.page.evaluate(DROP, ["hall.xsb", f"{ROOM}Title: Hall\n"])
    tab.hear("Hall")
    tab.button("Upload or download").click()
    upload(tab, "Upload…", "hall.xsb", f"{ROOM}Title: Porch\n".encode())
    tab.hear("Porch")

    tab.press("e")
    tab.see("innable")
    tab.page.mouse.click(*tab.place_of_cell(3.5, 0.5), button="right")
    tab.hear("floor at 3,0")
    tab.press("Control+z")
    tab.hear("wall at 3,0")
    tab.press("F2")
    tab.hear("Save as")
    tab.press("Enter")
    tab.hear("Saved")
    tab.button("Upload or download").click()
    files = tab.page.locator("#file-list button:first-child")
    expect(files).to_contain_text([".toml", "hall-2.xsb", "hall.xsb"])
    with tab.page.expect_download() as download:
        files.first.click()
    assert load(download.value.path()).levels[0].solution.lower() == "rr"
    tab.page.once("dialog", lambda question: question.accept())
    tab.button("Delete hall.xsb").click()
    expect(files).to_have_count(2)


def test_a_zip_offers_its_collections_and_solutions_go_in_and_out(profile, address):
    tab = Visit(profile, address).playing()
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("a.xsb", ROOM)
        archive.writestr("b.xsb", ROOM)
    tab.press("Control+o")
    upload(tab, "Upload…", "both.zip", file.getvalue())
    tab.hear("Choose a collection")

    levels = f"Hall\n{ROOM}Solution\nRR\n\nPorch\n{ROOM.replace(' .', '. ')}"
    tab.page.evaluate(DROP, ["two.sok", levels])
    tab.hear("Hall")
    tab.press("i", "Enter")
    tab.hear("Your best: 2 moves")
    with tab.page.expect_download() as download:
        tab.press("f")
    assert download.value.suggested_filename == "two-solutions.sok"
    assert load(download.value.path()).levels[0].solution.lower() == "rr"


def test_a_backup_goes_to_the_terminal_game_and_back(new_profile, address, tmp_path):
    tab = Visit(new_profile(), address).playing()
    tab.press("Enter")
    tab.win_level_1()
    tab.press("Escape")
    tab.click("Settings")
    with tab.page.expect_download() as download:
        tab.click("Back up your progress")
    download.value.save_as(tmp_path / "from-site.json")
    tab.page.close()

    environment = os.environ | {"RODENTS_TUI_HOME": str(tmp_path / "home")}
    for command, name in (("restore", "from-site.json"), ("backup", "from-terminal.json")):
        game = [sys.executable, "-m", "rodents_tui", command, tmp_path / name]
        subprocess.run(game, check=True, env=environment)

    tab = Visit(new_profile(), address).playing()
    tab.see(" 0/")
    tab.click("Settings")
    tab.click("Restore a backup")
    upload(tab, "Choose the file…", "mine.json", (tmp_path / "from-terminal.json").read_bytes())
    tab.hear("Restored")
    tab.press("Escape")
    tab.see(" 1/")


def upload(tab, button, name, content):
    with tab.page.expect_file_chooser() as chooser:
        tab.button(button).click()
    chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
