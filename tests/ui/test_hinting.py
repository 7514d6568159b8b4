import asyncio

from rodents_tui.hints.advice import Advice
from rodents_tui.solver import Result
from tests.ui.driving import app_playing, level, play, press, see

DOOR = level("P.K.DF", "....##", hint="Mind the [b]key[/b].", solution="rrrrr")


class SlowSolver:
    """Answers when it is told to."""

    def __init__(self, advice):
        self.advice, self.may_answer = advice, asyncio.Event()

    async def call(self, function, *args, on_progress=None):
        if not on_progress:
            return self.advice.verdict
        on_progress(12_345)
        await self.may_answer.wait()
        return self.advice

    async def aclose(self):
        pass


async def test_each_press_gives_a_little_more_and_the_win_is_assisted():
    app = app_playing(DOOR)
    async with app.run_test() as pilot:
        assert "Hint: Mind the [b]key[/b]." in await press(pilot, "t")
        await press(pilot, "t")
        assert "Push the marked" not in await see(pilot, "(t says more)")
        screen = await press(pilot, "t")
        assert "Push the marked key 2 cells right" in screen
        assert "→→" in screen
        assert "Moves 0" in screen
        assert "Moves 1" in await press(pilot, "t")
        assert "You win, assisted" in await play(pilot, "rrrr")
        assert app.store.results.best(DOOR).assisted


async def test_the_whole_solution_is_played_only_once_confirmed():
    async with app_playing(DOOR).run_test() as pilot:
        assert "Play the whole solution?" in await press(pilot, "T")
        screen = await press(pilot, "escape")
        assert "Moves 0" in screen
        assert "whole solution" not in screen
        await press(pilot, "T", "enter")
        await see(pilot, "You win, assisted")


async def test_a_lost_position_offers_the_way_back():
    async with app_playing(level("..KPDF", "....##")).run_test() as pilot:
        await play(pilot, "lldrr")
        await press(pilot, "t")
        await see(pilot, "No way out from here. Go back 4 moves?")
        assert "Moves 1" in await press(pilot, "enter")


async def test_in_a_dead_end_the_written_hint_is_followed_by_the_way_back():
    async with app_playing(level("..KPDF", "....##", hint="Go round.")).run_test() as pilot:
        await press(pilot, "left", "left", "t")
        await see(pilot, "Go back 1 move?")


async def test_the_quiet_warning_comes_and_goes(home):
    home.mkdir()
    (home / "settings.toml").write_text("dead_warning = true", encoding="utf-8")
    async with app_playing(level("..KPDF", "....##")).run_test() as pilot:
        await play(pilot, "ll")
        await see(pilot, "no way out")
        assert "no way out" not in await press(pilot, "u")


async def test_with_wanderers_the_hint_is_the_least_risk_and_its_exact_chance():
    async with app_playing(level("PR")).run_test() as pilot:
        await press(pilot, "t")
        await see(pilot, "Chance of death this turn: 1/2 (50.0%)")


async def test_giving_up_is_not_called_a_dead_end():
    app = app_playing(level("P.F"))
    app.solver = SlowSolver(Advice(Result.GAVE_UP, reason="reached the time limit of 60 s"))
    app.solver.may_answer.set()
    async with app.run_test() as pilot:
        await press(pilot, "t")
        assert "no way out" not in (await see(pilot, "Gave up")).lower()


async def test_a_search_shows_progress_and_is_dropped_on_escape_or_a_move():
    app = app_playing(level("P..F"))
    app.solver = SlowSolver(Advice(Result.UNSOLVABLE, reason="stale"))
    async with app.run_test() as pilot:
        for key in "escape", "right":
            app.solver.may_answer.clear()
            await press(pilot, "t")
            await see(pilot, "12,345 positions")
            await press(pilot, key)
            app.solver.may_answer.set()
            screen = await press(pilot)
            assert "Moves" in screen
            assert "stale" not in screen
            assert "Searching" not in screen
