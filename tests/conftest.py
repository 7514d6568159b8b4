import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings
from textual import constants

from rodents_tui.formats import plugins
from tests.third_party import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure():
    """On Windows, give the app what a console would: UTF-8 and full colour. A pipe has neither."""
    if sys.platform == "win32":
        sys.__stdout__.reconfigure(encoding="utf-8")
        constants.COLOR_SYSTEM = "truecolor"


def pytest_collection_finish():
    """Spare the garbage collector work: by default it takes much of a screen test's time."""
    gc.freeze()  # What has been imported by now lives to the end.
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Give each test its own place for saved data, and a terminal with no preferences."""
    path = tmp_path / "home"
    monkeypatch.setenv("RODENTS_TUI_HOME", str(path))
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "TEXTUAL_THEME"):
        monkeypatch.delenv(name, raising=False)
    return path


@pytest.fixture
def install_pieces(tmp_path, monkeypatch):
    """Return what installs a package of pieces, as pip would, here and for the solver's process."""
    site = tmp_path / "site"

    def install(*entry_points, source=""):
        (info := site / "pieces-1.dist-info").mkdir(parents=True)
        (info / "METADATA").write_text("Name: pieces\nVersion: 1\n", encoding="utf-8")
        lines = "\n".join([f"[{plugins.GROUP}]", *entry_points])
        (info / "entry_points.txt").write_text(lines, encoding="utf-8")
        (site / "more_pieces.py").write_text(source, encoding="utf-8")
        for folder in (site, ROOT / "assets" / "ice"):
            monkeypatch.syspath_prepend(folder)
            monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        plugins.installed_legend.cache_clear()

    yield install
    plugins.installed_legend.cache_clear()
    plugins.take_troubles()
    sys.modules.pop("more_pieces", None)
