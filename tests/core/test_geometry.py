import random

from rodents_tui.core import Position
from rodents_tui.core.geometry import Targets


def test_the_nearest_is_that_of_looking_at_every_cell():
    chance = random.Random(0)
    for count in [1, 2, 12, 30, 100, 400] * 20:
        start, *cells = (Position(*chance.choices(range(30), k=2)) for _ in range(count + 1))
        expected = min(cells, key=lambda at: (at.squared_distance(start), at.reading_order))
        assert Targets(cells).nearest(start) == expected
