import os

import pytest

from rodents_tui.ui.browser.folder import names_in, place_for


def test_an_upload_never_takes_the_place_of_another_file(tmp_path):
    (tmp_path / "hall.xsb").write_bytes(b"one")
    (tmp_path / "hall-2.xsb").mkdir()
    assert place_for(tmp_path, "hall.xsb", b"one") == tmp_path / "hall.xsb"
    assert place_for(tmp_path, "hall.xsb", b"two") == tmp_path / "hall-3.xsb"


@pytest.mark.parametrize("name", ["", "..", ".game", "../up.xsb", "a\x1b[2J.xsb"])
def test_any_name_gives_a_visible_file_in_the_folder(tmp_path, name):
    path = place_for(tmp_path, name, b"")
    path.touch()
    assert names_in(tmp_path) == [path.name]
    assert path.name.isprintable()


def test_the_newest_file_is_listed_first_and_the_game_s_own_are_not(tmp_path):
    for age, name in enumerate([".game/progress.sqlite3", "packs/new.toml", "old.xsb", ".secret"]):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (0, 100 - age))
    assert names_in(tmp_path) == ["packs/new.toml", "old.xsb", ".secret"]
