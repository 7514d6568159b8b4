from functools import cache

import pytest

from rodents_tui.audit.gates import audit
from rodents_tui.core import Direction, Hunter
from rodents_tui.formats import problems
from rodents_tui.generator import Difficulty, generate, making

made = cache(generate)

PROMISES = {"easy": (10, 1), "normal": (15, 2), "hard": (22, 2)}
SAMPLE = [
    *((making.SAFE_SEED, difficulty) for difficulty in PROMISES),
    *((seed, "easy") for seed in (1, 2, -1, 2**64 + 1)),
    (1, "normal"),
]


@pytest.mark.parametrize(("seed", "difficulty"), SAMPLE)
def test_a_puzzle_passes_the_audit_and_is_as_hard_as_promised(seed, difficulty):
    level, (par, rules) = made(seed, difficulty), PROMISES[difficulty]
    report = audit(level)
    assert report.passed, report.lines()
    assert len(level.solution) == report.par >= par
    assert level.about == report.needs
    assert len(level.about) >= rules
    assert level.count(Hunter) and level.title and level.hint
    assert not problems(level)


@pytest.mark.parametrize(("seed", "difficulty"), SAMPLE)
def test_a_room_is_walled_in_and_fits_a_small_terminal(seed, difficulty):
    level = made(seed, difficulty)
    cells = dict(level.cells())
    within = [cell for cell, symbol in cells.items() if symbol not in "# "]
    assert all(cells.get(cell.step(way), " ") != " " for cell in within for way in Direction)
    assert level.width <= 13 and level.height <= 7


def test_each_seed_has_a_puzzle_of_its_own():
    assert len({made(*each).rows for each in SAMPLE}) == len(SAMPLE)


def test_progress_only_rises_and_watching_it_changes_nothing():
    seen = []
    assert generate(1, Difficulty.NORMAL, seen.append) == made(1, "normal")
    for field in ("rooms", "percent"):
        values = [getattr(headway, field) for headway in seen]
        assert values == sorted(values) and values[0] < values[-1]


def test_a_seed_that_gets_nowhere_still_ends_with_a_puzzle(monkeypatch):
    safe = made(making.SAFE_SEED, "easy")
    monkeypatch.setattr(making, "MAX_CLIMBS", 0)
    assert generate(12345, "easy").rows == safe.rows


def test_an_unknown_difficulty_is_refused():
    with pytest.raises(ValueError, match="fiendish"):
        generate(1, "fiendish")
