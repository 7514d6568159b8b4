"""Random fingers and buttons never stop the app, and no screen that they reach names a key."""

import random

import pytest

from tests.ui.browser.paging import PHONE, visiting
from tests.ui.browser.test_touch import KEY_NAMES

SIDEWAYS = PHONE | {"columns": 73, "rows": 17}
STEPS = 50


def act_at_random(tab, chance):
    grid, pad = tab.app.page.grid, tab.last("buttons")

    def point():
        return grid.in_pixels(chance.uniform(0, grid.columns - 1), chance.uniform(0, grid.rows - 1))

    kind = chance.choices(["tap", "drag", "pinch", "button", "back", "turn"], [8, 2, 1, 8, 1, 1])[0]
    commands = [each["command"] for place in ("bar", "thumb", "more") for each in pad[place]]
    if kind == "tap":
        tab.tap(point())
    elif kind in ("drag", "pinch"):
        for _ in range(3):
            tab.put_fingers(*(point() for _ in range(1 if kind == "drag" else 2)))
        tab.put_fingers()
    elif kind == "button" and commands:
        tab.send("command", chance.choice(commands))
    elif kind == "back":
        tab.send("back")
    else:
        tab.send("resize", chance.choice([PHONE, SIDEWAYS]))


@pytest.mark.parametrize("seed", [1, 2])
async def test_random_touch(seed):
    chance = random.Random(seed)
    async with visiting() as tab:
        await tab.until(lambda: tab.last("buttons"))
        for step in range(1, STEPS + 1):
            act_at_random(tab, chance)
            tab.send("save")
            await tab.until(lambda step=step: len(tab.all("saved")) == step)
            assert KEY_NAMES.findall(tab.text) == [], tab.text
