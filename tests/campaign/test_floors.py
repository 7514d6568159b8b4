"""The six floors as a whole: their chapters, their climb and the rules they cover."""

from pathlib import Path
from statistics import median

import pytest

from rodents_tui.core import (
    Box,
    Coin,
    Compacted,
    Evicted,
    Flipped,
    Game,
    Hunter,
    Moved,
    Player,
    Rodent,
    Unlocked,
)
from rodents_tui.formats import parse_moves
from rodents_tui.formats.campaign import chapters
from rodents_tui.store.codec import level_id

CHAPTERS = chapters()[:6]
LEVELS = [level for chapter in CHAPTERS for level in chapter.levels]
MECHANICS = [
    "player pushes",
    "hunter pushes",
    "pellet eaten",
    "hunter compacted",
    "box compacted",
    "door opened",
    "switch flipped",
]


def par(level):
    return len(parse_moves(level.solution))


def mechanics(level):
    """Return the mechanics in a level's shortest win, in order, with repeats."""
    game, found = Game(level), []
    for action in parse_moves(level.solution):
        # A row moves front first, so whoever pushed it is the next character to move.
        pushed = False
        for event in game.play(action):
            match event:
                case Moved(kind=kind) if kind in (Player, Hunter):
                    found += [f"{kind.name} pushes"] * pushed
                    pushed = False
                case Moved():
                    pushed = True
                case Compacted(kind=kind):
                    pushed = issubclass(kind, Box)
                    found.append("box compacted" if pushed else "hunter compacted")
                case Unlocked():
                    pushed = True
                    found.append("door opened")
                case Evicted():
                    found.append("pellet eaten")
                case Flipped():
                    found.append("switch flipped")
    return found


def test_there_are_six_chapters_of_eight():
    assert [len(chapter.levels) for chapter in CHAPTERS] == [8] * 6


def test_levels_1_to_48_are_the_released_ones_so_that_no_medal_is_lost():
    released = Path(__file__).with_name("released_ids.txt").read_text(encoding="ascii").split()
    assert list(map(level_id, LEVELS)) == released


def test_the_top_floor_has_the_ending():
    assert [bool(chapter.ending) for chapter in CHAPTERS] == [False] * 5 + [True]
    assert len(CHAPTERS[-1].ending) <= 300


def test_lessons_open_the_campaign_and_each_chapter():
    lessons = [number for number, level in enumerate(LEVELS, 1) if level.lesson]
    assert lessons == [1, 2, 3, 4, 5, 6, 9, 17, 25, 33, 41]


def test_a_hunter_appears_by_level_three():
    assert any(level.count(Hunter) for level in LEVELS[:3])


def test_the_difficulty_climbs():
    assert median(map(par, LEVELS)) >= 16
    for chapter in CHAPTERS:
        assert sum(map(par, chapter.levels[:4])) < sum(map(par, chapter.levels[4:]))


def test_at_least_eight_levels_are_long_and_none_of_those_is_a_mere_walk():
    long = [level for level in LEVELS if par(level) >= 30]
    assert len(long) >= 8
    for level in long:
        used = mechanics(level)
        assert len(set(used)) >= 3, level.title
        assert len(used) >= par(level) / 3, level.title


@pytest.mark.parametrize("mechanic", MECHANICS)
def test_each_mechanic_is_in_six_shortest_wins(mechanic):
    assert sum(mechanic in mechanics(level) for level in LEVELS) >= 6


def test_six_levels_are_push_puzzles_with_the_standard_cooldown():
    assert sum(not level.count(Rodent) and level.cooldown == 11 for level in LEVELS) >= 6


def test_only_one_map_is_large_and_it_has_every_push_puzzle_piece():
    (large,) = (level for level in LEVELS if level.width > 13 or level.height > 7)
    assert set("".join(large.rows)) >= set("BrbKDcFSTo")
    assert (large.count(Rodent), large.cooldown) == (0, 11)


def test_every_chapter_has_coins():
    assert all(any(level.count(Coin) for level in chapter.levels) for chapter in CHAPTERS)
