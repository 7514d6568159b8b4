"""Where other people's level files are, for the tests and benchmarks that can use them."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LEVELS = Path(os.environ.get("RODENTS_TUI_LEVELS") or ROOT.parent / "shared" / "levels")
ABSENT = "third-party levels are absent; set RODENTS_TUI_LEVELS to their folder"

needs_levels = pytest.mark.skipif(not LEVELS.is_dir(), reason=ABSENT)
