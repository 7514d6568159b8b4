"""A day's puzzle is a promise to everyone who plays that day. If a pin fails, that is broken."""

from datetime import date, timedelta

import pytest

from rodents_tui.generator.daily import difficulty_on, puzzle_for

PINNED = {
    "2027-01-04": (
        "Forgotten annex",
        "duupdulldrurd",
        (
            "########",
            "#..#...#",
            "#H##.BP#",
            "##...#o#",
            " #######",
        ),
    ),
    "2028-02-29": (
        "Echoing server room",
        "ululdldudurrrrr",
        (
            " ####### ",
            "##...#.##",
            "#..B..F.#",
            "#.T#P..H#",
            "#########",
        ),
    ),
    "2027-01-06": (
        "Humming office",
        "wwuddpudlllulldrr",
        (
            "########",
            "#H#.##.#",
            "#.BB.#P#",
            "#...o..#",
            "#..#####",
            "####    ",
        ),
    ),
    "2027-01-08": (
        "Echoing crawlspace",
        "ruuprrddruullldrdll",
        (
            " ########",
            " #Hr....#",
            "###B.#..#",
            "#o.P.#.S#",
            "#########",
        ),
    ),
    "2027-01-09": (
        "Draughty kitchenette",
        "wrllprrruruuddllluururrldrr",
        (
            "####### ",
            "#H#..S##",
            "##.b..o#",
            "##r#..##",
            "#.P...# ",
            "####### ",
        ),
    ),
}


@pytest.mark.parametrize("day", PINNED)
def test_a_days_puzzle_never_changes(day):
    level = puzzle_for(date.fromisoformat(day))
    assert (level.title, level.solution, level.rows) == PINNED[day]


def test_a_week_runs_from_easy_to_hard():
    monday = date(2027, 1, 4)
    week = [difficulty_on(monday + timedelta(days)) for days in range(7)]
    assert week == ["easy"] * 2 + ["normal"] * 3 + ["hard"] * 2
