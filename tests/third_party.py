"""What some tests and benchmarks need from elsewhere: other people's levels, and Gymnasium."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
LEVELS = Path(os.environ.get("RODENTS_TUI_LEVELS") or ROOT.parent / "shared" / "levels")
ABSENT = "third-party levels are absent; set RODENTS_TUI_LEVELS to their folder"
NO_GYMNASIUM = "Gymnasium is absent, as it is under Wine, where numpy cannot be imported"

needs_levels = pytest.mark.skipif(not LEVELS.is_dir(), reason=ABSENT)
