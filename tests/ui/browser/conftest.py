import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The player's folder, which in a browser is the current one."""
    (path := tmp_path / "files").mkdir()
    monkeypatch.chdir(path)
    return path
