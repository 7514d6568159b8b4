from rodents_tui.ui.app import RodentsApp
from tests.formats.test_archives import PACK, zipped
from tests.ui.driving import paste, press, see


async def test_a_zip_offers_its_collections_and_continue_finds_the_chosen_one(tmp_path):
    (path := tmp_path / "all.zip").write_bytes(zipped({"a.toml": PACK, "set/b.xsb": b"#@ $.#"}))
    async with RodentsApp().run_test() as pilot:
        await paste(pilot, str(path))
        await see(pilot, "set/b.xsb")
        await press(pilot, "down", "enter")
        await see(pilot, "Pads 0/1")
        await press(pilot, "right")
        assert list(pilot.app.store.recent.all()) == [str(path / "set" / "b.xsb")]
    async with RodentsApp().run_test() as pilot:
        await press(pilot, "enter")
        await see(pilot, "Pads 0/1")
