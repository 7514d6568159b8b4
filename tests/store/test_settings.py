import pytest

from rodents_tui.store.settings import Settings, SettingsFile


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.toml"


def read(path, text=None):
    if text is not None:
        path.write_text(text, encoding="utf-8")
    messages = []
    return SettingsFile(path, messages.append), messages


def test_a_change_makes_a_versioned_file(path):
    read(path)[0].change("theme", "light")
    assert read(path)[0].current == Settings(theme="light")
    assert "format = 1" in path.read_text(encoding="utf-8")


def test_a_change_keeps_what_the_player_wrote(path):
    read(path, '# mine\n[keys]\nundo = "b" # like back\n')[0].change("effects", False)
    assert read(path)[0].current == Settings(effects=False, keys={"undo": ("b",)})
    assert "# like back" in path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('theme = "pink"', "dark, light, high-contrast"),
        ("marks = 1", "true, false"),
        ('thme = "dark"', "nearest is 'theme'"),
        ("keys = 3", "must be a table"),
        ("keys = {undo = []}", "'undo'"),
    ],
)
def test_a_bad_entry_is_named_and_the_others_stand(path, line, cause):
    settings, (message,) = read(path, f'{line}\ntiles = "text"')
    assert settings.current == Settings(tiles="text")
    assert cause in message


def test_an_unreadable_file_is_set_aside_before_it_is_replaced(path):
    settings, messages = read(path, "theme = = light")
    assert "line 1" in messages[0]
    settings.change("marks", False)
    assert path.with_suffix(".toml.damaged-1").read_text(encoding="utf-8") == "theme = = light"


def test_a_newer_file_is_left_untouched(path):
    settings, messages = read(path, "format = 2")
    settings.change("marks", False)
    assert "format 2" in messages[0]
    assert (path.read_text(encoding="utf-8"), settings.current.marks) == ("format = 2", False)
