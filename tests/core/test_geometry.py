import random

from rodents_tui.core import Position
from rodents_tui.core.geometry import Targets


def test_the_nearest_is_that_of_looking_at_every_cell():
    chance = random.Random(0)
    for count in [1, 2, 12, 30, 100, 400] * 20:
        start, *cells = (Position(*chance.choices(range(30), k=2)) for _ in range(count + 1))
        expected = min(cells, key=lambda at: (at.squared_distance(start), at.reading_order))
        assert Targets(cells).nearest(start) == expected


def test_a_tie_across_the_edge_of_the_searched_square_goes_to_reading_order():
    """3,4 away is inside a square of reach 4, and 0,5 away is as near but outside it."""
    start, inside, outside = Position(50, 50), Position(53, 54), Position(50, 45)
    far = [Position(x, 0) for x in range(100)]
    assert Targets([inside, outside, *far]).nearest(start) == outside
