"""Progress, files and the site itself are kept."""

import shutil

from playwright.sync_api import expect

from assets.scripts.build_site import AT_THE_TOP, PAGE, write_site
from rodents_tui.formats import load
from tests.web.visiting import SITE, Visit, serving

ROOM = "######\n#@$ .#\n######\n"
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_progress_survives_a_reload_and_a_closed_tab(profile, address):
    tab = Visit(profile, address).playing()
    tab.press("Enter")
    tab.win_level_1()
    tab.wait_until_kept()
    tab.page.reload()
    tab.playing().see(" 1/")
    tab.press("Enter", "ArrowRight")
    tab.hear("Moves 1")
    tab.wait_until_kept()
    tab.page.close()
    tab = Visit(profile, address).playing()
    tab.see(" 1/")
    tab.press("Enter")
    tab.hear("Moves 1")


def test_a_second_tab_takes_over_and_erases_nothing(profile, address):
    first = Visit(profile, address).playing()
    first.press("Enter", "ArrowRight")
    first.hear("Moves 1")
    second = Visit(profile, address).playing()
    expect(first.cover).to_contain_text("moved to another tab")
    second.press("Enter")
    second.hear("Moves 1")
    second.press("r")
    second.win_level_1()
    first.press("ArrowRight")
    with first.page.expect_navigation():
        first.button("Play here").click()
    first.playing().see(" 1/")
    expect(second.cover).to_contain_text("moved to another tab")


def test_files_go_in_by_upload_or_drop_and_out_by_download(profile, address):
    tab = Visit(profile, address).playing()
    tab.page.evaluate(DROP, ["letter.txt", "Dear all,"])
    tab.see("letter.txt")
    tab.page.evaluate(DROP, ["hall.xsb", f"{ROOM}Title: Hall\n"])
    tab.hear("Hall")
    tab.button("Upload or download").click()
    with tab.page.expect_file_chooser() as chooser:
        tab.button("Upload…").click()
    content = f"{ROOM}Title: Porch\n".encode()
    chooser.value.set_files({"name": "hall.xsb", "mimeType": "text/plain", "buffer": content})
    tab.hear("Porch")

    tab.press("e")
    tab.see("innable")
    tab.press("Control+s")
    tab.see("Save as")
    tab.press("Enter")
    tab.hear("Saved")
    tab.button("Upload or download").click()
    files = tab.page.locator("#file-list button")
    expect(files).to_contain_text([".toml", "hall-2.xsb", "hall.xsb"])
    expect(files).to_have_count(3)
    with tab.page.expect_download() as download:
        files.first.click()
    assert load(download.value.path()).levels[0].solution.lower() == "rr"


def test_solutions_go_in_and_out_with_their_file(profile, address):
    tab = Visit(profile, address).playing()
    levels = f"Hall\n{ROOM}Solution\nRR\n\nPorch\n{ROOM.replace(' .', '. ')}"
    tab.page.evaluate(DROP, ["two.sok", levels])
    tab.hear("Hall")
    tab.press("i", "Enter")
    tab.hear("Your best: 2 moves")
    tab.press("f", "Enter")
    tab.see("Wrote")
    tab.press("Control+o")
    with tab.page.expect_download() as download:
        tab.button("two-solutions.sok").click()
    assert load(download.value.path()).levels[0].solution.lower() == "rr"


def test_it_starts_offline_and_a_new_build_replaces_the_kept_one(profile, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    with serving(site) as address:
        tab = Visit(profile, address).playing()
        tab.wait_until_cached(build_of(site))
        rebuild_with_a_change(site)
        tab.page.reload()
        tab.playing().wait_until_cached(build_of(site))
    profile.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.close()
    tab = Visit(profile, address).playing()  # The server has gone.
    assert build_of(site) in tab.page.content()
    tab.press("Enter", "t", "t")
    tab.hear("you have to push the box")


def test_a_failure_to_load_says_why(profile, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    runtime = site / build_of(site) / "runtime.bin"
    runtime.unlink()
    with serving(site) as address:
        tab = Visit(profile, address)
        expect(tab.cover).to_contain_text(
            "runtime.bin did not arrive whole (the server answered 404"
        )
        expect(tab.button("Try again")).to_be_visible()


def build_of(site):
    return next(path.name for path in site.iterdir() if path.is_dir())


def rebuild_with_a_change(site):
    files = {path.name: path.read_bytes() for path in (site / build_of(site)).iterdir()}
    files |= {name: (PAGE / name).read_bytes() for name in AT_THE_TOP}
    write_site(site, files | {"page.css": files["page.css"] + b"\n"})
