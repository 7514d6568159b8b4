"""Progress and the site itself are kept, whatever happens to the tab."""

import gzip
import json
import shutil
from pathlib import Path

from playwright.sync_api import expect

from assets.scripts.build_site import AT_THE_TOP, PAGE, write_site
from tests.web.hosting import SITE, build_of, other_page, serving
from tests.web.visiting import Visit

# What commit 63e5a66 stored: the light theme, hall.xsb, a win of room 1, and one move in room 2.
RELEASED_FOLDER = Path(__file__).parents[1] / "folder-63e5a66.json.gz"
STORE_FOLDER = """({ version, files }) => new Promise((resolve) => {
    const request = indexedDB.open("/files", version);
    request.onupgradeneeded = () => {
        const store = request.result.createObjectStore("FILE_DATA");
        store.createIndex("timestamp", "timestamp");
        for (const { path, timestamp, mode, contents } of files) {
            const entry = { timestamp: new Date(timestamp), mode };
            if (contents) entry.contents = Uint8Array.from(atob(contents), (c) => c.charCodeAt(0));
            store.put(entry, path);
        }
    };
    request.onsuccess = () => resolve(request.result.close());
})"""
FILL_THE_DISK = """() => {
    self.usualPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => { throw new Error("the disk is full"); };
}"""


def test_progress_survives_a_reload_back_and_a_closed_tab(profile, address):
    tab = Visit(profile, address).playing()
    tab.press("Enter")
    tab.win_level_1()
    tab.press("Enter", "ArrowRight")
    tab.hear("Moves 1")
    tab.wait_until_kept()
    tab.page.reload()
    tab.playing().hear("Moves 1")  # It is in the same room.

    tab.page.goto(other_page(address))
    tab.page.go_back()
    tab.playing().hear("Moves 1")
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
    with first.page.expect_navigation():
        first.button("Play here").click()
    first.playing().press("Escape")
    first.hear("Rooms 1/")
    expect(second.cover).to_contain_text("moved to another tab")


def test_saving_goes_on_after_a_dropped_connection_and_after_a_full_disk(profile, address):
    tab = Visit(profile, address).playing()
    drop_storage(tab, address)
    tab.press("Enter")
    tab.win_level_1()
    tab.wait_until_kept()

    (worker,) = (each for each in tab.page.workers if each.url.endswith("game-worker.js"))
    worker.evaluate(FILL_THE_DISK)
    tab.press("Enter", "ArrowRight")
    tab.hear("cannot keep your progress: the disk is full")
    worker.evaluate("() => { IDBObjectStore.prototype.put = self.usualPut; }")
    tab.wait_until_kept()
    tab.page.close()
    tab = Visit(profile, address).playing()
    tab.see(" 1/")
    tab.press("Enter")
    tab.hear("Moves 1")


def test_a_tab_that_was_cut_off_does_not_overwrite_the_one_that_took_over(profile, address):
    first = Visit(profile, address).playing()
    first.press("Enter")
    first.hear("Moves 0")
    first.wait_until_kept()
    drop_storage(first, address)
    second = Visit(profile, address).playing()
    second.press("Enter")
    second.win_level_1()
    second.wait_until_kept()
    first.press("ArrowRight")
    expect(first.cover).to_contain_text("moved to another tab")
    second.page.close()
    Visit(profile, address).playing().see(" 1/")


def test_the_folder_of_the_released_site_opens_whole(profile, address):
    tab = Visit(profile, other_page(address))
    tab.page.evaluate(STORE_FOLDER, json.loads(gzip.decompress(RELEASED_FOLDER.read_bytes())))
    tab.page.goto(address)
    tab.playing().see(" 1/")
    expect(tab.page.locator("html")).to_have_css("color-scheme", "light")
    tab.press("Enter")
    tab.hear("Special Delivery")
    tab.hear("Moves 1")
    tab.press("Escape")
    tab.click("hall.xsb")
    tab.hear("Hall")


def test_it_starts_offline_from_a_host_with_clean_urls_and_takes_a_new_build(profile, tmp_path):
    site = shutil.copytree(SITE, tmp_path / "site")
    with serving(site, clean_urls=True) as address:
        tab = Visit(profile, address).playing()
        tab.wait_until_cached(build_of(site))
        rebuild_with_a_change(site)
        tab.page.goto(f"{address}index.html")
        tab.playing().wait_until_cached(build_of(site))
    profile.new_cdp_session(tab.page).send("Network.clearBrowserCache")
    tab.page.close()
    tab = Visit(profile, address).playing()  # The server has gone.
    assert build_of(site) in tab.page.content()
    tab.press("Enter", "t")
    tab.hear("Hint")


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


def drop_storage(tab, address):
    """Have the browser end every connection to IndexedDB. This erases what is stored, too."""
    origin = "/".join(address.split("/")[:3])
    session = tab.page.context.new_cdp_session(tab.page)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb"})


def rebuild_with_a_change(site):
    files = {path.name: path.read_bytes() for path in (site / build_of(site)).iterdir()}
    files |= {name: (PAGE / name).read_bytes() for name in AT_THE_TOP}
    write_site(site, files | {"page.css": files["page.css"] + b"\n"})
