import pytest

from rodents_tui.ui.editor import saving


@pytest.fixture(autouse=True)
def _patient_saves(monkeypatch):
    """A save waits only briefly for the solver, whose process starts slowly on a busy machine."""
    monkeypatch.setattr(saving, "_PATIENCE", 20.0)
