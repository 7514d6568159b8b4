"""Word levels in the editor."""

from rodents_tui.core import LEGEND, Level, Status
from rodents_tui.core.words import WORDS
from rodents_tui.editor.verdict import Finding, Winnability
from rodents_tui.formats import load
from rodents_tui.solver.sentences import Makeable
from rodents_tui.ui.editor.report import details
from tests.ui.driving import click_text, play, press, screen_text, see
from tests.ui.editor.driving import answer, editing, editing_copy, level_in


async def test_a_word_level_is_drawn_judged_won_and_saved(tmp_path):
    async with editing(tmp_path / "words.toml").run_test() as pilot:
        await press(pilot, "P", "space", "down", "down", "B", "space", "up", "right", "/")
        await answer(pilot, "box is")
        await press(pilot, "W", "right", "right", "down")
        await click_text(pilot, "WIN")
        await press(pilot, "space")
        await see(pilot, "winnable, par")
        moves = pilot.app.screen.finding.solution
        await press(pilot, "t")
        await play(pilot, moves)
        assert pilot.app.screen.game.status is Status.WON
        await press(pilot, "escape", "ctrl+s")
        await see(pilot, "Saved")
    (level,) = load(tmp_path / "words.toml").levels
    assert level.grid[1:4] == ("# P . . . . . . #", "# . BOX IS . . . . #", "# B . . WIN . . . #")
    assert level.solution


async def test_every_word_and_thing_is_on_the_palette_at_80_by_24():
    async with editing_copy("P.").run_test() as pilot:
        assert "MELT" not in await press(pilot)
        screen = await press(pilot, "W")
        assert all(name in screen for name in (*WORDS, "fire", "goo", "trap", "fern", "rug"))
        assert "vole" in await press(pilot, "W")


async def test_pieces_stack_when_asked_to():
    async with editing_copy("PF").run_test() as pilot:
        await press(pilot, "6", "c", "space")
        assert level_in(pilot.app).grid == ("P c+F",)
        await press(pilot, "6", "space")
        assert level_in(pilot.app) == Level(("Pc",))


async def test_typed_words_that_are_unknown_or_too_many_change_nothing():
    async with editing_copy("P..", "...", "...").run_test() as pilot:
        await press(pilot, "/")
        assert "The nearest is DOOR" in await answer(pilot, "dor")
        assert "no room for win" in await answer(pilot, "me is win")
        await answer(pilot, "me is down")
        assert level_in(pilot.app).grid == ("P . .", ". ME .", ". IS .")


async def test_nature_scenery_and_the_rules_of_words_are_settings():
    async with editing_copy("P.F").run_test() as pilot:
        assert "About: word" not in await press(pilot, "e", "end")
        await click_text(pilot, "Nature")
        await click_text(pilot, "Scenery")
        await click_text(pilot, "About: rodent-word")
        level = level_in(pilot.app)
        assert (level.nature, level.scenery, level.about) == (False, "attic", ("rodent-word",))


SWEETHEART = (
    "RAT . VOLE # VOLE IS FLEE # RUG",
    "# . # # # # # # IS",
    "# . # H WIN . . . .",
    "# . # # # # # # #",
    "u P . . . . V . .",
)


async def test_a_level_with_a_verb_is_drawn_shows_its_stages_and_is_won():
    async with editing_copy(*["........."] * 5).run_test() as pilot:
        await press(pilot, "up", "left")
        for row in SWEETHEART:
            await press(pilot, "/")
            await answer(pilot, row)
            await press(pilot, "down")
        await press(pilot, "right", "up", "up", "up", "W")
        await click_text(pilot, "LOVES")
        await press(pilot, "space")
        await see(pilot, "RAT LOVES VOLE; move ")
        await see(pilot, "RUG IS WIN")
        moves = pilot.app.screen.finding.solution
        assert "Stages" in await press(pilot, "i")
        await press(pilot, "escape", "t")
        await play(pilot, moves)
        assert pilot.app.screen.game.status is Status.WON


def editing_grid(text):
    return editing_copy(grid=tuple(text.split("/")))


async def test_with_no_win_each_sentence_that_can_be_made_is_listed_and_played():
    async with editing_grid("BOX IS . PUSH P . # B F").run_test() as pilot:
        await see(pilot, "cannot be won · can make BOX IS PUSH")
        screen = await press(pilot, "i")
        assert "BOX IS PUSH, in 1 move: l" in screen and "No other new sentence" in screen
        assert "! watch the way to each sentence" in screen
        await press(pilot, "!")
        await see(pilot, "No more moves")
        assert "1/1" in screen_text(pilot.app)


def test_a_search_for_sentences_that_was_cut_short_says_so():
    finding = Finding(
        Winnability.GAVE_UP, makeable=Makeable({"BOX IS WIN": "l"}, is_complete=False)
    )
    assert finding.sentences == "can make BOX IS WIN so far"
    assert any("cut short" in words for _, _, words in details(Level(("PF",)), finding))


async def test_every_piece_has_a_key_that_picks_it():
    async with editing_copy("P.").run_test() as pilot:
        screen = pilot.app.screen
        for symbol in (symbol for symbol, kinds in LEGEND.items() if len(kinds) < 2):
            await press(pilot, screen.keymap.label(f"piece:{symbol}"))
            assert screen.tools.piece == symbol


async def test_further_hints_and_sentences_for_the_audit_are_settings():
    async with editing_grid("RUG IS . WIN P u").run_test(size=(80, 40)) as pilot:
        await see(pilot, "move 1: RUG IS WIN")
        await press(pilot, "e")
        for label, text in ("Hint ", "Look."), ("Hint 2", "Left."), ("Hint 3", "Push WIN."):
            await click_text(pilot, label)
            await answer(pilot, text)
        await click_text(pilot, "Hint 2")
        await answer(pilot, "")
        await click_text(pilot, "About: RUG IS WIN")
        await click_text(pilot, "About a sentence")
        assert "nearest is 'ME IS YOU'" in await answer(pilot, "me is yu")
        assert "About: ME IS YOU" in await answer(pilot, "me is you")
        level = level_in(pilot.app)
        assert (level.hint, level.more_hints) == ("Look.", ("Push WIN.",))
        assert level.about == ("RUG IS WIN", "ME IS YOU")
