import pytest

from rodents_tui.art.classroom import SCENERY, BoardArea, walls_around
from rodents_tui.art.sheets import SIDES, drawing


def text_of(floor, width, height):
    poster = walls_around(floor, width, height)
    return "\n".join("".join(char[0] for char in poster.row(y, "dark")) for y in range(height))


@pytest.mark.parametrize(
    ("floor", "chalk"),
    [
        (BoardArea(8, 3, 64, 17.5), "NO FOOD IN MBCC CLASSROOMS!"),
        (BoardArea(24, 8, 24, 8), "NO FOOD IN CLASS!"),
        (BoardArea(32, 6, 16, 8), "NO FOOD!"),
    ],
)
def test_the_blackboard_says_what_it_has_room_for(floor, chalk):
    assert chalk in text_of(floor, 80, 21)


def test_a_low_wall_has_no_blackboard():
    assert "FOOD" not in text_of(BoardArea(0, 2, 80, 19), 80, 21)


@pytest.mark.parametrize("side", SIDES)
def test_nothing_on_the_floor_could_be_taken_for_an_obstacle(side):
    for name in "floor", "floor:odd":
        assert set("".join(drawing(name, side, SCENERY))) <= set("fgM4")
