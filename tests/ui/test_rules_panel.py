"""The panel that lists the rules of a word level."""

from rodents_tui.core import Game, Level
from tests.ui.driving import app_playing, see


async def test_a_sentence_that_does_nothing_is_shown_as_overruled():
    grid = "P . B . F\nBOX IS BOX\nBOX IS COIN\nKEY IS FERN . K\nKEY IS RUG"
    async with app_playing(Level.from_grid(grid)).run_test() as pilot:
        await see(pilot, "Overruled")
        panel = " ".join(pilot.app.screen.rules.render_line(y).text for y in range(21)).split()
        assert " ".join(panel).startswith(
            "Rules BOX IS BOX KEY IS FERN Overruled BOX IS COIN KEY IS RUG"
        )


async def test_the_rules_in_force_are_never_cut_off_under_a_wide_board():
    nouns, traits = ("BOX", "KEY", "DOOR", "COIN", "FIRE", "GOO"), ("HOT", "STOP", "OPEN", "SHUT")
    rows = [" ".join(f"{noun} IS {trait}" for trait in traits) for noun in nouns]
    level = Level.from_grid("\n".join(rows) + " P")
    async with app_playing(level).run_test() as pilot:
        screen = await see(pilot, "KEY IS STOP")
        assert [each for each in Game(level).sentences if each not in screen] == []
